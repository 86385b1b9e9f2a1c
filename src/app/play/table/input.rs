//! What the player's keys and clicks mean at the table.

use crossterm::event::MouseButton;

use super::provisional::{Meaning, ProvisionalKeys};
use crate::app::play::cursor::Cursor;
use crate::app::play::picking::Picking;
use crate::engine::round::rematch::Rematch;
use crate::engine::round::{Keyword, Round};
use crate::kit::cue::Cue;
use crate::kit::picture::Spot;
use crate::kit::picture::scene::{Handling, Scene};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::text::t;

use crate::kit::text::typed::TypedLine;
use crate::system::stop::Result;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Direction, Key};

/// Of a number in a table's cell.
const MOST_DIGITS: usize = 3;

/// What a key leads to, beyond moving the cursor or changing the typed line.
pub enum InputEffect {
    /// A provisional key's line is to be shown and heard now.
    Suppose,
    Play(TypedLine),
    /// For a player who has asked to hear the cursor.
    Tone(Cue),
    AskForAStep,
    Undo,
    Rematch(Rematch),
    /// The key did nothing, and the player may wonder why.
    Advise(String),
    /// This spot is to take its next mark.
    Mark(Spot),
}

pub struct TableInput {
    pub cursor: Cursor,
    pub editor: Editor,
    pub picking: Picking,
    /// The start of the line that writes in a table's cell, with the digits just typed there.
    cell_entry: Option<(String, String)>,
    pub provisional: ProvisionalKeys,
}

impl TableInput {
    pub fn new(round: &Round, scene: &Scene) -> Self {
        let game = round.game();
        let mut cursor = Cursor::new(scene);
        // One Enter too many must not make a move that costs something. A field's first cell is safe.
        cursor.is_resting |=
            round.puzzle.is_some() || game.hides_something() && scene.grid.is_none();
        Self {
            cursor,
            cell_entry: None,
            editor: Editor::default(),
            picking: Picking::default(),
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

    /// Digits that follow one another in a cell make one number.
    fn write_in_the_cell(&mut self, key: Key, scene: &Scene) -> Option<InputEffect> {
        let earlier = self.cell_entry.take();
        let (Key::Char(digit @ '0'..='9'), TargetAction::Write(start)) =
            (key, &self.cursor.target(scene)?.action)
        else {
            return None;
        };
        if self.cursor.is_resting || !self.editor.is_empty() {
            return None;
        }
        let mut digits = earlier
            .filter(|(cell, digits)| cell == start && digits.len() < MOST_DIGITS)
            .unwrap_or_default()
            .1;
        digits.push(digit);
        let line = format!("{start}{digits}");
        self.cell_entry = Some((start.clone(), digits));
        self.play(line)
    }

    pub fn press(&mut self, key: Key, scene: &Scene, round: &Round) -> Result<Option<InputEffect>> {
        if let Some(effect) = self.write_in_the_cell(key, scene) {
            return Ok(Some(effect));
        }
        match key {
            Key::Arrow(way) => return Ok(self.step(scene, way, 1)),
            Key::Scroll(way) | Key::Page(way) => {
                return Ok(self.step(scene, way, if scene.grid.is_some() { 3 } else { 1 }));
            }
            Key::Tab if self.editor.text().trim().is_empty() => {
                return Ok(self.ask_for_a_step());
            }
            Key::Char(' ') if self.is_idle() => return Ok(self.play_cursor(scene, round)),
            Key::Enter if self.editor.is_empty() => return Ok(self.play_cursor(scene, round)),
            Key::Backspace if self.editor.is_empty() => drop(self.picking.take_back()),
            Key::Delete if self.editor.is_empty() => return Ok(self.mark_at_cursor(scene)),
            Key::Home | Key::End if self.editor.is_empty() => {
                let way = if key == Key::Home {
                    Direction::Left
                } else {
                    Direction::Right
                };
                self.cursor.go_to_the_edge(scene, way);
                self.picking.leave_the_target();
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
            Key::Escape => self.picking = Picking::default(),
            Key::Char(c) if self.editor.is_empty() && scene.grid.is_some() => {
                self.cursor.is_resting &= !"hjkl".contains(c);
                match self.provisional.press(c, &mut self.cursor, scene) {
                    Meaning::Step => return Ok(None),
                    Meaning::Line => return Ok(Some(InputEffect::Suppose)),
                    Meaning::Typing(start) => self.editor.replace(&start),
                }
            }
            _ => {}
        }
        let line = self.editor.press(key)?;
        if !self.editor.is_empty() {
            self.picking.proposed = None;
        }
        Ok(line.and_then(|line| self.enter(line, scene, round)))
    }

    fn enter(&mut self, mut line: TypedLine, scene: &Scene, round: &Round) -> Option<InputEffect> {
        self.editor = Editor::default();
        self.picking = Picking::default();
        self.cursor.is_resting |= scene.handling == Handling::Typing;
        if scene.grid.is_some()
            && line
                .as_deref()
                .is_ok_and(|line| line.eq_ignore_ascii_case("d"))
        {
            line = Ok(Keyword::Hint.spelt());
        }
        // The keys before a line that makes no sense may well have been part of it.
        if !line.as_deref().is_ok_and(|line| round.understands(line)) {
            self.provisional.forget();
        }
        self.after_confirming(InputEffect::Play(line))
    }

    pub fn play(&mut self, line: String) -> Option<InputEffect> {
        self.picking = Picking::default();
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
        self.picking.leave_the_target();
        let was_hidden = std::mem::take(&mut self.cursor.is_resting);
        let mut has_moved = was_hidden;
        for _ in (0..steps).filter(|_| !was_hidden) {
            has_moved |= self.cursor.step(scene, way);
        }
        let tone = InputEffect::Tone(self.cursor.sound(scene, has_moved));
        self.after_confirming(tone)
    }

    fn play_cursor(&mut self, scene: &Scene, round: &Round) -> Option<InputEffect> {
        if let Some(line) = self.picking.confirm() {
            return self.play(line);
        }
        let target = self.cursor.target(scene)?;
        if self.cursor.is_resting {
            return Some(InputEffect::Advise(t!(
                "Nada está escolhido. Use as setas ou o mouse, ou digite a sua jogada.",
                "Nothing is chosen. Use the arrows or the mouse, or type your move."
            )));
        }
        self.play_target(target, round)
    }

    fn play_target(&mut self, target: &Target, round: &Round) -> Option<InputEffect> {
        match &target.action {
            TargetAction::Line(line) => {
                self.editor = Editor::default();
                let line = self.picking.pick_line(line, round)?;
                return self.play(line);
            }
            TargetAction::Mark => return self.mark(target),
            TargetAction::Look => {}
            TargetAction::Write(_) => {
                return Some(InputEffect::Advise(t!(
                    "Digite o número que vai nessa casa da tabela.",
                    "Type the number that goes in that cell of the table."
                )));
            }
            TargetAction::Select(draft) => self.picking.select(draft),
            TargetAction::Piece {
                text,
                pieces_in_line,
            } => self.picking.add_piece(text, *pieces_in_line),
        }
        None
    }

    pub fn click(
        &mut self,
        target: &Target,
        button: MouseButton,
        round: &Round,
    ) -> Option<InputEffect> {
        self.cell_entry = None;
        if target.is_playable {
            self.cursor.put_on(target);
            self.cursor.is_resting = false;
        }
        match (button, &target.second_line, &target.middle_line) {
            (MouseButton::Left, ..) => self.play_target(target, round),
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
            self.picking.draft()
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
