//! A chapter's example: a puzzle that the coach solves, a step at a time, until it reaches the idea.

use crate::engine::deal::{Deal, PuzzleSource};
use crate::engine::round::response::{Answer, Response};
use crate::engine::round::{Keyword, Round};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::text::t;

pub struct Example {
    pub round: Round,
    pub place: Place,
    /// The move that the last step gave.
    advised: Option<String>,
    has_reached_its_idea: bool,
}

pub enum Beat {
    /// A step, or the move that the steps led to.
    Response(Box<Response>),
    /// The puzzle is now solved, and this sums it up.
    End(String),
}

impl Example {
    /// With its opening.
    pub fn open(game: &'static GameEntry, place: Place) -> Option<(Self, Response)> {
        let line = PuzzleLine::new(game.course()?.example(place)?.to_owned());
        let mut round = Round::new(Deal::written(game, PuzzleSource::Given, line, Seed(0))).ok()?;
        let opening = round.open();
        let example = Self {
            round,
            place,
            advised: None,
            has_reached_its_idea: false,
        };
        Some((example, opening))
    }

    /// There is none after the end.
    pub fn next_beat(&mut self) -> Option<Beat> {
        self.round.turn().prompt()?;
        let Some(mv) = self.advised.take() else {
            return Some(Beat::Response(Box::new(self.next_step())));
        };
        let response = self.round.respond(&Ok(mv));
        let is_solved = self.round.outcome().is_some();
        if !is_solved && !self.has_reached_its_idea {
            return Some(Beat::Response(Box::new(response)));
        }
        self.round
            .play_out(|position| position.hint().into_move())
            .ok()?;
        let how = if is_solved {
            t!("Resolvido!", "Solved!")
        } else {
            t!(
                "Continuando desse jeito, chega-se ao fim.",
                "Carry on in the same way, and you reach the end."
            )
        };
        let summary = format!("{how} {}", self.place.chapter.needs.trick);
        Some(Beat::End(summary.trim_end().to_owned()))
    }

    fn next_step(&mut self) -> Response {
        let response = self.round.respond(&Ok(Keyword::Nudge.spelt()));
        if let Answer::Nudge(nudge) = &response.answer {
            self.has_reached_its_idea |= nudge.step.technique == self.place.chapter.needs;
            self.advised.clone_from(&nudge.mv);
        }
        response
    }
}
