//! The view of the sandbox.

use parlor_tetris::{Block, Board, Piece, Position, Rules};
use parlor_words::tr;

use super::SandboxScreen;
use super::brush::Brush;
use crate::activity::Page;
use crate::context::Context;
use crate::tetris::field::{field_of, shape_of, stack_of};
use crate::view::{FieldView, Notes, Screen, Sidebar, TetrisView};

impl SandboxScreen {
    pub(super) fn compose_page(&self, cx: &Context) -> Page {
        let (shown, pages) = self.sandbox.place();
        let mut view = TetrisView {
            status: tr!("sandbox-page", page = shown + 1, pages),
            timeline: (pages > 1 && !self.is_painting).then_some((shown, pages - 1)),
            ..self.steering.view(FieldView { is_paintable: true, ..self.field(cx) }, cx)
        };
        if self.is_painting {
            (view.controls, view.pad) = (Brush::controls(), Vec::new());
        }
        Page {
            title: tr!("sandbox-title"),
            screen: Screen::Tetris(Box::new(view)),
            sidebar: Sidebar { notes: Some(self.notes(cx)), ..Sidebar::default() },
        }
    }

    fn field(&self, cx: &Context) -> FieldView {
        let (page, frame) =
            (self.sandbox.page(), Position::new(Rules::Modern, Board::EMPTY, Piece::T));
        let shape = |placement| shape_of(&frame, placement);
        let field = match page.position() {
            None => stack_of(Rules::Modern, &page.paint),
            Some(position) if self.is_painting => {
                FieldView { falling: None, ..field_of(&position, &page.paint) }
            }
            Some(_) => self.steering.field(cx),
        };
        let (cursor, top) = (self.brush.cursor, field.rows.len() - 1);
        FieldView {
            cursor: self.is_painting.then_some((cursor.column as i8, (top - cursor.row) as i8)),
            guide: page.placement.into_iter().map(shape).collect(),
            suggested: self.solution.first().copied().or(self.adviser.suggestion()).map(shape),
            ..field
        }
    }

    fn notes(&self, cx: &Context) -> Notes {
        let page = self.sandbox.page();
        let (heading, text) = if self.is_painting {
            let colour =
                if let Block::Piece(piece) = self.brush.colour { piece.letter() } else { 'X' };
            (tr!("sandbox-painting", colour), tr!("sandbox-colours"))
        } else if let Some(notes) = self.adviser.notes() {
            return notes;
        } else if let Some(position) = self.position().ok().filter(|_| !self.solution.is_empty()) {
            let names = self.solution.iter().scan(Some(position), |now, &placement| {
                let here = (*now)?;
                *now = here.planned_after(placement);
                Some(here.name(placement))
            });
            (
                tr!("sandbox-solution", pieces = self.solution.len()),
                names.collect::<Vec<_>>().join(" "),
            )
        } else if !page.comment.is_empty() {
            (tr!("sandbox-comment"), page.comment.clone())
        } else if cx.is_plain() {
            (tr!("sandbox-heading"), tr!("sandbox-advice-plain"))
        } else {
            (tr!("sandbox-heading"), tr!("sandbox-advice"))
        };
        Notes { heading, text: vec![text], ..Notes::default() }
    }
}
