//! A forest of young trees with the most food, which lives for 1,000 years.
//! Older trees would starve at once.

const SIZE: usize = 10;

fn main() {
    println!("{SIZE} {} 1000", SIZE * SIZE);
    for _ in 0..SIZE {
        println!("{}", ["100"; SIZE].join(" "));
    }
    for cell in 0..SIZE * SIZE {
        println!("{} {} 1", cell / SIZE + 1, cell % SIZE + 1);
    }
}
