//! The rough work for several chains: the value of each length, and of each chain, and its bundles.

use std::collections::BTreeSet;

use super::steps::reached_from;
use super::values::{BUNDLE_SIZES, Values};
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{joined, t};

const LIT: Ink = Ink::On(Role::Clue);

/// The values of the lengths up to the `last`.
fn table(values: &Values, last: usize, ink_of: impl Fn(usize) -> Ink) -> Sketch {
    let length = |length: usize| (Ink::Strong, length.to_string());
    let value = |length: usize| (ink_of(length), values.of_length[length].to_string());
    Sketch::table(vec![
        (t!("elos", "links"), (0..=last).map(length).collect()),
        (t!("valor", "value"), (0..=last).map(value).collect()),
    ])
}

/// The table as far as this length, with the values that a move can leave lit, and listed under it.
pub fn value_of(values: &Values, length: usize) -> Sketch {
    let reached = reached_from(values.chains, length);
    let list = BTreeSet::from_iter(reached.iter().map(|&left| values.of_length[left]));
    let lines = vec![
        Line::new(
            Ink::Quiet,
            t!(
                "valores que dá para deixar: ",
                "values that you can leave: "
            ),
        )
        .with(LIT, joined(list, ", ")),
        Line::new(
            Ink::Quiet,
            t!("o primeiro que não dá: ", "the first that you can't: "),
        )
        .with(Ink::GOOD, values.of_length[length].to_string()),
    ];
    let ink = |own: usize| match own {
        _ if own == length => Ink::GOOD,
        _ if reached.contains(&own) => LIT,
        _ => Ink::Plain,
    };
    table(values, length, ink)
        .over(Sketch::of(lines))
        .with_the_board()
}

pub fn whole_table(values: &Values, last: usize) -> Sketch {
    table(values, last, |_| Ink::Plain)
}

/// A row for each chain, which `ending` finishes from its value. The table is over them, where it takes one.
fn rows(values: &Values, lit: &[usize], heading: &str, ending: impl Fn(usize) -> Line) -> Sketch {
    let (links, noun) = (t!("elos", "links"), values.noun());
    let mut lines = vec![Line::new(
        Ink::Quiet,
        format!(
            "{:>8} {links:>6} {noun:>9}{heading}",
            t!("corrente", "chain")
        ),
    )];
    for (chain, (left, &value)) in values.chains.left.iter().zip(&values.of_chain).enumerate() {
        let (ink, pointer) = match lit.contains(&chain) {
            true => (LIT, '›'),
            false => (Ink::Strong, ' '),
        };
        let line =
            Line::plain("      ").with(ink, format!("{pointer}{} {left:>6} {value:>9}", chain + 1));
        lines.push(line.then(ending(value)));
    }
    if values.are_remainders() {
        return Sketch::of(lines);
    }
    whole_table(values, values.of_length.len() - 1)
        .over(Sketch::of(lines))
        .with_the_board()
}

/// The `lit` chains are counted from 0.
pub fn of_each_chain(values: &Values, lit: &[usize]) -> Sketch {
    rows(values, lit, "", |_| Line::default())
}

/// A column for each size of bundle. The sizes that don't pair up are lit.
pub fn bundles(values: &Values) -> Sketch {
    let highest = values.of_length.iter().copied().max().unwrap_or(0);
    rows(values, &[], &t!("  pacotes", "  bundles"), |value| {
        let sizes = BUNDLE_SIZES.into_iter().filter(|&size| size <= highest);
        sizes.fold(Line::plain(" "), |line, size| {
            let ink = match values.unpaired() & size {
                0 => Ink::GOOD,
                _ => LIT,
            };
            match value & size {
                0 => line.with(Ink::Plain, "    "),
                _ => line.with(Ink::Plain, " ").with(ink, format!("[{size}]")),
            }
        })
    })
}
