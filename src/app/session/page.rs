//! What every full screen is, and the one loop that runs them all.

use std::mem;
use std::time::Duration;

use ratatui::layout::Rect;

use super::Session;
use crate::system::stop::Result;
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::Painter;
use crate::system::terminal::{device_state, window};

/// A full screen. It draws and takes a key, and never waits for one itself.
pub trait Page {
    /// What it ends with.
    type Answer;

    /// Catches up with the session and with the window's size, before each drawing.
    fn update(&mut self, _session: &mut Session, _window: Rect) -> Result {
        Ok(())
    }

    fn draw(&mut self, painter: &mut Painter);

    /// It gives `None` while the page stays open.
    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Self::Answer>>;

    /// How soon it is to be drawn again, if no key comes.
    fn next_frame(&self) -> Option<Duration> {
        None
    }
}

/// A page that Plain and Reader mode have too.
pub trait Offers: Page {
    /// Comes to the same answer with no screen, through [`Session::pick`] or [`Session::read`].
    fn offer(&mut self, session: &mut Session) -> Result<Self::Answer>;
}

impl Session {
    /// Runs a page until it gives its answer.
    pub fn show<P: Page>(&mut self, page: &mut P) -> Result<P::Answer> {
        let mut was_drawn = false;
        loop {
            self.tell_notices();
            let window = window::watched_area();
            page.update(self, window)?;
            // Drawing again is not worth it while more keys wait.
            if !mem::replace(&mut was_drawn, true) || !self.ui.keyboard.has_key()? {
                self.ui.screen.draw(window, |painter| page.draw(painter))?;
            }
            let Some(key) = self.ui.next_key(page.next_frame())? else {
                continue;
            };
            let answer = page.press(key, self)?;
            if key == Key::Suspend {
                self.speaker.cut();
                device_state::suspend()?;
            }
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
    }
}
