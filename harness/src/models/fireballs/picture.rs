//! What `trace` shows.

use super::*;

const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
/// A wider grid would not fit a terminal.
const MAX_DRAWN_SIDE: usize = 20;

/// The mass on each cell, then a map if the grid is small, and then a list.
pub fn draw(side: usize, balls: &[Fireball]) -> String {
    let mut balls = balls.to_vec();
    balls.sort_by_key(|ball| (ball.cell, ball.direction, ball.mass, ball.speed));
    let mut cells: Vec<&[Fireball]> = vec![&[]; side * side];
    for group in balls.chunk_by(|a, b| a.cell == b.cell) {
        cells[group[0].cell.row * side + group[0].cell.column] = group;
    }
    let mut text = format!(
        "the mass on each cell:\n{}",
        board(cells.iter().map(|here| total_mass(here)), side)
    );
    text += &format!(
        "the number of fireballs on each cell:\n{}",
        board(cells.iter().map(|here| here.len()), side)
    );
    if side <= MAX_DRAWN_SIDE {
        let symbol = |here: &&[Fireball]| match here {
            [] => ".".into(),
            [alone] => COMPASS[alone.direction].into(),
            _ => format!("x{}", here.len()),
        };
        text += &format!(
            "each fireball's direction (x2 is two on one cell):\n{}",
            board(cells.iter().map(symbol), side)
        );
    }
    for Fireball { cell: Cell { row, column }, mass, speed, direction } in &balls {
        let (row, column, name) = (row + 1, column + 1, COMPASS[*direction]);
        text += &format!(
            "({row}, {column}): mass {mass}, speed {speed}, direction {direction} {name}\n"
        );
    }
    text + &format!("total mass {}", total_mass(&balls))
}

pub fn explain_merge(group: &[Fireball]) -> String {
    let Merge { mass, speed, parity, directions: [a, b, c, d] } = Merge::of(group);
    let list = |value: fn(&Fireball) -> usize, between| {
        Vec::from_iter(group.iter().map(|ball| value(ball).to_string())).join(between)
    };
    let (Cell { row, column }, count) = (group[0].cell, group.len());
    let text =
        format!("\n{count} merged at row {}, column {}, rounding down:", row + 1, column + 1);
    let text = format!("{text}\n  mass ({}) / 5 = {mass}", list(|ball| ball.mass, " + "));
    if mass == 0 {
        return text + ", so they vanish";
    }
    let speeds = list(|ball| ball.speed, " + ");
    let directions = list(|ball| ball.direction, ", ");
    format!("{text}\n  speed ({speeds}) / {count} = {speed}\n  directions {directions} are {parity}, so {a}, {b}, {c}, {d}")
}
