//! 15686 치킨 배달 (Chicken Delivery)
//!
//! A city has houses (1) and chicken shops (2). A house's distance is that to its nearest shop, in
//! rows plus columns. All but M shops close. Print the smallest sum of the houses' distances.

const HOUSE: usize = 1;
const SHOP: usize = 2;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, kept) = (next(), next());
    let mut city: Vec<usize> = (0..size * size).map(|_| next()).collect();
    trace(|| format!("step 0, at the start of one best play\n{}", picture(city.chunks(size))));

    // Cells are numbered row by row, and a choice of shops is a set of bits.
    let all = |kind| Vec::from_iter((0..city.len()).filter(|&cell| city[cell] == kind));
    let (houses, shops) = (all(HOUSE), all(SHOP));
    let apart = |one: usize, other: usize| {
        (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size)
    };
    let to_each_shop = |&house: &usize| shops.iter().map(|&shop| apart(house, shop)).collect();
    let table: Vec<Vec<usize>> = houses.iter().map(to_each_shop).collect();
    let choices = (0..1_usize << shops.len()).filter(|open| open.count_ones() as usize == kept);
    let best = choices.min_by_key(|&open| distances(&table, open).iter().sum::<usize>()).unwrap();

    for index in (0..shops.len()).filter(|index| best >> index & 1 == 0) {
        city[shops[index]] = 0;
    }
    let distances = distances(&table, best);
    trace(|| format!("step 1, after closing shops\n{}", picture(city.chunks(size))));
    trace(|| {
        let open = shops.iter().filter(|&&shop| city[shop] == SHOP);
        format!(
            "the shops stay open on {:?}",
            Vec::from_iter(open.map(|shop| (shop / size + 1, shop % size + 1)))
        )
    });
    trace(|| format!("row by row, the houses' distances are {distances:?}"));
    println!("{}", distances.iter().sum::<usize>());
}

/// The table has each house's distance to each shop.
fn distances(table: &[Vec<usize>], open: usize) -> Vec<usize> {
    let shops: Vec<usize> = (0..table[0].len()).filter(|index| open >> index & 1 == 1).collect();
    table.iter().map(|house| shops.iter().map(|&shop| house[shop]).min().unwrap()).collect()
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
    format!("the houses (1) and the shops (2):\n{rows}")
}
