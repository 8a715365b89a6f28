//! The first screen.

use parlor_base::{Participant, message, text};
use parlor_catalog::Listing;
use parlor_store::{Filter, GameId, Summary};
use parlor_words::{say, tr};

use super::game::GameForm;
use super::players::Players;
use super::settings::SettingsForm;
use crate::activity::Handled;
use crate::context::{Context, Destination};
use crate::form::{Form, Menu, emblem};

use crate::view::MenuItem;
use crate::{Start, address, library, training};

#[derive(Default)]
pub(crate) struct Home {
    unfinished: Option<Summary>,
    puzzles_due: usize,
    /// None without a repertoire.
    moves_due: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) enum Row {
    CarryOn(GameId),
    Game(&'static Listing),
    Practice,
    Repertoire,
    History,
    Player,
    Settings,
}

impl Form for Home {
    type Row = Row;

    const IS_HOME: bool = true;

    fn title(&self) -> String {
        "Parlor".to_owned()
    }

    fn rows(&self, cx: &Context) -> Vec<(Row, MenuItem)> {
        let carry_on = self.unfinished.as_ref().map(|game| {
            let item = MenuItem {
                value: Some(described(game)),
                ..MenuItem::of(message!("menu-carry-on"))
            };
            (Row::CarryOn(game.id), item.made_primary())
        });
        let games = parlor_catalog::all().into_iter().enumerate().map(|(index, game)| {
            let item = MenuItem::link(say(&game.title), say(&game.invitation));
            let emblem = emblem(game.name);
            let shortcuts = vec![tr!("menu-play"), tr!("training-learn")];
            (Row::Game(game), MenuItem { emblem, shortcuts, starts_group: index == 0, ..item })
        });
        let due = (self.puzzles_due > 0).then(|| tr!("menu-puzzles-due", count = self.puzzles_due));
        let practice = MenuItem { value: due, ..MenuItem::of(message!("menu-practice")) };
        let name = Some(cx.player.clone()).filter(|name| !name.is_empty());
        let player = MenuItem { value: name, ..MenuItem::of(message!("menu-player")) };
        let repertoire = self.moves_due.map(|count| {
            let due = (count > 0).then(|| tr!("menu-puzzles-due", count));
            (Row::Repertoire, MenuItem { value: due, ..MenuItem::of(message!("menu-repertoire")) })
        });
        let learning = std::iter::once((Row::Practice, practice.in_new_group())).chain(repertoire);
        let rest = [
            (Row::History, MenuItem::of(message!("menu-history"))),
            (Row::Player, player),
            (Row::Settings, MenuItem::of(message!("menu-settings"))),
        ];
        carry_on.into_iter().chain(games).chain(learning).chain(rest).collect()
    }

    fn activate(&mut self, row: Row, _: i32, cx: &mut Context) -> Handled {
        let destination: Destination = match row {
            Row::CarryOn(id) => Start::Resume(id).into(),
            Row::Game(game) => Menu::boxed(GameForm::new(game, cx), cx).into(),
            Row::Practice => Start::Puzzles(training::Practice::default()).into(),
            Row::Repertoire => Start::Drill(None).into(),
            Row::History => Start::History.into(),
            Row::Player => Menu::boxed(Players::default(), cx).into(),
            Row::Settings => Menu::boxed(SettingsForm, cx).into(),
        };
        cx.open(destination);
        Ok(())
    }

    fn take_shortcut(&mut self, row: Row, shortcut: usize, cx: &mut Context) -> Handled {
        if let (Row::Game(game), Some(screen)) = (row, ["play", "learn"].get(shortcut)) {
            let destination = address::destination(&format!("{}/{screen}", game.name), cx)?;
            cx.open(destination);
        }
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context) {
        let own = Filter {
            person: Some(cx.player.clone()),
            finished: Some(false),
            imported: Some(false),
            ..Filter::default()
        };
        self.unfinished = cx.store.list(&own, 0, 1).unwrap_or_default().pop();
        self.moves_due = crate::analysis::count_due(None, cx);
        self.puzzles_due = training::count_due(None, cx.date(), cx);
    }
}

fn described(game: &Summary) -> String {
    let title = parlor_catalog::title(game.game);
    match game.players.iter().find(|player| matches!(player, Participant::Bot(_))) {
        Some(bot) => tr!("menu-game-against", game = title, bot = text::excerpt(bot.name())),
        None => library::game_and_variant(game),
    }
}
