//! Setting up a game. The choices are remembered for each player.

use std::collections::BTreeMap;
use std::time::Duration;

use parlor_base::{BotSpec, GameName, InputError, Rng, Side, message};
use parlor_catalog::{Listing, Screens};
use parlor_words::tr;

use super::choices::{self, Choice, Field};
use crate::activity::Handled;
use crate::context::{Context, Destination};
use crate::form::{Form, Menu, stepped};
use crate::text_prompt::TextPrompt;
use crate::training::PuzzleMenu;
use crate::view::MenuItem;
use crate::{GameRequest, Seating, Start, StudyRequest, Subject, TetrisScreen, rating, tetris};

pub(crate) struct GameForm {
    game: &'static Listing,
    chosen: BTreeMap<Field, String>,
    /// The level that `auto` stands for just now.
    auto_level: BotSpec,
}

#[derive(Clone, Copy)]
pub(crate) enum Row {
    Play,
    Field(Field),
    FromPosition,
    Learn,
    Puzzles,
    Report,
    Study,
    Handling,
    Lessons,
    Drills,
    Sandbox,
}

impl GameForm {
    pub fn new(game: &'static Listing, cx: &Context) -> Self {
        let remembered = cx
            .recall(&Self::memory_key(game.name, cx))
            .and_then(|json| serde_json::from_str(&json).ok());
        Self { game, chosen: remembered.unwrap_or_default(), auto_level: BotSpec::named("level1") }
    }

    fn memory_key(game: GameName, cx: &Context) -> String {
        format!("menu/{game}/{}", cx.player)
    }

    /// The choices for `field`, and which of them stands.
    fn choices(&self, field: Field) -> (Vec<Choice>, usize) {
        let choices = choices::of(field, self.game, &self.auto_level);
        let wanted = self.chosen.get(&field).cloned().unwrap_or_else(|| field.default(self.game));
        let index = choices.iter().position(|choice| choice.value == wanted).unwrap_or(0);
        (choices, index)
    }

    fn value(&self, field: Field) -> String {
        let (mut choices, index) = self.choices(field);
        choices.swap_remove(index).value
    }

    fn asks_depth(&self, bot: &str) -> bool {
        self.game.rules.bots().iter().any(|info| info.name == bot && info.asks_depth)
    }

    /// The fields that matter, given those above them.
    fn fields(&self) -> Vec<Field> {
        use Field::*;
        let is = |field, value: &str| self.value(field) == value;
        let (falling, sized) = (self.game.screens == Screens::Blocks, self.game.sizes.is_some());
        let modern = falling && is(Rules, "modern");
        let has_two_sides = !falling || (modern && is(Mode, "versus"));
        let (watching, against_bot) = (is(Players, "watch"), is(Players, "one") && has_two_sides);
        let asks_depth = |field| self.asks_depth(&self.value(field));
        let depth = if watching {
            asks_depth(FirstBot) || asks_depth(SecondBot)
        } else {
            against_bot && asks_depth(Opponent)
        };
        let shown = [
            (Rules, falling),
            (Mode, modern),
            (Players, true),
            (Opponent, against_bot),
            (FirstBot, watching),
            (SecondBot, watching && has_two_sides),
            (Depth, depth),
            (Pace, falling && (watching || against_bot)),
            (Level, modern && is(Mode, "marathon")),
            (Side, !falling && against_bot),
            (Clock, self.game.offers_clock),
            (Width, sized),
            (Height, sized),
            (Win, sized),
            (Rules, !falling && !self.game.variants.is_empty()),
            (Opening, !self.game.opening_rules.is_empty()),
            (Odds, self.game.takes_odds && against_bot),
        ];
        shown.into_iter().filter_map(|(field, shown)| shown.then_some(field)).collect()
    }

    pub fn game_as_set(&self) -> Result<Start, InputError> {
        Ok(Start::Game(Box::new(self.request()?)))
    }

    fn request(&self) -> Result<GameRequest, InputError> {
        let fields = self.fields();
        let value = |field| {
            fields.contains(&field).then(|| self.value(field)).filter(|value| !value.is_empty())
        };
        let bot = |name: String| match value(Field::Depth) {
            Some(depth) if self.asks_depth(&name) => format!("{name}:depth={depth}").parse(),
            _ => name.parse(),
        };
        let seating = match (self.value(Field::Players).as_str(), value(Field::Side).as_deref()) {
            ("watch", _) => Seating::Watch,
            ("two", _) => Seating::TwoPlayers,
            (_, Some("second")) => Seating::Player(Some(Side::Second)),
            (_, Some("random")) => {
                Seating::Player(Rng::new(Rng::fresh_seed()).pick(&Side::BOTH).copied())
            }
            _ => Seating::Player(Some(Side::First)),
        };
        let bots =
            [Field::Opponent, Field::FirstBot, Field::SecondBot].into_iter().filter_map(value);
        Ok(GameRequest {
            seating,
            bots: bots.map(bot).collect::<Result<_, _>>()?,
            rules: value(Field::Rules),
            pace: value(Field::Pace).and_then(|ms| ms.parse().ok()).map(Duration::from_millis),
            size: value(Field::Width)
                .zip(value(Field::Height))
                .map(|(width, height)| format!("{width}x{height}")),
            win: value(Field::Win).and_then(|win| win.parse().ok()),
            clock: value(Field::Clock),
            odds: value(Field::Odds),
            opening: value(Field::Opening),
            mode: value(Field::Mode),
            level: value(Field::Level).and_then(|level| level.parse().ok()),
            ..GameRequest::new(self.game.name)
        })
    }

    fn ask_for_position(&self, cx: &mut Context) -> Handled {
        let request = GameRequest { size: None, opening: None, ..self.request()? };
        cx.open(TextPrompt::boxed(
            tr!("menu-position-title"),
            tr!("menu-position"),
            self.game.position_advice.to_string(),
            move |position, cx| {
                let from = Some(position.to_owned());
                cx.replace(Start::Game(Box::new(GameRequest { from, ..request.clone() })));
                Ok(())
            },
        ));
        Ok(())
    }
}

impl Form for GameForm {
    type Row = Row;

    fn title(&self) -> String {
        self.game.title.to_string()
    }

    fn game(&self) -> Option<GameName> {
        Some(self.game.name)
    }

    fn address(&self) -> Option<String> {
        Some(self.game.name.to_string())
    }

    fn rows(&self, _: &Context) -> Vec<(Row, MenuItem)> {
        let mut rows = vec![(Row::Play, MenuItem::of(message!("menu-play")).made_primary())];
        for field in self.fields() {
            let (choices, index) = self.choices(field);
            let item = MenuItem::setting(
                field.label(self.game),
                &choices[index].shown,
                &choices[index].detail,
            );
            rows.push((Row::Field(field), MenuItem { starts_group: rows.len() == 1, ..item }));
        }
        rows.push((Row::FromPosition, MenuItem::of(message!("menu-from-position")).in_new_group()));
        if self.game.is_in_turns() {
            rows.push((Row::Study, MenuItem::of(message!("menu-study"))));
        }
        if self.game.screens == Screens::Blocks {
            rows.push((Row::Handling, MenuItem::of(message!("menu-handling"))));
            rows.push((Row::Lessons, MenuItem::of(message!("menu-tetris-lessons")).in_new_group()));
            rows.push((Row::Drills, MenuItem::of(message!("menu-tetris-drills"))));
            rows.push((Row::Sandbox, MenuItem::of(message!("menu-tetris-sandbox"))));
        }
        if !self.game.lessons.is_empty() {
            rows.push((Row::Learn, MenuItem::of(message!("training-learn"))));
        }
        if self.game.is_in_turns() {
            rows.push((Row::Puzzles, MenuItem::of(message!("training-puzzles"))));
        }
        rows.push((Row::Report, MenuItem::of(message!("training-report"))));
        rows
    }

    fn activate(&mut self, row: Row, step: i32, cx: &mut Context) -> Handled {
        let destination: Destination = match row {
            Row::Play => self.game_as_set()?.into(),
            Row::Handling => tetris::settings_menu(cx).into(),
            Row::Lessons => Start::Tetris(TetrisScreen::Lessons).into(),
            Row::Drills => Start::Tetris(TetrisScreen::Drills).into(),
            Row::Sandbox => Start::Tetris(TetrisScreen::Sandbox(None)).into(),
            Row::Study => {
                let GameRequest { game, rules, size, win, .. } = self.request()?;
                let usual = StudyRequest::new(game, Subject::Position(None));
                Start::Study(Box::new(StudyRequest { rules, size, win, ..usual })).into()
            }
            Row::Learn => Start::Learn(self.game.name, Vec::new()).into(),
            Row::Puzzles => Menu::boxed(PuzzleMenu::new(self.game), cx).into(),
            Row::Report => Start::Report(self.game.name).into(),
            Row::FromPosition => return self.ask_for_position(cx),
            Row::Field(field) => {
                let (choices, index) = self.choices(field);
                self.chosen.insert(field, stepped(&choices, &choices[index], step).value);
                let json = serde_json::to_string(&self.chosen).expect("a map of strings is JSON");
                cx.remember(&Self::memory_key(self.game.name, cx), &json);
                return Ok(());
            }
        };
        cx.open(destination);
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.auto_level = rating::resolve(&BotSpec::named(rating::AUTO.name), self.game.name, cx);
    }
}
