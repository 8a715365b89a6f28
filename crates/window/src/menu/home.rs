//! The first screen: the logo, a card for each game, and tiles for the rest.

use eframe::egui::{Align2, Color32, Rect, Vec2, vec2};
use parlor_play::view::{MenuItem, MenuView, View};
use parlor_play::{Command, Key, Stroke};
use parlor_words::tr;

use super::row::row_control;
use super::{emblem, form};
use crate::art::Picture;
use crate::canvas::{Canvas, Control, Cut, Emphasis, Face, GAP, ROUND};
use crate::chrome;

const WIDEST: f32 = 980.0;
/// A narrower page has two cards abreast, not four.
const ROOM_FOR_FOUR: f32 = 640.0;
const SPACING: f32 = 16.0;
const MASTHEAD_HEIGHT: f32 = 104.0;
const INSET: f32 = 8.0;
const CAPTION_HEIGHT: f32 = 80.0;
const SHORTCUT_HEIGHT: f32 = 44.0;

/// Where the items were last drawn, so that the cursor keys can go where they point.
#[derive(Default)]
pub(crate) struct Home {
    places: Vec<Rect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Wide,
    Card,
    Tile,
}

impl Form {
    fn of(item: &MenuItem) -> Self {
        match item {
            MenuItem { primary: true, .. } => Self::Wide,
            MenuItem { emblem: Some(_), .. } => Self::Card,
            _ => Self::Tile,
        }
    }

    /// How many stand abreast on a page of this size, and how high they are.
    fn measures(self, Vec2 { x: width, y: height }: Vec2) -> (usize, f32) {
        let abreast = if width < ROOM_FOR_FOUR { 2 } else { 4 };
        match self {
            Self::Wide => (1, 54.0),
            Self::Card => {
                let picture = (width / abreast as f32 * 0.72).min(180.0).min(height * 0.3).round();
                (abreast, picture + CAPTION_HEIGHT + SHORTCUT_HEIGHT)
            }
            Self::Tile => (abreast, CAPTION_HEIGHT + INSET),
        }
    }
}

impl Home {
    /// Turns a cursor key into a step to the nearest item that lies its way.
    pub fn steer(&self, command: Command, menu: &MenuView) -> Command {
        let Command::Key(key, Stroke::Press | Stroke::Repeat) = command else { return command };
        let way = match key {
            _ if !menu.is_home || self.places.len() != menu.items.len() => return command,
            Key::Left => Vec2::LEFT,
            Key::Right => Vec2::RIGHT,
            Key::Up => Vec2::UP,
            Key::Down => Vec2::DOWN,
            _ => return command,
        };
        let offset = |index: usize| self.places[index].min - self.places[menu.selected].min;
        let ahead = (0..self.places.len()).filter(|&index| offset(index).dot(way) > 1.0);
        let nearest =
            ahead.min_by_key(|&index| (offset(index).y.abs() as u32, offset(index).x.abs() as u32));
        Command::Highlight(nearest.unwrap_or(menu.selected))
    }

    pub fn show(&mut self, canvas: &mut Canvas, mut body: Rect, view: &View, menu: &MenuView) {
        body = body.narrowed_to(WIDEST);
        chrome::notice(canvas, &mut body, view.notice.as_ref());
        let (size, top) = (body.size(), if canvas.is_low() { 0.0 } else { MASTHEAD_HEIGHT });
        let runs = menu.items.chunk_by(|one, next| Form::of(one) == Form::of(next));
        let rows: Vec<_> =
            runs.flat_map(|run| run.chunks(Form::of(&run[0]).measures(size).0)).collect();
        let height: f32 = rows.iter().map(|row| Form::of(&row[0]).measures(size).1 + SPACING).sum();
        self.places.clear();
        canvas.scrolling_page(body, "home", |canvas, page| {
            page.cut_top(((body.height() - top - height) * 0.38).max(0.0).round());
            if top > 0.0 {
                masthead(canvas, page.cut_top(top), &view.title);
            }
            for row in rows {
                let (abreast, height) = Form::of(&row[0]).measures(size);
                for place in page.cut_top(height).columns(abreast, SPACING).take(row.len()) {
                    item(canvas, canvas.aligned(place), menu, self.places.len());
                    self.places.push(place);
                }
                page.cut_top(SPACING);
            }
        });
    }
}

fn masthead(canvas: &mut Canvas, mut area: Rect, title: &str) {
    const LOGO_SIDE: f32 = 72.0;
    let mut row = area.cut_top(LOGO_SIDE);
    canvas.picture(row.cut_left(LOGO_SIDE), Picture::Logo, Color32::WHITE);
    row.cut_left(SPACING);
    let name = canvas.line(
        row.cut_top(48.0),
        Align2::LEFT_CENTER,
        Face::DISPLAY.set(title, canvas.palette.text),
    );
    canvas.announce(name, "title", title);
    let motto = tr!("window-motto");
    let motto = Face::BODY.set(&motto, canvas.palette.muted);
    canvas.paragraph(&mut row.translate(vec2(2.0, 0.0)), motto);
}

fn item(canvas: &mut Canvas, area: Rect, menu: &MenuView, index: usize) {
    let (palette, item, selected) = (canvas.palette, &menu.items[index], index == menu.selected);
    row_control(canvas, area, menu, index, true);
    if Form::of(item) == Form::Wide {
        return form::primary(canvas, area, item, selected);
    }
    canvas.panel(area);
    if selected {
        canvas.fill(area, ROUND, palette.raised);
        canvas.outline(area, ROUND, 2.0, palette.accent);
    }
    let mut caption = area.shrink(INSET);
    if let Some(game) = item.emblem {
        shortcuts(canvas, caption.cut_bottom(SHORTCUT_HEIGHT), item, index);
        emblem::draw(canvas, caption.cut_top(caption.height() + INSET - CAPTION_HEIGHT), game);
    }
    caption = caption.shrink2(vec2(INSET, 0.0));
    caption.cut_top(if item.emblem.is_some() { INSET * 0.75 } else { 2.0 });
    let mut heading = caption.cut_top(26.0);
    let face = if item.emblem.is_some() { Face::TITLE } else { Face::STRONG };
    let label = canvas.line(heading, Align2::LEFT_CENTER, face.set(&item.label, palette.text));
    heading.cut_left(label.width() + GAP);
    canvas.line(
        heading,
        Align2::RIGHT_CENTER,
        Face::SMALL.set(item.value.as_deref().unwrap_or_default(), palette.accent),
    );
    canvas.paragraph(&mut caption, Face::SMALL.set(&item.detail, palette.muted).at_most(2));
}

fn shortcuts(canvas: &mut Canvas, row: Rect, item: &MenuItem, index: usize) {
    let places = row.columns(item.shortcuts.len(), INSET * 0.75);
    for (number, (label, place)) in item.shortcuts.iter().zip(places).enumerate() {
        let name = tr!("window-pair", name = label, value = item.label);
        let emphasis = if number == 0 { Emphasis::Primary } else { Emphasis::Normal };
        let control = Control::new(("shortcut", index, number), &name);
        let (response, ink) = canvas.button_face(place, &control, emphasis);
        canvas.line(place, Align2::CENTER_CENTER, Face::STRONG.set(label, ink));
        if response.clicked() {
            canvas.send(Command::Shortcut(index, number));
        }
    }
}
