//! The player's side of the program: the screen, the sound and the store, kept in step.

use std::time::Duration;

use crate::dice::Seed;

use crate::rules::cue::Cue;
use crate::rules::picture::Ink;
use crate::settings::{LANGUAGE, Settings};
use crate::sound::Speaker;
use crate::stop::Result;
use crate::store::Store;
use crate::text::typed;
use crate::text::typed::Reply;
use crate::ui::{Question, Ui};

const TICK: Duration = Duration::from_millis(5);

pub struct Session {
    pub ui: Ui,
    pub speaker: Speaker,
    pub store: Store,
    pub settings: Settings,
    seed: Seed,
    rounds_dealt: usize,
}

impl Session {
    pub fn new(settings: Settings, store: Store) -> Self {
        settings.get(&LANGUAGE).set();
        Self {
            ui: Ui::new(&settings),
            speaker: Speaker::new(&settings),
            store,
            settings,
            seed: Seed::random(),
            rounds_dealt: 0,
        }
    }

    pub fn apply_settings(&mut self) {
        self.settings.get(&LANGUAGE).set();
        self.speaker.cut();
        self.speaker = Speaker::new(&self.settings);
        self.ui.apply(&self.settings);
    }

    pub fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    pub fn next_seed(&mut self) -> Seed {
        self.rounds_dealt += 1;
        self.seed.nth(self.rounds_dealt - 1)
    }

    pub fn say(&mut self, text: &str) -> Result {
        self.ui.say(Ink::Plain, text)
    }

    pub fn play(&mut self, cue: &Cue) -> Result {
        Ok(self.speaker.play(cue)?)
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
        if self.ui.has_unspoken() {
            self.speak("");
        }
        if self.speaker.was_used() {
            self.finish_sounds();
        }
    }

    /// Asks once. The reply cuts short whatever is still sounding.
    pub fn listen(&mut self, question: &mut Question) -> Result<Reply> {
        self.speak(&question.prompt.text);
        let reply = self.ui.ask(question)?;
        self.speaker.cut();
        Ok(reply)
    }

    /// Asks until `read` accepts the reply. It gives `None` if the player types `sair`.
    pub fn ask<T>(
        &mut self,
        mut question: Question,
        read: impl Fn(&str) -> std::result::Result<T, String>,
    ) -> Result<Option<T>> {
        loop {
            let reply = self.listen(&mut question)?;
            if reply.as_ref().is_ok_and(|text| typed::QUIT.iter().any(|word| word.matches(text))) {
                return Ok(None);
            }
            match reply.and_then(|text| read(&text)) {
                Ok(value) => return Ok(Some(value)),
                Err(problem) => self.ui.say(Ink::Red, &typed::refusal(&problem, &question.prompt.wanted))?,
            }
        }
    }
}
