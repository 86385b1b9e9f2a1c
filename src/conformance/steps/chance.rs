//! Monty Hall and Campo Minado, against every placing of the cars or the mines. Forca's steps are
//! checked beside its word lists.

use std::collections::{BTreeMap, HashMap};

use super::{Lesson, for_every_lesson, number};
use crate::kit::picture::Mark;
use crate::kit::text::joined;

/// The chance that the host opens just these doors, with the cars behind those. Each is a set of bits.
fn chance_of_opening(lesson: &Lesson, opened: u32, cars: u32) -> f64 {
    let host = &lesson.facts["apresentador"];
    let picked = 1 << (lesson.number("escolhida") - 1);
    let shunned = if host["habito"] == "nao-sabe" {
        picked
    } else {
        picked | cars
    };
    let mut openings: Vec<u32> = (0..1 << lesson.list("portas").len())
        .filter(|doors: &u32| {
            doors.count_ones() as usize == number(&host["abre"]) && doors & shunned == 0
        })
        .collect();
    if host["habito"] == "menores" {
        openings.truncate(1);
    }
    if let Some(door) = host["preferida"]["porta"]
        .as_u64()
        .map(|door| 1 << (door - 1))
        && openings.contains(&door)
    {
        openings.extend(vec![door; number(&host["preferida"]["vezes"]) - 1]);
    }
    let is_reluctant = host["habito"]
        == if cars & picked == 0 {
            "se-carro"
        } else {
            "se-bode"
        };
    let times = if is_reluctant {
        number(&host["uma_vez_em"])
    } else {
        1
    };
    let alike = openings
        .iter()
        .filter(|&&doors| doors == opened && opened & cars == 0);
    alike.count() as f64 / (openings.len() * times) as f64
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-9
}

/// The second row is how seldom the host would act so, and the third is as the doors' chances.
fn confirm_table(lesson: &Lesson, opened: u32, chance: impl Fn(usize) -> f64) {
    for (door, one_time_in) in lesson
        .entries(1)
        .into_iter()
        .filter(|&(_, times)| times > 0)
    {
        let opening = chance_of_opening(lesson, opened, 1 << (door - 1));
        assert!(
            is_near(opening * one_time_in as f64, 1.0),
            "{door} at {}",
            lesson.facts
        );
    }
    let weights = lesson.entries(2);
    let total: usize = weights.iter().map(|(_, weight)| weight).sum();
    assert!(total > 0);
    for (door, weight) in weights {
        assert!(
            is_near(weight as f64 / total as f64, chance(door)),
            "{door} at {}",
            lesson.facts
        );
    }
}

#[test]
fn monty_hall() {
    let mut chance_of_the_last_door = 0.0;
    for_every_lesson("monty-hall", |lesson| {
        if let Some((part, whole)) = lesson.mv.split_once('/') {
            let fraction = part.parse::<f64>().unwrap() / whole.parse::<f64>().unwrap();
            return assert!(is_near(fraction, chance_of_the_last_door));
        }
        let doors = lesson.list("portas");
        let opened: u32 = (0..doors.len())
            .filter(|&door| doors[door] == "bode")
            .map(|door| 1 << door)
            .sum();
        let at_first = |cars: u32| {
            let mut favourites = ["favorita", "segunda_favorita"]
                .into_iter()
                .map(|field| &lesson.facts[field]);
            let own = favourites.find(|favourite| favourite["porta"] == cars.trailing_zeros() + 1);
            own.map_or(1, |favourite| number(&favourite["vezes"]))
        };
        let placings: Vec<u32> = (0..1 << doors.len())
            .filter(|cars: &u32| cars.count_ones() as usize == lesson.number("carros"))
            .collect();
        let weight = |&cars: &u32| at_first(cars) as f64 * chance_of_opening(lesson, opened, cars);
        let chance = |door: usize| {
            let with_it = placings.iter().filter(|&cars| cars >> (door - 1) & 1 == 1);
            with_it.map(weight).sum::<f64>() / placings.iter().map(weight).sum::<f64>()
        };
        if lesson.facts["pede_fracao"] == true {
            chance_of_the_last_door = chance(lesson.mv.parse().unwrap());
        }
        if lesson.number("carros") > 1 {
            let step = lesson
                .steps
                .iter()
                .find(|step| step.words.starts_with("Do peso total"));
            let total: f64 = step
                .unwrap()
                .words
                .split(", ")
                .nth(1)
                .unwrap()
                .parse()
                .unwrap();
            for door in (1..=doors.len()).filter(|door| opened >> (door - 1) & 1 == 0) {
                lesson.confirm_words(&format!("a {door} tem {:.0}", total * chance(door)));
            }
            return;
        }
        confirm_table(lesson, opened, chance);
    });
}

type Cell = [usize; 2];

/// A field in which some closed cells have been given a mine, or none.
struct Field {
    /// Each number, with its closed neighbours.
    clues: Vec<(usize, Vec<Cell>)>,
    closed: usize,
    mines: usize,
    has_mine: HashMap<Cell, bool>,
}

impl Field {
    fn of(lesson: &Lesson) -> Self {
        let mut faces = BTreeMap::new();
        for (row, text) in (1..).zip(lesson.list("campo")) {
            faces.extend(
                (1..)
                    .zip(text.as_str().unwrap().chars())
                    .map(|(column, face)| ([row, column], face.to_digit(10))),
            );
        }
        let closed: Vec<Cell> = faces
            .iter()
            .filter(|(_, face)| face.is_none())
            .map(|(&cell, _)| cell)
            .collect();
        let around = |cell: Cell| {
            closed
                .iter()
                .copied()
                .filter(|other| (0..2).all(|axis| other[axis].abs_diff(cell[axis]) < 2))
                .collect()
        };
        let clues = faces.iter().filter_map(|(&cell, face)| {
            Some(((*face).filter(|&number| number > 0)? as usize, around(cell)))
        });
        Self {
            clues: clues.collect(),
            closed: closed.len(),
            mines: lesson.number("minas"),
            has_mine: HashMap::new(),
        }
    }

    /// It goes on from the number that has the fewest ways left.
    fn can_be_completed(&mut self) -> bool {
        let mut next: Option<(usize, Cell)> = None;
        for (number, cells) in &self.clues {
            let found = cells
                .iter()
                .filter(|cell| self.has_mine.get(*cell) == Some(&true))
                .count();
            let open: Vec<Cell> = cells
                .iter()
                .copied()
                .filter(|cell| !self.has_mine.contains_key(cell))
                .collect();
            if !(found..=found + open.len()).contains(number) {
                return false;
            }
            let slack = (number - found).min(found + open.len() - number) * open.len();
            if !open.is_empty() && next.is_none_or(|(least, _)| slack < least) {
                next = Some((slack, open[0]));
            }
        }
        let laid = self.has_mine.values().filter(|&&is_mine| is_mine).count();
        let is_count_possible =
            (laid..=laid + self.closed - self.has_mine.len()).contains(&self.mines);
        is_count_possible
            && next.is_none_or(|(_, cell)| self.allows(cell, false) || self.allows(cell, true))
    }

    fn allows(&mut self, cell: Cell, is_mine: bool) -> bool {
        self.has_mine.insert(cell, is_mine);
        let is_possible = self.can_be_completed();
        self.has_mine.remove(&cell);
        is_possible
    }
}

#[test]
fn campo_minado() {
    for_every_lesson("campo-minado", |lesson| {
        let mut field = Field::of(lesson);
        let findings: Vec<_> = lesson
            .steps
            .iter()
            .flat_map(|step| &step.findings)
            .collect();
        for (spot, mark) in &findings {
            assert!(
                !field.allows([spot.0[0], spot.0[1]], *mark == Mark::Out),
                "{spot:?} at {}",
                lesson.facts
            );
        }
        assert!(
            findings
                .iter()
                .any(|(spot, mark)| *mark == Mark::Out && joined(&spot.0, " ") == lesson.mv)
        );
    });
}
