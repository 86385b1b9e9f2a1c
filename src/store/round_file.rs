//! The files of rounds: their names, and finding and reading them.

use std::cmp::Reverse;
use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use super::Store;
use super::files::{DataFile, FileContents, Format};
use super::save::{self, ParsedSave};
use crate::round::Round;
use crate::round::log::{RoundId, Save};
use crate::rules::GameEntry;

const FORMAT: Format = Format {
    kind: "partida",
    version: 2,
};
const UNFINISHED_PREFIX: &str = "partida-";
const FINISHED_PREFIX: &str = "ultima-";
const WAITING_SUFFIX: &str = "-espera";

/// A file that holds a round of this game.
pub struct RoundFile {
    game: &'static GameEntry,
    file: DataFile,
    modified: SystemTime,
}

/// What can be had from a round's file.
#[derive(Default)]
struct Salvage {
    round: Option<Round>,
    is_damaged: bool,
}

pub fn own_file(folder: &Path, save: &Save) -> DataFile {
    let name = format!("{UNFINISHED_PREFIX}{}-{}", save.deal.game.id(), save.id);
    DataFile::new(folder, &name, FORMAT)
}

/// Where a round waits while another program holds the lock.
pub fn waiting_file(folder: &Path, save: &Save) -> DataFile {
    let name = format!(
        "{UNFINISHED_PREFIX}{}-{}{WAITING_SUFFIX}",
        save.deal.game.id(),
        save.id
    );
    DataFile::new(folder, &name, FORMAT)
}

/// Format 1 kept one round of each game, under the game's name alone.
pub fn first_format_file(folder: &Path, save: &Save) -> Option<DataFile> {
    let name = format!("{UNFINISHED_PREFIX}{}", save.deal.game.id());
    let file = DataFile::new(folder, &name, FORMAT);
    let Ok(FileContents::Text { body, .. }) = file.read() else {
        return None;
    };
    body.contains(&format!("id {}", save.id)).then_some(file)
}

/// The game in the name of an unfinished round's file.
fn game_of_unfinished(name: &str) -> Option<&str> {
    let name = name.strip_prefix(UNFINISHED_PREFIX)?;
    match name.trim_end_matches(WAITING_SUFFIX).rsplit_once('-') {
        Some((game, id)) if RoundId::read(id).is_some() => Some(game),
        _ => Some(name),
    }
}

/// Finds a game's id in a file's name.
type GameInName = fn(&str) -> Option<&str>;

impl RoundFile {
    fn of(path: &Path, games: &'static [GameEntry], game_in: GameInName) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".txt")?;
        let id = game_in(name)?;
        Some(Self {
            game: games.iter().find(|game| game.id() == id)?,
            file: DataFile::new(path.parent()?, name, FORMAT),
            modified: path.symlink_metadata().ok()?.modified().ok()?,
        })
    }
}

impl Store {
    /// The files of these games' rounds, the latest first.
    pub fn unfinished_files(&self, games: &'static [GameEntry]) -> Vec<RoundFile> {
        self.files_of(games, game_of_unfinished)
    }

    /// The same for each game's last finished round.
    pub fn finished_files(&self, games: &'static [GameEntry]) -> Vec<RoundFile> {
        self.files_of(games, |name| name.strip_prefix(FINISHED_PREFIX))
    }

    fn files_of(&self, games: &'static [GameEntry], game_in: GameInName) -> Vec<RoundFile> {
        let Some(Ok(entries)) = self.folder.as_ref().map(fs::read_dir) else {
            return Vec::new();
        };
        let mut files: Vec<RoundFile> = entries
            .flatten()
            .filter_map(|entry| RoundFile::of(&entry.path(), games, game_in))
            .collect();
        files.sort_by_key(|file| Reverse(file.modified));
        files
    }

    /// Keeps a finished round, in place of the game's last one.
    pub fn keep_for_review(&mut self, save: &Save) {
        self.attempt_locked(|_, folder, lock| {
            let name = format!("{FINISHED_PREFIX}{}", save.deal.game.id());
            let file = DataFile::new(folder, &name, FORMAT);
            match file.read()? {
                FileContents::Newer => Ok(()),
                _ => file.replace(lock, &save::text(save)),
            }
        });
    }

    fn salvage(&mut self, round_file: &RoundFile) -> io::Result<Salvage> {
        let (body, has_header) = match round_file.file.read()? {
            FileContents::Text { body, has_header } => (body, has_header),
            FileContents::Nothing => return Ok(Salvage::default()),
            FileContents::Newer => {
                self.tell_of_newer(&round_file.file);
                return Ok(Salvage::default());
            }
        };
        // A garbled header is skipped, up to the first field.
        let start = if has_header {
            0
        } else {
            body.find("id ").unwrap_or(0)
        };
        Ok(match save::read(round_file.game, &body[start..]) {
            ParsedSave::Foreign => {
                self.tell_of_newer(&round_file.file);
                Salvage::default()
            }
            ParsedSave::Damaged(save) => Salvage {
                round: save.as_ref().and_then(Round::replay),
                is_damaged: true,
            },
            ParsedSave::Whole { save, .. } => {
                let round = Round::replay(&save);
                let replays_whole = round
                    .as_ref()
                    .is_some_and(|round| round.save.log.len() == save.log.len());
                Salvage {
                    round,
                    is_damaged: !has_header || !replays_whole,
                }
            }
        })
    }

    /// A damaged file is set aside, and what replays of it takes its place.
    pub fn load_round(&mut self, round_file: &RoundFile) -> Option<Round> {
        let mut found = self.attempt(|store, _| store.salvage(round_file))?;
        if !found.is_damaged {
            return found.round;
        }
        self.attempt_locked(|store, _, lock| {
            // It may only have been caught in the middle of a write, so it is read again.
            found = store.salvage(round_file)?;
            if found.is_damaged {
                let readable = found.round.as_ref().map(|round| save::text(&round.save));
                store.set_aside(lock, &round_file.file, readable.as_deref())?;
            }
            Ok(())
        });
        found.round
    }
}
