//! The terminal's bytes as keys, clicks and pasted text, a whole sequence at a time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use terminput::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use super::platform::{self, Input};
use crate::stop::Result;
use crate::text::decode::{self, is_printable};

/// The rest of a sequence comes within this time. An Esc with nothing after it is the key itself.
const SEQUENCE_GAP: Duration = Duration::from_millis(40);
const LONGEST_SEQUENCE: usize = 64;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// Text, whatever the key would have done. A line's end is `\n`.
    Pasted(char),
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    Arrow(Direction),
    /// Page Up, Page Down or the mouse's wheel.
    Scroll(Direction),
    /// Counted from 0.
    Click {
        row: usize,
        column: usize,
        is_right: bool,
    },
    ClearLine,
    ClearWord,
    EndOfInput,
    Interrupt,
    Suspend,
    /// Ctrl-L, or a resize.
    Redraw,
}

#[derive(Default)]
pub struct Keyboard {
    /// Read too early.
    bytes: VecDeque<u8>,
    keys: VecDeque<Key>,
    is_pasting: bool,
    is_after_return: bool,
    is_button_down: bool,
}

fn control(letter: char) -> Option<Key> {
    Some(match letter {
        'a' => Key::Home,
        'c' => Key::Interrupt,
        'd' => Key::EndOfInput,
        'e' => Key::End,
        'h' => Key::Backspace,
        'j' => Key::Enter,
        'l' => Key::Redraw,
        'u' => Key::ClearLine,
        'w' => Key::ClearWord,
        'z' => Key::Suspend,
        _ => return None,
    })
}

/// `None` is for a key with no meaning here.
fn meaning(
    KeyEvent {
        code, modifiers, ..
    }: KeyEvent,
) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) if modifiers == KeyModifiers::CTRL => return control(letter),
        KeyCode::Backspace if modifiers == KeyModifiers::ALT => Key::ClearWord,
        _ if modifiers.intersects(KeyModifiers::CTRL | KeyModifiers::ALT) => return None,
        KeyCode::Char(c) if is_printable(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab if modifiers.is_empty() => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::PageUp => Key::Scroll(Direction::Up),
        KeyCode::PageDown => Key::Scroll(Direction::Down),
        _ => return None,
    })
}

/// The keypad in application mode, which the library does not know.
fn keypad(sequence: &[u8]) -> Option<Key> {
    match sequence {
        b"\x1bOM" => Some(Key::Enter),
        &[0x1B, b'O', code @ b'j'..=b'y'] => Some(Key::Char(char::from(code - 0x40))),
        _ => None,
    }
}

impl Keyboard {
    /// The next key, if one comes in time. With no limit, it waits for one.
    pub fn next(&mut self, wait: Option<Duration>) -> Result<Option<Key>> {
        self.peek(0, wait)?;
        Ok(self.keys.pop_front())
    }

    /// The key that has `ahead` others before it, if it comes in time.
    pub fn peek(&mut self, ahead: usize, wait: Option<Duration>) -> Result<Option<Key>> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        while self.keys.len() <= ahead {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if !self.decode(left)? && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(self.keys.get(ahead).copied())
    }

    pub fn unread(&mut self, key: Key) {
        self.keys.push_front(key);
    }

    pub fn has_key(&mut self) -> Result<bool> {
        Ok(self.peek(0, Some(Duration::ZERO))?.is_some())
    }

    /// Whether anything is typed in time. It leaves that for whoever reads next, even the shell.
    pub fn is_typing(&self, within: Duration) -> bool {
        !self.keys.is_empty() || !self.bytes.is_empty() || platform::input_within(within)
    }

    /// Waits for the end of a click, whose report would otherwise land at the shell's prompt.
    pub fn finish_click(&mut self) -> Result {
        while self.is_button_down && self.decode(Some(Duration::from_millis(300)))? {}
        self.is_button_down = false;
        Ok(())
    }

    fn byte(&mut self, wait: Option<Duration>) -> Result<Option<u8>> {
        if let Some(byte) = self.bytes.pop_front() {
            return Ok(Some(byte));
        }
        match platform::next(wait)? {
            Input::Byte(byte) => return Ok(Some(byte)),
            Input::Resized => self.keys.push_back(Key::Redraw),
            Input::Nothing => {}
        }
        Ok(None)
    }

    /// Reads one sequence, and tells whether there was one. It may mean nothing.
    fn decode(&mut self, wait: Option<Duration>) -> Result<bool> {
        let Some(first) = self.byte(wait)? else {
            return Ok(false);
        };
        let was_after_return = std::mem::replace(&mut self.is_after_return, first == b'\r');
        let key = match first {
            b'\n' if was_after_return => None,
            0x1B => {
                let sequence = self.escape_sequence()?;
                self.interpret(&sequence)
            }
            0x80.. => Some(self.character(first)?).map(if self.is_pasting {
                Key::Pasted
            } else {
                Key::Char
            }),
            // Ctrl-C is the way out of a paste that never ends.
            _ if self.is_pasting && first != 3 => Some(Key::Pasted(if first == b'\r' {
                '\n'
            } else {
                first.into()
            })),
            _ => self.interpret(&[first]),
        };
        self.keys.extend(key);
        Ok(true)
    }

    /// All of a sequence, even one that the library will not know, so that no tail passes for typing.
    fn escape_sequence(&mut self) -> Result<Vec<u8>> {
        let mut sequence = vec![0x1B];
        while sequence.len() < LONGEST_SEQUENCE
            && let Some(byte) = self.byte(Some(SEQUENCE_GAP))?
        {
            if byte < b' ' {
                self.bytes.push_front(byte);
                break;
            }
            sequence.push(byte);
            let goes_on = match sequence[1..] {
                [b'[' | b'O'] | [b'[', b'['] => true,
                // An old terminal's mouse report has three bytes of any kind.
                [b'[', b'M', ..] => sequence.len() < 6,
                [b'[' | b'O', .., last] => last < b'@' && last != b'$',
                [0xC0..=0xFF] => true,
                _ => false,
            };
            if !goes_on {
                break;
            }
        }
        Ok(sequence)
    }

    /// UTF-8, or else one byte of Windows-1252.
    fn character(&mut self, first: u8) -> Result<char> {
        let mut bytes = vec![first];
        while bytes.len() < first.leading_ones() as usize
            && let Some(byte) = self.byte(Some(SEQUENCE_GAP))?
        {
            bytes.push(byte);
            if !(0x80..0xC0).contains(&byte) {
                break;
            }
        }
        if str::from_utf8(&bytes).is_err() {
            bytes
                .drain(1..)
                .rev()
                .for_each(|byte| self.bytes.push_front(byte));
        }
        Ok(decode::text(&bytes)
            .chars()
            .next()
            .unwrap_or(decode::UNPRINTABLE))
    }

    fn interpret(&mut self, sequence: &[u8]) -> Option<Key> {
        if sequence == PASTE_START || sequence == PASTE_END {
            self.is_pasting = sequence == PASTE_START;
            return None;
        }
        if self.is_pasting && sequence[0] == 0x1B {
            return Some(Key::Pasted(decode::UNPRINTABLE));
        }
        match Event::parse_from(sequence) {
            Ok(Some(Event::Key(key))) => meaning(key),
            Ok(Some(Event::Mouse(mouse))) => self.mouse(mouse),
            _ => keypad(sequence),
        }
    }

    fn mouse(
        &mut self,
        MouseEvent {
            kind, row, column, ..
        }: MouseEvent,
    ) -> Option<Key> {
        self.is_button_down = matches!(kind, MouseEventKind::Down(_));
        match kind {
            MouseEventKind::Down(button @ (MouseButton::Left | MouseButton::Right)) => {
                Some(Key::Click {
                    row: row.into(),
                    column: column.into(),
                    is_right: button == MouseButton::Right,
                })
            }
            MouseEventKind::Scroll(ScrollDirection::Up) => Some(Key::Scroll(Direction::Up)),
            MouseEventKind::Scroll(ScrollDirection::Down) => Some(Key::Scroll(Direction::Down)),
            MouseEventKind::Scroll(ScrollDirection::Left) => Some(Key::Scroll(Direction::Left)),
            MouseEventKind::Scroll(ScrollDirection::Right) => Some(Key::Scroll(Direction::Right)),
            _ => None,
        }
    }
}
