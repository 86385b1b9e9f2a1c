//! Hand-ins, found by what they hold and not by their names.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::kit::rules::fields::{escaped, unescaped};
use crate::kit::text::decode;
use crate::system::store::files::replace_file;
use crate::system::store::folder_of_copies;
use crate::system::user_file;
use crate::teaching::lesson::hand_in::{self, HandIn};
use crate::teaching::table_file::{self, Contents};

const HEADER: &str = "jogos copia 1";
const FILE: &str = "arquivo ";

/// This computer's copy of a hand-in, with the places where the pupil keeps theirs.
pub struct Copy {
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    pub hand_in: HandIn,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    files.sort_by_key(|path| path.with_extension(""));
    files
}

pub fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

pub fn hand_in_at(path: &Path) -> Option<HandIn> {
    // A folder of downloads has many large files, so the start is looked at first.
    let mut start = Vec::new();
    path.is_file()
        .then(|| File::open(path))?
        .ok()?
        .take(128)
        .read_to_end(&mut start)
        .ok()?;
    if !hand_in::is_one(&decode::text(&start)) {
        return None;
    }
    match table_file::open(path).ok()? {
        Contents::Text(text) => HandIn::read(&text).ok(),
        Contents::Sheets(_) => None,
    }
}

pub fn hand_ins_in(folder: &Path) -> Vec<(PathBuf, HandIn)> {
    let is_a_draft = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let files = files_in(folder)
        .into_iter()
        .filter(|path| !is_a_draft(path));
    files
        .filter_map(|path| Some((user_file::absolute(&path), hand_in_at(&path)?)))
        .collect()
}

pub fn copies_here() -> Vec<Copy> {
    let files = folder_of_copies()
        .map(|folder| files_in(&folder))
        .unwrap_or_default();
    files
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "txt"))
        .filter_map(Copy::read)
        .collect()
}

impl Copy {
    pub(super) fn read(path: PathBuf) -> Option<Self> {
        let text = decode::file(&fs::read(&path).ok()?);
        let (files, hand_in) = text.strip_prefix(HEADER)?.split_once("\n\n")?;
        let files = files
            .lines()
            .filter_map(|line| line.strip_prefix(FILE))
            .map(|file| unescaped(file).into());
        Some(Self {
            files: files.collect(),
            hand_in: HandIn::read(hand_in).ok()?,
            path,
        })
    }

    /// The store tells the player if the data folder cannot be written.
    pub(super) fn write(path: &Path, files: &[PathBuf], hand_in: &str) {
        let files: String = files
            .iter()
            .filter_map(|file| Some(format!("\n{FILE}{}", escaped(file.to_str()?))))
            .collect();
        let text = format!("{HEADER}{files}\n\n{hand_in}");
        if !holds(path, &text) {
            let _ = replace_file(path, &text);
        }
    }
}
