//! The player's side of the program: the screen, the sound and the store, kept in step.

mod asking;
pub mod choices;
mod key_by_key;
pub mod offer;
mod page;
mod plain;
mod reader;
mod rich;
mod showing;
mod sounding;

pub use key_by_key::{KeyAids, Shortcut};
pub use page::{Offers, Page};
pub use rich::TextPage;

use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::modes::free_play;
use crate::kit::dice::Seed;
use crate::kit::options::Choice;
use crate::kit::picture::Ink;
use crate::kit::rules::GameEntry;
use crate::system::settings::{LANGUAGE, Settings};
use crate::system::sound::Speaker;
use crate::system::stop::Result;
use crate::system::store::Store;
use crate::system::store::profiles::Profile;
use crate::system::terminal::Ui;

pub struct Session {
    pub ui: Ui,
    pub speaker: Speaker,
    pub store: Store,
    pub settings: Settings,
    /// The last round's word or code, for `soletrar` at the menu.
    pub last_word: Option<String>,
    /// The instructions that have been given in this sitting.
    instructions_given: Vec<String>,
    /// The settings that the call gave, which hold for every profile.
    flags: Vec<Choice>,
    seed: Seed,
    is_seeded: bool,
    rounds_dealt: usize,
}

impl Session {
    pub fn new(store: Store, flags: Vec<Choice>) -> Self {
        let settings = Settings::resolve(&store.settings(), &flags);
        settings.get(&LANGUAGE).set();
        Self {
            ui: Ui::new(&settings),
            speaker: Speaker::new(&settings),
            store,
            settings,
            last_word: None,
            instructions_given: Vec::new(),
            flags,
            seed: Seed::random(),
            is_seeded: false,
            rounds_dealt: 0,
        }
    }

    pub fn apply_settings(&mut self) {
        self.settings.get(&LANGUAGE).set();
        self.speaker.cut();
        self.speaker = Speaker::new(&self.settings);
        self.ui.apply(&self.settings);
    }

    pub fn switch_to(&mut self, profile: Profile) {
        self.store = Store::open(profile);
        self.settings = Settings::resolve(&self.store.settings(), &self.flags);
        self.apply_settings();
    }

    /// With a seed from the call, the deal depends on nothing else. Only a drawn word waits for the history.
    pub fn least_seen(&mut self, deal: Deal) -> Deal {
        if self.is_seeded || !free_play::is_a_drawn_word(&deal) {
            deal
        } else {
            free_play::least_seen(self.store.journal(), deal)
        }
    }

    pub fn next_deal(&mut self, game: &'static GameEntry, setup: Setup) -> Deal {
        let deal = Deal::drawn(game, setup, self.next_seed());
        self.least_seen(deal)
    }

    pub fn next_seed(&mut self) -> Seed {
        self.rounds_dealt += 1;
        match self.seed.nth(self.rounds_dealt - 1) {
            asked_for if self.is_seeded && self.rounds_dealt == 1 => asked_for,
            fresh => fresh.short(),
        }
    }

    pub fn say(&mut self, text: &str) -> Result {
        self.ui.say(Ink::Plain, text)
    }

    /// For an instruction that a listener needs only once a sitting.
    pub fn is_first_time(&mut self, instruction: &str) -> bool {
        let was_given = self
            .instructions_given
            .iter()
            .any(|given| given == instruction);
        if !was_given {
            self.instructions_given.push(instruction.to_owned());
        }
        !was_given
    }

    pub fn tell_notices(&mut self) {
        for notice in [self.store.take_notices(), self.speaker.notices()].concat() {
            self.ui.warn(&notice);
        }
    }

    pub fn is_seeded(&self) -> bool {
        self.is_seeded
    }

    pub fn use_seed(&mut self, seed: Seed) {
        self.seed = seed;
        self.is_seeded = true;
    }

    /// The one that was asked for, or else a random one.
    pub fn seed(&self) -> Seed {
        self.seed
    }
}
