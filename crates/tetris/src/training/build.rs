//! Pictures of pieces to place, and how far along them a player has come.

use parlor_base::{InputError, message};

use crate::look::{Cell, cells};
use crate::notation::Scene;
use crate::notation::fumen::has_fumen;
use crate::{Block, Board, Paint, Piece, Placement, Position, Rules, Spin, VISIBLE_ROWS, WIDTH};

/// The most pieces in one picture.
const MOST_TILES: usize = u32::BITS as usize - 1;

/// A piece by its cells in a picture, which may lie on both sides of rows that clear first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tile {
    piece: Piece,
    cells: [Cell; 4],
}

/// A stack, and pieces to add to it in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    pub base: Board,
    tiles: Vec<Tile>,
    /// The lines that its T must clear with a spin.
    spin: Option<u8>,
}

/// A build, by its place in a list, and which of its tiles are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    pub build: usize,
    pub laid: u32,
}

/// Reads rows of `.`, `X` and pieces' letters from the top, or a fumen.
pub fn read_picture(written: &str) -> Result<Paint, InputError> {
    if has_fumen(written) {
        return Ok(Scene::parse(written, Some(Rules::Modern))?.paint);
    }
    let (mut paint, rows) = (Paint::EMPTY, Vec::from_iter(written.split_whitespace()));
    if rows.len() > VISIBLE_ROWS {
        return Err(message!("picture-too-high", most = VISIBLE_ROWS).into());
    }
    for (index, row) in rows.iter().enumerate() {
        let block = |letter| match letter {
            '.' | '_' => Ok(None),
            'X' | 'x' | '#' | 'G' => Ok(Some(Block::Garbage)),
            _ => Piece::from_letter(letter).map(|piece| Some(Block::Piece(piece))),
        };
        let blocks: Vec<_> = row.chars().map(block).collect::<Result<_, _>>()?;
        let (number, row, width) = (index + 1, parlor_base::text::excerpt(row), blocks.len());
        paint.rows[rows.len() - number] =
            blocks.try_into().map_err(|_| message!("tetris-row-width", number, row, width))?;
    }
    Ok(paint)
}

impl Build {
    /// The grey cells of `picture` are the stack, and the coloured ones the pieces.
    pub fn of(picture: &Paint, spin: Option<u8>) -> Result<Self, InputError> {
        let of_colour = |block| picture.cells_where(|cell| cell == Some(block));
        let mut tiles = Vec::new();
        for piece in Piece::ALL {
            for group in groups(cells(*of_colour(Block::Piece(piece)).columns()).collect()) {
                let tile = group.try_into().ok().map(|cells| Tile { piece, cells });
                let tile = tile.filter(|tile| tile.is_its_piece());
                tiles.push(tile.ok_or(message!("picture-no-piece", piece))?);
            }
        }
        if tiles.len() > MOST_TILES {
            return Err(message!("picture-too-many-pieces", most = MOST_TILES).into());
        }
        Ok(Self { base: of_colour(Block::Garbage), tiles, spin })
    }

    /// One placement on an empty board.
    pub fn only(placement: Placement) -> Self {
        let tile = Tile { piece: placement.piece(), cells: placement.cells() };
        Self { base: Board::EMPTY, tiles: vec![tile], spin: None }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut columns = *self.base.columns();
        columns.reverse();
        let tiles = self.tiles.iter().map(|tile| Tile {
            piece: tile.piece.mirrored(),
            cells: tile.cells.map(|(x, y)| (WIDTH as i8 - 1 - x, y)),
        });
        Self { base: Board::from_columns(columns), tiles: tiles.collect(), spin: self.spin }
    }

    pub fn is_done(&self, laid: u32) -> bool {
        laid.count_ones() as usize == self.tiles.len()
    }

    /// Where each tile that is not laid would go on the stack as it now is, with its number.
    pub fn open_tiles(&self, laid: u32) -> impl Iterator<Item = (usize, Placement)> {
        let is_laid = move |number: usize| laid >> number & 1 == 1;
        let mut columns = *self.base.columns();
        for (_, tile) in self.tiles.iter().enumerate().filter(|&(number, _)| is_laid(number)) {
            tile.cells.iter().for_each(|&(x, y)| columns[x as usize] |= 1 << y);
        }
        let cleared = Board::from_columns(columns).full_rows();
        let open = self.tiles.iter().enumerate().filter(move |&(number, _)| !is_laid(number));
        open.filter_map(move |(number, tile)| Some((number, tile.without_rows(cleared)?)))
    }

    /// The tiles that are laid once `placement` is, if it is one of them.
    pub fn after(&self, laid: u32, position: &Position, placement: Placement) -> Option<u32> {
        let (number, _) = self.open_tiles(laid).find(|(_, open)| open.same_cells(placement))?;
        let is_spun = |lines| {
            placement.spin() == Spin::Full && position.outcome_of(placement).1.lines == lines
        };
        (placement.piece() != Piece::T || self.spin.is_none_or(is_spun))
            .then_some(laid | 1 << number)
    }
}

impl Tile {
    /// The placement that it is once the rows of a mask are gone, if it is whole by then.
    fn without_rows(self, rows: u64) -> Option<Placement> {
        let mut cells =
            self.cells.map(|(x, y)| (x, y - (rows & ((1 << y) - 1)).count_ones() as i8));
        cells.sort_unstable();
        let (left, bottom) = (cells[0].0, cells.iter().map(|&(_, y)| y).min()?);
        let shapes = self.piece.distinct_rotations().iter();
        shapes
            .map(|&rotation| Placement::at(self.piece, rotation, left, bottom))
            .find(|shape| shape.cells().iter().all(|cell| cells.contains(cell)))
    }

    fn is_its_piece(self) -> bool {
        self.without_rows(!self.cells.iter().fold(0, |rows, (_, y)| rows | 1 << y)).is_some()
    }
}

/// Cells of one colour as pieces: all four together, or else those that touch.
fn groups(mut left: Vec<Cell>) -> Vec<Vec<Cell>> {
    if left.len() == 4 {
        return vec![left];
    }
    let mut groups = Vec::new();
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        let touch = |(x, y): Cell, other: Cell| x.abs_diff(other.0) + y.abs_diff(other.1) == 1;
        while let Some(next) =
            left.iter().position(|&cell| group.iter().any(|&own| touch(own, cell)))
        {
            group.push(left.swap_remove(next));
        }
        groups.push(group);
    }
    groups
}

/// Every build that the placements so far are part of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trails {
    pub open: Vec<Trail>,
    /// A build is finished that no other goes on from.
    pub is_built: bool,
    /// Any build is finished.
    pub has_shape: bool,
}

impl Trails {
    pub fn from(builds: &[Build], board: &Board) -> Self {
        let open = builds.iter().enumerate().filter(|(_, build)| build.base == *board);
        let open: Vec<_> = open.map(|(build, _)| Trail { build, laid: 0 }).collect();
        Self { is_built: open.is_empty(), open, has_shape: false }
    }

    /// `None` if the placement is part of no build.
    pub fn after(
        &self,
        builds: &[Build],
        position: &Position,
        placement: Placement,
    ) -> Option<Self> {
        let mut next = Self { open: Vec::new(), is_built: false, has_shape: self.has_shape };
        for &Trail { build, laid } in &self.open {
            match builds[build].after(laid, position, placement) {
                Some(laid) if builds[build].is_done(laid) => {
                    let board = position.outcome_of(placement).0;
                    // An empty board would begin the same builds again.
                    let further = Self::from(if board.is_empty() { &[] } else { builds }, &board);
                    return Some(Self { has_shape: true, ..further });
                }
                Some(laid) => next.open.push(Trail { build, laid }),
                None => {}
            }
        }
        (!next.open.is_empty()).then_some(next)
    }
}
