use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::InputError;

/// The longest line that is read. The rest of a longer one is skipped, not kept.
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
    encoding: Option<&'static Encoding>,
    number: u64,
    after_return: bool,
    limit: usize,
}

impl<R: BufRead> Lines<R> {
    /// Reads lines from `source`.
    pub fn new(source: R) -> Self {
        Self::with_limit(source, MAX_LINE_BYTES)
    }

    /// Reads lines of up to `limit` bytes, for a format whose lines are unusually long.
    pub fn with_limit(source: R, limit: usize) -> Self {
        Self { source, encoding: None, number: 0, after_return: false, limit }
    }

    fn encoding(&mut self) -> io::Result<&'static Encoding> {
        if let Some(known) = self.encoding {
            return Ok(known);
        }
        let guessed = match self.source.fill_buf()? {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => UTF_16BE,
            _ => UTF_8,
        };
        Ok(*self.encoding.insert(guessed))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.source.fill_buf()?.first().copied();
        self.source.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    fn code_unit(&mut self, encoding: &'static Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        if encoding == UTF_8 {
            return Ok(Some(first.into()));
        }
        let join = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
        Ok(self.byte()?.map(|second| join([first, second])))
    }

    fn line(&mut self) -> io::Result<Option<TextLine>> {
        const LINE_FEED: u16 = 0x0a;
        const RETURN: u16 = 0x0d;
        let encoding = self.encoding()?;
        let mut bytes = Vec::new();
        loop {
            let unit = self.code_unit(encoding)?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                None if bytes.is_empty() => return Ok(None),
                Some(LINE_FEED) if after_return => {}
                None | Some(LINE_FEED | RETURN) => break,
                Some(_) if bytes.len() > self.limit => {}
                Some(byte) if encoding == UTF_8 => bytes.push(byte as u8),
                Some(unit) => bytes.extend(unit.to_le_bytes()),
            }
        }
        self.number += 1;
        Ok(Some(TextLine {
            number: self.number,
            text: decode(bytes, encoding != UTF_8, self.limit),
        }))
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

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
