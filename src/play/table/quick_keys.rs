//! The letters that act at once on a grid: `hjkl` move, and `f` or `x` play a target's second line.
//!
//! They also start words, and typing must never make a move that was not meant. So the latest of
//! them stay provisional: their lines are shown but not played, until the next key tells whether
//! they were the start of a typed line.

use crate::picture::scene::Scene;
use crate::play::cursor::Cursor;
use crate::round::Keyword;
use crate::rules::GameEntry;
use crate::terminal::keys::Direction;
use crate::text::fold;

/// As many of these keys as can start a word.
pub const MOST_PROVISIONAL: usize = 2;

pub struct QuickKeys {
    provisional: Vec<Provisional>,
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

impl QuickKeys {
    pub fn new(game: &GameEntry) -> Self {
        let words = Keyword::all().chain(game.info.words.iter().copied());
        Self {
            provisional: Vec::new(),
            words: words
                .flat_map(|word| [fold(word.pt), fold(word.en)])
                .collect(),
        }
    }

    /// The lines that are shown, and not yet played.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.provisional
            .iter()
            .filter_map(|key| key.line.as_deref())
    }

    pub fn ends_with_a_line(&self) -> bool {
        self.provisional
            .last()
            .is_some_and(|key| key.line.is_some())
    }

    /// Makes all but the last `keeping` keys final, and gives their lines.
    pub fn settle(&mut self, keeping: usize) -> impl Iterator<Item = String> {
        let settled = self.provisional.len().saturating_sub(keeping);
        self.provisional.drain(..settled).filter_map(|key| key.line)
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
