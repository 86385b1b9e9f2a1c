//! The files of rounds: their names, and finding, reading and retiring them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::SystemTime;

use super::files::{DataFile, FileContents, Format};
use super::folder::Folder;
use super::lock::{Claim, Taken};
use super::save::{self, END, ParsedSave, WholeSave};
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::games;
use crate::kit::rules::GameEntry;

pub const FORMAT: Format = Format {
    kind: "partida",
    version: 4,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Unfinished,
    /// Each game's last finished round.
    Finished,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Unfinished, Self::Finished];

    /// What the names of its files start with, before the game's.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Unfinished => "partida-",
            Self::Finished => "ultima-",
        }
    }
}

#[derive(Clone)]
pub struct RoundFile {
    pub file: DataFile,
    pub shelf: Shelf,
    game: &'static GameEntry,
    name: String,
}

impl RoundFile {
    fn named(folder: &Path, shelf: Shelf, game: &'static GameEntry, name: String) -> Self {
        Self {
            file: DataFile::new(folder, &name, FORMAT),
            shelf,
            game,
            name,
        }
    }

    pub fn for_a_new_round(folder: &Path, save: &Save) -> Self {
        let game = save.deal.game;
        let name = format!("{}{}-{}", Shelf::Unfinished.prefix(), game.id(), save.id);
        Self::named(folder, Shelf::Unfinished, game, name)
    }

    /// A name with a second dot is that of a damaged file, which was set aside.
    fn at(path: &Path) -> Option<Self> {
        let name = path
            .file_name()?
            .to_str()?
            .strip_suffix(".txt")
            .filter(|name| !name.contains('.'))?;
        let shelf = Shelf::ALL
            .into_iter()
            .find(|shelf| name.starts_with(shelf.prefix()))?;
        let rest = format!("{}-", &name[shelf.prefix().len()..]);
        let game = rest
            .match_indices('-')
            .find_map(|(end, _)| games::with_id(&rest[..end]))?;
        Some(Self::named(path.parent()?, shelf, game, name.to_owned()))
    }

    /// Each with the time of its last change, the oldest first.
    pub fn all_in(folder: &Path) -> Vec<(SystemTime, Self)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if let Some(file) = Self::at(&entry.path())
                && let Ok(changed) = entry.metadata().and_then(|data| data.modified())
            {
                files.push((changed, file));
            }
        }
        files.sort_by_key(|(changed, _)| *changed);
        files
    }

    pub fn claim(&self) -> Result<Option<Claim>, Taken> {
        Claim::take(self.file.path.parent(), &self.name)
    }

    /// `None` is for a file that is gone.
    fn parse(&self) -> io::Result<Option<ParsedSave>> {
        Ok(match self.file.read()? {
            FileContents::Nothing => None,
            FileContents::Newer => Some(ParsedSave::Foreign),
            FileContents::Text {
                body,
                has_header: true,
            } => Some(save::read(self.game, &body)),
            // A garbled header is skipped, up to the first field.
            FileContents::Text { body, .. } => Some(
                match save::read(self.game, &body[body.find("id ").unwrap_or(0)..]) {
                    ParsedSave::Whole(whole) => ParsedSave::Damaged(Some(whole.save)),
                    other => other,
                },
            ),
        })
    }

    /// A damaged file is set aside, and what could be read of it takes its place.
    pub fn read(&self, folder: &mut Folder) -> Option<WholeSave> {
        match folder.attempt(|_, _| self.parse())?? {
            ParsedSave::Whole(whole) => Some(whole),
            ParsedSave::Foreign => {
                folder.tell_of_newer(&self.file);
                None
            }
            ParsedSave::Damaged(_) => {
                // Another copy may have been in the middle of a write, so it is read again.
                let _claim = self.claim().ok()?;
                match self.parse().ok()?? {
                    ParsedSave::Whole(whole) => Some(whole),
                    ParsedSave::Damaged(save) => self.mend(folder, save),
                    ParsedSave::Foreign => None,
                }
            }
        }
    }

    /// Sets it aside, and keeps as much of this save as replays.
    pub fn mend(&self, folder: &mut Folder, save: Option<Save>) -> Option<WholeSave> {
        let whole = save
            .as_ref()
            .and_then(Round::replay)
            .map(|round| WholeSave::of(&round));
        let text = whole.as_ref().map(|whole| whole.lines() + END);
        folder.attempt(|folder, _| folder.set_aside(&self.file, text.as_deref()));
        whole
    }

    /// Makes it the game's last finished round, in place of any but one of a later release.
    pub fn retire(&self, folder: &Path) -> io::Result<()> {
        let name = format!("{}{}", Shelf::Finished.prefix(), self.game.id());
        let last = DataFile::new(folder, &name, FORMAT);
        let moved = match last.read()? {
            FileContents::Newer => fs::remove_file(&self.file.path),
            _ => fs::rename(&self.file.path, &last.path),
        };
        match moved {
            // Another copy has counted it too.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }
}
