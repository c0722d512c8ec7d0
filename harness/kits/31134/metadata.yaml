testCountIsStated: true
