//! The files in a zip. One that cannot be read costs only itself.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use zip::read::{ZipFileEntry, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use crate::kit::text::{Refusal, refusal};
use crate::system::stop::reason;
use crate::teaching::table_file::{LARGEST_MB, too_large};

/// For all of its files together, so that a zip bomb is soon given up.
const MOST_UNPACKED_MB: u64 = 256;

/// A file's path, and its bytes or why there are none.
pub type Unpacked = (PathBuf, Result<Vec<u8>, Refusal>);

/// A Brazilian Windows writes a name in its console's code page, and some of its tools write backslashes.
fn path_of(entry: &ZipFileEntry) -> PathBuf {
    let raw = entry.name_raw();
    let name = str::from_utf8(raw).map_or_else(|_| yore::code_pages::CP850.decode(raw), Into::into);
    name.split(['/', '\\'])
        .filter(|part| !part.trim_matches('.').is_empty())
        .collect()
}

fn unpack(
    entry: ZipFileEntry,
    reader: &mut BufReader<File>,
    room: &mut u64,
) -> Result<Vec<u8>, Refusal> {
    if entry.size() > LARGEST_MB << 20 {
        return Err(too_large());
    }
    if entry.size() > *room {
        return Err(refusal!(
            "aberto, o zip passa de {MOST_UNPACKED_MB} MB",
            "unpacked, the zip is over {MOST_UNPACKED_MB} MB"
        ));
    }
    let unreadable = || {
        refusal!(
            "tem senha, está danificado ou foi compactado de um jeito que não conheço; descompacte o zip antes",
            "it has a password, is damaged or was packed in a way that I do not know; unpack the zip first"
        )
    };
    let size = entry.size();
    *room -= size;
    let mut bytes = Vec::new();
    let file = entry
        .with_reader(reader, ZipReadOptions::new())
        .map_err(|_| unreadable())?;
    // One byte more than it declares, so that its checksum is reached and checked.
    file.take(size + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| unreadable())?;
    if bytes.len() as u64 > size {
        Err(unreadable())
    } else {
        Ok(bytes)
    }
}

/// Each path starts with the zip's own.
pub fn files_in(path: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<Unpacked>, Refusal> {
    let open = || {
        File::open(path)
            .map(BufReader::new)
            .map_err(|error| Refusal::new(reason(&error)))
    };
    let broken = |_| {
        refusal!(
            "não é um zip que eu consiga abrir",
            "it is not a zip that I can open"
        )
    };
    let mut archive = ZipIterable::try_new(open()?, Default::default()).map_err(broken)?;
    let mut reader = open()?;
    let mut room = MOST_UNPACKED_MB << 20;
    let mut files = Vec::new();
    for entry in archive.files().map_err(broken)? {
        match entry {
            Ok(entry) if entry.is_file() && is_wanted(&path_of(&entry)) => {
                files.push((
                    path.join(path_of(&entry)),
                    unpack(entry, &mut reader, &mut room),
                ));
            }
            Ok(_) => {}
            Err(error) => files.push((path.to_owned(), Err(broken(error)))),
        }
    }
    files.sort_by_key(|(path, _)| path.with_extension(""));
    Ok(files)
}
