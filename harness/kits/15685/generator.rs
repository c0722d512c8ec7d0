//! The curves start close together, so that they share squares, and often beside the grid's edge.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = random.size(1, [4, 10, 20]);
    let areas = [(); 2].map(|()| random.pick(&[0..=4, 0..=4, 96..=100]));
    let [xs, ys] = if random.is_at_the_bounds() { [0..=100, 0..=100] } else { areas };
    let mut text = line([count]);
    for _ in 0..count {
        loop {
            let (x, y) = (random.within(xs.clone()), random.within(ys.clone()));
            let curve = [x, y, random.within(0..=3), random.size(0, [3, 6, 10])];
            if validator::stays_inside(curve) {
                text += &line(curve);
                break;
            }
        }
    }
    text
}
