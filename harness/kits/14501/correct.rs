//! 14501 퇴사 (Resignation)
//!
//! On each of N days, a consultation can be started that takes T days and pays P. Only one runs at
//! a time, and it must be over by the end of day N. Print the most that can be earned.

struct Consultation {
    days: usize,
    pay: usize,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let last_day = next();
    let offers: Vec<_> =
        (0..last_day).map(|_| Consultation { days: next(), pay: next() }).collect();

    // The most that can be earned from each day on, counting from 0.
    let mut best = vec![0; last_day + 1];
    for (day, offer) in offers.iter().enumerate().rev() {
        let if_taken = best.get(day + offer.days).map_or(0, |later| offer.pay + later);
        best[day] = best[day + 1].max(if_taken);
    }
    trace(|| one_best_play(&offers, &best));
    println!("{}", best[0]);
}

fn one_best_play(offers: &[Consultation], best: &[usize]) -> String {
    let mut text =
        format!("step 0, at the start of one best play\nthe most pay from each day on:\n{best:?}");
    let mut free_from = 0;
    for (day, &Consultation { days, pay }) in offers.iter().enumerate() {
        let choice = if day < free_from {
            "another is still running"
        } else if day + days > offers.len() {
            "it would end too late"
        } else if best[day] == best[day + 1] {
            "waiting pays as much or more"
        } else {
            free_from = day + days;
            "taken"
        };
        text += &format!("\nstep {0}, on day {0}\n{days} days for {pay}: {choice}", day + 1);
    }
    text
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}
