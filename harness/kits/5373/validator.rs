#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [tests] = input.line([("the number of tests", 1..=100)])?;
    for _ in 0..tests {
        let [count] = input.line([("n", 1..=1000)])?;
        let moves = Vec::from_iter(input.text_line()?.split(' '));
        require(moves.len() == count as usize, "a line does not have n moves, one space apart")?;
        for word in moves {
            let is_a_move =
                matches!(word.as_bytes(), [face, b'+' | b'-'] if b"UDFBLR".contains(face));
            require(is_a_move, "a move must be one of U D F B L R, and then + or -")?;
        }
    }
    Ok(())
}
