//! The rough work of a plan: what the attempts can settle, and where each trap goes.

use std::cmp::Reverse;

use super::road::{Placed, Road, SLOTS};

use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{joined, t};

/// A name, and then a column for each number.
fn row(name: &str, ink: Ink, numbers: impl IntoIterator<Item = usize>) -> Line {
    let columns = numbers.into_iter().map(|number| format!("{number:>3}"));
    Line::new(Ink::Quiet, format!("{name:<10}")).with(ink, joined(columns, ""))
}

pub fn doubling() -> Sketch {
    Sketch::of(vec![
        row(&t!("tentativas", "attempts"), Ink::Strong, 1..=5),
        row(&t!("números", "numbers"), Ink::CLUE, [1, 2, 4, 8, 16]),
    ])
}

/// With `slots` as the last row.
pub fn slots_of_each(slots: &[usize]) -> Sketch {
    let traps = slots.len();
    Sketch::of(vec![
        row(&t!("armadilha", "trap"), Ink::Strong, 1..=traps),
        row(&t!("sobram", "then left"), Ink::Plain, (0..traps).rev()),
        row(&t!("vagas", "slots"), Ink::CLUE, slots.iter().copied()),
    ])
}

/// `[12 · · 15 16]`, or `[12–16]` where it has no gap.
fn bracket(caught: &[usize]) -> String {
    if let [first, _, .., last] = caught
        && last - first + 1 == caught.len()
    {
        return format!("[{first}–{last}]");
    }
    let cell = |number: usize| {
        if caught.contains(&number) {
            number.to_string()
        } else {
            "·".to_owned()
        }
    };
    let span = caught[0]..=caught[caught.len() - 1];
    format!("[{}]", joined(span.map(cell), " "))
}

/// The traps that have a place, with the `latest` of them lit, and those that `rest` still has.
pub fn plan(earlier: &[Placed], latest: &[Placed], rest: &Road) -> Sketch {
    let drawn = |placed: &[Placed], ink: Ink| {
        let row = |each: &Placed| (each.room, Line::new(ink, bracket(&each.caught)));
        Vec::from_iter(placed.iter().map(row))
    };
    let free = rest.rooms.iter().map(|&room| (room, Line::plain("[ ? ]")));
    let mut rows = [
        drawn(earlier, Ink::Plain),
        drawn(latest, Ink::On(Role::Clue)),
        free.collect(),
    ]
    .concat();
    rows.sort_by_key(|&(room, _)| Reverse(room));
    let drawing =
        |(room, trap): (usize, Line)| vec![Line::new(Ink::Quiet, SLOTS.count(room)), trap];
    Sketch::side_by_side(rows.into_iter().map(drawing).collect())
}
