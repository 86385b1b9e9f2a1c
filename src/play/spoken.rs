//! The spoken cursor: Reader mode's arrows, over the same targets as the table.
//!
//! Its own keys are marks that start no line, since speech cannot be taken back as a picture can.

use super::cursor::Cursor;
use crate::picture::scene::{Handling, Scene, SceneRequest, TargetAction};
use crate::round::{Keyword, Round};
use crate::rules::{Prompt, Turn};
use crate::session::{Session, Shortcut};
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::TypedLine;
use crate::ui::Question;
use crate::ui::keys::{Direction, Key};

pub struct SpokenCursor {
    cursor: Cursor,
    /// Until an arrow is pressed, Enter alone is an empty line, as it is with no cursor.
    is_in_use: bool,
    pieces: Vec<String>,
    /// How far down the list of work the jumps have gone, and after how many of the round's steps.
    jumps: (usize, usize),
}

fn scene_of(round: &Round) -> Scene {
    // So narrow that a chart has ten numbers in a row.
    let request = SceneRequest {
        columns: 39,
        rows: 16,
        is_for_the_ear: true,
        crossed: round.save.notes.crossed.clone().unwrap_or_default(),
        ..SceneRequest::default()
    };
    let mut scene = round.shown().scene(&request);
    if let Turn::Stuck(_) = round.turn() {
        super::cursor::offer_ways_back(&mut scene);
    }
    scene
}

/// Said once, as the round begins.
pub fn keys(round: &Round) -> String {
    match scene_of(round).handling {
        Handling::Grid => t!(
            "Setas andam e Enter abre. Barra marca, vírgula diz as vizinhas, e ponto vai ao próximo número por resolver.",
            "Arrows move and Enter opens. Slash flags, comma says the neighbours, and full stop goes to the next unsolved number."
        ),
        _ => t!(
            "As setas também escolhem, e Enter joga.",
            "The arrows choose too, and Enter plays."
        ),
    }
}

fn edge(way: Direction) -> String {
    match way {
        Direction::Up => t!("Borda de cima", "Top edge"),
        Direction::Down => t!("Borda de baixo", "Bottom edge"),
        Direction::Left => t!("Borda esquerda", "Left edge"),
        Direction::Right => t!("Borda direita", "Right edge"),
    }
}

impl SpokenCursor {
    pub fn new(round: &Round) -> Self {
        let mut cursor = Cursor::new(&scene_of(round));
        cursor.is_resting = true;
        Self {
            cursor,
            is_in_use: false,
            pieces: Vec::new(),
            jumps: (0, 0),
        }
    }

    pub fn point_at(&mut self, round: &Round, line: &str) {
        if self.is_in_use {
            self.cursor.point_at(&scene_of(round), line);
        }
    }

    pub fn ask(
        &mut self,
        session: &mut Session,
        round: &mut Round,
        prompt: &Prompt,
    ) -> Result<TypedLine> {
        let mut scene = scene_of(round);
        let before = self.cursor.key();
        self.cursor.follow(&scene);
        // The player has not heard of a target that the cursor was moved to.
        self.cursor.is_resting |= self.cursor.key() != before && scene.handling != Handling::Grid;
        if self.jumps.1 != round.steps() {
            self.jumps = (0, round.steps());
        }
        let mut by_cursor = false;
        let reply = session.listen_with(&mut Question::new(prompt), &mut |key| {
            let shortcut = self.press(key, &scene, round)?;
            by_cursor = matches!(shortcut, Shortcut::Line(_));
            if key == Key::Enter && !by_cursor {
                scene = scene_of(round);
            }
            Some(shortcut)
        })?;
        if !by_cursor {
            self.pieces.clear();
            self.cursor.is_resting |= scene.handling != Handling::Grid;
        }
        Ok(reply)
    }

    /// `None` is for a key that is to be typed.
    fn press(&mut self, key: Key, scene: &Scene, round: &mut Round) -> Option<Shortcut> {
        let target = self.cursor.target(scene)?;
        let is_grid = scene.handling == Handling::Grid;
        let shortcut = match key {
            Key::Arrow(_) if self.cursor.is_resting && !is_grid => {
                Shortcut::Say(target.words.clone())
            }
            Key::Arrow(way) if self.cursor.step(scene, way) => {
                Shortcut::Say(self.cursor.target(scene)?.words.clone())
            }
            Key::Arrow(way) => Shortcut::Say(edge(way)),
            Key::Tab => Shortcut::Line(Keyword::Hint.spelt()),
            Key::Enter if !self.is_in_use => return None,
            Key::Enter if self.cursor.is_resting => Shortcut::Say(target.words.clone()),
            Key::Enter => self.play(&target.action, round),
            Key::Char('/') if is_grid => Shortcut::Line(target.flag.clone()?),
            Key::Char(',') if is_grid => Shortcut::Line(target.query.clone()?),
            Key::Char('.') if is_grid => self.jump(scene),
            _ => return None,
        };
        self.is_in_use = true;
        self.cursor.is_resting = self.cursor.is_resting && key == Key::Tab;
        Some(shortcut)
    }

    fn play(&mut self, action: &TargetAction, round: &mut Round) -> Shortcut {
        match *action {
            TargetAction::Line(ref line) => Shortcut::Line(line.clone()),
            TargetAction::Piece(ref piece, whole) => {
                self.pieces.push(piece.clone());
                match self.pieces.len() {
                    count if count < whole => Shortcut::Say(t!(
                        "{piece} na posição {count}",
                        "{piece} in position {count}"
                    )),
                    _ => Shortcut::Line(std::mem::take(&mut self.pieces).join(" ")),
                }
            }
            TargetAction::Cross(mark) => {
                let is_crossed = round.save.notes.cross(mark);
                Shortcut::Say(if is_crossed {
                    t!("{mark} riscado", "{mark} crossed out")
                } else {
                    t!("{mark} de volta", "{mark} is back")
                })
            }
        }
    }

    /// Each press goes one further down the list, which starts anew after a move.
    fn jump(&mut self, scene: &Scene) -> Shortcut {
        let Some((key, words)) = scene.work.iter().cycle().nth(self.jumps.0) else {
            return Shortcut::Say(t!("Nenhum número por resolver", "No number to solve"));
        };
        self.jumps.0 += 1;
        scene
            .targets
            .iter()
            .filter(|target| target.key == *key)
            .for_each(|target| self.cursor.put_on(target));
        Shortcut::Say(words.clone())
    }
}
