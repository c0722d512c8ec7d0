//! A maze in which both the way to a passenger and the ride are about 200 cells long.

const SIZE: usize = 20;
const PASSENGERS: usize = 10;

fn main() {
    println!("{SIZE} {PASSENGERS} 500000");
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| usize::from(!is_in_the_corridor(row, column))));
    }
    println!("1 1");
    for column in 1..=PASSENGERS {
        println!("19 {column} 1 {}", column + 1);
    }
}

/// Every other row is open, and they are joined at the right end and the left end in turn.
fn is_in_the_corridor(row: usize, column: usize) -> bool {
    row % 2 == 0 || column == if row % 4 == 1 { SIZE - 1 } else { 0 }
}

fn print_row(cells: impl Iterator<Item = usize>) {
    println!("{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(" "));
}
