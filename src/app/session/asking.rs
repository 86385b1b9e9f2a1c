//! Asking until the reply is one that can be used.

use super::key_by_key::KeyAids;
use super::{Session, Shortcut};
use crate::engine::round::Keyword;
use crate::engine::round::keyword::KEYS;
use crate::kit::picture::Ink;
use crate::kit::rules::Prompt;
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{Medium, Refusal, ear, t};
use crate::system::stop::Result;
use crate::system::terminal::keys::Key;

/// The answer to `teclas` in a menu.
fn menu_keys() -> String {
    t!(
        "Setas dizem as opções, uma letra pula até a que começa com ela, e Enter escolhe. Esc volta. Basta digitar o começo de um nome, e ajuda lê a lista.",
        "Arrows say the options, a letter jumps to the one that starts with it, and Enter chooses. Esc goes back. The start of a name is enough, and help reads the list."
    )
}

impl Session {
    /// Asks until `read` accepts the reply. It gives `None` if the player backs out.
    pub fn ask<T>(
        &mut self,
        prompt: &Prompt,
        read: impl Fn(&str) -> std::result::Result<T, Refusal>,
    ) -> Result<Option<T>> {
        self.ask_with(prompt, &mut |_| None, read)
    }

    /// The same, where some keys have a meaning of their own to a listener.
    pub fn ask_with<T>(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
        read: impl Fn(&str) -> std::result::Result<T, Refusal>,
    ) -> Result<Option<T>> {
        let mut press = |key| {
            shortcut(key).or_else(|| (key == Key::Escape).then(|| Shortcut::Line(BACK.to_string())))
        };
        loop {
            let reply = self.listen(prompt, &mut KeyAids::of_keys(&mut press))?;
            let text = reply.clone().unwrap_or_default();
            if typed::is_way_back(&text) {
                return Ok(None);
            }
            match reply.and_then(|text| read(&text)) {
                Ok(value) => return Ok(Some(value)),
                Err(_) if Keyword::read(&text) == Some(Keyword::Spell) => {
                    self.say(&ear::spelt_out(self.last_word.as_deref()))?
                }
                Err(_) if KEYS.matches(&text) && Medium::current() == Medium::Heard => {
                    self.say(&menu_keys())?
                }
                Err(problem) => self
                    .ui
                    .say(Ink::BAD, &problem.asking_for(&prompt.wanted).to_string())?,
            }
        }
    }
}
