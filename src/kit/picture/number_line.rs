//! The picture of a hidden number: a chart to pick from, over a line with each attempt under it.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::number_chart::{NumberChart, NumberState};
use super::remaining::Possible;
use super::scene::{Handling, Scene, SceneRequest, Size};
use super::{Ink, Line, Role, lettering};

const LIMITS_ROW: usize = 0;
const TRACK_ROW: usize = 1;
const FIRST_ATTEMPT_ROW: usize = 2;
const MOST_ATTEMPTS_SHOWN: usize = 10;

/// In a short range, each number takes up to so many columns of the line.
const WIDEST_NUMBER: usize = 12;

pub struct NumberLine<'a> {
    pub range: RangeInclusive<usize>,
    /// How many attempts were made, shown or not.
    pub attempts: usize,
    /// The most characters that an attempt's label can have.
    pub label_length: usize,
    /// The widest that an answer can be.
    pub answer_width: usize,
    /// The same, in a large picture.
    pub large_answer_width: usize,
    /// What is still possible, if the rest is to be shaded.
    pub shading: Option<&'a Possible>,
    /// How to read the answers. It goes under the attempts.
    pub legend: Vec<Line>,
}

/// One attempt, as a row under the line.
pub struct AttemptRow {
    pub label: String,
    /// The numbers that were tried.
    pub tried: RangeInclusive<usize>,
    /// The numbers that the answer points to, where they are one stretch.
    pub pointed: Option<RangeInclusive<usize>>,
    pub role: Role,
    pub answer: Line,
    /// Three rows high. Without one, the answer keeps its size.
    pub large_answer: Option<Canvas>,
}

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

impl NumberLine<'_> {
    /// The attempts come with the latest first, since only the last few are shown.
    pub fn scene(
        &self,
        attempts: impl Iterator<Item = AttemptRow>,
        request: &SceneRequest,
    ) -> Scene {
        let attempts: Vec<AttemptRow> = attempts.take(MOST_ATTEMPTS_SHOWN).collect();
        request.largest_that_fits(|size| self.draw(&attempts, size, request))
    }

    fn draw_legend(&self, canvas: &mut Canvas, top: usize, width: usize) {
        let legend_width = self.legend.iter().map(Line::width).max().unwrap_or(0);
        canvas.stamp(top, width.saturating_sub(legend_width) / 2, &self.legend);
    }

    fn draw(&self, attempts: &[AttemptRow], size: Size, request: &SceneRequest) -> Scene {
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        let chart =
            NumberChart::new(self.range.clone(), size, request).filter(|_| request.has_cursor());
        let chart_rows = chart.as_ref().map_or(0, NumberChart::height);
        let line = self.line(
            attempts,
            size,
            request,
            request.rows.saturating_sub(chart_rows),
        );
        let width = line
            .width()
            .max(chart.as_ref().map_or(0, NumberChart::width));
        if let Some(chart) = chart {
            chart.place(&mut scene, 0, (width - chart.width()) / 2, |number| {
                self.state_of(number, attempts)
            });
        }
        let gap = usize::from(chart_rows > 0 && chart_rows + line.height() < request.rows);
        scene
            .canvas
            .overlay_centred(chart_rows + gap, 0, width, &line);
        scene
            .canvas
            .reserve(chart_rows + gap + line.height(), width);
        scene
    }

    /// The line, the attempts and the legend. It keeps room for the attempts to come, within `rows`.
    fn line(
        &self,
        attempts: &[AttemptRow],
        size: Size,
        request: &SceneRequest,
        rows: usize,
    ) -> Canvas {
        let mut canvas = Canvas::default();
        let (answer_width, row_height) = match size {
            Size::Large => (2 + self.large_answer_width, 3),
            Size::Small | Size::Medium => (2 + self.answer_width, 1),
        };
        let track = self.track(size, request.columns.saturating_sub(answer_width), request);
        self.draw_track(&mut canvas, &track, request.number_at_cursor());
        let room = rows.saturating_sub(FIRST_ATTEMPT_ROW + self.legend.len() + 1) / row_height;
        // A larger size is only worth it while it hides no attempt.
        let shown = match size {
            _ if !request.has_cursor() => attempts.len(),
            Size::Small => room.clamp(3, 8),
            Size::Medium | Size::Large => room.min(7).max(attempts.len()).max(5),
        };
        for (at, attempt) in attempts.iter().take(shown).rev().enumerate() {
            let top = FIRST_ATTEMPT_ROW + at * row_height;
            self.draw_attempt(&mut canvas, &track, top, attempt, size);
            let number = self.attempts - attempts.len().min(shown) + at + 1;
            if request.cited.contains(&number) {
                canvas.set(top + row_height / 2, track.right() + 1, Ink::CLUE, '►');
            }
        }
        let width = track.right() + answer_width;
        let below_attempts = FIRST_ATTEMPT_ROW + shown * row_height;
        self.draw_legend(&mut canvas, below_attempts, width);
        canvas.reserve(below_attempts + self.legend.len(), width);
        canvas
    }

    /// In so many columns, with the labels on its left.
    fn track(&self, size: Size, columns: usize, request: &SceneRequest) -> Track {
        let count = self.range.clone().count();
        let (left, least, most) = match size {
            Size::Small => (self.label_length + 1, 8, 50),
            Size::Medium => (self.label_length + 1, 8, 100),
            Size::Large => (4 * self.label_length + 1, 20, 100),
        };
        let room = columns.saturating_sub(left).clamp(least, most);
        let widest_number = if request.may_grow() { WIDEST_NUMBER } else { 1 };
        let width = room.min(count * (room / count).clamp(1, widest_number));
        Track {
            first: *self.range.start(),
            count,
            left,
            width,
        }
    }

    fn state_of(&self, number: usize, attempts: &[AttemptRow]) -> NumberState {
        let alone = number..=number;
        if attempts.iter().any(|attempt| attempt.tried == alone) {
            NumberState::Tried
        } else if self
            .shading
            .as_ref()
            .is_some_and(|possible| !possible.has_any_of(&alone))
        {
            NumberState::RuledOut
        } else if matches!(self.shading, Some(Possible::WithStrikes { struck, .. }) if struck.contains(&number))
        {
            NumberState::Struck
        } else {
            NumberState::Open
        }
    }

    /// The two limits, and under them the line itself.
    fn draw_track(&self, canvas: &mut Canvas, track: &Track, cursor: Option<usize>) {
        let after_first = canvas.put(LIMITS_ROW, track.left, Ink::Quiet, &track.first.to_string());
        let last = self.range.end().to_string();
        let last_column = track
            .right()
            .saturating_sub(last.len())
            .max(after_first + 1);
        canvas.put(LIMITS_ROW, last_column, Ink::Quiet, &last);
        for step in 0..track.width {
            let (ink, glyph) = match &self.shading {
                Some(Possible::WithStrikes { struck, .. })
                    if struck.contains(track.numbers(step).start()) =>
                {
                    (Ink::BAD, '/')
                }
                Some(possible) if possible.has_any_of(&track.numbers(step)) => {
                    (Ink::Shape(Role::Accent), '█')
                }
                Some(_) => (Ink::Quiet, '░'),
                None => (Ink::Quiet, '═'),
            };
            canvas.set(TRACK_ROW, track.left + step, ink, glyph);
        }
        if let Some(number) = cursor.filter(|number| self.range.contains(number)) {
            let (first, last) = track.columns(&(number..=number)).into_inner();
            canvas.set(TRACK_ROW, first.midpoint(last), Ink::Strong, '▼');
        }
    }

    fn draw_attempt(
        &self,
        canvas: &mut Canvas,
        track: &Track,
        top: usize,
        attempt: &AttemptRow,
        size: Size,
    ) {
        let ink = Ink::Text(attempt.role);
        let row = top + usize::from(size == Size::Large);
        if size == Size::Large {
            let label = lettering::label(&attempt.label, Ink::Strong).draw(1);
            canvas.overlay(top, track.left.saturating_sub(label.width() + 2), &label);
        } else {
            canvas.put(
                row,
                track.left.saturating_sub(attempt.label.chars().count() + 1),
                Ink::Strong,
                &attempt.label,
            );
        }
        match &attempt.large_answer {
            Some(answer) if size == Size::Large => canvas.overlay(top, track.right() + 2, answer),
            _ => canvas.stamp(
                row,
                track.right() + 2,
                std::slice::from_ref(&attempt.answer),
            ),
        }
        track.draw(canvas, row, &self.range, Ink::Quiet, '·');
        if let Some(pointed) = &attempt.pointed {
            track.draw(canvas, row, pointed, ink, '─');
        }
        let is_one_number = track.columns(&attempt.tried).count() == 1
            && attempt.tried.start() == attempt.tried.end();
        track.draw(
            canvas,
            row,
            &attempt.tried,
            ink,
            if is_one_number { '●' } else { '■' },
        );
    }
}
