//! Words that agree with a number. A noun gives its forms only together with their count, and a
//! sentence whose verb depends on a count is written with [`by_count!`].

use std::fmt::Display;

use super::{Lang, Phrase, all_of, one_of, runs, t};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gender {
    Masculine,
    Feminine,
}

/// The name of something that is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noun {
    singular: Phrase,
    plural: Phrase,
    /// In Portuguese.
    gender: Gender,
}

const SMALL_NUMBERS: Phrase = Phrase::new(
    "nenhum um dois três quatro cinco seis sete oito nove dez",
    "none one two three four five six seven eight nine ten",
);

impl Noun {
    /// From each language's singular and plural.
    pub const fn masculine(pt: [&'static str; 2], en: [&'static str; 2]) -> Self {
        Self {
            singular: Phrase::new(pt[0], en[0]),
            plural: Phrase::new(pt[1], en[1]),
            gender: Gender::Masculine,
        }
    }

    pub const fn feminine(pt: [&'static str; 2], en: [&'static str; 2]) -> Self {
        Self {
            gender: Gender::Feminine,
            ..Self::masculine(pt, en)
        }
    }

    /// The word that is typed to ask for one.
    pub const fn name(self) -> Phrase {
        self.singular
    }

    /// For a column, a flag or a field, which has no count beside it.
    pub const fn heading(self) -> Phrase {
        self.plural
    }

    pub fn matches(self, typed: &str) -> bool {
        self.singular.matches(typed) || self.plural.matches(typed)
    }

    fn form(self, count: usize) -> Phrase {
        if count == 1 {
            self.singular
        } else {
            self.plural
        }
    }

    /// `1 porta`, or `3 portas`.
    pub fn count(self, count: usize) -> String {
        format!("{count} {}", self.form(count))
    }

    /// `nenhuma porta`, or `duas portas`. Beside numbers that name things, a count is clearer in words.
    pub fn spelt(self, count: usize) -> String {
        match (Lang::current(), count) {
            (Lang::Pt, 0) => format!("{} {}", self.number(0), self.form(1)),
            (Lang::En, 0) => format!("no {}", self.form(0)),
            _ => format!("{} {}", self.number(count), self.form(count)),
        }
    }

    /// `duas`, where the noun has just been said.
    pub fn number(self, count: usize) -> String {
        let word = match (Lang::current(), self.gender, count) {
            (Lang::Pt, Gender::Feminine, 0..=2) => Some(["nenhuma", "uma", "duas"][count]),
            _ => SMALL_NUMBERS.get().split(' ').nth(count),
        };
        word.map_or_else(|| count.to_string(), str::to_owned)
    }

    /// `porta 3`, or `portas 3 e 4`.
    pub fn naming(self, names: &[impl Display]) -> String {
        format!("{} {}", self.form(names.len()), all_of(names))
    }

    /// `a porta 3`, or `as portas 3 e 4`. English has no article there.
    pub fn the(self, names: &[impl Display]) -> String {
        let article = match (self.gender, names.len()) {
            (Gender::Masculine, 1) => "o",
            (Gender::Masculine, _) => "os",
            (Gender::Feminine, 1) => "a",
            (Gender::Feminine, _) => "as",
        };
        let naming = self.naming(names);
        t!("{article} {naming}", "{naming}")
    }
}

fn named(item: impl Display) -> String {
    t!("o {item}", "{item}")
}

/// `o 2 e o 5`, for numbers that are things and not counts.
pub fn all_named(items: impl IntoIterator<Item: Display>) -> String {
    all_of(items.into_iter().map(named))
}

/// `o 2 ou o 5`
pub fn one_named(items: impl IntoIterator<Item: Display>) -> String {
    one_of(items.into_iter().map(named))
}

/// `o 2 e o 5`, or `o 14 e os números de 2 a 9`. They are in ascending order.
pub fn some_numbers(numbers: &[usize]) -> String {
    let (long, short): (Vec<&[usize]>, Vec<&[usize]>) = numbers
        .chunk_by(|a, b| a + 1 == *b)
        .partition(|run| run.len() > 2);
    let mut parts = Vec::from_iter(short.concat().into_iter().map(named));
    if !long.is_empty() {
        parts.push(t!("os números {}", "the numbers {}", runs(&long.concat())));
    }
    if parts.is_empty() {
        return t!("nenhum número", "no number");
    }
    all_of(parts)
}

/// `segunda`, from 1 and up to 10, for a feminine noun.
pub fn ordinal(number: usize) -> &'static str {
    const ORDINALS: Phrase = Phrase::new(
        "primeira segunda terceira quarta quinta sexta sétima oitava nona décima",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
    );
    ORDINALS
        .get()
        .split(' ')
        .nth(number - 1)
        .unwrap_or_default()
}

/// Like `t!`, with a singular and a plural text in each language. It does not compile without all four.
macro_rules! by_count {
    ($count:expr, [$pt_one:literal, $pt_many:literal], [$en_one:literal, $en_many:literal] $(, $arg:expr)* $(,)?) => {
        if $count == 1 {
            $crate::kit::text::t!($pt_one, $en_one $(, $arg)*)
        } else {
            $crate::kit::text::t!($pt_many, $en_many $(, $arg)*)
        }
    };
}
pub(crate) use by_count;

#[test]
fn a_noun_agrees_with_its_count() {
    let cells = Noun::feminine(["casa", "casas"], ["cell", "cells"]);
    let forms = || {
        [
            cells.spelt(0),
            cells.spelt(1),
            cells.spelt(2),
            cells.spelt(12),
            cells.the(&[3]),
            cells.the(&[3, 4]),
        ]
    };
    assert_eq!(
        forms(),
        [
            "nenhuma casa",
            "uma casa",
            "duas casas",
            "12 casas",
            "a casa 3",
            "as casas 3 e 4"
        ]
    );
    assert_eq!(
        Lang::En.speaking(forms),
        [
            "no cells",
            "one cell",
            "two cells",
            "12 cells",
            "cell 3",
            "cells 3 and 4"
        ]
    );
}
