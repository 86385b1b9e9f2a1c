//! The cells of an `.ods` file, as the sheet shows them.

use std::io::{self, Cursor, Write};

use calamine::{Data, Ods, Reader};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::rows::not_text;
use super::sheets::{MOST_BYTES, Sheets, names_to_read, too_large_unpacked};
use crate::kit::text::Refusal;

/// The part of the archive that holds them.
pub const CELLS: &str = "content.xml";
/// calamine holds a sheet whole, from its first cell to its last.
const MOST_CELLS: u64 = 2_000_000;

/// The counts that an attribute gives, in this piece of XML.
fn counts<'a>(xml: &'a str, attribute: &'a str) -> impl Iterator<Item = u64> {
    xml.split(attribute)
        .skip(1)
        .filter_map(|rest| rest.split(['"', '\'']).nth(1)?.parse().ok())
}

fn repeats(element: &str, attribute: &str) -> u64 {
    counts(element, attribute)
        .next()
        .unwrap_or(1)
        .min(MOST_CELLS + 1)
}

/// Whether it still fits once its repeats are made, as a few bytes can ask for millions.
fn fits(content: &str) -> bool {
    let mut row = 0;
    let mut column = 0;
    let mut height = 1;
    let mut last_row = 0u64;
    let mut last_column = 0;
    let mut bytes = 0u64;
    for element in content.split("<table:") {
        if element.starts_with("table-row") {
            height = repeats(element, "number-rows-repeated");
            row += height;
            column = 0;
        } else if element.starts_with("table-cell") || element.starts_with("covered-table-cell") {
            let width = repeats(element, "number-columns-repeated");
            column += width;
            if element.contains("value") || element.contains("formula") {
                let size =
                    counts(element, "text:c").fold(element.len() as u64, u64::saturating_add);
                bytes = bytes.saturating_add(size.saturating_mul(height * width));
                last_row = row;
                last_column = last_column.max(column);
            }
        } else if element.starts_with("table ") {
            // The empty rows at the end of one sheet are not held, and do not count towards the next.
            row = last_row;
        }
    }
    last_row.saturating_mul(last_column) <= MOST_CELLS && bytes <= MOST_BYTES
}

/// Each cell holds a value and the text that it shows. calamine gives the text only of a cell that has no value.
fn without_values(mut content: String) -> String {
    for kind in ["date", "time", "percentage", "boolean", "currency", "float"] {
        content = content.replace(
            &format!("office:value-type=\"{kind}\""),
            "office:value-type=\"string\"",
        );
    }
    for value in ["value", "date-value", "time-value", "boolean-value"] {
        content = content.replace(
            &format!(" office:{value}=\""),
            &format!(" unread:{value}=\""),
        );
    }
    content
}

fn repacked(archive: &mut ZipArchive<Cursor<&[u8]>>, content: &str) -> io::Result<Vec<u8>> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["mimetype", "META-INF/manifest.xml"] {
        copy.raw_copy_file(archive.by_name(name)?)?;
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    copy.start_file(CELLS, stored)?;
    copy.write_all(content.as_bytes())?;
    Ok(copy.finish()?.into_inner())
}

pub fn read(archive: &mut ZipArchive<Cursor<&[u8]>>, sheets: &mut Sheets) -> Result<(), Refusal> {
    let part = archive.by_name(CELLS).map_err(|_| not_text())?;
    let content = io::read_to_string(part).map_err(|_| not_text())?;
    if !fits(&content) {
        return Err(too_large_unpacked());
    }
    let bytes = repacked(archive, &without_values(content)).map_err(|_| not_text())?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| not_text())?;
    for name in names_to_read(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(|_| not_text())?;
        let (top, left) = range.start().unwrap_or_default();
        sheets.begin(name);
        for (row, column, value) in range.used_cells() {
            let shown = match value {
                Data::Error(error) => Err(error.clone()),
                value => Ok(value.to_string()),
            };
            sheets.add((top + row as u32, left + column as u32), shown)?;
        }
    }
    Ok(())
}
