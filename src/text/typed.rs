//! Reading what people type. An error is the start of a sentence that says what is wrong.

use std::ops::RangeInclusive;

use super::{Phrase, t};

pub const QUIT: [Phrase; 2] = [Phrase::new("sair", "quit"), Phrase::new("sair", "exit")];

/// What was typed, cleaned, or the start of a sentence on why it cannot be used.
pub type TypedLine = Result<String, String>;

/// The pieces of `1,50`, `1, 50` or `1 50`.
pub fn pieces(text: &str) -> Vec<&str> {
    text.split([' ', ',', ';'])
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// The first word, and what follows it. The space may be left out before a digit.
pub fn verb_and_rest(text: &str) -> (&str, &str) {
    let (verb, rest) = text.split_at(
        text.find(|c: char| !c.is_alphabetic())
            .unwrap_or(text.len()),
    );
    (verb, rest.trim())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number of any length; one too long to hold comes out as the largest of its sign.
pub fn integer(text: &str) -> Result<i64, String> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if is_digits(digits) {
        let size = digits.parse().unwrap_or(i64::MAX);
        return Ok(if text.starts_with('-') { -size } else { size });
    }
    let all_digits = |separators: &[char]| digits.split(separators).all(is_digits);
    Err(if all_digits(&['.', ',']) {
        t!("Só valem números inteiros", "Only whole numbers count")
    } else if all_digits(&[' ']) {
        t!("Há mais de um número aí", "That is more than one number")
    } else {
        t!("Isso não é um número", "That is not a number")
    })
}

pub fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    match usize::try_from(integer(text)?) {
        Ok(n) if range.contains(&n) => Ok(n),
        Ok(n) if n > *range.end() => {
            Err(t!("Esse número é alto demais", "That number is too high"))
        }
        _ => Err(t!("Esse número é baixo demais", "That number is too low")),
    }
}

/// What [`number`] wants, to finish its sentence.
pub fn a_number(range: RangeInclusive<usize>) -> String {
    t!(
        "um número de {} a {}",
        "a number from {} to {}",
        range.start(),
        range.end()
    )
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    let is = |words: [Phrase; 2]| words.iter().any(|word| word.matches(text));
    if is([Phrase::new("s", "y"), Phrase::new("sim", "yes")]) {
        Some(true)
    } else {
        is([Phrase::new("n", "n"), Phrase::new("não", "no")]).then_some(false)
    }
}

pub fn nothing() -> String {
    t!("Nada foi digitado", "Nothing was typed")
}

pub fn not_understood() -> String {
    t!("Não entendi", "I did not understand")
}

/// The one sentence that bad input gets.
pub fn refusal(problem: &str, wanted: &str) -> String {
    t!("{problem}: digite {wanted}.", "{problem}: type {wanted}.")
}
