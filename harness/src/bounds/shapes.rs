//! Gives a legal plan's values the shapes on which programs fail.
//!
//! A shape goes to as many values as the validator's conditions allow. It is found at a small size,
//! where a try is cheap, and then given the large sizes.

use super::changes::more_nodes;
use super::layout::Layout;
use super::plan::{Plan, Strategy};
use super::plan_run::PlanRun;
use super::raise::Raised;
use super::repair::try_surely;
use super::transcript::{Kind, Transcript, Variable};
use super::{Survey, Surveyor, CONVENTIONAL_CAP, MAX_TESTS};

const SHAPING_TRIES: usize = 1500;
const MAX_THINNED: usize = 4;
const MAX_COLUMNS: usize = 6;
/// So few items leave a search the most to try: none or all would end it at once.
const FEW_ITEMS: i64 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Values at the top, ranges as wide as can be, and queries of every kind.
    Widest,
    Random,
    Chain,
    Bottom,
    Rising,
    Falling,
    Top,
    Star,
    /// One symbol, by its place, in a grid that is otherwise all of another.
    Lone(usize),
    /// One kind of query or of cell throughout.
    Only(i64),
    Ends,
    NearTheTop,
    Zero,
}

/// A slow program may get through only the first few, so those find the most.
const SHAPES: [Shape; 19] = {
    use Shape::*;
    [
        Widest,
        Random,
        Chain,
        Bottom,
        Rising,
        Falling,
        Only(0),
        Only(1),
        Top,
        Star,
        Lone(0),
        Lone(1),
        Only(2),
        Only(3),
        Only(4),
        Only(5),
        Ends,
        NearTheTop,
        Zero,
    ]
};
/// The other profiles of sizes come after so many shapes.
pub const FIRST_SHAPES: usize = 3;

pub(super) fn give_shapes(
    surveyor: &Surveyor,
    layout: &Layout,
    small: &PlanRun,
    raised: Raised,
) -> Survey {
    let Raised { profiles, is_cut_short } = raised;
    let main = profiles.first().unwrap_or(small);
    // What had to be repaired at full size is the safer start.
    let repaired = main.plan.with_sizes_of(&small.plan);
    let base = if surveyor.try_small(&repaired).is_legal() { &repaired } else { &small.plan };
    let has_tries = surveyor.allowance(SHAPING_TRIES);
    // Kinds of query that the base never chooses have variables of their own.
    let transcript = &layout.with_all_variables(&small.transcript);
    let shaped = SHAPES
        .map(|shape| with_shape(surveyor, layout, base, transcript, shape, &has_tries))
        .to_vec();

    let at = |sizes: &Plan, shapes: &[Plan]| {
        Vec::from_iter(shapes.iter().map(|shape| shape.with_sizes_of(sizes)))
    };
    let (first, rest) = shaped.split_at(FIRST_SHAPES);
    let mut large = at(&main.plan, first);
    if let Some(count) = &small.plan.test_count {
        let many = first.iter().map(|shape| shape.with_cap(count, MAX_TESTS));
        large.extend(many.filter(|plan| surveyor.try_small(plan).is_legal()));
    }
    large.extend(
        [0, 1]
            .into_iter()
            .filter_map(|spare| bare_tree(layout, main, spare))
            .map(|sizes| first[2].with_sizes_of(&sizes)),
    );
    let mut cheapest_first = Vec::from_iter(&profiles);
    cheapest_first.sort_by_key(|profile| profile.transcript.bytes);
    large.extend(
        cheapest_first
            .iter()
            .flat_map(|profile| [profile.plan.clone(), first[1].with_sizes_of(&profile.plan)]),
    );
    let thinned = layout.sizes.iter().take(MAX_THINNED).filter(|_| layout.sizes.len() > 1);
    let few = thinned.clone().filter(|size| size.kind == Kind::Number && size.max_allowed <= 1000);
    large.extend(few.map(|size| first[1].with_sizes_of(&main.plan.with_cap(&size.key, FEW_ITEMS))));
    let columns =
        |strategy| at(&main.plan, &one_column(surveyor, layout, &first[1], transcript, &strategy));
    large.extend(columns(Strategy::Bottom(0)));
    large.extend(at(&main.plan, rest));
    // One row, the fewest edges, the shortest strings.
    for size in thinned {
        large.extend(at(&main.plan.with_cap(&size.key, size.min_allowed.max(1)), &first[1..]));
    }
    large.extend(columns(Strategy::Top(0)));
    let largest_bytes = profiles.iter().map(|profile| profile.transcript.bytes).max().unwrap_or(0);
    let may_be_empty =
        layout.sizes.iter().filter(|size| size.kind == Kind::Length && size.min_allowed == 0);
    let empty = Vec::from_iter(may_be_empty.map(|size| first[1].with_cap(&size.key, 0)));
    let most_tests =
        small.plan.test_count.as_ref().map(|count| first[1].with_cap(count, CONVENTIONAL_CAP));
    let small = distinct([shaped, vec![small.plan.clone()], empty].concat());
    Survey { small, large: distinct(large), most_tests, largest_bytes, is_cut_short }
}

/// One number of every record follows one strategy, while the others stay random.
fn one_column(
    surveyor: &Surveyor,
    layout: &Layout,
    random: &Plan,
    transcript: &Transcript,
    strategy: &Strategy,
) -> Vec<Plan> {
    let mut columns = layout.values(transcript);
    columns.retain(|variable| variable.count > 1 && variable.kind == Kind::Number);
    let plans = columns
        .iter()
        .take(MAX_COLUMNS)
        .map(|variable| layout.changed(random, &[variable], strategy));
    plans.filter(|plan| columns.len() > 1 && surveyor.try_small(plan).is_legal()).collect()
}

/// As much of the shape as stays legal.
fn with_shape(
    surveyor: &Surveyor,
    layout: &Layout,
    base: &Plan,
    transcript: &Transcript,
    shape: Shape,
    has_tries: &impl Fn() -> bool,
) -> Plan {
    let units = units(layout, transcript);
    let options = |plan: &Plan, unit: &[&Variable]| match *unit {
        [first, second] => shape.of_pair(layout, plan, [first, second]),
        _ => Vec::from_iter(
            shape
                .of_value(layout, unit[0])
                .iter()
                .map(|strategy| layout.changed(plan, unit, strategy)),
        ),
    };
    let is_legal = |plan: &Plan| has_tries() && try_surely(surveyor, layout, plan).is_legal();
    let whole = units
        .iter()
        .fold(base.clone(), |plan, unit| options(&plan, unit).into_iter().next().unwrap_or(plan));
    if is_legal(&whole) {
        return whole;
    }
    units.iter().fold(base.clone(), |plan, unit| {
        options(&plan, unit).into_iter().find(is_legal).unwrap_or(plan)
    })
}

/// The sizes with no more edges than a tree has, since any other edge is a short cut in a chain.
/// A ring needs one to spare.
fn bare_tree(layout: &Layout, PlanRun { plan, transcript }: &PlanRun, spare: i64) -> Option<Plan> {
    layout.pairs(transcript).into_iter().find_map(|pair @ [first, _]| {
        let size = layout.counters(first).pop()?;
        let edges = first.max_allowed.checked_sub(first.min_allowed)?;
        let is_denser =
            layout.labels.contains(&first.key) && transcript.variable(size)?.max_seen - 1 > edges;
        is_denser.then(|| plan.with_cap(size, edges + more_nodes(pair) + spare))
    })
}

/// Every value once: in a pair where two neighbours have about the same range, and else alone.
fn units<'a>(layout: &Layout, transcript: &'a Transcript) -> Vec<Vec<&'a Variable>> {
    let mut units: Vec<Vec<&Variable>> = Vec::new();
    let is_taken = |units: &[Vec<&Variable>], variable: &Variable| {
        units.iter().flatten().any(|taken| taken.key == variable.key)
    };
    for [first, second] in layout.pairs(transcript) {
        let are_labels =
            [first, second].iter().all(|variable| layout.labels.contains(&variable.key));
        let is_alike =
            first.max_allowed.abs_diff(second.max_allowed) <= 1 && first.kinds().is_none();
        if (are_labels || is_alike) && !is_taken(&units, first) && !is_taken(&units, second) {
            units.push(vec![first, second]);
        }
    }
    let alone = Vec::from_iter(
        layout.values(transcript).into_iter().filter(|variable| !is_taken(&units, variable)),
    );
    units.extend(alone.into_iter().map(|variable| vec![variable]));
    units
}

impl Shape {
    /// The strategies that suit, the best first.
    fn of_value(self, layout: &Layout, variable: &Variable) -> Vec<Strategy> {
        use Strategy::*;
        let is_a_label = layout.labels.contains(&variable.key);
        let kinds = variable.kinds().filter(|_| !is_a_label && variable.count > 1);
        let is_symbol = kinds.is_some() || variable.kind == Kind::Letter;
        match self {
            Shape::Only(kind) if kinds.is_some_and(|kinds| kind < kinds) => {
                vec![Bottom(kind), Once { background: [kind; 2] }]
            }
            Shape::Lone(index) if is_symbol => {
                Vec::from_iter(layout.grid_strategies(variable).into_iter().nth(index))
            }
            Shape::Widest | Shape::Chain | Shape::Star | Shape::Only(_) if is_symbol => {
                vec![Random]
            }
            // A list of parents, or else the node to start from.
            Shape::Chain if is_a_label && variable.count > 1 => {
                vec![Rising(0), Rising(1), Top(0)]
            }
            Shape::Chain | Shape::Star if is_a_label => vec![Near(1), Bottom(0)],
            Shape::Random => vec![Random, Shuffled, Symmetric { is_random: true }, Earlier],
            Shape::Bottom => vec![Bottom(0), Rising(0), Near(1)],
            Shape::Rising if variable.count > 1 => vec![SpreadUp, Rising(0)],
            Shape::Falling if variable.count > 1 => vec![SpreadDown, Falling],
            Shape::Rising => vec![Share(2)],
            Shape::Falling => vec![AnyScale],
            Shape::Ends => vec![Ends],
            Shape::NearTheTop => vec![Top(1)],
            Shape::Zero => vec![Near(0), Near(1)],
            _ => vec![Top(0), Falling, Symmetric { is_random: false }],
        }
    }

    fn of_pair(self, layout: &Layout, plan: &Plan, pair: [&Variable; 2]) -> Vec<Plan> {
        let both = |strategy: Strategy| layout.changed(plan, &pair, &strategy);
        let each = |first, second| {
            layout.changed(&layout.changed(plan, &pair[..1], first), &pair[1..], second)
        };
        let more = more_nodes(pair);
        let widest = each(&Strategy::Bottom(0), &Strategy::Top(0));
        match self {
            Shape::Widest | Shape::Only(_) if layout.labels.contains(&pair[0].key) => {
                vec![widest, both(Strategy::Tree(more))]
            }
            Shape::Random => {
                [Strategy::Random, Strategy::Apart, Strategy::Ordered, Strategy::Tree(more)]
                    .map(both)
                    .into()
            }
            // The two ends of a route.
            Shape::Chain if pair[0].count == 1 => vec![widest, both(Strategy::Chain(more))],
            Shape::Chain => vec![both(Strategy::Chain(more))],
            Shape::Star => vec![both(Strategy::Star(more))],
            Shape::NearTheTop => {
                vec![
                    each(&Strategy::Top(1), &Strategy::Top(0)),
                    each(&Strategy::Top(0), &Strategy::Top(1)),
                ]
            }
            Shape::Lone(0) => vec![widest],
            Shape::Lone(_) => vec![each(&Strategy::Top(0), &Strategy::Bottom(0))],
            _ => self.of_value(layout, pair[0]).into_iter().map(both).chain([widest]).collect(),
        }
    }
}

fn distinct(plans: Vec<Plan>) -> Vec<Plan> {
    let is_first = |index: &usize| !plans[..*index].contains(&plans[*index]);
    (0..plans.len()).filter(is_first).map(|index| plans[index].clone()).collect()
}
