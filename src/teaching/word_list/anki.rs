//! Flash cards exported by Anki, whose first lines say how the rest is written.

use crate::kit::text::Refusal;
use crate::teaching::table_file::{Row, delimited};

#[derive(Default)]
pub struct Header {
    lines: usize,
    separator: Option<u8>,
    has_html: bool,
    /// The columns, from 1, that hold a card's id, deck, type or tags.
    other_columns: Vec<usize>,
}

fn separator_named(name: &str) -> Option<u8> {
    match name.to_ascii_lowercase().as_str() {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "space" => Some(b' '),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        itself => itself.bytes().next().filter(u8::is_ascii),
    }
}

/// The text that a card shows.
fn without_html(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (tag, after) in pieces.map(|piece| piece.split_once('>').unwrap_or(("", piece))) {
        let name = tag.trim_matches('/').split(' ').next().unwrap_or_default();
        if ["br", "div", "p", "li"].contains(&name) {
            text.push(' ');
        }
        text += after;
    }
    html_escape::decode_html_entities(&text).into_owned()
}

fn without_sounds(field: &str) -> String {
    let mut pieces = field.split("[sound:");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        text + piece.split_once(']').map_or("", |(_, after)| after)
    })
}

impl Header {
    pub fn of(text: &str) -> Option<Self> {
        let mut header = Self::default();
        for line in text.lines() {
            match line.strip_prefix('#').and_then(|line| line.split_once(':')) {
                Some(("separator", name)) => {
                    header.separator = separator_named(name.trim_end_matches(' '))
                }
                Some(("html", value)) => header.has_html = value.trim().starts_with("true"),
                Some((
                    "guid column" | "deck column" | "notetype column" | "tags column",
                    column,
                )) => {
                    header.other_columns.extend(column.trim().parse::<usize>());
                }
                Some(("columns" | "deck" | "notetype" | "tags" | "if matches", _)) => {}
                _ => break,
            }
            header.lines += 1;
        }
        (header.lines > 0).then_some(header)
    }

    fn field(&self, cell: &str) -> String {
        if self.has_html {
            without_sounds(&without_html(cell))
        } else {
            without_sounds(cell)
        }
    }

    /// The fields of each card.
    pub fn rows(&self, text: &str) -> Result<Vec<Row>, Refusal> {
        let cards = text
            .splitn(self.lines + 1, '\n')
            .nth(self.lines)
            .unwrap_or_default();
        let mut rows = delimited::rows(
            cards,
            self.separator
                .unwrap_or_else(|| delimited::separator(cards)),
        )?;
        for row in &mut rows {
            row.line += self.lines;
            let fields = (1..)
                .zip(&row.cells)
                .filter(|(column, _)| !self.other_columns.contains(column));
            row.cells = Row::new(row.line, fields.map(|(_, cell)| self.field(cell))).cells;
        }
        Ok(rows)
    }
}
