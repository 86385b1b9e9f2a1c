//! What the player's keys and clicks mean at the table.

use crossterm::event::MouseButton;

use super::provisional::{Meaning, ProvisionalKeys};
use crate::app::play::cursor::Cursor;
use crate::engine::round::Keyword;
use crate::kit::cue::Cue;
use crate::kit::picture::Spot;
use crate::kit::picture::scene::{Handling, Scene};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::rules::GameEntry;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::Result;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Direction, Key};

/// What a key leads to, beyond moving the cursor or changing the typed line.
pub enum InputEffect {
    /// A provisional key's line is to be shown and heard now.
    Suppose,
    Play(TypedLine),
    /// For a player who has asked to hear the cursor.
    Tone(Cue),
    AskForAStep,
    /// This spot is to take its next mark.
    Mark(Spot),
}

pub struct TableInput {
    pub cursor: Cursor,
    pub editor: Editor,
    /// Of a move that is being picked one piece at a time.
    pub pieces: Vec<String>,
    pub provisional: ProvisionalKeys,
}

impl TableInput {
    pub fn new(game: &GameEntry, scene: &Scene) -> Self {
        Self {
            cursor: Cursor::new(scene),
            editor: Editor::default(),
            pieces: Vec::new(),
            provisional: ProvisionalKeys::new(game),
        }
    }

    /// Whatever is done on the picture comes after the provisional keys, and so confirms them.
    fn after_confirming(&mut self, effect: InputEffect) -> Option<InputEffect> {
        self.provisional.confirm();
        Some(effect)
    }

    pub fn ask_for_a_step(&mut self) -> Option<InputEffect> {
        self.after_confirming(InputEffect::AskForAStep)
    }

    /// Whether Space would play the target, as things stand.
    pub fn is_idle(&self) -> bool {
        self.editor.is_empty() && !self.provisional.ends_with_a_line()
    }

    /// `is_understood` tells whether a line would be obeyed.
    pub fn press(
        &mut self,
        key: Key,
        scene: &Scene,
        is_understood: &dyn Fn(&str) -> bool,
    ) -> Result<Option<InputEffect>> {
        match key {
            Key::Arrow(way) => return Ok(self.step(scene, way, 1)),
            Key::Scroll(way) | Key::Page(way) => {
                return Ok(self.step(scene, way, if scene.grid.is_some() { 3 } else { 1 }));
            }
            Key::Tab if self.editor.text().trim().is_empty() => {
                return Ok(self.ask_for_a_step());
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
                self.provisional.confirm();
                return Ok(None);
            }
            Key::Char(';') if self.editor.is_empty() => {
                let sweep = self
                    .cursor
                    .target(scene)
                    .map(|target| InputEffect::Tone(scene.sweep_from(target)));
                return Ok(sweep);
            }
            Key::Escape => self.pieces.clear(),
            Key::Char(c) if self.editor.is_empty() && scene.grid.is_some() => {
                match self.provisional.press(c, &mut self.cursor, scene) {
                    Meaning::Step => return Ok(None),
                    Meaning::Line => return Ok(Some(InputEffect::Suppose)),
                    Meaning::Typing(start) => self.editor.replace(&start),
                }
            }
            _ => {}
        }
        let line = self.editor.press(key)?;
        Ok(line.and_then(|line| self.enter(line, scene, is_understood)))
    }

    fn enter(
        &mut self,
        mut line: TypedLine,
        scene: &Scene,
        is_understood: &dyn Fn(&str) -> bool,
    ) -> Option<InputEffect> {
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
            self.provisional.forget();
        }
        self.after_confirming(InputEffect::Play(line))
    }

    pub fn play(&mut self, line: String) -> Option<InputEffect> {
        self.pieces.clear();
        self.editor = Editor::default();
        self.after_confirming(InputEffect::Play(Ok(line)))
    }

    pub fn step(&mut self, scene: &Scene, way: Direction, steps: usize) -> Option<InputEffect> {
        // A space after `f` was no start of a line after all.
        if matches!(&*self.editor.text().to_lowercase(), "f " | "x ") && scene.grid.is_some() {
            let key = self.editor.text().to_owned().remove(0);
            self.editor = Editor::default();
            self.provisional.press(key, &mut self.cursor, scene);
        }
        let was_hidden = std::mem::take(&mut self.cursor.is_resting) && scene.focus.is_none();
        let mut has_moved = was_hidden;
        for _ in (0..steps).filter(|_| !was_hidden) {
            has_moved |= self.cursor.step(scene, way);
        }
        let tone = InputEffect::Tone(self.cursor.sound(scene, has_moved));
        self.after_confirming(tone)
    }

    fn play_cursor(&mut self, scene: &Scene) -> Option<InputEffect> {
        match self.cursor.target(scene) {
            Some(target) if !std::mem::take(&mut self.cursor.is_resting) => {
                self.play_target(target)
            }
            _ => None,
        }
    }

    fn play_target(&mut self, target: &Target) -> Option<InputEffect> {
        match target.action {
            TargetAction::Line(ref line) => self.play(line.clone()),
            TargetAction::Mark => self.mark(target),
            TargetAction::Look => None,
            TargetAction::Write(ref start) => {
                self.editor.replace(start);
                None
            }
            TargetAction::Select(ref draft) => {
                self.pieces = vec![draft.clone()];
                None
            }
            TargetAction::Piece {
                text: ref piece,
                pieces_in_line,
            } => {
                self.pieces.push(piece.clone());
                if self.pieces.len() < pieces_in_line {
                    return None;
                }
                let line = std::mem::take(&mut self.pieces).join(" ");
                self.play(line)
            }
        }
    }

    pub fn click(&mut self, target: &Target, button: MouseButton) -> Option<InputEffect> {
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
            (MouseButton::Middle, _, None) => None,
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

    fn mark(&mut self, target: &Target) -> Option<InputEffect> {
        self.after_confirming(InputEffect::Mark(target.spot.clone()?))
    }

    /// Where the cursor is on nothing that can be marked, it opens the sheet.
    fn mark_at_cursor(&mut self, scene: &Scene) -> Option<InputEffect> {
        match self.cursor.target(scene) {
            _ if std::mem::take(&mut self.cursor.is_resting) => None,
            Some(target) if target.spot.is_some() => self.mark(target),
            _ => self.play(Keyword::Notes.spelt()),
        }
    }

    /// For a pause or a secret, where no key plays on the picture.
    pub fn type_only(&mut self, key: Key) -> Result<Option<InputEffect>> {
        let Some(line) = self.editor.press(key)? else {
            return Ok(None);
        };
        self.editor = Editor::default();
        Ok(Some(InputEffect::Play(line)))
    }
}
