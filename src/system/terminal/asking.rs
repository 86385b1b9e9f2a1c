//! Waiting for the player: for a line, an entry of a list, or a key.

use std::io::{self, IsTerminal};
use std::time::Duration;

use ratatui::layout::Rect;

use super::device_state::{self, DeviceState};
use super::keys::Key;
use super::painter::KeyHint;
use super::{Item, Mode, Ui, dialog, line, window, write};
use crate::kit::rules::Prompt;
use crate::kit::text::t;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::{Result, Stop};

impl Ui {
    /// From now on the keys come one by one, with no echo but what is written.
    pub fn read_keys(&mut self) -> Result {
        self.has_asked = true;
        Ok(device_state::lock().set(DeviceState::Keys)?)
    }

    /// The next key of a full screen, which may be a click on its key bar. After Ctrl-L, Ctrl-Z or a
    /// resize, the next drawing is whole. It is for the caller to obey Ctrl-Z.
    pub fn next_key(&mut self, wait: Option<Duration>) -> Result<Option<Key>> {
        self.has_asked = true;
        let mut key = self.keyboard.next(wait)?;
        if let Some(Key::Click(click)) = key {
            key = self.screen.keys.clicked(click).or(key);
        }
        if matches!(key, Some(Key::Suspend | Key::Redraw)) {
            self.screen.forget();
        }
        // Nothing may be played or chosen on a page that cannot be seen.
        if window::is_too_small(window::area()) && key == Some(Key::EndOfInput) {
            return Err(Stop::EndOfInput);
        }
        Ok(key.filter(|&key| key == Key::Suspend || !window::is_too_small(window::area())))
    }

    /// Whether crossterm has read the start of the next answer, which no other reader would get.
    pub fn has_typed_ahead(&mut self) -> Result<bool> {
        let is_as_found = *device_state::lock() == DeviceState::AsFound;
        Ok(!is_as_found && self.keyboard.has_typed_ahead()?)
    }

    /// Whether this line has to be read key by key, even where a whole line would do.
    pub fn needs_keys_for(&mut self, prompt: &Prompt) -> Result<bool> {
        Ok(prompt.hidden && io::stdin().is_terminal() || self.has_typed_ahead()?)
    }

    /// A whole line, as the terminal or a pipe gives it.
    pub fn read_line(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        self.has_asked = true;
        // Whatever ended the input, what follows starts on a line of its own.
        line::ask(prompt).or_else(|stop| write("\n").and(Err(stop)))
    }

    pub fn form_title(&self) -> &str {
        &self.stay.form_title
    }

    /// dialoguer cannot see what crossterm has read, nor wait for a larger window.
    pub fn can_open_a_dialog(&mut self) -> Result<bool> {
        Ok(!self.has_typed_ahead()? && !window::is_too_small(window::area()))
    }

    /// A list in the form that was begun. It gives the place of the chosen item, or `None` after Esc.
    pub fn open_a_dialog(
        &mut self,
        question: &str,
        items: &[Item],
        default: usize,
    ) -> Result<Option<usize>> {
        self.has_asked = true;
        let messages = self.take_messages();
        let mut room = Rect::default();
        self.screen.draw(window::watched_area(), |painter| {
            let keys = KeyHint::of_a_list(t!("confirmar", "confirm"));
            let body = painter.form(&self.stay.form_title, &keys);
            room = painter.messages(body, &messages);
        })?;
        dialog::select(&self.screen, room, question, items, default)
    }

    /// Names the page on which the next questions are asked.
    pub fn begin_form(&mut self, title: &str) {
        self.stay.form_title = title.to_owned();
    }

    /// Drops what was typed or pasted ahead, so that neither the next prompt nor the shell gets it.
    pub fn discard_typing(&mut self) -> Result {
        if !self.has_asked || !io::stdin().is_terminal() {
            return Ok(());
        }
        if self.mode() != Mode::Rich {
            device_state::lock().set(DeviceState::Keys)?;
        }
        self.keyboard.discard()
    }

    /// Waits a moment, and tells whether the player has typed something meanwhile.
    pub fn is_typing(&mut self, within: Duration) -> bool {
        if !io::stdin().is_terminal() {
            std::thread::sleep(within);
            return false;
        }
        self.has_asked = true;
        match self.keyboard.peek(0, Some(within)) {
            Ok(None) => false,
            Ok(Some(Key::Redraw)) => self.next_key(None).is_err(),
            Ok(Some(_)) | Err(_) => true,
        }
    }
}
