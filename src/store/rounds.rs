//! Saving unfinished rounds. A log only grows, whichever copy of the program adds to it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Store;
use super::files::{DataFile, FileContents};
use super::lock::Lock;
use super::results::has_result;
use super::round_file::{first_format_file, own_file, waiting_file};
use super::save::{self, END, ParsedSave};
use crate::round::Round;
use crate::round::log::Save;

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

impl FileState {
    /// How many actions the file holds, if no other copy has changed it.
    fn actions_in(self, file: &DataFile) -> Option<usize> {
        match self {
            Self::Exactly { bytes, actions } if file.length() == Some(bytes) => Some(actions),
            _ => None,
        }
    }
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

/// What a stored log that is not the start of ours means for saving.
fn conflict_with(stored: &Save) -> SaveResult {
    match Round::replay(stored) {
        Some(round) if round.outcome().is_some() => SaveResult::FinishedElsewhere,
        _ => SaveResult::Forked,
    }
}

impl Store {
    pub fn look_for_other_copy(&self, own: &Save, state: FileState) -> OtherCopy {
        let Some(folder) = &self.folder else {
            return OtherCopy::Nothing;
        };
        let file = own_file(folder, own);
        if state == FileState::NeverStored || state.actions_in(&file).is_some() {
            return OtherCopy::Nothing;
        }
        let body = match file.read() {
            Ok(FileContents::Text { body, .. }) => body,
            Ok(FileContents::Nothing) if has_result(folder, own.id).unwrap_or(false) => {
                return OtherCopy::Finished;
            }
            _ => return OtherCopy::Nothing,
        };
        let ParsedSave::Whole { save: stored, .. } = save::read(own.deal.game, &body) else {
            return OtherCopy::Nothing;
        };
        let is_ahead = stored.log.len() > own.log.len() && stored.log.starts_with(&own.log);
        if !is_ahead {
            return OtherCopy::Nothing;
        }
        match Round::replay(&stored) {
            Some(round) if round.outcome().is_some() => OtherCopy::Finished,
            Some(round) => OtherCopy::PlayedOn(round.into()),
            None => OtherCopy::Nothing,
        }
    }

    /// Adds to the round's file what it lacks. It never takes a move out of it.
    pub fn save_round(&mut self, own: &Save, state: &mut FileState) -> SaveResult {
        let result = self.attempt(|store, folder| match store.locker.lock(folder) {
            Ok(lock) => store.save_under_lock(folder, &lock, own, state),
            Err(error) if error.kind() == ErrorKind::WouldBlock => store.leave_waiting(folder, own),
            Err(error) => Err(error),
        });
        result.unwrap_or(SaveResult::Failed)
    }

    fn leave_waiting(&mut self, folder: &Path, own: &Save) -> io::Result<SaveResult> {
        self.tell_of_lock();
        let waiting = waiting_file(folder, own);
        let draft = waiting.path.with_extension("rascunho");
        waiting.replace_through(&draft, &save::text(own))?;
        Ok(SaveResult::Done)
    }

    fn save_under_lock(
        &mut self,
        folder: &Path,
        lock: &Lock,
        own: &Save,
        state: &mut FileState,
    ) -> io::Result<SaveResult> {
        let file = own_file(folder, own);
        let result = match state.actions_in(&file) {
            Some(stored) => {
                file.insert(lock, &save::lines_from(own, stored), END)?;
                SaveResult::Done
            }
            None => self.merge(folder, lock, own, *state)?,
        };
        if result == SaveResult::Done
            && let Some(bytes) = file.length()
        {
            *state = FileState::Exactly {
                bytes,
                actions: own.log.len(),
            };
        }
        if result != SaveResult::Failed && waiting_file(folder, own).path.exists() {
            clear_waiting(lock, folder, own)?;
        }
        Ok(result)
    }

    /// The slow way to save, for a file that this copy was not the last to write.
    fn merge(
        &mut self,
        folder: &Path,
        lock: &Lock,
        own: &Save,
        state: FileState,
    ) -> io::Result<SaveResult> {
        let file = own_file(folder, own);
        let first_format = first_format_file(folder, own).filter(|_| !file.path.exists());
        let existing = first_format.as_ref().unwrap_or(&file);

        let mut text = save::text(own);
        match existing.read()? {
            FileContents::Nothing => {
                if state != FileState::NeverStored && has_result(folder, own.id)? {
                    return Ok(SaveResult::FinishedElsewhere);
                }
            }
            FileContents::Newer => {
                self.tell_of_newer(&file);
                return Ok(SaveResult::Failed);
            }
            FileContents::Text { body, .. } => match save::read(own.deal.game, &body) {
                ParsedSave::Whole {
                    save: stored,
                    lines,
                } => {
                    if !own.log.starts_with(&stored.log) {
                        return Ok(conflict_with(&stored));
                    }
                    text = lines + &save::lines_from(own, stored.log.len()) + END;
                }
                ParsedSave::Damaged(_) | ParsedSave::Foreign => {
                    self.set_aside(lock, existing, None)?
                }
            },
        }

        file.replace(lock, &text)?;
        if let Some(first_format) = first_format {
            let _ = fs::remove_file(first_format.path);
        }
        Ok(SaveResult::Done)
    }

    /// Tells whether it is gone.
    pub fn forget_round(&mut self, save: &Save) -> bool {
        let removed = self.attempt_locked(|_, folder, _| {
            let mut files = vec![own_file(folder, save), waiting_file(folder, save)];
            files.extend(first_format_file(folder, save));
            for file in files {
                if file.path.exists() {
                    fs::remove_file(file.path)?;
                }
            }
            Ok(())
        });
        removed.is_some()
    }
}
