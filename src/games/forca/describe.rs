//! The word and the figure, in sentences.

use super::Forca;
use super::gallows::PARTS;
use super::word::{self, LETTERS, POSITIONS, Word};
use crate::kit::rules::{ERRORS, NamedPart, View};
use crate::kit::text::{Medium, all_of, ear, joined, one_of, t};

pub fn view(forca: &Forca, word: &Word) -> View {
    let mut summary = vec![pattern(forca, word)];
    summary.extend(clue(forca));
    summary.extend(letters_tried(forca));
    summary.extend(words_that_fit(forca));
    // The second player has not heard how long the word is.
    let is_untouched = forca.tried.is_empty() && forca.errors == 0;
    let brief = if is_untouched {
        pattern(forca, word)
    } else {
        String::new()
    };
    let spelling: String = forca
        .shown()
        .into_iter()
        .map(|slot| slot.unwrap_or('_'))
        .collect();
    let part = |(position, slot): (usize, char)| {
        let letter = if slot.is_ascii_alphabetic() {
            ear::letter(slot.to_ascii_uppercase())
        } else {
            ear::name_of(slot)
        };
        NamedPart::new(
            POSITIONS,
            position,
            format!("{}: {letter}.", POSITIONS.naming(&[position])),
        )
    };
    View {
        parts: (1..).zip(spelling.chars()).map(part).collect(),
        braille: Some(spelling.to_lowercase()),
        summary,
        brief,
        details: Vec::from_iter(
            (forca.errors > 0 || forca.words_on_show().is_empty()).then(|| figure(forca)),
        ),
        spelling: Some(spelling),
        progress: Some(ERRORS.count(forca.errors)),
        ..View::default()
    }
}

fn figure(forca: &Forca) -> String {
    match forca.parts_drawn() {
        0 => t!("Nenhum erro.", "No errors."),
        drawn => t!(
            "{}, de {}. O boneco tem {}.",
            "{}, of {}. The figure has {}.",
            ERRORS.count(forca.errors),
            forca.limit,
            all_of(&PARTS[..drawn])
        ),
    }
}

pub fn clue(forca: &Forca) -> Option<String> {
    let clue = &forca.clue_to_show()?;
    if word::is_theme(clue) {
        return Some(t!("Tema: {clue}.", "Theme: {clue}."));
    }
    let stop = if clue.ends_with(['.', '!', '?']) {
        ""
    } else {
        "."
    };
    Some(t!("Pista: {clue}{stop}", "Clue: {clue}{stop}"))
}

pub fn letters_tried(forca: &Forca) -> Option<String> {
    (!forca.tried.is_empty()).then(|| {
        t!(
            "Letras tentadas: {}.",
            "Letters tried: {}.",
            joined(forca.tried.iter().map(|&letter| ear::letter(letter)), ", ")
        )
    })
}

pub fn words_that_fit(forca: &Forca) -> Option<String> {
    forca.shortlist()?;
    Some(t!(
        "As palavras que podem ser a minha: {}.",
        "The words that could be mine: {}.",
        one_of(forca.words_standing().iter().map(|word| &word.text))
    ))
}

/// How long the word is, where its spaces are, what has been found, and how much is missing.
pub fn pattern(forca: &Forca, word: &Word) -> String {
    if Medium::current() == Medium::Heard
        && forca
            .shown()
            .iter()
            .any(|slot| slot.is_some_and(char::is_alphabetic))
    {
        // In order, a word is half as long to hear as by its positions.
        let shown: String = forca
            .shown()
            .into_iter()
            .map(|slot| slot.unwrap_or('_'))
            .collect();
        return format!(
            "{}: {}",
            LETTERS.count(word.letters().count()),
            ear::spelt(&shown)
        );
    }
    let at =
        |positions: &[usize], c| format!("{}: {}.", POSITIONS.naming(positions), ear::name_of(c));
    let mut spaces = Vec::new();
    let mut found = Vec::new();
    let mut hidden = 0;
    for (position, slot) in (1..).zip(forca.shown()) {
        match slot {
            Some(' ') => spaces.push(position),
            Some(c) => found.push(at(&[position], c)),
            None => hidden += 1,
        }
    }

    let letters = word.letters().count();
    let mut sentences = vec![format!("{}.", LETTERS.count(letters))];
    if !spaces.is_empty() {
        sentences.push(at(&spaces, ' '));
    }
    sentences.extend(found);
    if hidden == 1 {
        sentences.push(t!("Falta 1.", "1 to find."));
    } else if hidden != letters {
        sentences.push(t!("Faltam {hidden}.", "{hidden} to find."));
    }
    sentences.join(" ")
}
