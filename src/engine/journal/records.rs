//! The journal itself: the records that it takes in, and the questions that it answers.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Entry;
use super::series::{Drill, Run};
use crate::engine::deal::Deal;
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::log::Save;
use crate::kit::rules::GameEntry;
use crate::kit::rules::puzzle_line::PuzzleLine;

/// One thing that a player did. Taking the same one in twice changes nothing.
pub enum Record {
    Finished(Box<Entry>),
    Unfinished(Save),
    /// This unfinished round does not replay as it was saved.
    Damaged(Id),
    /// A game's last finished round, whose moves are kept for its review.
    Reviewable(Save),
    /// A try that left neither a save nor a result.
    Try(Fingerprint, Try),
    Run(Run),
    Drill(Drill),
}

/// Each list has the oldest first.
#[derive(Default)]
pub struct Journal {
    entries: Vec<Entry>,
    finished: FxHashSet<Id>,
    unfinished: Vec<Save>,
    reviewable: Vec<Save>,
    /// The rounds in which each puzzle was tried.
    tries: FxHashMap<Fingerprint, Vec<Try>>,
    runs: Vec<Run>,
    drills: Vec<Drill>,
}

pub struct Try {
    pub round: Id,
    /// One seed may deal another puzzle in another release, or in the other language.
    pub line: Option<PuzzleLine>,
}

impl Journal {
    pub fn take(&mut self, record: Record) {
        match record {
            Record::Finished(entry) => self.take_entries(vec![*entry]),
            Record::Unfinished(save) => self.take_unfinished(save),
            Record::Damaged(id) => self.unfinished.retain(|save| save.id != id),
            Record::Reviewable(save) => {
                self.reviewable
                    .retain(|last| last.deal.game != save.deal.game);
                self.reviewable.push(save);
            }
            Record::Try(puzzle, tried) => self.note_try(Some(puzzle), tried.round, tried.line),
            Record::Run(run) if self.run(run.id).is_none() => self.runs.push(run),
            Record::Drill(drill) if self.drills.iter().all(|known| known.id != drill.id) => {
                self.drills.push(drill);
            }
            Record::Run(_) | Record::Drill(_) => {}
        }
    }

    /// A long history is kept in the list that it came in, since copying it costs as much as reading it.
    pub fn take_entries(&mut self, mut entries: Vec<Entry>) {
        self.finished.reserve(entries.len());
        entries.retain(|entry| self.finished.insert(entry.id));
        for entry in &entries {
            self.note_try(entry.fingerprint, entry.id, entry.line.clone());
        }
        self.unfinished
            .retain(|save| !self.finished.contains(&save.id));
        if self.entries.is_empty() {
            self.entries = entries;
        } else {
            self.entries.extend(entries);
        }
    }

    /// A log only grows, so of two saves of one round the longer is the later.
    fn take_unfinished(&mut self, save: Save) {
        let is_behind = self
            .saved(save.id)
            .is_some_and(|known| known.log.len() > save.log.len());
        if is_behind || self.finished.contains(&save.id) {
            return;
        }
        self.note_try(save.deal.fingerprint(), save.id, save.deal.line().cloned());
        self.unfinished.retain(|known| known.id != save.id);
        self.unfinished.push(save);
    }

    fn note_try(&mut self, puzzle: Option<Fingerprint>, round: Id, line: Option<PuzzleLine>) {
        if let Some(puzzle) = puzzle {
            self.tries
                .entry(puzzle)
                .or_default()
                .push(Try { round, line });
        }
    }

    fn was_tried_outside(&self, deal: &Deal, round: Option<Id>) -> bool {
        let tries = deal
            .fingerprint()
            .and_then(|puzzle| self.tries.get(&puzzle));
        let is_the_same = |tried: &Try| tried.line.is_none() || tried.line.as_ref() == deal.line();
        tries
            .into_iter()
            .flatten()
            .any(|tried| Some(tried.round) != round && is_the_same(tried))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, round: Id) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.id == round)
    }

    pub fn entries_of(&self, game: &GameEntry) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.game == game)
    }

    /// The latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Save> {
        self.unfinished.iter().rev()
    }

    pub fn saved(&self, id: Id) -> Option<&Save> {
        self.unfinished().find(|save| save.id == id)
    }

    /// Of one game, or of any.
    pub fn latest_unfinished(&self, game: Option<&GameEntry>) -> Option<&Save> {
        self.unfinished()
            .find(|save| game.is_none_or(|game| game == save.deal.game))
    }

    /// Of one game, or of any.
    pub fn last_finished(&self, game: Option<&GameEntry>) -> Option<&Save> {
        self.reviewable
            .iter()
            .rfind(|save| game.is_none_or(|game| game == save.deal.game))
    }

    /// The round that was left in the middle of this very deal.
    pub fn unfinished_try(&self, deal: &Deal) -> Option<&Save> {
        let is_same_puzzle = |other: &Deal| match deal.occasion {
            Occasion::Casual | Occasion::OwnSecret => {
                deal.fingerprint().is_some()
                    && other.fingerprint() == deal.fingerprint()
                    && other.line() == deal.line()
            }
            Occasion::Daily(_) => other.game == deal.game && other.setup() == deal.setup(),
            Occasion::Today(_) => other.game == deal.game,
            Occasion::Run { .. } | Occasion::Lesson(_) | Occasion::Drill { .. } => true,
        };
        self.unfinished()
            .find(|save| save.deal.occasion == deal.occasion && is_same_puzzle(&save.deal))
    }

    pub fn was_tried(&self, deal: &Deal) -> bool {
        self.was_tried_outside(deal, None)
    }

    /// Whether another round has tried this one's puzzle, and so may have shown its answer.
    pub fn is_repeat(&self, save: &Save) -> bool {
        self.was_tried_outside(&save.deal, Some(save.id))
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn run(&self, id: Id) -> Option<Run> {
        self.runs.iter().rfind(|run| run.id == id).copied()
    }

    pub fn drills(&self) -> &[Drill] {
        &self.drills
    }
}
