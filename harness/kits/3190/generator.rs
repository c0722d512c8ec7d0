//! Random turns end at the first wall. So the head is steered to stay on the board, until it meets its
//! own body. In the longest game it follows the rim for 10,000 seconds.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [5, 9, 100]);
    let mut apples = random.shuffled(cells(size, size).skip(1));
    apples.truncate(random.size(0, [8, 30, 100]) as usize);
    let count = random.size(1, [8, 25, 100]);
    let mut turns = steered(random, size, count);
    if random.is_longest() {
        apples = cells(1, size).skip(1).collect();
        turns = (1..=count).map(|turn| format!("{} D\n", turn * (size - 1))).collect();
    }
    line([size]) + &line([apples.len() as i32]) + &cell_lines(&apples) + &line([count]) + &turns
}

fn steered(random: &mut Random, size: i32, count: i32) -> String {
    let board = filled(size, size, 0);
    // The ways are those of `neighbours`, clockwise from up.
    let (mut head, mut way, mut second) = ((1, 1), 1, 0);
    let mut turns = String::new();
    for _ in 0..count {
        for _ in 0..random.within(1..=size - 1) {
            head = neighbours(head)[way];
            second += 1;
            if !board.contains_key(&neighbours(head)[way]) {
                break;
            }
        }
        let sides = random.shuffled([('D', (way + 1) % 4), ('L', (way + 3) % 4)]);
        let is_open = board.contains_key(&neighbours(head)[sides[0].1]);
        let (side, new_way) = if is_open { sides[0] } else { sides[1] };
        way = new_way;
        turns += &format!("{second} {side}\n");
    }
    turns
}
