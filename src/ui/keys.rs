//! Key presses from console, with its loose ends tied up.

use std::time::Duration;

use console::{Key, Term};

use super::terminal;
use crate::stop::{Result, Stop};
use crate::text::decode::UNPRINTABLE;

const RESIZE_CHECK: Duration = Duration::from_millis(100);

pub enum Press {
    Key(Key),
    /// The window was resized, or the program came back from Ctrl-Z.
    Redraw,
}

#[derive(Default)]
pub struct Keyboard {
    /// Keys that were read too early, the next one last.
    unread: Vec<Key>,
    drawn_size: (usize, usize),
}

impl Keyboard {
    pub fn unread(&mut self, key: Key) {
        self.unread.push(key);
    }

    /// Whether to draw now, which is not worth it while more keys wait. Any later change of the
    /// terminal's size, even in the middle of that drawing, then gives a `Redraw`.
    pub fn should_draw(&mut self) -> bool {
        self.drawn_size = terminal::size();
        !self.has_key()
    }

    pub fn has_key(&self) -> bool {
        !self.unread.is_empty() || terminal::input_within(Duration::ZERO)
    }

    /// The next key, if it has already been pressed.
    pub fn peek(&mut self) -> Result<Option<Key>> {
        if self.has_key()
            && let Press::Key(key) = self.read()?
        {
            self.unread(key);
        }
        Ok(self.unread.last().cloned())
    }

    pub fn read(&mut self) -> Result<Press> {
        if let Some(key) = self.unread.pop() {
            return Ok(Press::Key(key));
        }
        // The size is polled: a SIGWINCH handler would make console's read fail.
        while cfg!(unix) && !terminal::input_within(RESIZE_CHECK) {
            if terminal::size() != self.drawn_size {
                self.drawn_size = terminal::size();
                return Ok(Press::Redraw);
            }
        }
        Ok(Press::Key(match next()? {
            Key::CtrlC => return Err(Stop::Interrupted),
            Key::Char('\x1A') => {
                terminal::suspend();
                terminal::changes().read_by_keys()?;
                return Ok(Press::Redraw);
            }
            // console swallows the bytes after invalid UTF-8, the Enter among them.
            Key::Unknown if cfg!(unix) => {
                self.skip_waiting_line()?;
                self.unread(Key::Enter);
                Key::Char(UNPRINTABLE)
            }
            Key::UnknownEscSeq(start) => self.finish_sequence(&start)?,
            key => key,
        }))
    }

    fn skip_waiting_line(&mut self) -> Result {
        while self.has_key() && next()? != Key::Enter {}
        Ok(())
    }

    /// console stops early in a long escape sequence, whose tail would pass for typed letters.
    fn finish_sequence(&mut self, start: &[char]) -> Result<Key> {
        let is_unfinished = |c: &char| ('\x20'..'\x40').contains(c);
        match start {
            ['O'] if self.has_key() => {
                let arrows =
                    [('A', Key::ArrowUp), ('B', Key::ArrowDown), ('C', Key::ArrowRight), ('D', Key::ArrowLeft)];
                let key = next()?;
                return Ok(arrows
                    .into_iter()
                    .find(|(c, _)| key == Key::Char(*c))
                    .map_or(Key::Escape, |(_, arrow)| arrow));
            }
            ['[', .., last] if is_unfinished(last) => {
                while self.has_key() && matches!(next()?, Key::Char(c) if is_unfinished(&c)) {}
            }
            [.., '\r' | '\n'] => self.unread(Key::Enter),
            _ => {}
        }
        Ok(Key::Char(UNPRINTABLE))
    }
}

fn next() -> Result<Key> {
    // console changes the terminal's modes for each key on Unix, where the key is already waiting.
    let _changing = cfg!(unix).then(terminal::changes);
    Ok(Term::stdout().read_key_raw()?)
}
