#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [count] = input.line([("N", 2..=11)])?;
    let numbers = input.list("a number", count, 1..=100)?;
    let operators = input.line(["+", "-", "×", "÷"].map(|sign| (sign, 0..=10)))?;
    require(operators.iter().sum::<i32>() == count - 1, "there are not N - 1 operators")?;
    let is_in_range = stays_in_range(numbers[0].into(), &numbers[1..], operators);
    require(is_in_range, "some order of the operators passes 1,000,000,000")
}

fn stays_in_range(value: i64, numbers: &[i32], operators: [i32; 4]) -> bool {
    if value.abs() > 1_000_000_000 {
        return false;
    }
    let Some((&number, later)) = numbers.split_first() else { return true };
    let number = i64::from(number);
    let results = [value + number, value - number, value * number, value / number];
    for (operator, result) in results.into_iter().enumerate() {
        let mut left = operators;
        left[operator] -= 1;
        if left[operator] >= 0 && !stays_in_range(result, later, left) {
            return false;
        }
    }
    true
}
