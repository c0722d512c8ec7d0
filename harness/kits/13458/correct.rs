//! 13458 시험 감독 (Exam Proctors)
//!
//! Every room needs exactly one chief proctor, who watches up to B candidates, and enough
//! assistants for the rest, who watch up to C each. Print the fewest proctors for all the rooms.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<u32>().unwrap();
    let rooms: Vec<u32> = (0..next()).map(|_| next()).collect();
    let (by_the_chief, by_an_assistant) = (next(), next());

    // The total can pass 32 bits.
    let mut proctors = 0_u64;
    for (room, candidates) in (1..).zip(rooms) {
        let assistants = candidates.saturating_sub(by_the_chief).div_ceil(by_an_assistant);
        proctors += 1 + u64::from(assistants);
        trace(room, || describe(room, candidates, assistants, proctors));
    }
    println!("{proctors}");
}

fn describe(room: usize, candidates: u32, assistants: u32, proctors: u64) -> String {
    format!("step {room}, after room {room}\nits {candidates} candidates need the chief and {assistants} more, \
         which makes {proctors} so far")
}

/// Prints on stderr under `--trace`. A number after that leaves out the steps before it.
fn trace(step: usize, text: impl FnOnce() -> String) {
    static FIRST: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    let first = FIRST.get_or_init(|| {
        let mut words = std::env::args().skip_while(|word| word != "--trace");
        words.next().map(|_| words.next().map_or(0, |first| first.parse().unwrap()))
    });
    if first.is_some_and(|first| step >= first) {
        eprintln!("{}", text());
    }
}
