//! What can be marked in a game, and how its spots are typed and told.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::picture::{Mark, Marks, Spot};
use crate::text::{
    Noun, Phrase, Refusal, all_of, capitalised, fold, joined, one_of, refusal, runs, t, typed,
};

/// So many numbers at most are marked by one line.
const LONGEST_RANGE: usize = 2000;

pub enum Markable {
    /// Numbers, one at a time or by ranges.
    Numbers(RangeInclusive<usize>),
    Placements(Placements),
    /// Positions of the game itself, as winning or losing. Each is so many counts.
    Positions(Vec<Count>),
    /// Cells that can only be in doubt, since flags say the rest.
    Cells {
        rows: usize,
        columns: usize,
    },
    Letters,
}

/// Things to put in places: a spot is a thing and a place from 1, or a thing alone.
pub struct Placements {
    pub things: Vec<usize>,
    /// For each place, whether a move has yet to fill it.
    pub is_open: Vec<bool>,
    /// "na posição", before a place's number.
    pub in_place: Phrase,
}

/// One of the counts that make up a position.
pub struct Count {
    pub name: String,
    pub unit: Noun,
    pub now: usize,
    /// The most that the sheet shows.
    pub most_shown: usize,
}

/// A position's counts may be typed up to this.
const HIGHEST_COUNT: usize = 999;

fn each_within(pieces: &[&str], ranges: &[RangeInclusive<usize>]) -> Result<Spot, Refusal> {
    if pieces.len() != ranges.len() {
        return Err(typed::not_understood());
    }
    let numbers = pieces
        .iter()
        .zip(ranges)
        .map(|(piece, range)| typed::number(piece, range.clone()));
    Ok(Spot(numbers.collect::<Result<_, _>>()?))
}

fn read_range(pieces: &[&str], range: &RangeInclusive<usize>) -> Result<Vec<Spot>, Refusal> {
    let (&[first] | &[first, _]) = pieces else {
        return Err(typed::not_understood());
    };
    let first = typed::number(first, range.clone())?;
    let last = typed::number(pieces[pieces.len() - 1], range.clone())?;
    if first.abs_diff(last) >= LONGEST_RANGE {
        return Err(refusal!(
            "Marco até {LONGEST_RANGE} números de cada vez",
            "I mark up to {LONGEST_RANGE} numbers at a time"
        ));
    }
    Ok((first.min(last)..=first.max(last))
        .map(|number| Spot::of([number]))
        .collect())
}

fn read_letters(pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
    let letters = fold(&pieces.concat()).to_uppercase();
    if !letters.chars().all(|letter| letter.is_ascii_uppercase()) {
        return Err(refusal!("Isso não é uma letra", "That is not a letter"));
    }
    Ok(letters.chars().map(letter_spot).collect())
}

/// For a plain capital.
pub fn letter_spot(letter: char) -> Spot {
    Spot::of([letter as usize])
}

impl Placements {
    fn read(&self, pieces: &[&str]) -> Result<Spot, Refusal> {
        let ranges = [0..=HIGHEST_COUNT, 1..=self.is_open.len()];
        let spot = each_within(pieces, &ranges[..pieces.len().min(2)])?;
        if !self.things.contains(&spot.0[0]) {
            return Err(refusal!(
                "Esse número não entra aqui",
                "That number is not in play"
            ));
        }
        Ok(spot)
    }

    /// The line that plays the thing pinned in each open place, if each has one.
    pub fn pinned_line(&self, marks: &Marks) -> Option<String> {
        let mut line = Vec::new();
        for (place, _) in (1..).zip(&self.is_open).filter(|(_, is_open)| **is_open) {
            line.push(
                self.things
                    .iter()
                    .find(|&&thing| marks.get(&Spot::of([thing, place])) == Some(&Mark::Sure))?,
            );
        }
        Some(joined(line, " "))
    }
}

impl Markable {
    /// The marks that it takes, in the order in which a key goes through them.
    pub fn marks(&self) -> &'static [Mark] {
        match self {
            Self::Cells { .. } => &[Mark::Maybe],
            _ => &Mark::ALL,
        }
    }

    /// The spots that follow a mark's word.
    pub fn read(&self, text: &str) -> Result<Vec<Spot>, Refusal> {
        let pieces: Vec<&str> = typed::pieces(text);
        if pieces.is_empty() {
            return Err(refusal!(
                "Faltou dizer o que marcar",
                "You did not say what to mark"
            ));
        }
        match self {
            Self::Numbers(range) => read_range(&pieces, range),
            Self::Letters => read_letters(&pieces),
            Self::Placements(placements) => Ok(vec![placements.read(&pieces)?]),
            Self::Positions(counts) => Ok(vec![each_within(
                &pieces,
                &vec![0..=HIGHEST_COUNT; counts.len()],
            )?]),
            Self::Cells { rows, columns } => {
                Ok(vec![each_within(&pieces, &[1..=*rows, 1..=*columns])?])
            }
        }
    }

    /// What `read` wants, to finish a refusal.
    pub fn wanted(&self) -> String {
        match self {
            Self::Numbers(range) => t!(
                "{}, ou as duas pontas de uma faixa",
                "{}, or both ends of a range",
                typed::a_number(range.clone())
            ),
            Self::Letters => t!("uma ou mais letras", "one or more letters"),
            Self::Placements(placements) => t!(
                "o número e, se quiser, o lugar dele, de 1 a {}",
                "the number and, if you wish, its place, from 1 to {}",
                placements.is_open.len()
            ),
            Self::Positions(counts) => t!(
                "a posição, com um número para {}",
                "the position, with a number for {}",
                all_of(counts.iter().map(|count| &count.name))
            ),
            Self::Cells { .. } => t!("a linha e a coluna", "the row and the column"),
        }
    }

    /// A spot as it is typed.
    pub fn spell(&self, spot: &Spot) -> String {
        match self {
            Self::Letters => char::from(spot.0[0] as u8).to_string(),
            _ => joined(&spot.0, " "),
        }
    }

    /// A spot as it is told.
    pub fn name(&self, spot: &Spot) -> String {
        match (self, &spot.0[..]) {
            (Self::Placements(placements), [thing, place]) => {
                format!("{thing} {} {place}", placements.in_place)
            }
            (Self::Positions(counts), numbers) => all_of(
                counts
                    .iter()
                    .zip(numbers)
                    .map(|(count, &number)| count.unit.count(number)),
            ),
            (Self::Cells { .. }, [row, column]) => {
                t!("linha {row}, coluna {column}", "row {row}, column {column}")
            }
            (Self::Letters, _) => t!("letra {}", "letter {}", self.spell(spot)),
            _ => self.spell(spot),
        }
    }

    /// Spots in ascending order, as they are told. A table is told row by row.
    pub fn names(&self, spots: &[Spot]) -> String {
        let mut rows: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
        match self {
            Self::Numbers(_) => runs(&spots.iter().map(|spot| spot.0[0]).collect::<Vec<_>>()),
            Self::Placements(placements) => {
                for Spot(numbers) in spots {
                    rows.entry(numbers[1..].to_vec())
                        .or_default()
                        .push(numbers[0]);
                }
                let row = |(place, things): (Vec<usize>, Vec<usize>)| match place[..] {
                    [place] => format!("{} {} {place}", all_of(things), placements.in_place),
                    _ => all_of(things),
                };
                joined(rows.into_iter().map(row), "; ")
            }
            Self::Positions(counts) if spots.len() > 1 => {
                let last = counts.len() - 1;
                for Spot(numbers) in spots {
                    rows.entry(numbers[..last].to_vec())
                        .or_default()
                        .push(numbers[last]);
                }
                let row = |(others, numbers): (Vec<usize>, Vec<usize>)| match others[..] {
                    [] => all_of(numbers),
                    _ => t!("{} com {}", "{} with {}", all_of(others), one_of(numbers)),
                };
                joined(rows.into_iter().map(row), "; ")
            }
            _ => joined(spots.iter().map(|spot| self.name(spot)), "; "),
        }
    }

    /// What a mark says of its spot.
    pub fn meaning(&self, mark: Mark) -> String {
        match (self, mark) {
            (Self::Positions(_), Mark::Out) => t!("perde", "loses"),
            (Self::Positions(_), Mark::Sure) => t!("vence", "wins"),
            (_, Mark::Out) => t!("riscado", "crossed out"),
            (_, Mark::Maybe) => t!("talvez", "maybe"),
            (_, Mark::Sure) => t!("fixado", "pinned"),
        }
    }

    pub fn sentence(&self, mark: Mark, spots: &[Spot]) -> String {
        format!(
            "{}: {}.",
            capitalised(&self.meaning(mark)),
            self.names(spots)
        )
    }
}
