//! Sapos: two lines of frogs change ends, moving forward only.

mod coach;
mod info;
mod picture;
mod pond;
mod stages;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::Ink;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::rules::price::Price;
use crate::rules::{Event, Hint, MOVES, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, all_of, joined, one_of, refusal, t, typed};
use pond::{EMPTY_STONES, GAPS, Pond};

fn cue(jump: bool) -> Cue {
    if jump {
        Cue::tune(&[67, 79], 130, 2)
    } else {
        Cue::tune(&[67], 130, 1)
    }
}

#[derive(Clone, Debug)]
pub struct Sapos {
    first: Pond,
    pond: Pond,
    moves: usize,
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
        if self.pond.is_empty(place) {
            return Err(refusal!(
                "A pedra {place} está vazia: escolha uma pedra com sapo.",
                "Stone {place} is empty: pick a stone with a frog."
            ));
        }
        let is_ahead = |gap: usize| self.pond.faces_right(place) == (place < gap);
        let gap = self
            .pond
            .gaps()
            .min_by_key(|&gap| (!is_ahead(gap), gap.abs_diff(place)))
            .unwrap_or(place);
        if !self.pond.can_move(place) {
            return Err(if is_ahead(gap) {
                refusal!(
                    "O sapo da pedra {place} não alcança a {gap}: ele só salta um sapo por vez.",
                    "The frog on {place} cannot reach stone {gap}: it only jumps one frog at a time."
                )
            } else {
                refusal!(
                    "O sapo da pedra {place} não volta: a pedra vazia, a {gap}, ficou atrás dele.",
                    "The frog on {place} cannot go back: the empty stone, {gap}, is behind it."
                )
            });
        }
        let jump = place.abs_diff(gap) == 2;
        let words = if jump {
            t!(
                "O sapo saltou da pedra {place} para a {gap}.",
                "The frog jumped from stone {place} to {gap}."
            )
        } else {
            t!(
                "O sapo passou da pedra {place} para a {gap}.",
                "The frog stepped from stone {place} to {gap}."
            )
        };
        let event = Event::new(words, cue(jump))
            .with_brief(String::new())
            .with_facts(json!({ "de": place, "para": gap, "salto": jump }));
        Ok((
            Self {
                pond: self.pond.after(place),
                moves: self.moves + 1,
                ..*self
            },
            event,
        ))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(self.pond.movable().collect())
    }

    fn facts(&self) -> impl Serialize {
        let stone = |place| match self.pond.faces_right(place) {
            _ if self.pond.is_empty(place) => "vazia",
            true => "direita",
            false => "esquerda",
        };
        json!({ "pedras": self.pond.places().map(stone).collect::<Value>(), "jogadas": self.moves })
    }

    fn view(&self) -> View {
        let pond = self.pond;
        let going = |right| {
            all_of(
                pond.places()
                    .filter(|&place| !pond.is_empty(place) && pond.faces_right(place) == right),
            )
        };
        let mut summary = vec![t!(
            "{}. Vão para a direita: {}. Vão para a esquerda: {}.",
            "{}. Going right: {}. Going left: {}.",
            pond.name_gaps(EMPTY_STONES),
            going(true),
            going(false)
        )];
        match pond.movable().collect::<Vec<_>>()[..] {
            [] => {}
            [only] => summary.push(t!(
                "Só o sapo da pedra {only} pode se mover.",
                "Only the frog on stone {only} can move."
            )),
            ref many => summary.push(t!(
                "Podem se mover: os sapos das pedras {}.",
                "Free to move: the frogs on stones {}.",
                all_of(many)
            )),
        }
        let gaps = pond.name_gaps(GAPS);
        let brief = match pond.movable().collect::<Vec<_>>()[..] {
            [] => format!("{gaps}."),
            [only] => t!("{gaps}. Só vai o {only}.", "{gaps}. Only {only} can go."),
            _ => t!(
                "{gaps}. Vai {}.",
                "{gaps}. Move {}.",
                one_of(pond.movable())
            ),
        };
        View {
            picture: pond.draw(),
            brief,
            summary,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        let pond = self.pond;
        let step = (request.columns / pond.places().count()).clamp(3, 8);
        let left = |place: usize| 1 + (place - 1) * step;
        let middle = if step < 5 { 0 } else { 2 };
        scene.canvas.put(
            5,
            0,
            Ink::Blue,
            &"~".repeat(left(*pond.places().end()) + 2 * middle + 1),
        );
        for place in pond.places() {
            let (ink, art) = match (pond.faces_right(place), step < 5) {
                (true, false) => (Ink::OnGreen, ["  oo ", "(__)>", " / / "]),
                (false, false) => (Ink::OnYellow, [" oo  ", "<(__)", " \\ \\ "]),
                (true, true) => (Ink::OnGreen, ["", "oo", ">>"]),
                (false, true) => (Ink::OnYellow, ["", "oo", "<<"]),
            };
            scene.canvas.put(
                5,
                left(place),
                Ink::Dim,
                if step < 5 {
                    "▀▀"
                } else {
                    "▝▀▀▀▘"
                },
            );
            let label = place.to_string();
            let column = left(place) + middle;
            if pond.is_empty(place) {
                scene.canvas.put(6, column, Ink::Dim, &label);
                continue;
            }
            for (row, band) in (2..).zip(art) {
                scene.canvas.put(
                    row,
                    left(place) + band.len() - band.trim_start().len(),
                    ink,
                    band.trim(),
                );
            }
            let gap = pond.landing(place).unwrap_or(place);
            let is_playable = pond.can_move(place);
            let words = match place.abs_diff(gap) {
                0 => t!("Sapo {place}, preso", "Frog {place}, blocked"),
                1 => t!(
                    "Sapo {place}, passa para a {gap}",
                    "Frog {place}, steps to {gap}"
                ),
                _ => t!(
                    "Sapo {place}, salta para a {gap}",
                    "Frog {place}, jumps to {gap}"
                ),
            };
            let target = Target {
                reach: Reach {
                    above: 4,
                    beside: middle.max(1),
                },
                is_playable,
                preview: words.clone(),
                ..Target::new(place, words)
            };
            if is_playable && request.cursor.as_ref() == Some(&target.key) {
                let from = left(place.min(gap)) + middle;
                let to = left(place.max(gap)) + middle;
                scene.canvas.put(
                    0,
                    from,
                    Ink::Magenta,
                    &format!("╭{}╮", "─".repeat(to - from - 1)),
                );
                scene.canvas.put(1, column, Ink::Magenta, "│");
                scene.canvas.put(1, left(gap) + middle, Ink::Magenta, "▼");
            }
            scene.place(
                6,
                column,
                if is_playable { Ink::Bold } else { Ink::Dim },
                &label,
                target,
            );
        }
        Scene {
            status: MOVES.count(self.moves),
            ..scene
        }
    }

    fn hint(&self) -> Hint<usize> {
        self.advice()
    }

    fn price(&self, place: &usize) -> Option<Price> {
        self.price_of(place)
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
