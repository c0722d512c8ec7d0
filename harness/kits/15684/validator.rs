#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [posts, count, levels] = input.line([("N", 2..=10), ("M", 0..=270), ("H", 1..=30)])?;
    let rungs = input.lines(count, [("a", 1..=levels), ("b", 1..=posts - 1)])?;
    require(are_distinct(&rungs), "a rung is given twice")?;
    for &[level, post] in &rungs {
        require(!rungs.contains(&[level, post + 1]), "two rungs touch")?;
    }
    Ok(())
}
