//! The picture of a hidden number: a chart of the numbers, over the numbered guesses and their answers.

use std::ops::RangeInclusive;

use super::attempt_row::AttemptRow;
use super::canvas::Canvas;
use super::number_chart::{NumberChart, NumberState};
use super::remaining::Possible;
use super::scene::{Handling, Purpose, Scene, SceneRequest, Size};
use super::{Ink, Line, Role, lettering, number_line};
use crate::kit::text::t;

const MOST_ATTEMPTS_SHOWN: usize = 20;
/// A longer chart would be too much to print after every move.
const MOST_NUMBERS_AS_TEXT: usize = 60;
/// Between two columns of guesses.
const GAP: usize = 2;

pub struct Guesses<'a> {
    pub range: RangeInclusive<usize>,
    /// How many there are to keep room for, with those already made.
    pub expected: usize,
    /// The most characters that an attempt's label can have.
    pub label_length: usize,
    /// The widest that an answer can be.
    pub answer_width: usize,
    /// The same, in a large picture.
    pub large_answer_width: usize,
    /// What is still possible, if the rest is to be shaded.
    pub shading: Option<Possible>,
    /// The numbers of a move that is being put together.
    pub picked: Option<RangeInclusive<usize>>,
    /// How to read the answers. It goes under the attempts.
    pub legend: Vec<Line>,
    pub request: &'a SceneRequest,
}

impl Guesses<'_> {
    /// The attempts come with the latest first, since only the last few are shown.
    pub fn scene(&self, attempts: impl Iterator<Item = AttemptRow>) -> Scene {
        let mut attempts: Vec<AttemptRow> = attempts.take(MOST_ATTEMPTS_SHOWN).collect();
        attempts.reverse();
        self.request
            .largest_that_fits(|size| self.draw(&attempts, size))
    }

    fn heading_width(&self) -> usize {
        self.label_length + 5
    }

    /// `›2) 13`, with the pointer where a step looks at it.
    fn heading(&self, attempt: &AttemptRow) -> Line {
        self.number_of(attempt).with(
            Ink::Strong,
            format!(" {:>1$}", attempt.label, self.label_length),
        )
    }

    fn number_of(&self, attempt: &AttemptRow) -> Line {
        let number = attempt.number;
        if self.request.cited.contains(&number) {
            Line::new(
                Ink::On(Role::SideTwo),
                format!("{:>4}", format!("›{number})")),
            )
        } else {
            Line::new(Ink::Quiet, format!("{number:>3})"))
        }
    }

    fn draw(&self, attempts: &[AttemptRow], size: Size) -> Scene {
        let request = self.request;
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        let wants_a_chart =
            request.purpose != Purpose::Text || self.range.clone().count() <= MOST_NUMBERS_AS_TEXT;
        let chart = NumberChart::new(self.range.clone(), size, request).filter(|_| wants_a_chart);
        let legend = self.whole_legend(chart.is_some());
        let chart_rows = chart.as_ref().map_or(0, NumberChart::height);
        let room = request.rows.saturating_sub(chart_rows + legend.height());
        let list = match chart {
            Some(_) => self.list(attempts, size, room),
            None => self.under_a_line(attempts, room),
        };
        let width = list
            .width()
            .max(legend.width())
            .max(chart.as_ref().map_or(0, NumberChart::width));
        let spare = if chart.is_some() {
            room.saturating_sub(list.height())
        } else {
            0
        };
        if let Some(chart) = chart {
            chart.place(&mut scene, 0, (width - chart.width()) / 2, |number| {
                self.state_of(number, attempts)
            });
        }
        // Clues in two columns run into each other's numbers.
        scene.is_cramped |= attempts.len() > list.height();
        let top = chart_rows + spare.min(1);
        scene.canvas.overlay_centred(top, 0, width, &list);
        let top = top + list.height() + usize::from(spare > 1 && legend.height() > 0);
        scene.canvas.overlay_centred(top, 0, width, &legend);
        scene.canvas.reserve(top + legend.height(), width);
        scene
    }

    fn under_a_line(&self, attempts: &[AttemptRow], room: usize) -> Canvas {
        let line = number_line::NumberLine {
            range: &self.range,
            shading: self.shading.as_ref(),
            heading_width: self.heading_width(),
            answer_width: self.answer_width,
        };
        let shown = &attempts[attempts.len().saturating_sub(room.saturating_sub(2).max(3))..];
        let rows = Vec::from_iter(shown.iter().map(|attempt| (self.heading(attempt), attempt)));
        number_line::draw(&line, &rows, self.request.columns)
    }

    fn whole_legend(&self, has_a_chart: bool) -> Canvas {
        let mut legend = self.legend.clone();
        match self.shading {
            Some(_) if !has_a_chart => {}
            Some(Possible::WithStrikes { .. }) => legend.push(Line::new(
                Ink::Quiet,
                t!(
                    "· descartado   / só com a mentira",
                    "· ruled out   / only if I lied"
                ),
            )),
            // The row is kept, so that the chart stays where it is when the first dots come.
            Some(Possible::Range(ref left)) if *left == self.range => legend.push(Line::default()),
            Some(Possible::Numbers(ref left)) if left.len() == self.range.clone().count() => {
                legend.push(Line::default())
            }
            Some(_) => legend.push(Line::new(
                Ink::Quiet,
                t!(
                    "cada · é um número descartado",
                    "each · is a number that is ruled out"
                ),
            )),
            None => {}
        }
        Canvas::of_lines(&legend)
    }

    /// In as few columns as will fit so many rows. On a screen it keeps room for the attempts to come.
    fn list(&self, attempts: &[AttemptRow], size: Size, room: usize) -> Canvas {
        let (entry_width, entry_height) = match size {
            Size::Large => (4 * self.label_length + 7 + self.large_answer_width, 3),
            Size::Small | Size::Medium => (self.heading_width() + 1 + self.answer_width, 1),
        };
        let expected = if self.request.may_grow() && self.request.sketch.is_empty() {
            self.expected
        } else {
            0
        };
        let wanted = expected.clamp(attempts.len(), MOST_ATTEMPTS_SHOWN);
        let most_columns = ((self.request.columns + GAP) / (entry_width + GAP)).max(1);
        let most_rows = (room / entry_height).max(1);
        let columns = wanted.div_ceil(most_rows).clamp(1, most_columns);
        let mut rows = wanted.div_ceil(columns);
        // A larger size is only worth it while it hides no attempt.
        if size == Size::Small && self.request.may_grow() {
            rows = rows.min(most_rows.max(3));
        }
        let mut canvas = Canvas::default();
        for (at, attempt) in attempts[attempts.len().saturating_sub(rows * columns)..]
            .iter()
            .enumerate()
        {
            canvas.overlay(
                at % rows * entry_height,
                at / rows * (entry_width + GAP),
                &self.entry(attempt, size),
            );
        }
        if rows > 0 {
            canvas.reserve(rows * entry_height, columns * (entry_width + GAP) - GAP);
        }
        canvas
    }

    fn entry(&self, attempt: &AttemptRow, size: Size) -> Canvas {
        if size != Size::Large {
            return self
                .heading(attempt)
                .with(Ink::Plain, " ")
                .then(attempt.answer.clone())
                .into();
        }
        let mut canvas = Canvas::default();
        canvas.stamp(1, 0, &[self.number_of(attempt)]);
        let label = lettering::label(&attempt.label, Ink::Strong).draw(1);
        let answer_column = 4 * self.label_length + 7;
        canvas.overlay(0, answer_column - 2 - label.width(), &label);
        match &attempt.large_answer {
            Some(answer) => canvas.overlay(0, answer_column, answer),
            None => canvas.stamp(1, answer_column, std::slice::from_ref(&attempt.answer)),
        }
        canvas
    }

    fn state_of(&self, number: usize, attempts: &[AttemptRow]) -> NumberState {
        let alone = number..=number;
        let is_hit = attempts
            .iter()
            .any(|attempt| attempt.tried == alone && attempt.role == Role::Good);
        match &self.shading {
            _ if is_hit => NumberState::Found,
            Some(possible) if !possible.has_any_of(&alone) => NumberState::RuledOut,
            _ if self
                .picked
                .as_ref()
                .is_some_and(|picked| picked.contains(&number)) =>
            {
                NumberState::Picked
            }
            Some(Possible::WithStrikes { struck, .. }) if struck.contains(&number) => {
                NumberState::Struck
            }
            _ => NumberState::Open,
        }
    }
}
