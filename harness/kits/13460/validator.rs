#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [height, width] = input.line([("N", 3..=10), ("M", 3..=10)])?;
    let mut symbols = Vec::new();
    for _ in 0..height {
        let row = input.text_line()?;
        require(
            row.chars().all(|symbol| ".#ORB".contains(symbol)),
            "a row has something other than . # O R B",
        )?;
        require(row.len() == width as usize, "a row does not have M symbols")?;
        symbols.extend(row.chars());
    }
    for (cell, &symbol) in cells(height, width).zip(&symbols) {
        require(symbol == '#' || !is_on_the_rim(cell, height, width), "the rim is not all walls")?;
    }
    for thing in ['O', 'R', 'B'] {
        let count = symbols.iter().filter(|&&symbol| symbol == thing).count();
        require(count == 1, "the board needs exactly one O, one R and one B")?;
    }
    Ok(())
}
