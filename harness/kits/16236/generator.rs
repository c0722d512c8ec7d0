//! Many small fish make ties and let the shark grow, even past 9. The longest input is a maze of
//! large fish, whose one small fish is over 200 cells away.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [5, 9, 20]);
    if random.is_longest() {
        let mut sea = maze(size, 6);
        sea.extend([((1, 1), 9), ((size, 1), 1)]);
        return line([size]) + &grid_lines(&sea);
    }
    let share = if random.is_at_the_bounds() { 100 } else { random.pick(&[20, 50, 80, 100]) };
    let largest = random.pick(&[1, 2, 3, 4, 6]);
    let mut sea = random.grid(size, size, share, 1..=largest);
    random.sprinkle(&mut sea, share / 4, 1);
    let shark = random.cleared(&mut sea, 1)[0];
    sea.insert(shark, 9);
    line([size]) + &grid_lines(&sea)
}
