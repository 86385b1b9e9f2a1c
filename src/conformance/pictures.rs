//! What pictures must be.

use std::collections::HashMap;

use super::random_play::for_every_step;
use crate::picture::Line;
use crate::picture::scene::SceneRequest;

/// If two positions sound the same, they must look the same.
#[test]
fn no_fact_is_in_the_picture_alone() {
    let mut pictures: HashMap<String, Vec<Line>> = HashMap::new();
    for_every_step(|round, _| {
        let view = round.view();
        let picture = round.shown().scene(&SceneRequest::for_text(79)).lines();
        let history = if view.needs_history {
            round.history()
        } else {
            Vec::new()
        };
        let words = format!(
            "{} {:?} {:?}",
            round.game().info.name,
            round.rule(),
            (
                view.summary,
                view.details,
                history,
                round.turn().prompt().map(|prompt| prompt.text),
                round.outcome().map(|outcome| outcome.line())
            )
        );
        assert_eq!(
            pictures
                .entry(words.clone())
                .or_insert_with(|| picture.clone()),
            &picture,
            "{words}"
        );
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
        let request = if round.steps() % 2 == 0 {
            room(48, 20)
        } else {
            room(150, 46)
        };
        for line in round.shown().scene(&request).lines() {
            let is_known = |glyph: char| {
                glyph.is_ascii()
                    || glyph.is_alphabetic()
                    || crate::terminal::glyphs::in_ascii(glyph).is_some()
            };
            assert!(line.text().chars().all(is_known), "{}", line.text());
        }
    });
}
