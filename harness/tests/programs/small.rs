//! Programs of a line or two. The file's name chooses one.

use std::{env, fs, io, process};

include!("name.rs");

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    let name = own_name();
    // In a kit, a name has its role in front: `generator+seeds`.
    let answer = match name.rsplit('+').next().unwrap() {
        "silent" => return,
        "countdown" => 1000 - env::args().nth(1).unwrap().parse::<i64>().unwrap(),
        "wrong-once-below-9" if numbers[0] < 9 && !is_first_run(numbers[0]) => 2 * numbers[0],
        "hangs-below-9" if numbers[0] < 9 => loop {},
        "wrong-once-below-9" | "hangs-below-9" => -1,
        "double-above-2" if numbers[0] > 2 => 2 * numbers[0],
        "below-5"
            if input.ends_with('\n')
                && input.trim_end_matches('\n').parse().is_ok_and(|n: u8| n < 5) =>
        {
            return
        }
        "natural" if input.trim().parse::<u32>().is_ok() => return,
        "checks-parity" => {
            let read = |index| fs::read_to_string(env::args_os().nth(index).unwrap()).unwrap();
            let [_, output, answer] =
                [1, 2, 3].map(|index| read(index).trim().parse::<i64>().unwrap());
            eprintln!("{output} against {answer}");
            process::exit(if output < 0 { -output } else { (output + answer) % 2 } as i32)
        }
        "scores" => {
            let (message, status) =
                match &*fs::read_to_string(env::args_os().nth(2).unwrap()).unwrap() {
                    "1\n2" => ("ok", 0),
                    "points" => ("points 0.5", 7),
                    "none" => ("partially correct (0)", 0),
                    _ => ("wrong output format", 2),
                };
            eprintln!("{message}");
            process::exit(status)
        }
        "hangs-once" if is_first_run(0) => loop {},
        "hangs-once" => 2 * numbers[0],
        "divides-and-indexes" => [1 / numbers[0]; 7][numbers[0] as usize],
        "padded-double" => return println!("{}  ", 2 * numbers[0]),
        "double-if-marked" if env::current_exe().unwrap().with_extension("mark").exists() => {
            2 * numbers[0]
        }
        "double-if-marked" => process::exit(9),
        "leaves-a-file" => fs::write("out.txt", "").map_or(0, |()| 2 * numbers[0]),
        "logs-double" => {
            let log = env::current_exe().unwrap().with_extension("log");
            io::Write::write_all(
                &mut fs::File::options().append(true).create(true).open(log).unwrap(),
                b".",
            )
            .unwrap();
            2 * numbers[0]
        }
        "wrong-every-third" if (0..).find(|&run| is_first_run(run)).unwrap() % 3 == 0 => -1,
        "wrong-every-third" => 2 * numbers[0],
        "prints-0" => 0,
        "prints-1" => 1,
        "counts-arguments" => env::args().count() as i64 - 1,
        "seeds" => env::args().nth(1).unwrap().parse().unwrap(),
        "double" => 2 * numbers[0],
        "double-but-7" if numbers[0] == 7 => 0,
        "double-but-0" if numbers[0] == 0 => 1,
        "double-but-7" | "double-but-0" => 2 * numbers[0],
        "wrong-or-crashes" if numbers[2] == 1 => -1,
        "wrong-or-crashes" => process::exit(3),
        "right-once" => i64::from(!is_first_run(0)),
        "broken" | "below-5" | "natural" | "double-above-2" => {
            eprintln!("oops");
            process::exit(1)
        }
        unknown => panic!("no program {unknown}"),
    };
    println!("{answer}");
}

fn is_first_run(input: i64) -> bool {
    fs::File::create_new(env::current_exe().unwrap().with_extension(input.to_string())).is_ok()
}
