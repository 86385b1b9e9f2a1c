//! From a clue with numbers put in to the limit that it sets, in words.

use super::comparison::{Comparison, Letter, Sum, name_of};
use super::words;
use crate::kit::text::t;

/// A clue with numbers put in, with this letter's side on the left and its number on the right.
pub fn limit_in(filled: &Comparison, letter: Letter) -> Comparison {
    if filled.left.times_it_has(letter) > 0 {
        filled.with_its_number_on_the_right()
    } else {
        filled.turned().with_its_number_on_the_right()
    }
}

/// Goes on from the `words` that quote a filled clue, to the limit that it sets.
pub fn with_its_limit(mut words: String, filled: &Comparison, letter: Letter) -> String {
    let limit = limit_in(filled, letter);
    let [left, right] = [&filled.left, &filled.right].map(|side| side.numbers().sum::<i32>());
    let shared = left.min(right);
    let mut said = filled.clone();
    // With a letter and a number on each side, the limit is too far to see at once.
    if shared > 0 && !limit.right.letters().is_empty() {
        said.left = Sum::of(&filled.left.letters(), left - shared);
        said.right = Sum::of(&filled.right.letters(), right - shared);
        words += &t!(
            ". Tirando {shared} dos dois lados, {}",
            ". Taking {shared} off both sides, {}",
            words::comparison(&said)
        );
    }
    if filled.left.letters().is_empty() {
        said = filled.turned();
        words += &t!(
            ". Lendo ao contrário, {}",
            ". Read the other way round, {}",
            words::comparison(&said)
        );
    }
    let as_a_limit = t!(
        "{} é {}",
        "{} is {}",
        words::sum(&limit.left),
        words::limit(&limit)
    );
    let (own, other) = (
        said.left.numbers().sum::<i32>(),
        said.right.numbers().sum::<i32>(),
    );
    if said.right.letters().is_empty() && said.right.0.len() > 1 {
        words += &t!(", que dá {other}", ", which makes {other}");
        said.right = Sum::of(&[], other);
    }
    if own > 0 && said.right.letters().is_empty() {
        words += &t!(
            ". Tirando {own}, {as_a_limit}",
            ". Taking away {own}, {as_a_limit}"
        );
    } else if as_a_limit != words::comparison(&said) {
        words += &t!(", então {as_a_limit}", ", so {as_a_limit}");
    }
    words + "."
}

/// Two limits that depend on another letter, with a number for it.
pub fn example_of(first: &Comparison, second: &Comparison) -> Option<String> {
    const EXAMPLE: i32 = 1;
    let [other] = first.right.letters()[..] else {
        return None;
    };
    let [one, two] = [first, second].map(|limit| {
        let limit = limit
            .with_value(other, EXAMPLE)
            .with_its_number_on_the_right();
        words::limit(&limit)
    });
    Some(t!(
        " Se {0} fosse {EXAMPLE}, por exemplo, {1} teria de ser {one} e {two}. Com qualquer {0} é assim.",
        " If {0} were {EXAMPLE}, say, {1} would have to be {one} and {two}. It is like that for any {0}.",
        name_of(other),
        words::sum(&first.left)
    ))
}
