//! A position of any game behind one trait, with its moves as text.

use std::fmt::Debug;
use std::rc::Rc;

use serde_json::Value;

use super::hint::HintStep;
use super::price::Price;
use super::timing::Figures;
use super::{Coach, Event, Hint, Play, Reveal, Show, Turn, View, to_json};
use crate::kit::dice::Dice;
use crate::kit::pencil::{Markable, WorkTable};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::text::{Lang, Refusal};

pub struct MoveResult {
    /// The move as a save holds it.
    pub mv: String,
    pub position: Rc<dyn Position>,
    pub event: Event,
}

/// See [`Play`], [`Show`] and [`Coach`] for what each method does.
pub trait Position: Debug {
    fn turn(&self) -> Turn;
    fn play(&self, text: &str) -> Result<MoveResult, Refusal>;
    /// A stored move, as it is typed in the current language.
    fn spell(&self, mv: &str) -> String;
    /// A move as a sentence has it, where a voice would misread it as it is typed.
    fn name_move(&self, mv: &str) -> String;
    /// A code digit by digit, and any other move as it is.
    fn for_a_voice(&self, mv: &str) -> String {
        let named = self.name_move(mv);
        if named.replace(' ', "") == mv {
            named
        } else {
            mv.to_owned()
        }
    }
    fn computer(&self, dice: &mut Dice) -> Option<String>;
    fn moves_among<'a>(&self, pieces: Vec<&'a str>) -> Vec<&'a str>;
    fn view(&self) -> View;
    fn glance(&self) -> View;
    fn scene(&self, request: &SceneRequest) -> Scene;
    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>>;
    fn markable(&self) -> Box<dyn Markable>;
    fn table(&self) -> Option<WorkTable>;
    fn hint(&self) -> Hint<String>;
    fn steps(&self) -> Vec<HintStep>;

    fn price(&self, mv: &str) -> Option<Price>;
    fn count(&self) -> usize;
    fn figures(&self, moves_made: usize) -> Figures;
    fn moves(&self) -> Option<Vec<String>>;
    fn facts(&self) -> Value;
    fn reveal(&self) -> Reveal;
    fn uncovered(&self) -> Option<Rc<dyn Position>>;
}

impl<G: Show + Coach> Position for G {
    fn turn(&self) -> Turn {
        Play::turn(self)
    }

    fn play(&self, text: &str) -> Result<MoveResult, Refusal> {
        let mv = self
            .read(text)
            .map_err(|problem| completed(problem, Play::turn(self)))?;
        let (position, event) = Play::play(self, &mv)?;
        Ok(MoveResult {
            mv: Lang::Pt.speaking(|| mv.to_string()),
            position: Rc::new(position),
            event,
        })
    }

    fn spell(&self, mv: &str) -> String {
        self.read(mv)
            .map_or_else(|_| mv.to_owned(), |mv| mv.to_string())
    }

    fn computer(&self, dice: &mut Dice) -> Option<String> {
        Play::computer(self, dice).map(|mv| mv.to_string())
    }

    fn moves_among<'a>(&self, pieces: Vec<&'a str>) -> Vec<&'a str> {
        Play::moves_among(self, pieces)
    }

    fn view(&self) -> View {
        Show::view(self)
    }

    fn glance(&self) -> View {
        Show::glance(self)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Show::scene(self, request)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        Show::question(self, line)
    }

    fn markable(&self) -> Box<dyn Markable> {
        Box::new(Show::markable(self))
    }

    fn hint(&self) -> Hint<String> {
        Coach::hint(self).map(|mv| mv.to_string())
    }

    fn price(&self, mv: &str) -> Option<Price> {
        Coach::price(self, &self.read(mv).ok()?)
    }

    fn figures(&self, moves_made: usize) -> Figures {
        Play::figures(self, moves_made)
    }

    fn table(&self) -> Option<WorkTable> {
        Show::table(self)
    }

    fn count(&self) -> usize {
        Play::count(self)
    }

    fn moves(&self) -> Option<Vec<String>> {
        Play::moves(self).map(|moves| moves.iter().map(ToString::to_string).collect())
    }

    fn facts(&self) -> Value {
        to_json(Show::facts(self))
    }

    fn reveal(&self) -> Reveal {
        Play::reveal(self)
    }

    fn uncovered(&self) -> Option<Rc<dyn Position>> {
        Some(Rc::new(Show::uncovered(self)?))
    }

    fn steps(&self) -> Vec<HintStep> {
        Coach::steps(self)
    }

    fn name_move(&self, mv: &str) -> String {
        self.read(mv)
            .map_or_else(|_| mv.to_owned(), |mv| format!("{mv:#}"))
    }
}

/// Adds what the prompt wants to the name of a problem.
fn completed(problem: Refusal, turn: Turn) -> Refusal {
    match turn.prompt() {
        Some(prompt) => problem.asking_for(&prompt.wanted),
        None => problem,
    }
}
