//! A user's file as rows of cells: a word list, a pupil's results or a list of bots.

pub mod delimited;
mod ods;
mod rows;
mod sheets;
mod workbook;
mod xlsx;

pub use rows::{LARGEST_MB, MOST_ROWS, Row, Sheet, too_large, too_many_rows};

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::kit::text::{Refusal, decode};
use crate::system::stop::reason;
use rows::not_text;

pub enum Contents {
    /// With `\n` ending its lines.
    Text(String),
    /// The sheets of a workbook that can be seen and have something in them.
    Sheets(Vec<Sheet>),
}

/// One byte past the limit at most. The file may be a pipe, which has no size.
pub fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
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
    contents_of(&bytes)
}

pub fn contents_of(bytes: &[u8]) -> Result<Contents, Refusal> {
    if bytes.len() as u64 > LARGEST_MB << 20 {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::sheets(bytes).map(Contents::Sheets);
    }
    let text = decode::file(bytes);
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
