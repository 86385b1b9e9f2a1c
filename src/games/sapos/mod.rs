//! Sapos: two lines of frogs change ends, moving forward only.

mod coach;
mod course;
pub(super) mod description;
mod facts;
mod frog_art;
mod graded;
mod info;
mod jam;
mod jam_words;
mod picture;
pub(super) mod pond;
mod sketches;
pub(super) mod stages;
mod steps;
mod techniques;
mod trying;
mod wall;
mod way_across;

use serde::Serialize;

use self::pond::Stone;
use crate::kit::cue::{Cue, Pan};
use crate::kit::pencil::{Markable, NumberedMoves, Numbers};
use crate::kit::picture::Tone;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::price::Price;
use crate::kit::rules::{
    Coach, Event, Hint, HintStep, MOVES, Play, Prompt, Reveal, Show, Turn, View, moves_made,
};
use crate::kit::text::{Medium, Refusal, joined, refusal, t, typed};
use facts::{MoveFacts, PositionFacts};
use picture::tone;
use pond::{Aim, Hop, Pond};

#[derive(Clone, Debug)]
pub struct Sapos {
    /// The pond as the round began.
    first: Pond,
    pond: Pond,
    moves: usize,
    aim: Aim,
}

fn cue(hop: Hop, frog: Stone) -> Cue {
    let Tone { timbre, pitch } = tone(frog);
    let cue = match hop {
        Hop::Step => Cue::tune(&[pitch], 130, 1),
        Hop::Jump => Cue::tune(&[pitch, pitch + 7], 130, 2),
    };
    cue.in_timbre(timbre)
}

impl Sapos {
    fn new(pond: Pond) -> Self {
        Self {
            first: pond,
            pond,
            moves: 0,
            aim: Aim::FewestMoves,
        }
    }

    fn why_it_cannot_move(&self, place: usize) -> Refusal {
        if self.pond.is_empty(place) {
            return refusal!(
                "A pedra {place} está vazia: escolha uma pedra com sapo.",
                "Stone {place} is empty: pick a stone with a frog."
            );
        }
        let is_ahead = |gap: usize| self.pond.faces_right(place) == (place < gap);
        // The gap that the player most likely meant: the nearest ahead, or else the nearest behind.
        let meant = self
            .pond
            .gaps()
            .min_by_key(|&gap| (!is_ahead(gap), gap.abs_diff(place)));
        let gap = meant.unwrap_or(place);
        if is_ahead(gap) {
            refusal!(
                "O sapo da pedra {place} não alcança a {gap}: ele só salta um sapo por vez.",
                "The frog on {place} cannot reach stone {gap}: it only jumps one frog at a time."
            )
        } else {
            refusal!(
                "O sapo da pedra {place} não volta: a pedra vazia, a {gap}, ficou atrás dele.",
                "The frog on {place} cannot go back: the empty stone, {gap}, is behind it."
            )
        }
    }
}

impl Play for Sapos {
    type Move = usize;

    fn turn(&self) -> Turn {
        if self.pond.is_solved() {
            return Turn::won(t!(
                "Os sapos trocaram de lado em {}.",
                "The frogs changed ends in {}.",
                MOVES.count(self.moves)
            ));
        }
        let last = *self.pond.places().end();
        let prompt = Prompt::new(
            t!(
                "Pedra do sapo que vai se mover",
                "Stone of the frog to move"
            ),
            t!(
                "o número de uma pedra, de 1 a {last}",
                "the number of a stone, from 1 to {last}"
            ),
        )
        .with_short(t!("Sapo", "Frog"));
        if self.pond.movable().next().is_some() {
            Turn::Player(prompt)
        } else {
            Turn::Stuck(prompt)
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.pond.places())
    }

    fn play(&self, &place: &usize) -> Result<(Self, Event), Refusal> {
        let (Some(gap), Some(hop)) = (self.pond.landing(place), self.pond.hop(place)) else {
            return Err(self.why_it_cannot_move(place));
        };
        let words = match hop {
            Hop::Step => t!(
                "O sapo passou da pedra {place} para a {gap}.",
                "The frog stepped from stone {place} to {gap}."
            ),
            Hop::Jump => t!(
                "O sapo saltou da pedra {place} para a {gap}.",
                "The frog jumped from stone {place} to {gap}."
            ),
        };
        let facts = MoveFacts {
            from: place,
            to: gap,
            is_jump: hop == Hop::Jump,
        };
        let event = Event::new(
            words,
            cue(hop, self.pond.stone(place)).at(Pan::of(gap - 1, self.pond.places().count())),
        )
        .with_brief(String::new())
        .with_facts(facts);
        let next = Self {
            pond: self.pond.after(place),
            moves: self.moves + 1,
            ..*self
        };
        Ok((next, event))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(self.pond.movable().collect())
    }

    fn count(&self) -> usize {
        self.moves
    }

    fn reveal(&self) -> Reveal {
        let moves = self.first.solution().unwrap_or_default();
        Reveal::solution(t!(
            "Uma solução, desde o início: {}.",
            "One solution, from the start: {}.",
            joined(moves, ", ")
        ))
    }
}

impl Show for Sapos {
    fn view(&self) -> View {
        picture::view(self.pond)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        // At the usual start, the first frog that can move loses, and Enter alone would play it.
        // A listener's cursor starts on nothing, and walks the row from its left end.
        let is_the_usual_start = self.moves == 0
            && self.pond.is_its_own_mirror_image()
            && Medium::current() == Medium::Read;
        let steps = |&place: &usize| self.pond.hop(place) == Some(Hop::Step);
        let stepping = self
            .pond
            .movable()
            .find(steps)
            .filter(|_| is_the_usual_start);
        Scene {
            focus: stepping.map(|place| place.to_string()),
            status: moves_made(self.moves),
            ..picture::scene(self.pond, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            stones: self
                .pond
                .places()
                .map(|place| self.pond.stone(place))
                .collect(),
            moves: self.moves,
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        NumberedMoves(Numbers(self.pond.places()))
    }
}

impl Coach for Sapos {
    fn hint(&self) -> Hint<usize> {
        coach::hint(self.pond, self.aim)
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::steps(self.pond, self.aim)
    }

    fn price(&self, &place: &usize) -> Option<Price> {
        Some(coach::price(self.pond, self.aim, place))
    }
}
