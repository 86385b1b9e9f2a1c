//! Files in a user's own folders.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::stop::reason;
use super::store::files::finish;
use crate::kit::text::decode::shown;
use crate::kit::text::{Refusal, refusal};

pub fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize()
        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

pub fn has_contents(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or(path.to_owned())
}

pub fn folder_of(file: &Path) -> PathBuf {
    absolute(file).with_file_name("")
}

/// A name that nothing in the folder has, with a number after the stem if need be.
pub fn unused_name(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let names = [format!("{stem}.{ending}")].into_iter().chain(numbered);
    let path = names
        .map(|name| folder.join(name))
        .find(|path| path.symlink_metadata().is_err());
    absolute(&path.unwrap_or_default())
}

fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let existing = path.metadata().ok();
    // A device or a pipe has nothing to lose, and cannot be renamed over.
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fs::write(path, text);
    }
    if existing
        .as_ref()
        .is_some_and(|file| file.permissions().readonly())
    {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new()
        .prefix(".rascunho")
        .make_in(folder_of(&path), create)?;
    draft.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        // Not every disk has permissions.
        let _ = draft.as_file().set_permissions(existing.permissions());
    }
    finish(draft.as_file())?;
    draft
        .persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Refusal> {
    write_whole(path, text).map_err(|error| {
        refusal!(
            "Não dá para escrever {}: {}.",
            "{} cannot be written: {}.",
            shown(path),
            reason(&error)
        )
    })
}
