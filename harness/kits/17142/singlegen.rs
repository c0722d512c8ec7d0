//! A maze with all the viruses at one end, which takes them over 1,200 seconds to fill.

const SIZE: usize = 50;

fn main() {
    println!("{SIZE} 2");
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| match (row, column) {
            (0, 0..=9) => 2,
            _ => usize::from(!is_in_the_corridor(row, column)),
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
