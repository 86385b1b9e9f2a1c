//! The sheets of an `.xlsx` or `.ods` file, each as the text of a CSV file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

/// Columns further right hold no word or clue.
const MOST_COLUMNS: u32 = 50;
/// An `.ods` sheet is held whole, from its first cell to its last.
const MOST_CELLS: u64 = 2_000_000;

pub enum Unusable {
    TooLarge,
    NoWorkbook,
}

/// Unpacks it all, since the sizes that an archive states may be false. Gives an `.ods` file's cells.
fn unpack(bytes: &[u8], mut room: u64) -> Result<Option<String>, Unusable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(|_| Unusable::NoWorkbook)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink())
            .map_err(|_| Unusable::NoWorkbook)?;
        room = room.checked_sub(size).ok_or(Unusable::TooLarge)?;
    }
    Ok(archive
        .by_name("content.xml")
        .ok()
        .and_then(|content| io::read_to_string(content).ok()))
}

/// The counts that an attribute gives, in this piece of XML.
fn counts<'a>(xml: &'a str, attribute: &'a str) -> impl Iterator<Item = u64> {
    xml.split(attribute)
        .skip(1)
        .filter_map(|rest| rest.split(['"', '\'']).nth(1)?.parse().ok())
}

/// Whether an `.ods` file still fits once its repeats are made, as a few bytes can ask for millions.
fn fits(content: &str, room: u64) -> bool {
    let times = |element: &str, attribute: &str| {
        counts(element, attribute)
            .next()
            .unwrap_or(1)
            .min(MOST_CELLS + 1)
    };
    let (mut row, mut column, mut height) = (0, 0, 1);
    let (mut rows, mut columns, mut bytes) = (0u64, 0, 0u64);
    for element in content.split("<table:") {
        if element.starts_with("table-row") {
            height = times(element, "number-rows-repeated");
            (row, column) = (row + height, 0);
        } else if element.starts_with("table-cell") || element.starts_with("covered-table-cell") {
            let width = times(element, "number-columns-repeated");
            column += width;
            if element.contains("value") || element.contains("formula") {
                let size =
                    counts(element, "text:c").fold(element.len() as u64, u64::saturating_add);
                bytes = bytes.saturating_add(size.saturating_mul(height * width));
                (rows, columns) = (row, columns.max(column));
            }
        }
    }
    rows.saturating_mul(columns) <= MOST_CELLS && bytes <= room
}

/// Cells in reading order, each with its row and column from 0.
fn as_text(
    cells: impl Iterator<Item = ((u32, u32), Data)>,
    room: &mut u64,
) -> Result<String, Unusable> {
    let (mut text, mut at) = (String::new(), (0, 0));
    for ((row, column), value) in
        cells.filter(|((_, column), value)| *column < MOST_COLUMNS && *value != Data::Empty)
    {
        let (rows, value) = (row.saturating_sub(at.0) as usize, value.to_string());
        *room = room
            .checked_sub((rows + value.len()) as u64)
            .ok_or(Unusable::TooLarge)?;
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
        Some(content) if !fits(&content, room) => Err(Unusable::TooLarge),
        Some(_) => {
            let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
            let names = book.sheet_names();
            let sheet = |name: String| {
                let range = book
                    .worksheet_range(&name)
                    .map_err(|_| Unusable::NoWorkbook)?;
                let (top, left) = range.start().unwrap_or_default();
                as_text(
                    range.used_cells().map(|(row, column, value)| {
                        ((top + row as u32, left + column as u32), value.clone())
                    }),
                    &mut room,
                )
            };
            names.into_iter().map(sheet).collect()
        }
        None => {
            let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Unusable::NoWorkbook)?;
            let names = book.sheet_names();
            let sheet = |name: String| {
                let mut cells = book
                    .worksheet_cells_reader(&name)
                    .map_err(|_| Unusable::NoWorkbook)?;
                let mut is_damaged = false;
                let next = || {
                    cells
                        .next_cell()
                        .inspect_err(|_| is_damaged = true)
                        .ok()?
                        .map(|cell| (cell.get_position(), cell.get_value().clone().into()))
                };
                let text = as_text(std::iter::from_fn(next), &mut room);
                if is_damaged {
                    Err(Unusable::NoWorkbook)
                } else {
                    text
                }
            };
            names.into_iter().map(sheet).collect()
        }
    }
}
