//! 17140 이차원 배열과 연산 (Array Operations)
//!
//! An array starts as 3 × 3. Each second its rows are sorted if it has at least as many rows as
//! columns, and otherwise its columns. A sorted line lists each number but 0 with its count, by
//! count and then by number. Short lines are filled up with 0, and all are cut to 100. Print the
//! first second at which A[r][c] is k, or -1 if that is not so after 100 seconds.

const MAX_SECONDS: usize = 100;
const MAX_LENGTH: usize = 100;

type Array = Vec<Vec<usize>>;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (row, column, wanted) = (next() - 1, next() - 1, next());
    let mut array: Array = (0..3).map(|_| (0..3).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, at the start\n{}", picture(&array)));

    let mut second = 0;
    while array.get(row).and_then(|line| line.get(column)) != Some(&wanted) {
        if second == MAX_SECONDS {
            trace(|| "100 seconds have passed".into());
            return println!("-1");
        }
        second += 1;
        if array.len() >= array[0].len() {
            array = with_sorted_lines(&array);
            trace(|| format!("step {second}, after sorting the rows\n{}", picture(&array)));
        } else {
            array = transposed(&with_sorted_lines(&transposed(&array)));
            trace(|| format!("step {second}, after sorting the columns\n{}", picture(&array)));
        }
        trace(|| describe(&array, row, column));
    }
    println!("{second}");
}

fn describe(array: &Array, row: usize, column: usize) -> String {
    let shape = format!("the array is {} × {}", array.len(), array[0].len());
    match array.get(row).and_then(|line| line.get(column)) {
        Some(number) => format!(
            "{shape}, and row {} is {:?}, with {number} in column {}",
            row + 1,
            array[row],
            column + 1
        ),
        None => format!("{shape}, so it has no A[{}][{}]", row + 1, column + 1),
    }
}

fn with_sorted_lines(array: &Array) -> Array {
    let mut lines: Array = array.iter().map(|line| sorted(line)).collect();
    let length = lines.iter().map(Vec::len).max().unwrap().min(MAX_LENGTH);
    lines.iter_mut().for_each(|line| line.resize(length, 0));
    lines
}

fn sorted(line: &[usize]) -> Vec<usize> {
    // No number and no count is over 100.
    let mut counts = [0; MAX_LENGTH + 1];
    line.iter().for_each(|&number| counts[number] += 1);
    let mut numbers: Vec<usize> = (1..counts.len()).filter(|&number| counts[number] > 0).collect();
    numbers.sort_by_key(|&number| (counts[number], number));
    numbers.into_iter().flat_map(|number| [number, counts[number]]).collect()
}

fn transposed(array: &Array) -> Array {
    (0..array[0].len()).map(|column| array.iter().map(|row| row[column]).collect()).collect()
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("the array:\n{rows}")
}
