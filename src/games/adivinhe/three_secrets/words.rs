//! Sums and comparisons in words, with no sign that a voice would skip.

use super::comparison::{Comparison, Letter, Relation, Sum, Term, Tie, name_of};
use crate::kit::text::{all_of, t};

/// `A mais B menos 2`
pub fn sum(sum: &Sum) -> String {
    let mut words = String::new();
    for &term in &sum.0 {
        let (is_taken_away, name) = match term {
            Term::Letter(letter) => (false, name_of(letter).to_string()),
            Term::Number(number) => (number < 0, number.abs().to_string()),
        };
        words += &match (words.is_empty(), is_taken_away) {
            (true, false) => name,
            (true, true) => t!("0 menos {name}", "0 minus {name}"),
            (false, false) => t!(" mais {name}", " plus {name}"),
            (false, true) => t!(" menos {name}", " minus {name}"),
        };
    }
    words
}

pub fn relation(comparison: &Comparison) -> String {
    match (comparison.relation, comparison.tie) {
        (Relation::Less, Tie::Fails) => t!("menor que", "less than"),
        (Relation::More, Tie::Fails) => t!("maior que", "more than"),
        (side, Tie::Holds) => at_the_limit(side),
    }
}

/// How a limit is told, on the side of this relation.
pub fn at_the_limit(relation: Relation) -> String {
    match relation {
        Relation::Less => t!("no máximo", "at most"),
        Relation::More => t!("pelo menos", "at least"),
    }
}

/// `no máximo 11`, of `A + B < 12`.
pub fn limit(comparison: &Comparison) -> String {
    format!(
        "{} {}",
        at_the_limit(comparison.relation),
        sum(&comparison.limit())
    )
}

/// `A mais B é menor que 12`
pub fn comparison(comparison: &Comparison) -> String {
    t!(
        "{} é {} {}",
        "{} is {} {}",
        sum(&comparison.left),
        relation(comparison),
        sum(&comparison.right)
    )
}

/// `A é 2 e C é 7`
pub fn values(values: impl IntoIterator<Item = (Letter, i32)>) -> String {
    let value = |(letter, number)| t!("{} é {number}", "{} is {number}", name_of(letter));
    all_of(values.into_iter().map(value))
}

/// The same, for a number for each letter in turn.
pub fn answer(numbers: &[i32]) -> String {
    values(numbers.iter().copied().enumerate())
}

/// `A, B e C`
pub fn letters(secrets: usize) -> String {
    all_of((0..secrets).map(name_of))
}

/// Why these numbers go against a clue.
pub fn failure(clue: &Comparison, numbers: &[i32]) -> String {
    let (left, right) = (sum(&clue.left), sum(&clue.right));
    let (own, other) = (clue.left.value(numbers), clue.right.value(numbers));
    let relation = relation(clue);
    if clue.right.letters().is_empty() {
        return t!(
            "Com esses números, {left} vale {own}, que não é {relation} {other}.",
            "With those numbers, {left} is {own}, which is not {relation} {other}."
        );
    }
    t!(
        "Com esses números, {left} vale {own}, e {right} vale {other}. Mas {own} não é {relation} {other}.",
        "With those numbers, {left} is {own}, and {right} is {other}. But {own} is not {relation} {other}."
    )
}
