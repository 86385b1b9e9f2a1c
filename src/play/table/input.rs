//! What the player's keys mean at the table.
//!
//! Typing must never make a move that was not meant. On a grid, `hjkl` and the flag keys act at
//! once, yet they also start words. So the last of them stay provisional: their flags are shown
//! but not played, until the next key tells whether they were the start of a line.

use crossterm::event::MouseButton;

use crate::cue::Cue;
use crate::picture::Spot;
use crate::picture::scene::{Handling, Scene};
use crate::picture::target::{Target, TargetAction};
use crate::play::cursor::Cursor;
use crate::round::Keyword;
use crate::rules::GameEntry;
use crate::stop::Result;
use crate::terminal::editor::Editor;
use crate::terminal::keys::{Direction, Key};
use crate::text::fold;
use crate::text::typed::TypedLine;

/// As many of these keys as can start a word, as in `flag`.
const MOST_PROVISIONAL: usize = 2;

struct Provisional {
    key: char,
    cursor_before: Cursor,
    flag: Option<String>,
}

/// What a key leads to, beyond moving the cursor or changing the typed line.
pub enum InputEffect {
    /// A flag that is to be shown and heard now.
    Suppose,
    /// A flag that was shown before, and is now to be played.
    Confirm(String),
    Play(TypedLine),
    /// For a player who has asked to hear the cursor.
    Tone(Cue),
    /// This spot is to take its next mark.
    Mark(Spot),
}

pub struct TableInput {
    pub cursor: Cursor,
    pub editor: Editor,
    /// Of a move that is being picked one piece at a time.
    pub pieces: Vec<String>,
    provisional: Vec<Provisional>,
    words: Vec<String>,
}

impl TableInput {
    pub fn new(game: &GameEntry, scene: &Scene) -> Self {
        let words = Keyword::all()
            .chain(game.info.words.iter().copied())
            .flat_map(|word| [fold(word.pt), fold(word.en)]);
        Self {
            cursor: Cursor::new(scene),
            editor: Editor::default(),
            pieces: Vec::new(),
            provisional: Vec::new(),
            words: words.collect(),
        }
    }

    pub fn supposed_flags(&self) -> impl Iterator<Item = &str> {
        self.provisional
            .iter()
            .filter_map(|key| key.flag.as_deref())
    }

    /// Makes the provisional keys final, but for the last `keeping`.
    pub fn confirm(&mut self, keeping: usize) -> Vec<InputEffect> {
        let settled = self.provisional.len().saturating_sub(keeping);
        self.provisional
            .drain(..settled)
            .filter_map(|key| key.flag)
            .map(InputEffect::Confirm)
            .collect()
    }

    /// Whether Space would play the target, as things stand.
    pub fn is_idle(&self) -> bool {
        self.editor.is_empty() && self.provisional.last().is_none_or(|key| key.flag.is_none())
    }

    /// `is_understood` tells whether a line would be obeyed.
    pub fn press(
        &mut self,
        key: Key,
        scene: &Scene,
        is_understood: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<InputEffect>> {
        match key {
            Key::Arrow(way) => return Ok(self.step(scene, way, 1)),
            Key::Scroll(way) | Key::Page(way) => {
                return Ok(self.step(scene, way, if scene.grid.is_some() { 3 } else { 1 }));
            }
            Key::Tab if self.editor.text().trim().is_empty() => {
                return Ok(self.play(Keyword::Nudge.spelt()));
            }
            Key::Char(' ') if self.is_idle() => return Ok(self.play_cursor(scene)),
            Key::Enter if self.editor.is_empty() => return Ok(self.play_cursor(scene)),
            Key::Backspace if self.editor.is_empty() => drop(self.pieces.pop()),
            Key::Delete if self.editor.is_empty() => return Ok(self.mark_at_cursor(scene)),
            Key::Home | Key::End if self.editor.is_empty() => {
                let way = if key == Key::Home {
                    Direction::Left
                } else {
                    Direction::Right
                };
                self.cursor.go_to_the_edge(scene, way);
                return Ok(self.confirm(0));
            }
            Key::Char(';') if self.editor.is_empty() => {
                let sweep = self
                    .cursor
                    .target(scene)
                    .map(|target| InputEffect::Tone(scene.sweep_from(target)));
                return Ok(sweep.into_iter().collect());
            }
            Key::Escape => self.pieces.clear(),
            Key::Char(c) if self.editor.is_empty() && scene.grid.is_some() => {
                if let Some(effects) = self.quick_key(c, scene) {
                    return Ok(effects);
                }
            }
            _ => {}
        }
        Ok(match self.editor.press(key)? {
            Some(line) => self.enter(line, scene, is_understood),
            None => Vec::new(),
        })
    }

    fn enter(
        &mut self,
        mut line: TypedLine,
        scene: &Scene,
        is_understood: &dyn Fn(&str) -> bool,
    ) -> Vec<InputEffect> {
        self.editor = Editor::default();
        self.pieces.clear();
        self.cursor.is_resting |= scene.handling == Handling::Typing;
        if scene.grid.is_some()
            && line
                .as_deref()
                .is_ok_and(|line| line.eq_ignore_ascii_case("d"))
        {
            line = Ok(Keyword::Hint.spelt());
        }
        // The keys before a line that makes no sense may well have been part of it.
        if !line.as_deref().is_ok_and(is_understood) {
            self.provisional.clear();
        }
        self.confirm(0)
            .into_iter()
            .chain([InputEffect::Play(line)])
            .collect()
    }

    pub fn play(&mut self, line: String) -> Vec<InputEffect> {
        self.editor = Editor::default();
        self.confirm(0)
            .into_iter()
            .chain([InputEffect::Play(Ok(line))])
            .collect()
    }

    pub fn step(&mut self, scene: &Scene, way: Direction, steps: usize) -> Vec<InputEffect> {
        // A space after a flag key was no start of a line after all.
        if matches!(&*self.editor.text().to_lowercase(), "f " | "x ") && scene.grid.is_some() {
            let key = self.editor.text().to_owned().remove(0);
            self.editor = Editor::default();
            self.quick_key(key, scene);
        }
        let was_hidden = std::mem::take(&mut self.cursor.is_resting) && scene.focus.is_none();
        let mut has_moved = was_hidden;
        for _ in (0..steps).filter(|_| !was_hidden) {
            has_moved |= self.cursor.step(scene, way);
        }
        let tone = InputEffect::Tone(self.cursor.sound(scene, has_moved));
        self.confirm(0).into_iter().chain([tone]).collect()
    }

    fn play_cursor(&mut self, scene: &Scene) -> Vec<InputEffect> {
        match self.cursor.target(scene) {
            Some(target) if !std::mem::take(&mut self.cursor.is_resting) => {
                self.play_target(target)
            }
            _ => Vec::new(),
        }
    }

    fn play_target(&mut self, target: &Target) -> Vec<InputEffect> {
        match target.action {
            TargetAction::Line(ref line) => self.play(line.clone()),
            TargetAction::Mark => self.mark(target),
            TargetAction::Look => Vec::new(),
            TargetAction::Piece {
                text: ref piece,
                pieces_in_line,
            } => {
                self.pieces.push(piece.clone());
                if self.pieces.len() < pieces_in_line {
                    return Vec::new();
                }
                let line = std::mem::take(&mut self.pieces).join(" ");
                self.play(line)
            }
        }
    }

    pub fn click(&mut self, target: &Target, button: MouseButton) -> Vec<InputEffect> {
        if target.is_playable {
            self.cursor.put_on(target);
            self.cursor.is_resting = false;
        }
        match (button, &target.second_line, &target.middle_line) {
            (MouseButton::Left, ..) => self.play_target(target),
            (MouseButton::Right, Some(line), _) | (MouseButton::Middle, _, Some(line)) => {
                self.play(line.clone())
            }
            (MouseButton::Right, None, _) => self.mark(target),
            (MouseButton::Middle, _, None) => Vec::new(),
        }
    }

    /// `None` is for a character that is to be typed, after any keys that turn out to start its line.
    fn quick_key(&mut self, c: char, scene: &Scene) -> Option<Vec<InputEffect>> {
        let cursor_before = self.cursor.clone();
        let mut flag = None;
        match c.to_ascii_lowercase() {
            'h' => _ = self.cursor.step(scene, Direction::Left),
            'j' => _ = self.cursor.step(scene, Direction::Down),
            'k' => _ = self.cursor.step(scene, Direction::Up),
            'l' => _ = self.cursor.step(scene, Direction::Right),
            'f' | 'x' => flag = self.cursor.target(scene)?.second_line.clone(),
            _ => {
                self.take_back(c);
                return None;
            }
        }
        let shown = flag.is_some().then_some(InputEffect::Suppose);
        self.provisional.push(Provisional {
            key: c,
            cursor_before,
            flag,
        });
        Some(
            self.confirm(MOST_PROVISIONAL)
                .into_iter()
                .chain(shown)
                .collect(),
        )
    }

    /// Moves into the line those provisional keys that, with `next`, are its start.
    fn take_back(&mut self, next: char) {
        let text = |from: usize| {
            self.provisional[from..]
                .iter()
                .map(|key| key.key)
                .collect::<String>()
        };
        let starts_word = |start: String| {
            self.words
                .iter()
                .any(|word| word.starts_with(&fold(&start)))
        };
        let count = self.provisional.len();
        let from = match (0..=count).find(|&from| starts_word(format!("{}{next}", text(from)))) {
            Some(from) => from,
            None if next.is_alphabetic() => 0,
            // Coordinates belong to a flag key just before them, and to no other.
            None => {
                count
                    - usize::from(
                        self.provisional
                            .last()
                            .is_some_and(|key| key.flag.is_some()),
                    )
            }
        };
        self.editor.replace(&text(from));
        if let Some(first) = self.provisional.drain(from..).next() {
            self.cursor = first.cursor_before;
        }
    }

    /// The move that is being typed or picked.
    pub fn draft(&self) -> String {
        if self.editor.is_empty() {
            self.pieces.join(" ")
        } else {
            self.editor.text().to_owned()
        }
    }

    fn mark(&mut self, target: &Target) -> Vec<InputEffect> {
        self.confirm(0)
            .into_iter()
            .chain(target.spot.clone().map(InputEffect::Mark))
            .collect()
    }

    /// Where the cursor is on nothing that can be marked, it opens the sheet.
    fn mark_at_cursor(&mut self, scene: &Scene) -> Vec<InputEffect> {
        match self.cursor.target(scene) {
            _ if std::mem::take(&mut self.cursor.is_resting) => Vec::new(),
            Some(target) if target.spot.is_some() => self.mark(target),
            _ => self.play(Keyword::Notes.spelt()),
        }
    }

    /// For a pause or a secret, where no key plays on the picture.
    pub fn type_only(&mut self, key: Key) -> Result<Vec<InputEffect>> {
        let Some(line) = self.editor.press(key)? else {
            return Ok(Vec::new());
        };
        self.editor = Editor::default();
        Ok(vec![InputEffect::Play(line)])
    }
}
