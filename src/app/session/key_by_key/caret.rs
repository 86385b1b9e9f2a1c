//! What is written while a line is read key by key.

use console::measure_text_width;

use crate::kit::text::braille;
use crate::system::stop::Result;
use crate::system::terminal::write;

/// Where the terminal's cursor is, which a screen reader and a braille display both follow.
pub struct Caret {
    is_on_a_fresh_line: bool,
}

impl Caret {
    pub fn after(prompt: &str) -> Result<Self> {
        if !prompt.is_empty() {
            write(&format!("{prompt}: "))?;
        }
        Ok(Self {
            is_on_a_fresh_line: prompt.is_empty(),
        })
    }

    fn line_break(&self) -> &'static str {
        if self.is_on_a_fresh_line { "" } else { "\n" }
    }

    /// After an arrow, Orca speaks new text only if it ends at the caret. In a window with blank
    /// rows left, a line break is not new text; the space after it is.
    pub fn put_above(&mut self, words: &str) -> Result {
        write(&format!("{}{words}\n ", self.line_break()))?;
        self.is_on_a_fresh_line = true;
        Ok(())
    }

    /// Words that are too long for a braille line go above, and their start stays at the caret.
    pub fn put_on_its_line(&mut self, words: &str) -> Result {
        let start = braille::start_of(words);
        let above = if start == words {
            String::new()
        } else {
            format!("{words}\n")
        };
        write(&format!("{}{above}{start} ", self.line_break()))?;
        self.is_on_a_fresh_line = false;
        Ok(())
    }

    /// Turns the text before it from one into the other.
    pub fn echo(&mut self, before: &str, after: &str) -> Result {
        let pairs = before.chars().zip(after.chars());
        let shared: usize = pairs
            .take_while(|(a, b)| a == b)
            .map(|(c, _)| c.len_utf8())
            .sum();
        self.is_on_a_fresh_line &= after.is_empty();
        write(&("\x08 \x08".repeat(measure_text_width(&before[shared..])) + &after[shared..]))
    }

    pub fn end_the_line(&self) -> Result {
        write(if self.is_on_a_fresh_line { "\r" } else { "\n" })
    }
}
