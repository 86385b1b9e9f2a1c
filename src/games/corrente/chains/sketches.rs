//! The rough work for several chains: the value of each length, and of each chain, and its bundles.

use super::steps::reached_from;
use super::values::{BUNDLE_SIZES, Values};
use crate::games::corrente::link::LINKS;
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
    let line = |name: String, ink: Ink, figures: String| {
        Line::new(Ink::Quiet, format!("{name:>25}: ")).with(ink, figures)
    };
    let lengths = reached.iter().rev();
    let list = lengths.clone().map(|&left| values.of_length[left]);
    let missing = values.of_length[length].to_string();
    let lines = vec![
        line(
            t!("elos que podem ficar", "links that can be left"),
            Ink::Strong,
            joined(lengths, ", "),
        ),
        line(
            t!("a lista dos valores deles", "the list of their values"),
            LIT,
            joined(list, ", "),
        ),
        line(
            t!("o primeiro que falta", "the first missing"),
            Ink::GOOD,
            missing,
        ),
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

/// A row for each chain, which `ending` finishes from its place. The table is over them, where it takes one.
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
        lines.push(line.then(ending(chain)));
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

/// The lengths of two chains at the start, after the computer's move, and after the answer.
pub fn copying(values: &Values, turns: [[usize; 2]; 3]) -> Sketch {
    let noun = values.noun();
    let names = [
        t!("no começo", "at first"),
        t!("computador", "computer"),
        t!("você", "you"),
    ];
    let headings = [
        t!("curta", "short"),
        noun.clone(),
        t!("longa", "long"),
        noun,
    ];
    let mut rows = vec![(
        String::new(),
        headings.map(|name| (Ink::Quiet, name)).into(),
    )];
    for (name, lengths) in names.into_iter().zip(turns) {
        let cells = lengths.into_iter().flat_map(|length| {
            let value = values.of_length[length].to_string();
            [
                (Ink::Plain, format!(" {}", LINKS.count(length))),
                (Ink::GOOD, format!("({value})")),
            ]
        });
        rows.push((name, cells.collect()));
    }
    Sketch::table(rows).with_the_board()
}

/// A column for each size of bundle. Of an odd number of one size, the first is lit as the lone one.
pub fn bundles(values: &Values) -> Sketch {
    let highest = values.of_length.iter().copied().max().unwrap_or(0);
    rows(values, &[], &t!("  pacotes", "  bundles"), |chain| {
        let sizes = BUNDLE_SIZES.into_iter().filter(|&size| size <= highest);
        sizes.fold(Line::plain(" "), |line, size| {
            let first_with_it = values.of_chain.iter().position(|value| value & size != 0);
            let ink = match values.unpaired() & size != 0 && first_with_it == Some(chain) {
                true => LIT,
                false => Ink::GOOD,
            };
            match values.of_chain[chain] & size {
                0 => line.with(Ink::Plain, "    "),
                _ => line.with(Ink::Plain, " ").with(ink, format!("[{size}]")),
            }
        })
    })
}
