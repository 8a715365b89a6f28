//! Splits PGN into tokens, each with its line.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use parlor_base::{GameResult, InputError, Lines, TextLine, text};

use super::MAX_TEXT_BYTES;

/// How far to look for the brace that would close a nested comment.
const LOOKAHEAD_LINES: usize = 16;
const QUOTES: [char; 3] = ['"', '“', '”'];
/// What may stand between the two scores of a result.
const RESULT_JOINTS: [char; 4] = ['-', '–', '—', ':'];

#[derive(Debug)]
pub enum Token {
    Header(Result<(String, String), InputError>),
    Comment(String),
    OpenVariation,
    CloseVariation,
    MoveNumber(u32),
    Move(String),
    NullMove,
    Result(GameResult),
    Fault(InputError),
}

#[derive(Debug)]
pub struct Placed {
    pub token: Token,
    pub line: u64,
    pub after_blank_line: bool,
}

#[derive(Debug)]
pub struct Lexer<R> {
    lines: Lines<R>,
    ahead: VecDeque<TextLine>,
    line: String,
    number: u64,
    column: usize,
    after_blank_line: bool,
}

impl<R: BufRead> Lexer<R> {
    pub fn new(source: R) -> Self {
        let (lines, ahead, line) = (Lines::new(source), VecDeque::new(), String::new());
        Self { lines, ahead, line, number: 0, column: 0, after_blank_line: false }
    }

    pub fn next_token(&mut self) -> io::Result<Option<Placed>> {
        loop {
            self.take_while(is_separator);
            let line = self.number;
            let token = match self.rest().chars().next() {
                Some(first) => self.token_starting(first)?,
                None => match self.next_line()? {
                    None => return Ok(None),
                    Some(Ok(())) => continue,
                    Some(Err(fault)) => return Ok(Some(self.place(Token::Fault(fault), line + 1))),
                },
            };
            if let Some(token) = token {
                return Ok(Some(self.place(token, line)));
            }
        }
    }

    /// Whether a comment comes next on this very line.
    pub fn at_comment(&self) -> bool {
        self.rest().trim_start().starts_with('{')
    }

    fn place(&mut self, token: Token, line: u64) -> Placed {
        Placed { token, line, after_blank_line: std::mem::take(&mut self.after_blank_line) }
    }

    fn rest(&self) -> &str {
        &self.line[self.column..]
    }

    fn take(&mut self, bytes: usize) -> &str {
        self.column += bytes;
        &self.line[self.column - bytes..self.column]
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &str {
        self.take(self.rest().find(|c| !wanted(c)).unwrap_or(self.rest().len()))
    }

    fn next_line(&mut self) -> io::Result<Option<Result<(), InputError>>> {
        let next = self.ahead.pop_front().map(Ok).or_else(|| self.lines.next()).transpose()?;
        let Some(TextLine { number, text }) = next else { return Ok(None) };
        self.line.clear();
        (self.number, self.column) = (number, 0);
        Ok(Some(text.map(|text| {
            self.after_blank_line |= text.trim().is_empty();
            self.line = text;
        })))
    }

    /// The next token, or nothing if what comes next has no bearing on the game.
    fn token_starting(&mut self, first: char) -> io::Result<Option<Token>> {
        if first == '[' {
            return Ok(Some(Token::Header(self.header())));
        }
        if !"{}();%$".contains(first) {
            return Ok(self.word());
        }
        self.take(1);
        Ok(match first {
            '{' => Some(self.comment()?.map_or_else(Token::Fault, Token::Comment)),
            '}' => Some(Token::Fault(InputError::new("`}` closes no comment"))),
            '(' => Some(Token::OpenVariation),
            ')' => Some(Token::CloseVariation),
            ';' => Some(Token::Comment(self.take_while(|_| true).to_owned())),
            _ => {
                self.take_while(|c| first == '%' || c.is_ascii_digit());
                None
            }
        })
    }

    fn header(&mut self) -> Result<(String, String), InputError> {
        let Some((name, value, length)) = read_header(self.rest()) else {
            let found = text::excerpt(self.take_while(|_| true));
            return Err(InputError::new(format!("`{found}` is no header like [White \"Name\"]")));
        };
        self.take(length);
        Ok((name, value))
    }

    fn word(&mut self) -> Option<Token> {
        if let Some((digits, length)) = read_move_number(self.rest()) {
            let number = digits.parse().ok();
            self.take(length);
            return number.map(Token::MoveNumber);
        }
        let word = self.take_while(|c| !is_separator(c) && !"{}()[;$".contains(c));
        if let Some(result) = read_result(word) {
            return Some(Token::Result(result));
        }
        if matches!(word, "--" | "Z0" | "0000" | "@@@@") {
            return Some(Token::NullMove);
        }
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return word.parse().ok().map(Token::MoveNumber);
        }
        let is_remark = matches!(word, "e.p." | "e.p" | "ep" | "N" | "TN" | "mate")
            || !word.contains(|c: char| c.is_ascii_alphanumeric() || c.is_alphabetic());
        (!is_remark).then(|| Token::Move(word.to_owned()))
    }

    fn comment(&mut self) -> io::Result<Result<String, InputError>> {
        let mut comment = String::new();
        let mut inner_braces = 0;
        loop {
            let piece = self.take_while(|c| c != '}');
            inner_braces += piece.matches('{').count();
            if comment.len() <= MAX_TEXT_BYTES {
                comment.extend([piece, " "]);
            }
            if !self.rest().is_empty() {
                self.take(1);
                if inner_braces == 0 || !self.closing_brace_follows()? {
                    return Ok(Ok(comment));
                }
                inner_braces -= 1;
                comment.push('}');
                continue;
            }
            self.after_blank_line = self.line.trim().is_empty();
            match self.next_line()? {
                Some(Err(fault)) => return Ok(Err(fault)),
                Some(Ok(())) if !self.at_next_game() => {}
                _ => return Ok(Err(InputError::new("this comment's `{` is never closed"))),
            }
        }
    }

    /// The standard has no nested comments, so a `{` in one opens another only if a `}` is spare.
    fn closing_brace_follows(&mut self) -> io::Result<bool> {
        while self.ahead.len() < LOOKAHEAD_LINES {
            let Some(line) = self.lines.next().transpose()? else { break };
            self.ahead.push_back(line);
        }
        let ahead = self.ahead.iter().filter_map(|line| line.text.as_deref().ok());
        let mut symbols = std::iter::once(self.rest()).chain(ahead).flat_map(str::chars);
        Ok(symbols.find(|&c| c == '{' || c == '}') == Some('}'))
    }

    fn at_next_game(&self) -> bool {
        let header = read_header(self.rest().trim_start());
        header.is_some_and(|(name, ..)| self.after_blank_line || name == "Event")
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, ',' | '\u{feff}' | '\u{200b}')
}

/// The digits, if any, of the dotted move number that `text` starts with, and its whole length.
fn read_move_number(text: &str) -> Option<(&str, usize)> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    let is_draw = text.strip_prefix("0.5").is_some_and(|rest| rest.starts_with(RESULT_JOINTS));
    (after_dots.len() < after_digits.len() && !is_draw)
        .then(|| (&text[..text.len() - after_digits.len()], text.len() - after_dots.len()))
}

/// The name, value and length of the header that `text` starts with.
fn read_header(text: &str) -> Option<(String, String, usize)> {
    let (name, quoted) = text.strip_prefix('[')?.split_once(QUOTES)?;
    let opens_straight = text[1 + name.len()..].starts_with('"');
    let name = Some(name.trim()).filter(|name| is_header_name(name))?;
    let mut value = String::new();
    let mut symbols = quoted.chars();
    loop {
        let symbol = symbols.next()?;
        let rest = symbols.as_str();
        // Many programs leave quotes in a value unescaped, so only one before `]` ends it. Between
        // straight quotes a curly one is plain text, unless the line ends there.
        if QUOTES.contains(&symbol)
            && let Some(after) = rest.trim_start().strip_prefix(']')
            && (symbol == '"' || !opens_straight || after.trim_start().is_empty())
        {
            let value = text::printable(&value).trim().to_owned();
            return Some((name.to_owned(), value, text.len() - after.len()));
        }
        let only_closes =
            || rest.strip_prefix("\"]").is_some_and(|end| end.trim_start().is_empty());
        let escapes = symbol == '\\' && rest.starts_with(['"', '\\']) && !only_closes();
        value.push(if escapes { symbols.next()? } else { symbol });
    }
}

pub fn is_header_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_+#=:-".contains(c))
}

pub fn read_result(word: &str) -> Option<GameResult> {
    match word.split_once(RESULT_JOINTS).map(|(one, other)| (one.trim(), other.trim())) {
        Some(("1", "0")) => Some(GameResult::FirstWon),
        Some(("0", "1")) => Some(GameResult::SecondWon),
        Some(("1/2", "1/2") | ("0.5", "0.5") | ("½", "½")) => Some(GameResult::Draw),
        None if matches!(word, "1/2" | "½") => Some(GameResult::Draw),
        None if word == "*" => Some(GameResult::Unfinished),
        _ => None,
    }
}
