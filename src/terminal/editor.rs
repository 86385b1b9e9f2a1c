//! The line being typed, wherever keys are read one by one.

use console::measure_text_width;
use unicode_normalization::char::is_combining_mark;

use super::keys::{Direction, Key};
use super::line::{self, LONGEST_LINE, TypedLine};
use crate::stop::{Result, Stop};
use crate::text::decode::{UNPRINTABLE, is_printable};

#[derive(Default)]
pub struct Editor {
    /// The text on each side of the cursor.
    before: String,
    after: String,
    is_hidden: bool,
    has_overflowed: bool,
}

impl Editor {
    pub fn new(is_hidden: bool) -> Self {
        Self {
            is_hidden,
            ..Self::default()
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub fn replace(&mut self, text: &str) {
        *self = Self {
            before: text.to_owned(),
            ..Self::new(self.is_hidden)
        };
    }

    /// Gives the reply once Enter ends the line.
    pub fn press(&mut self, key: Key) -> Result<Option<TypedLine>> {
        // An accent typed apart from its letter goes with it.
        let is_base = |c| !is_combining_mark(c);
        let previous = self.before.rfind(is_base).unwrap_or(0);
        let next = self
            .after
            .char_indices()
            .skip(1)
            .find(|&(_, c)| is_base(c))
            .map_or(self.after.len(), |(at, _)| at);
        match key {
            Key::Enter | Key::Pasted('\n') if self.has_overflowed => {
                return Ok(Some(Err(line::too_long())));
            }
            Key::Enter | Key::Pasted('\n') => return Ok(Some(line::reply(&self.text()))),
            Key::Interrupt => return Err(Stop::Interrupted),
            Key::EndOfInput if self.is_empty() => return Err(Stop::EndOfInput),
            Key::EndOfInput | Key::Delete => self.after.replace_range(..next, ""),
            Key::ClearLine | Key::Escape => self.replace(""),
            Key::ClearWord => self.before.truncate(
                self.before
                    .trim_end()
                    .rfind(' ')
                    .map_or(0, |space| space + 1),
            ),
            Key::Backspace => self.before.truncate(previous),
            Key::Arrow(Direction::Left) => {
                self.after.insert_str(0, &self.before.split_off(previous))
            }
            Key::Arrow(Direction::Right) => self.before.extend(self.after.drain(..next)),
            Key::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            Key::End => self.before.extend(self.after.drain(..)),
            Key::Char(c) | Key::Pasted(c)
                if self.before.len() + self.after.len() + c.len_utf8() > LONGEST_LINE =>
            {
                self.has_overflowed = true
            }
            Key::Tab | Key::Pasted('\t') if !self.is_empty() => self.before.push(' '),
            Key::Pasted('\t') => {}
            Key::Char(c) | Key::Pasted(c) => {
                self.before
                    .push(if is_printable(c) { c } else { UNPRINTABLE })
            }
            _ => {}
        }
        Ok(None)
    }

    /// The part that fits in `width` columns, followed by whatever puts the cursor in its place.
    pub fn render(&self, width: usize) -> String {
        let mask = |c| if self.is_hidden { '*' } else { c };
        let mut room = width;
        let mut fits = |c: &char| {
            room.checked_sub(measure_text_width(c.encode_utf8(&mut [0; 4])))
                .map(|left| room = left)
                .is_some()
        };
        let before: Vec<char> = self
            .before
            .chars()
            .rev()
            .map(mask)
            .take_while(&mut fits)
            .collect();
        let after: String = self.after.chars().map(mask).take_while(&mut fits).collect();
        let back = "\x08".repeat(measure_text_width(&after));
        before.into_iter().rev().collect::<String>() + &after + &back
    }
}
