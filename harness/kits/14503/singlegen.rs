//! An empty room, in which the robot cleans over 1,000 cells before it is stuck.

const SIZE: usize = 50;

fn main() {
    println!("{SIZE} {SIZE}\n25 25 0");
    let is_on_the_rim = |line| line == 0 || line == SIZE - 1;
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| usize::from(is_on_the_rim(row) || is_on_the_rim(column))));
    }
}

fn print_row(cells: impl Iterator<Item = usize>) {
    println!("{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(" "));
}
