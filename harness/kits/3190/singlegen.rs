//! A game of nearly 10,000 seconds, where random ones end at the first wall. The snake follows the
//! rim round and round, and eats a row of apples on its first lap.

const SIZE: usize = 100;
const TURNS: usize = 100;

fn main() {
    println!("{SIZE}\n{}", SIZE - 1);
    for column in 2..=SIZE {
        println!("1 {column}");
    }
    println!("{TURNS}");
    for turn in 1..=TURNS {
        println!("{} D", turn * (SIZE - 1));
    }
}
