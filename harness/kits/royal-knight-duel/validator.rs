#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, orders] = input.line([("L", 3..=40), ("N", 1..=30), ("Q", 1..=100)])?;
    let mut board = input.grid(size, size, 0..=2)?;
    for _ in 0..count {
        let [top, left, height, width, _] = input.line([
            ("r", 1..=size),
            ("c", 1..=size),
            ("h", 1..=size),
            ("w", 1..=size),
            ("k", 1..=100),
        ])?;
        for (row, column) in cells(height, width) {
            let covered = board.remove(&(top + row - 1, left + column - 1));
            require(
                matches!(covered, Some(0 | 1)),
                "a knight is on a wall, on another or off the board",
            )?;
        }
    }
    (0..orders).try_for_each(|_| input.line([("i", 1..=count), ("d", 0..=3)]).map(drop))
}
