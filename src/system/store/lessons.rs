//! The finished rounds of lessons. Each keeps its moves, so that a hand-in can be written again.

use std::path::Path;
use std::{fs, io};

use super::files::{DataFile, FileContents};
use super::round_file::FORMAT;
use super::save::{self, END, ParsedSave};
use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::log::Save;

pub const FOLDER: &str = "aulas";

fn file_of(deal: &Deal, folder: &Path) -> Option<DataFile> {
    let Occasion::Lesson(id) = deal.occasion else {
        return None;
    };
    Some(DataFile::new(&folder.join(FOLDER), &id.to_string(), FORMAT))
}

/// It does nothing with a round of another occasion.
pub fn keep(save: &Save, folder: &Path) -> io::Result<()> {
    let Some(file) = file_of(&save.deal, folder) else {
        return Ok(());
    };
    fs::create_dir_all(folder.join(FOLDER))?;
    file.replace(&(save::lines(save) + END))
}

pub fn read(deal: &Deal, folder: &Path) -> Option<Save> {
    let FileContents::Text { body, .. } = file_of(deal, folder)?.read().ok()? else {
        return None;
    };
    match save::read(deal.game, &body) {
        ParsedSave::Whole(whole) => Some(whole.save),
        ParsedSave::Damaged(_) | ParsedSave::Foreign => None,
    }
}
