//! Estrelas' course: riddles about one number, and then constellations and false clues in turn.

use super::graded::{cloudy, constellation, false_clue, lean, riddle};
use super::possible::CLOUDY_SKY;
use super::techniques::{
    BANDS, CLASH, CROSSING, LAST_NUMBER, SHARING, SUSPECTS, THREE_APART, THREE_WAY, TOO_NEAR,
};
use crate::kit::rules::course::Chapter;
use crate::kit::text::Phrase;

pub const CHAPTERS: &[Chapter] = &[
    Chapter::of(&BANDS, 3, |dice, step| {
        // One clue settles few riddles of a size, so the size varies too.
        riddle(dice.within(&[4..=7, 8..=15, 17..=30][step]), 1).draw(dice)
    }),
    Chapter::of(&CROSSING, 3, |dice, step| {
        riddle([8, 16, 30][step], [2, 2, 3][step]).draw(dice)
    }),
    Chapter {
        name: CLOUDY_SKY,
        lesson: Phrase::new(
            "As nuvens escondem as últimas estrelas. Por isso, o máximo de estrelas vale também para todas as distâncias menores, até a de 1.",
            "Clouds hide the last stars. So the top number of stars also stands for every shorter distance, right down to 1.",
        ),
        ..Chapter::of(&CROSSING, 3, |dice, step| {
            [cloudy(10, 2, 6), cloudy(20, 3, 6), cloudy(32, 3, 5)][step].draw(dice)
        })
    },
    Chapter::of(&TOO_NEAR, 3, |dice, step| {
        constellation([9, 14, 20][step], [2, 2, 3][step], 3 + step, &TOO_NEAR).draw(dice)
    }),
    Chapter::of(&LAST_NUMBER, 3, |dice, step| {
        constellation([12, 16, 20][step], [2, 2, 3][step], 3 + step, &LAST_NUMBER).draw(dice)
    }),
    Chapter::of(&CLASH, 3, |dice, step| {
        false_clue([10, 20, 30][step], [3, 4, 4][step], &CLASH).draw(dice)
    }),
    Chapter::of(&SHARING, 3, |dice, step| {
        [
            constellation(14, 2, 4, &SHARING),
            lean(20, 6, &SHARING),
            lean(24, 6, &SHARING),
        ][step]
            .draw(dice)
    }),
    Chapter::of(&SUSPECTS, 3, |dice, step| {
        false_clue([14, 20, 30][step], 4, &SUSPECTS).draw(dice)
    }),
    Chapter::of(&THREE_WAY, 3, |dice, step| {
        false_clue([16, 24, 40][step], [4, 4, 5][step], &THREE_WAY).draw(dice)
    }),
    Chapter::of(&THREE_APART, 3, |dice, step| {
        [
            constellation(18, 3, 6, &THREE_APART),
            lean(22, 6, &THREE_APART),
            lean(24, 7, &THREE_APART),
        ][step]
            .draw(dice)
    }),
];
