//! Thin rectangles split colonies, and small ones leave many to move.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let (size, experiments) = (random.size(2, [5, 8, 15]), random.size(1, [5, 20, 50]));
    let mut text = line([size, experiments]);
    for _ in 0..experiments {
        let [(top, bottom), (left, right)] = [(); 2].map(|()| {
            let longest =
                if random.is_longest() { 3 } else { random.pick(&[1, size / 2, size, size]) };
            let length = random.within(1..=longest);
            let start = random.within(0..=size - length);
            (start, start + length)
        });
        text += &line([top, left, bottom, right]);
    }
    text
}
