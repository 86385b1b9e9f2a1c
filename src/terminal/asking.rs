//! Waiting for the player: for a line, an entry of a list, or a key.

use std::io::{self, IsTerminal};
use std::time::Duration;

use console::Term;

use super::keys::Key;
use super::modes::{self, Modes};
use super::page::{Page, PageTurn};
use super::{Item, Mode, Ui, dialog, line, paint, window, write};
use crate::picture::{Ink, Line};
use crate::rules::Prompt;
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::TypedLine;

impl Ui {
    /// From now on the keys come one by one, with no echo but what is written.
    pub fn read_keys(&mut self) -> Result {
        self.note_asking();
        Ok(modes::lock().set(Modes::Keys)?)
    }

    fn note_asking(&mut self) {
        self.has_asked = true;
        self.unseen.clear();
    }

    /// The next key of a full screen. After Ctrl-L, Ctrl-Z or a resize, the next drawing is whole.
    pub fn next_key(&mut self, wait: Option<Duration>) -> Result<Option<Key>> {
        self.note_asking();
        let key = self.keyboard.next(wait)?;
        if key == Some(Key::Suspend) {
            modes::suspend()?;
        }
        if matches!(key, Some(Key::Suspend | Key::Redraw)) {
            self.screen.forget();
        }
        Ok(key)
    }

    /// Whether crossterm has read the start of the next answer, which no other reader would get.
    pub fn has_typed_ahead(&mut self) -> Result<bool> {
        let is_as_found = *modes::lock() == Modes::AsFound;
        Ok(!is_as_found && self.keyboard.has_typed_ahead()?)
    }

    /// Whether this line has to be read key by key.
    pub fn needs_keys_for(&mut self, prompt: &Prompt) -> Result<bool> {
        let is_typed_secret = prompt.hidden && io::stdin().is_terminal();
        Ok(self.hears_keys() || is_typed_secret || self.has_typed_ahead()?)
    }

    pub fn has_dialogs(&self) -> bool {
        self.mode == Mode::Rich && !window::is_too_small(window::area())
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        self.note_asking();
        let reply = if self.has_dialogs() {
            dialog::line(prompt, self.screen.is_ascii)
        } else {
            line::ask(prompt)
        };
        // Whatever ended the input, what follows starts on a line of its own.
        reply.or_else(|stop| write("\n").and(Err(stop)))
    }

    /// The place of the chosen item, or `None` if the player goes back. Only where it `has_dialogs`.
    pub fn select(
        &mut self,
        question: &str,
        items: &[Item],
        default: usize,
    ) -> Result<Option<usize>> {
        self.note_asking();
        dialog::select(question, items, default, self.screen.is_ascii)
    }

    /// Shows a page until it is closed.
    pub fn read_page(&mut self, mut page: Page) -> Result {
        loop {
            self.screen.draw(|painter| page.draw(painter))?;
            let Some(key) = self.next_key(None)? else {
                continue;
            };
            match page.press(key) {
                PageTurn::Stayed => {}
                PageTurn::Closed => return Ok(()),
                PageTurn::ClosedByTyping => {
                    self.keyboard.unread(key);
                    return Ok(());
                }
            }
        }
    }

    /// Lets running text be read before a full screen hides it.
    pub fn pause(&mut self) -> Result {
        if self.mode != Mode::Rich {
            return Ok(());
        }
        match self.wait_for_one_of(&[("Enter", t!("continua", "to go on"))])? {
            Key::Enter | Key::Escape | Key::Char(' ') => {}
            key => self.keyboard.unread(key),
        }
        Ok(())
    }

    /// Drops what was typed or pasted ahead, so that neither the next prompt nor the shell gets it.
    pub fn discard_typing(&mut self) -> Result {
        if !self.has_asked || !io::stdin().is_terminal() {
            return Ok(());
        }
        modes::lock().set(Modes::Keys)?;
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

    /// Shows these keys, with what each does, under the running text. It gives whichever key comes.
    pub fn wait_for_one_of(&mut self, keys: &[(&str, String)]) -> Result<Key> {
        let hint = |(key, does): &(&str, String)| {
            Line::new(Ink::ACCENT, format!(" {key}")).with(Ink::Quiet, format!(" {does} "))
        };
        let mut hints: Vec<Line> = keys.iter().map(hint).collect();
        // In a narrow window, those between the first and the last give way.
        while hints.len() > 2 && hints.iter().map(Line::width).sum::<usize>() >= window::columns() {
            hints.remove(hints.len() - 2);
        }
        let bar = hints.into_iter().fold(Line::default(), Line::then);
        write(&self.drawable(&paint::line(&bar)))?;
        self.read_keys()?;
        loop {
            match self.next_key(None)? {
                Some(Key::Redraw | Key::Suspend) | None => {}
                Some(key) => {
                    Term::stdout().clear_line()?;
                    return Ok(key);
                }
            }
        }
    }
}
