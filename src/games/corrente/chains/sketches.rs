//! The rough work for several chains: the building of floors, each chain's value, and its bundles.

use super::steps::reached_from;
use super::values::{BUNDLE_SIZES, Values};
use crate::games::corrente::link::LINKS;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::t;

const CHAINS: usize = 3;
const LIT: Ink = Ink::On(Role::SideTwo);

/// With its article, which in Portuguese joins the `n` before it.
pub fn floor(value: usize) -> String {
    match value {
        0 => t!("o térreo", "the ground floor"),
        _ => t!("o andar {value}", "floor {value}"),
    }
}

fn name_of_floor(value: usize) -> Line {
    let name = match value {
        0 => t!("térreo", "ground floor"),
        _ => t!("andar {value}", "floor {value}"),
    };
    let width = t!("andar 1", "ground floor").len();
    Line::new(Ink::Quiet, format!("{name:>width$} │"))
}

/// The lengths up to the `last`, each on its floor. `note` ends a floor's row.
fn floors(
    values: &Values,
    last: usize,
    ink_of: impl Fn(usize) -> Ink,
    note: impl Fn(usize) -> Line,
) -> Sketch {
    let heading = t!(
        "que tamanhos ficam em cada andar:",
        "which lengths are on each floor:"
    );
    let row = |value: usize| {
        let lengths = values.lengths_worth(value).filter(|&length| length <= last);
        let add = |line: Line, length| {
            line.with(Ink::Plain, " ")
                .with(ink_of(length), format!("{length:>2}"))
        };
        lengths.fold(name_of_floor(value), add).then(note(value))
    };
    let rows = (0..=values.highest().max(2)).rev().map(row);
    Sketch::of(
        [Line::new(Ink::Quiet, heading)]
            .into_iter()
            .chain(rows)
            .collect(),
    )
    .with_the_board()
}

pub fn building(values: &Values, last: usize, lit: &[usize]) -> Sketch {
    let ink = |length| {
        if lit.contains(&length) {
            LIT
        } else {
            Ink::Strong
        }
    };
    floors(values, last, ink, |_| Line::default())
}

/// The building as far as this length, with the floors where its moves land.
pub fn placing(values: &Values, length: usize) -> Sketch {
    let reached = reached_from(values.chains, length);
    let ink = |own: usize| match own {
        _ if own == length => Ink::On(Role::Good),
        _ if reached.contains(&own) => LIT,
        _ => Ink::Plain,
    };
    let note = |value: usize| match value {
        _ if value == values.of_length[length] => Line::new(Ink::GOOD, t!(" ← aqui", " ← here")),
        _ if reached.iter().any(|&left| values.of_length[left] == value) => {
            Line::new(Ink::Quiet, "  ×")
        }
        _ => Line::default(),
    };
    floors(values, length, ink, note)
}

/// Three small buildings, with the floor of each chain: at first, after the computer's move, and after the answer.
pub fn three_floors(turns: [[usize; CHAINS]; 3]) -> Sketch {
    let top = turns.iter().flatten().copied().max().unwrap_or(0);
    let names = [Line::default()]
        .into_iter()
        .chain((0..=top).rev().map(name_of_floor));
    let mut drawings = vec![Vec::from_iter(names)];
    let headings = [
        t!("antes", "before"),
        t!("computador", "computer"),
        t!("você", "you"),
    ];
    for (turn, heading) in headings.into_iter().enumerate() {
        let width = heading.chars().count().max(2 * CHAINS) + 1;
        let row = |value: usize| {
            let sign = |chain: usize| match turns[turn][chain] {
                own if own != value => (Ink::Quiet, " ·".to_owned()),
                own if turn > 0 && own != turns[turn - 1][chain] => (Ink::GOOD, " ●".to_owned()),
                _ => (Ink::Strong, " ●".to_owned()),
            };
            Line::plain(" ".repeat((width - 2 * CHAINS) / 2)).then((0..CHAINS).map(sign).collect())
        };
        let heading = Line::new(Ink::Strong, format!(" {heading:^width$}"));
        drawings.push(
            [heading]
                .into_iter()
                .chain((0..=top).rev().map(row))
                .collect(),
        );
    }
    let key = Line::new(
        Ink::Quiet,
        t!(
            "um exemplo: cada ● é uma corrente",
            "an example: each ● is a chain"
        ),
    );
    Sketch::of(vec![key])
        .over(Sketch::side_by_side(drawings))
        .with_the_board()
}

/// A row for each chain, which `ending` finishes from its place. The building is over them, where it takes one.
fn rows(values: &Values, lit: &[usize], heading: &str, ending: impl Fn(usize) -> Line) -> Sketch {
    let links = t!("elos", "links");
    let noun = match values.are_remainders() {
        true => t!("resto", "remainder"),
        false => t!("andar", "floor"),
    };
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
        let value = match value {
            0 if !values.are_remainders() => t!("térreo", "ground"),
            _ => value.to_string(),
        };
        let line =
            Line::plain("      ").with(ink, format!("{pointer}{} {left:>6} {value:>9}", chain + 1));
        lines.push(line.then(ending(chain)));
    }
    if values.are_remainders() {
        return Sketch::of(lines);
    }
    let lengths = &values.chains.left;
    let lit_lengths = match lit {
        [] => lengths.clone(),
        _ => Vec::from_iter(lit.iter().map(|&chain| lengths[chain])),
    };
    building(values, values.longest(), &lit_lengths).over(Sketch::of(lines))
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
    let highest = values.highest();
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
