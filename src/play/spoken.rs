//! The spoken cursor: Reader mode's arrows, over the same targets as the table.
//!
//! Its own keys are punctuation that starts no typed line, since speech cannot be taken back as a
//! picture can.

use std::mem;

use super::cursor::Cursor;
use crate::picture::scene::{Grid, Purpose, Scene, SceneRequest};
use crate::picture::target::{Target, TargetAction};
use crate::round::{Keyword, Round};
use crate::rules::{Prompt, Turn};
use crate::session::{Session, Shortcut};
use crate::stop::Result;
use crate::terminal::keys::{Direction, Key};
use crate::text::t;
use crate::text::typed::TypedLine;

pub struct SpokenCursor {
    cursor: Cursor,
    /// Until an arrow is pressed, Enter alone is an empty line, as it is with no cursor.
    is_in_use: bool,
    /// The pieces picked so far, of a line that takes several.
    pieces: Vec<String>,
    /// How many of the grid's stops have been visited in this position.
    jumps: usize,
    /// The round's count of steps when it last asked, which shows whether the position has changed.
    steps: usize,
}

fn scene_of(round: &Round) -> Scene {
    // So narrow that a chart has ten numbers in a row.
    let request = SceneRequest {
        columns: 41,
        rows: 16,
        purpose: Purpose::Ear,

        ..SceneRequest::default()
    };
    let mut scene = round.scene(&request);
    if let Turn::Stuck(_) = round.turn() {
        super::cursor::offer_ways_back(&mut scene);
    }
    scene
}

/// What the keys do. It is said once, as the round begins.
pub fn keys(round: &Round) -> String {
    match scene_of(round).grid {
        Some(grid) => grid.spoken_keys,
        None => t!(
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
            jumps: 0,
            steps: 0,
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
        round: &Round,
        prompt: &Prompt,
    ) -> Result<TypedLine> {
        let scene = scene_of(round);
        self.follow(&scene, round.steps());
        let mut is_from_cursor = false;
        let line = session.listen_with(prompt, &mut |key| {
            let shortcut = self.press(key, &scene, round)?;
            is_from_cursor = matches!(shortcut, Shortcut::Line(_));

            Some(shortcut)
        })?;
        if !is_from_cursor {
            self.pieces.clear();
            self.cursor.is_resting |= scene.grid.is_none();
        }
        Ok(line)
    }

    fn follow(&mut self, scene: &Scene, steps: usize) {
        let before = self.cursor.key();
        self.cursor.follow(scene);
        // The player has not heard of the target that the cursor was moved to.
        if self.cursor.key() != before && scene.grid.is_none() {
            self.cursor.is_resting = true;
        }
        if self.steps != steps {
            self.steps = steps;
            self.jumps = 0;
        }
    }

    /// `None` is for a key that is to be typed.
    fn press(&mut self, key: Key, scene: &Scene, round: &Round) -> Option<Shortcut> {
        let target = self.cursor.target(scene).filter(|_| !round.is_paused)?;
        let shortcut = match (key, &scene.grid) {
            (Key::Arrow(_), None) if self.cursor.is_resting => Shortcut::Say(target.words.clone()),
            (Key::Arrow(way), _) => self.step(scene, way)?,
            (Key::Tab, _) => Shortcut::Line(Keyword::Nudge.spelt()),
            (Key::Enter, _) if !self.is_in_use => return None,
            (Key::Enter, _) if self.cursor.is_resting => Shortcut::Say(target.words.clone()),
            (Key::Enter, _) => self.pick(target, round)?,
            (Key::Delete, _) if self.cursor.is_resting => Shortcut::Say(target.words.clone()),
            (Key::Delete, _) => Shortcut::Line(round.line_for_next_mark(target.spot.as_ref()?)),
            (Key::Char('/'), Some(_)) => Shortcut::Line(target.second_line.clone()?),
            (Key::Char(','), Some(_)) => Shortcut::Line(target.question.clone()?),
            (Key::Char('.'), Some(grid)) => self.jump(scene, grid),
            _ => return None,
        };
        self.is_in_use = true;
        if key != Key::Tab {
            self.cursor.is_resting = false;
        }
        Some(shortcut)
    }

    fn step(&mut self, scene: &Scene, way: Direction) -> Option<Shortcut> {
        if !self.cursor.step(scene, way) {
            return Some(Shortcut::Say(edge(way)));
        }
        Some(Shortcut::Say(self.cursor.target(scene)?.words.clone()))
    }

    fn pick(&mut self, target: &Target, round: &Round) -> Option<Shortcut> {
        Some(match &target.action {
            TargetAction::Line(line) => Shortcut::Line(line.clone()),
            TargetAction::Mark => Shortcut::Line(round.line_for_next_mark(target.spot.as_ref()?)),
            TargetAction::Piece {
                text: piece,
                pieces_in_line,
            } => {
                self.pieces.push(piece.clone());
                let count = self.pieces.len();
                if count < *pieces_in_line {
                    Shortcut::Say(t!(
                        "{piece} na posição {count}",
                        "{piece} in position {count}"
                    ))
                } else {
                    Shortcut::Line(mem::take(&mut self.pieces).join(" "))
                }
            }
        })
    }

    /// Each press goes one further down the list of stops, which starts anew after a move.
    fn jump(&mut self, scene: &Scene, grid: &Grid) -> Shortcut {
        if grid.stops.is_empty() {
            return Shortcut::Say(grid.no_stops.clone());
        }
        let stop = &grid.stops[self.jumps % grid.stops.len()];
        self.jumps += 1;
        if let Some(target) = scene.targets.iter().find(|target| target.key == stop.key) {
            self.cursor.put_on(target);
        }
        Shortcut::Say(stop.words.clone())
    }
}
