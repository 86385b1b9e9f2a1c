//! The files that have one entry a line. A damaged one is set aside, and its readable lines kept.

use std::io;
use std::path::Path;

use super::Store;
use super::files::{DataFile, FileContents, Format};
use super::lock::Lock;

#[derive(Clone, Copy)]
pub struct LineFile {
    /// The name of the file, and the kind that its header gives.
    pub name: &'static str,
    pub version: u64,
    /// People write it themselves, and may leave out its header.
    pub is_edited: bool,
    pub is_readable: fn(&str) -> bool,
}

/// The lines of a file that can be read, each with its line end.
struct ReadableLines {
    text: String,
    /// Nothing in the file is damaged.
    is_whole: bool,
}

impl LineFile {
    pub fn in_folder(self, folder: &Path) -> DataFile {
        DataFile::new(
            folder,
            self.name,
            Format {
                kind: self.name,
                version: self.version,
            },
        )
    }

    fn readable_lines(self, body: &str, has_header: bool) -> ReadableLines {
        let mut lines = ReadableLines {
            text: String::new(),
            is_whole: has_header || self.is_edited,
        };
        for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if (self.is_readable)(line) {
                lines.text.extend([line, "\n"]);
            } else {
                lines.is_whole = false;
            }
        }
        lines
    }
}

impl Store {
    /// A file from a later release gives `None`.
    fn read_lines(&mut self, folder: &Path, file: LineFile) -> io::Result<Option<ReadableLines>> {
        let data = file.in_folder(folder);
        Ok(match data.read()? {
            FileContents::Nothing => Some(ReadableLines {
                text: String::new(),
                is_whole: true,
            }),
            FileContents::Text { body, has_header } => Some(file.readable_lines(&body, has_header)),
            FileContents::Newer => {
                self.tell_of_newer(&data);
                None
            }
        })
    }

    /// The readable lines, once the file is mended. A file from a later release gives `None`.
    pub(super) fn mended_lines(
        &mut self,
        folder: &Path,
        lock: &Lock,
        file: LineFile,
    ) -> io::Result<Option<String>> {
        let Some(lines) = self.read_lines(folder, file)? else {
            return Ok(None);
        };
        if !lines.is_whole {
            self.set_aside(lock, &file.in_folder(folder), Some(&lines.text))?;
        }
        Ok(Some(lines.text))
    }

    /// The readable lines. It needs no right to write unless there is something to mend, and
    /// gives the lines even where mending fails.
    pub(super) fn lines(&mut self, file: LineFile) -> String {
        let Some(Some(lines)) = self.attempt(|store, folder| store.read_lines(folder, file)) else {
            return String::new();
        };
        if lines.is_whole {
            return lines.text;
        }
        let mended =
            self.attempt_locked(|store, folder, lock| store.mended_lines(folder, lock, file));
        mended.flatten().unwrap_or(lines.text)
    }

    /// Adds a line, unless the file is from a later release. Tells whether it did.
    pub(super) fn add_line(&mut self, file: LineFile, line: &str) -> bool {
        let added = self.attempt_locked(|store, folder, lock| {
            let data = file.in_folder(folder);
            if data.has_whole_ends().unwrap_or(false) {
                data.insert(lock, &format!("{line}\n"), "")?;
                return Ok(true);
            }
            let Some(kept) = store.mended_lines(folder, lock, file)? else {
                return Ok(false);
            };
            data.replace(lock, &format!("{kept}{line}\n"))?;
            Ok(true)
        });
        added.unwrap_or(false)
    }
}
