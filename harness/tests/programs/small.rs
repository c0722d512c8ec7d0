//! Programs of a line or two. The file's name chooses one.

use std::{env, fs, io, process};

include!("name.rs");

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    let answer = match own_name().as_str() {
        "prints-0" => 0,
        "prints-1" => 1,
        "counts-arguments" => env::args().count() as i64 - 1,
        "seeds" => env::args().nth(1).unwrap().parse().unwrap(),
        "restless" => std::time::UNIX_EPOCH.elapsed().unwrap().as_micros() as i64,
        "double" => 2 * numbers[0],
        "double-but-7" if numbers[0] == 7 => 0,
        "double-but-7" => 2 * numbers[0],
        "wrong-or-crashes" if numbers[2] == 1 => -1,
        "wrong-or-crashes" => process::exit(3),
        "right-once" => i64::from(!is_first_run()),
        "broken" => {
            eprintln!("oops");
            process::exit(1)
        }
        unknown => panic!("no program {unknown}"),
    };
    println!("{answer}");
}

fn is_first_run() -> bool {
    fs::File::create_new(env::current_exe().unwrap().with_extension("ran")).is_ok()
}
