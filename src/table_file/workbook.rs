//! What `.xlsx` and `.ods` files share: the archive, and sheets made of cells.

use std::io::{self, Cursor, Read};

use calamine::{CellErrorType, SheetType, SheetVisible};
use zip::ZipArchive;

use super::{
    LARGEST_MB, MOST_CELLS, MOST_ROWS, Row, Sheet, not_text, ods, too_large, too_many_cells,
    too_many_rows, xlsx,
};
use crate::text::decode::excerpt;
use crate::text::{Refusal, refusal};

/// Columns further right are not read.
const MOST_COLUMNS: u32 = 50;
pub const MOST_BYTES: u64 = LARGEST_MB << 20;

pub fn too_large_unpacked() -> Refusal {
    refusal!("descompactada, {}", "once unpacked, {}", too_large())
}

/// It unpacks every part, since the sizes that an archive states may be false.
fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Refusal> {
    let mut room = MOST_BYTES;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| not_text())?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| not_text())?;
        room = room.checked_sub(size).ok_or_else(too_large_unpacked)?;
    }
    Ok(())
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| not_text())?;
    check_size(&mut archive)?;
    let mut sheets = Sheets::default();
    if archive.index_for_name(ods::CELLS).is_some() {
        ods::read(&mut archive, &mut sheets)?;
    } else {
        xlsx::read(bytes, &mut sheets)?;
    }
    sheets.all.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets.all)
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
    all: Vec<Sheet>,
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
