//! Asking whether the terminal is light or dark.
//!
//! The answer, `ESC ] 11;rgb:RRRR/GGGG/BBBB` and a terminator, arrives as if typed. Picking it out
//! of the keys means that start-up never has to wait for it, and that a late one does no harm.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub(super) const QUERY: &str = "\x1b]11;?\x1b\\";
const OPENING: &str = "11;rgb";
const LONGEST_REPLY: usize = 32;

/// What a key turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Key,
    Part,
    Reply { light: bool },
}

#[derive(Debug, Default)]
pub(super) struct ReplyFilter {
    reply: Option<String>,
}

impl ReplyFilter {
    pub fn hear(&mut self, key: KeyEvent) -> Heard {
        match (self.reply.take(), key.code, key.modifiers) {
            (_, KeyCode::Char(']'), KeyModifiers::ALT) => {
                self.reply = Some(String::new());
                Heard::Part
            }
            (Some(reply), KeyCode::Char('\\'), KeyModifiers::ALT)
            | (Some(reply), KeyCode::Char('g'), KeyModifiers::CONTROL) => {
                is_light(&reply).map_or(Heard::Part, |light| Heard::Reply { light })
            }
            (Some(mut reply), KeyCode::Char(next), _) if continues(&reply, next) => {
                reply.push(next);
                self.reply = Some(reply);
                Heard::Part
            }
            _ => Heard::Key,
        }
    }
}

fn continues(reply: &str, next: char) -> bool {
    match OPENING.chars().nth(reply.len()) {
        Some(expected) => next == expected,
        None => reply.len() < LONGEST_REPLY && (next.is_ascii_hexdigit() || ":/".contains(next)),
    }
}

fn is_light(reply: &str) -> Option<bool> {
    const LUMA: [f32; 3] = [0.299, 0.587, 0.114];
    let share = |digits: &str| {
        let level = u16::from_str_radix(digits, 16).ok()?;
        Some(f32::from(level) / (16_f32.powi(digits.len() as i32) - 1.0))
    };
    let mut channels = reply.split_once(':')?.1.split('/');
    let luma = LUMA.iter().map(|weight| Some(weight * share(channels.next()?)?));
    Some(luma.sum::<Option<f32>>()? > 0.5)
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    use super::*;

    fn hear(filter: &mut ReplyFilter, body: &str) -> Vec<Heard> {
        let alt = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT);
        let body = body.chars().map(|letter| KeyEvent::from(KeyCode::Char(letter)));
        let keys = [alt(']')].into_iter().chain(body).chain([alt('\\')]);
        keys.map(|key| filter.hear(key)).filter(|heard| *heard != Heard::Part).collect()
    }

    #[test]
    fn a_reply_is_read_and_none_of_it_is_typed() {
        for (body, light) in [
            ("11;rgb:ffff/ffff/dddd", true),
            ("11;rgb:1e/1e/2e", false),
            ("11;rgba:0000/2B2B/3636/ffff", false),
        ] {
            assert_eq!(hear(&mut ReplyFilter::default(), body), [Heard::Reply { light }]);
        }
    }

    #[test]
    fn keys_get_through_after_a_damaged_reply() {
        let (mut rng, mut filter) = (Rng::new(1), ReplyFilter::default());
        for _ in 0..2000 {
            let mut body: Vec<char> = "11;rgb:ffff/ffff/dddd".chars().collect();
            let at = rng.below(body.len());
            body[at] = *rng.pick(&['f', '/', ':', 'é', 'q', '0', ']']).unwrap();
            hear(&mut filter, &String::from_iter(body));
            assert_eq!(filter.hear(KeyCode::Char('e').into()), Heard::Key);
        }
    }
}
