//! The settings screen.

use parlor_base::message;
use parlor_words::tr;

use crate::activity::Handled;
use crate::context::Context;
use crate::form::{Form, stepped};
use crate::view::MenuItem;
use crate::{LanguageChoice, PieceStyle, Theme, tetris};

pub(crate) struct SettingsForm;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Row {
    Theme,
    Pieces,
    Sounds,
    ColourBlind,
    StoneNumbers,
    EvaluationBar,
    Thinking,
    Tetris,
    Language,
}

impl Form for SettingsForm {
    type Row = Row;

    fn title(&self) -> String {
        tr!("menu-settings")
    }

    fn address(&self) -> Option<String> {
        Some(crate::address::SETTINGS.to_owned())
    }

    fn rows(&self, cx: &Context) -> Vec<(Row, MenuItem)> {
        let (look, coach) = (cx.settings.look, cx.settings.coach);
        let pieces = match look.pieces {
            PieceStyle::Auto => tr!("menu-pieces-pictures"),
            PieceStyle::Symbols => tr!("menu-pieces-symbols"),
            PieceStyle::Ascii => tr!("menu-pieces-ascii"),
        };
        let theme = match look.theme {
            Theme::Auto => tr!("menu-theme-auto"),
            Theme::Dark => tr!("menu-theme-dark"),
            Theme::Light => tr!("menu-theme-light"),
        };
        let language =
            look.language.0.map_or_else(|| tr!("menu-language-auto"), |one| one.name().to_string());
        let mut rows = vec![
            (Row::Theme, MenuItem::of(message!("menu-theme")).set_to(theme)),
            (Row::Pieces, MenuItem::of(message!("menu-pieces")).set_to(pieces)),
            (Row::Sounds, MenuItem::of(message!("menu-sounds")).switched(!look.mute)),
            (
                Row::ColourBlind,
                MenuItem::of(message!("menu-colour-blind")).switched(look.colour_blind),
            ),
            (
                Row::StoneNumbers,
                MenuItem::of(message!("menu-stone-numbers")).switched(look.stone_numbers),
            ),
            (
                Row::EvaluationBar,
                MenuItem::of(message!("menu-evaluation-bar"))
                    .switched(coach.evaluation_bar)
                    .in_new_group(),
            ),
            (Row::Thinking, MenuItem::of(message!("menu-thinking")).switched(!coach.hide_thinking)),
            (Row::Tetris, MenuItem::of(message!("menu-tetris-handling")).in_new_group()),
            (Row::Language, MenuItem::of(message!("menu-language")).set_to(language)),
        ];
        let unused = if cx.front_end.is_graphical() { Row::Pieces } else { Row::Sounds };
        rows.retain(|&(row, _)| row != unused);
        rows
    }

    fn activate(&mut self, row: Row, step: i32, cx: &mut Context) -> Handled {
        let (look, coach) = (cx.settings.look, cx.settings.coach);
        match row {
            Row::Theme => {
                let theme = stepped(&[Theme::Auto, Theme::Dark, Theme::Light], &look.theme, step);
                cx.change_settings(|settings| settings.look.theme = theme);
            }
            Row::Pieces => {
                let styles = [PieceStyle::Auto, PieceStyle::Symbols, PieceStyle::Ascii];
                let pieces = stepped(&styles, &look.pieces, step);
                cx.change_settings(|settings| settings.look.pieces = pieces);
            }
            Row::Sounds => cx.change_settings(|settings| settings.look.mute = !look.mute),
            Row::ColourBlind => {
                cx.change_settings(|settings| settings.look.colour_blind = !look.colour_blind)
            }
            Row::StoneNumbers => {
                cx.change_settings(|settings| settings.look.stone_numbers = !look.stone_numbers)
            }
            Row::EvaluationBar => {
                cx.change_settings(|settings| settings.coach.evaluation_bar = !coach.evaluation_bar)
            }
            Row::Thinking => {
                cx.change_settings(|settings| settings.coach.hide_thinking = !coach.hide_thinking)
            }
            Row::Language => {
                let choice = stepped(&LanguageChoice::all(), &look.language, step);
                choice.language().adopt();
                cx.change_settings(|settings| settings.look.language = choice);
            }
            Row::Tetris => {
                let menu = tetris::settings_menu(cx);
                cx.open(menu);
            }
        }
        Ok(())
    }
}
