//! The numbers of a guessing game in rows, to pick from.

use std::ops::RangeInclusive;

use super::scene::{Scene, SceneRequest, Size};
use super::target::{Reach, Target};
use super::tile::Tile;
use super::{Ink, Role, Spot};
use crate::kit::text::t;

/// More numbers than this are typed, not picked.
const MOST_NUMBERS: usize = 130;
/// More numbers than this, in large digits, would leave no room for the guesses.
const MOST_IN_LARGE_DIGITS: usize = 40;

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
    /// Of one number. A small one has no tile under it.
    size: Size,
    /// The columns of one number, with the space after it.
    step: usize,
    per_row: usize,
}

/// The columns that a number of so many digits may take, with the space after it.
fn steps(size: Size, digits: usize) -> RangeInclusive<usize> {
    match size {
        Size::Small => digits + 1..=digits + 2,
        Size::Medium => digits + 1..=(digits + 1).max(5),
        Size::Large => 4 * digits + 1..=4 * digits + 2,
    }
}

impl NumberChart {
    /// It gives `None` where the numbers are too many.
    pub fn new(numbers: RangeInclusive<usize>, size: Size, request: &SceneRequest) -> Option<Self> {
        let count = numbers.clone().count();
        let digits = numbers.end().to_string().len().max(2);
        let room = request.columns.saturating_sub(1);
        let fit_in_a_row =
            |size: Size, so_many: usize| so_many.min(count) * steps(size, digits).start() <= room;
        let size = if count <= MOST_IN_LARGE_DIGITS && fit_in_a_row(size, 10) {
            size
        } else {
            size.min(Size::Medium)
        };
        let (narrowest, widest) = steps(size, digits).into_inner();
        // Tens and twenties are the easiest rows to find a number in.
        let per_row = if count <= 20 && count * widest <= room {
            count
        } else if (count > 60 && 20 * widest <= room)
            || (request.rows < 10 && fit_in_a_row(size, 20))
        {
            20
        } else if fit_in_a_row(size, 10) {
            10
        } else {
            5
        }
        .min(count);
        (count <= MOST_NUMBERS).then_some(Self {
            numbers,
            size,
            step: (room / per_row.max(1)).clamp(narrowest, widest),
            per_row,
        })
    }

    fn tile(&self) -> Tile {
        Tile {
            size: self.size,
            width: self.step - 1,
        }
    }

    fn row_step(&self) -> usize {
        self.tile().height()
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
        scene.is_cramped |= self.per_row < self.numbers.clone().count().min(10);
        for (at, number) in self.numbers.clone().enumerate() {
            let row = top + at / self.per_row * self.row_step();
            let column = left + 1 + at % self.per_row * self.step;
            let state = state_of(number);
            if self.size > Size::Small {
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
        let tile = self.tile();
        let label = number.to_string();
        let canvas = &mut scene.canvas;
        match state {
            NumberState::Open => tile.draw(canvas, top, left, Role::Neutral, &label),
            NumberState::Struck => {
                tile.draw(canvas, top, left, Role::Bad, &label);
                canvas.set(top + tile.middle(), left - 1, Ink::BAD, '/');
            }
            NumberState::Picked => tile.draw(canvas, top, left, Role::Clue, &label),
            NumberState::Found => tile.draw(canvas, top, left, Role::Good, &label),
            NumberState::RuledOut => {
                canvas.centre(top + tile.middle(), left, tile.width, Ink::Quiet, "·")
            }
        }
        canvas.reserve(top + tile.height(), left + self.step);
        // The digits may fill the tile, so the cursor's brackets go outside it.
        scene.targets.push(Target {
            row: top + tile.middle(),
            column: left,
            width: tile.width,
            reach: Reach {
                above: tile.middle(),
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
