//! Bytes from outside, turned into text that is safe to keep and to print.

use std::borrow::Cow;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

/// Stands for whatever must never be written back to a terminal.
pub const UNPRINTABLE: char = char::REPLACEMENT_CHARACTER;

/// UTF-8, Windows-1252, or UTF-16 with its byte order mark.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector
        .guess(Some(b"br"), Utf8Detection::Allow)
        .decode(bytes);
    text
}

/// A whole text file, with `\n` ending its lines.
pub fn file(bytes: &[u8]) -> String {
    with_plain_line_ends(text(bytes))
}

pub fn with_plain_line_ends(text: Cow<str>) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    }
}

/// False for what a terminal would obey: controls, and the marks that reorder text.
pub fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// One line with composed accents, plain spaces, no padding and no control characters.
pub fn clean(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{AD}');
    let printable = text.nfc().filter(|c| !is_invisible(c)).map(|c| match c {
        c if c.is_whitespace() => ' ',
        c if is_printable(c) => c,
        _ => UNPRINTABLE,
    });
    printable.collect::<String>().trim().to_owned()
}

/// A file's path, for a message.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

/// The start of a user's text, short enough to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = clean(text);
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let units = || "ação\r\npé".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let forms: [&[u8]; 4] = [
            "\u{FEFF}ação\rpé".as_bytes(),
            b"a\xE7\xE3o\r\np\xE9",
            &[b"\xFF\xFE", &little[..]].concat(),
            &[b"\xFE\xFF", &big[..]].concat(),
        ];
        for bytes in forms {
            assert_eq!(file(bytes), "ação\npé");
        }
    }

    #[test]
    fn cleaning_composes_accents_and_disarms_controls() {
        assert_eq!(
            clean("\u{FEFF} a\u{303}\tb\x1b[2J\u{202E}\r\n"),
            "ã b\u{FFFD}[2J\u{FFFD}"
        );
    }
}
