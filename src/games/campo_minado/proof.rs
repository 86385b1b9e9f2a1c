//! The deductions that prove a cell safe, as data. `explanation` tells them.

use super::board::{Board, Face};
use super::deep::{self, DeepStep};
use super::field::Cell;
use super::logic::{Deduction, Logic, NumberRule, State};
use super::techniques;
use crate::kit::rules::Technique;

/// One use of a rule, with what it settled.
#[derive(Clone)]
pub struct Step {
    pub technique: &'static Technique,
    /// One, or two with the needier first.
    pub clues: Vec<Clue>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

/// A number, with the mines that it still lacked.
#[derive(Clone)]
pub struct Clue {
    pub cell: Cell,
    pub lacks: usize,
    /// Its neighbours that were still in doubt.
    pub doubtful: Vec<Cell>,
}

/// Why a cell is safe.
pub struct Argument {
    pub safe: Cell,
    pub grounds: Grounds,
}

pub enum Grounds {
    /// One or two numbers at a time.
    Rules(Vec<Step>),
    /// These numbers, away from the cell, take all the mines that are left.
    Count {
        /// The steps that found the other mines.
        known: Vec<Step>,
        clues: Vec<Cell>,
    },
    Supposition(Refutation),
}

/// What follows from a mine in a cell, up to a number that cannot be met.
pub struct Refutation {
    /// The steps that hold whatever is supposed.
    pub known: Vec<Step>,
    pub consequences: Vec<Step>,
    pub broken: Cell,
    /// The mines that it touches, and its neighbours that are still in doubt.
    pub mines: usize,
    pub doubtful: usize,
}

impl Argument {
    /// The deepest that it uses.
    pub fn technique(&self) -> &'static Technique {
        match &self.grounds {
            Grounds::Rules(steps) => {
                let techniques = steps.iter().map(|step| step.technique);
                techniques
                    .max_by_key(|technique| technique.depth)
                    .unwrap_or(&techniques::ONE_NUMBER)
            }
            Grounds::Count { .. } => &techniques::COUNT,
            Grounds::Supposition(_) => &techniques::SUPPOSING,
        }
    }
}

/// Deductions made one after another on a position.
#[derive(Clone)]
pub struct Proof<'a> {
    board: &'a Board,
    pub logic: Logic,
    steps: Vec<Step>,
}

impl<'a> Proof<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            logic: Logic::of(board),
            steps: Vec::new(),
        }
    }

    /// Marks all the mines that follow, up to a deduction that frees a cell.
    pub fn by_rules(&mut self) -> Option<Argument> {
        loop {
            let deduction = self.logic.deduce()?;
            self.apply(deduction);
            let freed: Vec<Cell> = deduction.safe.collect();
            let unflagged = freed
                .iter()
                .find(|&&cell| self.board.faces[cell] == Face::Closed);
            if let Some(&safe) = unflagged.or(freed.first()) {
                return Some(Argument {
                    safe,
                    grounds: Grounds::Rules(self.steps_for(safe)),
                });
            }
        }
    }

    /// The plainest argument that a person can follow, for any of the cells that only a count of
    /// every layout has shown to be safe.
    pub fn beyond_rules(&self, cells: &[Cell]) -> Option<Argument> {
        let (safe, step) = deep::plainest(&self.logic, cells)?;
        let grounds = match step {
            DeepStep::Count(clues) => Grounds::Count {
                known: self.steps.clone(),
                clues,
            },
            DeepStep::Supposition(_) => Grounds::Supposition(self.clone().refute_a_mine_at(safe)?),
        };
        Some(Argument { safe, grounds })
    }

    /// Goes on until this cell is settled, or nothing more follows.
    pub fn until_settled(&mut self, cell: Cell) -> State {
        while self.logic.states[cell] == State::Undecided
            && let Some(deduction) = self.logic.deduce()
        {
            self.apply(deduction);
        }
        self.logic.states[cell]
    }

    /// For a cell that has been settled.
    pub fn steps_for(&self, cell: Cell) -> Vec<Step> {
        self.copies(&self.places_of_steps_for(vec![cell]))
    }

    fn apply(&mut self, deduction: Deduction) {
        let cells = match deduction.rule {
            NumberRule::One(clue) => vec![clue],
            NumberRule::Two { needy, other } => vec![needy, other],
        };
        let clue = |cell| Clue {
            cell,
            lacks: self.logic.lacks(cell).unsigned_abs().into(),
            doubtful: self.logic.undecided_around(cell).collect(),
        };
        self.steps.push(Step {
            technique: self.pattern(deduction.rule),
            clues: cells.into_iter().map(clue).collect(),
            mines: deduction.mines.collect(),
            safe: deduction.safe.collect(),
        });
        for cell in deduction.mines {
            self.logic.mark_mine(cell);
        }
        for cell in deduction.safe {
            self.logic.mark_safe(cell);
        }
    }

    /// It goes by the mines that the numbers still lack.
    fn pattern(&self, rule: NumberRule) -> &'static Technique {
        let NumberRule::Two { needy, other } = rule else {
            return &techniques::ONE_NUMBER;
        };
        let across = needy.shifted((
            needy.row() as isize - other.row() as isize,
            needy.column() as isize - other.column() as isize,
        ));
        let is_between_ones = needy.touches(other)
            && self.logic.is_clue(across)
            && self.logic.lacks(across) == 1
            && self.logic.undecided_around(needy).count() == 3;
        match [needy, other].map(|clue| self.logic.lacks(clue)) {
            [1, 1] => &techniques::ONE_ONE,
            [2, 1] if is_between_ones => &techniques::ONE_TWO_ONE,
            [2, 1] => &techniques::ONE_TWO,
            _ => &techniques::OVERLAP,
        }
    }

    /// Of the steps that settled these cells, and of those that they rest on, in order.
    fn places_of_steps_for(&self, mut needed: Vec<Cell>) -> Vec<usize> {
        let mut places = Vec::new();
        for (place, step) in self.steps.iter().enumerate().rev() {
            if step
                .mines
                .iter()
                .chain(&step.safe)
                .any(|cell| needed.contains(cell))
            {
                for clue in &step.clues {
                    needed.extend(self.board.size.neighbours(clue.cell));
                }
                places.push(place);
            }
        }
        places.reverse();
        places
    }

    fn copies(&self, places: &[usize]) -> Vec<Step> {
        places
            .iter()
            .map(|&place| self.steps[place].clone())
            .collect()
    }

    fn refute_a_mine_at(mut self, cell: Cell) -> Option<Refutation> {
        let size = self.board.size;
        let steps_before = self.steps.len();
        self.logic.mark_mine(cell);
        let broken = loop {
            if let Some(broken) = size.cells().find(|&clue| self.logic.is_broken(clue)) {
                break broken;
            }
            let deduction = self.logic.deduce()?;
            if deduction.mines.count() > self.logic.mines_left {
                return None;
            }
            self.apply(deduction);
        };
        let places = self.places_of_steps_for(size.neighbours(broken).collect());
        let (known, consequences) =
            places.split_at(places.partition_point(|&place| place < steps_before));
        Some(Refutation {
            known: self.copies(known),
            consequences: self.copies(consequences),
            broken,
            mines: size
                .neighbours(broken)
                .filter(|&cell| self.logic.states[cell] == State::Mine)
                .count(),
            doubtful: self.logic.undecided_around(broken).count(),
        })
    }
}
