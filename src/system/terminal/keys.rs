//! crossterm's events as the keys and clicks that mean something here.

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::platform;
use crate::kit::text::decode::is_printable;
use crate::system::stop::{Result, Stop};

/// crossterm does not look for an event at all in no time.
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
/// The pieces of a long paste come closer together than this.
const PASTE_GAP: Duration = Duration::from_millis(10);

/// Windows' console hands a paste over key by key, and other terminals all at once.
const KEY_GAP_IN_A_PASTE: Duration = Duration::from_millis(if cfg!(windows) { 8 } else { 1 });

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// It counts only if it ends on whatever it started on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub pressed: Position,
    pub released: Position,
    pub button: MouseButton,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// Text, whatever the key would have done. A line's end is `\n`.
    Pasted(char),
    Enter,
    Tab,
    /// Shift and Tab.
    BackTab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    /// F1 to F12.
    Function(u8),
    Arrow(Direction),
    /// The mouse's wheel.
    Scroll(Direction),
    /// Page Up or Page Down.
    Page(Direction),
    Click(Click),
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
    /// Read from the terminal, and not yet used.
    keys: VecDeque<Key>,
    is_after_enter: bool,
    /// Where a button went down, until it comes up.
    pressed: Option<Position>,
    /// The letters beyond ASCII whose keys are down, in lower case.
    held_letters: Vec<char>,
    has_been_read: bool,
}

impl Click {
    /// What `at` finds at both of its ends.
    pub fn on<T: PartialEq>(self, at: impl Fn(Position) -> Option<T>) -> Option<T> {
        at(self.pressed).filter(|pressed| at(self.released).as_ref() == Some(pressed))
    }
}

fn is_under_tmux() -> bool {
    std::env::var_os("TMUX").is_some()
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
fn meaning(event: KeyEvent) -> Option<Key> {
    let control_and_alt = KeyModifiers::CONTROL | KeyModifiers::ALT;
    // Windows reports AltGr as both.
    let is_alt_gr = cfg!(windows) && event.modifiers.contains(control_and_alt);
    Some(match event.code {
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => {
            // Windows gives a capital under Caps Lock.
            return control(letter.to_ascii_lowercase());
        }
        KeyCode::Backspace if event.modifiers == KeyModifiers::ALT => Key::ClearWord,
        _ if event.modifiers.intersects(control_and_alt) && !is_alt_gr => return None,
        KeyCode::Char(c) if is_printable(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::PageUp => Key::Page(Direction::Up),
        KeyCode::PageDown => Key::Page(Direction::Down),
        _ => return None,
    })
}

/// In lower case, since Shift may be let go before the letter's key is.
fn accented_letter(event: KeyEvent) -> Option<char> {
    let letter = event.code.as_char()?.to_lowercase().next()?;
    (letter.is_alphabetic() && !letter.is_ascii()).then_some(letter)
}

impl Keyboard {
    /// The next key, if one comes in time. With no limit, it waits for one. Ctrl-C is an error.
    pub fn next(&mut self, wait: Option<Duration>) -> Result<Option<Key>> {
        self.peek(0, wait)?;
        if self.keys.front() == Some(&Key::Escape) && is_under_tmux() {
            self.mend_an_arrow_after_escape()?;
        }
        match self.keys.pop_front() {
            Some(Key::Interrupt) => Err(Stop::Interrupted),
            key => Ok(key),
        }
    }

    /// tmux sends Esc and an arrow together, and crossterm reads that as Esc, `[` and a letter.
    fn mend_an_arrow_after_escape(&mut self) -> Result {
        let way = match self.peek(2, Some(Duration::ZERO))? {
            Some(Key::Char('A')) => Direction::Up,
            Some(Key::Char('B')) => Direction::Down,
            Some(Key::Char('C')) => Direction::Right,
            Some(Key::Char('D')) => Direction::Left,
            _ => return Ok(()),
        };
        if self.keys[1] == Key::Char('[') {
            self.keys.remove(2);
            self.keys[1] = Key::Arrow(way);
        }
        Ok(())
    }

    /// The key that has `ahead` others before it, if it comes in time.
    pub fn peek(&mut self, ahead: usize, wait: Option<Duration>) -> Result<Option<Key>> {
        if !mem::replace(&mut self.has_been_read, true) {
            platform::watch_for_hang_up();
        }
        let deadline = wait.map(|wait| Instant::now() + wait);
        while self.keys.len() <= ahead {
            if let Some(deadline) = deadline {
                let left = deadline.saturating_duration_since(Instant::now());
                if !event::poll(left.max(SHORTEST_WAIT))? {
                    break;
                }
            }
            self.take(event::read()?);
        }
        Ok(self.keys.get(ahead).copied())
    }

    pub fn unread(&mut self, key: Key) {
        self.keys.push_front(key);
    }

    pub fn has_key(&mut self) -> Result<bool> {
        Ok(self.peek(0, Some(Duration::ZERO))?.is_some())
    }

    /// Whether more than spaces follows at once, as only in text that is pasted without its marks.
    pub fn is_text_next(&mut self) -> Result<bool> {
        for ahead in 0..100 {
            match self.peek(ahead, Some(KEY_GAP_IN_A_PASTE))? {
                Some(Key::Char(' ')) => {}
                next => return Ok(matches!(next, Some(Key::Char(_) | Key::Enter))),
            }
        }
        Ok(true)
    }

    /// Whether text was typed before its question was asked. Other keys are dropped with what
    /// follows them, since they were aimed at a screen that has not been seen.
    pub fn has_typed_ahead(&mut self) -> Result<bool> {
        self.peek(usize::MAX, Some(Duration::from_millis(2)))?;
        self.keys.retain(|&key| key != Key::Redraw);
        let is_aimed = |key: &Key| {
            matches!(
                key,
                Key::Arrow(_) | Key::Scroll(_) | Key::Page(_) | Key::Click(_) | Key::Escape
            )
        };
        if self.keys.iter().any(is_aimed) {
            self.discard()?;
        }
        Ok(!self.keys.is_empty())
    }

    /// Drops all that has been typed or pasted, short of Ctrl-C.
    pub fn discard(&mut self) -> Result {
        while self.next(Some(PASTE_GAP))?.is_some() {}
        Ok(())
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.is_release() => self.release(key),
            // tmux joins a quick Esc to the next key, which then looks as if Alt were held.
            Event::Key(mut key)
                if key.modifiers.contains(KeyModifiers::ALT)
                    && key.code != KeyCode::Backspace
                    && is_under_tmux() =>
            {
                key.modifiers.remove(KeyModifiers::ALT);
                self.keys.push_back(Key::Escape);
                self.keys.extend(meaning(key));
            }
            Event::Key(key) => {
                self.held_letters.extend(
                    accented_letter(key).filter(|letter| !self.held_letters.contains(letter)),
                );
                // A paste that the terminal does not mark may end its lines with CRLF.
                let is_line_feed =
                    key.code == KeyCode::Char('j') && key.modifiers == KeyModifiers::CONTROL;
                let was_after_enter =
                    mem::replace(&mut self.is_after_enter, key.code == KeyCode::Enter);
                if !(is_line_feed && was_after_enter) {
                    self.keys.extend(meaning(key));
                }
            }
            Event::Paste(text) => {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.keys.extend(text.chars().map(Key::Pasted));
            }
            Event::Mouse(mouse) => {
                let key = self.mouse(mouse);
                self.keys.extend(key);
            }
            Event::Resize(..) => self.keys.push_back(Key::Redraw),
            Event::FocusGained | Event::FocusLost => {}
        }
    }

    /// On Windows an Alt code, such as Alt 135 for ç, comes as the release of a key that never went down.
    fn release(&mut self, key: KeyEvent) {
        let Some(letter) = accented_letter(key) else {
            return;
        };
        match self.held_letters.iter().position(|&held| held == letter) {
            Some(place) => drop(self.held_letters.remove(place)),
            None => self.keys.extend(key.code.as_char().map(Key::Char)),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Key> {
        let position = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(_) => {
                self.pressed = Some(position);
                None
            }
            MouseEventKind::Up(button) => Some(Key::Click(Click {
                pressed: self.pressed.take()?,
                released: position,
                button,
            })),
            MouseEventKind::ScrollUp => Some(Key::Scroll(Direction::Up)),
            MouseEventKind::ScrollDown => Some(Key::Scroll(Direction::Down)),
            MouseEventKind::ScrollLeft => Some(Key::Scroll(Direction::Left)),
            MouseEventKind::ScrollRight => Some(Key::Scroll(Direction::Right)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{self, Press, Release};

    use super::*;

    fn keys_from(events: &[(char, KeyEventKind)], modifiers: KeyModifiers) -> Vec<Key> {
        let mut keyboard = Keyboard::default();
        for &(letter, kind) in events {
            keyboard.take(Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char(letter),
                modifiers,
                kind,
            )));
        }
        keyboard.keys.into()
    }

    #[test]
    fn control_keys_work_under_caps_lock() {
        let events = [('C', Press), ('D', Press), ('U', Press)];
        assert_eq!(
            keys_from(&events, KeyModifiers::CONTROL),
            [Key::Interrupt, Key::EndOfInput, Key::ClearLine]
        );
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        let keys = |events| keys_from(events, KeyModifiers::NONE);
        assert_eq!(
            keys(&[('ç', Release), ('Á', Release)]),
            [Key::Char('ç'), Key::Char('Á')]
        );
        let rolled = [
            ('Ç', Press),
            ('a', Press),
            ('ç', Release),
            ('a', Release),
            ('´', Release),
        ];
        assert_eq!(keys(&rolled), [Key::Char('Ç'), Key::Char('a')]);
        let repeated_and_then_by_code =
            [('ç', Press), ('ç', Press), ('ç', Release), ('ç', Release)];
        assert_eq!(keys(&repeated_and_then_by_code), [Key::Char('ç'); 3]);
    }
}
