//! The sheets of an `.xlsx` or `.ods` file, each as the text of a CSV file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

/// Columns further right hold no word or clue.
const MOST_COLUMNS: u32 = 50;
/// An `.ods` sheet is held whole, from its first cell to its last.
const MOST_CELLS: usize = 2_000_000;

pub enum Unusable {
    TooLarge,
    NoWorkbook,
}

/// Unpacks it all, since the sizes that an archive states may be false. Gives an `.ods` file's cells.
fn unpack(bytes: &[u8], mut room: u64) -> Result<Option<String>, Unusable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| Unusable::NoWorkbook)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Unusable::NoWorkbook)?;
        room = room.checked_sub(size).ok_or(Unusable::TooLarge)?;
    }
    Ok(archive.by_name("content.xml").ok().and_then(|content| io::read_to_string(content).ok()))
}

/// The cells from the first to the last that has a value. A few bytes can repeat one a million times.
fn extent(content: &str) -> usize {
    let times = |element: &str, attribute: &str| {
        let count =
            element.split('>').next().and_then(|tag| tag.split(attribute).nth(1)?.split('"').nth(1)?.parse().ok());
        count.unwrap_or(1usize).min(MOST_CELLS + 1)
    };
    let (mut row, mut rows, mut columns) = (0, 0, 0);
    for cells in content.split("<table:table-row").skip(1) {
        row += times(cells, "number-rows-repeated");
        let mut column = 0;
        for cell in cells.split("<table:table-cell").skip(1) {
            column += times(cell, "number-columns-repeated");
            if cell.contains("value-type") {
                (rows, columns) = (row, columns.max(column));
            }
        }
    }
    rows.saturating_mul(columns)
}

/// Cells in reading order, each with its row and column from 0.
fn as_text(cells: impl Iterator<Item = ((u32, u32), Data)>, room: &mut u64) -> Result<String, Unusable> {
    let (mut text, mut at) = (String::new(), (0, 0));
    for ((row, column), value) in cells.filter(|((_, column), value)| *column < MOST_COLUMNS && *value != Data::Empty) {
        let (rows, value) = (row.saturating_sub(at.0) as usize, value.to_string());
        *room = room.checked_sub((rows + value.len()) as u64).ok_or(Unusable::TooLarge)?;
        text += &"\n".repeat(rows);
        text += &";".repeat(column.saturating_sub(if rows > 0 { 0 } else { at.1 }) as usize);
        text += &if value.contains([';', ',', '\t', '"', '\n']) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value
        };
        at = (row, column);
    }
    Ok(text)
}

pub fn sheets(bytes: &[u8], mut room: u64) -> Result<Vec<String>, Unusable> {
    match unpack(bytes, room)? {
        Some(content) if extent(&content) > MOST_CELLS => Err(Unusable::TooLarge),
        Some(_) => {
            let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
            let names = book.sheet_names();
            let sheet = |name: String| {
                let range = book.worksheet_range(&name).map_err(|_| Unusable::NoWorkbook)?;
                let (top, left) = range.start().unwrap_or_default();
                as_text(
                    range
                        .used_cells()
                        .map(|(row, column, value)| ((top + row as u32, left + column as u32), value.clone())),
                    &mut room,
                )
            };
            names.into_iter().map(sheet).collect()
        }
        None => {
            let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
            let names = book.sheet_names();
            let sheet = |name: String| {
                let mut cells = book.worksheet_cells_reader(&name).map_err(|_| Unusable::NoWorkbook)?;
                let mut is_damaged = false;
                let next = || {
                    cells
                        .next_cell()
                        .inspect_err(|_| is_damaged = true)
                        .ok()?
                        .map(|cell| (cell.get_position(), cell.get_value().clone().into()))
                };
                let text = as_text(std::iter::from_fn(next), &mut room);
                if is_damaged { Err(Unusable::NoWorkbook) } else { text }
            };
            names.into_iter().map(sheet).collect()
        }
    }
}
