//! Guesses under a line of numbers, for a range that is too long for a chart.

use std::ops::RangeInclusive;

use super::attempt_row::AttemptRow;
use super::canvas::Canvas;
use super::remaining::Possible;
use super::{Ink, Line, Role};

const LIMITS_ROW: usize = 0;
const TRACK_ROW: usize = 1;
const FIRST_ATTEMPT_ROW: usize = 2;

/// Spreads `count` numbers, from `first`, over `width` columns, from `left`.
struct Track {
    first: usize,
    count: usize,
    left: usize,
    width: usize,
}

impl Track {
    fn column(&self, number: usize) -> usize {
        self.left + (number - self.first) * self.width / self.count
    }

    /// The first and the last column of some numbers.
    fn columns(&self, numbers: &RangeInclusive<usize>) -> RangeInclusive<usize> {
        let last = self.column(*numbers.end());
        self.column(*numbers.start())..=last.max(self.column(numbers.end() + 1) - 1)
    }

    /// The numbers that share one column, counted from the track's left end.
    fn numbers(&self, step: usize) -> RangeInclusive<usize> {
        let start = |step: usize| self.first + (step * self.count).div_ceil(self.width);
        start(step).min(start(step + 1) - 1)..=start(step + 1) - 1
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        row: usize,
        numbers: &RangeInclusive<usize>,
        ink: Ink,
        glyph: char,
    ) {
        for column in self.columns(numbers) {
            canvas.set(row, column, ink, glyph);
        }
    }

    fn right(&self) -> usize {
        self.left + self.width
    }
}

pub struct NumberLine<'a> {
    pub range: &'a RangeInclusive<usize>,
    /// What is still possible, if the rest is to be shaded.
    pub shading: Option<&'a Possible>,
    pub heading_width: usize,
    pub answer_width: usize,
}

/// `attempts` are those to show, the oldest first, each after its heading.
pub fn draw(guesses: &NumberLine, attempts: &[(Line, &AttemptRow)], columns: usize) -> Canvas {
    let left = guesses.heading_width + 1;
    let count = guesses.range.clone().count();
    let width = columns
        .saturating_sub(left + 2 + guesses.answer_width)
        .clamp(8, 50)
        .min(count);
    let track = Track {
        first: *guesses.range.start(),
        count,
        left,
        width,
    };
    let mut canvas = Canvas::default();
    draw_track(&mut canvas, &track, guesses);
    for (row, (heading, attempt)) in (FIRST_ATTEMPT_ROW..).zip(attempts) {
        canvas.stamp(row, 0, std::slice::from_ref(heading));
        draw_attempt(&mut canvas, &track, row, attempt);
    }
    canvas.reserve(
        FIRST_ATTEMPT_ROW + attempts.len(),
        track.right() + 2 + guesses.answer_width,
    );
    canvas
}

/// The two limits, and under them the line itself.
fn draw_track(canvas: &mut Canvas, track: &Track, guesses: &NumberLine) {
    let after_first = canvas.put(LIMITS_ROW, track.left, Ink::Quiet, &track.first.to_string());
    let last = guesses.range.end().to_string();
    canvas.put(
        LIMITS_ROW,
        track
            .right()
            .saturating_sub(last.len())
            .max(after_first + 1),
        Ink::Quiet,
        &last,
    );
    for step in 0..track.width {
        let (ink, glyph) = match &guesses.shading {
            Some(possible) if possible.has_any_of(&track.numbers(step)) => {
                (Ink::Shape(Role::Accent), '█')
            }
            Some(_) => (Ink::Quiet, '░'),
            None => (Ink::Quiet, '═'),
        };
        canvas.set(TRACK_ROW, track.left + step, ink, glyph);
    }
}

fn draw_attempt(canvas: &mut Canvas, track: &Track, row: usize, attempt: &AttemptRow) {
    let ink = Ink::Text(attempt.role);
    canvas.stamp(
        row,
        track.right() + 2,
        std::slice::from_ref(&attempt.answer),
    );
    canvas.put(row, track.left, Ink::Quiet, &"·".repeat(track.width));
    if let Some(pointed) = &attempt.pointed {
        track.draw(canvas, row, pointed, ink, '─');
    }
    let is_one_number = attempt.tried.start() == attempt.tried.end();
    track.draw(
        canvas,
        row,
        &attempt.tried,
        ink,
        if is_one_number { '●' } else { '■' },
    );
}
