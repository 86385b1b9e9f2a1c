//! Gathering a workbook's sheets, within the limits.

use calamine::{CellErrorType, SheetType, SheetVisible};

use super::rows::{LARGEST_MB, MOST_CELLS, too_large, too_many_cells};
use super::{MOST_ROWS, Row, Sheet, too_many_rows};
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Refusal, refusal};

/// Columns further right are not read.
const MOST_COLUMNS: u32 = 50;

pub const MOST_BYTES: u64 = LARGEST_MB << 20;

pub fn too_large_unpacked() -> Refusal {
    refusal!("descompactada, {}", "once unpacked, {}", too_large())
}

/// Hidden sheets and charts are passed over.
pub fn names_to_read(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_read = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    sheets
        .iter()
        .filter(is_read)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// Gathers cells in reading order, within limits for the whole workbook.
#[derive(Default)]
pub struct Sheets {
    pub all: Vec<Sheet>,
    rows: usize,
    cells: usize,
    bytes: u64,
}

impl Sheets {
    pub fn begin(&mut self, name: String) {
        self.all.push(Sheet {
            name,
            rows: Vec::new(),
        });
    }

    /// The row and the column are from 0.
    pub fn add(
        &mut self,
        (row, column): (u32, u32),
        shown: Result<String, CellErrorType>,
    ) -> Result<(), Refusal> {
        let is_blank = shown.as_ref().is_ok_and(|text| text.trim().is_empty());
        let Some(sheet) = self
            .all
            .last_mut()
            .filter(|_| !is_blank && column < MOST_COLUMNS)
        else {
            return Ok(());
        };
        let line = row as usize + 1;
        let mut row = sheet
            .rows
            .pop_if(|last| last.line == line)
            .unwrap_or_else(|| {
                self.rows += 1;
                Row::new(line, [""; 0])
            });
        let text = shown.unwrap_or_else(|error| {
            let name = excerpt(&error.to_string());
            row.fault = Some(refusal!(
                "Uma célula tem o erro {name}",
                "A cell has the error {name}"
            ));
            String::new()
        });
        let column = column as usize;
        if column >= row.cells.len() {
            self.cells += column + 1 - row.cells.len();
            row.cells.resize(column + 1, String::new());
        }
        self.bytes += text.len() as u64;
        row.cells[column] = text.trim().to_owned();
        sheet.rows.push(row);
        self.check_limits()
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.rows > MOST_ROWS {
            Err(too_many_rows())
        } else if self.cells > MOST_CELLS {
            Err(too_many_cells())
        } else if self.bytes > MOST_BYTES {
            Err(too_large_unpacked())
        } else {
            Ok(())
        }
    }
}
