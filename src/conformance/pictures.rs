//! What pictures must be.

use std::collections::HashMap;

use super::random_play::for_every_step;
use crate::kit::picture::scene::SceneRequest;

/// Two positions sound the same exactly when they look the same.
#[test]
fn no_fact_is_in_the_picture_alone_or_in_the_words_alone() {
    let mut pictures: HashMap<String, String> = HashMap::new();
    let mut states: HashMap<String, String> = HashMap::new();
    for_every_step(|round, _| {
        let prompt = round.turn().prompt().map(|prompt| prompt.text);
        let outcome = round.outcome().map(|outcome| outcome.line());
        // An ending does not tell its puzzle again.
        let line = round.save.deal.line().filter(|_| outcome.is_some());
        let both = format!(
            "{} {:?} {:?} {prompt:?} {outcome:?} {line:?}",
            round.game().id(),
            round.rule(),
            round.own_numbers()
        );
        let picture = format!(
            "{both} {:?}",
            round.shown().scene(&SceneRequest::for_text(79)).lines()
        );
        let words = format!("{both} {:?}", round.view().whole());
        assert_eq!(
            *pictures.entry(words.clone()).or_insert(picture.clone()),
            picture,
            "{words}"
        );
        if outcome.is_none() {
            // The status over a picture is in sight too.
            let status = round.shown().scene(&SceneRequest::for_text(79)).status;
            let seen = picture + &status;
            assert_eq!(*states.entry(seen).or_insert(words.clone()), words);
        }
    });
}

#[test]
fn pictures_fit_in_80_columns_and_leave_room_in_24_rows() {
    for_every_step(|round, _| {
        let picture = round.picture(&SceneRequest::for_text(79));
        // A player may ask for more rows than that.
        let is_low_enough = picture.len() <= 22 || !round.own_numbers().is_empty();
        assert!(
            is_low_enough && picture.iter().all(|line| line.width() <= 80),
            "{picture:#?}"
        );
    });
}

/// Any other might be missing from a console's font, and would have no stand-in under `--ascii`.
#[test]
fn pictures_are_drawn_with_letters_and_the_listed_glyphs_alone() {
    let room = |columns, rows| SceneRequest {
        columns,
        rows,
        ..SceneRequest::default()
    };
    for_every_step(|round, _| {
        let request = if round.timeline.steps().len() % 2 == 0 {
            room(48, 20)
        } else {
            room(150, 46)
        };
        for line in round.shown().scene(&request).lines() {
            let is_known = |glyph: char| {
                glyph.is_ascii()
                    || glyph.is_alphabetic()
                    || crate::system::terminal::glyphs::in_ascii(glyph).is_some()
            };
            assert!(line.text().chars().all(is_known), "{}", line.text());
        }
    });
}
