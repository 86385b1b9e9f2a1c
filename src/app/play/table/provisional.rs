//! Provisional keys: the letters that act at once on a grid. `hjkl` move, and `f` or `x` play a
//! target's second line.
//!
//! They also start words, and typing must never make a move that was not meant. So each passes
//! through these states:
//!
//! ```text
//! pressed ─► provisional ─┬─► confirmed ─► played
//!                         └─► taken back, as the start of a typed line
//! ```
//!
//! A provisional key is shown and heard, but the round knows nothing of it. It is confirmed by any
//! key that is no letter of a word, or once so many others follow it that no word could hold it.

use std::collections::VecDeque;

use crate::app::play::cursor::Cursor;
use crate::engine::round::Keyword;
use crate::kit::picture::scene::Scene;
use crate::kit::rules::GameEntry;
use crate::kit::text::fold;
use crate::system::terminal::keys::Direction;

/// As many of these keys as can start a word.
const MOST_PROVISIONAL: usize = 2;

pub struct ProvisionalKeys {
    provisional: Vec<Provisional>,
    /// The lines of the confirmed keys, until the round takes them.
    confirmed: VecDeque<String>,
    /// Every word that a line may start with, in both languages.
    words: Vec<String>,
}

struct Provisional {
    key: char,
    cursor_before: Cursor,
    line: Option<String>,
}

pub enum Meaning {
    /// The cursor has moved.
    Step,
    /// It stands for a line, which is to be shown now.
    Line,
    /// It is to be typed, after these keys that turned out to start its line.
    Typing(String),
}

impl ProvisionalKeys {
    pub fn new(game: &GameEntry) -> Self {
        let words = Keyword::all().chain(game.info.words.iter().copied());
        Self {
            provisional: Vec::new(),
            confirmed: VecDeque::new(),
            words: words
                .flat_map(|word| [fold(word.pt), fold(word.en)])
                .collect(),
        }
    }

    /// The lines that are shown, and not yet played.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let provisional = self
            .provisional
            .iter()
            .filter_map(|key| key.line.as_deref());
        self.confirmed.iter().map(String::as_str).chain(provisional)
    }

    pub fn ends_with_a_line(&self) -> bool {
        self.provisional
            .last()
            .is_some_and(|key| key.line.is_some())
    }

    pub fn confirm(&mut self) {
        self.confirm_all_but(0);
    }

    fn confirm_all_but(&mut self, last: usize) {
        let count = self.provisional.len().saturating_sub(last);
        self.confirmed
            .extend(self.provisional.drain(..count).filter_map(|key| key.line));
    }

    pub fn has_a_confirmed_line(&self) -> bool {
        !self.confirmed.is_empty()
    }

    pub fn take_a_confirmed_line(&mut self) -> Option<String> {
        self.confirmed.pop_front()
    }

    pub fn forget(&mut self) {
        self.provisional.clear();
    }

    pub fn press(&mut self, key: char, cursor: &mut Cursor, scene: &Scene) -> Meaning {
        let cursor_before = cursor.clone();
        let mut line = None;
        match key.to_ascii_lowercase() {
            'h' => _ = cursor.step(scene, Direction::Left),
            'j' => _ = cursor.step(scene, Direction::Down),
            'k' => _ = cursor.step(scene, Direction::Up),
            'l' => _ = cursor.step(scene, Direction::Right),
            'f' | 'x' => {
                line = cursor
                    .target(scene)
                    .and_then(|target| target.second_line.clone())
            }
            _ => return Meaning::Typing(self.take_back(key, cursor)),
        }
        self.provisional.push(Provisional {
            key,
            cursor_before,
            line,
        });
        self.confirm_all_but(MOST_PROVISIONAL);
        if self.ends_with_a_line() {
            Meaning::Line
        } else {
            Meaning::Step
        }
    }

    fn text_from(&self, first: usize) -> String {
        self.provisional[first..]
            .iter()
            .map(|key| key.key)
            .collect()
    }

    fn starts_a_word(&self, text: &str) -> bool {
        self.words.iter().any(|word| word.starts_with(&fold(text)))
    }

    /// Undoes the keys that, with `next`, start a line, and gives them as text.
    fn take_back(&mut self, next: char, cursor: &mut Cursor) -> String {
        let count = self.provisional.len();
        let word_start = (0..=count)
            .find(|&first| self.starts_a_word(&format!("{}{next}", self.text_from(first))));
        let first = match word_start {
            Some(first) => first,
            None if next.is_alphabetic() => 0,
            // Coordinates belong to an `f` just before them, and to no other key.
            None if self.ends_with_a_line() => count - 1,
            None => count,
        };
        let text = self.text_from(first);
        if let Some(earliest) = self.provisional.drain(first..).next() {
            *cursor = earliest.cursor_before;
        }
        text
    }
}
