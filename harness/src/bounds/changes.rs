//! The changes to a plan that satisfy the checks which validators commonly make.

use super::layout::Layout;
use super::plan::{Plan, Way};
use super::reading::{Kind, Reading, Site};

/// A tie is sought among so many earlier numbers.
const MAX_TIES: usize = 4;
const MAX_SYMBOLS: u64 = 20;

impl Layout {
    /// The likeliest come first: a check is mostly about what was read just before it.
    pub fn changes(&self, plan: &Plan, reading: &Reading) -> Vec<Plan> {
        let mut sites = Vec::from_iter(reading.sites.iter().filter(|site| site.low < site.high));
        sites.sort_by_key(|site| -site.last_step);
        let mut likely = Vec::new();
        for site in sites {
            let mut offer = |sites: &[&Site], ways: Vec<Way>| {
                likely.extend(ways.iter().map(|way| self.changed(plan, sites, way)))
            };
            if self.is_size(site) {
                // These two choose at random, and a size that does may pass by being tiny.
                let mut ways = ties(site, reading);
                ways.retain(|way| !matches!(way, Way::Above(_) | Way::Below(_)));
                ways.extend(special_numbers());
                offer(&[site], ways);
                continue;
            }
            let pairs =
                self.pairs(reading).into_iter().filter(|[_, second]| second.key == site.key);
            pairs.for_each(|pair| offer(&pair, pair_ways(pair)));
            offer(&[site], self.value_ways(site));
            offer(&[site], ties(site, reading));
        }
        let values = self.values(reading);
        // A cell to start from must often be free, and the grid's rim walled.
        let places = Vec::from_iter(
            values
                .iter()
                .copied()
                .filter(|site| site.count == 1 && self.references.contains(&site.key)),
        );
        for grid in values.iter().filter(|site| site.count > 1 && !places.is_empty()) {
            let centred = self.changed(plan, &places, &Way::Share(2));
            likely.extend(
                self.grid_ways(grid).iter().map(|way| self.changed(&centred, &[grid], way)),
            );
        }
        // Numbered pieces need free cells, so their count comes down with them.
        for grid in
            values.iter().filter(|site| site.low == 0 && self.references.contains(&site.key))
        {
            let numbered = self.changed(plan, &[grid], &Way::Numbered(3));
            likely.extend(
                self.sizes.iter().map(|size| self.changed(&numbered, &[size], &Way::Share(2))),
            );
        }
        // Parts that must add up to a total do so when one of them takes it all.
        let nothing = self.changed(plan, &places, &Way::Bottom(0));
        likely.extend(places.iter().map(|part| self.changed(&nothing, &[part], &Way::Top(0))));
        let together = [
            Way::Random,
            Way::Bottom(0),
            Way::Near(1),
            Way::Share(2),
            Way::Share(values.len() as i64),
            Way::Few,
        ];
        likely.extend(together.iter().map(|way| self.changed(plan, &values, way)));
        likely
    }

    /// A short list passes most checks, so this is the last resort.
    pub fn shortenings(&self, plan: &Plan) -> Vec<Plan> {
        let lowered =
            |size| [0, 1, 2].map(|above| self.changed(plan, &[size], &Way::Bottom(above)));
        self.sizes.iter().rev().flat_map(lowered).collect()
    }

    /// The sites that have a choice, and are no sizes.
    pub fn values<'a>(&self, reading: &'a Reading) -> Vec<&'a Site> {
        reading.sites.iter().filter(|site| site.low < site.high && !self.is_size(site)).collect()
    }

    /// Numbers that follow each other on a line. One site may read both, as it does a list of two.
    pub fn pairs<'a>(&self, reading: &'a Reading) -> Vec<[&'a Site; 2]> {
        let numbers = Vec::from_iter(
            self.values(reading).into_iter().filter(|site| site.kind == Kind::Number),
        );
        let before = |second: &Site| {
            numbers.iter().copied().find(|first| second.follows.as_ref() == Some(&first.key))
        };
        let reads_two = |site: &&&Site| {
            self.references.contains(&site.key)
                && site.count > 1
                && site.count % 2 == 0
                && site.follows.is_none()
        };
        let apart = numbers.iter().filter_map(|&second| Some([before(second)?, second]));
        apart.chain(numbers.iter().filter(reads_two).map(|&site| [site, site])).collect()
    }

    fn value_ways(&self, site: &Site) -> Vec<Way> {
        use Way::*;
        let mut ways = Vec::new();
        if site.count > 1 {
            ways.extend([
                Shuffled,
                Rising(0),
                Rising(1),
                Falling,
                Cycle(0),
                Cycle(1),
                SpreadUp,
                SpreadDown,
                Earlier,
            ]);
            ways.extend(self.grid_ways(site));
            ways.extend([Odometer(0), Symmetric { is_random: true }]);
            ways.extend((site.kind == Kind::Letter).then_some(Capitalised));
        }
        ways.extend([
            Top(0),
            Top(1),
            Share(1),
            Share(2),
            Share(10),
            Bottom(0),
            Bottom(1),
            Near(0),
            Near(1),
            Random,
            Few,
            Ends,
        ]);
        ways.extend((2..site.kinds().unwrap_or(0) - 2).map(Bottom));
        ways.extend(special_numbers().filter(|_| site.kind == Kind::Number));
        ways
    }

    pub fn grid_ways(&self, site: &Site) -> Vec<Way> {
        let kinds =
            if site.high.abs_diff(site.low) < MAX_SYMBOLS { site.high - site.low + 1 } else { 1 };
        let mut ways = Vec::from_iter((0..kinds).map(|only| Way::Once { background: [only; 2] }));
        let pairs = (0..kinds).flat_map(|one| (0..kinds).map(move |other| (one, other)));
        let mixed = pairs.clone().filter(|(one, other)| one < other && (3..=6).contains(&kinds));
        ways.extend(mixed.map(|(one, other)| Way::Once { background: [one, other] }));
        if let [.., rows, _] | [rows] = self.counters(site)[..] {
            let frames = pairs.filter(|(rim, inside)| rim != inside && kinds <= 3);
            ways.extend(frames.map(|(rim, inside)| Way::Frame { rim, inside, rows: rows.clone() }));
        }
        ways
    }
}

/// How many more nodes there are than the first of a pair may be, as where u < v.
pub fn more_nodes([first, second]: [&Site; 2]) -> i64 {
    i64::from(second.high.checked_sub(first.high) == Some(1))
}

fn pair_ways(pair: [&Site; 2]) -> Vec<Way> {
    use Way::*;
    vec![
        Ordered,
        Apart,
        Chain(more_nodes(pair)),
        Star(more_nodes(pair)),
        Ring,
        Odometer(0),
        Odometer(1),
        Random,
        Rising(0),
        Bottom(0),
        Share(2),
    ]
}

fn special_numbers() -> impl Iterator<Item = Way> {
    let multiples = [(2, 0), (2, 1), (3, 0), (4, 0), (10, 0)]
        .map(|(of, remainder)| Way::Multiple { of, remainder });
    multiples.into_iter().chain([Way::Power(2), Way::Power(3)])
}

/// Ways that go by a number which was read earlier, the nearest first.
pub fn ties(site: &Site, reading: &Reading) -> Vec<Way> {
    let earlier = Vec::from_iter(reading.sites.iter().take_while(|own| own.key != site.key));
    let numbers = earlier
        .into_iter()
        .rev()
        .filter(|own| matches!(own.kind, Kind::Number | Kind::Length | Kind::Scaled));
    let numbers = Vec::from_iter(numbers.take(MAX_TIES).filter(|_| site.kind != Kind::Letter));
    let tied = |(times, plus)| {
        numbers.iter().map(move |own| Way::Tied { to: own.key.clone(), times, plus })
    };
    let mut ways = Vec::from_iter(
        [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1)].into_iter().flat_map(tied),
    );
    if site.kind != Kind::Length {
        ways.extend(
            numbers
                .iter()
                .flat_map(|own| [Way::Above(own.key.clone()), Way::Below(own.key.clone())]),
        );
    }
    ways
}
