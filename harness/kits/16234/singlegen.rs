//! An input that lasts over a thousand days, where random ones end within a few. With L = R = 1, a
//! country of 0 takes in the next country of 1 each day, along a winding corridor.

const SIZE: usize = 50;

fn main() {
    println!("{SIZE} 1 1");
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| match (row, column) {
            (0, 0) => 0,
            _ if is_in_the_corridor(row, column) => 1,
            _ => 50,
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
