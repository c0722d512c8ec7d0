//! Finds the boards in a text, however their rows are written: `0 1`, `[0, 1]`, `  0   1` or `01`.

/// These mean nothing between cells.
const PUNCTUATION: [char; 11] = ['[', ']', '(', ')', '{', '}', ',', ';', '|', '\'', '"'];
/// A line of nothing but these parts two boards.
const RULES: [char; 6] = ['-', '=', '*', '~', '_', ' '];
/// A longer word is a cell only if it is a number.
const MAX_SYMBOL_CHARACTERS: usize = 2;

/// The cells of a board, row by row.
pub type Grid<'a> = Vec<Vec<&'a str>>;

/// A run of lines with equally many cells. It is read into cells only when they are wanted, since
/// the steps may have millions.
#[derive(Clone, Copy, PartialEq)]
pub struct Board<'a> {
    pub text: &'a str,
    pub height: usize,
    pub width: usize,
    /// Each character is a cell.
    is_packed: bool,
}

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Board(Board<'a>),
    Sentence(&'a str),
}

/// The boards and sentences of a text, in order.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches('\n');
        let mut lines = text.split_inclusive('\n');
        let first = lines.next()?;
        let piece = match Board::of_line(first) {
            Some(row) => {
                let is_alike = |line: &&str| {
                    Board::of_line(line).is_some_and(|other| {
                        (other.width, other.is_packed) == (row.width, row.is_packed)
                    })
                };
                let (height, bytes) =
                    lines.take_while(is_alike).fold((1, first.len()), |(height, bytes), line| {
                        (height + 1, bytes + line.len())
                    });
                Some(Board { text: &text[..bytes], height, ..row })
            }
            None => None,
        };
        // One word on its own is a label or an answer.
        let board = piece.filter(|board| !board.is_packed || board.height > 1);
        text = &text[board.map_or(first.len(), |board| board.text.len())..];
        Some(board.map_or(Piece::Sentence(first.trim_end()), Piece::Board))
    })
}

pub fn boards(text: &str) -> impl Iterator<Item = Board<'_>> {
    pieces(text).filter_map(|piece| match piece {
        Piece::Board(board) => Some(board),
        Piece::Sentence(_) => None,
    })
}

impl<'a> Board<'a> {
    fn of_line(line: &'a str) -> Option<Self> {
        if line.trim().trim_matches(RULES).is_empty() {
            return None;
        }
        let row = |width, is_packed| Board { text: line, height: 1, width, is_packed };
        let is_a_list_of_numbers = line.contains('[') && !line.contains(['\'', '"']);
        match words(line).count() {
            0 => None,
            1 if !is_a_list_of_numbers => Some(row(words(line).flat_map(characters).count(), true)),
            width => words(line).all(is_a_cell).then(|| row(width, false)),
        }
    }

    pub fn cells(&self) -> Grid<'a> {
        let row = |line| match self.is_packed {
            true => words(line).flat_map(characters).collect(),
            false => words(line).collect(),
        };
        self.text.lines().map(row).collect()
    }

    /// The first so many rows, and the others.
    pub fn split_at(self, height: usize) -> (Self, Self) {
        let bytes = self.text.split_inclusive('\n').take(height).map(str::len).sum();
        let (above, below) = self.text.split_at(bytes);
        (
            Board { text: above, height, ..self },
            Board { text: below, height: self.height - height, ..self },
        )
    }
}

/// A board that grows is filled up with 0.
pub fn cell_at<'a>(grid: &Grid<'a>, row: usize, column: usize) -> &'a str {
    grid.get(row).and_then(|cells| cells.get(column)).unwrap_or(&"0")
}

/// The row and column of each cell of either grid, row by row.
pub fn places(one: &Grid, other: &Grid) -> impl Iterator<Item = (usize, usize)> {
    let width = one[0].len().max(other[0].len());
    (0..one.len().max(other.len())).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words =
        line.split(|character: char| character.is_whitespace() || PUNCTUATION.contains(&character));
    words.filter(|word| !word.is_empty()).map(|word| match word {
        "True" | "true" => "1",
        "False" | "false" => "0",
        "None" | "null" => "_",
        _ => word,
    })
}

/// A label such as `t = 3` or `go 3` is no row.
fn is_a_cell(word: &str) -> bool {
    let length = word.chars().count();
    let is_a_symbol =
        length == 1 || (length <= MAX_SYMBOL_CHARACTERS && !word.chars().all(char::is_lowercase));
    word.parse::<i64>().is_ok() || (is_a_symbol && !word.contains([':', '=']))
}

/// A minus sign stays with its digit.
fn characters(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match word.as_bytes() {
            [b'-', b'0'..=b'9', ..] => 2,
            _ => word.chars().next()?.len_utf8(),
        };
        let (cell, rest) = word.split_at(length);
        word = rest;
        Some(cell)
    })
}
