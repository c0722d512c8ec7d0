//! Should print "ok", and misbehaves as its file is named.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, process, thread};

include!("name.rs");

#[cfg(unix)]
mod unix {
    pub const SIGTERM: i32 = 15;
    pub const SIG_IGN: usize = 1;
    pub const CLOCKS_PER_SECOND: i64 = 1_000_000;

    extern "C" {
        pub fn clock() -> i64;
        pub fn signal(number: i32, handler: usize) -> usize;
    }
}

fn main() {
    match env::args().nth(1).unwrap_or_else(own_name).as_str() {
        "behaves" => {}
        "loops" => loop {},
        #[cfg(unix)]
        "ignores-sigterm" => {
            unsafe { unix::signal(unix::SIGTERM, unix::SIG_IGN) };
            loop {}
        }
        "sleeps" => thread::sleep(Duration::from_secs(600)),
        #[cfg(unix)]
        "works-a-little" => while unsafe { unix::clock() } < unix::CLOCKS_PER_SECOND / 10 {},
        "floods-stdout" => flood(io::stdout()),
        "floods-stdout-slowly" => loop {
            println!("again");
        },
        "floods-stderr" => flood(io::stderr()),
        "logs" => eprintln!("debug"),
        "hogs" => loop {
            black_box(vec![1_u8; 1 << 20].leak());
        },
        "holds-40-mib" => drop(black_box(vec![1_u8; 40 << 20])),
        "holds-40-mib-a-while" => {
            let held = black_box(vec![1_u8; 40 << 20]);
            thread::sleep(Duration::from_millis(300));
            drop(black_box(held));
        }
        "reads-nowhere" => drop(unsafe { (8 as *const u8).read_volatile() }),
        "exits-as-a-division" => process::exit(0xc000_0094_u32 as i32),
        "exits-as-an-overflow" => process::exit(0xc000_00fd_u32 as i32),
        "aborts" => process::abort(),
        "panics" => panic!("the \x1b[31mreason"),
        "exits-3" => {
            println!("ok");
            process::exit(3);
        }
        "prints-bytes" => io::stdout().write_all(b"\xff\x1b[2J\x07").unwrap(),
        "recurses" => drop(black_box(recurse(100_000))),
        "leaves-a-file" => {
            fs::File::create_new("tmp.txt").unwrap();
            fs::create_dir(env::temp_dir().join("mine")).unwrap();
        }
        "reads-a-variable" => assert_eq!(env::var_os("SECRET"), None),
        "leaves-a-child" => leave_a_child(),
        "leaves-a-child-and-loops" => {
            leave_a_child();
            loop {}
        }
        unknown => panic!("no behaviour {unknown}"),
    }
    println!("ok");
}

fn flood(mut stream: impl Write) {
    loop {
        stream.write_all(&[b'\n'; 1 << 16]).unwrap();
    }
}

/// About 100 MB deep.
fn recurse(depth: usize) -> u8 {
    let frame = [1_u8; 1000];
    let below = if depth == 0 { 0 } else { recurse(black_box(depth - 1)) };
    black_box(&frame)[usize::from(below)]
}

/// The child holds stdout. Both process ids go to the file `pids` beside the program.
fn leave_a_child() {
    let mut child = Command::new(env::current_exe().unwrap());
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut child, 0);
    let child = child.arg("sleeps").spawn().unwrap();
    let ids = format!("{} {}\n", process::id(), child.id());
    fs::write(env::current_exe().unwrap().with_file_name("pids"), ids).unwrap();
}
