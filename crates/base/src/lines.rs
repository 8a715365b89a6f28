use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::InputError;

/// The longest line that is read. A longer one is refused at once, and its rest is skipped.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// One line of a file or pipe, without its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLine {
    /// Counted from 1.
    pub number: u64,
    /// The text, or why it was refused. The error does not name the line.
    pub text: Result<String, InputError>,
}

/// The lines of text as people have it: UTF-8, UTF-16 or Latin-1, with or without a byte order
/// mark, ended by LF, CRLF or CR.
///
/// It never reads past the line it returns, so it serves a conversation as well as a file.
///
/// ```
/// let mut lines = parlor_base::Lines::new(&b"R\xe9ti\r\n"[..]);
/// assert_eq!(lines.next().unwrap().unwrap().text.unwrap(), "Réti");
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    source: R,
    splitter: Splitter,
    /// A terminal reports the end of its input only once, so it must not be read again.
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads lines from `source`.
    pub fn new(source: R) -> Self {
        Self::with_limit(source, MAX_LINE_BYTES)
    }

    /// Reads lines of up to `limit` bytes, for a format whose lines are unusually long.
    pub fn with_limit(source: R, limit: usize) -> Self {
        Self { source, splitter: Splitter { limit, ..Splitter::default() }, ended: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            let buffered = match self.source.fill_buf() {
                Ok(buffered) => buffered,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Some(Err(error)),
            };
            self.ended = buffered.is_empty();
            let line_end = self.splitter.feed(buffered);
            let used = line_end.unwrap_or(buffered.len());
            self.source.consume(used);
            if line_end.is_some() {
                return Some(Ok(self.splitter.take_line()));
            }
        }
        (!self.splitter.line.is_empty()).then(|| Ok(self.splitter.take_line()))
    }
}

/// Gathers bytes into lines, however they are cut up on arrival.
#[derive(Debug, Default)]
struct Splitter {
    limit: usize,
    /// Guessed from the first bytes. Latin-1 counts as UTF-8 until a line proves not to be.
    encoding: Option<&'static Encoding>,
    /// The line so far; in UTF-16, little-endian.
    line: Vec<u8>,
    number: u64,
    first_of_pair: Option<u8>,
    after_return: bool,
    /// The line was refused as too long, and its end has not come yet.
    skipping: bool,
}

impl Splitter {
    /// Takes in `bytes` until a line is ready, and then says how many that took.
    fn feed(&mut self, bytes: &[u8]) -> Option<usize> {
        let encoding = *self.encoding.get_or_insert(match bytes {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => UTF_16BE,
            _ => UTF_8,
        });
        let (wide, big_endian) = (encoding != UTF_8, encoding == UTF_16BE);
        let ends_line = |&byte: &u8| match self.first_of_pair.take() {
            Some(first) if big_endian => self.push(&[byte, first]),
            Some(first) => self.push(&[first, byte]),
            None if wide => {
                self.first_of_pair = Some(byte);
                false
            }
            None => self.push(&[byte]),
        };
        bytes.iter().position(ends_line).map(|last| last + 1)
    }

    /// Takes in one code unit, and says whether a line is ready.
    #[inline]
    fn push(&mut self, unit: &[u8]) -> bool {
        let (is_feed, is_return) =
            (matches!(unit, [b'\n'] | [b'\n', 0]), matches!(unit, [b'\r'] | [b'\r', 0]));
        let after_return = std::mem::replace(&mut self.after_return, is_return);
        if is_feed || is_return {
            let was_refused = std::mem::take(&mut self.skipping);
            return !(was_refused || is_feed && after_return);
        }
        if self.skipping {
            return false;
        }
        self.line.extend_from_slice(unit);
        self.skipping = self.line.len() > self.limit;
        self.skipping
    }

    fn take_line(&mut self) -> TextLine {
        self.number += 1;
        let (bytes, wide) = (std::mem::take(&mut self.line), self.encoding != Some(UTF_8));
        TextLine { number: self.number, text: decode(bytes, wide, self.limit) }
    }
}

fn decode(bytes: Vec<u8>, wide: bool, limit: usize) -> Result<String, InputError> {
    if bytes.len() > limit {
        return Err(InputError::new(format!("the line is longer than {limit} bytes")));
    }
    let text = if wide {
        UTF_16LE.decode_without_bom_handling(&bytes).0.into_owned()
    } else {
        String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
            let bytes = not_utf8.as_bytes();
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned()
        })
    };
    // Files joined with `cat` carry a mark at the start of each.
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conformance::damaged;

    fn read(bytes: &[u8]) -> Vec<String> {
        Lines::new(bytes).map(|line| line.unwrap().text.unwrap()).collect()
    }

    #[test]
    fn every_encoding_and_ending_reads_alike() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["Réti", "", "e4"].join(ending);
            let marked = format!("\u{feff}{text}{ending}");
            let files: [Vec<u8>; 6] = [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                text.chars().map(|c| c as u8).collect(),
                text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ];
            for file in files {
                assert_eq!(read(&file), ["Réti", "", "e4"], "{file:?}");
            }
        }
    }

    #[test]
    fn an_overlong_line_is_refused_and_the_next_is_read() {
        let file = "x".repeat(MAX_LINE_BYTES + 5) + "\nnext\n";
        let lines: Vec<_> = Lines::new(file.as_bytes()).map(Result::unwrap).collect();
        assert!(lines[0].text.is_err());
        assert_eq!(lines[1], TextLine { number: 2, text: Ok("next".into()) });
    }

    #[test]
    fn a_line_that_never_ends_is_refused() {
        let mut lines = Lines::with_limit(io::BufReader::new(io::repeat(b'x')), 100);
        assert!(lines.next().unwrap().unwrap().text.is_err());
    }

    #[test]
    fn damaged_text_reads_alike_in_pieces_of_any_size() {
        fn all(source: impl BufRead) -> Vec<TextLine> {
            Lines::with_limit(source, 24).map(Result::unwrap).collect()
        }
        let text = "\u{feff}Réti\r\n\r\n♞f3\ra line that is far too long to keep\r\nend";
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for seed in 0..2_000 {
            let file = damaged([text.as_bytes(), wide.as_slice()][seed % 2], seed as u64);
            let whole = all(file.as_slice());
            assert_eq!(all(io::BufReader::with_capacity(2 + seed % 5, file.as_slice())), whole);
            for (line, number) in whole.iter().zip(1..) {
                assert_eq!(line.number, number);
                assert!(!line.text.as_ref().is_ok_and(|text| text.contains(['\r', '\n'])));
            }
        }
    }
}
