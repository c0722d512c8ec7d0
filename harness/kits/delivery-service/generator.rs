//! Parcels of mixed sizes leave gaps, so that others block them and later fall.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [6, 12, 50]);
    let wanted = 2 * random.size(1, [4, 12, 50]);
    let longest = if size == 50 { 5 } else { random.pick(&[2, size / 2, size]) };
    let highest = random.pick(&[wanted, 100]);
    let mut numbers = random.shuffled(1..=highest);
    let (mut heights, mut parcels) = (vec![0; size as usize], Vec::new());
    for _ in 0..20 * wanted {
        let [height, width] = [(); 2].map(|()| random.within(1..=longest));
        let left = random.within(1..=size + 1 - width);
        let below = &mut heights[left as usize - 1..][..width as usize];
        let top = below.iter().max().unwrap() + height;
        if top <= size && parcels.len() < wanted as usize {
            below.fill(top);
            parcels.push(line([numbers.pop().unwrap(), height, width, left]));
        }
    }
    line([size, parcels.len() as i32]) + &parcels.concat()
}
