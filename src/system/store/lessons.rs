//! The finished rounds of lessons. Each keeps its moves, so that a hand-in can be written again.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{DataFile, FileContents};
use super::folder::data_folder;
use super::lock::{Lock, Locker};
use super::round_file::FORMAT;
use super::save::{self, END, ParsedSave};
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::log::Save;
use crate::kit::rules::GameEntry;

pub const FOLDER: &str = "aulas";

/// Where this computer keeps a copy of each hand-in. It is no profile's, so starting afresh leaves it.
pub fn folder_of_copies() -> Option<PathBuf> {
    Some(data_folder()?.join("entregas"))
}

/// Keeps other windows from changing a hand-in. Without it, one window at a time still works.
pub fn lock_the_hand_ins() -> Option<Lock> {
    Locker::default().lock(&folder_of_copies()?).ok()
}

fn file_of(occasion: Occasion, folder: &Path) -> Option<DataFile> {
    let Occasion::Lesson(id) = occasion else {
        return None;
    };
    Some(DataFile::new(&folder.join(FOLDER), &id.to_string(), FORMAT))
}

/// It does nothing with a round of another occasion.
pub fn keep(save: &Save, folder: &Path) -> io::Result<()> {
    let Some(file) = file_of(save.deal.occasion, folder) else {
        return Ok(());
    };
    fs::create_dir_all(folder.join(FOLDER))?;
    file.replace(&(save::lines(save) + END))
}

pub fn read(game: &'static GameEntry, occasion: Occasion, folder: &Path) -> Option<Save> {
    let FileContents::Text { body, .. } = file_of(occasion, folder)?.read().ok()? else {
        return None;
    };
    match save::read(game, &body) {
        ParsedSave::Whole(whole) => Some(whole.save),
        ParsedSave::Damaged(_) | ParsedSave::Foreign => None,
    }
}
