//! A list as rows, with what its form has settled.

use crate::table_file::Row;

/// What the second step gives.
#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The file's own format says which cell is the word, so no row is a header or a heading.
    pub is_settled: bool,
    /// How it was read, where there was another way.
    pub doubts: Vec<String>,
}

impl Table {
    pub fn of(rows: Vec<Row>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    pub fn settled(rows: Vec<Row>) -> Self {
        Self {
            rows,
            is_settled: true,
            ..Self::default()
        }
    }
}
