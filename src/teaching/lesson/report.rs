//! The marks of a lesson: on a terminal, in a spreadsheet or on a page to print.

use std::ops::Range;

use super::Lesson;
use super::marks::{self, Marked, Outcome};
use crate::games;
use crate::kit::text::{Phrase, decimal, one_of, percent, t};
use crate::teaching::document::listing::Listing;
use crate::teaching::document::summary::{Summary, most_missed};

/// So many items fit beside a name, in 80 columns or across a sheet of A4.
const ITEMS_ACROSS: usize = 4;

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
        let outcomes = self
            .pupils
            .iter()
            .flat_map(|pupil| pupil.outcomes.iter().enumerate());
        let tries = outcomes.filter(|(_, outcome)| outcome.was_tried());
        let tries = tries.map(|(item, outcome)| (item, outcome.is_a_miss()));
        most_missed("item".to_owned(), tries, |item| self.item_name(item))
    }

    /// How each of a game's strategies fared over the whole class.
    fn by_strategy(&self, strategies: &[Phrase]) -> Listing {
        let outcomes = self.pupils.iter().flat_map(|pupil| &pupil.outcomes);
        let mut rows = Vec::new();
        for &strategy in strategies {
            let count = |won| {
                outcomes
                    .clone()
                    .filter(|&&outcome| outcome == Outcome::Played { strategy, won })
                    .count()
            };
            let wins = count(true);
            let rounds = wins + count(false);
            if rounds > 0 {
                let share = percent(wins as f64 / rounds as f64);
                rows.push(vec![
                    strategy.to_string(),
                    wins.to_string(),
                    rounds.to_string(),
                    share,
                ]);
            }
        }
        let header = vec![
            t!("escolha", "choice"),
            t!("vitórias", "wins"),
            t!("partidas", "rounds"),
            t!("proporção", "share"),
        ];
        Listing { header, rows }
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::new(self.lesson.title.clone(), marks::rule());
        summary.add(t!("Notas", "Marks"), self.marks().without_empty_columns());
        summary.add(
            t!("Os itens mais errados", "The items missed most"),
            self.most_missed(),
        );
        for game in games::of_luck() {
            let strategies =
                Vec::from_iter(game.info.strategies.iter().map(|strategy| strategy.name()));
            let title = format!("{}: {}", game.info.name, one_of(&strategies));
            summary.add(title, self.by_strategy(&strategies));
        }
        let count = self.lesson.items.len();
        for first in (0..count).step_by(ITEMS_ACROSS) {
            let end = count.min(first + ITEMS_ACROSS);
            let title = match first + 1 {
                only if only == end => format!("Item {only}"),
                first => t!("Itens {first} a {end}", "Items {first} to {end}"),
            };
            summary.add(title, self.by_item(first..end));
        }
        summary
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
}
