//! Small numbers often divide exactly. The longest input has a total that passes 32 bits.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let rooms = random.size(1, [3, 20, 1_000_000]);
    if random.is_longest() {
        return line([rooms]) + &random.list(rooms, 1_000_000..=1_000_000) + &line([1, 1]);
    }
    let [fullest, most_watched] = [(); 2].map(|()| random.pick(&[3, 10, 30, 1_000_000]));
    line([rooms]) + &random.list(rooms, 1..=fullest) + &random.list(2, 1..=most_watched)
}
