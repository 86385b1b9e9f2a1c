//! The whole numbers of the judge's input, however they are spaced.

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::kit::text::{decode, t};
use crate::system::stop::{Result, Stop};

/// As much of a bad word as an error quotes.
const QUOTED: usize = 32;

/// Ends a text file in some old editors.
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy)]
pub enum Integer {
    /// Too large a number comes out as the largest.
    Natural(u64),
    Negative,
}

/// A run of bytes between spaces, of any length.
#[derive(Default)]
struct Word {
    start: [u8; QUOTED],
    length: usize,
    value: u64,
    has_digit: bool,
    /// It has something that no number has.
    is_bad: bool,
}

impl Word {
    fn push(&mut self, byte: u8) {
        match byte {
            b'0'..=b'9' => {
                self.value = self
                    .value
                    .saturating_mul(10)
                    .saturating_add(u64::from(byte - b'0'));
                self.has_digit = true;
            }
            b'-' | b'+' if self.length == 0 => {}
            _ => self.is_bad = true,
        }
        if let Some(slot) = self.start.get_mut(self.length) {
            *slot = byte;
        }
        self.length += 1;
    }

    /// No more of it is needed for an error.
    fn is_hopeless(&self) -> bool {
        self.is_bad && self.length >= QUOTED
    }

    fn integer(&self) -> Option<Integer> {
        if self.is_bad || !self.has_digit {
            None
        } else if self.start[0] == b'-' && self.value > 0 {
            Some(Integer::Negative)
        } else {
            Some(Integer::Natural(self.value))
        }
    }

    fn quoted(&self) -> String {
        decode::excerpt(&decode::text(&self.start[..self.length.min(QUOTED)]))
    }
}

pub struct Numbers<Input> {
    input: BufReader<Input>,
    /// For errors, counted from 1.
    pub line: u64,
    is_after_return: bool,
}

impl<Input: Read> Numbers<Input> {
    pub fn new(input: BufReader<Input>) -> Self {
        Self {
            input,
            line: 1,
            is_after_return: false,
        }
    }

    /// Flushes `answers` before any read that could wait, since the other side may be waiting too.
    fn peek(&mut self, answers: &mut impl Write) -> io::Result<Option<u8>> {
        if let Some(&byte) = self.input.buffer().first() {
            return Ok(Some(byte));
        }
        answers.flush()?;
        Ok(self.input.fill_buf()?.first().copied())
    }

    fn consume(&mut self, byte: u8) {
        self.input.consume(1);
        if byte == b'\r' || (byte == b'\n' && !self.is_after_return) {
            self.line += 1;
        }
        self.is_after_return = byte == b'\r';
    }

    /// The whole of the UTF-8 character that starts with `first`.
    fn character(&mut self, first: u8, answers: &mut impl Write) -> io::Result<Vec<u8>> {
        let mut bytes = vec![first];
        while bytes.len() < first.leading_ones() as usize
            && let Some(next @ 0x80..=0xBF) = self.peek(answers)?
        {
            bytes.push(next);
            self.consume(next);
        }
        Ok(bytes)
    }

    fn word(&mut self, answers: &mut impl Write) -> io::Result<Word> {
        let mut word = Word::default();
        while let Some(byte) = self.peek(answers)? {
            let is_space = matches!(byte, b' ' | b'\t'..=b'\r' | CTRL_Z);
            if (is_space && word.length > 0) || word.is_hopeless() {
                break;
            }
            self.consume(byte);
            if is_space {
                continue;
            }
            if byte.is_ascii() || word.is_bad {
                word.push(byte);
                continue;
            }
            // It may still be white space, such as a spreadsheet's no-break space.
            let character = self.character(byte, answers)?;
            if !decode::clean(&decode::text(&character)).is_empty() {
                character.into_iter().for_each(|byte| word.push(byte));
            } else if word.length > 0 {
                break;
            }
        }
        Ok(word)
    }

    /// The next number, or `None` at the end of the input.
    pub fn next(&mut self, answers: &mut impl Write) -> Result<Option<Integer>> {
        let word = self.word(answers)?;
        match word.integer() {
            Some(integer) => Ok(Some(integer)),
            None if word.length == 0 => Ok(None),
            None => Err(Stop::BadCall(t!(
                "Erro na linha {}: {} não é um número inteiro.",
                "Error on line {}: {} is not a whole number.",
                self.line,
                word.quoted()
            ))),
        }
    }
}
