//! The settings screen.

use super::{Form, stepped};
use crate::activity::Handled;
use crate::context::Context;
use crate::view::MenuItem;
use crate::{FrontEnd, PieceStyle, Theme, tetris};

pub(super) struct SettingsForm;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Theme,
    Pieces,
    ColourBlind,
    EvaluationBar,
    Thinking,
    Tetris,
}

impl Form for SettingsForm {
    type Row = Row;

    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn rows(&self, cx: &Context) -> Vec<(Row, MenuItem)> {
        let (look, coach) = (cx.settings.look, cx.settings.coach);
        let pieces = match look.pieces {
            PieceStyle::Auto => "Pictures",
            PieceStyle::Symbols => "Symbols",
            PieceStyle::Ascii => "ASCII",
        };
        let bar = "Shows who stands better; games played with it count as assisted";
        let mut rows = vec![
            (
                Row::Theme,
                MenuItem::setting(
                    "Theme",
                    format!("{:?}", look.theme),
                    "Light, dark, or as your system is",
                ),
            ),
            (
                Row::Pieces,
                MenuItem::setting(
                    "Pieces",
                    pieces,
                    "Pictures need room, symbols need a font that has them, ASCII works anywhere",
                ),
            ),
            (
                Row::ColourBlind,
                MenuItem::switch(
                    "Colour-blind palette",
                    look.colour_blind,
                    "Never tells things apart by red and green",
                ),
            ),
            (
                Row::EvaluationBar,
                MenuItem::switch("Evaluation bar", coach.evaluation_bar, bar).in_new_group(),
            ),
            (
                Row::Thinking,
                MenuItem::switch(
                    "Bot's thinking",
                    !coach.hide_thinking,
                    "Shows the moves and scores that your opponent weighs",
                ),
            ),
            (
                Row::Tetris,
                MenuItem::link(
                    "Tetris keys and handling",
                    "Bindings, repeat delay and rate, soft drop",
                )
                .in_new_group(),
            ),
        ];
        rows.retain(|&(row, _)| row != Row::Pieces || cx.front_end != FrontEnd::Window);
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
            Row::ColourBlind => {
                cx.change_settings(|settings| settings.look.colour_blind = !look.colour_blind)
            }
            Row::EvaluationBar => {
                cx.change_settings(|settings| settings.coach.evaluation_bar = !coach.evaluation_bar)
            }
            Row::Thinking => {
                cx.change_settings(|settings| settings.coach.hide_thinking = !coach.hide_thinking)
            }
            Row::Tetris => {
                let menu = tetris::settings_menu(cx);
                cx.open(menu);
            }
        }
        Ok(())
    }
}
