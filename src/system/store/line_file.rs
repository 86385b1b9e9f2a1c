//! The files that have one entry a line. A damaged one is set aside, and its readable lines kept.

use std::path::Path;
use std::{io, mem};

use super::files::{DataFile, FileContents, Format};
use super::folder::Folder;

pub enum Parsed<T> {
    Known(T),
    /// It is well formed, and means nothing to this release. It stays in the file.
    Unknown,
    Damaged,
}

impl<T> Parsed<T> {
    pub fn or_damaged(value: Option<T>) -> Self {
        value.map_or(Self::Damaged, Self::Known)
    }
}

pub struct LineFile<T> {
    /// The name of the file, and the kind that its header gives.
    pub name: &'static str,
    pub version: u64,
    /// People write it themselves, and may leave out its header.
    pub is_edited: bool,
    pub parse: fn(&str) -> Parsed<T>,
}

/// What can be read of a file.
pub struct Readable<T> {
    pub values: Vec<T>,
    body: String,
    /// Their places among the lines, in ascending order.
    damaged: Vec<usize>,
    is_whole: bool,
}

fn lines_of(body: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = body.lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).enumerate()
}

impl<T> Readable<T> {
    /// The lines that are not damaged, each with its line end.
    pub fn text(&self) -> String {
        let sound = lines_of(&self.body).filter(|(at, _)| self.damaged.binary_search(at).is_err());
        sound.flat_map(|(_, line)| [line, "\n"]).collect()
    }
}

impl<T> LineFile<T> {
    pub fn in_folder(&self, folder: &Path) -> DataFile {
        DataFile::new(
            folder,
            self.name,
            Format {
                kind: self.name,
                version: self.version,
            },
        )
    }

    pub fn parse_lines(&self, body: String) -> Readable<T> {
        let (mut values, mut damaged) = (Vec::new(), Vec::new());
        for (at, line) in lines_of(&body) {
            match (self.parse)(line) {
                Parsed::Known(value) => values.push(value),
                Parsed::Unknown => {}
                Parsed::Damaged => damaged.push(at),
            }
        }
        Readable {
            values,
            is_whole: damaged.is_empty(),
            body,
            damaged,
        }
    }

    /// A file from a later release gives `None`.
    fn read_as_it_is(&self, folder: &mut Folder, path: &Path) -> io::Result<Option<Readable<T>>> {
        let file = self.in_folder(path);
        Ok(match file.read()? {
            FileContents::Nothing => Some(self.parse_lines(String::new())),
            FileContents::Text { body, has_header } => {
                let mut readable = self.parse_lines(body);
                readable.is_whole &= has_header || self.is_edited;
                Some(readable)
            }
            FileContents::Newer => {
                folder.tell_of_newer(&file);
                None
            }
        })
    }

    /// The same, once the file is mended. The caller holds the folder's lock.
    pub fn read_mended(&self, folder: &mut Folder, path: &Path) -> io::Result<Option<Readable<T>>> {
        let readable = self.read_as_it_is(folder, path)?;
        if let Some(readable) = readable.as_ref().filter(|readable| !readable.is_whole) {
            folder.set_aside(&self.in_folder(path), Some(&readable.text()))?;
        }
        Ok(readable)
    }

    /// It needs no right to write unless there is something to mend, and reads even where mending fails.
    pub fn read(&self, folder: &mut Folder) -> Vec<T> {
        let Some(Some(readable)) = folder.attempt(|folder, path| self.read_as_it_is(folder, path))
        else {
            return Vec::new();
        };
        if readable.is_whole {
            return readable.values;
        }
        let mended = folder.attempt_locked(|folder, path| self.read_mended(folder, path));
        mended.flatten().unwrap_or(readable).values
    }

    /// What was added since the file had `seen` bytes, which it brings up to date. Some of it may
    /// have been given before.
    pub fn read_news(&self, folder: &mut Folder, seen: &mut u64) -> Vec<T> {
        let Some(file) = folder.path.as_ref().map(|path| self.in_folder(path)) else {
            return Vec::new();
        };
        let before = mem::replace(seen, file.length().unwrap_or(0));
        if before == *seen {
            return Vec::new();
        }
        let added = file.lines_from(before).filter(|_| before > 0);
        match added.map(|text| self.parse_lines(text)) {
            Some(readable) if readable.is_whole => readable.values,
            _ => self.read(folder),
        }
    }

    /// Adds a line, unless the file is from a later release. Tells whether it did.
    pub fn append(&self, folder: &mut Folder, line: &str) -> bool {
        let added = folder.attempt_locked(|folder, path| {
            let file = self.in_folder(path);
            if file.has_whole_ends().unwrap_or(false) {
                file.insert(&format!("{line}\n"), "")?;
                return Ok(true);
            }
            let Some(kept) = self.read_mended(folder, path)? else {
                return Ok(false);
            };
            file.replace(&format!("{}{line}\n", kept.text()))?;
            Ok(true)
        });
        added.unwrap_or(false)
    }
}
