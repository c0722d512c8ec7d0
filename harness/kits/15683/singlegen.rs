//! The most ways to turn the cameras: eight that watch three ways each, with no wall in sight.

const SIZE: usize = 8;

fn main() {
    println!("{SIZE} {SIZE}");
    for row in 0..SIZE {
        print_row((0..SIZE).map(|column| if row < 2 && column < 4 { 4 } else { 0 }));
    }
}

fn print_row(cells: impl Iterator<Item = usize>) {
    println!("{}", Vec::from_iter(cells.map(|cell| cell.to_string())).join(" "));
}
