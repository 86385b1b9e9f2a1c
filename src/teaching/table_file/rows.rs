//! The rows of a table, and the limits on them.

use crate::kit::text::{Refusal, refusal};

pub const LARGEST_MB: u64 = 32;

pub const MOST_ROWS: usize = 1_000_000;

/// A cell takes far more memory than its text, so the size of a file does not bound it.
pub const MOST_CELLS: usize = 4_000_000;

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// A row that is not empty.
#[derive(Clone, Debug)]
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

pub fn too_large() -> Refusal {
    refusal!("passa de {LARGEST_MB} MB", "it is over {LARGEST_MB} MB")
}

pub fn not_text() -> Refusal {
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

pub fn too_many_cells() -> Refusal {
    refusal!("tem células demais", "it has too many cells")
}
