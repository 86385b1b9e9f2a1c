//! Reading what people type. A refusal here names the problem, and the caller says what is wanted.

use std::ops::RangeInclusive;

use super::{Phrase, Refusal, refusal, t};

pub const QUIT: [Phrase; 2] = [Phrase::new("sair", "quit"), Phrase::new("sair", "exit")];

pub const BACK: Phrase = Phrase::new("Voltar", "Back");

/// A line as it was typed, with its spaces and accents tidied, or why it cannot be used.
pub type TypedLine = Result<String, Refusal>;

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
pub fn integer(text: &str) -> Result<i64, Refusal> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if is_digits(digits) {
        let size = digits.parse().unwrap_or(i64::MAX);
        return Ok(if text.starts_with('-') { -size } else { size });
    }
    if digits.split(['.', ',']).all(is_digits) {
        Err(refusal!(
            "Só valem números inteiros",
            "Only whole numbers count"
        ))
    } else if digits.split(' ').all(is_digits) {
        Err(refusal!(
            "Há mais de um número aí",
            "That is more than one number"
        ))
    } else {
        Err(refusal!("Isso não é um número", "That is not a number"))
    }
}

pub fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    match usize::try_from(integer(text)?) {
        Ok(n) if range.contains(&n) => Ok(n),
        Ok(n) if n > *range.end() => Err(refusal!(
            "Esse número é alto demais",
            "That number is too high"
        )),
        _ => Err(refusal!(
            "Esse número é baixo demais",
            "That number is too low"
        )),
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
    const YES: [Phrase; 2] = [Phrase::new("s", "y"), Phrase::new("sim", "yes")];
    const NO: [Phrase; 2] = [Phrase::new("n", "n"), Phrase::new("não", "no")];
    if is_any_of(&YES, text) {
        Some(true)
    } else if is_any_of(&NO, text) {
        Some(false)
    } else {
        None
    }
}

/// Whether the text is one of these words, in either language.
pub fn is_any_of(words: &[Phrase], text: &str) -> bool {
    words.iter().any(|word| word.matches(text))
}

pub fn is_way_back(text: &str) -> bool {
    is_any_of(&QUIT, text) || BACK.matches(text)
}

pub fn nothing() -> Refusal {
    refusal!("Nada foi digitado", "Nothing was typed")
}

pub fn not_understood() -> Refusal {
    refusal!("Não entendi", "I did not understand")
}

/// Spaces part the words, and quotes at a word's start hold it together. No shell reads it, so a backslash is
/// only a backslash, as Windows' paths need.
pub fn words_of_a_call(command: &str) -> Result<Vec<String>, Refusal> {
    let mut words = Vec::new();
    let mut rest = command.trim();
    while let Some(first) = rest.chars().next() {
        let closing = match first {
            '"' | '\'' => Some(first),
            '“' => Some('”'),
            _ => None,
        };
        let (word, after) = match closing {
            Some(closing) => rest[first.len_utf8()..]
                .split_once(closing)
                .ok_or_else(|| refusal!("as aspas não se fecham", "its quotes are not closed"))?,
            None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        words.push(word.to_owned());
        rest = after.trim_start();
    }
    Ok(words)
}
