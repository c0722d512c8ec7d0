//! A full sea in which no shark is ever eaten, where random ones soon thin out. Every shark swims
//! whole round trips, and so ends each second where it began.

const SIZE: usize = 100;
const SPEED: usize = 5 * 2 * (SIZE - 1);
const RIGHT: usize = 3;

fn main() {
    println!("{SIZE} {SIZE} {}", SIZE * SIZE);
    for shark in 0..SIZE * SIZE {
        println!("{} {} {SPEED} {RIGHT} {}", shark / SIZE + 1, shark % SIZE + 1, shark + 1);
    }
}
