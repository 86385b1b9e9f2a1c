//! The table's picture for a hidden number: a line with each attempt on it, over a chart to pick from.

use std::ops::RangeInclusive;
use std::slice;

use super::canvas::Canvas;
use super::scene::{Handling, Scene, SceneRequest};
use super::target::{Reach, Target};
use super::{Ink, Line, Role};
use crate::text::t;

/// More numbers than this are typed, not picked.
const MOST_CHARTED: usize = 130;

// The rows above the attempts.
const LIMITS_ROW: usize = 0;
const TRACK_ROW: usize = 1;
const FIRST_ATTEMPT_ROW: usize = 2;

pub struct NumberLine<'a> {
    pub range: RangeInclusive<usize>,
    /// The widest that an attempt's label can be.
    pub label_width: usize,
    /// The widest that its answer can be.
    pub answer_width: usize,
    /// What is still possible, if the rest is to be shaded.
    pub shading: Option<Possible<'a>>,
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
    pub ink: Ink,
    pub answer: Line,
}

impl Possible<'_> {
    fn has_any_of(&self, stretch: &RangeInclusive<usize>) -> bool {
        match self {
            Self::Range(range) => range.start() <= stretch.end() && stretch.start() <= range.end(),
            Self::Numbers(numbers) => numbers.iter().any(|number| stretch.contains(number)),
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
        cell: (Ink, char),
    ) {
        for column in self.column(*numbers.start())..=self.column(*numbers.end()) {
            canvas.set(row, column, cell);
        }
    }
}

/// The numbers to pick from, in rows.
struct Chart {
    /// The columns of one number, with the space after it.
    cell: usize,
    per_row: usize,
}

impl Chart {
    fn new(last: usize, columns: usize) -> Self {
        // A chart that ends on 100 does not widen every cell for that one number.
        let cell = (last - 1).to_string().len() + 1;
        let round_count = [20, 15, 10]
            .into_iter()
            .find(|numbers| numbers * cell < columns);
        Self {
            cell,
            per_row: round_count.unwrap_or((columns.saturating_sub(1) / cell).max(1)),
        }
    }

    fn width(&self) -> usize {
        self.per_row * self.cell
    }
}

impl NumberLine<'_> {
    /// The attempts come with the latest first, since only the last few are shown.
    pub fn scene(
        &self,
        attempts: impl Iterator<Item = AttemptRow>,
        request: &SceneRequest,
    ) -> Scene {
        let count = self.range.clone().count();
        let left = self.label_width + 1;
        let room = request.columns.saturating_sub(left + self.answer_width + 2);
        let track = Track {
            first: *self.range.start(),
            count,
            left,
            width: room.clamp(8, 50).min(count),
        };
        let chart = Chart::new(*self.range.end(), request.columns);
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        self.draw_line(&mut scene.canvas, &track, chart.cell);
        if let Some(number) = request.number_at_cursor()
            && self.range.contains(&number)
        {
            scene
                .canvas
                .set(TRACK_ROW, track.column(number), (Ink::BAD, '▼'));
        }
        // As wide as it will ever be, so that it stays put as answers come.
        let widest = (left + track.width + self.answer_width).max(chart.width() + 1);
        scene.canvas.set(
            LIMITS_ROW,
            widest.min(request.columns - 2),
            (Ink::Plain, ' '),
        );

        let has_chart = count <= MOST_CHARTED;
        let chart_rows = if has_chart {
            count.div_ceil(chart.per_row) + 1
        } else {
            0
        };
        let rows = request
            .rows
            .saturating_sub(FIRST_ATTEMPT_ROW + chart_rows)
            .clamp(3, 10);
        let attempts: Vec<AttemptRow> = attempts.take(rows).collect();
        for (row, attempt) in (FIRST_ATTEMPT_ROW..).zip(attempts.iter().rev()) {
            self.draw_attempt(&mut scene.canvas, &track, row, attempt);
        }
        if has_chart {
            self.place_chart(&mut scene, &chart, FIRST_ATTEMPT_ROW + rows + 1, &attempts);
        }
        scene
    }

    /// The two limits, and under them the line itself.
    fn draw_line(&self, canvas: &mut Canvas, track: &Track, number_width: usize) {
        let last = self.range.end().to_string();
        let last_column = (track.left + track.width).saturating_sub(last.len());
        canvas.put(LIMITS_ROW, track.left, Ink::Quiet, &track.first.to_string());
        canvas.put(
            LIMITS_ROW,
            last_column.max(track.left + number_width),
            Ink::Quiet,
            &last,
        );
        for step in 0..track.width {
            let cell = match &self.shading {
                Some(possible) if possible.has_any_of(&track.numbers(step)) => (Ink::ACCENT, '█'),
                Some(_) => (Ink::Quiet, '░'),
                None => (Ink::Plain, '━'),
            };
            canvas.set(TRACK_ROW, track.left + step, cell);
        }
    }

    fn draw_attempt(&self, canvas: &mut Canvas, track: &Track, row: usize, attempt: &AttemptRow) {
        canvas.put(
            row,
            0,
            Ink::Strong,
            &format!("{:>1$}", attempt.label, self.label_width),
        );
        track.draw(canvas, row, &self.range, (Ink::Quiet, '·'));
        if let Some(pointed) = &attempt.pointed {
            track.draw(canvas, row, pointed, (attempt.ink, '─'));
        }
        let is_one_number = attempt.tried.start() == attempt.tried.end();
        let glyph = if is_one_number { '●' } else { '■' };
        track.draw(canvas, row, &attempt.tried, (attempt.ink, glyph));
        canvas.stamp(
            row,
            track.left + track.width + 1,
            slice::from_ref(&attempt.answer),
        );
    }

    fn place_chart(&self, scene: &mut Scene, chart: &Chart, top: usize, attempts: &[AttemptRow]) {
        let left = scene.canvas.width().saturating_sub(chart.width() + 2) / 2 + 1;
        for (at, number) in self.range.clone().enumerate() {
            let alone = number..=number;
            let is_out = self
                .shading
                .as_ref()
                .is_some_and(|possible| !possible.has_any_of(&alone));
            let was_tried = attempts.iter().any(|attempt| attempt.tried == alone);
            let (ink, label) = if was_tried {
                (Ink::On(Role::SideOne), number.to_string())
            } else if is_out {
                (Ink::Quiet, "·".to_owned())
            } else {
                (Ink::Plain, number.to_string())
            };
            let words = if is_out {
                t!("{number}, descartado", "{number}, ruled out")
            } else {
                t!("Número {number}", "Number {number}")
            };
            let target = Target {
                reach: Reach::LABEL_ONLY,
                ..Target::previewed(number, words)
            };
            let row = top + at / chart.per_row;
            let column = left + at % chart.per_row * chart.cell;
            scene.place(
                row,
                column,
                ink,
                &format!("{label:>0$}", chart.cell - 1),
                target,
            );
        }
    }
}
