//! The marks of a lesson: on a terminal, in a spreadsheet or on a page to print.

use std::cmp::Reverse;
use std::ops::Range;

use super::Lesson;
use super::marks::{self, Marked, Outcome};
use crate::classroom::listing::Listing;
use crate::classroom::page;
use crate::picture::Ink;
use crate::stop::Result;
use crate::terminal::Ui;
use crate::text::{Phrase, decimal, percent, t};

/// So many items fit beside a name, in 80 columns or across a sheet of A4.
const ITEMS_ACROSS: usize = 4;
const MOST_MISSED_SHOWN: usize = 5;

pub struct Report<'a> {
    pub lesson: &'a Lesson,
    pub pupils: Vec<Marked>,
}

impl Report<'_> {
    fn item_name(&self, item: usize) -> String {
        format!("{}. {}", item + 1, self.lesson.items[item].title())
    }

    fn marks(&self) -> Listing {
        let row = |pupil: &Marked| {
            let tried = pupil
                .outcomes
                .iter()
                .filter(|outcome| outcome.was_tried())
                .count();
            let figures = [decimal(marks::mark(&pupil.outcomes), 1), tried.to_string()];
            let [mark, tried] = if pupil.outcomes.is_empty() {
                Default::default()
            } else {
                figures
            };
            vec![pupil.name.clone(), mark, tried, pupil.remarks.join("; ")]
        };
        let done = t!("feitos de {}", "done of {}", self.lesson.items.len());
        Listing {
            header: vec![
                t!("nome", "name"),
                t!("nota", "mark"),
                done,
                t!("observação", "remark"),
            ],
            rows: self.pupils.iter().map(row).collect(),
        }
    }

    /// For the pupils who handed in.
    fn by_item(&self, items: Range<usize>) -> Listing {
        let row = |pupil: &Marked| {
            let outcomes = pupil
                .outcomes
                .get(items.clone())?
                .iter()
                .map(|outcome| outcome.words());
            Some([pupil.name.clone()].into_iter().chain(outcomes).collect())
        };
        let names = items
            .clone()
            .map(|item| format!("{}. {}", item + 1, self.lesson.items[item].game.info.name));
        Listing {
            header: [t!("nome", "name")].into_iter().chain(names).collect(),
            rows: self.pupils.iter().filter_map(row).collect(),
        }
    }

    fn most_missed(&self) -> Listing {
        let count = |item: usize, counts: fn(Outcome) -> bool| {
            self.pupils
                .iter()
                .filter(|pupil| pupil.outcomes.get(item).copied().is_some_and(counts))
                .count()
        };
        let mut items = Vec::from_iter(
            (0..self.lesson.items.len()).filter(|&item| count(item, Outcome::is_a_miss) > 0),
        );
        items.sort_by_key(|&item| {
            (
                Reverse(count(item, Outcome::is_a_miss)),
                count(item, Outcome::was_tried),
            )
        });
        let row = |item| {
            vec![
                self.item_name(item),
                count(item, Outcome::is_a_miss).to_string(),
                count(item, Outcome::was_tried).to_string(),
            ]
        };
        Listing {
            header: vec![
                "item".to_owned(),
                t!("erraram", "missed by"),
                t!("tentaram", "tried by"),
            ],
            rows: items.into_iter().take(MOST_MISSED_SHOWN).map(row).collect(),
        }
    }

    /// In a game of luck, how each strategy fared over the whole class.
    fn by_strategy(&self) -> Listing {
        let mut tallies: Vec<(Phrase, usize, usize)> = Vec::new();
        for &outcome in self.pupils.iter().flat_map(|pupil| &pupil.outcomes) {
            let Outcome::Played { strategy, won } = outcome else {
                continue;
            };
            match tallies.iter_mut().find(|(name, ..)| *name == strategy) {
                Some((_, wins, rounds)) => {
                    (*wins, *rounds) = (*wins + usize::from(won), *rounds + 1)
                }
                None => tallies.push((strategy, usize::from(won), 1)),
            }
        }
        let row = |(name, wins, rounds): (Phrase, usize, usize)| {
            vec![
                name.to_string(),
                wins.to_string(),
                rounds.to_string(),
                percent(wins as f64 / rounds as f64),
            ]
        };
        Listing {
            header: vec![
                t!("escolha", "choice"),
                t!("vitórias", "wins"),
                t!("partidas", "rounds"),
                t!("proporção", "share"),
            ],
            rows: tallies.into_iter().map(row).collect(),
        }
    }

    /// Each with its title. Empty ones are left out, and so are empty columns.
    fn parts(&self) -> Vec<(String, Listing)> {
        let count = self.lesson.items.len();
        let mut parts = vec![
            (t!("Notas", "Marks"), self.marks()),
            (
                t!("Os itens mais errados", "The items missed most"),
                self.most_missed(),
            ),
            (
                t!("Monty Hall: trocar ou manter", "Monty Hall: swap or stay"),
                self.by_strategy(),
            ),
        ];
        for first in (0..count).step_by(ITEMS_ACROSS) {
            let end = count.min(first + ITEMS_ACROSS);
            let title = match first + 1 {
                only if only == end => format!("Item {only}"),
                first => t!("Itens {first} a {end}", "Items {first} to {end}"),
            };
            parts.push((title, self.by_item(first..end)));
        }
        parts.retain(|(_, listing)| !listing.rows.is_empty());
        parts
            .into_iter()
            .map(|(title, listing)| (title, listing.without_empty_columns()))
            .collect()
    }

    pub fn show(&self, ui: &mut Ui) -> Result {
        ui.say(Ink::Strong, &self.lesson.title)?;
        for (title, listing) in self.parts() {
            ui.say(Ink::Plain, "")?;
            ui.say(Ink::ACCENT, &title)?;
            listing.show(ui)?;
        }
        ui.say(Ink::Plain, "")?;
        ui.say(Ink::Quiet, &marks::rule())
    }

    /// One table, so that it sorts and filters.
    pub fn csv(&self) -> String {
        let items = 0..self.lesson.items.len();
        let mut listing = self.marks();
        listing
            .header
            .extend(items.clone().map(|item| self.item_name(item)));
        for (row, pupil) in listing.rows.iter_mut().zip(&self.pupils) {
            row.extend(items.clone().map(|item| {
                pupil
                    .outcomes
                    .get(item)
                    .map(|outcome| outcome.words())
                    .unwrap_or_default()
            }));
        }
        listing.without_empty_columns().csv()
    }

    pub fn html(&self) -> String {
        page::of_listings(&self.lesson.title, &marks::rule(), self.parts())
    }
}
