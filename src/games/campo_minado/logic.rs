//! The deductions that a person makes: from one number, from two, or from the count of mines.
//!
//! A board that these alone can clear needs no guess, and each of its steps has a short reason.

use super::board::{Board, Face};
use super::field::{Cell, CellMap, Layout, NEIGHBOUR_STEPS, Size};

/// Cells near an anchor, as a 7 × 7 square of bits in rows of 8, with the anchor in the middle.
type Patch = u64;

const fn bit((rows, columns): (isize, isize)) -> u32 {
    ((rows + 3) * 8 + columns + 3) as u32
}

/// The cells of a patch.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    anchor: Cell,
    patch: Patch,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let at = (self.patch != 0).then(|| self.patch.trailing_zeros() as isize)?;
        self.patch &= self.patch - 1;
        Some(self.anchor.shifted((at / 8 - 3, at % 8 - 3)))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// This number lacks no mine, or as many as it has undecided neighbours.
    One(Cell),
    /// `needy` lacks so many more mines than `sated` that those it does not share with it are all
    /// mines, and the shared cells then hold all that `sated` lacks.
    Two { needy: Cell, sated: Cell },
}

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub rule: Rule,
    pub safe: Cells,
    pub mines: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Border,
    Undecided,
    Mine,
    /// Known to hold no mine, with its number unseen.
    Safe,
    Open,
}

#[derive(Clone)]
pub struct Logic {
    pub size: Size,
    pub states: CellMap<State>,
    pub mines_left: usize,
    pub undecided: usize,
    /// Each cell's undecided neighbours.
    near: CellMap<Patch>,
    /// An open cell's number, less the mines known around it.
    lacks: CellMap<i8>,
    /// Numbers whose surroundings changed since each rule last looked at them.
    for_one: Vec<Cell>,
    for_two: Vec<Cell>,
    waits_for_two: CellMap<bool>,
}

impl Logic {
    pub fn new(size: Size) -> Self {
        let mut logic = Self {
            size,
            states: CellMap::filled(State::Border),
            mines_left: size.mines,
            undecided: size.rows * size.columns,
            near: CellMap::filled(0),
            lacks: CellMap::filled(0),
            for_one: Vec::new(),
            for_two: Vec::new(),
            waits_for_two: CellMap::filled(false),
        };
        size.cells().for_each(|cell| logic.add_undecided(cell));
        logic
    }

    /// Flags are the player's opinion, so they count as closed cells.
    pub fn of(board: &Board) -> Self {
        let mut logic = Self::new(Size {
            rows: 0,
            ..board.size
        });
        logic.size = board.size;
        logic.undecided = board.size.mines + board.safe_left();
        for cell in board.size.cells() {
            match board.faces[cell] {
                Face::Open(number) => {
                    logic.states[cell] = State::Open;
                    logic.lacks[cell] = number as i8;
                    logic.for_one.push(cell);
                }
                _ => logic.add_undecided(cell),
            }
        }
        logic.for_one.retain(|&cell| logic.near[cell] != 0);
        logic.for_one.reverse();
        logic
    }

    fn add_undecided(&mut self, cell: Cell) {
        self.states[cell] = State::Undecided;
        for step in NEIGHBOUR_STEPS {
            self.near[cell.shifted(step)] |= 1 << bit((-step.0, -step.1));
        }
    }

    pub fn undecided_cells(&self) -> impl Iterator<Item = Cell> {
        self.size
            .cells()
            .filter(|&cell| self.states[cell] == State::Undecided)
    }

    pub fn undecided_around(&self, cell: Cell) -> Cells {
        Cells {
            anchor: cell,
            patch: self.near[cell],
        }
    }

    /// The mines that an open cell has yet to find. For any other, minus the mines known around it.
    pub fn lacks(&self, cell: Cell) -> i8 {
        self.lacks[cell]
    }

    /// Whether this is a number that still touches undecided cells.
    pub fn is_clue(&self, cell: Cell) -> bool {
        self.states[cell] == State::Open && self.near[cell] != 0
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.lacks[cell] += number as i8;
        self.decide(cell, State::Open);
        self.for_one.push(cell);
    }

    pub fn mark_safe(&mut self, cell: Cell) {
        self.decide(cell, State::Safe);
    }

    pub fn mark_mine(&mut self, cell: Cell) {
        self.mines_left -= 1;
        self.decide(cell, State::Mine);
    }

    fn decide(&mut self, cell: Cell, state: State) {
        self.states[cell] = state;
        self.undecided -= 1;
        for step in NEIGHBOUR_STEPS {
            let neighbour = cell.shifted(step);
            self.near[neighbour] &= !(1 << bit((-step.0, -step.1)));
            self.lacks[neighbour] -= i8::from(state == State::Mine);
            if self.is_clue(neighbour) {
                self.for_one.push(neighbour);
            }
        }
    }

    /// Makes every deduction, opening the safe cells as a player would.
    pub fn follow(&mut self, layout: &Layout) {
        while let Some(deduction) = self.deduce() {
            deduction.mines.for_each(|cell| self.mark_mine(cell));
            deduction
                .safe
                .for_each(|cell| self.open(cell, layout.number(cell)));
        }
    }

    /// The next thing that follows, by the simpler rule where it can. The caller applies it.
    pub fn deduce(&mut self) -> Option<Deduction> {
        while let Some(cell) = self.for_one.pop() {
            let near = self.undecided_around(cell);
            let none = Cells {
                anchor: cell,
                patch: 0,
            };
            if near.patch == 0 {
                continue;
            }
            if self.lacks[cell] == 0 {
                return Some(Deduction {
                    rule: Rule::One(cell),
                    safe: near,
                    mines: none,
                });
            }
            if self.lacks[cell] == near.patch.count_ones() as i8 {
                return Some(Deduction {
                    rule: Rule::One(cell),
                    safe: none,
                    mines: near,
                });
            }
            if !std::mem::replace(&mut self.waits_for_two[cell], true) {
                self.for_two.push(cell);
            }
        }
        while let Some(&cell) = self.for_two.last() {
            if let Some(deduction) = self.is_clue(cell).then(|| self.pair_with(cell)).flatten() {
                return Some(deduction);
            }
            self.waits_for_two[cell] = false;
            self.for_two.pop();
        }
        None
    }

    fn pair_with(&self, cell: Cell) -> Option<Deduction> {
        let own = self.near[cell];
        let steps = (-2..3).flat_map(|rows| (-2..3).map(move |columns| (rows, columns)));
        steps
            .filter(|&step| self.is_clue(cell.shifted(step)))
            .find_map(|step| {
                let other = cell.shifted(step);
                let theirs = (self.near[other] >> bit((-1, -1))) << bit((step.0 - 1, step.1 - 1));
                if own & theirs == 0 || own == theirs {
                    return None;
                }
                let compare = |needy: Cell, sated: Cell, mines: Patch, safe: Patch| {
                    let cells = |patch| Cells {
                        anchor: cell,
                        patch,
                    };
                    (self.lacks[needy] - self.lacks[sated] == mines.count_ones() as i8).then(|| {
                        Deduction {
                            rule: Rule::Two { needy, sated },
                            safe: cells(safe),
                            mines: cells(mines),
                        }
                    })
                };
                compare(cell, other, own & !theirs, theirs & !own)
                    .or_else(|| compare(other, cell, theirs & !own, own & !theirs))
            })
    }
}
