//! The unfinished rounds, one file each. A log only grows, whichever copy of the program adds to it.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Store;
use super::files::{DataFile, FileContents, Format};
use super::lock::Lock;
use super::results::has_result;
use super::save::{self, END, ParsedSave};
use crate::round::Round;
use crate::round::log::{RoundId, Save};
use crate::rules::GameEntry;

const FORMAT: Format = Format {
    kind: "partida",
    version: 2,
    is_edited: false,
};
const FINISHED: &str = "ultima-";
const WAITING: &str = "-espera";

/// A file that holds a round of this game.
pub struct RoundFile {
    pub game: &'static GameEntry,
    file: DataFile,
}

/// What this copy knows of its round's file.
#[derive(Clone, Copy, PartialEq)]
pub enum FileState {
    NeverStored,
    /// It has been stored, and must be read before it is changed.
    Unsure,
    /// While the file has this length, it holds these many of the log's actions and no others.
    Exactly {
        bytes: u64,
        actions: usize,
    },
}

/// What another copy has done with the round.
pub enum OtherCopy {
    Nothing,
    PlayedOn(Box<Round>),
    Finished,
}

#[derive(PartialEq)]
pub enum SaveResult {
    Done,
    Failed,
    /// Another copy has made other moves from the same position.
    Forked,
    FinishedElsewhere,
}

fn own_file(folder: &Path, save: &Save) -> DataFile {
    DataFile::new(
        folder,
        &format!("partida-{}-{}", save.deal.game.id(), save.id),
        FORMAT,
    )
}

/// Where a round waits while another program holds the lock.
fn waiting_file(folder: &Path, save: &Save) -> DataFile {
    DataFile::new(
        folder,
        &format!("partida-{}-{}{WAITING}", save.deal.game.id(), save.id),
        FORMAT,
    )
}

/// Format 1 kept one round of each game, under the game's name alone.
fn first_format_file(folder: &Path, save: &Save) -> Option<DataFile> {
    let file = DataFile::new(folder, &format!("partida-{}", save.deal.game.id()), FORMAT);
    matches!(file.read(), Ok(FileContents::Text { body, .. }) if body.contains(&format!("id {}", save.id)))
        .then_some(file)
}

/// The game in a round's file name.
fn game_in(name: &str) -> Option<&str> {
    let name = name.strip_prefix("partida-")?;
    match name.trim_end_matches(WAITING).rsplit_once('-') {
        Some((game, id)) if RoundId::read(id).is_some() => Some(game),
        _ => Some(name),
    }
}

fn length(file: &DataFile) -> Option<u64> {
    file.path.metadata().ok().map(|metadata| metadata.len())
}

/// Moves that another copy left waiting, and that this round lacks, become a round of their own.
fn clear_waiting(lock: &Lock, folder: &Path, own: &Save) -> io::Result<()> {
    let waiting = waiting_file(folder, own);
    if let FileContents::Text { body, .. } = waiting.read()?
        && let ParsedSave::Whole {
            save: mut other, ..
        } = save::read(own.deal.game, &body)
        && !own.log.starts_with(&other.log)
    {
        other.set_apart();
        own_file(folder, &other).replace(lock, &save::text(&other))?;
    }
    fs::remove_file(waiting.path)
}

impl FileState {
    /// How many actions the file holds, if no other copy has changed it.
    fn actions_in(self, file: &DataFile) -> Option<usize> {
        match self {
            Self::Exactly { bytes, actions } if length(file) == Some(bytes) => Some(actions),
            _ => None,
        }
    }
}

impl Store {
    /// The files of these games' rounds, the latest first.
    pub fn unfinished_files(&self, games: &'static [GameEntry]) -> Vec<RoundFile> {
        self.files_of(games, game_in)
    }

    /// The same for each game's last finished round.
    pub fn finished_files(&self, games: &'static [GameEntry]) -> Vec<RoundFile> {
        self.files_of(games, |name| name.strip_prefix(FINISHED))
    }

    pub fn keep_for_review(&mut self, save: &Save) {
        self.attempt(|store, folder| {
            let lock = store.lock(folder)?;
            let file = DataFile::new(
                folder,
                &format!("{FINISHED}{}", save.deal.game.id()),
                FORMAT,
            );
            if matches!(file.read()?, FileContents::Newer) {
                Ok(())
            } else {
                file.replace(&lock, &save::text(save))
            }
        });
    }

    fn files_of(
        &self,
        games: &'static [GameEntry],
        game_in: fn(&str) -> Option<&str>,
    ) -> Vec<RoundFile> {
        let Some(folder) = &self.folder else {
            return Vec::new();
        };
        let round_file = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok()?;
            let name = entry.file_name().into_string().ok()?;
            let name = name.strip_suffix(".txt")?;
            let game = game_in(name).and_then(|id| games.iter().find(|game| game.id() == id))?;
            Some((
                entry.metadata().ok()?.modified().ok()?,
                RoundFile {
                    game,
                    file: DataFile::new(folder, name, FORMAT),
                },
            ))
        };
        let mut unfinished_files: Vec<_> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .filter_map(round_file)
            .collect();
        unfinished_files.sort_by_key(|(modified, _)| Reverse(*modified));
        unfinished_files
            .into_iter()
            .map(|(_, round_file)| round_file)
            .collect()
    }

    /// What can be had from a round's file, and whether it is damaged.
    fn salvage(
        &mut self,
        RoundFile { game, file }: &RoundFile,
    ) -> io::Result<(Option<Round>, bool)> {
        let (body, has_header) = match file.read()? {
            FileContents::Nothing => return Ok((None, false)),
            FileContents::Newer => {
                self.tell_of_newer(file);
                return Ok((None, false));
            }
            FileContents::Text { body, has_header } => (body, has_header),
        };
        let start = if has_header {
            0
        } else {
            body.find("id ").unwrap_or(0)
        };
        Ok(match save::read(game, &body[start..]) {
            ParsedSave::Foreign => {
                self.tell_of_newer(file);
                (None, false)
            }
            ParsedSave::Damaged(save) => (save.and_then(|save| Round::replay(&save)), true),
            ParsedSave::Whole { save, .. } => {
                let round = Round::replay(&save);
                let is_whole = has_header
                    && round
                        .as_ref()
                        .is_some_and(|round| round.save.log.len() == save.log.len());
                (round, !is_whole)
            }
        })
    }

    /// A damaged file is set aside, and what replays of it takes its place.
    pub fn load_round(&mut self, round_file: &RoundFile) -> Option<Round> {
        let mut round = None;
        self.attempt(|store, folder| {
            let mut is_damaged;
            (round, is_damaged) = store.salvage(round_file)?;
            if !is_damaged {
                return Ok(());
            }
            // It may only have been caught in the middle of a write, so it is read again under the lock.
            let lock = store.lock(folder)?;
            (round, is_damaged) = store.salvage(round_file)?;
            if is_damaged {
                store.set_aside(
                    &lock,
                    &round_file.file,
                    round
                        .as_ref()
                        .map(|round| save::text(&round.save))
                        .as_deref(),
                )?;
            }
            Ok(())
        });
        round
    }

    pub fn look_for_other_copy(&self, own: &Save, state: FileState) -> OtherCopy {
        let Some(folder) = self
            .folder
            .as_deref()
            .filter(|_| state != FileState::NeverStored)
        else {
            return OtherCopy::Nothing;
        };
        let file = own_file(folder, own);
        if state.actions_in(&file).is_some() {
            return OtherCopy::Nothing;
        }
        let stored = match file.read() {
            Ok(FileContents::Text { body, .. }) => save::read(own.deal.game, &body),
            Ok(FileContents::Nothing) if has_result(folder, own.id).unwrap_or(false) => {
                return OtherCopy::Finished;
            }
            _ => return OtherCopy::Nothing,
        };
        let ParsedSave::Whole { save: stored, .. } = stored else {
            return OtherCopy::Nothing;
        };
        let is_ahead = stored.log.len() > own.log.len() && stored.log.starts_with(&own.log);
        match is_ahead.then(|| Round::replay(&stored)).flatten() {
            Some(round) if round.outcome().is_some() => OtherCopy::Finished,
            Some(round) => OtherCopy::PlayedOn(round.into()),
            None => OtherCopy::Nothing,
        }
    }

    /// Adds to the round's file what it lacks. It never takes a move out of it.
    pub fn save_round(&mut self, own: &Save, state: &mut FileState) -> SaveResult {
        let save = |store: &mut Self, folder: &Path| {
            let file = own_file(folder, own);
            let waiting = waiting_file(folder, own);
            let lock = match store.lock(folder) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    store.tell_of_lock();
                    waiting.replace_through(
                        &waiting.path.with_extension("rascunho"),
                        &save::text(own),
                    )?;
                    return Ok(SaveResult::Done);
                }
                lock => lock?,
            };
            let saving = match state.actions_in(&file) {
                Some(stored) => file
                    .insert(&lock, &save::lines_from(own, stored), END)
                    .map(|()| SaveResult::Done)?,
                None => store.merge(&lock, folder, own, *state)?,
            };
            if let (SaveResult::Done, Some(bytes)) = (&saving, length(&file)) {
                *state = FileState::Exactly {
                    bytes,
                    actions: own.log.len(),
                };
            }
            if saving != SaveResult::Failed && waiting.path.exists() {
                clear_waiting(&lock, folder, own)?;
            }
            Ok(saving)
        };
        self.attempt(save).unwrap_or(SaveResult::Failed)
    }

    /// The slow way to save, for a file that this copy was not the last to write.
    fn merge(
        &mut self,
        lock: &Lock,
        folder: &Path,
        own: &Save,
        state: FileState,
    ) -> io::Result<SaveResult> {
        let file = own_file(folder, own);
        let old = first_format_file(folder, own).filter(|_| !file.path.exists());
        let mut text = save::text(own);
        match old.as_ref().unwrap_or(&file).read()? {
            FileContents::Nothing
                if state != FileState::NeverStored && has_result(folder, own.id)? =>
            {
                return Ok(SaveResult::FinishedElsewhere);
            }
            FileContents::Nothing => {}
            FileContents::Newer => {
                self.tell_of_newer(&file);
                return Ok(SaveResult::Failed);
            }
            FileContents::Text { body, .. } => match save::read(own.deal.game, &body) {
                ParsedSave::Whole {
                    save: stored,
                    lines,
                } if own.log.starts_with(&stored.log) => {
                    text = lines + &save::lines_from(own, stored.log.len()) + END;
                }
                ParsedSave::Whole { save: stored, .. } => {
                    let is_over =
                        Round::replay(&stored).is_some_and(|round| round.outcome().is_some());
                    return Ok(if is_over {
                        SaveResult::FinishedElsewhere
                    } else {
                        SaveResult::Forked
                    });
                }
                ParsedSave::Damaged(_) | ParsedSave::Foreign => {
                    self.set_aside(lock, old.as_ref().unwrap_or(&file), None)?
                }
            },
        }
        file.replace(lock, &text)?;
        old.into_iter()
            .for_each(|old| drop(fs::remove_file(old.path)));
        Ok(SaveResult::Done)
    }

    /// Tells whether it is gone.
    pub fn forget_round(&mut self, save: &Save) -> bool {
        let forget = |store: &mut Self, folder: &Path| {
            let _lock = store.lock(folder)?;
            let files = [
                Some(own_file(folder, save)),
                Some(waiting_file(folder, save)),
                first_format_file(folder, save),
            ];
            files
                .into_iter()
                .flatten()
                .filter(|file| file.path.exists())
                .try_for_each(|file| fs::remove_file(file.path))
        };
        self.attempt(forget).is_some()
    }
}
