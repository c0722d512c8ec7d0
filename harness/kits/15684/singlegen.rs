//! A nearly empty ladder that needs four rungs, so that a search tries every three in vain.

fn main() {
    println!("10 4 30");
    for post in [1, 3, 5, 7] {
        println!("1 {post}");
    }
}
