//! Counts the ways to fill the groups, one group at a time.

use std::ops::Range;
use std::sync::LazyLock;

use arrayvec::ArrayVec;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Budget;
use super::groups::Group;
use crate::games::campo_minado::field::CellMap;
use crate::games::campo_minado::logic::Logic;

/// What each half-finished number lacks, in a slot of four bits apiece.
type State = u128;
const SLOT_BITS: u8 = 4;

/// Where a half-finished number is kept in a [`State`].
#[derive(Clone, Copy)]
struct Slot {
    shift: u8,
    /// How many of its cells are in groups that are yet to come.
    cells_to_come: u8,
}

/// Gives each number a slot when its first group comes, and takes it back after its last.
pub struct Slots {
    of: CellMap<Option<Slot>>,
    /// One bit for each slot.
    free: u32,
}

/// What one group does to the states.
pub struct GroupStep {
    cells: usize,
    /// What the numbers that it starts add to every state.
    started: State,
    /// The slots of all its numbers.
    slots: ArrayVec<Slot, 8>,
}

impl Slots {
    pub fn new() -> Self {
        Self {
            of: CellMap::filled(None),
            free: u32::MAX,
        }
    }

    /// `None` if more numbers are half-finished than a state can hold.
    pub fn enter(&mut self, logic: &Logic, group: &Group) -> Option<GroupStep> {
        let mut step = GroupStep {
            cells: group.cells.len(),
            started: 0,
            slots: ArrayVec::new(),
        };
        for &clue in &group.clues {
            let mut slot = match self.of[clue] {
                Some(slot) => slot,
                None => {
                    let shift = self.take_free()? * SLOT_BITS;
                    step.started |= (logic.lacks(clue) as State) << shift;
                    Slot {
                        shift,
                        cells_to_come: logic.undecided_around(clue).count() as u8,
                    }
                }
            };
            slot.cells_to_come -= group.cells.len() as u8;
            self.of[clue] = Some(slot);
            step.slots.push(slot);
        }
        for slot in step.slots.iter().filter(|slot| slot.cells_to_come == 0) {
            self.free |= 1 << (slot.shift / SLOT_BITS);
        }
        Some(step)
    }

    fn take_free(&mut self) -> Option<u8> {
        if self.free == 0 {
            return None;
        }
        let lowest = self.free.trailing_zeros();
        self.free ^= 1 << lowest;
        Some(lowest as u8)
    }
}

impl GroupStep {
    /// How many mines the group may hold, so that each of its numbers can still be met.
    fn possible_mines(&self, state: State) -> Range<usize> {
        let mut fewest = 0;
        let mut most = self.cells;
        for slot in &self.slots {
            let lacks = (state >> slot.shift) as usize & 0b1111;
            fewest = fewest.max(lacks.saturating_sub(slot.cells_to_come.into()));
            most = most.min(lacks);
        }
        fewest..most + 1
    }
}

/// From a state of one layer to a state of the next, with so many mines in the group between them.
struct Transition {
    from: usize,
    to: usize,
    mines: usize,
}

/// The ways to fill the groups so far.
pub struct Layer {
    states: Vec<State>,
    /// `ways[state * width + extra]` counts the ways that use `least + extra` mines.
    pub ways: Vec<f64>,
    pub least: usize,
    width: usize,
    /// From the layer before.
    transitions: Vec<Transition>,
}

/// `n` choose 0, 1, and so on up to `n`.
pub fn binomials(n: usize) -> impl Iterator<Item = f64> {
    (0..=n).scan(1.0, move |ways, k| {
        Some(std::mem::replace(
            ways,
            *ways * (n - k) as f64 / (k + 1) as f64,
        ))
    })
}

/// The ways to put each count of mines in a group of so many cells.
fn choices(cells: usize) -> &'static [f64] {
    static BY_SIZE: LazyLock<[Vec<f64>; 9]> =
        LazyLock::new(|| std::array::from_fn(|size| binomials(size).collect()));
    &BY_SIZE[cells]
}

impl Layer {
    /// Before any group.
    pub fn first() -> Self {
        Self {
            states: vec![0],
            ways: vec![1.0],
            least: 0,
            width: 1,
            transitions: Vec::new(),
        }
    }

    /// The layer after one more group.
    pub fn then(&self, step: &GroupStep, budget: &mut Budget) -> Option<Self> {
        let one_mine: State = step.slots.iter().map(|slot| 1 << slot.shift).sum();
        let room = 2 * self.states.len() + 2;
        let mut places = FxHashMap::with_capacity_and_hasher(room, FxBuildHasher);
        let mut states = Vec::with_capacity(room);
        let mut transitions = Vec::with_capacity(2 * room);
        for (from, state) in self.states.iter().enumerate() {
            let state = state | step.started;
            for mines in step.possible_mines(state) {
                let next = state - one_mine * mines as State;
                let to = *places.entry(next).or_insert(states.len());
                if to == states.len() {
                    states.push(next);
                }
                transitions.push(Transition { from, to, mines });
            }
        }
        // Finding a transition costs about forty steps, and each of its sums is done in both passes.
        budget.spend(200 + (transitions.len() + self.states.len()) * (40 + 2 * self.width))?;

        let counts = transitions.iter().map(|transition| transition.mines);
        let fewest = counts.clone().min().unwrap_or(0);
        let width = self.width + counts.max().unwrap_or(0) - fewest;
        let choices = choices(step.cells);
        let mut ways = vec![0.0; states.len() * width];
        for &Transition { from, to, mines } in &transitions {
            let before = &self.ways[from * self.width..][..self.width];
            for (sum, ways) in ways[to * width + mines - fewest..].iter_mut().zip(before) {
                *sum += ways * choices[mines];
            }
        }
        Some(Self {
            states,
            ways,
            least: self.least + fewest,
            width,
            transitions,
        })
    }

    /// The backward pass over this layer's group of so many cells. `onward` counts the ways to
    /// finish from this layer, and is left with those from the one `before`. It gives the group's
    /// mines, summed over all layouts.
    pub fn step_back(&self, before: &Self, cells: usize, onward: &mut Vec<f64>) -> f64 {
        let choices = choices(cells);
        let mut earlier = vec![0.0; before.ways.len()];
        let mut all_mines = 0.0;
        for &Transition { from, to, mines } in &self.transitions {
            let start = to * self.width + before.least + mines - self.least;
            for (at, rest) in (from * before.width..).zip(&onward[start..][..before.width]) {
                earlier[at] += rest * choices[mines];
                all_mines += before.ways[at] * rest * choices[mines] * mines as f64;
            }
        }
        *onward = earlier;
        all_mines
    }
}
