//! The marks of a lesson: on a terminal, in a spreadsheet or on a page to print.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Lesson;
use super::hand_in::HandIn;
use super::kinship::Kinship;
use super::marks::{self, Marked, Outcome};
use super::register::{Pile, Seat};
use super::roll::{Listed, Roll};
use crate::engine::deal::id::Id;
use crate::games;
use crate::kit::text::decode::shown;
use crate::kit::text::{Lang, Phrase, is_same_name, one_of, percent, t};
use crate::teaching::document::listing;
use crate::teaching::document::listing::Listing;
use crate::teaching::document::summary::{Summary, most_missed};

/// So many items fit beside a name, in 80 columns or across a sheet of A4.
const ITEMS_ACROSS: usize = 4;

pub struct Report<'a> {
    pub lesson: &'a Lesson,
    roll: Roll,
    /// In the roll's order, and then those that are listed apart.
    pupils: Vec<Marked>,
    /// For the first so many of the pupils, their row of the roll.
    rows: Vec<usize>,
}

/// The rounds that more than one of them hold.
fn shared_rounds<'a>(hand_ins: impl Iterator<Item = &'a HandIn>) -> FxHashSet<Id> {
    let mut seen = FxHashSet::default();
    let own =
        |hand_in: &HandIn| FxHashSet::from_iter(hand_in.rounds.iter().map(|round| round.save.id));
    hand_ins
        .flat_map(own)
        .filter(|&id| !seen.insert(id))
        .collect()
}

fn why_apart(pile: &Pile, candidates: &[usize], roll: &Roll) -> String {
    let names = candidates
        .iter()
        .take(3)
        .map(|&place| &roll.pupils[place].name);
    let why = match names.clone().next() {
        _ if pile.kinship == Kinship::Doubtful => t!(
            "talvez seja de outra aula, {}",
            "may be of another lesson, {}",
            pile.hand_in.title
        ),
        None => t!("fora da lista", "not on the list"),
        Some(name) if is_same_name(name, &pile.hand_in.pupil) => {
            t!("nome repetido", "a name that comes twice")
        }
        Some(_) => t!("pode ser {}", "may be {}", one_of(names)),
    };
    t!("{why}, em {}", "{why}, in {}", shown(&pile.path))
}

/// A row of the report, before it is marked.
struct Unmarked {
    name: String,
    hand_in: Option<HandIn>,
    remarks: Vec<String>,
}

impl Unmarked {
    fn add(&mut self, pile: Pile) {
        match &mut self.hand_in {
            Some(hand_in) => {
                hand_in.merge(pile.hand_in);
                self.remarks = vec![t!("juntei as entregas", "hand-ins merged")];
            }
            none => *none = Some(pile.hand_in),
        }
    }

    fn marked(self, lesson: &Lesson, shared: &FxHashSet<Id>) -> Marked {
        let mut marked = match &self.hand_in {
            Some(hand_in) => Marked::of(lesson, hand_in, shared),
            None => Marked {
                remarks: vec![t!("ausente", "absent")],
                ..Marked::default()
            },
        };
        marked.name = self.name;
        marked.remarks.splice(..0, self.remarks);
        marked
    }
}

impl<'a> Report<'a> {
    pub fn new(lesson: &'a Lesson, roll: Roll, piles: Vec<Pile>) -> Self {
        let listed = |pupil: &Listed| Unmarked {
            name: pupil.name.clone(),
            hand_in: None,
            remarks: Vec::new(),
        };
        let mut seated: Vec<Unmarked> = roll.pupils.iter().map(listed).collect();
        let mut apart = Vec::new();
        for pile in piles {
            match &pile.seat {
                Seat::Taken(place) => seated[*place].add(pile),
                Seat::InDoubt(candidates) => apart.push(Unmarked {
                    name: pile.hand_in.pupil.clone(),
                    remarks: vec![why_apart(&pile, candidates, &roll)],
                    hand_in: Some(pile.hand_in),
                }),
            }
        }
        let is_a_pupil =
            |(own, listed): &(Unmarked, &Listed)| listed.is_like_the_rest || own.hand_in.is_some();
        let (mut all, rows): (Vec<Unmarked>, Vec<usize>) = seated
            .into_iter()
            .zip(&roll.pupils)
            .filter(is_a_pupil)
            .map(|(own, listed)| (own, listed.row))
            .unzip();
        all.append(&mut apart);
        let shared = shared_rounds(all.iter().filter_map(|pupil| pupil.hand_in.as_ref()));
        let lang = Lang::current();
        let pupils = all
            .into_par_iter()
            .map(|pupil| lang.speaking(|| pupil.marked(lesson, &shared)))
            .collect();
        Self {
            lesson,
            roll,
            pupils,
            rows,
        }
    }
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
            let figures = [marks::mark(&pupil.outcomes), tried.to_string()];
            let [mark, tried] = if pupil.outcomes.is_empty() {
                Default::default()
            } else {
                figures
            };
            vec![pupil.name.clone(), mark, tried, pupil.all_remarks()]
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

    fn words_missed_most(&self) -> Listing {
        let words = self.pupils.iter().flat_map(|pupil| &pupil.words);
        let tries = words.map(|(word, outcome)| (word, outcome.is_a_miss()));
        most_missed(t!("palavra", "word"), tries, String::clone)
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
        summary.add(
            t!("As palavras mais erradas", "The words missed most"),
            self.words_missed_most(),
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

    /// What is added to the teacher's table, with a row for each pupil.
    fn added_columns(&self) -> Listing {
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
        let mut listing = listing.without_empty_columns();
        for row in listing.rows.iter_mut().chain([&mut listing.header]) {
            row.remove(0);
        }
        listing
    }

    /// The teacher's own table, row for row, with the marks after its last column.
    pub fn csv(&self) -> String {
        let roll = &self.roll;
        let added = self.added_columns();
        let width = roll
            .rows
            .iter()
            .map(|row| row.cells.len())
            .fold(1, usize::max);
        let whole = |own: &[String], more: &[String]| {
            let mut cells = own.to_vec();
            cells.resize(width, String::new());
            cells.extend_from_slice(more);
            cells.resize(width + added.header.len(), String::new());
            cells
        };
        let with_a_name = |name: &str, more: &[String]| {
            let mut cells = whole(&[], more);
            cells[roll
                .columns
                .first()
                .map_or(0, |&column| column.min(width - 1))] = name.to_owned();
            cells
        };
        let mut table = Vec::from_iter(
            roll.header
                .is_none()
                .then(|| with_a_name(&t!("nome", "name"), &added.header)),
        );
        for (at, row) in roll.rows.iter().enumerate() {
            table.extend(vec![whole(&[], &[]); roll.blank_rows_before(at)]);
            let more = match self.rows.binary_search(&at) {
                Ok(pupil) => &added.rows[pupil][..],
                Err(_) if roll.header == Some(at) => &added.header,
                Err(_) => &[],
            };
            table.push(whole(&row.cells, more));
        }
        for (pupil, more) in self.pupils.iter().zip(&added.rows).skip(self.rows.len()) {
            table.push(with_a_name(&pupil.name, more));
        }
        listing::csv(&table[0], &table[1..])
    }
}
