//! Dragão: cut off every head and tail of a dragon that grows them back.

mod coach;
mod info;
mod picture;
mod stages;

use std::fmt::{self, Display};
use std::rc::Rc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::picture::{Ink, beside};
use crate::rules::price::Price;
use crate::rules::{Event, Hint, MOVES, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, joined, refusal, t, typed};

const HEADS: Noun = Noun::new(
    Phrase::new("cabeça", "head"),
    Phrase::new("cabeças", "heads"),
);
const TAILS: Noun = Noun::new(Phrase::new("cauda", "tail"), Phrase::new("caudas", "tails"));
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    heads: usize,
    tails: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    letter: char,
    cuts: Parts,
    grows: Parts,
}

const fn heads(heads: usize) -> Parts {
    Parts { heads, tails: 0 }
}

const fn tails(tails: usize) -> Parts {
    Parts { heads: 0, tails }
}

const A: Blow = Blow {
    letter: 'a',
    cuts: heads(1),
    grows: heads(1),
};
const B: Blow = Blow {
    letter: 'b',
    cuts: heads(2),
    grows: heads(0),
};
const C: Blow = Blow {
    letter: 'c',
    cuts: tails(1),
    grows: tails(2),
};
const D: Blow = Blow {
    letter: 'd',
    cuts: tails(2),
    grows: heads(1),
};
const BLOWS: [Blow; 4] = [A, B, C, D];

impl Blow {
    fn named(letter: char) -> Option<Self> {
        BLOWS
            .into_iter()
            .find(|blow| blow.letter.eq_ignore_ascii_case(&letter))
    }

    /// In capitals, which a voice reads as a letter.
    fn name(self) -> char {
        self.letter.to_ascii_uppercase()
    }

    fn facts(self) -> Value {
        json!({ "golpe": self.letter, "corta": self.cuts.facts(), "nasce": self.grows.facts() })
    }

    fn sentence(self) -> String {
        t!(
            "Golpe {}: corta {}; nasce: {}.",
            "Blow {}: cuts {}; grows back: {}.",
            self.name(),
            self.cuts.words(),
            self.grows.words()
        )
    }

    fn cue(self) -> Cue {
        if self.cuts.heads > 0 {
            Cue::tune(&[79], 130, 1)
        } else {
            Cue::tune(&[60, 55], 130, 2)
        }
    }
}

impl Display for Blow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter.fmt(f)
    }
}

impl Parts {
    fn after(self, blow: Blow) -> Option<Self> {
        Some(Self {
            heads: self.heads.checked_sub(blow.cuts.heads)? + blow.grows.heads,
            tails: self.tails.checked_sub(blow.cuts.tails)? + blow.grows.tails,
        })
    }

    /// A shortest kill, as how many of each blow in turn. Tails leave only in pairs, each pair
    /// becoming a head, and heads leave only in pairs. So add the fewest tails that make both even.
    fn plan(self) -> Option<[(Blow, usize); 3]> {
        let added = (4 - (2 * self.heads + self.tails) % 4) % 4;
        let pairs = (self.tails + added) / 2;
        (added == 0 || self.tails > 0).then_some([
            (C, added),
            (D, pairs),
            (B, (self.heads + pairs) / 2),
        ])
    }

    fn blows_to_kill(self) -> Option<usize> {
        Some(self.plan()?.iter().map(|(_, times)| times).sum())
    }

    fn solution(self) -> Option<Vec<Blow>> {
        Some(
            self.plan()?
                .into_iter()
                .flat_map(|(blow, times)| vec![blow; times])
                .collect(),
        )
    }

    fn facts(self) -> Value {
        json!({ "cabecas": self.heads, "caudas": self.tails })
    }

    fn both(self) -> String {
        t!(
            "{} e {}",
            "{} and {}",
            HEADS.count(self.heads),
            TAILS.count(self.tails)
        )
    }

    /// For what a blow cuts or grows, which is of one kind.
    fn words(self) -> String {
        match self {
            Self { heads: 0, tails: 0 } => t!("nada", "nothing"),
            Self { heads, tails: 0 } => HEADS.count(heads),
            Self { tails, .. } => TAILS.count(tails),
        }
    }
}

/// A word with any other letter stays whole, so that a mistyped `desfazer` strikes no blow.
fn split(line: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    for word in typed::pieces(line) {
        if word.chars().all(|letter| Blow::named(letter).is_some()) {
            moves.extend((0..word.len()).map(|at| &word[at..=at]));
        } else {
            moves.push(word);
        }
    }
    moves
}

#[derive(Clone, Debug)]
pub struct Dragao {
    first: Parts,
    parts: Parts,
    moves: usize,
    blows: [Blow; 4],
    /// A stage's. The usual blows have a formula.
    distances: Option<Rc<stages::Distances>>,
}

impl Dragao {
    fn after(&self, parts: Parts, blow: Blow) -> Option<Parts> {
        parts.after(blow).filter(|after| {
            self.distances.is_none() || after.heads.max(after.tails) <= stages::MOST
        })
    }

    fn blows_to_kill(&self, parts: Parts) -> Option<usize> {
        self.distances.as_ref().map_or_else(
            || parts.blows_to_kill(),
            |distances| distances.get(&parts).copied(),
        )
    }

    fn solution(&self, mut parts: Parts) -> Option<Vec<Blow>> {
        if self.distances.is_none() {
            return parts.solution();
        }
        let mut blows = Vec::new();
        for rest in (0..self.blows_to_kill(parts)?).rev() {
            let leads_on = |&blow: &Blow| {
                self.after(parts, blow)
                    .and_then(|after| self.blows_to_kill(after))
                    == Some(rest)
            };
            let blow = self.blows.into_iter().find(leads_on)?;
            blows.push(blow);
            parts = parts.after(blow)?;
        }
        Some(blows)
    }
}

impl Play for Dragao {
    type Move = Blow;

    fn turn(&self) -> Turn {
        let prompt = Prompt::new(
            t!("Golpe A, B, C ou D", "Blow A, B, C or D"),
            t!("a letra A, B, C ou D", "the letter A, B, C or D"),
        )
        .with_short(t!("Golpe", "Blow"));
        match self.blows_to_kill(self.parts) {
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
        let named = |letter: char| {
            self.blows
                .into_iter()
                .find(|blow| blow.letter.eq_ignore_ascii_case(&letter))
        };
        text.parse()
            .ok()
            .and_then(named)
            .ok_or_else(|| refusal!("Esse golpe não existe", "There is no such blow"))
    }

    fn play(&self, &blow: &Blow) -> Result<(Self, Event), Refusal> {
        let name = blow.name();
        let cuts = blow.cuts.words();
        let grows = blow.grows.words();
        let parts = self.parts.after(blow).ok_or_else(|| {
            refusal!(
                "O golpe {name} precisa de {cuts}: o dragão tem {}.",
                "Blow {name} needs {cuts}: the dragon has {}.",
                self.parts.both()
            )
        })?;
        if self.after(self.parts, blow).is_none() {
            return Err(refusal!(
                "O dragão ficaria grande demais: o limite é {}.",
                "The dragon would be too big: the limit is {}.",
                stages::MOST
            ));
        }
        let regrowth = match blow.grows.heads + blow.grows.tails {
            0 => t!("Nada nasceu", "Nothing grew back"),
            1 => t!("Nasceu {grows}", "{grows} grew back"),
            _ => t!("Nasceram {grows}", "{grows} grew back"),
        };
        let words = t!(
            "O golpe {name} cortou {cuts}. {regrowth}.",
            "Blow {name} cut {cuts}. {regrowth}."
        );
        let event = Event::new(words, blow.cue())
            .with_brief(String::new())
            .with_facts(blow.facts());
        Ok((
            Self {
                parts,
                moves: self.moves + 1,
                ..self.clone()
            },
            event,
        ))
    }

    fn moves(&self) -> Option<Vec<Blow>> {
        Some(
            self.blows
                .into_iter()
                .filter(|&blow| self.after(self.parts, blow).is_some())
                .collect(),
        )
    }

    fn facts(&self) -> impl Serialize {
        let Parts { heads, tails } = self.parts;
        json!({ "cabecas": heads, "caudas": tails, "golpes": self.blows.map(Blow::facts), "jogadas": self.moves })
    }

    fn view(&self) -> View {
        View {
            picture: beside([self.parts.draw(44), self.parts.table(self.blows)], 2),
            summary: vec![t!(
                "O dragão tem {}.",
                "The dragon has {}.",
                self.parts.both()
            )],
            details: self.blows.map(Blow::sentence).into(),
            brief: format!("{}.", self.parts.both()),
            progress: Some(self.parts.both()),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        let dragon = self.parts.draw(request.columns.clamp(30, 40) - 1);
        // The body stays where it is when the heads are gone.
        scene
            .canvas
            .stamp(if self.parts.heads == 0 { 4 } else { 0 }, 0, &dragon);
        let (top, left, pitch) = if request.columns > 72 {
            (2, 42, 2)
        } else {
            (12, 1, 1)
        };
        scene.canvas.put(
            top,
            left + 5,
            Ink::Dim,
            &format!("{:12}{}", t!("Corta", "Cuts"), t!("Nasce", "Grows back")),
        );
        for (at, blow) in self.blows.into_iter().enumerate() {
            let name = blow.name();
            let cuts = blow.cuts.words();
            let after = self.after(self.parts, blow);
            let preview = after
                .map(|after| t!("Ficam {}", "That leaves {}", after.both()))
                .unwrap_or_default();
            let words = t!("Corta {cuts}, golpe {name}", "Cuts {cuts}, blow {name}");
            let target = Target {
                is_playable: after.is_some(),
                preview,
                ..Target::new(blow, words)
            };
            let label = format!(" {name}   {cuts:12}{:10}", blow.grows.words());
            scene.place(
                top + (at + 1) * pitch,
                left,
                if after.is_some() {
                    Ink::Plain
                } else {
                    Ink::Dim
                },
                &label,
                target,
            );
        }
        Scene {
            status: MOVES.count(self.moves),
            ..scene
        }
    }

    fn hint(&self) -> Hint<Blow> {
        self.advice()
    }

    fn price(&self, blow: &Blow) -> Option<Price> {
        self.price_of(blow)
    }

    fn count(&self) -> usize {
        self.moves
    }

    fn reveal(&self) -> Reveal {
        let blows = joined(
            self.solution(self.first)
                .unwrap_or_default()
                .iter()
                .map(|blow| blow.name()),
            ", ",
        );
        Reveal::solution(t!(
            "Uma solução, desde o início: {blows}.",
            "One solution, from the start: {blows}."
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn kills(parts: Parts, blows: usize) -> usize {
        match blows {
            0 => usize::from(parts == heads(0)),
            _ => BLOWS
                .iter()
                .filter_map(|&blow| parts.after(blow))
                .map(|next| kills(next, blows - 1))
                .sum(),
        }
    }

    #[test]
    fn the_usual_dragon_dies_in_nine_moves_in_166_ways() {
        let counts: Vec<_> = (0..=9)
            .map(|blows| kills(Parts { heads: 3, tails: 3 }, blows))
            .collect();
        assert_eq!(counts, [0, 0, 0, 0, 0, 0, 0, 0, 0, 166]);
    }

    #[test]
    fn the_formula_matches_a_breadth_first_search_at_every_size() {
        let all = |most| {
            (0..=most).flat_map(move |heads| (0..=most).map(move |tails| Parts { heads, tails }))
        };
        let mut distance = HashMap::from([(heads(0), 0)]);
        for steps in 1..80 {
            let leads_on = |parts: &Parts| {
                BLOWS.iter().any(|&blow| {
                    parts
                        .after(blow)
                        .is_some_and(|next| distance.contains_key(&next))
                })
            };
            let reached: Vec<_> = all(60)
                .filter(|parts| !distance.contains_key(parts) && leads_on(parts))
                .collect();
            distance.extend(reached.into_iter().map(|parts| (parts, steps)));
        }
        for parts in all(35) {
            let solution = parts.solution();
            assert_eq!(
                solution.as_ref().map(Vec::len),
                distance.get(&parts).copied(),
                "{parts:?}"
            );
            assert!(solution.is_none_or(
                |blows| blows.into_iter().try_fold(parts, Parts::after) == Some(heads(0))
            ));
        }
    }
}
