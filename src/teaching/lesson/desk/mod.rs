//! A pupil's work on a lesson, kept in step in every file that holds it.

mod finding;
mod rehearsal;

pub use finding::{Copy, copies_here, hand_in_at, hand_ins_in};

use std::path::PathBuf;

use jiff::Timestamp;

use super::hand_in::{HandIn, Slot};
use super::handed_round::{Familiarity, HandedRound, Progress};
use super::item::Item;
use super::{Lesson, earlier, kinship};
use crate::engine::deal::id::Id;
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::kit::text::Refusal;
use crate::system::store::{Store, Wanted, folder_of_copies, lock_the_hand_ins};
use crate::system::user_file;

#[derive(Clone, Default)]
pub struct Work {
    pub hand_in: HandIn,
    /// The pupil's own files. The first is the one to hand in.
    pub files: Vec<PathBuf>,
    /// Those in this computer's data folder.
    copies: Vec<PathBuf>,
}

/// Brings up to date each hand-in that has a round in this profile.
pub fn keep_the_rounds_of(store: &mut Store) {
    for mut work in copies_here().into_iter().map(Work::of_a_copy) {
        if !store.lesson_rounds(&work.occasions()).concat().is_empty() {
            // This computer's copy is written even if the pupil's file cannot be.
            let _ = work.save(store);
        }
    }
}

impl Work {
    fn occasions(&self) -> Vec<Id> {
        self.hand_in
            .slots
            .iter()
            .map(|slot| slot.occasion)
            .collect()
    }
    pub fn new(pupil: &str) -> Self {
        Self {
            hand_in: HandIn {
                pupil: pupil.to_owned(),
                ..HandIn::default()
            },
            ..Self::default()
        }
    }

    pub fn of_a_file(path: PathBuf, hand_in: HandIn) -> Self {
        Self {
            hand_in,
            files: vec![path],
            copies: Vec::new(),
        }
    }

    pub fn of_a_copy(copy: Copy) -> Self {
        Self {
            hand_in: copy.hand_in,
            files: copy.files,
            copies: vec![copy.path],
        }
    }

    /// The one that a round of a lesson belongs to.
    pub fn holding(occasion: Id) -> Option<Self> {
        copies_here()
            .into_iter()
            .find(|copy| copy.hand_in.has_slot(occasion))
            .map(Self::of_a_copy)
    }

    pub fn merge(&mut self, other: Self) {
        self.hand_in.merge(other.hand_in);
        self.copies.extend(other.copies);
        other.files.into_iter().for_each(|file| self.add_file(file));
    }

    fn add_file(&mut self, file: PathBuf) {
        if !self
            .files
            .iter()
            .any(|known| *known == file || user_file::is_same(known, &file))
        {
            self.files.push(file);
        }
    }

    /// Takes up the rounds that 0.2.0 left in the pupil's profile, unless other work has them.
    pub fn adopt_earlier_rounds(&mut self, lesson: &Lesson, store: &mut Store) {
        let slot = |item: &Item| Slot {
            occasion: earlier::occasion(lesson, item, &self.hand_in.pupil),
            key: item.key.clone(),
        };
        let slots: Vec<Slot> = lesson.items.iter().map(slot).collect();
        let saves = store
            .lesson_rounds(&Vec::from_iter(slots.iter().map(|slot| slot.occasion)))
            .concat();
        let copies = copies_here();
        for slot in slots {
            let was_begun = saves
                .iter()
                .any(|save| save.deal.occasion.lesson() == Some(slot.occasion));
            let is_taken = self.hand_in.has_slot(slot.occasion)
                || copies
                    .iter()
                    .any(|copy| copy.hand_in.has_slot(slot.occasion));
            if was_begun && !is_taken {
                self.hand_in.slots.push(slot);
            }
        }
    }

    pub fn follow(&mut self, lesson: &Lesson) {
        kinship::follow(&mut self.hand_in, lesson);
    }

    pub fn is_done(&self, item: &Item) -> bool {
        self.hand_in
            .rounds_of(&item.key)
            .first()
            .is_some_and(|round| round.is_finished())
    }

    pub fn items_done(&self, lesson: &Lesson) -> usize {
        lesson
            .items
            .iter()
            .filter(|item| self.is_done(item))
            .count()
    }

    /// The round that was begun first, or else a new one.
    pub fn round_for(&self, item: &Item) -> Wanted {
        let hand_in = &self.hand_in;
        if let Some(round) = hand_in.rounds_of(&item.key).first() {
            return Wanted::Brought(Box::new(round.save.clone()));
        }
        let met: Vec<&str> = hand_in
            .rounds
            .iter()
            .filter_map(|round| round.save.deal.secret())
            .collect();
        Wanted::Deal(item.deal(hand_in.occasions_of(&item.key)[0], &hand_in.pupil, &met))
    }

    /// A round that has just ended, which counts even if the store could not keep it.
    pub fn take_in(&mut self, round: &Round, store: &mut Store) {
        self.add_finished(round.save.clone(), store);
    }

    fn add_finished(&mut self, save: Save, store: &mut Store) {
        let progress = Progress::Finished(Some(Timestamp::now()));
        let mut round = HandedRound {
            save,
            progress,
            familiarity: Familiarity::New,
        };
        if !self
            .hand_in
            .rounds
            .iter()
            .any(|known| known.continues(&round))
        {
            round.familiarity = rehearsal::familiarity(store, &round.save);
            self.hand_in.add(round);
        }
    }

    fn take_in_the_rounds_of(&mut self, store: &mut Store) {
        let [finished, unfinished] = store.lesson_rounds(&self.occasions());
        for save in finished {
            self.add_finished(save, store);
        }
        for save in unfinished {
            self.hand_in.add(HandedRound {
                save,
                progress: Progress::Unfinished,
                familiarity: Familiarity::New,
            });
        }
    }

    /// Takes in whatever its files have gained, so that writing them drops nothing. A file that now
    /// holds something else is no longer one of them.
    fn take_in_its_files(&mut self) {
        for path in &self.copies {
            self.hand_in.merge(
                Copy::read(path.clone())
                    .map(|copy| copy.hand_in)
                    .unwrap_or_default(),
            );
        }
        let hand_in = &mut self.hand_in;
        self.files.retain(|path| match hand_in_at(path) {
            Some(theirs)
                if theirs.is_a_copy_of(hand_in)
                    || theirs.slots.is_empty() && theirs.pupil == hand_in.pupil =>
            {
                hand_in.merge(theirs);
                true
            }
            _ => !user_file::has_contents(path),
        });
    }

    /// Brings every file up to date. It fails only if none of the pupil's own can be written.
    pub fn save(&mut self, store: &mut Store) -> Result<(), Refusal> {
        let _lock = lock_the_hand_ins();
        self.take_in_its_files();
        self.take_in_the_rounds_of(store);
        let text = self.hand_in.text();
        let mut failure = None;
        let mut unwritten = Vec::new();
        for path in self
            .files
            .iter()
            .filter(|path| !finding::holds(path, &text))
        {
            if let Err(problem) = user_file::write(path, &text) {
                failure.get_or_insert(problem);
                unwritten.push(path.clone());
            }
        }
        // One that is stale must not be the one that is handed in.
        self.files.sort_by_key(|path| unwritten.contains(path));
        if self.copies.is_empty() {
            self.copies.extend(
                folder_of_copies().map(|folder| folder.join(format!("{}.txt", Id::random()))),
            );
        }
        for path in &self.copies {
            Copy::write(path, &self.files, &text);
        }
        failure
            .filter(|_| unwritten.len() == self.files.len())
            .map_or(Ok(()), Err)
    }
}
