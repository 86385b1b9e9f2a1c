//! Waiting for the player: for a line, an entry of a list, or a key.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::layout::Rect;

use super::editor::Editor;
use super::keys::Key;
use super::list_page::ListPage;
use super::modes::{self, Modes};
use super::page::{Page, PageTurn};
use super::painter::KeyHint;
use super::{Item, Ui, dialog, line, window, write};
use crate::picture::Ink;
use crate::rules::Prompt;
use crate::stop::{Result, Stop};
use crate::text::t;
use crate::text::typed::{self, TypedLine};

impl Ui {
    /// From now on the keys come one by one, with no echo but what is written.
    pub fn read_keys(&mut self) -> Result {
        self.has_asked = true;
        Ok(modes::lock().set(Modes::Keys)?)
    }

    /// The next key of a full screen, which may be a click on its key bar. After Ctrl-L, Ctrl-Z or a
    /// resize, the next drawing is whole.
    pub fn next_key(&mut self, wait: Option<Duration>) -> Result<Option<Key>> {
        self.has_asked = true;
        let mut key = self.keyboard.next(wait)?;
        if let Some(Key::Click(click)) = key {
            key = self.screen.keys.clicked(click).or(key);
        }
        if key == Some(Key::Suspend) {
            modes::suspend()?;
        }
        if matches!(key, Some(Key::Suspend | Key::Redraw)) {
            self.screen.forget();
        }
        // Nothing may be played or chosen on a page that cannot be seen.
        if window::is_too_small(window::area()) && key == Some(Key::EndOfInput) {
            return Err(Stop::EndOfInput);
        }
        Ok(key.filter(|_| !window::is_too_small(window::area())))
    }

    /// Whether crossterm has read the start of the next answer, which no other reader would get.
    pub fn has_typed_ahead(&mut self) -> Result<bool> {
        let is_as_found = *modes::lock() == Modes::AsFound;
        Ok(!is_as_found && self.keyboard.has_typed_ahead()?)
    }

    /// Whether this line has to be read key by key.
    pub fn needs_keys_for(&mut self, prompt: &Prompt) -> Result<bool> {
        let is_typed_secret = prompt.hidden && io::stdin().is_terminal();
        Ok(!self.is_on_the_screen()
            && (self.hears_keys() || is_typed_secret || self.has_typed_ahead()?))
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        self.has_asked = true;
        if self.is_on_the_screen() {
            return self.ask_on_a_page(prompt);
        }
        // Whatever ended the input, what follows starts on a line of its own.
        line::ask(prompt).or_else(|stop| write("\n").and(Err(stop)))
    }

    /// dialoguer's own prompt would ignore Esc, which here stands for the word that goes back.
    fn ask_on_a_page(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        let mut paragraphs = self.take_messages();
        paragraphs.push((Ink::Plain, prompt.text.clone()));
        let mut editor = Editor::default();
        loop {
            self.screen.draw(|painter| {
                let body = painter.form(
                    &self.stay.form_title,
                    &[KeyHint::enter(t!("confirmar", "confirm")), KeyHint::back()],
                );
                let row = painter.messages(body, &paragraphs);
                painter.prompt(Rect { height: 1, ..row }, "", &editor);
            })?;
            match self.next_key(None)? {
                Some(Key::Escape) => return Ok(Ok(typed::QUIT[0].to_string())),
                Some(key) => {
                    if let Some(line) = editor.press(key)? {
                        return Ok(line);
                    }
                }
                None => {}
            }
        }
    }

    /// Names the page on which the next questions are asked.
    pub fn begin_form(&mut self, title: &str) {
        self.stay.form_title = title.to_owned();
    }

    /// The place of the chosen item, or `None` if the player goes back.
    pub fn select_in_a_form(
        &mut self,
        question: &str,
        items: &[Item],
        default: usize,
    ) -> Result<Option<usize>> {
        // dialoguer cannot see what crossterm has read, nor wait for a larger window.
        if self.has_typed_ahead()? || window::is_too_small(window::area()) {
            return self.select(question, items, default);
        }
        self.has_asked = true;
        let messages = self.take_messages();
        let mut room = Rect::default();
        self.screen.draw(|painter| {
            let keys = KeyHint::of_a_list(t!("confirmar", "confirm"));
            let body = painter.form(&self.stay.form_title, &keys);
            room = painter.messages(body, &messages);
        })?;
        dialog::select(&self.screen, room, question, items, default)
    }

    /// The same, on a page of its own.
    pub fn select(&mut self, title: &str, items: &[Item], default: usize) -> Result<Option<usize>> {
        let mut page = ListPage::new(title, items, default, self.take_messages());
        loop {
            self.screen.draw(|painter| page.draw(painter))?;
            if let Some(key) = self.next_key(None)?
                && let ControlFlow::Break(place) = page.press(key)?
            {
                return Ok(place);
            }
        }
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

    /// Drops what was typed or pasted ahead, so that neither the next prompt nor the shell gets it.
    pub fn discard_typing(&mut self) -> Result {
        if !self.has_asked || !io::stdin().is_terminal() {
            return Ok(());
        }
        if !self.is_on_the_screen() {
            modes::lock().set(Modes::Keys)?;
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
