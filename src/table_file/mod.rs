//! A user's file as rows of cells: a word list, a pupil's results or a list of bots.

pub mod delimited;
mod ods;
mod workbook;
mod xlsx;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::stop::reason;
use crate::text::{Refusal, decode, refusal};

const LARGEST_MB: u64 = 32;
pub const MOST_ROWS: usize = 1_000_000;
/// A cell takes far more memory than its text, so the size of a file does not bound it.
const MOST_CELLS: usize = 4_000_000;

pub enum Contents {
    /// With `\n` ending its lines.
    Text(String),
    /// The sheets of a workbook that can be seen and have something in them.
    Sheets(Vec<Sheet>),
}

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// A row that is not empty.
#[derive(Debug)]
pub struct Row {
    /// From 1, as an editor or a spreadsheet numbers it.
    pub line: usize,
    /// Trimmed, and with no empty one at the end.
    pub cells: Vec<String>,
    /// Why some of it, or all, could not be read.
    pub fault: Option<Refusal>,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let trimmed = cells
            .into_iter()
            .map(|cell| cell.as_ref().trim().to_owned());
        let mut cells: Vec<String> = trimmed.collect();
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        cells.shrink_to_fit();
        Self {
            line,
            cells,
            fault: None,
        }
    }

    pub fn faulty(line: usize, fault: Refusal) -> Self {
        Self {
            line,
            cells: Vec::new(),
            fault: Some(fault),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.fault.is_none()
    }

    /// Empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }
}

fn too_large() -> Refusal {
    refusal!("passa de {LARGEST_MB} MB", "it is over {LARGEST_MB} MB")
}

fn not_text() -> Refusal {
    refusal!(
        "não é um arquivo de texto; salve-o como CSV, TXT, XLSX ou ODS",
        "it is not a text file; save it as CSV, TXT, XLSX or ODS"
    )
}

pub fn too_many_rows() -> Refusal {
    refusal!(
        "passa de um milhão de linhas ou palavras",
        "it is over a million rows or words"
    )
}

fn too_many_cells() -> Refusal {
    refusal!("tem células demais", "it has too many cells")
}

/// One byte past the limit at most. The file may be a pipe, which has no size.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take((LARGEST_MB << 20) + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_text(text: &str) -> bool {
    let start: Vec<char> = text.chars().take(8192).collect();
    let controls = start
        .iter()
        .filter(|c| c.is_control() && !c.is_whitespace())
        .count();
    controls <= 2.max(start.len() / 25) && !text.starts_with("%PDF") && !text.starts_with("{\\rtf")
}

/// A refusal goes on from the file's name, as in "lista.csv, it is empty".
pub fn open(path: &Path) -> Result<Contents, Refusal> {
    let bytes = bytes_of(path).map_err(|error| Refusal::new(reason(&error)))?;
    if bytes.len() as u64 > LARGEST_MB << 20 {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::sheets(&bytes).map(Contents::Sheets);
    }
    let text = decode::file(&bytes);
    if !is_text(&text) {
        return Err(not_text());
    }
    if text
        .lines()
        .filter(|line| !line.is_empty())
        .nth(MOST_ROWS)
        .is_some()
    {
        return Err(too_many_rows());
    }
    // Old editors end a file with Ctrl-Z.
    Ok(Contents::Text(text.trim_end_matches('\x1A').to_owned()))
}
