//! Rows under a header, written for a terminal, a spreadsheet or a printed page.

use html_escape::encode_text;
use unicode_width::UnicodeWidthStr;

use crate::kit::picture::{Ink, Line, Passage};
use crate::kit::text::{Lang, decode, joined};

/// A spreadsheet would run text that starts with one of these, so an apostrophe goes before it.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub struct Listing {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

fn as_text(cell: &str) -> String {
    let cell = decode::clean(cell);
    if cell.starts_with(FORMULA_STARTS) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// A cell that was written to a spreadsheet, without its apostrophe.
pub fn as_it_was(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(FORMULA_STARTS))
        .unwrap_or(cell)
}

/// As Excel expects it: with the mark that says UTF-8, and with the separator of the language's countries.
pub fn csv(header: &[String], rows: impl IntoIterator<Item: AsRef<[String]>>) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF);
    builder.delimiter(if Lang::current() == Lang::Pt {
        b';'
    } else {
        b','
    });
    let mut writer = builder.from_writer(Vec::from("\u{FEFF}"));
    let mut write = |cells: &[String]| {
        writer
            .write_record(cells.iter().map(|cell| as_text(cell)))
            .expect("rows are as long as their header");
    };
    write(header);
    rows.into_iter().for_each(|row| write(row.as_ref()));
    let bytes = writer.into_inner().expect("memory can be written to");
    String::from_utf8_lossy(&bytes).into_owned()
}

impl Listing {
    pub fn without_empty_columns(self) -> Self {
        let is_used: Vec<bool> = (0..self.header.len())
            .map(|column| self.rows.iter().any(|row| !row[column].is_empty()))
            .collect();
        let kept = |row: Vec<String>| {
            row.into_iter()
                .zip(&is_used)
                .filter_map(|(cell, is_used)| is_used.then_some(cell))
                .collect()
        };
        Self {
            header: kept(self.header),
            rows: self.rows.into_iter().map(kept).collect(),
        }
    }
    pub fn csv(&self) -> String {
        csv(&self.header, &self.rows)
    }

    pub fn html(&self) -> String {
        let row = |tag: &str, cells: &[String]| {
            let cells = cells
                .iter()
                .map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell)));
            format!("<tr>{}</tr>\n", joined(cells, ""))
        };
        let body = joined(self.rows.iter().map(|cells| row("td", cells)), "");
        format!(
            "<table><thead>{}</thead>{body}</table>\n",
            row("th", &self.header)
        )
    }

    /// By ear, each row is a sentence that names its columns.
    pub fn passage(&self) -> Passage {
        let mut words = Vec::new();
        for row in &self.rows {
            let named = self
                .header
                .iter()
                .zip(row)
                .skip(1)
                .filter(|(_, cell)| !cell.is_empty());
            let facts = joined(named.map(|(name, cell)| format!("{name}: {cell}")), "; ");
            words.push(format!("{}. {facts}.", row[0]));
        }
        Passage::Drawing {
            lines: self.lines(),
            words,
        }
    }

    fn lines(&self) -> Vec<Line> {
        let all = || [&self.header].into_iter().chain(&self.rows);
        let widest = |column: usize| all().map(|row| row[column].width()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.header.len()).map(widest).collect();
        let line = |(at, row): (usize, &Vec<String>)| {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width()));
            Line::new(
                if at == 0 { Ink::Quiet } else { Ink::Plain },
                joined(padded, "  ").trim_end(),
            )
        };
        all().enumerate().map(line).collect()
    }
}
