//! A maze whose walls are fish too large to pass. Its one small fish is over 200 cells away.

const SIZE: usize = 20;

fn main() {
    println!("{SIZE}");
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| match (row, column) {
            (0, 0) => 9,
            (19, 0) => 1,
            _ if is_in_the_corridor(row, column) => 0,
            _ => 6,
        }));
    }
}

/// Every other row is open, and they are joined at the right end and the left end in turn.
fn is_in_the_corridor(row: usize, column: usize) -> bool {
    row % 2 == 0 || column == if row % 4 == 1 { SIZE - 1 } else { 0 }
}

fn print_row(cells: impl Iterator<Item = usize>) {
    println!("{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(" "));
}
