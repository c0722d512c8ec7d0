//! 14889 스타트와 링크 (Start and Link)
//!
//! N people split into two teams of N / 2. A team's strength is the sum of S[i][j] over all ordered
//! pairs of its members. Print the smallest difference between the two strengths.
//!
//! Give each person the sum of their row and their column. A pair within a team then counts twice
//! for it, and a pair across counts once for each team and cancels out. So the teams' sums differ
//! by twice what their strengths do.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let count = next();
    let table: Vec<Vec<usize>> = (0..count).map(|_| (0..count).map(|_| next()).collect()).collect();
    trace(|| format!("step 0, before one best split\n{}", picture(&table)));

    let share =
        |person: usize| (0..count).map(|other| table[person][other] + table[other][person]).sum();
    let shares: Vec<usize> = (0..count).map(share).collect();
    let total: usize = shares.iter().sum();
    // A team is a set of bits. The last person may as well be in the other one.
    let members = |team: usize| (0..count).filter(move |person| team >> person & 1 == 1);
    let gap =
        |team| total.abs_diff(2 * members(team).map(|person| shares[person]).sum::<usize>()) / 2;
    let teams = (0..1_usize << (count - 1)).filter(|team| team.count_ones() as usize == count / 2);
    let best = teams.min_by_key(|&team| gap(team)).unwrap();

    for (step, team) in [(1, best), (2, !best)] {
        trace(|| {
            format!("step {step}, team {step}\n{}", describe(&table, members(team).collect()))
        });
    }
    println!("{}", gap(best));
}

fn describe(table: &[Vec<usize>], team: Vec<usize>) -> String {
    let strength: usize =
        team.iter().flat_map(|&one| team.iter().map(move |&other| table[one][other])).sum();
    let numbers: Vec<usize> = team.iter().map(|person| person + 1).collect();
    format!("people {numbers:?} have the strength {strength}")
}

/// Prints on stderr under `--trace`.
fn trace(text: impl FnOnce() -> String) {
    static IS_ON: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    if *IS_ON.get_or_init(|| std::env::args().any(|word| word == "--trace")) {
        eprintln!("{}", text());
    }
}

fn picture(board: impl IntoIterator<Item = impl std::fmt::Debug>) -> String {
    let rows: String = board.into_iter().map(|row| format!("{row:?}\n")).collect();
    format!("what each pair adds to a team:\n{rows}")
}
