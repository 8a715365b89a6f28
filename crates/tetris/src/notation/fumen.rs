//! Fumen, version 1.15: the diagrams that players share as links.
//!
//! The data is numbers of a few base-64 digits, least first. Each page has its field as runs of
//! differences from what the page before left, then its piece and flags, then perhaps a comment.

use parlor_base::InputError;

use super::Scene;
use crate::{Block, Paint, Piece, Placement, Position, Queue, Rotation, Rules, WIDTH};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const VERSION: &str = "115@";
/// The rows above the floor. One more lies below it, for garbage to come.
const FIELD_ROWS: usize = 23;
const CELLS: usize = (FIELD_ROWS + 1) * WIDTH;
/// The pieces by their number, from 1. Empty is 0 and grey is [`GREY`].
const PIECES: [Piece; 7] = [Piece::I, Piece::L, Piece::O, Piece::Z, Piece::T, Piece::J, Piece::S];
const GREY: usize = 8;
/// What is added to a difference to make it positive.
const UNCHANGED: usize = 8;
/// A run that leaves the whole field as it was. A count of further such pages follows it.
const UNCHANGED_FIELD: usize = UNCHANGED * CELLS + CELLS - 1;
/// A page's flags are multiples of this.
const FLAG_UNIT: usize = 32 * CELLS;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
/// Comments are packed four letters to a number, each one of this many from the space on.
const COMMENT_LETTERS: usize = 96;

/// The first page of the fumen in `written`, or `None` if there is none in it.
///
/// The pieces come from letters after the fumen, or else a quiz comment, or else the pages.
pub fn read(written: &str, rules: Rules) -> Result<Option<Scene>, InputError> {
    let written = unescaped(written);
    let Some((_, rest)) = written.split_once(VERSION) else {
        if ["110@", "105@", "100@"].iter().any(|old| written.contains(old)) {
            return Err(InputError::new("this fumen is of an old version; save it again as v115"));
        }
        return Ok(None);
    };
    let (link, letters) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let data = link.split(['#', '&', '>', ')', '"']).next().unwrap_or(link).replace('?', "");
    let pages = Reader(data.as_bytes()).pages().ok_or_else(|| {
        InputError::new("this fumen is cut short or damaged; copy the whole of it again")
    })?;
    let given: Queue = letters.parse().map_err(|error| {
        InputError::new(format!("only pieces may follow a fumen, as in `v115@vhAAgH TIO`: {error}"))
    })?;
    let (hold, quiz) = read_quiz(&pages.comment).unwrap_or((None, Queue::EMPTY));
    let mut queue =
        [given, quiz].into_iter().find(|queue| !queue.is_empty()).unwrap_or(pages.pieces);
    let piece = queue.pop();
    let mut position = Position::new(rules, pages.paint.board(), piece.unwrap_or(Piece::T));
    (position.queue, position.hold) = (queue, hold.filter(|_| rules == Rules::Modern));
    Ok(Some(Scene { position, paint: pages.paint, names_piece: piece.is_some() }))
}

/// The hold and the pieces of a comment such as `#Q=[S](T)IOL`.
fn read_quiz(comment: &str) -> Option<(Option<Piece>, Queue)> {
    let (hold, pieces) = comment.strip_prefix("#Q=[")?.split_once("](")?;
    let pieces = pieces.chars().filter(|&c| c != ')').map_while(|c| Piece::from_letter(c).ok());
    Some((hold.parse::<Queue>().ok()?.pop(), pieces.collect()))
}

/// Text with `%40` and the like turned back into letters.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok()) {
            Some(code) => plain.extend([char::from(code)].into_iter().chain(part[2..].chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}

/// The field and comment of the first page, and the pieces of all.
struct Pages {
    paint: Paint,
    comment: String,
    pieces: Queue,
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn pages(&mut self) -> Option<Pages> {
        let (field, mut repeats) = self.field()?;
        let (piece, comment) = self.action()?;
        let mut pages =
            Pages { paint: painted(&field)?, comment, pieces: piece.into_iter().collect() };
        while !self.0.is_empty() {
            repeats = if repeats > 0 { repeats - 1 } else { self.field()?.1 };
            self.action()?.0.into_iter().for_each(|piece| pages.pieces.push(piece));
        }
        Some(pages)
    }

    fn number(&mut self, digits: usize) -> Option<usize> {
        let value = |digit| DIGITS.iter().position(|known| known == digit);
        let digits = self.0.split_off(..digits)?;
        digits.iter().rev().try_fold(0, |number, digit| Some(number * DIGITS.len() + value(digit)?))
    }

    /// Each cell's difference, and how many further pages change nothing.
    fn field(&mut self) -> Option<(Vec<usize>, usize)> {
        let mut cells = Vec::new();
        while cells.len() < CELLS {
            let run = self.number(2)?;
            cells.extend(std::iter::repeat_n(run / CELLS, run % CELLS + 1));
            if run == UNCHANGED_FIELD && cells.len() == CELLS {
                return Some((cells, self.number(1)?));
            }
        }
        (cells.len() == CELLS).then_some((cells, 0))
    }

    fn action(&mut self) -> Option<(Option<Piece>, String)> {
        let action = self.number(3)?;
        let length = if (action / FLAG_UNIT) & HAS_COMMENT == 0 { 0 } else { self.number(2)? };
        let mut comment = String::new();
        for _ in 0..length.div_ceil(4) {
            let four = self.number(5)?;
            let letter = |place| four / COMMENT_LETTERS.pow(place) % COMMENT_LETTERS;
            comment.extend((0..4).map(|place| char::from(b' ' + letter(place) as u8)));
        }
        comment.truncate(length);
        Some(((action % 8).checked_sub(1).map(|number| PIECES[number]), unescaped(&comment)))
    }
}

/// The field that differs by `differences` from an empty one.
fn painted(differences: &[usize]) -> Option<Paint> {
    let mut paint = Paint::EMPTY;
    for (index, difference) in differences[..FIELD_ROWS * WIDTH].iter().enumerate() {
        paint.rows[FIELD_ROWS - 1 - index / WIDTH][index % WIDTH] =
            match difference.checked_sub(UNCHANGED)? {
                0 => None,
                GREY => Some(Block::Garbage),
                number => Some(Block::Piece(*PIECES.get(number - 1)?)),
            };
    }
    Some(paint)
}

/// Writes a fumen a page at a time.
pub struct Writer {
    data: Vec<u8>,
    /// What the last page left, once its piece locked and its lines cleared.
    field: Vec<usize>,
    /// Where the count of unchanged pages stands, while it can still grow.
    repeats_at: Option<usize>,
}

impl Writer {
    pub fn new() -> Self {
        Self { data: Vec::new(), field: vec![0; CELLS], repeats_at: None }
    }

    /// Adds a page that shows `paint`, and on it a piece about to lock. Rows past 23 are cut off.
    pub fn page(&mut self, paint: &Paint, placement: Option<Placement>, comment: &str) {
        let flags = if self.data.is_empty() { GUIDELINE_COLOURS } else { 0 }
            + if comment.is_empty() { 0 } else { HAS_COMMENT };
        let rows = paint.rows[..FIELD_ROWS].iter().rev().chain([&[None; WIDTH]]);
        self.write_field(rows.flatten().map(|&block| block.map_or(0, block_number)).collect());
        let shown =
            placement.filter(|shown| (shown.bottom() + shown.height()) as usize <= FIELD_ROWS);
        self.number(shown.map_or(0, piece_number) + flags * FLAG_UNIT, 3);
        self.write_comment(comment);
        self.lock(shown);
    }

    pub fn finish(self) -> String {
        format!("v{VERSION}{}", String::from_utf8_lossy(&self.data))
    }

    fn number(&mut self, number: usize, digits: u32) {
        let base = DIGITS.len();
        self.data.extend((0..digits).map(|place| DIGITS[number / base.pow(place) % base]));
    }

    fn write_field(&mut self, field: Vec<usize>) {
        let differences: Vec<_> =
            field.iter().zip(&self.field).map(|(new, old)| UNCHANGED + new - old).collect();
        let unchanged = field == self.field;
        self.field = field;
        let one_more =
            |at: usize| DIGITS.iter().skip_while(|&&digit| digit != self.data[at]).nth(1);
        if let Some(at) = self.repeats_at.filter(|_| unchanged)
            && let Some(&digit) = one_more(at)
        {
            self.data[at] = digit;
            return;
        }
        for run in differences.chunk_by(|a, b| a == b) {
            self.number(run[0] * CELLS + run.len() - 1, 2);
        }
        self.repeats_at = unchanged.then_some(self.data.len());
        self.number(0, u32::from(unchanged));
    }

    fn write_comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let escape = |letter: u8| match letter {
            _ if letter.is_ascii_alphanumeric() => char::from(letter).to_string(),
            _ => format!("%{letter:02X}"),
        };
        let escaped: String = comment.bytes().map(escape).collect();
        self.number(escaped.len(), 2);
        for four in escaped.as_bytes().chunks(4) {
            let pack = |packed, letter: &u8| packed * COMMENT_LETTERS + usize::from(letter - b' ');
            self.number(four.iter().rev().fold(0, pack), 5);
        }
    }

    /// Does to the field what a viewer does between pages.
    fn lock(&mut self, placement: Option<Placement>) {
        if let Some(placement) = placement {
            for (x, y) in placement.cells() {
                self.field[cell_number(x, y)] = block_number(Block::Piece(placement.piece()));
            }
        }
        let kept: Vec<_> = self.field.chunks(WIDTH).filter(|row| row.contains(&0)).collect();
        self.field = [vec![0; CELLS - kept.len() * WIDTH], kept.concat()].concat();
    }
}

fn block_number(block: Block) -> usize {
    PIECES.iter().position(|&piece| Block::Piece(piece) == block).map_or(GREY, |index| index + 1)
}

fn cell_number(x: i8, y: i8) -> usize {
    (FIELD_ROWS - 1 - y as usize) * WIDTH + x as usize
}

fn piece_number(placement: Placement) -> usize {
    let pose = placement.pose();
    // Fumen has its own centres for some shapes.
    let centre = match (pose.piece, pose.rotation) {
        (Piece::S | Piece::Z | Piece::O, Rotation::North) => pose.moved(0, 1),
        (Piece::S, Rotation::East) => pose.moved(1, 0),
        _ => pose,
    };
    let rotation = [2, 1, 0, 3][pose.rotation.index()];
    block_number(Block::Piece(pose.piece)) + 8 * rotation + 32 * cell_number(centre.x, centre.y)
}
