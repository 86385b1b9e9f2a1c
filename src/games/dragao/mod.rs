//! Dragão: cut off every head and tail of a dragon that grows them back.

mod art;
pub(super) mod blow;
mod coach;
pub(super) mod counting;
mod course;
pub(super) mod description;
mod facts;
mod graded;
mod hand;
mod info;
mod picture;
pub(super) mod remainders;
pub(super) mod solver;
pub(super) mod stages;
mod steps;
pub(super) mod techniques;

use crate::kit::rules::{Event, MOVES, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Refusal, joined, refusal, t, typed};
use blow::{Blow, Parts, USUAL_BLOWS};
use solver::{LIMIT, Solver, is_within_limit};

#[derive(Clone, Debug)]
pub struct Dragao {
    /// The dragon as the round began.
    first: Parts,
    pub(super) parts: Parts,
    moves: usize,
    pub(super) blows: [Blow; 4],
    pub(super) solver: Solver,
}

/// A word with any other letter stays whole, so that a mistyped `desfazer` strikes no blow.
fn split(line: &str) -> Vec<&str> {
    let is_blow = |letter| USUAL_BLOWS.iter().any(|blow| blow.is_named(letter));
    let mut moves = Vec::new();
    for word in typed::pieces(line) {
        if word.chars().all(is_blow) {
            moves.extend((0..word.len()).map(|at| &word[at..=at]));
        } else {
            moves.push(word);
        }
    }
    moves
}

impl Dragao {
    fn new(parts: Parts, blows: [Blow; 4], solver: Solver) -> Self {
        Self {
            first: parts,
            parts,
            moves: 0,
            blows,
            solver,
        }
    }

    /// What a blow leaves, if it may be struck.
    pub(super) fn after(&self, blow: Blow) -> Option<Parts> {
        let after = self.parts.after(blow)?;
        match self.solver {
            Solver::Table(_) if !is_within_limit(after) => None,
            _ => Some(after),
        }
    }

    fn solution(&self) -> Option<Vec<Blow>> {
        self.solver.solution(self.parts, self.blows)
    }
}

impl Play for Dragao {
    type Move = Blow;

    fn turn(&self) -> Turn {
        let prompt = Prompt::new(
            t!("Golpe A, B, C ou D", "Your blow, A, B, C or D"),
            t!("a letra A, B, C ou D", "the letter A, B, C or D"),
        )
        .with_short(t!("Golpe", "Blow"));
        match self.solver.blows_to_kill(self.parts) {
            Some(0) => Turn::won(t!(
                "O dragão caiu após {}.",
                "The dragon fell after {}.",
                MOVES.count(self.moves)
            )),
            Some(_) => Turn::Player(prompt),
            None => Turn::Stuck(prompt),
        }
    }

    fn read(&self, text: &str) -> Result<Blow, Refusal> {
        let is_typed = |blow: &Blow| text.parse().is_ok_and(|letter| blow.is_named(letter));
        self.blows
            .into_iter()
            .find(is_typed)
            .ok_or_else(|| refusal!("Esse golpe não existe", "There is no such blow"))
    }

    fn play(&self, &blow: &Blow) -> Result<(Self, Event), Refusal> {
        let name = blow.name();
        let cuts = blow.cuts.words();
        if self.parts.after(blow).is_none() {
            return Err(refusal!(
                "O golpe {name} precisa de {cuts}: o dragão tem {}.",
                "Blow {name} needs {cuts}: the dragon has {}.",
                self.parts.both()
            ));
        }
        let Some(parts) = self.after(blow) else {
            return Err(refusal!(
                "O dragão ficaria grande demais: o limite é {}.",
                "The dragon would be too big: the limit is {}.",
                LIMIT
            ));
        };
        let grows = blow.grows.words();
        let regrowth = match blow.grows.total() {
            0 => t!("Nada nasceu", "Nothing grew back"),
            1 => t!("Nasceu {grows}", "{grows} grew back"),
            _ => t!("Nasceram {grows}", "{grows} grew back"),
        };
        let event = Event::new(
            t!(
                "O golpe {name} cortou {cuts}. {regrowth}.",
                "Blow {name} cut {cuts}. {regrowth}."
            ),
            blow.cue(),
        )
        .with_brief(String::new())
        .with_facts(blow);
        let next = Self {
            parts,
            moves: self.moves + 1,
            ..self.clone()
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<Blow>> {
        let legal = self
            .blows
            .into_iter()
            .filter(|&blow| self.after(blow).is_some());
        Some(legal.collect())
    }

    fn count(&self) -> usize {
        self.moves
    }

    fn reveal(&self) -> Reveal {
        let solution = self
            .solver
            .solution(self.first, self.blows)
            .unwrap_or_default();
        let blows = joined(solution.into_iter().map(Blow::name), ", ");
        Reveal::solution(t!(
            "Uma solução, desde o início: {blows}.",
            "One solution, from the start: {blows}."
        ))
    }
}
