//! The sizes that a board can take, and where each of its cells then lies.

use parlor_play::PieceStyle;
use parlor_play::view::{BoardStyle, BoardView, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::art::Patch;
use crate::draw::painter::Painter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Technique {
    /// Half blocks.
    Picture,
    /// Characters between lines.
    Ruled,
    /// Characters alone.
    Bare,
}

/// How a board is drawn, and the size of its cells in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub technique: Technique,
    pub width: u16,
    pub height: u16,
}

/// Room for the rows' numbers.
const MARGIN: u16 = 3;
/// Below this many pixels a square holds one of the font's symbols.
const SMALLEST_DRAWN: u16 = 6;

impl Scale {
    /// The scales that suit the terminal, largest first.
    pub fn all(painter: &Painter, style: BoardStyle) -> Vec<Self> {
        use Technique::{Bare, Picture, Ruled};
        let scale = |technique, width, height| Self { technique, width, height };
        let square = |side| scale(Picture, side, side);
        // An odd width gives a man a middle column.
        let chess = |side: u16| scale(Picture, side | 1, side);
        let ruled = [12, 8, 4].map(|side| scale(Ruled, side, side));
        let bare = [scale(Bare, 3, 2), scale(Bare, 2, 2)];
        match style {
            BoardStyle::Stones if !painter.has_pixels() => vec![scale(Bare, 4, 4), bare[1]],
            BoardStyle::Chess if !painter.has_pixels() && painter.has_colour() => {
                [10, 6, 4, 2].map(|side| Self { technique: Bare, ..chess(side) }).into()
            }
            _ if !painter.has_pixels() => ruled.into_iter().chain(bare).collect(),
            BoardStyle::Chess if painter.pieces == PieceStyle::Symbols => {
                [6, 4, 2].map(chess).into()
            }
            BoardStyle::Chess => (6..=32).rev().chain([4, 2]).map(chess).collect(),
            BoardStyle::Marks => {
                (8..=26).rev().step_by(2).map(square).chain([ruled[2]]).chain(bare).collect()
            }
            BoardStyle::Stones => {
                [12, 10, 8, 6, 4].map(square).into_iter().chain([bare[1]]).collect()
            }
        }
    }

    /// Whether a character sits in the middle of a cell only if the cell starts mid-row.
    fn starts_mid_row(self) -> bool {
        match self.technique {
            Technique::Picture => self.height == 4,
            Technique::Ruled => true,
            Technique::Bare => false,
        }
    }

    /// The size of the cells together, in characters.
    fn extent(self, board: &BoardView) -> Size {
        let closing_line = u16::from(self.technique == Technique::Ruled);
        let pixels = board.height as u16 * self.height + u16::from(self.starts_mid_row());
        Size::new(board.width as u16 * self.width + closing_line, pixels.div_ceil(2))
    }

    /// The size of the board with its labels.
    pub fn size(self, board: &BoardView) -> Size {
        let extent = self.extent(board);
        Size::new(extent.width + MARGIN, extent.height + 1)
    }
}

/// A board laid out on the screen.
pub(super) struct Grid<'a> {
    pub board: &'a BoardView,
    pub scale: Scale,
    area: Rect,
}

impl<'a> Grid<'a> {
    pub fn new(board: &'a BoardView, scale: Scale, room: Rect) -> Self {
        let Size { width, height } = scale.extent(board);
        Self { board, scale, area: Rect::new(room.x + MARGIN, room.y, width, height) }
    }

    /// Whether chessmen and arrows are drawn in pixels, rather than written and tinted.
    pub fn has_drawn_men(&self, painter: &Painter) -> bool {
        self.board.style == BoardStyle::Chess
            && self.scale.technique == Technique::Picture
            && self.scale.height >= SMALLEST_DRAWN
            && painter.pieces != PieceStyle::Symbols
    }

    /// What the cells cover.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn patch(&self, cell: Cell) -> Patch {
        let (x, y) = self.board.place_of(cell);
        let (width, height) = (i32::from(self.scale.width), i32::from(self.scale.height));
        let origin = Patch::of(self.area);
        let left = origin.x + i32::from(self.scale.technique == Technique::Ruled);
        let top = origin.y + i32::from(self.scale.starts_mid_row());
        Patch::new(left + x as i32 * width, top + y as i32 * height, width, height)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, Patch)> {
        let row = |row| (0..self.board.width).map(move |column| Cell { column, row });
        (0..self.board.height).flat_map(row).map(|cell| (cell, self.patch(cell)))
    }

    /// Numbers the rows and letters the columns, picking out those of the cursor.
    pub fn label(&self, painter: &mut Painter) {
        let (palette, focus) = (painter.palette, self.board.cursor.or(painter.attention.hovered));
        let style = |in_focus| {
            if in_focus { Style::new().fg(palette.accent).bold() } else { palette.muted.into() }
        };
        for (cell, patch) in self.cells() {
            let (x, y) = patch.middle();
            if cell.column == 0 {
                let style = style(focus.is_some_and(|focus| focus.row == cell.row));
                painter.put((self.area.x - MARGIN, y), &format!("{:>2}", cell.row + 1), style);
            }
            if cell.row == 0 {
                let style = style(focus.is_some_and(|focus| focus.column == cell.column));
                painter.put((x, self.area.bottom()), &cell.letter().to_string(), style);
            }
        }
    }
}
