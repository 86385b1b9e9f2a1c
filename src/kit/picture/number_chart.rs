//! The numbers of a guessing game in rows, to pick from.

use std::ops::RangeInclusive;

use super::scene::{Scene, SceneRequest, Size};
use super::target::{Reach, Target};
use super::tile::Tile;
use super::{Ink, Role, Spot};
use crate::kit::text::t;

/// More numbers than this are typed, not picked.
const MOST_NUMBERS: usize = 130;

pub enum NumberState {
    Open,
    /// One answer goes against it, which may have been a lie.
    Struck,
    /// It is part of the move that is being put together.
    Picked,
    Found,
    RuledOut,
}

pub struct NumberChart {
    numbers: RangeInclusive<usize>,
    is_tiled: bool,
    /// The columns of one number, with the space after it.
    step: usize,
    per_row: usize,
}

impl NumberChart {
    /// It gives `None` where the numbers are too many.
    pub fn new(numbers: RangeInclusive<usize>, size: Size, request: &SceneRequest) -> Option<Self> {
        let count = numbers.clone().count();
        let is_tiled = size > Size::Small;
        let digits = numbers.end().to_string().len().max(2);
        let step = match is_tiled {
            true => 5,
            false if request.columns > 10 * (digits + 2) => digits + 2,
            false => digits + 1,
        };
        let most_per_row = (request.columns.saturating_sub(1) / step).max(1);
        // Tens and twenties are the easiest rows to find a number in.
        let per_row = match most_per_row {
            _ if count <= most_per_row.min(15) => count,
            20.. if count > 60 || request.rows < 10 => 20,
            10.. if count <= 100 => 10,
            fewer => fewer,
        }
        .min(count);
        (count <= MOST_NUMBERS).then_some(Self {
            numbers,
            is_tiled,
            step,
            per_row,
        })
    }

    fn row_step(&self) -> usize {
        if self.is_tiled { 3 } else { 1 }
    }

    pub fn width(&self) -> usize {
        self.per_row * self.step + 1
    }

    pub fn height(&self) -> usize {
        self.numbers.clone().count().div_ceil(self.per_row) * self.row_step()
    }

    pub fn place(
        &self,
        scene: &mut Scene,
        top: usize,
        left: usize,
        state_of: impl Fn(usize) -> NumberState,
    ) {
        for (at, number) in self.numbers.clone().enumerate() {
            let row = top + at / self.per_row * self.row_step();
            let column = left + 1 + at % self.per_row * self.step;
            let state = state_of(number);
            if self.is_tiled {
                self.place_tile(scene, row, column, number, state);
            } else {
                self.place_label(scene, row, column, number, state);
            }
        }
    }

    fn place_label(
        &self,
        scene: &mut Scene,
        row: usize,
        column: usize,
        number: usize,
        state: NumberState,
    ) {
        let (ink, label) = match state {
            NumberState::Open => (Ink::Plain, number.to_string()),
            NumberState::Struck => (Ink::BAD, number.to_string()),
            NumberState::Picked => (Ink::On(Role::Clue), number.to_string()),
            NumberState::Found => (Ink::On(Role::Good), number.to_string()),
            NumberState::RuledOut => (Ink::Quiet, "·".to_owned()),
        };
        let width = self.numbers.end().to_string().len().max(2);
        let column = column + self.step - 1 - width;
        if matches!(state, NumberState::Struck) {
            scene.canvas.set(row, column - 1, ink, '/');
        }
        scene.place(
            row,
            column,
            ink,
            &format!("{label:>width$}"),
            target(number, &state),
        );
    }

    fn place_tile(
        &self,
        scene: &mut Scene,
        top: usize,
        left: usize,
        number: usize,
        state: NumberState,
    ) {
        let tile = Tile {
            size: Size::Medium,
            width: self.step - 1,
        };
        let label = number.to_string();
        let canvas = &mut scene.canvas;
        match state {
            NumberState::Open => tile.draw(canvas, top, left, Role::Neutral, &label),
            NumberState::Struck => tile.draw(canvas, top, left, Role::Bad, &format!("/{label}")),
            NumberState::Picked => tile.draw(canvas, top, left, Role::Clue, &label),
            NumberState::Found => tile.draw(canvas, top, left, Role::Good, &label),
            NumberState::RuledOut => tile.draw_label(canvas, top, left, Ink::Quiet, "·"),
        }
        // Three digits fill the tile, so the cursor's brackets go outside it.
        scene.targets.push(Target {
            row: top + 1,
            column: left,
            width: tile.width,
            reach: Reach {
                above: 1,
                below: 1,
                beside: 0,
            },
            is_tile: true,
            ..target(number, &state)
        });
    }
}

fn target(number: usize, state: &NumberState) -> Target {
    let words = match state {
        NumberState::RuledOut => t!("{number}, descartado", "{number}, ruled out"),
        NumberState::Struck => t!("{number}, só se eu menti", "{number}, only if I lied"),
        NumberState::Open | NumberState::Picked | NumberState::Found => {
            t!("Número {number}", "Number {number}")
        }
    };
    Target::new(number, words).marking(Spot::of([number]))
}
