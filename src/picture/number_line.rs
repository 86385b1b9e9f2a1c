//! The picture of a hidden number: a line with each attempt under it, over a chart to pick from.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::number_chart::{NumberChart, NumberState};
use super::scene::{Handling, Scene, SceneRequest, Size};
use super::{Ink, Line, Role, lettering};
use crate::text::{runs, t};

const LIMITS_ROW: usize = 0;
const TRACK_ROW: usize = 1;
const FIRST_ATTEMPT_ROW: usize = 2;
const MOST_ATTEMPTS_SHOWN: usize = 10;

pub struct NumberLine<'a> {
    pub range: RangeInclusive<usize>,
    /// How many attempts were made, shown or not.
    pub attempts: usize,
    /// The most characters that an attempt's label can have.
    pub label_length: usize,
    /// The widest that an answer can be.
    pub answer_width: usize,
    /// The same, drawn large.
    pub large_answer_width: usize,
    /// What is still possible, if the rest is to be shaded.
    pub shading: Option<Possible<'a>>,
    /// How to read the answers. It goes under the attempts.
    pub legend: Vec<Line>,
}

pub enum Possible<'a> {
    Range(RangeInclusive<usize>),
    Numbers(&'a [usize]),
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
    /// Three rows high. Without one, the answer's own text is drawn large.
    pub large_answer: Option<Canvas>,
}

impl Possible<'_> {
    fn has_any_of(&self, stretch: &RangeInclusive<usize>) -> bool {
        match self {
            Self::Range(range) => range.start() <= stretch.end() && stretch.start() <= range.end(),
            Self::Numbers(numbers) => numbers.iter().any(|number| stretch.contains(number)),
        }
    }

    fn in_words(&self) -> String {
        match self {
            Self::Range(range) if range.start() == range.end() => range.start().to_string(),
            Self::Range(range) => t!("de {} a {}", "{} to {}", range.start(), range.end()),
            Self::Numbers(numbers) => runs(numbers),
        }
    }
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

    /// The numbers that share one column, counted from the track's left end.
    fn numbers(&self, step: usize) -> RangeInclusive<usize> {
        let start = |step: usize| self.first + (step * self.count).div_ceil(self.width);
        start(step)..=start(step + 1) - 1
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        row: usize,
        numbers: &RangeInclusive<usize>,
        ink: Ink,
        glyph: char,
    ) {
        for column in self.column(*numbers.start())..=self.column(*numbers.end()) {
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
            unshaded: self.shading.as_ref().map(Possible::in_words),
            ..Scene::default()
        };
        let answer_width = 2 + if size == Size::Small {
            self.answer_width
        } else {
            self.large_answer_width
        };
        let track = self.track(size, request.columns.saturating_sub(answer_width));
        let chart =
            NumberChart::new(self.range.clone(), size, request).filter(|_| request.has_cursor());
        let width =
            (track.right() + answer_width).max(chart.as_ref().map_or(0, NumberChart::width));
        self.draw_track(&mut scene.canvas, &track, request.number_at_cursor());

        let row_height = if size == Size::Small { 1 } else { 3 };
        let other_rows = FIRST_ATTEMPT_ROW
            + self.legend.len()
            + chart.as_ref().map_or(0, |chart| chart.height() + 1);
        let room = request.rows.saturating_sub(other_rows) / row_height;
        // A larger size is only worth it while it hides no attempt.
        let shown = match size {
            _ if !request.has_cursor() => attempts.len(),
            Size::Small => room.clamp(3, MOST_ATTEMPTS_SHOWN),
            Size::Medium | Size::Large => room.clamp(attempts.len().max(6), MOST_ATTEMPTS_SHOWN),
        };
        for (at, attempt) in attempts.iter().take(shown).rev().enumerate() {
            let top = FIRST_ATTEMPT_ROW + at * row_height;
            self.draw_attempt(&mut scene.canvas, &track, top, attempt, size);
            let number = self.attempts - attempts.len().min(shown) + at + 1;
            if request.cited.contains(&number) {
                scene
                    .canvas
                    .set(top + row_height / 2, track.right() + 1, Ink::CLUE, '►');
            }
        }
        for at in attempts.len()..shown {
            let row = FIRST_ATTEMPT_ROW + at * row_height + row_height / 2;
            track.draw(
                &mut scene.canvas,
                row,
                &self.range,
                Ink::Shape(Role::Neutral),
                '·',
            );
        }
        let below_attempts = FIRST_ATTEMPT_ROW + shown * row_height;
        self.draw_legend(&mut scene.canvas, below_attempts, width);
        let below_legend = below_attempts + self.legend.len();
        scene.canvas.reserve(below_legend, width);
        if let Some(chart) = chart {
            let left = (width - chart.width()) / 2;
            chart.place(&mut scene, below_legend + 1, left, |number| {
                self.state_of(number, attempts)
            });
        }
        scene
    }

    /// In so many columns, with the labels on its left.
    fn track(&self, size: Size, columns: usize) -> Track {
        let count = self.range.clone().count();
        let (left, least, most) = match size {
            Size::Small => (self.label_length + 1, 8, 50),
            Size::Medium | Size::Large => (4 * self.label_length + 1, 20, 100),
        };
        let width = columns.saturating_sub(left).clamp(least, most).min(count);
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
                Some(possible) if possible.has_any_of(&track.numbers(step)) => {
                    (Ink::Shape(Role::Accent), '█')
                }
                Some(_) => (Ink::Quiet, '░'),
                None => (Ink::Quiet, '═'),
            };
            canvas.set(TRACK_ROW, track.left + step, ink, glyph);
        }
        if let Some(number) = cursor.filter(|number| self.range.contains(number)) {
            canvas.set(TRACK_ROW, track.column(number), Ink::Strong, '▼');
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
        let (label, answer, row) = if size == Size::Small {
            (
                Line::new(Ink::Strong, &attempt.label).into(),
                attempt.answer.clone().into(),
                top,
            )
        } else {
            let in_large_letters =
                || lettering::label(&attempt.answer.text().to_uppercase(), ink).draw(1);
            let answer = attempt
                .large_answer
                .clone()
                .unwrap_or_else(in_large_letters);
            (
                lettering::label(&attempt.label, Ink::Strong).draw(1),
                answer,
                top + 1,
            )
        };
        let gap = if size == Size::Small { 1 } else { 2 };
        canvas.overlay(top, track.left.saturating_sub(label.width() + gap), &label);
        canvas.overlay(top, track.right() + 2, &answer);
        track.draw(canvas, row, &self.range, Ink::Quiet, '·');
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
}
