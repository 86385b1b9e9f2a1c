//! The peg board, with digits to pick and digits to cross out.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::code::Score;
use crate::picture::scene::{Handling, Scene, SceneRequest};
use crate::picture::target::{Mark, Target, TargetAction};
use crate::picture::{Ink, Line};
use crate::rules::history::History;
use crate::text::t;

pub fn pegs(
    Score {
        right_place,
        wrong_place,
    }: Score,
    length: usize,
) -> Line {
    Line::new(Ink::Blue, "● ".repeat(right_place))
        .with(Ink::Magenta, "○ ".repeat(wrong_place))
        .with(Ink::Dim, "· ".repeat(length - right_place - wrong_place))
}

pub fn of(
    tried: &History<(impl Display, Score)>,
    (length, in_use): (usize, RangeInclusive<u8>),
    is_over: bool,
    request: &SceneRequest,
) -> Scene {
    let mut scene = Scene {
        handling: Handling::Typing,
        ..Scene::default()
    };
    let rows = request.rows.saturating_sub(5).clamp(3, 11);
    let first = (tried.count() + usize::from(!is_over)).saturating_sub(rows);
    let mut shown: Vec<_> = tried.latest_first().take(tried.count() - first).collect();
    shown.reverse();
    scene.canvas.stamp(
        0,
        3,
        &[Line::new(Ink::Blue, "● ")
            .with(Ink::Dim, t!("lugar certo  ", "right place  "))
            .with(Ink::Magenta, "○ ")
            .with(Ink::Dim, t!("lugar errado", "wrong place"))],
    );
    for row in 0..rows {
        let mut line = Line::new(Ink::Dim, format!("{:>3} │", first + row + 1));
        let is_next = row == shown.len() && !is_over;
        let digits: Vec<char> = match shown.get(row) {
            Some((guess, _)) => guess.to_string().chars().collect(),
            None if is_next => request.draft.chars().filter(char::is_ascii_digit).collect(),
            None => Vec::new(),
        };
        for place in 0..length {
            match digits.get(place) {
                Some(&digit) if request.marked.contains(digit) => {
                    line.push(Ink::Dim, format!(" {digit} "))
                }
                Some(digit) => line.push(
                    if is_next { Ink::OnYellow } else { Ink::Bold },
                    format!(" {digit} "),
                ),
                None if is_next => line.push(Ink::Bold, " _ "),
                None => line.push(Ink::Dim, " · "),
            }
            line.push(Ink::Plain, if place + 1 < length { " " } else { "" });
        }
        let answer = shown
            .get(row)
            .map(|(_, score)| pegs(*score, length))
            .unwrap_or_default();
        scene.canvas.stamp(
            1 + row,
            if length > 4 { 0 } else { 2 },
            &[line.with(Ink::Dim, "│ ").then(answer)],
        );
    }
    scene
        .canvas
        .put(rows + 2, 0, Ink::Dim, &t!("Jogar", "Play"));
    scene
        .canvas
        .put(rows + 3, 0, Ink::Dim, &t!("Riscar", "Cross"));
    let digits = || {
        (0..)
            .zip(in_use.clone().map(|digit| char::from(b'0' + digit)))
            .map(|(at, digit)| (8 + 3 * at, digit, request.marked.contains(digit)))
    };
    for (column, digit, is_crossed) in digits() {
        let words = if is_crossed {
            t!("{digit}, riscado", "{digit}, crossed out")
        } else {
            t!("Algarismo {digit}", "Digit {digit}")
        };
        let preview = t!("Põe o {digit} no palpite", "Puts {digit} in the guess");
        let target = Target {
            action: TargetAction::Piece {
                text: digit.to_string(),
                pieces_in_line: length,
            },
            preview,
            ..Target::new(digit, words)
        };
        scene.place(
            rows + 2,
            column,
            if is_crossed { Ink::Dim } else { Ink::Bold },
            &digit.to_string(),
            target,
        );
    }
    for (column, digit, is_crossed) in digits() {
        let words = if is_crossed {
            t!("Trazer de volta o {digit}", "Bring back {digit}")
        } else {
            t!("Riscar o {digit}", "Cross out {digit}")
        };
        let target = Target {
            action: TargetAction::Mark(Mark {
                symbol: digit,
                words_when_set: t!("{digit} riscado", "{digit} crossed out"),
                words_when_cleared: t!("{digit} de volta", "{digit} is back"),
            }),
            ..Target::previewed(format!("x{digit}"), words)
        };
        let (ink, label) = if is_crossed {
            (Ink::Red, '×')
        } else {
            (Ink::Plain, digit)
        };
        scene.place(rows + 3, column, ink, &label.to_string(), target);
    }
    scene
}
