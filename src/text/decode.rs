//! Bytes from outside, turned into text that is safe to keep and to print.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// Stands for whatever must never be written back to a terminal.
pub const UNPRINTABLE: char = char::REPLACEMENT_CHARACTER;

/// UTF-8 where the bytes are that, else Windows-1252.
pub fn lenient(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// Which UTF-16 a file is in, if any. Without a BOM, Latin text shows by its zero bytes.
pub fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A whole text file, however it was saved, with `\n` ending its lines.
pub fn file(bytes: &[u8]) -> String {
    let text: Cow<str> = match utf16_of(bytes) {
        Some(utf16) => utf16.decode_with_bom_removal(bytes).0,
        None => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            // Line by line, so that one row pasted from elsewhere does not garble the others.
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            str::from_utf8(bytes)
                .map_or_else(|_| lines.map(lenient).collect::<String>().into(), Cow::from)
        }
    };
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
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
        let forms: [&[u8]; 6] = [
            "\u{FEFF}ação\rpé".as_bytes(),
            b"a\xE7\xE3o\r\np\xE9",
            b"a\xE7\xE3o\np\xC3\xA9",
            &[b"\xFF\xFE", &little[..]].concat(),
            &little,
            &big,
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
