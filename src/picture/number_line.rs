//! The table's picture for a hidden number: a line with each attempt on it, over a chart to pick from.

use std::ops::RangeInclusive;

use super::scene::{Handling, Scene, SceneRequest};
use super::target::{Reach, Target};
use super::{Ink, Line};
use crate::text::t;

/// More numbers than this are typed, not picked.
const MOST_CHARTED: usize = 130;

pub struct Attempt {
    pub label: String,
    /// The numbers that were tried.
    pub tried: RangeInclusive<usize>,
    /// The numbers that the answer points to, where they are one stretch.
    pub pointed: Option<RangeInclusive<usize>>,
    pub ink: Ink,
    pub answer: Line,
}

/// Whether any number in a stretch is still possible.
pub type Shading<'a> = &'a dyn Fn(RangeInclusive<usize>) -> bool;

pub struct NumberLine<'a> {
    pub range: RangeInclusive<usize>,
    /// The latest first.
    pub attempts: &'a mut dyn Iterator<Item = Attempt>,
    /// The widest that a label and an answer can be.
    pub margins: (usize, usize),

    pub shading: Option<Shading<'a>>,
}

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

    fn numbers(&self, step: usize) -> RangeInclusive<usize> {
        let start = |step: usize| self.first + (step * self.count).div_ceil(self.width);
        start(step)..=start(step + 1) - 1
    }

    fn draw(
        &self,
        scene: &mut Scene,
        row: usize,
        numbers: &RangeInclusive<usize>,
        cell: (Ink, char),
    ) {
        (self.column(*numbers.start())..=self.column(*numbers.end()))
            .for_each(|column| scene.canvas.set(row, column, cell));
    }
}

impl NumberLine<'_> {
    pub fn scene(self, request: &SceneRequest) -> Scene {
        let first = *self.range.start();
        let last = *self.range.end();
        let count = self.range.clone().count();
        // A chart that ends on 100 makes room for that one number alone.
        let cell = (last - 1).to_string().len() + 1;
        let per_row = [20, 15, 10]
            .into_iter()
            .find(|numbers| numbers * cell < request.columns)
            .unwrap_or((request.columns.saturating_sub(1) / cell).max(1));
        let chart_rows = if count <= MOST_CHARTED {
            count.div_ceil(per_row) + 1
        } else {
            0
        };
        let left = self.margins.0 + 1;
        let width = request
            .columns
            .saturating_sub(left + self.margins.1 + 2)
            .clamp(8, 50)
            .min(count);
        let track = Track {
            first,
            count,
            left,
            width,
        };

        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        scene.canvas.put(0, left, Ink::Dim, &first.to_string());
        scene.canvas.put(
            0,
            (left + width)
                .saturating_sub(last.to_string().len())
                .max(left + cell),
            Ink::Dim,
            &last.to_string(),
        );
        for step in 0..width {
            let cell = match self.shading {
                Some(is_possible) if is_possible(track.numbers(step)) => (Ink::Blue, '█'),
                Some(_) => (Ink::Dim, '░'),
                None => (Ink::Plain, '━'),
            };
            scene.canvas.set(1, left + step, cell);
        }
        if let Some(number) = request
            .number_at_cursor()
            .filter(|n| self.range.contains(n))
        {
            scene.canvas.set(1, track.column(number), (Ink::Red, '▼'));
        }
        // As wide as it will ever be, so that it stays put as answers come.
        scene.canvas.set(
            0,
            (left + width + self.margins.1)
                .max(per_row * cell + 1)
                .min(request.columns - 2),
            (Ink::Plain, ' '),
        );

        let rows = request.rows.saturating_sub(2 + chart_rows).clamp(3, 10);
        let attempts: Vec<Attempt> = self.attempts.take(rows).collect();
        for (row, attempt) in (2..).zip(attempts.iter().rev()) {
            scene.canvas.put(
                row,
                0,
                Ink::Bold,
                &format!("{:>1$}", attempt.label, self.margins.0),
            );
            track.draw(&mut scene, row, &self.range, (Ink::Dim, '·'));
            attempt
                .pointed
                .iter()
                .for_each(|pointed| track.draw(&mut scene, row, pointed, (attempt.ink, '─')));
            let glyph = if attempt.tried.start() == attempt.tried.end() {
                '●'
            } else {
                '■'
            };
            track.draw(&mut scene, row, &attempt.tried, (attempt.ink, glyph));
            scene
                .canvas
                .stamp(row, left + width + 1, std::slice::from_ref(&attempt.answer));
        }

        let indent = scene.canvas.width().saturating_sub(per_row * cell + 2) / 2 + 1;
        for (at, number) in self
            .range
            .clone()
            .enumerate()
            .take_while(|_| chart_rows > 0)
        {
            let is_out = self
                .shading
                .is_some_and(|is_possible| !is_possible(number..=number));
            let was_tried = attempts
                .iter()
                .any(|attempt| attempt.tried == (number..=number));
            let (ink, label) = match (was_tried, is_out) {
                (true, _) => (Ink::OnCyan, number.to_string()),
                (_, true) => (Ink::Dim, "·".to_owned()),
                _ => (Ink::Plain, number.to_string()),
            };
            let words = if is_out {
                t!("{number}, descartado", "{number}, ruled out")
            } else {
                t!("Número {number}", "Number {number}")
            };
            let target = Target {
                reach: Reach::LABEL_ONLY,
                preview: words.clone(),
                ..Target::new(number, words)
            };
            scene.place(
                3 + rows + at / per_row,
                indent + at % per_row * cell,
                ink,
                &format!("{label:>0$}", cell - 1),
                target,
            );
        }
        scene
    }
}
