//! 3190 뱀 (Snake)
//!
//! A snake of one cell starts in the top left corner of an N × N board, heading right. Each second
//! its head moves on by one cell. If that is a wall or its own body, the tail included, the game
//! ends. An apple there is eaten, and otherwise the tail moves up. At the end of given seconds it
//! turns left (L) or right (D). Print the second in which the game ends.

use std::collections::VecDeque;

const EMPTY: char = '.';
const APPLE: char = 'A';
const SNAKE: char = 'S';
/// Clockwise from right.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const WAYS: [&str; 4] = ["right", "down", "left", "up"];

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let number = |word: &str| word.parse::<usize>().unwrap();
    let size = number(next());
    let mut board = vec![vec![EMPTY; size]; size];
    for _ in 0..number(next()) {
        board[number(next()) - 1][number(next()) - 1] = APPLE;
    }
    let mut turns: VecDeque<_> = (0..number(next())).map(|_| (number(next()), next())).collect();

    let mut snake = VecDeque::from([(0_usize, 0_usize)]);
    let mut heading = 0;
    board[0][0] = SNAKE;
    trace(0, || format!("step 0, at the start\n{}", picture(&board)));
    for second in 1.. {
        let row = snake[0].0.wrapping_add_signed(STEPS[heading].0);
        let column = snake[0].1.wrapping_add_signed(STEPS[heading].1);
        trace(second, || format!("step {second}, after moving {}", WAYS[heading]));
        if row >= size || column >= size || board[row][column] == SNAKE {
            let obstacle = if row >= size || column >= size {
                "a wall"
            } else {
                "the snake, whose tail has not moved yet"
            };
            trace(second, || format!("{}the head runs into {obstacle}", picture(&board)));
            return println!("{second}");
        }
        if board[row][column] != APPLE {
            let tail = snake.pop_back().unwrap();
            board[tail.0][tail.1] = EMPTY;
        } else {
            trace(second, || format!("it eats an apple, and grows to {} cells", snake.len() + 1));
        }
        board[row][column] = SNAKE;
        snake.push_front((row, column));
        trace(second, || {
            format!("{}the head is at ({}, {})", picture(&board), row + 1, column + 1)
        });
        if turns.front().is_some_and(|&(when, _)| when == second) {
            let (_, side) = turns.pop_front().unwrap();
            heading = (heading + if side == "D" { 1 } else { 3 }) % 4;
            trace(second, || format!("it then turns, and heads {}", WAYS[heading]));
        }
    }
}

/// Prints on stderr under `--trace`. A number after that leaves out the steps before it.
fn trace(step: usize, text: impl FnOnce() -> String) {
    static FIRST: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    let first = FIRST.get_or_init(|| {
        let mut words = std::env::args().skip_while(|word| word != "--trace");
        words.next().map(|_| words.next().map_or(0, |first| first.parse().unwrap()))
    });
    if first.is_some_and(|first| step >= first) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the snake and the apples (S and A):\n{rows}")
}
