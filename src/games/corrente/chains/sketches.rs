//! The rough work of Corrente's steps: a pattern that repeats, a value being worked out, and bundles.

use std::ops::RangeInclusive;

use super::Chains;
use super::values::{BUNDLE_SIZES, Values};
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Mark, Role};
use crate::kit::text::t;

const LIT: Ink = Ink::On(Role::Clue);

fn row(name: &str, cells: impl IntoIterator<Item = (Ink, String)>) -> Line {
    let add = |line: Line, (ink, cell)| line.with(Ink::Plain, " ").with(ink, format!("{cell:>2}"));
    cells.into_iter().fold(Line::new(Ink::Quiet, name), add)
}

/// These lengths under those a `period` before them, each with whether it wins, and then the two that come next.
pub fn repeat(chains: &Chains, lengths: &RangeInclusive<usize>, period: usize) -> Sketch {
    let shown = *lengths.start()..=chains.left[0].min(lengths.end() + 2);
    let stretch = |back: usize| {
        let number = |length: usize| {
            let ink = if lengths.contains(&length) {
                LIT
            } else {
                Ink::Plain
            };
            (ink, (length - back).to_string())
        };
        let sign = |length: usize| {
            let mark = if chains.wins[length - back] {
                Mark::Sure
            } else {
                Mark::Out
            };
            (mark.ink(), mark.sign().to_string())
        };
        [
            row("", shown.clone().map(number)),
            row("", shown.clone().map(sign)),
        ]
    };
    Sketch::of([stretch(period), stretch(0)].concat())
}

/// The table as far as this length, with the lengths that a move can leave lit.
pub fn value_of(values: &Values, length: usize) -> Sketch {
    let takes = &values.chains.rules.takes;
    let shown = length.saturating_sub(takes[takes.len() - 1])..=length;
    let value = |own: usize| {
        let ink = match length - own {
            0 => Ink::GOOD,
            take if takes.contains(&take) => LIT,
            _ => Ink::Plain,
        };
        (ink, values.of_length[own].to_string())
    };
    Sketch::of(vec![
        row(
            &t!("elos ", "links"),
            shown.clone().map(|own| (Ink::Strong, own.to_string())),
        ),
        row(&t!("valor", "value"), shown.map(value)),
    ])
}

pub fn of_each_chain(values: &Values) -> Sketch {
    let cells = |ink: Ink, numbers: &[usize]| {
        Vec::from_iter(numbers.iter().map(|number| (ink, number.to_string())))
    };
    Sketch::of(vec![
        row(
            &t!("elos ", "links"),
            cells(Ink::Strong, &values.chains.left),
        ),
        row(&t!("valor", "value"), cells(Ink::CLUE, &values.of_chain)),
    ])
}

/// A row for each chain and a column for each size. The sizes that don't pair up are lit.
pub fn bundles(values: &Values) -> Sketch {
    let heading = t!(
        "corrente  {}  pacotes",
        "   chain  {}  bundles",
        values.noun()
    );
    let value_width = values.noun().chars().count();
    let highest = values.of_length.iter().copied().max().unwrap_or(0);
    let line = |(chain, &value): (usize, &usize)| {
        let start = Line::new(Ink::Strong, format!("{chain:>8}  {value:>value_width$} "));
        let sizes = BUNDLE_SIZES.into_iter().filter(|&size| size <= highest);
        sizes.fold(start, |line, size| {
            let ink = if values.unpaired() & size == 0 {
                Ink::GOOD
            } else {
                LIT
            };
            match value & size {
                0 => line.with(Ink::Plain, "    "),
                _ => line.with(Ink::Plain, " ").with(ink, format!("[{size}]")),
            }
        })
    };
    let rows = (1..).zip(&values.of_chain).map(line);
    Sketch::of(
        [Line::new(Ink::Quiet, heading)]
            .into_iter()
            .chain(rows)
            .collect(),
    )
}
