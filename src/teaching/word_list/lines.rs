//! What people write around the words of a list: numbers, bullets, comments and headings.

/// Without its number or bullet.
pub fn unlisted(text: &str) -> &str {
    let text = text.trim();
    let rest = after_a_number(text)
        .or(after_a_letter(text))
        .or(after_a_bullet(text));
    rest.unwrap_or(text).trim()
}

fn after_a_number(text: &str) -> Option<&str> {
    let numbered = text.trim_start_matches('(');
    let rest = numbered
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    [".", ")", " - ", "- ", " – "]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark))
}

fn after_a_letter(text: &str) -> Option<&str> {
    text.get(1..)?.strip_prefix(") ")
}

fn after_a_bullet(text: &str) -> Option<&str> {
    let after_a_dash = || {
        text.strip_prefix(['-', '*', '–', '—', '+'])?
            .strip_prefix(' ')
    };
    text.strip_prefix(['•', '·', '◦', '▪', '●', '‣'])
        .or_else(after_a_dash)
}

/// `#;palavra` is a header, and `#N/A;gato` a row with a spreadsheet's error in it.
pub fn is_comment(text: &str) -> bool {
    text.starts_with("# ") || text.starts_with("//")
}

/// The line that opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// Of text that is alone in its row.
pub fn is_heading(text: &str) -> bool {
    let frames = [
        ("[", "]"),
        ("==", "=="),
        ("--", "--"),
        ("**", "**"),
        ("#", ""),
        ("", ":"),
        ("//", ""),
    ];
    frames
        .iter()
        .any(|(start, end)| text.starts_with(start) && text.ends_with(end))
}
