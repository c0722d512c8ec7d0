//! A plain solution of 14891, which makes the mistake that its file is named for.

include!("name.rs");

fn main() {
    let mistake = own_name();
    let planted = |name: &str| name == mistake;
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let mut teeth: Vec<Vec<u8>> = words[..4].iter().map(|word| word.bytes().collect()).collect();
    if planted("leading-zeros-lost") {
        for gear in &mut teeth {
            let zeros = gear.iter().take_while(|&&pole| pole == b'0').count();
            gear.rotate_left(zeros);
        }
    }
    let mut commands: Vec<(usize, i32)> = words[5..]
        .chunks(2)
        .map(|pair| (pair[0].parse::<usize>().unwrap() - 1, pair[1].parse().unwrap()))
        .collect();
    if planted("room-for-99-commands") {
        commands.truncate(99);
    }
    if planted("repeats-dropped") {
        commands.dedup();
    }

    let laps = if planted("negative-offset") {
        0
    } else if planted("offset-adds-8-once") {
        1
    } else if planted("offset-adds-96") {
        12
    } else {
        100
    };
    let pole = |tops: &[i32; 4], gear: usize, tooth: i32| {
        teeth[gear][((tops[gear] + tooth + 8 * laps) % 8) as usize]
    };
    let mut tops = [0; 4];
    let mut turns = [0; 4];
    for (gear, direction) in commands {
        let is_uniform = teeth[gear].iter().all(|&pole| pole == teeth[gear][0]);
        if planted("uniform-gear-skipped") && is_uniform {
            continue;
        }
        if !planted("turns-not-cleared") {
            turns = [0; 4];
        }
        turns[gear] = if planted("directions-swapped") { -direction } else { direction };
        if planted("gear-4-only-clockwise") && gear == 3 {
            turns[gear] = 1;
        }
        let rightwards = (gear + 1..4).map(|next| (next - 1, next));
        let leftwards = (0..gear).rev().map(|next| (next + 1, next));
        for (from, next) in rightwards.chain(leftwards) {
            let mut seen = tops;
            if planted("poles-after-turning")
                || (planted("left-poles-after-turning") && next < from)
            {
                seen[from] -= turns[from];
            }
            let (left, right) = match planted("left-side-mirrored") {
                true => (from, next),
                false => (from.min(next), from.max(next)),
            };
            let differ = pole(&seen, left, 2) != pole(&seen, right, 6);
            let reach = if planted("neighbours-only") {
                1
            } else if planted("reach-of-two") {
                2
            } else {
                3
            };
            if !differ
                || gear.abs_diff(next) > reach
                || (planted("gear-1-never-driven") && next == 0)
            {
                continue;
            }
            let leaks = (planted("through-still-gear-rightwards") && next > from)
                || (planted("through-still-gear-leftwards") && next < from);
            if leaks {
                turns[next] = if gear.abs_diff(next) % 2 == 0 { direction } else { -direction };
            } else if turns[from] != 0 {
                turns[next] = if planted("no-alternation") { -direction } else { -turns[from] };
            }
        }
        let ends_differ = pole(&tops, 3, 2) != pole(&tops, 0, 6);
        if planted("row-is-a-ring") && turns[0] == 0 && ends_differ {
            turns[0] = -turns[3];
        }
        for (top, turn) in tops.iter_mut().zip(turns) {
            *top -= turn;
        }
    }

    let weights = if planted("weights-1-2-3-4") {
        [1, 2, 3, 4]
    } else if planted("weights-1-2-4-6") {
        [1, 2, 4, 6]
    } else if planted("weights-reversed") {
        [8, 4, 2, 1]
    } else {
        [1, 2, 4, 8]
    };
    let scoring = (0..4).filter(|&gear| pole(&tops, gear, 0) == b'1');
    println!("{}", scoring.map(|gear| weights[gear]).sum::<i32>());
}
