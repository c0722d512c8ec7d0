//! The most places for walls: a laboratory with two viruses and nothing else.

const SIZE: usize = 8;

fn main() {
    println!("{SIZE} {SIZE}");
    for row in 0..SIZE {
        print_row(
            (0..SIZE).map(|column| if row == column && (row == 3 || row == 4) { 2 } else { 0 }),
        );
    }
}

fn print_row(cells: impl Iterator<Item = usize>) {
    println!("{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(" "));
}
