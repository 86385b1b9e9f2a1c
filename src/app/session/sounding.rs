//! Sounds and the voice, kept in step with what is written.

use std::time::Duration;

use super::Session;
use crate::kit::cue::Cue;
use crate::kit::text::{Medium, ear, t};
use crate::system::settings::{Order, RATE, RATES};
use crate::system::stop::Result;
use crate::system::terminal;

const TICK: Duration = Duration::from_millis(5);

impl Session {
    /// A reply cuts short whatever is still sounding.
    pub(super) fn after_a_reply(&mut self) {
        self.speaker.cut();
        self.tell_notices();
        self.speaker.try_again();
    }

    pub fn play(&mut self, cue: &Cue) -> Result {
        Ok(self.speaker.play(cue, Duration::ZERO)?)
    }

    pub fn play_after_words(&mut self, cue: &Cue) -> Result {
        self.play_after_prompt(cue, None)
    }

    /// A screen reader starts on the answer at once and does not say when it is done. So a count, and
    /// any sound that no prompt follows, waits about as long as the words take to say.
    pub fn play_after_prompt(&mut self, cue: &Cue, prompt: Option<&str>) -> Result {
        let is_read_out = Medium::current() == Medium::Heard
            && terminal::is_attended()
            && !self.speaker.has_voice();
        let delay = if (cue.is_count || prompt.is_none()) && is_read_out {
            ear::speaking_time(self.ui.speech.unspoken(), prompt, self.settings.get(&RATE))
        } else {
            Duration::ZERO
        };
        Ok(self.speaker.play(cue, delay)?)
    }

    /// Whether the player wants this cue in place of the words.
    pub fn is_sound_enough(&self, cue: &Cue) -> bool {
        self.settings.order() == Order::SoundAlone && cue.tells_all && self.speaker.can_play(cue)
    }

    /// Speaks what has been said so far, and then `more`.
    pub fn speak(&mut self, more: &str) {
        self.tell_notices();
        self.speaker.speak(self.ui.speech.take_unspoken() + more);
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
        if !self.ui.speech.unspoken().is_empty() {
            self.speak("");
        }
        if self.speaker.was_used() {
            self.finish_sounds();
        }
    }

    pub(super) fn interrupt_with(&mut self, words: String) {
        self.speaker.cut();
        self.speaker.speak(words);
    }

    pub(super) fn steer_the_voice(&mut self, function_key: u8) {
        const STEP: isize = 25;
        let change = match function_key {
            7 => -STEP,
            8 => STEP,
            9 => return self.speaker.skip_a_sentence(),
            _ => return,
        };
        let rate = self
            .settings
            .get(&RATE)
            .saturating_add_signed(change)
            .clamp(*RATES.start(), *RATES.end());
        self.settings.set(&RATE.spec, rate);
        self.speaker.set_rate(rate);
        self.interrupt_with(t!("Velocidade {rate}", "Rate {rate}"));
    }
}
