//! The drawings. A sheet holds sprites side by side: `.` is clear, `#` body, `+` shade, `o` detail.

use std::sync::LazyLock;

use parlor_play::view::Role;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sprite {
    rows: Vec<String>,
}

impl Sprite {
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, String::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The column, row and character of each dot that is not clear.
    pub fn dots(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let rows = self.rows.iter().zip(0..);
        rows.flat_map(|(dots, row)| {
            dots.bytes().zip(0..).map(move |(dot, column)| (column, row, dot))
        })
        .filter(|&(.., dot)| dot != b'.')
    }
}

fn sheet(text: &str) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for line in text.lines() {
        sprites.resize(line.split_whitespace().count(), Sprite::default());
        for (sprite, row) in sprites.iter_mut().zip(line.split_whitespace()) {
            sprite.rows.push(row.to_owned());
        }
    }
    sprites
}

/// One sheet for each size, smallest first, each in the order of [`Role`].
static CHESSMEN: LazyLock<Vec<Vec<Sprite>>> = LazyLock::new(|| {
    include_str!("chessmen.txt").replace('\r', "").split("\n\n").map(sheet).collect()
});

/// The largest drawing of a man that leaves room in a square `side` pixels high, and its scale.
pub(crate) fn chessman(role: Role, side: i32) -> Option<(&'static Sprite, i32)> {
    let sprites = CHESSMEN.iter().filter_map(|sheet| sheet.get(role as usize));
    let scaled = sprites.map(|sprite| (sprite, side / (sprite.height() + 1)));
    // Fine drawing is worth more than the last few pixels of size.
    let worth = |&(sprite, scale): &(&Sprite, i32)| sprite.height() * (2 * scale + 1);
    scaled.filter(|&(_, scale)| scale > 0).max_by_key(worth)
}

const LETTERS: &str = "0123456789:.PARLO";
static FONT: LazyLock<Vec<Sprite>> = LazyLock::new(|| sheet(include_str!("lettering.txt")));

/// `text` in large letters, if it holds only digits and the letters of the logo.
pub(crate) fn lettering(text: &str) -> Option<Sprite> {
    let letters: Vec<_> =
        text.chars().map(|c| FONT.get(LETTERS.find(c)?)).collect::<Option<_>>()?;
    let row =
        |row: usize| letters.iter().map(|l| l.rows[row].as_str()).collect::<Vec<_>>().join(".");
    Some(Sprite { rows: (0..letters.first()?.rows.len()).map(row).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_is_whole_and_every_sprite_a_rectangle() {
        assert!(CHESSMEN.iter().all(|sheet| sheet.len() == Role::King as usize + 1));
        assert_eq!(FONT.len(), LETTERS.len());
        for sprite in CHESSMEN.iter().flatten().chain(FONT.iter()) {
            assert!(sprite.rows.iter().all(|row| row.len() as i32 == sprite.width()), "{sprite:?}");
        }
    }
}
