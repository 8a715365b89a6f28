//! The player's own keys and handling, on a position that is no game.

use std::time::Duration;

use parlor_base::{InputError, message};
use parlor_tetris::live::{Input, Pad, Turn};
use parlor_tetris::{Paint, Position, Rules};
use parlor_words::tr;
use web_time::Instant;

use super::field::{announcement, field_of, posed, stack_of};
use super::hands::Hands;
use super::key_help::Keys;
use crate::activity::Prompt;
use crate::context::Context;
use crate::settings::Control;
use crate::view::{FieldView, TetrisView};
use crate::{Key, Stroke};

/// What a stroke came to.
pub(crate) enum Steered {
    /// The key moves no piece.
    Ignored,
    Moved,
    Locked(Box<Turn>),
}

pub(crate) struct Steering {
    pad: Pad,
    rules: Rules,
    hands: Hands,
    /// Time 0 of the pad.
    began: Instant,
    announcement: Vec<String>,
}

impl Steering {
    pub fn new(position: &Position, paint: &Paint, cx: &Context) -> Self {
        Self {
            pad: Pad::new(position, paint, cx.settings.tetris.handling()),
            rules: position.rules,
            hands: Hands::default(),
            began: cx.now,
            announcement: Vec::new(),
        }
    }

    /// Goes on from another position. Keys that are down stay down.
    pub fn set(&mut self, position: &Position, paint: &Paint) {
        self.pad.set(position, paint);
        self.announcement.clear();
    }

    /// Gives the position more pieces to come, and goes on announcing the last clear.
    pub fn carry_on(&mut self, position: &Position, paint: &Paint) {
        self.pad.set(position, paint);
    }

    pub fn position(&self) -> Option<Position> {
        self.pad.position()
    }

    pub fn paint(&self) -> &Paint {
        self.pad.paint()
    }

    pub fn stroke(&mut self, key: Key, stroke: Stroke, cx: &Context) -> Steered {
        let movement = cx.settings.tetris.control_of(key).and_then(Control::movement);
        let Some(movement) = movement.filter(|_| !cx.is_plain()) else { return Steered::Ignored };
        let input = self.hands.stroke(key, movement, stroke, cx);
        input
            .and_then(|input| self.input(input))
            .map_or(Steered::Moved, |turn| Steered::Locked(turn.into()))
    }

    /// Plays a placement as it is typed.
    pub fn place(&mut self, typed: &str) -> Result<Turn, InputError> {
        let none_left = || InputError::new(message!("drill-no-piece"));
        let placement = self.position().ok_or_else(none_left)?.parse_placement(typed)?;
        self.input(Input::Place(placement)).ok_or_else(none_left)
    }

    fn input(&mut self, input: Input) -> Option<Turn> {
        let turn = self.pad.input(input)?;
        self.announcement = announcement(&turn, false);
        Some(turn)
    }

    pub fn tick(&mut self, cx: &Context) {
        self.pad.advance(cx.now.saturating_duration_since(self.began).as_millis() as u64);
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.pad.next_event().map(|ms| self.began + Duration::from_millis(ms))
    }

    /// Takes every key as released, since its release may never be seen, and reads the handling again.
    pub fn let_go(&mut self, cx: &Context) {
        self.hands = Hands::default();
        let releases = self.pad.keys_down().into_iter().map(Input::Release);
        for input in releases.chain([Input::Handling(cx.settings.tetris.handling())]) {
            self.pad.input(input);
        }
    }

    /// The stack and the pieces, with the one in play where it is.
    pub fn field(&self, cx: &Context) -> FieldView {
        let field = match (self.position(), self.pad.piece()) {
            (Some(position), Some(piece)) => FieldView {
                falling: Some(posed(&position, piece)),
                ghost: (!cx.is_plain()).then(|| posed(&position, position.board.dropped(piece))),
                ..field_of(&position, self.paint())
            },
            _ => stack_of(self.rules, self.paint()),
        };
        FieldView { announcement: self.announcement.clone(), ..field }
    }

    /// `field`, with the keys beside it.
    pub fn view(&self, field: FieldView, cx: &Context) -> TetrisView {
        let keys = self.keys(cx);
        TetrisView {
            fields: vec![field],
            controls: keys.summary(),
            keys: keys.all(),
            pad: keys.pad(),
            ..TetrisView::default()
        }
    }

    pub fn keys<'a>(&self, cx: &'a Context) -> Keys<'a> {
        Keys { rules: (!cx.is_plain()).then_some(self.rules), cx }
    }

    /// Line by line, placements are typed.
    pub fn prompt(cx: &Context) -> Option<Prompt> {
        cx.is_plain().then(|| Prompt::Move(tr!("falling-your-placement")))
    }
}
