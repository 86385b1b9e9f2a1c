//! A table of numbers that a technique needs, for the player to fill in. Its rows have letters
//! and its columns numbers, as in a spreadsheet.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use crate::kit::picture::Ink;
use crate::kit::picture::scene::Scene;
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::text::{Phrase, Refusal, joined, refusal, runs, t, typed, wrap};

pub const TABLE: Phrase = Phrase::new("tabela", "table");
const LARGEST_ENTRY: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableCell {
    /// From 0.
    pub row: usize,
    /// As its heading has it.
    pub column: usize,
}

pub type Entries = BTreeMap<TableCell, usize>;

#[derive(Clone, Debug)]
pub struct WorkTable {
    /// What a column's number is, such as `Porta`.
    pub column_name: String,
    pub columns: Vec<usize>,
    /// What each row holds.
    pub rows: Vec<String>,
}

fn letter_of(row: usize) -> char {
    char::from(b'A' + row as u8)
}

impl Display for TableCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", letter_of(self.row), self.column)
    }
}

impl WorkTable {
    /// The cells from the one that is named to the end of its row. A letter alone names the first.
    fn cells_from(&self, name: &str) -> Option<Vec<TableCell>> {
        let (letter, number) = typed::verb_and_rest(name);
        let row = (0..self.rows.len())
            .find(|&row| letter.to_uppercase() == letter_of(row).to_string())?;
        let first = if number.is_empty() {
            0
        } else {
            self.columns
                .iter()
                .position(|column| number.parse() == Ok(*column))?
        };
        Some(
            self.columns[first..]
                .iter()
                .map(|&column| TableCell { row, column })
                .collect(),
        )
    }

    fn how_to_write(&self) -> String {
        let first = TableCell {
            row: 0,
            column: self.columns[0],
        };
        t!(
            "{TABLE}, a casa e um ou mais números, como {TABLE} {first} 1",
            "{TABLE}, the cell and one or more numbers, such as {TABLE} {first} 1"
        )
    }

    /// Reads a cell and the numbers for it and for those after it.
    pub fn read(&self, text: &str) -> Result<Entries, Refusal> {
        let pieces = typed::pieces(text);
        let read = || {
            let (name, numbers) = pieces.split_first().ok_or_else(typed::nothing)?;
            let cells = self
                .cells_from(name)
                .ok_or_else(|| refusal!("Essa casa não existe", "There is no such cell"))?;
            if numbers.len() > cells.len() {
                return Err(refusal!(
                    "Não cabem tantos números",
                    "So many numbers do not fit"
                ));
            }
            cells
                .into_iter()
                .zip(numbers)
                .map(|(cell, number)| Ok((cell, typed::number(number, 0..=LARGEST_ENTRY)?)))
                .collect()
        };
        read().map_err(|problem: Refusal| problem.asking_for(&self.how_to_write()))
    }

    pub fn cell_in_words(&self, cell: TableCell, entries: &Entries) -> String {
        let entry = entries
            .get(&cell)
            .map_or(t!("vazia", "empty"), usize::to_string);
        format!(
            "{} {}, {}: {entry}",
            self.column_name, cell.column, self.rows[cell.row]
        )
    }

    fn row_in_words(&self, row: usize, entries: &Entries) -> String {
        let written = entries.iter().filter(|(cell, _)| cell.row == row);
        let written = joined(
            written.map(|(cell, entry)| {
                t!("na {}, vale {entry}", "at {}, it is {entry}", cell.column)
            }),
            "; ",
        );
        let written = if written.is_empty() {
            t!("vazia", "empty")
        } else {
            written
        };
        t!(
            "Linha {}, {}: {written}.",
            "Row {}, {}: {written}.",
            letter_of(row),
            self.rows[row]
        )
    }

    /// The whole table, or the row or the cell that is named.
    pub fn tell(&self, name: &str, entries: &Entries) -> Result<Vec<String>, Refusal> {
        if name.is_empty() {
            let mut lines = vec![t!(
                "Colunas. {}: {}.",
                "Columns. {}: {}.",
                self.column_name,
                runs(&self.columns)
            )];
            lines.extend((0..self.rows.len()).map(|row| self.row_in_words(row, entries)));
            lines.push(t!(
                "Para escrever, digite {}.",
                "To write, type {}.",
                self.how_to_write()
            ));
            return Ok(lines);
        }
        let cells = self.cells_from(name).ok_or_else(|| {
            refusal!("Essa casa não existe", "There is no such cell")
                .asking_for(&self.how_to_write())
        })?;
        let is_a_row = name.chars().all(char::is_alphabetic);
        Ok(vec![if is_a_row {
            self.row_in_words(cells[0].row, entries)
        } else {
            self.cell_in_words(cells[0], entries) + "."
        }])
    }

    /// Each row's name stands beside it where there is room, and otherwise under the table.
    pub fn scene(&self, entries: &Entries, room: usize) -> Scene {
        const STEP: usize = 3;
        let mut scene = Scene::default();
        let width = 2 + STEP * self.columns.len();
        for (at, column) in self.columns.iter().enumerate() {
            scene
                .canvas
                .put(0, 1 + STEP * at, Ink::Strong, &format!("{column:>STEP$}"));
        }
        let column_name = self.column_name.to_lowercase();
        let mut names = vec![t!("em cima: {column_name}", "top: {column_name}")];
        for (row, name) in self.rows.iter().enumerate() {
            scene.canvas.set(row + 1, 0, Ink::Strong, letter_of(row));
            names.push(t!("linha {}: {name}", "row {}: {name}", letter_of(row)));
            for (at, &column) in self.columns.iter().enumerate() {
                let cell = TableCell { row, column };
                let (ink, label) = entries
                    .get(&cell)
                    .map_or((Ink::Quiet, "·".to_owned()), |entry| {
                        (Ink::CLUE, entry.to_string())
                    });
                let target = Target {
                    action: TargetAction::Write(format!("{TABLE} {cell} ")),
                    ..Target::previewed(cell, self.cell_in_words(cell, entries))
                };
                scene.place(
                    row + 1,
                    1 + STEP * (at + 1) - label.chars().count(),
                    ink,
                    &label,
                    target,
                );
            }
        }
        if names
            .iter()
            .all(|name| width + 1 + name.chars().count() <= room)
        {
            for (row, name) in names.iter().enumerate() {
                scene.canvas.put(row, width + 1, Ink::Quiet, name);
            }
        } else {
            for line in wrap(&names.join("; "), room) {
                scene
                    .canvas
                    .put(scene.canvas.height(), 0, Ink::Quiet, &line);
            }
        }
        scene.canvas.reserve(1, width);
        scene
    }
}
