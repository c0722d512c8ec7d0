//! A plain solution of 20056, which makes the mistake that its file is named for.

use std::sync::LazyLock;

include!("name.rs");

static MISTAKE: LazyLock<String> = LazyLock::new(own_name);

#[derive(Clone, Copy)]
struct Ball {
    row: i64,
    column: i64,
    mass: i64,
    speed: i64,
    direction: usize,
}

fn planted(name: &str) -> bool {
    name == *MISTAKE
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (side, mut moves) = (numbers[0], numbers[2]);
    let read = |line: &[i64]| Ball {
        row: line[usize::from(planted("row-and-column-swapped"))] - 1,
        column: line[usize::from(!planted("row-and-column-swapped"))] - 1,
        mass: line[2],
        speed: if planted("speed-reduced-on-reading") { line[3] % side } else { line[3] },
        direction: line[4] as usize,
    };
    let mut balls: Vec<Ball> = numbers[3..].chunks(5).map(read).collect();
    assert!(!(planted("needs-a-fireball") && balls.is_empty()));
    if planted("moves-modulo-n") {
        moves = (moves - 1) % side + 1;
    }
    if planted("at-most-999-moves") {
        moves = moves.min(999);
    }

    let mut quiet_moves = 0;
    for _ in 0..moves {
        let mut cells = vec![Vec::new(); (side * side) as usize];
        for ball in balls.drain(..) {
            let ball = fly(ball, side);
            assert!(!(planted("room-for-49-rows") && ball.row == 49));
            cells[(ball.row * side + ball.column) as usize].push(ball);
        }
        quiet_moves = if cells.iter().any(|cell| cell.len() > 1) { 0 } else { quiet_moves + 1 };
        for cell in cells.iter().filter(|cell| !cell.is_empty()) {
            assert!(!(planted("room-for-8-in-a-cell") && cell.len() > 8));
            assert!(!(planted("room-for-100-in-a-cell") && cell.len() > 100));
            balls.extend(merge(cell, side));
        }
        assert!(!(planted("room-for-2500-fireballs") && balls.len() > 2500));
        if quiet_moves == side
            || (planted("stops-at-a-quiet-move") && quiet_moves == 1)
            || (planted("stops-one-quiet-move-early") && quiet_moves == side - 1)
            || (planted("stops-after-20-quiet-moves") && quiet_moves == 20)
        {
            break;
        }
    }
    let total: i64 = balls.iter().map(|ball| ball.mass).sum();
    println!("{}", if planted("16-bit-total") { total % 65536 } else { total });
}

fn fly(ball: Ball, side: i64) -> Ball {
    let mut steps = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    if planted("directions-anticlockwise") {
        steps[1..].reverse();
    }
    if planted("directions-5-and-7-swapped") {
        steps.swap(5, 7);
    }
    let wrap = |position: i64| match () {
        _ if planted("negative-remainder") => position % side,
        _ if planted("remainder-mirrored") => position.abs() % side,
        _ if planted("adds-n-once") => (position + side) % side,
        _ if planted("adds-200-n") => (position + 200 * side) % side,
        _ if planted("multiple-of-n-becomes-n") && position < 0 => side - -position % side,
        _ => position.rem_euclid(side),
    };
    let speed = if planted("8-bit-speed") { ball.speed % 256 } else { ball.speed };
    let (down, right) = steps[ball.direction];
    Ball { row: wrap(ball.row + down * speed), column: wrap(ball.column + right * speed), ..ball }
}

fn merge(cell: &[Ball], side: i64) -> Vec<Ball> {
    let count =
        if planted("signed-8-bit-count") { i64::from(cell.len() as i8) } else { cell.len() as i64 };
    if count < 2 && !planted("loner-splits") {
        let fades = planted("light-loner-vanishes") && cell[0].mass < 5;
        return if fades { Vec::new() } else { cell.to_vec() };
    }
    let sum = |value: fn(&Ball) -> i64| cell.iter().map(value).sum::<i64>();
    let (masses, speeds) = (sum(|ball| ball.mass), sum(|ball| ball.speed));
    let mass = match () {
        _ if planted("each-mass-divided") => sum(|ball| ball.mass / 5),
        _ if planted("mass-rounded") => (masses + 2) / 5,
        _ if planted("16-bit-mass-sum") => masses % 65536 / 5,
        _ if planted("16-bit-mass") => masses / 5 % 65536,
        _ if planted("signed-16-bit-mass") => i64::from((masses / 5) as i16),
        _ => masses / 5,
    };
    let speed = match () {
        _ if planted("speed-rounded") => (speeds + count / 2) / count,
        _ if planted("speed-halved") => speeds / 2,
        _ if planted("each-speed-divided") => cell.iter().map(|ball| ball.speed / count).sum(),
        _ if planted("16-bit-speed-sum") => speeds % 65536 / count,
        _ if planted("pieces-speed-reduced") => speeds / count % side,
        _ => speeds / count,
    };
    let odd = sum(|ball| ball.direction as i64 % 2);
    let is_like_first = |ball: &Ball| ball.direction % 2 == cell[0].direction % 2;
    let is_straight = match () {
        _ if planted("parity-of-the-sum") => odd % 2 == 0,
        _ if planted("all-odd-forgotten") => odd == 0,
        _ if planted("all-even-forgotten") => odd == count,
        _ if planted("parity-of-first-two") => is_like_first(&cell[1]),
        _ if planted("parity-of-first-and-last") => is_like_first(&cell[cell.len() - 1]),
        _ if planted("same-direction") => {
            cell.iter().all(|ball| ball.direction == cell[0].direction)
        }
        _ => cell.iter().all(is_like_first),
    };
    if (mass == 0 && !planted("mass-0-stays")) || (mass == 1 && planted("mass-1-vanishes")) {
        return Vec::new();
    }
    let piece = |index: usize| {
        let piece =
            Ball { mass, speed, direction: 2 * index + usize::from(!is_straight), ..cell[0] };
        if planted("pieces-move-at-once") {
            fly(piece, side)
        } else {
            piece
        }
    };
    (0..4).map(piece).collect()
}
