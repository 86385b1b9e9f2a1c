//! The peg board, with digits to pick and digits to cross out.

use std::fmt::Display;

use super::code::{LENGTH, Score};
use super::format::CodeFormat;
use crate::picture::scene::{Handling, Scene, SceneRequest};
use crate::picture::target::{Mark, Target, TargetAction};
use crate::picture::{Ink, Line, Role};
use crate::rules::history::History;
use crate::text::t;

pub fn pegs(
    Score {
        right_place,
        wrong_place,
    }: Score,
    length: usize,
) -> Line {
    Line::new(Ink::ACCENT, "● ".repeat(right_place))
        .with(Ink::CLUE, "○ ".repeat(wrong_place))
        .with(Ink::Quiet, "· ".repeat(length - right_place - wrong_place))
}

pub fn scene(
    tried: &History<impl Display, Score>,
    format: CodeFormat,
    request: &SceneRequest,
) -> Scene {
    let mut scene = Scene {
        handling: Handling::Typing,
        ..Scene::default()
    };
    let legend = Line::new(Ink::ACCENT, "● ")
        .with(Ink::Quiet, t!("lugar certo  ", "right place  "))
        .with(Ink::CLUE, "○ ")
        .with(Ink::Quiet, t!("lugar errado", "wrong place"));
    scene.canvas.stamp(0, 3, &[legend]);

    let rows = request.rows.saturating_sub(5).clamp(3, 11);
    let left = if format.length > LENGTH { 0 } else { 2 };
    scene
        .canvas
        .stamp(1, left, &board(tried, format.length, rows, request));

    let digits: Vec<char> = (format.lowest..=format.highest)
        .map(|digit| char::from(b'0' + digit))
        .collect();
    place_digits_to_play(
        &mut scene,
        rows + 2,
        &digits,
        format.length,
        &request.marked,
    );
    place_digits_to_cross(&mut scene, rows + 3, &digits, &request.marked);
    scene
}

/// One row of the board.
enum Row {
    Answered {
        guess: String,
        score: Score,
    },
    /// The guess that is being typed or picked.
    Next {
        draft: String,
    },
    Empty,
}

/// The latest attempts that fit in so many rows.
fn board(
    tried: &History<impl Display, Score>,
    length: usize,
    height: usize,
    request: &SceneRequest,
) -> Vec<Line> {
    let is_won = tried
        .last()
        .is_some_and(|last| last.answer.right_place == length);
    let hidden = (tried.count() + usize::from(!is_won)).saturating_sub(height);
    let mut rows = Vec::new();
    for attempt in tried.latest_first().take(tried.count() - hidden) {
        rows.push(Row::Answered {
            guess: attempt.guess.to_string(),
            score: attempt.answer,
        });
    }
    rows.reverse();
    if !is_won {
        rows.push(Row::Next {
            draft: request.draft.chars().filter(char::is_ascii_digit).collect(),
        });
    }
    rows.resize_with(height, || Row::Empty);
    (hidden + 1..)
        .zip(rows)
        .map(|(number, row)| draw_row(number, &row, length, &request.marked))
        .collect()
}

fn draw_row(number: usize, row: &Row, length: usize, crossed: &str) -> Line {
    let (digits, digit_ink, blank) = match row {
        Row::Answered { guess, .. } => (guess.as_str(), Ink::Strong, (Ink::Quiet, '·')),
        Row::Next { draft } => (draft.as_str(), Ink::On(Role::Clue), (Ink::Strong, '_')),
        Row::Empty => ("", Ink::Strong, (Ink::Quiet, '·')),
    };
    let mut line = Line::new(Ink::Quiet, format!("{number:>3} │"));
    for place in 0..length {
        let (ink, symbol) = match digits.chars().nth(place) {
            Some(digit) if crossed.contains(digit) => (Ink::Quiet, digit),
            Some(digit) => (digit_ink, digit),
            None => blank,
        };
        if place > 0 {
            line.push(Ink::Plain, " ");
        }
        line.push(ink, format!(" {symbol} "));
    }
    line.push(Ink::Quiet, "│ ");
    match row {
        Row::Answered { score, .. } => line.then(pegs(*score, length)),
        _ => line,
    }
}

fn digit_columns() -> impl Iterator<Item = usize> {
    (8..).step_by(3)
}

fn place_digits_to_play(
    scene: &mut Scene,
    row: usize,
    digits: &[char],
    length: usize,
    crossed: &str,
) {
    scene.canvas.put(row, 0, Ink::Quiet, &t!("Jogar", "Play"));
    for (column, &digit) in digit_columns().zip(digits) {
        let (ink, words) = if crossed.contains(digit) {
            (Ink::Quiet, t!("{digit}, riscado", "{digit}, crossed out"))
        } else {
            (Ink::Strong, t!("Algarismo {digit}", "Digit {digit}"))
        };
        let target = Target {
            action: TargetAction::Piece {
                text: digit.to_string(),
                pieces_in_line: length,
            },
            preview: t!("Põe o {digit} no palpite", "Puts {digit} in the guess"),
            ..Target::new(digit, words)
        };
        scene.place(row, column, ink, &digit.to_string(), target);
    }
}

fn place_digits_to_cross(scene: &mut Scene, row: usize, digits: &[char], crossed: &str) {
    scene.canvas.put(row, 0, Ink::Quiet, &t!("Riscar", "Cross"));
    for (column, &digit) in digit_columns().zip(digits) {
        let (ink, label, words) = if crossed.contains(digit) {
            (
                Ink::BAD,
                '×',
                t!("Trazer de volta o {digit}", "Bring back {digit}"),
            )
        } else {
            (
                Ink::Plain,
                digit,
                t!("Riscar o {digit}", "Cross out {digit}"),
            )
        };
        let mark = Mark {
            symbol: digit,
            words_when_set: t!("{digit} riscado", "{digit} crossed out"),
            words_when_cleared: t!("{digit} de volta", "{digit} is back"),
        };
        let target = Target {
            action: TargetAction::Mark(mark),
            ..Target::previewed(format!("x{digit}"), words)
        };
        scene.place(row, column, ink, &label.to_string(), target);
    }
}
