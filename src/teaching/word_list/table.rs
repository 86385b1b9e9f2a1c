//! A list as rows, with what its form has settled.

use crate::teaching::table_file::Row;

pub struct Table {
    pub rows: Vec<Row>,
    /// The file's own form says that its first row names the columns.
    pub has_header: bool,
    /// Something was left out of each row, so even one column is in doubt.
    pub has_lost_cells: bool,
}

impl Table {
    pub fn of(rows: Vec<Row>) -> Self {
        Self {
            rows,
            has_header: false,
            has_lost_cells: false,
        }
    }

    pub fn with_header(rows: Vec<Row>) -> Self {
        Self {
            has_header: true,
            ..Self::of(rows)
        }
    }

    /// For a form in which a word always comes first, and then its clue.
    pub fn of_pairs(mut rows: Vec<Row>) -> Self {
        rows.insert(0, Row::new(0, ["palavra", "dica"]));
        Self::with_header(rows)
    }
}
