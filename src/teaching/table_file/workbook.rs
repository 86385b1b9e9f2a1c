//! What `.xlsx` and `.ods` files share: the archive, and sheets made of cells.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::rows::not_text;
use super::sheets::{MOST_BYTES, Sheets, too_large_unpacked};
use super::{Sheet, ods, xlsx};
use crate::kit::text::Refusal;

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
