//! The one place where files become the journal.

use std::path::PathBuf;
use std::time::SystemTime;

use rustc_hash::FxHashMap;

use super::folder::Folder;
use super::migrate::OldRounds;
use super::results::{self, RESULTS};
use super::round_file::{RoundFile, Shelf};
use super::save::WholeSave;
use super::series::{DRILLS, RUNS};
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::{Entry, Journal, Record};
use crate::engine::round::Round;
use crate::engine::round::log::Save;

#[derive(Default)]
pub struct History {
    journal: Journal,
    /// What this copy has done since the journal was last asked for. It goes in after the files'
    /// news, so that the order holds however late they are first read.
    pending: Vec<Record>,
    /// There are none until the files are first read.
    old_rounds: Option<OldRounds>,
    results_seen: u64,
    runs_seen: u64,
    drills_seen: u64,
    rounds_seen: FxHashMap<PathBuf, SystemTime>,
    /// Where each unfinished round is.
    files: FxHashMap<Id, RoundFile>,
}

impl History {
    pub fn add(&mut self, record: Record) {
        self.pending.push(record);
    }

    pub fn journal(&mut self, folder: &mut Folder) -> &Journal {
        let old_rounds = self
            .old_rounds
            .take()
            .unwrap_or_else(|| OldRounds::read(folder, &mut self.journal));
        let mut entries = RESULTS.read_news(folder, &mut self.results_seen);
        for entry in &mut entries {
            old_rounds.complete_entry(entry);
        }
        self.journal.take_entries(entries);
        for run in RUNS.read_news(folder, &mut self.runs_seen) {
            self.journal.take(Record::Run(run));
        }
        for drill in DRILLS.read_news(folder, &mut self.drills_seen) {
            self.journal.take(Record::Drill(drill));
        }
        self.take_rounds(folder, &old_rounds);
        for record in self.pending.drain(..) {
            self.journal.take(record);
        }
        self.old_rounds = Some(old_rounds);
        &self.journal
    }

    fn take_rounds(&mut self, folder: &mut Folder, old_rounds: &OldRounds) {
        let files = folder
            .path
            .as_deref()
            .map(RoundFile::all_in)
            .unwrap_or_default();
        for (changed, file) in files {
            if self.rounds_seen.insert(file.file.path.clone(), changed) == Some(changed) {
                continue;
            }
            let Some(WholeSave {
                mut save, is_over, ..
            }) = file.read(folder)
            else {
                continue;
            };
            old_rounds.complete_save(&mut save);
            if file.shelf == Shelf::Finished {
                self.journal.take(Record::Reviewable(save));
            } else if is_over
                && let Some(mut round) = Round::replay(&save)
                && round.outcome().is_some()
            {
                // The program was killed, or could not write, just as the round ended.
                round.is_repeat = self.journal.is_repeat(&save);
                self.count(&round, Some(&file), folder);
            } else {
                self.take_unfinished(save, file);
            }
        }
    }

    fn take_unfinished(&mut self, save: Save, file: RoundFile) {
        if self
            .journal
            .saved(save.id)
            .is_none_or(|known| known.log.len() <= save.log.len())
        {
            self.files.insert(save.id, file);
        }
        self.journal.take(Record::Unfinished(save));
    }

    pub fn file_of(&self, round: Id) -> Option<RoundFile> {
        self.files.get(&round).cloned()
    }

    /// Adds a finished round to the results, and only then takes its file off the unfinished ones.
    pub fn count(&mut self, round: &Round, file: Option<&RoundFile>, folder: &mut Folder) {
        let entry = Entry::of(round, jiff::ZonedDateTime::now().datetime());
        if let Occasion::Lesson(_) = entry.occasion {
            folder.attempt(|_, path| super::lessons::keep(&round.save, path));
        }
        if RESULTS.append(folder, &results::line(&entry))
            && let Some(file) = file
        {
            folder.attempt(|_, path| file.retire(path));
        }
        self.add(Record::Finished(entry.into()));
        self.add(Record::Reviewable(round.save.clone()));
    }
}
