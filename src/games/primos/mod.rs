//! Primos: put the numbers in a row so that every two neighbours sum to a prime.

mod coach;
mod info;
mod seating;
mod stages;

use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::picture::{Ink, Line};
use crate::rules::price::Price;
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, all_of, joined, refusal, t, typed};
use seating::Seating;

fn smallest_factor(n: usize) -> Option<usize> {
    (2..n).find(|&factor| n.is_multiple_of(factor))
}

/// A set of numbers, one bit each.
type Set = u32;

fn members(set: Set) -> impl Iterator<Item = usize> {
    (1..=30).filter(move |n| set >> n & 1 == 1)
}

/// The numbers that may stand next to `n`.
fn partners(n: usize) -> Set {
    const PRIMES: u64 = {
        let mut primes = !0b11u64;
        let mut n = 2;
        while n < 8 {
            let mut multiple = 2 * n;
            while multiple < 64 {
                primes &= !(1 << multiple);
                multiple += n;
            }
            n += 1;
        }
        primes
    };
    (PRIMES >> n) as Set
}

/// Places all of `left` after `last`, giving the numbers in reverse.
fn finish(
    last: Option<usize>,
    left: Set,
    hopeless: &mut FxHashSet<(Option<usize>, Set)>,
) -> Option<Vec<usize>> {
    if left == 0 {
        return Some(Vec::new());
    }
    hopeless.insert((last, left)).then_some(())?;
    let ends = left | last.map_or(0, |last| 1 << last);
    let choices = |n: usize| (partners(n) & ends & !(1 << n)).count_ones();
    // A number with one possible neighbour must end the row, and only the first and last can.
    if members(left).filter(|&n| choices(n) < 2).count() > 1 + usize::from(last.is_none()) {
        return None;
    }
    // Odd and even alternate, so the next number's kind must not be the scarcer.
    let surplus = |n: usize| {
        members(left)
            .map(|other| if other % 2 == n % 2 { 1 } else { -1 })
            .sum::<i32>()
    };
    let mut next: Vec<_> = members(last.map_or(left, |last| left & partners(last))).collect();
    next.retain(|&n| (0..=1).contains(&surplus(n)));
    next.sort_by_key(|&n| choices(n));
    next.into_iter()
        .find_map(|n| Some([finish(Some(n), left & !(1 << n), hopeless)?, vec![n]].concat()))
}

#[derive(Clone, Debug)]
pub struct Primos {
    numbers: Set,
    row: Vec<usize>,
    seating: Option<Rc<Seating>>,
}

impl Primos {
    fn up_to(size: usize) -> Self {
        Self {
            numbers: (2 << size) - 2,
            row: Vec::new(),
            seating: None,
        }
    }

    fn size(&self) -> usize {
        self.numbers.count_ones() as usize
    }

    fn highest(&self) -> usize {
        self.numbers.ilog2() as usize
    }

    /// The number in a seat, placed or fixed.
    fn at(&self, seat: usize) -> Option<usize> {
        self.row
            .get(seat)
            .copied()
            .or_else(|| self.seating.as_ref()?.at(seat))
    }

    fn beyond(&self) -> Option<usize> {
        self.seating.as_ref()?.beyond(&self.row)
    }

    /// The fixed numbers, in a sentence.
    fn seats(&self) -> Option<String> {
        let seating = self.seating.as_ref()?;
        let seat = |at| {
            seating
                .at(at)
                .map(|n| t!("o {n} no lugar {}", "{n} in seat {}", at + 1))
        };
        let seats: Vec<String> = (0..self.size()).filter_map(seat).collect();
        (!seats.is_empty()).then(|| t!("Fixos: {}.", "Fixed: {}.", all_of(seats)))
    }

    fn left(&self) -> Set {
        (0..self.size())
            .filter_map(|seat| self.at(seat))
            .fold(self.numbers, |left, n| left & !(1 << n))
    }

    fn playable(&self) -> Set {
        self.row
            .last()
            .copied()
            .into_iter()
            .chain(self.beyond())
            .fold(self.left(), |set, n| set & partners(n))
    }

    fn with_row(&self, row: Vec<usize>) -> Self {
        Self {
            row: self
                .seating
                .iter()
                .fold(row, |row, seating| seating.advanced(row)),
            ..self.clone()
        }
    }

    fn after(&self, n: usize) -> Self {
        self.with_row([&self.row[..], &[n]].concat())
    }

    /// The moves that finish the row.
    fn solution(&self) -> Option<Vec<usize>> {
        if let Some(seating) = &self.seating {
            let row = seating.rows(&self.row, self.left(), 1).pop()?;
            return Some(
                row.into_iter()
                    .filter(|n| self.left() >> n & 1 == 1)
                    .collect(),
            );
        }
        let backwards = finish(
            self.row.last().copied(),
            self.left(),
            &mut FxHashSet::default(),
        )?;
        Some(backwards.into_iter().rev().collect())
    }

    fn draw(&self) -> Vec<Line> {
        // Twenty boxes only fit in 80 columns without their padding.
        let width = if self.size() > 15 { 2 } else { 4 };
        let rule = |ends: [&str; 3]| {
            Line::new(
                Ink::Dim,
                format!(
                    " {}{}{}",
                    ends[0],
                    vec!["─".repeat(width); self.size()].join(ends[1]),
                    ends[2]
                ),
            )
        };
        let mut boxes = Line::new(Ink::Dim, " │");
        for place in 0..self.size() {
            let number = self
                .at(place)
                .map(|n| format!("{n:>2}"))
                .unwrap_or_default();
            boxes = boxes
                .with(Ink::Bold, format!("{number:^width$}"))
                .with(Ink::Dim, "│");
        }
        let sums = self
            .row
            .windows(2)
            .map(|pair| format!("{:>1$}", pair[0] + pair[1], width + 1));
        let mut picture = vec![rule(["┌", "┬", "┐"]), boxes, rule(["└", "┴", "┘"])];
        if self.row.len() > 1 {
            picture.push(
                Line::new(Ink::Blue, format!("  {}", sums.collect::<String>()))
                    .with(Ink::Dim, t!("  somas", "  sums")),
            );
        }
        if self.left() != 0 {
            picture.push(
                Line::plain(t!(" Restam: ", " Left: "))
                    .with(Ink::Blue, joined(members(self.left()), " ")),
            );
        }
        picture
    }
}

impl Play for Primos {
    type Move = usize;

    fn turn(&self) -> Turn {
        let text = match self.row.last() {
            None => t!("Primeiro número", "First number"),
            Some(last) => t!("Número depois do {last}", "Number after {last}"),
        };
        let short = self
            .row
            .last()
            .map_or(text.clone(), |last| t!("Depois do {last}", "After {last}"));
        let prompt = Prompt::new(text, typed::a_number(1..=self.highest())).with_short(short);
        match (self.left(), self.playable()) {
            (0, _) => Turn::won(t!(
                "A fila está completa, e todas as somas são primas.",
                "The row is complete, and every sum is prime."
            )),
            (_, 0) => Turn::Stuck(prompt),
            _ => Turn::Player(prompt),
        }
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, 1..=self.highest())
    }

    fn play(&self, &n: &usize) -> Result<(Self, Event), Refusal> {
        if self.numbers >> n & 1 == 0 {
            return Err(refusal!(
                "O {n} não está nesta fase: escolha um dos que restam.",
                "{n} is not in this stage: pick one that is left."
            ));
        }
        if let Some(next) = self
            .beyond()
            .filter(|&next| self.left() >> n & 1 == 1 && partners(next) >> n & 1 == 0)
        {
            return Err(refusal!(
                "O {n} não serve: ficaria antes do {next}, e {} não é primo.",
                "{n} does not fit: it would stand before {next}, and {} is no prime.",
                n + next
            ));
        }
        if self.left() >> n & 1 == 0 {
            return Err(refusal!(
                "O {n} já está na fila: escolha um dos que restam.",
                "{n} is already in the row: pick one that is left."
            ));
        }
        let words = match self
            .row
            .last()
            .map(|&last| (last, last + n, smallest_factor(last + n)))
        {
            None => t!("A fila começa com o {n}.", "The row starts with {n}."),
            Some((last, sum, None)) => t!(
                "O {n} entrou: {last} mais {n} dá {sum}, que é primo.",
                "{n} is in: {last} plus {n} is {sum}, a prime."
            ),
            Some((last, sum, Some(factor))) => {
                return Err(refusal!(
                    "O {n} não serve: {last} mais {n} dá {sum}, que não é primo, pois é {factor} vezes {}.",
                    "{n} does not fit: {last} plus {n} is {sum}, which is no prime, being {factor} times {}.",
                    sum / factor
                ));
            }
        };
        let facts = json!({ "numero": n, "soma": self.row.last().map(|last| last + n) });
        let brief = self
            .row
            .last()
            .map_or(words.clone(), |last| t!("Soma {}.", "Sum {}.", last + n));
        Ok((
            self.after(n),
            Event::new(words, Cue::hit())
                .with_brief(brief)
                .with_facts(facts),
        ))
    }

    fn moves(&self) -> Option<Vec<usize>> {
        Some(members(self.playable()).collect())
    }

    fn facts(&self) -> impl Serialize {
        let mut facts =
            json!({ "fila": self.row, "restam": members(self.left()).collect::<Value>() });
        if let Some(seating) = &self.seating {
            facts["fixos"] = json!(seating.fixed);
            facts["roda"] = json!(seating.is_ring);
        }
        facts
    }

    fn view(&self) -> View {
        let summary = match members(self.left()).collect::<Vec<_>>()[..] {
            [] => vec![],
            [only] => vec![t!("Resta o {only}.", "Only {only} is left.")],
            ref left => vec![t!("Restam: {}.", "Left: {}.", all_of(left))],
        };
        let mut details = vec![match self.row.len() {
            0 => t!("A fila está vazia.", "The row is empty."),
            _ => t!("A fila: {}.", "The row: {}.", joined(&self.row, ", ")),
        }];
        details.extend(self.seats());
        let brief = if self.left().count_ones() <= 3 || self.seating.is_some() {
            summary.concat()
        } else {
            String::new()
        };
        View {
            picture: self.draw(),
            brief,
            summary,
            details,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        let step = 6;
        let per_row = if request.columns > 60 { 10 } else { 5 };
        let chosen = request
            .cursor
            .as_ref()
            .and_then(|key| key.parse::<usize>().ok());
        let row: Vec<usize> = self.row.iter().copied().chain(chosen).collect();
        for place in 0..self.size() {
            let top = place / per_row * 3;
            let column = 1 + place % per_row * step;
            let (ink, label) = match row.get(place) {
                Some(n) if place < self.row.len() => (Ink::OnGreen, format!(" {n:>2} ")),
                Some(n) => (Ink::Magenta, format!(" {n:>2}?")),
                None => self.at(place).map_or((Ink::Dim, " __ ".to_owned()), |n| {
                    (Ink::OnYellow, format!(" {n:>2} "))
                }),
            };
            scene.canvas.put(top, column, ink, &label);
            if let Some([before, after]) = row.get(place..place + 2) {
                let ink = if place + 1 < self.row.len() {
                    Ink::Blue
                } else {
                    Ink::Magenta
                };
                scene.canvas.put(
                    top + 1,
                    column + 2,
                    ink,
                    &format!("╰{:─^1$}╯", before + after, step - 3),
                );
            }
        }
        let top = self.size().div_ceil(per_row) * 3;
        for (at, n) in members(self.numbers).enumerate() {
            let row = top + at / per_row * if self.size() > 3 * per_row { 1 } else { 2 };
            let column = 1 + at % per_row * step;
            if self.left() >> n & 1 == 0 {
                scene.canvas.put(row, column, Ink::Dim, "  · ");
                continue;
            }
            let (words, preview) = match self.row.last() {
                Some(last) => (
                    t!("{n}, soma {}", "{n}, sum {}", last + n),
                    t!(
                        "{last} + {n} = {}, primo",
                        "{last} + {n} = {}, a prime",
                        last + n
                    ),
                ),
                None => (
                    t!("Número {n}", "Number {n}"),
                    t!("Começar com o {n}", "Start with {n}"),
                ),
            };
            let target = Target {
                is_playable: self.playable() >> n & 1 == 1,
                preview,
                ..Target::new(n, words)
            };
            scene.place(row, column, Ink::OnCyan, &format!(" {n:>2} "), target);
        }
        Scene {
            status: t!("{} de {}", "{} of {}", self.row.len(), self.size()),
            ..scene
        }
    }

    fn hint(&self) -> Hint<usize> {
        self.advice()
    }

    fn price(&self, n: &usize) -> Option<Price> {
        self.price_of(n)
    }

    fn count(&self) -> usize {
        (self.with_row(Vec::new()).left() & !self.left()).count_ones() as usize
    }

    fn reveal(&self) -> Reveal {
        let row = self.with_row(Vec::new()).solution().unwrap_or_default();
        Reveal::solution(t!(
            "Uma solução: {}.",
            "One solution: {}.",
            joined(row, ", ")
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    /// Counts the winning rows by plain trial, and checks the coach in every position on the way.
    fn rows(position: &Primos) -> usize {
        let onward = (1..=position.size())
            .filter_map(|n| position.play(&n).ok())
            .map(|(next, _)| rows(&next));
        let count = onward.sum::<usize>() + usize::from(position.row.len() == position.size());
        assert_eq!(position.solution().is_some(), count > 0, "{position:?}");
        count
    }

    #[test]
    fn ten_numbers_make_1328_rows_and_the_coach_knows_every_position() {
        let counts: Vec<_> = (4..=11).map(|size| rows(&Primos::up_to(size))).collect();
        assert_eq!(counts[10 - 4], 1328);
        assert!(counts.iter().all(|&count| count > 0));
    }

    fn can_finish(position: &Primos, hopeless: &mut FxHashSet<(Option<usize>, Set)>) -> bool {
        position.left() == 0
            || hopeless.insert((position.row.last().copied(), position.left()))
                && members(position.playable()).any(|n| can_finish(&position.after(n), hopeless))
    }

    #[test]
    fn in_long_rows_the_coach_agrees_with_a_search_that_takes_no_shortcuts() {
        let mut dice = Seed(1).dice();
        for size in (12..=20).flat_map(|size| [size; 10]) {
            let mut position = Primos::up_to(size);
            while position.playable() != 0 {
                position =
                    position.after(dice.pick(&members(position.playable()).collect::<Vec<_>>()));
                match position.solution() {
                    Some(rest) => {
                        let end = rest
                            .iter()
                            .fold(position.clone(), |at, n| at.play(n).unwrap().0);
                        assert_eq!(end.left(), 0);
                    }
                    None => assert!(
                        !can_finish(&position, &mut FxHashSet::default()),
                        "{position:?}"
                    ),
                }
            }
        }
    }
}
