//! The deductions that a person makes: from one number, from two, or from the count of mines.
//!
//! A board that these alone can clear needs no guess, and each of its steps has a short reason.

use super::board::{Board, Face};
use super::field::{Cell, CellMap, Layout, NEIGHBOUR_STEPS, Size};

/// Cells near an anchor, as a 7 × 7 square of bits in rows of 8, with the anchor in the middle.
type Patch = u64;

/// The bit of a patch that is so many rows and columns from its anchor.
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
        if self.patch == 0 {
            return None;
        }
        let lowest = self.patch.trailing_zeros() as isize;
        self.patch &= self.patch - 1;
        Some(self.anchor.shifted((lowest / 8 - 3, lowest % 8 - 3)))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum NumberRule {
    /// This number lacks no mine, or as many as it has undecided neighbours.
    One(Cell),
    /// `needy` lacks so many more mines than `other` that the cells which only it touches are all
    /// mines. The cells that they share then hold all that `other` lacks.
    Two { needy: Cell, other: Cell },
}

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub rule: NumberRule,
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
    undecided_near: CellMap<Patch>,
    /// An open cell's number, less the mines known around it.
    lacks: CellMap<i8>,
    /// Numbers whose surroundings changed since each rule last looked at them.
    to_check_alone: Vec<Cell>,
    to_check_in_pairs: Vec<Cell>,
    is_queued_for_pairs: CellMap<bool>,
}

impl Logic {
    /// For a field with nothing opened.
    pub fn new(size: Size) -> Self {
        let mut logic = Self::with_no_cells(size);
        for cell in size.cells() {
            logic.add_undecided(cell);
        }
        logic
    }

    fn with_no_cells(size: Size) -> Self {
        Self {
            size,
            states: CellMap::filled(State::Border),
            mines_left: size.mines,
            undecided: 0,
            undecided_near: CellMap::filled(0),
            lacks: CellMap::filled(0),
            to_check_alone: Vec::new(),
            to_check_in_pairs: Vec::new(),
            is_queued_for_pairs: CellMap::filled(false),
        }
    }

    /// Flags are the player's opinion, so they count as closed cells.
    pub fn of(board: &Board) -> Self {
        let mut logic = Self::with_no_cells(board.size);
        for cell in board.size.cells() {
            if let Face::Open(number) = board.faces[cell] {
                logic.states[cell] = State::Open;
                logic.lacks[cell] = number as i8;
            } else {
                logic.add_undecided(cell);
            }
        }
        // It is a stack, and the numbers are to be looked at in reading order.
        logic.to_check_alone = logic.clues().collect();
        logic.to_check_alone.reverse();
        logic
    }

    fn add_undecided(&mut self, cell: Cell) {
        self.states[cell] = State::Undecided;
        self.undecided += 1;
        for (rows, columns) in NEIGHBOUR_STEPS {
            self.undecided_near[cell.shifted((rows, columns))] |= 1 << bit((-rows, -columns));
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
            patch: self.undecided_near[cell],
        }
    }

    /// The mines that an open cell has yet to find. For any other, minus the mines known around it.
    pub fn lacks(&self, cell: Cell) -> i8 {
        self.lacks[cell]
    }

    /// Whether this is a number that still touches undecided cells.
    pub fn is_clue(&self, cell: Cell) -> bool {
        self.states[cell] == State::Open && self.undecided_near[cell] != 0
    }

    /// Whether this is a number with too many mines, or with no room for those that it lacks.
    pub fn is_broken(&self, cell: Cell) -> bool {
        let room = self.undecided_near[cell].count_ones() as i8;
        self.states[cell] == State::Open && !(0..=room).contains(&self.lacks[cell])
    }

    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_clue(cell))
    }

    pub fn clues_around(&self, cell: Cell) -> Vec<Cell> {
        self.size
            .neighbours(cell)
            .filter(|&clue| self.is_clue(clue))
            .collect()
    }

    pub fn touches_a_clue(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).any(|clue| self.is_clue(clue))
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.lacks[cell] += number as i8;
        self.decide(cell, State::Open);
        self.to_check_alone.push(cell);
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
        for (rows, columns) in NEIGHBOUR_STEPS {
            let neighbour = cell.shifted((rows, columns));
            self.undecided_near[neighbour] &= !(1 << bit((-rows, -columns)));
            self.lacks[neighbour] -= i8::from(state == State::Mine);
            if self.is_clue(neighbour) {
                self.to_check_alone.push(neighbour);
            }
        }
    }

    /// Makes every deduction, opening the safe cells as a player would.
    pub fn follow(&mut self, layout: &Layout) {
        while let Some(deduction) = self.deduce() {
            for cell in deduction.mines {
                self.mark_mine(cell);
            }
            for cell in deduction.safe {
                self.open(cell, layout.number(cell));
            }
        }
    }

    /// The next thing that follows, by the simpler rule where it can. The caller applies it.
    pub fn deduce(&mut self) -> Option<Deduction> {
        self.deduce_from_one().or_else(|| self.deduce_from_two())
    }

    fn deduce_from_one(&mut self) -> Option<Deduction> {
        while let Some(cell) = self.to_check_alone.pop() {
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
                    rule: NumberRule::One(cell),
                    safe: near,
                    mines: none,
                });
            }
            if self.lacks[cell] == near.patch.count_ones() as i8 {
                return Some(Deduction {
                    rule: NumberRule::One(cell),
                    safe: none,
                    mines: near,
                });
            }
            if !self.is_queued_for_pairs[cell] {
                self.is_queued_for_pairs[cell] = true;
                self.to_check_in_pairs.push(cell);
            }
        }
        None
    }

    /// A number stays queued while it gives deductions, since it may have another partner.
    fn deduce_from_two(&mut self) -> Option<Deduction> {
        while let Some(&cell) = self.to_check_in_pairs.last() {
            if self.is_clue(cell)
                && let Some(deduction) = self.pair_with(cell)
            {
                return Some(deduction);
            }
            self.is_queued_for_pairs[cell] = false;
            self.to_check_in_pairs.pop();
        }
        None
    }

    /// Compares a number with each that is near enough to share a cell with it.
    fn pair_with(&self, cell: Cell) -> Option<Deduction> {
        for rows in -2..3 {
            for columns in -2..3 {
                let partner = cell.shifted((rows, columns));
                if !self.is_clue(partner) {
                    continue;
                }
                // The partner's patch, moved so that it has this number for its anchor.
                let theirs =
                    (self.undecided_near[partner] >> bit((-1, -1))) << bit((rows - 1, columns - 1));
                if let Some(deduction) = self.compare(cell, partner, theirs) {
                    return Some(deduction);
                }
            }
        }
        None
    }

    fn compare(&self, cell: Cell, partner: Cell, theirs: Patch) -> Option<Deduction> {
        let own = self.undecided_near[cell];
        if own & theirs == 0 || own == theirs {
            return None;
        }
        let only_own = Cells {
            anchor: cell,
            patch: own & !theirs,
        };
        let only_theirs = Cells {
            anchor: cell,
            patch: theirs & !own,
        };
        let surplus = self.lacks[cell] - self.lacks[partner];
        if surplus == only_own.patch.count_ones() as i8 {
            Some(Deduction {
                rule: NumberRule::Two {
                    needy: cell,
                    other: partner,
                },
                safe: only_theirs,
                mines: only_own,
            })
        } else if -surplus == only_theirs.patch.count_ones() as i8 {
            Some(Deduction {
                rule: NumberRule::Two {
                    needy: partner,
                    other: cell,
                },
                safe: only_own,
                mines: only_theirs,
            })
        } else {
            None
        }
    }
}
