//! Asking for a line.

use super::rich::{QuestionPage, TextPage};
use super::{Session, Shortcut, arrows};
use crate::picture::Ink;
use crate::round::Keyword;
use crate::round::keyword::KEYS;
use crate::rules::Prompt;
use crate::stop::Result;
use crate::terminal::MORE;
use crate::terminal::keys::{Direction, Key};
use crate::text::typed::{self, BACK, TypedLine};
use crate::text::{Refusal, braille, ear, t};

impl Session {
    /// Asks once. The reply cuts short whatever is still sounding.
    pub fn listen(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        self.listen_with(prompt, &mut |_| None)
    }

    /// In Reader mode on a terminal, `shortcut` gets each key that is pressed with nothing typed,
    /// and [`Key::Redraw`] each time that the prompt is given.
    pub fn listen_with(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
    ) -> Result<TypedLine> {
        loop {
            let reply = self.listen_once(prompt, shortcut)?;
            // A hidden word is never taken for "more".
            let line = match &reply {
                Ok(line) if !prompt.hidden => line,
                _ => "",
            };
            if !self.ui.turn_page(line)? {
                return Ok(reply);
            }
        }
    }

    /// Offers what a long answer has held back, where no prompt is about to.
    pub fn finish_pages(&mut self) -> Result {
        let prompt = Prompt::new(
            t!("Enter lê, Esc pula", "Enter reads, Esc skips"),
            String::new(),
        );
        self.ui.say_the_asides()?;
        while self.ui.is_holding_back() {
            let reply = self.listen_once(&prompt, &mut |key| match key {
                Key::Arrow(way @ (Direction::Up | Direction::Down)) => Some(Shortcut::Recall(way)),
                Key::Escape => Some(Shortcut::Line(BACK.to_string())),
                _ => None,
            })?;
            let line = reply.unwrap_or_default();
            self.ui
                .turn_page(if line.is_empty() { MORE.get() } else { &line })?;
        }
        Ok(())
    }

    /// Lets what was said be taken in before anything else is.
    pub fn pause(&mut self) -> Result {
        self.finish_pages()?;
        let passages = if self.ui.is_on_the_screen() {
            self.ui.take_passages()
        } else {
            Vec::new()
        };
        if passages.is_empty() {
            return Ok(());
        }
        self.show(&mut TextPage::new(String::new(), passages))
    }

    /// Asks until `read` accepts the reply. It gives `None` if the player types `sair`.
    pub fn ask<T>(
        &mut self,
        prompt: &Prompt,
        read: impl Fn(&str) -> std::result::Result<T, Refusal>,
    ) -> Result<Option<T>> {
        self.ask_with(prompt, &mut |_| None, read)
    }

    fn listen_once(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
    ) -> Result<TypedLine> {
        self.ui.tell_of_pages()?;
        let mut prompt = prompt.clone();
        if std::mem::take(&mut self.is_prompt_silent) && self.ui.hears_keys() {
            prompt.text.clear();
        } else if let Some(words) = self.caret_words.take() {
            prompt.text = braille::caret_line(&words, &prompt.short);
        }
        self.speak(&prompt.text);
        let reply = if self.ui.needs_keys_for(&prompt)? {
            self.listen_to_keys(&prompt, shortcut)?
        } else if self.ui.is_on_the_screen() {
            let mut page = QuestionPage::new(&mut self.ui, &prompt);
            self.show(&mut page)?
        } else {
            self.ui.read_line(&prompt)?
        };
        self.speaker.cut();
        self.tell_notices();
        self.speaker.try_again();
        Ok(reply)
    }

    pub fn ask_with<T>(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
        read: impl Fn(&str) -> std::result::Result<T, Refusal>,
    ) -> Result<Option<T>> {
        loop {
            let mut press = |key| {
                shortcut(key)
                    .or_else(|| (key == Key::Escape).then(|| Shortcut::Line(BACK.to_string())))
            };
            let reply = self.listen_with(prompt, &mut press)?;
            let text = reply.clone().unwrap_or_default();
            if typed::is_way_back(&text) {
                return Ok(None);
            }
            let sentence = match reply.and_then(|text| read(&text)) {
                Ok(value) => return Ok(Some(value)),
                Err(_) if Keyword::read(&text) == Some(Keyword::Spell) => {
                    ear::spelt_out(self.last_word.as_deref())
                }
                Err(_) if KEYS.matches(&text) && self.ui.hears_keys() => arrows::keys(),
                Err(problem) => {
                    self.ui
                        .say(Ink::BAD, &problem.asking_for(&prompt.wanted).to_string())?;
                    continue;
                }
            };
            self.say(&sentence)?;
        }
    }
}
