//! The safe ways to read and change a stored file: under a lock, whole or not at all, and never
//! over a damaged file or one from a later release.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::lock::Lock;
use super::{Store, shown};
use crate::text::{decode, t};

/// A kind of file, and the version of it that this release writes. It reads every earlier one.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    pub version: u64,
    /// People write it themselves, and may leave out its first line.
    pub is_edited: bool,
}

/// One of the stored files. Its first line is `jogos KIND VERSION`.
pub struct DataFile {
    pub path: PathBuf,
    format: Format,
}

pub enum FileContents {
    Nothing,
    Newer,
    /// The text after the first line; all of it, if that line is not the header.
    Text {
        body: String,
        has_header: bool,
    },
}

impl DataFile {
    pub fn new(folder: &Path, name: &str, format: Format) -> Self {
        Self {
            path: folder.join(format!("{name}.txt")),
            format,
        }
    }

    pub fn header(&self) -> String {
        format!("jogos {} {}\n", self.format.kind, self.format.version)
    }

    pub fn read(&self) -> io::Result<FileContents> {
        let bytes = match fs::metadata(&self.path) {
            Ok(metadata) if metadata.is_file() => fs::read(&self.path)?,
            Ok(_) => return Err(ErrorKind::InvalidInput.into()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(FileContents::Nothing);
            }
            Err(error) => return Err(error),
        };
        let text = decode::file(&bytes);
        let mut start = 0;
        let mut version = None;
        for line in text.split_inclusive('\n') {
            version = self.version_in(line);
            // People put comments above the header, too.
            if version.is_some() || !(line.trim().is_empty() || line.trim_start().starts_with('#'))
            {
                break;
            }
            start += line.len();
        }
        Ok(match version {
            Some(version) if version > self.format.version => FileContents::Newer,
            Some(1..) => {
                let rest = text[start..].split_once('\n').map_or("", |(_, rest)| rest);
                FileContents::Text {
                    body: [&text[..start], rest].concat(),
                    has_header: true,
                }
            }
            _ => FileContents::Text {
                body: text,
                has_header: false,
            },
        })
    }

    fn version_in(&self, line: &str) -> Option<u64> {
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["jogos", kind, version] if kind == self.format.kind => version.parse().ok(),
            _ => None,
        }
    }

    /// A reader, or a kill, meets either the old file or the new one.
    pub fn replace(&self, _: &Lock, body: &str) -> io::Result<()> {
        // The lock makes one name enough, so a kill leaves no growing litter.
        self.replace_through(&self.path.with_file_name(".rascunho"), body)
    }

    pub fn replace_through(&self, draft: &Path, body: &str) -> io::Result<()> {
        let written = File::create(draft).and_then(|mut file| {
            file.write_all((self.header() + body).as_bytes())?;
            finish(&file)
        });
        written
            .and_then(|()| fs::rename(draft, &self.path))
            .inspect_err(|_| drop(fs::remove_file(draft)))
    }

    /// Whether it starts and ends as this release writes it. The time does not depend on its size.
    fn has_sound_ends(&self) -> bool {
        let check = || -> io::Result<bool> {
            let mut file = File::open(&self.path)?;
            let mut start = vec![0; self.header().len()];
            let mut end = [0];
            file.read_exact(&mut start)?;
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut end)?;
            Ok(start == self.header().as_bytes() && end == *b"\n")
        };
        self.path.is_file() && check().unwrap_or(false)
    }

    /// Adds text before the file's `ending`, in one write whose time does not depend on its size.
    pub fn insert(&self, _: &Lock, text: &str, ending: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        let at = file.seek(SeekFrom::End(-(ending.len() as i64)))?;
        let written = file
            .write_all([text, ending].concat().as_bytes())
            .and_then(|()| finish(&file));
        // A full disk may take half of the text.
        if written.is_err() {
            file.set_len(at + ending.len() as u64)?;
            file.seek(SeekFrom::Start(at))?;
            file.write_all(ending.as_bytes())?;
        }
        written
    }
}

fn finish(file: &File) -> io::Result<()> {
    // The system's own stamp is too coarse to tell which of two rounds is the latest.
    let _ = file.set_modified(SystemTime::now());
    file.sync_data()
}

/// Whether this could be the name of a game, an option or a field, in this release or a later one.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c))
}

/// Whether these could be a game's options, in this release or a later one.
pub fn are_options(text: &str) -> bool {
    text.split_whitespace().all(|pair| {
        pair.split_once('=')
            .is_some_and(|(name, value)| is_name(name) && !value.is_empty())
    })
}

/// The lines that `is_readable` accepts, each with its line end, and whether that is all of them.
pub fn readable_lines(body: &str, is_readable: &dyn Fn(&str) -> bool) -> (String, bool) {
    let mut kept = String::new();
    let mut is_whole = true;
    for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if is_readable(line) {
            kept.extend([line, "\n"]);
        } else {
            is_whole = false;
        }
    }
    (kept, is_whole)
}

impl Store {
    pub(super) fn tell_of_newer(&mut self, file: &DataFile) {
        if !self.newer.contains(&file.path) {
            self.newer.push(file.path.clone());
            self.notices.push(t!(
                "Há dados de uma versão mais nova: {}. Não vou ler nem alterar esse arquivo; atualize o programa para usá-lo.",
                "Some data is from a newer version: {}. I will not read or change that file; update the program to use it.",
                shown(&file.path)
            ));
        }
    }

    /// Keeps a damaged file under a new name, and puts what could be read of it in its place.
    pub(super) fn set_aside(
        &mut self,
        lock: &Lock,
        file: &DataFile,
        readable: Option<&str>,
    ) -> io::Result<()> {
        let names = (1..).map(|n| file.path.with_extension(format!("danificado-{n}.txt")));
        let aside = names
            .into_iter()
            .find(|name| name.symlink_metadata().is_err())
            .unwrap_or_default();
        match readable {
            // Until it is replaced the file keeps its own name too, so a kill here loses nothing.
            Some(body) => {
                fs::hard_link(&file.path, &aside)
                    .or_else(|_| fs::copy(&file.path, &aside).map(drop))?;
                file.replace(lock, body)
                    .inspect_err(|_| drop(fs::remove_file(&aside)))?;
            }
            None => fs::rename(&file.path, &aside)?,
        }
        self.notices.push(t!(
            "Um arquivo estava danificado: {}. O que deu para ler continua valendo, e o original ficou guardado em {}.",
            "A file was damaged: {}. What could be read still counts, and the original is kept at {}.",
            shown(&file.path),
            shown(&aside)
        ));
        Ok(())
    }

    /// The readable lines of a file that has one entry a line, mending it if it is damaged.
    /// A file from a later release gives `None`.
    pub(super) fn mended_lines(
        &mut self,
        lock: &Lock,
        file: &DataFile,
        is_readable: &dyn Fn(&str) -> bool,
    ) -> io::Result<Option<String>> {
        match file.read()? {
            FileContents::Nothing => Ok(Some(String::new())),
            FileContents::Newer => {
                self.tell_of_newer(file);
                Ok(None)
            }
            FileContents::Text { body, has_header } => {
                let (kept, is_whole) = readable_lines(&body, is_readable);
                if !(is_whole && (has_header || file.format.is_edited)) {
                    self.set_aside(lock, file, Some(&kept))?;
                }
                Ok(Some(kept))
            }
        }
    }

    /// Like `mended_lines`, but it needs no right to write unless there is something to mend, and
    /// gives the readable lines even where mending fails.
    pub(super) fn lines(
        &mut self,
        file: fn(&Path) -> DataFile,
        is_readable: &dyn Fn(&str) -> bool,
    ) -> String {
        let Some((found, read)) =
            self.attempt(|_, folder| Ok((file(folder).read()?, file(folder))))
        else {
            return String::new();
        };
        let (kept, is_sound) = match found {
            FileContents::Nothing => (String::new(), true),
            FileContents::Newer => {
                self.tell_of_newer(&read);
                (String::new(), true)
            }
            FileContents::Text { body, has_header } => {
                let (kept, is_whole) = readable_lines(&body, is_readable);
                (kept, is_whole && (has_header || read.format.is_edited))
            }
        };
        let mend = |store: &mut Self, folder: &Path| {
            let lock = store.lock(folder)?;
            store.mended_lines(&lock, &file(folder), is_readable)
        };
        if is_sound || self.is_only_reading {
            kept
        } else {
            self.attempt(mend).flatten().unwrap_or(kept)
        }
    }

    /// Adds a line, unless the file is from a later release. Tells whether it did.
    pub(super) fn add_line(
        &mut self,
        lock: &Lock,
        file: &DataFile,
        line: &str,
        is_readable: &dyn Fn(&str) -> bool,
    ) -> io::Result<bool> {
        if file.has_sound_ends() {
            return file.insert(lock, line, "").map(|()| true);
        }
        let Some(kept) = self.mended_lines(lock, file, is_readable)? else {
            return Ok(false);
        };
        file.replace(lock, &(kept + line)).map(|()| true)
    }
}
