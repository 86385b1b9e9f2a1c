//! The line being typed, wherever keys are read one by one.

use tui_input::{Input, InputRequest};

use super::keys::{Direction, Key, Keyboard};
use super::line::{self, LONGEST_LINE};
use crate::kit::text::decode::{UNPRINTABLE, is_printable};
use crate::kit::text::typed::TypedLine;
use crate::system::stop::{Result, Stop};
use std::time::Duration;

#[derive(Default)]
pub struct Editor {
    input: Input,
    has_overflowed: bool,
}

impl Editor {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn replace(&mut self, text: &str) {
        *self = Self {
            input: Input::from(text),
            has_overflowed: false,
        };
    }

    /// The same line, with a star for each character.
    pub fn masked(&self) -> Self {
        let stars = "*".repeat(self.text().chars().count());
        Self {
            input: Input::new(stars).with_cursor(self.input.cursor()),
            has_overflowed: false,
        }
    }

    /// The columns before the cursor.
    pub fn cursor(&self) -> usize {
        self.input.visual_cursor()
    }

    /// Takes the rest of a long paste at once, so that its page is not laid out for each letter.
    pub fn take_in_a_paste(&mut self, keyboard: &mut Keyboard) -> Result {
        while !self.is_empty()
            && let Some(key @ (Key::Char(c) | Key::Pasted(c))) =
                keyboard.peek(0, Some(Duration::ZERO))?
            && c != '\n'
        {
            keyboard.next(None)?;
            self.press(key)?;
        }
        Ok(())
    }

    /// Gives the reply once Enter ends the line.
    pub fn press(&mut self, key: Key) -> Result<Option<TypedLine>> {
        let request = match key {
            Key::Enter | Key::Pasted('\n') if self.has_overflowed => {
                return Ok(Some(Err(line::too_long())));
            }
            Key::Enter | Key::Pasted('\n') => return Ok(Some(line::reply(self.text()))),
            Key::EndOfInput if self.is_empty() => return Err(Stop::EndOfInput),
            Key::ClearLine | Key::Escape => {
                self.replace("");
                return Ok(None);
            }
            Key::Char(_) | Key::Pasted(_) if self.text().len() >= LONGEST_LINE => {
                self.has_overflowed = true;
                return Ok(None);
            }
            Key::Char(c) | Key::Pasted(c) if c.is_whitespace() => InputRequest::InsertChar(' '),
            Key::Char(c) | Key::Pasted(c) if is_printable(c) => InputRequest::InsertChar(c),
            Key::Char(_) | Key::Pasted(_) => InputRequest::InsertChar(UNPRINTABLE),
            Key::EndOfInput | Key::Delete => InputRequest::DeleteNextChar,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::ClearWord => InputRequest::DeletePrevWord,
            Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
            Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            _ => return Ok(None),
        };
        self.input.handle(request);
        Ok(None)
    }
}
