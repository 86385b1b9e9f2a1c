//! The player's side of the program: the screen, the sound and the store, kept in step.

pub mod arrows;
pub mod choices;
mod confirm;
mod keys;
mod listening;
mod page;
mod recall;
pub mod rich;
mod sections;
mod shortcut;

pub use page::Page;
pub use shortcut::Shortcut;

use std::time::Duration;

use crate::cue::Cue;
use crate::dice::Seed;
use crate::modes::free_play;
use crate::options::Choice;
use crate::picture::{Ink, Line};
use crate::round::deal::Deal;
use crate::round::setup::Setup;
use crate::rules::GameEntry;
use crate::settings::{LANGUAGE, Order, RATE, Settings};
use crate::sound::Speaker;
use crate::stop::{Result, Stop};
use crate::store::Store;
use crate::store::profiles::Profile;
use crate::terminal::{Mode, Ui};
use crate::text::{ear, t};

const TICK: Duration = Duration::from_millis(5);

pub struct Session {
    pub ui: Ui,
    pub speaker: Speaker,
    pub store: Store,
    pub settings: Settings,
    /// The last round's word or code, for `soletrar` at the menu.
    pub last_word: Option<String>,
    /// The clues and the moves of the round in play, to be heard again.
    pub history: Vec<String>,
    /// On a braille line, what goes before the next prompt.
    pub caret_words: Option<String>,
    /// The sound was the whole answer, so the next prompt is not given.
    pub is_prompt_silent: bool,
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
            history: Vec::new(),
            caret_words: None,
            is_prompt_silent: false,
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

    /// Whether an instruction is due. By ear it is given once a sitting.
    pub fn is_due(&mut self, instruction: &str) -> bool {
        let was_given = self
            .instructions_given
            .iter()
            .any(|given| given == instruction);
        if !was_given {
            self.instructions_given.push(instruction.to_owned());
        }
        !was_given || !self.ui.is_brief()
    }

    pub fn play(&mut self, cue: &Cue) -> Result {
        Ok(self.speaker.play(cue, Duration::ZERO)?)
    }

    /// A screen reader starts on the answer at once and does not say when it is done. So a count
    /// waits about as long as the answer and a short prompt take to say.
    pub fn play_after_words(&mut self, cue: &Cue) -> Result {
        let is_read_out =
            self.ui.is_reader() && crate::terminal::is_attended() && !self.speaker.has_voice();
        let words = format!("{}Prompt: ", self.ui.unspoken());
        let delay = if cue.is_count && is_read_out {
            ear::speaking_time(&words, self.settings.get(&RATE))
        } else {
            Duration::ZERO
        };
        Ok(self.speaker.play(cue, delay)?)
    }

    /// Whether the player wants this cue in place of the words.
    pub fn is_sound_enough(&self, cue: &Cue) -> bool {
        self.ui.is_reader()
            && self.settings.order() == Order::SoundAlone
            && cue.tells_all
            && self.speaker.can_play(cue)
    }

    pub fn tell_notices(&mut self) {
        for notice in [self.store.take_notices(), self.speaker.notices()].concat() {
            self.ui.warn(&notice);
        }
    }

    /// Speaks what has been said so far, and then `more`.
    pub fn speak(&mut self, more: &str) {
        self.tell_notices();
        self.speaker.speak(self.ui.take_unspoken() + more);
    }

    /// Waits until all is heard. Typing cuts it short, and gives `false`.
    pub fn finish_sounds(&mut self) -> bool {
        let mut is_whole = true;
        while self.speaker.is_busy() {
            if !is_whole {
                std::thread::sleep(TICK);
            } else if self.ui.is_typing(TICK) {
                self.speaker.cut();
                is_whole = false;
            }
        }
        self.tell_notices();
        is_whole
    }

    /// Lets the last words and sounds be heard before the exit. A command that made none, such as
    /// the judge, stays clear of notices about sound.
    pub fn finish_speaking(&mut self) {
        if !self.ui.unspoken().is_empty() {
            self.speak("");
        }
        if self.speaker.was_used() {
            self.finish_sounds();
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

    /// Greets a player, and thanks them however they leave, short of Ctrl-C.
    pub fn with_greeting(&mut self, visit: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.ui.mode() == Mode::Rich {
            self.ui.draw(&[Line::new(
                Ink::Quiet,
                t!(
                    "Usa leitor de tela? Digite acessivel no menu, ou rode: jogos --acessivel",
                    "Using a screen reader? Type accessible at the menu, or run: jogos --accessible"
                ),
            )])?;
        }
        self.store.check_settings();
        match self.on_the_screen(visit).and_then(|()| self.finish_pages()) {
            Ok(()) | Err(Stop::EndOfInput) => {}
            Err(stop) => return Err(stop),
        }
        self.tell_notices();
        self.ui.say(
            Ink::Strong,
            &t!("Obrigado por jogar!", "Thanks for playing!"),
        )
    }

    /// In Rich mode, the full screen is entered once for the whole visit.
    pub fn on_the_screen(&mut self, visit: impl FnOnce(&mut Self) -> Result) -> Result {
        self.ui.stay_on_the_screen();
        let result = visit(self);
        result.and(self.ui.leave_the_screen())
    }
}
