//! The row and the numbers that are left, drawn and in words.

use super::Primos;
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::picture::{Ink, Role};
use crate::rules::View;
use crate::text::{all_of, joined, t};

/// The columns from one seat of the scene to the next.
const SEAT_STEP: usize = 6;
/// A line of seats takes a row for the numbers, one for their sums and a blank one.
const ROWS_PER_LINE: usize = 3;

pub fn view(primos: &Primos) -> View {
    let left: Vec<usize> = primos.left().iter().collect();
    let summary = match left[..] {
        [] => vec![],
        [only] => vec![t!("Resta o {only}.", "Only {only} is left.")],
        _ => vec![t!("Restam: {}.", "Left: {}.", all_of(&left))],
    };
    let row = if primos.row.is_empty() {
        t!("A fila está vazia.", "The row is empty.")
    } else {
        t!("A fila: {}.", "The row: {}.", joined(&primos.row, ", "))
    };
    let mut details = vec![row];
    details.extend(primos.fixed_seats());
    let is_worth_repeating = left.len() <= 3 || primos.seating.is_some();
    let brief = if is_worth_repeating {
        summary.concat()
    } else {
        String::new()
    };
    View {
        brief,
        summary,
        details,
        ..View::default()
    }
}

pub fn scene(primos: &Primos, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        status: t!("{} de {}", "{} of {}", primos.row.len(), primos.size()),
        ..Scene::default()
    };
    let per_line = if request.columns > 60 { 10 } else { 5 };
    draw_seats(
        &mut scene.canvas,
        primos,
        request.number_at_cursor(),
        per_line,
    );

    let top = primos.size().div_ceil(per_line) * ROWS_PER_LINE;
    let row_step = if primos.size() > 3 * per_line { 1 } else { 2 };
    for (at, n) in primos.numbers.iter().enumerate() {
        let row = top + at / per_line * row_step;
        let column = 1 + at % per_line * SEAT_STEP;
        if primos.left().contains(n) {
            scene.place(
                row,
                column,
                Ink::On(Role::SideOne),
                &format!(" {n:>2} "),
                target(primos, n),
            );
        } else {
            scene.canvas.put(row, column, Ink::Quiet, "  · ");
        }
    }
    scene
}

/// `chosen` is the number under the cursor, which is shown in the next seat.
fn draw_seats(canvas: &mut Canvas, primos: &Primos, chosen: Option<usize>, per_line: usize) {
    let placed = primos.row.len();
    let mut row = primos.row.clone();
    row.extend(chosen);
    for seat in 0..primos.size() {
        let top = seat / per_line * ROWS_PER_LINE;
        let column = 1 + seat % per_line * SEAT_STEP;
        let (ink, label) = match (row.get(seat), primos.at(seat)) {
            (Some(n), _) if seat < placed => (Ink::On(Role::Good), format!(" {n:>2} ")),
            (Some(n), _) => (Ink::CLUE, format!(" {n:>2}?")),
            (None, Some(fixed)) => (Ink::On(Role::Clue), format!(" {fixed:>2} ")),
            (None, None) => (Ink::Quiet, " __ ".to_owned()),
        };
        canvas.put(top, column, ink, &label);
        if let Some([before, after]) = row.get(seat..seat + 2) {
            let ink = if seat + 1 < placed {
                Ink::ACCENT
            } else {
                Ink::CLUE
            };
            canvas.put(
                top + 1,
                column + 2,
                ink,
                &format!("╰{:─^3}╯", before + after),
            );
        }
    }
}

fn target(primos: &Primos, n: usize) -> Target {
    let (words, preview) = match primos.row.last() {
        Some(last) => (
            t!("{n}, soma {}", "{n}, sum {}", last + n),
            t!(
                "{last} + {n} = {}, primo",
                "{last} + {n} = {}, a prime",
                last + n
            ),
        ),
        None => (
            t!("Número {n}", "Number {n}"),
            t!("Começar com o {n}", "Start with {n}"),
        ),
    };
    Target {
        is_playable: primos.playable().contains(n),
        preview,
        ..Target::new(n, words)
    }
}
