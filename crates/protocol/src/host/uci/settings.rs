//! A UCI engine's options: which it has, and what they have been set to.

use std::collections::BTreeMap;

use parlor_base::InputError;
use parlor_chess::ChessGame;

use crate::host::link::Break;
use crate::host::outside::Request;

const CHESS960: &str = "UCI_Chess960";

/// Set where the engine has them, since some start with a book, pondering or 100 ms of overhead.
const FAIR_PLAY: [(&str, &str); 3] =
    [("OwnBook", "false"), ("Ponder", "false"), ("MoveOverhead", "10")];

#[derive(Debug, Default)]
pub struct Settings {
    declared: Vec<String>,
    sent: BTreeMap<String, String>,
}

impl Settings {
    /// Notes the option that `line` declares, if any.
    pub fn read(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "type").collect();
        if let ["option", "name", name @ ..] = words.as_slice() {
            self.declared.push(name.join(" "));
        }
    }

    /// The `setoption` lines that `request` needs and that have not been sent.
    pub fn changes(&mut self, request: &Request<ChessGame>) -> Result<String, Break> {
        let mut lines = String::new();
        for (name, value) in self.wanted(request)? {
            if self.sent.get(&name) != Some(&value) {
                lines += &match value.as_str() {
                    "" => format!("setoption name {name}\n"),
                    _ => format!("setoption name {name} value {value}\n"),
                };
                self.sent.insert(name, value);
            }
        }
        Ok(lines)
    }

    /// Ours, then the user's in the order given: one option may depend on another.
    fn wanted(&self, request: &Request<ChessGame>) -> Result<Vec<(String, String)>, Break> {
        let chess960 = request.position.castling_mode().is_chess960();
        if chess960 && self.spelling(CHESS960).is_none() {
            return Err(Break::Unfit(format!("cannot play Chess960: it has no option {CHESS960}")));
        }
        let needed = [
            ("Threads", request.limits.threads.to_string()),
            ("MultiPV", request.limits.lines.max(1).to_string()),
            (CHESS960, chess960.to_string()),
        ];
        let ours =
            needed.into_iter().chain(FAIR_PLAY.map(|(name, value)| (name, value.to_owned())));
        let mut wanted: Vec<_> =
            ours.filter_map(|(name, value)| Some((self.spelling(name)?, value))).collect();
        for (name, value) in &request.options.engine_options {
            let name = self.spelling(name).ok_or_else(|| self.unknown(name))?;
            wanted.retain(|(earlier, _)| *earlier != name);
            wanted.push((name, value.clone()));
        }
        Ok(wanted)
    }

    fn spelling(&self, name: &str) -> Option<String> {
        self.declared.iter().find(|declared| declared.eq_ignore_ascii_case(name)).cloned()
    }

    fn unknown(&self, name: &str) -> Break {
        let known: Vec<_> = self.declared.iter().map(String::as_str).collect();
        Break::Unfit(format!("was given an {}", InputError::unknown("option", name, &known)))
    }
}
