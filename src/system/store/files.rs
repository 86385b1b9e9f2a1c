//! One stored file, which is changed whole or not at all. Whoever changes it holds a lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::kit::text::decode;

/// A kind of file, and the version of it that this release writes. It reads every earlier one.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    pub version: u64,
}

/// One of the stored files. Its first line is `jogos KIND VERSION`.
#[derive(Clone)]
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
        match fs::metadata(&self.path) {
            Ok(metadata) if metadata.is_file() => {
                let bytes = fs::read(&self.path)?;
                let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
                Ok(self.without_header(decode::with_plain_line_ends(text)))
            }
            Ok(_) => Err(ErrorKind::InvalidInput.into()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(FileContents::Nothing)
            }
            Err(error) => Err(error),
        }
    }

    fn without_header(&self, mut text: String) -> FileContents {
        // People put comments above the header, too.
        let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let start: usize = text
            .split_inclusive('\n')
            .take_while(is_comment)
            .map(str::len)
            .sum();
        let header = text[start..]
            .split_inclusive('\n')
            .next()
            .unwrap_or_default();
        match self.version_in(header) {
            Some(version) if version > self.format.version => FileContents::Newer,
            Some(1..) => {
                text.drain(start..start + header.len());
                FileContents::Text {
                    body: text,
                    has_header: true,
                }
            }
            _ => FileContents::Text {
                body: text,
                has_header: false,
            },
        }
    }

    fn version_in(&self, line: &str) -> Option<u64> {
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["jogos", kind, version] if kind == self.format.kind => version.parse().ok(),
            _ => None,
        }
    }

    pub fn replace(&self, body: &str) -> io::Result<()> {
        replace_file(&self.path, &(self.header() + body))
    }

    /// The text from this byte on, if it is whole lines of UTF-8.
    pub fn lines_from(&self, start: u64) -> Option<String> {
        let mut file = File::open(&self.path).ok()?;
        file.seek(SeekFrom::Start(start)).ok()?;
        io::read_to_string(file)
            .ok()
            .filter(|text| text.ends_with('\n'))
    }

    /// Whether it starts and ends as this release writes it. The time does not depend on its size.
    pub fn has_whole_ends(&self) -> io::Result<bool> {
        if !self.path.is_file() {
            return Ok(false);
        }
        let mut file = File::open(&self.path)?;
        let mut start = vec![0; self.header().len()];
        let mut end = [0];
        file.read_exact(&mut start)?;
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut end)?;
        Ok(start == self.header().as_bytes() && end == *b"\n")
    }

    pub fn length(&self) -> Option<u64> {
        Some(self.path.metadata().ok()?.len())
    }

    /// Gives it a new name, which it returns. What could be read of it takes its place.
    pub fn set_aside(&self, readable: Option<&str>) -> io::Result<PathBuf> {
        let mut names = (1..).map(|n| self.path.with_extension(format!("danificado-{n}.txt")));
        let aside = names
            .find(|name| name.symlink_metadata().is_err())
            .unwrap_or_default();
        let Some(body) = readable else {
            fs::rename(&self.path, &aside)?;
            return Ok(aside);
        };

        // Until it is replaced the file keeps its own name too, so a kill here loses nothing.
        if fs::hard_link(&self.path, &aside).is_err() {
            fs::copy(&self.path, &aside)?;
        }
        if let Err(error) = self.replace(body) {
            let _ = fs::remove_file(&aside);
            return Err(error);
        }
        Ok(aside)
    }

    /// Adds text before the file's `ending`, in one write whose time does not depend on its size.
    pub fn insert(&self, text: &str, ending: &str) -> io::Result<()> {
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

/// A reader, or a kill, meets either the old file or the new one.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    // One name for each file, so that kills do not leave a pile of drafts.
    let draft = path.with_extension("rascunho");
    let write_and_rename = || {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        finish(&file)?;
        fs::rename(&draft, path)
    };
    let result = write_and_rename();
    if result.is_err() {
        let _ = fs::remove_file(&draft);
    }
    result
}

pub fn finish(file: &File) -> io::Result<()> {
    // The system's own stamp is too coarse to tell which of two rounds is the latest.
    let _ = file.set_modified(SystemTime::now());
    file.sync_data().or_else(|error| sync_lightly(file, error))
}

/// On macOS the standard library asks the drive itself to flush, which a network share refuses.
#[cfg(unix)]
fn sync_lightly(file: &File, error: io::Error) -> io::Result<()> {
    let refusals = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY, libc::EINVAL];
    match error.raw_os_error() {
        Some(code) if refusals.contains(&code) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    }
}

#[cfg(windows)]
fn sync_lightly(_: &File, error: io::Error) -> io::Result<()> {
    Err(error)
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_refuses_a_full_sync_still_saves_and_a_failing_disk_is_told() {
        let file = tempfile::tempfile().unwrap();
        let after = |code| sync_lightly(&file, io::Error::from_raw_os_error(code));
        assert!(after(libc::ENOTSUP).is_ok() && after(libc::ENOTTY).is_ok());
        assert!(after(libc::EIO).is_err() && after(libc::ENOSPC).is_err());
    }
}
