//! Words that are safe to paste into a shell.

use super::decode;

/// For PowerShell on Windows, and for a POSIX shell elsewhere.
pub fn in_quotes(word: &str) -> String {
    let word = decode::clean(word);
    if cfg!(windows) {
        // PowerShell takes curly quotes for straight ones.
        format!("'{}'", word.replace(['\'', '‘', '’', '‚', '‛'], "''"))
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}

/// One word for a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "=/.-".contains(c));
    if is_plain {
        word.to_owned()
    } else {
        in_quotes(word)
    }
}
