//! Rewrites a program's prints so that each row is a line, and each cell a word.

use std::cell::OnceCell;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const MAX_FIELDS: usize = 4;

/// One way to read what a program printed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct View {
    /// Its place in `Prints`.
    index: usize,
    stream: usize,
    list_cell: Option<ListCell>,
}

/// How a cell that is a list or a tuple is read.
#[derive(Clone, Copy, PartialEq)]
struct ListCell {
    /// The brackets round it: none after `print(*row)`, one after `print(row)`, and two after
    /// `print(board)`.
    depth: usize,
    /// With none, its length.
    field: Option<usize>,
}

/// A program's stderr and stdout. Each view is made when it is first wanted.
pub struct Prints {
    streams: [String; 2],
    views: Vec<OnceCell<String>>,
}

impl View {
    pub fn is_of_stdout(self) -> bool {
        self.stream == 1
    }

    /// The plainest comes first.
    pub fn all() -> impl Iterator<Item = View> {
        let fields = || [None].into_iter().chain((0..MAX_FIELDS).map(Some));
        let lists = [2, 1, 0]
            .into_iter()
            .flat_map(move |depth| fields().map(move |field| Some(ListCell { depth, field })));
        let views = [None].into_iter().chain(lists).flat_map(|cell| [(0, cell), (1, cell)]);
        views.enumerate().map(|(index, (stream, list_cell))| View { index, stream, list_cell })
    }
}

impl Prints {
    pub fn new(stderr: &[u8], stdout: &[u8]) -> Self {
        let streams = [stderr, stdout].map(|stream| String::from_utf8_lossy(stream).into());
        Prints { streams, views: View::all().map(|_| OnceCell::new()).collect() }
    }

    pub(super) fn seen_as(&self, view: View) -> &str {
        let text = &self.streams[view.stream];
        self.views[view.index].get_or_init(|| match view.list_cell {
            None => in_rows(text),
            Some(cell) => cell.flattened(text).map_or(String::new(), |text| in_rows(&text)),
        })
    }
}

/// Each row of a nested list gets a line of its own, and no label before it. Lists with different
/// labels are different things, and are kept apart. A label's numbers may count the rows.
fn in_rows(text: &str) -> String {
    let text = text.replace("], [", "]\n[").replace("],[", "]\n[").replace("]]", "]]\n");
    let (mut rows, mut last_label) = (String::new(), String::new());
    for line in text.lines() {
        let (label, row) = line.split_at(line.find('[').unwrap_or(0));
        let label = String::from_iter(label.chars().filter(|letter| letter.is_alphabetic()));
        if !label.is_empty() && label != last_label {
            rows.push('\n');
        }
        rows = rows + row + "\n";
        last_label = label;
    }
    rows
}

impl ListCell {
    /// There is none if no cell is a list.
    fn flattened(self, text: &str) -> Option<String> {
        let mut flat = String::new();
        let (mut depth, mut start, mut has_a_list) = (0_usize, 0, false);
        for (index, letter) in text.char_indices() {
            let is_in_a_cell = depth > self.depth;
            depth = (depth + usize::from(OPENING.contains(&letter)))
                .saturating_sub(usize::from(CLOSING.contains(&letter)));
            match letter {
                // `pprint` wraps a list after a comma.
                '\n' if text[..index].trim_end_matches('\r').ends_with(',') && depth > 0 => {}
                '\n' => (flat, depth) = (flat + "\n", 0),
                _ if !is_in_a_cell && depth > self.depth => {
                    start = index;
                    // As in `deque([1, 2])`.
                    flat.truncate(flat.trim_end_matches(char::is_alphabetic).len());
                }
                _ if is_in_a_cell && depth == self.depth => {
                    flat += &self.value_of(&text[start..=index]);
                    has_a_list = true;
                }
                ' ' if flat.ends_with(' ') => {}
                _ if !is_in_a_cell => flat.push(letter),
                _ => {}
            }
        }
        has_a_list.then_some(flat)
    }

    fn value_of(self, list: &str) -> String {
        let list = if list.starts_with("([") && list.ends_with("])") {
            &list[1..list.len() - 1]
        } else {
            list
        };
        let items = list[1..list.len() - 1].trim().trim_end_matches(',');
        if let Some(field) = self.field {
            let fields = items
                .split(',')
                .map(|item| item.trim().trim_matches(OPENING).trim_matches(CLOSING));
            return fields.filter(|item| !item.is_empty()).nth(field).unwrap_or("0").into();
        }
        let mut depth = 0;
        let commas = items.chars().filter(|letter| {
            depth += i32::from(OPENING.contains(letter)) - i32::from(CLOSING.contains(letter));
            depth == 0 && *letter == ','
        });
        (commas.count() + usize::from(!items.is_empty())).to_string()
    }
}
