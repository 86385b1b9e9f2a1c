//! Files into a journal, and back. docs/data.md describes them.
//!
//! Nothing here fails. Trouble becomes a notice for the player, and the game goes on from memory.

pub mod files;
mod folder;
mod history;
mod lessons;
mod line_file;
mod lock;
pub mod migrate;
mod open_round;
pub mod profiles;
pub mod results;
mod round_file;
pub mod save;
mod series;
mod settings;

use std::path::PathBuf;
use std::{fs, mem};

use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::series::{Drill, Run};
use crate::engine::journal::{Journal, Record};
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::kit::options::Choice;
use folder::Folder;
use history::History;
use profiles::Profile;

pub use lessons::{folder_of_copies, lock_the_hand_ins};
pub use lock::release_all_claims;
pub use open_round::{NotOpened, OpenRound, Wanted, save_clock_for_good};

/// One profile's files.
pub struct Store {
    pub profile: Profile,
    folder: Folder,
    history: History,
}

impl Store {
    /// It reads nothing yet.
    pub fn open(profile: Profile) -> Self {
        let mut folder = Folder::at(profile.folder());
        if profile != Profile::Default {
            folder.hold();
        }
        Self {
            folder,
            history: History::default(),
            profile,
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.folder.notices)
    }

    /// The first call reads the files. Later ones take in only what other copies have added.
    pub fn journal(&mut self) -> &Journal {
        self.history.journal(&mut self.folder)
    }

    pub fn open_round(&mut self, wanted: Wanted) -> Result<(Round, OpenRound), NotOpened> {
        OpenRound::open(wanted, &mut self.history, &mut self.folder)
    }

    /// Stores what the player has just done, and counts the round if that ended it.
    pub fn keep(&mut self, open: &mut OpenRound, round: &mut Round) {
        open.keep(round, &mut self.history, &mut self.folder);
    }

    /// The rounds of these items of a lesson, with their moves. Those that are finished come first.
    pub fn lesson_rounds(&mut self, items: &[Id]) -> [Vec<Save>; 2] {
        let is_wanted = |occasion| matches!(occasion, Occasion::Lesson(id) if items.contains(&id));
        let journal = self.history.journal(&mut self.folder);
        let mut finished = Vec::new();
        for entry in journal
            .entries()
            .iter()
            .filter(|entry| is_wanted(entry.occasion))
        {
            let last = journal
                .last_finished(Some(entry.game))
                .filter(|save| save.id == entry.id);
            let on_disk =
                || lessons::read(entry.game, entry.occasion, self.folder.path.as_deref()?);
            finished.extend(last.cloned().or_else(on_disk));
        }
        let unfinished = journal
            .unfinished()
            .filter(|save| is_wanted(save.deal.occasion));
        [finished, unfinished.cloned().collect()]
    }

    /// Tells whether the round can be resumed in another sitting.
    pub fn close(&mut self, open: OpenRound, round: &mut Round) -> bool {
        open.close(round, &mut self.history, &mut self.folder)
    }

    pub fn begin_run(&mut self, run: Run) {
        series::RUNS.append(&mut self.folder, &series::run_line(&run));
        self.history.add(Record::Run(run));
    }

    pub fn begin_drill(&mut self, drill: Drill) {
        series::DRILLS.append(&mut self.folder, &series::drill_line(&drill));
        self.history.add(Record::Drill(drill));
    }

    /// It says nothing, as the language is not yet known.
    pub fn settings(&self) -> Vec<Choice> {
        settings::read(&self.folder)
    }

    /// Tells the player if the settings are damaged or from a later release, or have a slip in them.
    pub fn check_settings(&mut self) {
        settings::check(&mut self.folder);
    }

    /// Tells whether it was saved.
    pub fn save_setting(&mut self, choice: Choice) -> bool {
        settings::save(&mut self.folder, choice)
    }

    /// Makes the profile's folder, so that it is listed.
    pub fn create(&mut self) {
        self.folder.attempt(|_, path| fs::create_dir_all(path));
    }

    /// Gives the profile's folder another's name. Tells whether it did.
    pub fn move_to(&mut self, profile: &Profile) -> bool {
        self.create();
        let Some(new) = profile.folder() else {
            return false;
        };
        self.folder.rename(&new)
    }

    /// Gives the folder to which the rounds and the medals were moved.
    pub fn start_afresh(&mut self) -> Option<PathBuf> {
        let aside = self
            .folder
            .attempt_locked(|_, path| profiles::move_progress_aside(path))?;
        self.history = History::default();
        Some(aside)
    }
}
