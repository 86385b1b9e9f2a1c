//! Things to put in places. A spot is a thing and a place from 1, or a thing alone.

use std::collections::BTreeMap;

use super::{Markable, read_spot};
use crate::kit::picture::mark_sheet::{MarkSheet, SheetCell, SheetRow};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Phrase, Refusal, all_of, joined, refusal, t};

pub struct Placements {
    pub things: Vec<usize>,
    /// For each place, whether a move has yet to fill it.
    pub is_open: Vec<bool>,
    /// Each thing has one place, so that pinning it in another moves it.
    pub is_each_used_once: bool,
    /// "na posição", before a place's number.
    pub in_place: Phrase,
}

fn place_of(spot: &Spot) -> Option<usize> {
    spot.0.get(1).copied()
}

impl Markable for Placements {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let ranges = [0..=usize::MAX, 1..=self.is_open.len()];
        let spot = read_spot(pieces, &ranges[..pieces.len().min(2)])?;
        if !self.things.contains(&spot.0[0]) {
            return Err(refusal!(
                "Esse número não entra aqui",
                "That number is not in play"
            ));
        }
        Ok(vec![spot])
    }

    fn wanted(&self) -> String {
        let places = self.is_open.len();
        t!(
            "o número e, se quiser, o lugar dele, de 1 a {places}",
            "the number and, if you wish, its place, from 1 to {places}"
        )
    }

    fn name(&self, spot: &Spot) -> String {
        self.names(std::slice::from_ref(spot))
    }

    /// Place by place.
    fn names(&self, spots: &[Spot]) -> String {
        let mut by_place: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
        for spot in spots {
            by_place.entry(place_of(spot)).or_default().push(spot.0[0]);
        }
        let rows = by_place.into_iter().map(|(place, things)| match place {
            Some(place) => format!("{} {} {place}", all_of(things), self.in_place),
            None => all_of(things),
        });
        joined(rows, "; ")
    }

    fn are_rivals(&self, one: &Spot, other: &Spot) -> bool {
        let are_placed = place_of(one).is_some() && place_of(other).is_some();
        are_placed
            && (place_of(one) == place_of(other)
                || self.is_each_used_once && one.0[0] == other.0[0])
    }

    fn pinned_line(&self, marks: &Marks) -> Option<String> {
        let mut line = Vec::new();
        for (place, _) in (1..).zip(&self.is_open).filter(|(_, is_open)| **is_open) {
            let is_pinned =
                |&&thing: &&usize| marks.get(&Spot::of([thing, place])) == Some(&Mark::Sure);
            line.push(self.things.iter().find(is_pinned)?);
        }
        Some(joined(line, " "))
    }

    fn sheet(&self, marks: &Marks) -> Option<MarkSheet> {
        let mut rows = Vec::new();
        for place in 1..=self.is_open.len() {
            let cell_of = |&thing: &usize| SheetCell {
                is_ruled_out: marks.get(&Spot::of([thing])) == Some(&Mark::Out),
                ..self.cell(Spot::of([thing, place]))
            };
            rows.push(SheetRow {
                heading: {
                    let ending = english_ordinal_ending(place);
                    t!("{place}º", "{place}{ending}")
                },
                cells: self.things.iter().map(cell_of).collect(),
            });
        }
        Some(MarkSheet {
            title: t!("Quem cabe em cada posição", "What fits in each position"),
            column_headings: self.things.iter().map(usize::to_string).collect(),
            rows,
        })
    }
}

fn english_ordinal_ending(place: usize) -> &'static str {
    match (place % 10, place / 10 % 10) {
        (_, 1) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    }
}
