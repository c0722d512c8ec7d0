//! Beside a long, thin diamond, two of the statement's formulas name the same cell. Solvers give
//! that cell to either district, so no input here has an answer that depends on it.

#[path = "../helper.rs"]
pub mod helper;
#[allow(dead_code)]
#[path = "correct.rs"]
mod reference;

use helper::*;
use reference::{diamonds, district, gap, Diamond, Districts};

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size] = input.line([("N", 5..=20)])?;
    let people = Vec::from_iter(input.grid(size, size, 1..=100)?.into_values());
    let city = Vec::from_iter(people.chunks(size as usize).map(<[i32]>::to_vec));
    let answer = smallest_gap(&city, district);
    require(
        smallest_gap(&city, by_first_formula) == answer
            && smallest_gap(&city, by_last_formula) == answer,
        "the answer depends on a cell that the statement puts in two districts",
    )
}

fn smallest_gap(city: &[Vec<i32>], district: Districts) -> Option<i32> {
    diamonds(city.len() as i32).into_iter().map(|diamond| gap(city, diamond, district)).min()
}

fn by_first_formula(diamond: Diamond, row: i32, column: i32) -> usize {
    1 + formulas(diamond, row, column).iter().position(|&holds| holds).unwrap()
}

fn by_last_formula(diamond: Diamond, row: i32, column: i32) -> usize {
    1 + formulas(diamond, row, column).iter().rposition(|&holds| holds).unwrap()
}

/// Whether the statement puts the cell in each district.
fn formulas(diamond: Diamond, row: i32, column: i32) -> [bool; 5] {
    if district(diamond, row, column) == 5 {
        return [false, false, false, false, true];
    }
    let Diamond { x, y, d1, d2 } = diamond;
    [
        row < x + d1 && column <= y,
        row <= x + d2 && column > y,
        row >= x + d1 && column < y - d1 + d2,
        row > x + d2 && column >= y - d1 + d2,
        false,
    ]
}
