//! The rough work of Sapos' steps: the pond as each move would leave it, in one row.

use std::fmt::Display;

use super::pond::Pond;
use super::wall::{Wall, WallKind};
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{joined, t};

const WALLED: Ink = Ink::On(Role::Bad);
const MOVED: Ink = Ink::On(Role::SideTwo);

/// As wide as `×11→13`.
const NAME_WIDTH: usize = 6;

/// A stone's column is as wide as its number, with a space before it.
fn in_its_column(stone: usize, text: impl Display) -> String {
    format!("{text:>0$}", 1 + stone.to_string().len())
}

fn numbers(pond: Pond) -> Line {
    let numbers = joined(pond.places().map(|stone| in_its_column(stone, stone)), "");
    let name = format!("{:>NAME_WIDTH$} ", t!("pedra", "stone"));
    Line::new(Ink::Quiet, name).with(Ink::Strong, numbers)
}

/// `ink_of` gives a stone an ink in place of its usual one.
fn row((ink, name): (Ink, String), pond: Pond, ink_of: impl Fn(usize) -> Option<Ink>) -> Line {
    let cell = |stone: usize| {
        let (ink, sign) = match (pond.is_empty(stone), pond.faces_right(stone)) {
            (true, _) => (Ink::Quiet, '_'),
            (false, true) => (Ink::GOOD, '►'),
            (false, false) => (Ink::CLUE, '◄'),
        };
        (ink_of(stone).unwrap_or(ink), in_its_column(stone, sign))
    };
    Line::new(ink, format!("{name:>NAME_WIDTH$} ")).then(pond.places().map(cell).collect())
}

/// Lights the frog that the move from this place has landed.
fn just_moved(before: Pond, place: usize) -> impl Fn(usize) -> Option<Ink> {
    move |stone| (before.landing(place) == Some(stone)).then_some(MOVED)
}

/// `3→5`
fn name_of_move(pond: Pond, place: usize) -> String {
    format!("{place}→{}", pond.landing(place).unwrap_or(place))
}

/// The pond as it is `now`, and under it as the move from each of these places leaves it.
pub fn outcomes(now: Pond, places: &[usize]) -> Sketch {
    Sketch::of(rows_of_outcomes(now, places)).with_the_board()
}

/// The same, with how many pairs each move leaves.
pub fn with_pairs(now: Pond, places: &[usize]) -> Sketch {
    let mut rows = rows_of_outcomes(now, places);
    let first = rows.len() - places.len();
    for (row, &place) in rows[first..].iter_mut().zip(places) {
        *row = with_its_pairs(row.clone(), now.after(place));
    }
    rows.insert(first, over_the_pairs(now));
    Sketch::of(rows).with_the_board()
}

fn with_its_pairs(row: Line, pond: Pond) -> Line {
    row.with(Ink::Strong, format!("{:>3}", pond.pairs()))
}

fn over_the_pairs(pond: Pond) -> Line {
    let width = with_its_pairs(numbers(pond), pond).width();
    Line::new(Ink::Quiet, format!("{:>width$}", t!("duplas", "pairs")))
}

fn rows_of_outcomes(now: Pond, places: &[usize]) -> Vec<Line> {
    let outcome = |&place: &usize| {
        let (after, name) = (now.after(place), name_of_move(now, place));
        match Wall::of(after) {
            Some(wall) => row((Ink::BAD, format!("×{name}")), after, |stone| {
                wall.stones.contains(&stone).then_some(WALLED)
            }),
            None => row((Ink::Strong, name), after, just_moved(now, place)),
        }
    };
    let heading = match places
        .iter()
        .any(|&place| Wall::of(now.after(place)).is_some())
    {
        true => t!("opções (× faz muro):", "choices (× is a wall):"),
        false => t!("opções:", "choices:"),
    };
    let mut lines = vec![
        numbers(now),
        row((Ink::Quiet, t!("agora", "now")), now, |_| None),
        Line::default(),
        Line::new(Ink::Quiet, heading),
    ];
    lines.extend(places.iter().map(outcome));
    lines
}

/// The pond at the `start`, and then after each move.
pub fn in_turn(start: Pond, moves: &[usize]) -> Sketch {
    let heading = t!("uma jogada após a outra:", "one move after another:");
    let mut lines = vec![
        Line::new(Ink::Quiet, heading),
        over_the_pairs(start),
        numbers(start),
        row((Ink::Quiet, t!("agora", "now")), start, |_| None),
    ];
    let mut now = start;
    for &place in moves {
        let (name, after) = (name_of_move(now, place), now.after(place));
        lines.push(with_its_pairs(
            row((Ink::Strong, name), after, just_moved(now, place)),
            after,
        ));
        now = after;
    }
    Sketch::of(lines).with_the_board()
}

pub fn of_a_wall(kind: WallKind) -> Sketch {
    let (row, labels) = match kind {
        WallKind::PairAgainstPair => ("  ► ► ◄ ◄  ".to_owned(), t!("dupla dupla", " pair pair ")),
        WallKind::AtAnEnd => (
            t!("ponta │◄ ► ◄ ► ◄ ◄      ", "  end │◄ ► ◄ ► ◄ ◄      "),
            t!("        sapo ┘ └─┘ dupla", "        frog ┘ └─┘ pair "),
        ),
        WallKind::WithFrogsBetween => (
            "  ► ► ◄ ► ◄ ◄  ".to_owned(),
            t!("dupla     dupla", " pair     pair "),
        ),
    };
    let frog = |sign: char| match sign {
        '►' => (Ink::GOOD, sign.to_string()),
        '◄' => (Ink::CLUE, sign.to_string()),
        _ => (Ink::Strong, sign.to_string()),
    };
    let name = Sketch::of(vec![Line::new(
        Ink::Quiet,
        t!("um exemplo de muro", "an example of a wall"),
    )]);
    let drawing = vec![
        row.chars().map(frog).collect(),
        Line::new(Ink::Quiet, labels),
    ];
    name.over(Sketch::of(drawing)).with_the_board()
}
