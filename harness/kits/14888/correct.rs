//! 14888 연산자 끼워넣기 (Inserting Operators)
//!
//! N numbers keep their order, and given counts of +, -, × and ÷ go between them in any order. The
//! result is worked out from left to right, and a division rounds towards 0. Print the largest
//! result, and then the smallest.

const SIGNS: [char; 4] = ['+', '-', '*', '/'];

/// A result, with the operators that give it.
#[derive(Clone)]
struct Play {
    value: i64,
    operators: Vec<usize>,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i64>().unwrap();
    let numbers: Vec<i64> = (0..next()).map(|_| next()).collect();
    let counts = [(); 4].map(|()| next());

    let mut largest = Play { value: i64::MIN, operators: Vec::new() };
    let mut smallest = Play { value: i64::MAX, operators: Vec::new() };
    let mut start = Play { value: numbers[0], operators: Vec::new() };
    try_every_order(&mut start, &numbers[1..], counts, &mut |play| {
        if play.value > largest.value {
            largest = play.clone();
        }
        if play.value < smallest.value {
            smallest = play.clone();
        }
    });
    trace(|| format!("step 1, one best order for the largest\n{}", working(&numbers, &largest)));
    trace(|| format!("step 2, one best order for the smallest\n{}", working(&numbers, &smallest)));
    println!("{}\n{}", largest.value, smallest.value);
}

fn try_every_order(
    play: &mut Play,
    numbers: &[i64],
    counts: [i64; 4],
    finish: &mut impl FnMut(&Play),
) {
    let Some((&number, later)) = numbers.split_first() else { return finish(play) };
    let before = play.value;
    for operator in (0..4).filter(|&operator| counts[operator] > 0) {
        let mut left = counts;
        left[operator] -= 1;
        play.value = apply(before, operator, number);
        play.operators.push(operator);
        try_every_order(play, later, left, finish);
        play.operators.pop();
    }
}

fn apply(value: i64, operator: usize, number: i64) -> i64 {
    match SIGNS[operator] {
        '+' => value + number,
        '-' => value - number,
        '*' => value * number,
        _ => value / number,
    }
}

fn working(numbers: &[i64], play: &Play) -> String {
    let mut value = numbers[0];
    let lines = play.operators.iter().zip(&numbers[1..]).map(|(&operator, &number)| {
        let before = value;
        value = apply(before, operator, number);
        format!("{before} {} {number} gives {value}\n", SIGNS[operator])
    });
    lines.collect()
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
