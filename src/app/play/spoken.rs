//! The spoken cursor: Reader mode's keys, over the same targets as the table. Its own keys are
//! punctuation that starts no typed line, since speech cannot be taken back as a picture can.

use super::cursor::UNDO_KEY;
use super::picking::Picking;
use crate::engine::round::Warnings;

use super::cursor::{self, Cursor};
use crate::app::session::{KeyAids, Session, Shortcut};
use crate::engine::round::{Keyword, Round};
use crate::kit::cue::Cue;
use crate::kit::picture::scene::{Grid, Purpose, Scene, SceneRequest};
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::rules::{Prompt, Turn};
use crate::kit::text::t;
use crate::kit::text::typed::TypedLine;
use crate::system::settings::Settings;
use crate::system::stop::Result;
use crate::system::terminal::keys::{Direction, Key};

pub struct SpokenCursor {
    cursor: Cursor,
    /// Until an arrow is pressed, Enter alone is an empty line, as it is with no cursor.
    is_in_use: bool,
    picking: Picking,
    /// How many of the grid's stops have been visited in this position.
    jumps: usize,
    /// The round's count of steps when it last asked, which shows whether the position has changed.
    steps: usize,
    has_tones: bool,
    warnings: Warnings,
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
        cursor::offer_ways_back(&mut scene);
    }
    scene
}

/// The answer to `teclas`.
pub fn all_keys(round: &Round, has_voice: bool) -> Vec<String> {
    let mut keys = vec![
        t!(
            "Setas andam, Enter joga, Delete marca e F4 desfaz. Home e End vão às pontas. Tab explica um passo, F1 é a ajuda, e Esc sai.",
            "Arrows move, Enter plays, Delete marks and F4 undoes. Home and End go to the ends. Tab explains a step, F1 is help, and Esc leaves."
        ),
        t!(
            "Ponto e vírgula toca a linha inteira. Igual diz o estado, e asterisco repete.",
            "Semicolon plays the whole row. Equals gives the status, and star repeats."
        ),
        t!(
            "Page Up e Page Down passam pelas pistas, pelas jogadas e pela última resposta.",
            "Page Up and Page Down go through the clues, the moves and the last answer."
        ),
    ];
    keys.extend((round.game().spoken_keys)().into_iter().skip(1));
    if has_voice {
        keys.push(t!(
            "F7 e F8 mudam a velocidade da voz, F9 pula uma frase, e Esc a cala.",
            "F7 and F8 change the voice's rate, F9 skips a sentence, and Esc silences it."
        ));
    }
    keys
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
    pub fn new(round: &Round, settings: &Settings) -> Self {
        let mut cursor = Cursor::new(&scene_of(round));
        cursor.is_resting = true;
        let has_tones = settings.has_cursor_tones() && (round.game().sounds)().has_tones;
        Self {
            cursor,
            is_in_use: false,
            picking: Picking::default(),
            jumps: 0,
            steps: 0,
            has_tones,
            warnings: Warnings::default(),
        }
    }

    pub fn point_at(&mut self, round: &Round, line: &str) {
        if self.is_in_use {
            self.cursor.point_at(&scene_of(round), line);
        }
    }

    /// Goes to the target with this key, which the player has just heard of.
    pub fn go_to(&mut self, round: &Round, key: &str) {
        if let Some(target) = scene_of(round)
            .targets
            .iter()
            .find(|target| target.key == key)
        {
            self.cursor.put_on(target);
            self.cursor.is_resting = false;
            self.is_in_use = true;
        }
    }

    pub fn ask(
        &mut self,
        session: &mut Session,
        round: &Round,
        prompt: &Prompt,
        earlier: &dyn Fn() -> Vec<String>,
    ) -> Result<TypedLine> {
        let scene = scene_of(round);
        self.follow(&scene, round.timeline.steps().len());
        let can_hear_tones = session.speaker.has_tones();
        let mut is_from_cursor = false;
        let mut press = |key| {
            let shortcut = match key {
                Key::Function(1) => Shortcut::Line(Keyword::Help.spelt()),
                Key::Function(UNDO_KEY) => match self.warnings.before_undoing(round) {
                    Some(warning) => Shortcut::Say(warning),
                    None => Shortcut::Line(round.line_to_undo().unwrap_or(Keyword::Undo.spelt())),
                },
                Key::Escape => Shortcut::Line(Keyword::Quit.spelt()),
                Key::Char('=') => Shortcut::Line(Keyword::State.spelt()),
                Key::Char('*') => Shortcut::Line(Keyword::Repeat.spelt()),
                Key::Char(';') if !round.is_paused() => self.sweep(&scene, can_hear_tones)?,
                _ => self.press(key, &scene, round)?,
            };
            is_from_cursor = matches!(shortcut, Shortcut::Line(_));
            Some(shortcut)
        };
        let line = session.listen(
            prompt,
            &mut KeyAids {
                shortcut: Some(&mut press),
                earlier: Some(earlier),
            },
        )?;
        if !is_from_cursor {
            self.picking = Picking::default();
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
        let target = self.cursor.target(scene).filter(|_| !round.is_paused())?;
        let is_resting = self.cursor.is_resting;
        if !matches!(key, Key::Enter | Key::Backspace | Key::Char(' ')) {
            self.picking.leave_the_target();
        }
        let shortcut = match (key, &scene.grid) {
            (Key::Enter, _) if !self.is_in_use => return None,
            (Key::Arrow(_), None) | (Key::Enter | Key::Delete, _) if is_resting => {
                self.arrival(scene)?
            }
            (Key::Arrow(way), _) => {
                let has_moved = self.cursor.step(scene, way);
                self.after_a_step(scene, way, has_moved)?
            }
            (Key::Char(bracket @ ('[' | ']')), Some(_)) => {
                let way = if bracket == '[' {
                    Direction::Left
                } else {
                    Direction::Right
                };
                let has_moved = self.cursor.go_to_a_change(scene, way);
                self.after_a_step(scene, way, has_moved)?
            }
            (Key::Home | Key::End, _) => {
                self.cursor.go_to_the_edge(
                    scene,
                    if key == Key::Home {
                        Direction::Left
                    } else {
                        Direction::Right
                    },
                );
                self.arrival(scene)?
            }
            (Key::Tab, _) => match self.warnings.before_a_step(round) {
                Some(warning) => Shortcut::Say(warning),
                None => Shortcut::Line(Keyword::Nudge.spelt()),
            },
            (Key::Enter, _) => self.pick(target, round)?,
            (Key::Char(' '), Some(_)) if is_resting => self.arrival(scene)?,
            (Key::Char(' '), Some(_)) => self.pick(target, round)?,
            (Key::Backspace, _) => {
                Shortcut::Say(t!("Apagou: {}", "Erased: {}", self.picking.take_back()?))
            }
            (Key::Delete, _) => Shortcut::Line(round.line_for_next_mark(target.spot.as_ref()?)),
            (Key::Char('/'), Some(_)) => Shortcut::Line(target.second_line.clone()?),
            (Key::Char(','), Some(_)) => Shortcut::Line(target.question.clone()?),
            (Key::Char('.'), Some(grid)) => self.jump(scene, grid),
            (Key::Char('!'), Some(_)) => Shortcut::Say(target.words.clone()),
            (Key::Char('#'), Some(grid)) => Shortcut::Say(grid.what_is_left.clone()),
            _ => return None,
        };
        self.is_in_use = true;
        if key != Key::Tab {
            self.cursor.is_resting = false;
        }
        Some(shortcut)
    }

    fn with_tone(&self, words: String, cue: Cue) -> Shortcut {
        if self.has_tones {
            Shortcut::Sound(cue, words)
        } else {
            Shortcut::Say(words)
        }
    }

    /// On a grid, the tone tells what is there.
    fn arrival(&self, scene: &Scene) -> Option<Shortcut> {
        let target = self.cursor.target(scene)?;
        let cue = Cue {
            tells_all: scene.grid.is_some(),
            ..self.cursor.sound(scene, true)
        };
        Some(self.with_tone(target.words.clone(), cue))
    }

    fn after_a_step(&self, scene: &Scene, way: Direction, has_moved: bool) -> Option<Shortcut> {
        if has_moved {
            return self.arrival(scene);
        }
        Some(self.with_tone(edge(way), self.cursor.sound(scene, false).telling_all()))
    }

    /// With no tones, the position is told in words.
    fn sweep(&self, scene: &Scene, can_hear_tones: bool) -> Option<Shortcut> {
        let target = self.cursor.target(scene)?;
        Some(if self.has_tones && can_hear_tones {
            Shortcut::Sound(scene.sweep_from(target), String::new())
        } else {
            Shortcut::Line(
                target
                    .row_question
                    .clone()
                    .unwrap_or_else(|| Keyword::State.spelt()),
            )
        })
    }

    fn pick(&mut self, target: &Target, round: &Round) -> Option<Shortcut> {
        if let Some(line) = self.picking.confirm() {
            return Some(Shortcut::Line(line));
        }
        Some(match &target.action {
            TargetAction::Line(line) => match self.picking.pick_line(line, round) {
                Some(line) => Shortcut::Line(line),
                None => Shortcut::Say(self.picking.question(round)?),
            },
            TargetAction::Look | TargetAction::Select(_) => Shortcut::Say(target.words.clone()),
            TargetAction::Write(start) => {
                Shortcut::Say(t!("Digite {start}e o número", "Type {start}and the number"))
            }
            TargetAction::Mark => Shortcut::Line(round.line_for_next_mark(target.spot.as_ref()?)),
            TargetAction::Piece {
                text: piece,
                pieces_in_line,
            } => {
                self.picking.add_piece(piece, *pieces_in_line);
                let count = self.picking.count();
                Shortcut::Say(self.picking.question(round).unwrap_or_else(|| {
                    t!("{piece} na posição {count}", "{piece} in position {count}")
                }))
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
        let Some(target) = scene.targets.iter().find(|target| target.key == stop.key) else {
            return Shortcut::Say(stop.words.clone());
        };
        self.cursor.put_on(target);
        let cue = scene.sound_of(target, stop.tone.unwrap_or(scene.tone_of(target)));
        self.with_tone(
            stop.words.clone(),
            Cue {
                tells_all: stop.tone.is_some(),
                ..cue
            },
        )
    }
}
