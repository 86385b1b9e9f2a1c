//! The characters beyond ASCII that screens are drawn with, and what stands for each without them.
//!
//! All are in the WGL4 set, which Windows' console fonts have, but for the coloured squares of the
//! lines to share.

use crate::system::settings::is_set;

/// Gives `None` for a character that is not drawn with, such as a letter.
pub fn in_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '–' => '-',
        '═' => '=',
        '│' | '║' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╔' | '╤' | '╩' => {
            '+'
        }
        '█' | '■' | '🟨' | '⬜' | '🟫' | '⬛' => '#',
        '♥' => 'v',
        '▀' => '"',
        '▄' => '_',
        '░' => ':',
        '·' | '…' => '.',
        '●' => '@',
        '○' => 'o',
        '♦' => '*',
        '×' => 'x',
        '►' | '›' | '→' => '>',
        '◄' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        _ => return None,
    })
}

pub fn text_in_ascii(text: &str) -> String {
    text.chars()
        .map(|glyph| in_ascii(glyph).unwrap_or(glyph))
        .collect()
}

/// The Linux console's font lacks some of them, and a locale that is not UTF-8 garbles them all.
pub fn may_not_show() -> bool {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find(|name| is_set(name))
        .map(variable);
    let is_utf8 =
        locale.is_some_and(|locale| locale.to_lowercase().replace('-', "").contains("utf8"));
    cfg!(unix) && (variable("TERM") == "linux" || !is_utf8)
}
