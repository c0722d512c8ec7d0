//! 5373 큐빙 (Cubing)
//!
//! A solved Rubik's cube is white on top, yellow below, red in front, orange behind, green on the
//! left and blue on the right. Each move turns one face by a quarter: `+` is clockwise for someone
//! who looks at that face. Print the top face, starting with the row beside the back.
//!
//! Here a sticker has a place in space and a direction that it faces, and a move rotates both.

/// Right, up and towards the viewer, with the cube's centre at 0.
type Vector = [i32; 3];

struct Face {
    letter: char,
    colour: char,
    outward: Vector,
}

const UP: Vector = [0, 1, 0];
const FACES: [Face; 6] = [
    Face { letter: 'U', colour: 'w', outward: UP },
    Face { letter: 'D', colour: 'y', outward: [0, -1, 0] },
    Face { letter: 'F', colour: 'r', outward: [0, 0, 1] },
    Face { letter: 'B', colour: 'o', outward: [0, 0, -1] },
    Face { letter: 'L', colour: 'g', outward: [-1, 0, 0] },
    Face { letter: 'R', colour: 'b', outward: [1, 0, 0] },
];

struct Sticker {
    place: Vector,
    facing: Vector,
    colour: char,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut output = String::new();
    let mut step = 0;
    for test in 1..=words.next().unwrap().parse().unwrap() {
        let mut cube = solved_cube();
        trace(|| format!("step {step}, before cube {test}\nthe top face:\n{}", top_face(&cube)));
        let moves = words.next().unwrap().parse().unwrap();
        for word in words.by_ref().take(moves) {
            let face = FACES.iter().find(|face| word.starts_with(face.letter)).unwrap();
            let quarters = if word.ends_with('+') { 1 } else { 3 };
            for _ in 0..quarters {
                turn_clockwise(&mut cube, face.outward);
            }
            step += 1;
            trace(|| format!("step {step}, after {word}\nthe top face:\n{}", top_face(&cube)));
            trace(|| {
                format!(
                    "from the back row, the top is {}",
                    top_face(&cube).trim().replace('\n', " / ")
                )
            });
        }
        output += &top_face(&cube);
    }
    print!("{output}");
}

fn solved_cube() -> Vec<Sticker> {
    let mut cube = Vec::new();
    for index in 0..27 {
        let place = [index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1];
        for face in FACES.iter().filter(|face| dot(place, face.outward) == 1) {
            cube.push(Sticker { place, facing: face.outward, colour: face.colour });
        }
    }
    cube
}

fn turn_clockwise(cube: &mut [Sticker], axis: Vector) {
    for sticker in cube.iter_mut().filter(|sticker| dot(sticker.place, axis) == 1) {
        sticker.place = rotated(sticker.place, axis);
        sticker.facing = rotated(sticker.facing, axis);
    }
}

/// The part along the axis stays, and a cross product turns the rest.
fn rotated(vector: Vector, axis: Vector) -> Vector {
    [0, 1, 2].map(|this| {
        let (next, last) = ((this + 1) % 3, (this + 2) % 3);
        axis[this] * dot(vector, axis) + vector[next] * axis[last] - vector[last] * axis[next]
    })
}

fn dot(a: Vector, b: Vector) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn top_face(cube: &[Sticker]) -> String {
    let mut text = String::new();
    for depth in -1..=1 {
        for right in -1..=1 {
            let is_here = |it: &&Sticker| it.facing == UP && it.place == [right, 1, depth];
            text.push(cube.iter().find(is_here).unwrap().colour);
        }
        text.push('\n');
    }
    text
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
