//! Drawing a full screen, with ratatui.

use std::io::{self, BufWriter, Stdout};
use std::mem;

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::device_state::{self, DeviceState};
use super::keys::Key;
use super::painter::{Buttons, Painter};
use super::palette::Palette;
use super::{glyphs, window};
use crate::kit::picture::Ink;
use crate::kit::text::t;
use crate::system::stop::Result;

/// Large enough for a whole frame, so that it is written at once.
const BUFFER: usize = 1 << 18;

pub struct Screen {
    /// It is made for the first drawing.
    terminal: Option<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// What is on the screen is not what was last drawn.
    is_stale: bool,
    /// Of the key bar that was last drawn.
    pub keys: Buttons<Key>,
    pub palette: Palette,
    pub is_ascii: bool,
}

impl Screen {
    pub fn new() -> Self {
        Self {
            terminal: None,
            is_stale: false,
            keys: Buttons::default(),
            palette: Palette::NoColour,
            is_ascii: false,
        }
    }

    /// The next drawing writes every cell.
    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    /// Takes the whole window, if it has not yet. In one that is too small, `paint` is not called.
    /// `window` is the size for which the page was laid out, since the real one may change at any time.
    pub fn draw(&mut self, window: Rect, paint: impl FnOnce(&mut Painter)) -> Result {
        // It is painted before the lock is taken, so that a panic in `paint` can restore the terminal.
        let mut buffer = Buffer::empty(window);
        let cursor = self.paint(&mut buffer, paint);

        let mut state = device_state::lock();
        self.is_stale |= *state != DeviceState::FullScreen;
        state.set(DeviceState::FullScreen)?;
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            none => none.insert(Terminal::new(CrosstermBackend::new(
                BufWriter::with_capacity(BUFFER, io::stdout()),
            ))?),
        };
        queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
        if mem::take(&mut self.is_stale) {
            terminal.resize(buffer.area)?;
        }
        terminal.draw(|frame| {
            // Otherwise the window has just changed, and its event brings another drawing.
            if frame.area() == buffer.area {
                *frame.buffer_mut() = buffer;
            }
            if let Some(cursor) = cursor {
                frame.set_cursor_position(cursor);
            }
        })?;
        Ok(execute!(terminal.backend_mut(), EndSynchronizedUpdate)?)
    }

    /// Gives the place of the text cursor, if the screen has one.
    fn paint(&mut self, buffer: &mut Buffer, paint: impl FnOnce(&mut Painter)) -> Option<Position> {
        let mut painter = Painter::new(buffer, self.palette);
        if window::is_too_small(painter.area()) {
            say_too_small(&mut painter);
        } else {
            paint(&mut painter);
        }
        let cursor = painter.cursor;
        self.keys = painter.keys;
        if self.is_ascii {
            for cell in &mut buffer.content {
                if let Some(plain) = cell.symbol().chars().next().and_then(glyphs::in_ascii) {
                    cell.set_char(plain);
                }
            }
        }
        cursor
    }
}

fn say_too_small(painter: &mut Painter) {
    let Rect { width, height, .. } = window::SMALLEST;
    let notice = t!(
        "Janela pequena demais. Aumente-a para {width} por {height}, e o jogo continua.",
        "Window too small. Make it {width} by {height}, and the game goes on."
    );
    painter.paragraphs(painter.area(), &[(Ink::Strong, notice)]);
}
