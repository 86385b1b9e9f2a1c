//! The exact chance of a mine in each undecided cell, over all layouts that fit the position.
//!
//! Cells that touch the same numbers form a group. The groups are decided one at a time, and the
//! ways so far are merged whenever the half-finished numbers lack the same counts. A pass forwards
//! and one backwards then give every group's odds, with the mines that remain taken into account.

use rustc_hash::FxHashMap;

use super::field::{Cell, CellMap};
use super::logic::Logic;

/// Work is counted in steps, not time, so that a position always gets the same answer.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }
}

pub struct Odds {
    /// How many layouts fit. None do in a position that was only supposed.
    pub layouts: f64,
    /// Every undecided cell with its risk, in reading order.
    pub risks: Vec<(Cell, f64)>,
}

impl Odds {
    pub fn least_risk(&self) -> f64 {
        self.risks.iter().map(|&(_, risk)| risk).fold(1.0, f64::min)
    }
}

struct Group {
    cells: Vec<Cell>,
    clues: Vec<Cell>,
}

/// What each half-finished number lacks, four bits apiece.
type Lacking = u128;

/// The ways to fill the groups so far.
struct Layer {
    states: Vec<Lacking>,
    /// `ways[state * width + k]` counts the ways that use `least + k` mines.
    ways: Vec<f64>,
    least: usize,
    width: usize,
    /// From a state of the layer before, to one of this, with so many mines in the group.
    moves: Vec<(usize, usize, usize)>,
}

/// `n` choose 0, 1, … `n`.
fn binomials(n: usize) -> Vec<f64> {
    let next = |ways: &mut f64, k: usize| {
        Some(std::mem::replace(
            ways,
            *ways * (n - k) as f64 / (k + 1) as f64,
        ))
    };
    (0..=n).scan(1.0, next).collect()
}

/// Orders the groups so that few numbers are half-finished at any time.
fn groups(logic: &Logic) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut placed = CellMap::filled(false);
    let mut started = CellMap::filled(false);
    let mut open: Vec<Cell> = Vec::new();
    let mut clues = logic.size.cells().filter(|&cell| logic.is_clue(cell));
    loop {
        let unplaced = |clue: Cell| {
            logic
                .undecided_around(clue)
                .filter(|&cell| !placed[cell])
                .count()
        };
        let nearest_done = (0..open.len())
            .min_by_key(|&at| unplaced(open[at]))
            .map(|at| open.remove(at));
        let Some(clue) = nearest_done.or_else(|| clues.find(|&clue| !started[clue])) else {
            return groups;
        };
        started[clue] = true;
        let first = groups.len();
        for cell in logic
            .undecided_around(clue)
            .filter(|&cell| !std::mem::replace(&mut placed[cell], true))
        {
            let clues: Vec<_> = logic
                .size
                .neighbours(cell)
                .filter(|&clue| logic.is_clue(clue))
                .collect();
            open.extend(
                clues
                    .iter()
                    .filter(|&&clue| !std::mem::replace(&mut started[clue], true)),
            );
            match groups[first..]
                .iter_mut()
                .find(|group| group.clues == clues)
            {
                Some(group) => group.cells.push(cell),
                None => groups.push(Group {
                    cells: vec![cell],
                    clues,
                }),
            }
        }
    }
}

/// Where each half-finished number is kept in a `Lacking`, and how many of its cells are to come.
struct Slots {
    of: CellMap<Option<(u8, u8)>>,
    free: u32,
}

impl Slots {
    /// Gives what the group's new numbers add to a state, and for each of its numbers the shift
    /// and the room that is left after this group.
    fn enter(&mut self, logic: &Logic, group: &Group) -> Option<(Lacking, Vec<(u8, u8)>)> {
        let mut fresh = 0;
        let mut touched = Vec::new();
        for &clue in &group.clues {
            let (shift, room) = match self.of[clue] {
                Some(slot) => slot,
                None => {
                    let slot = (self.free != 0).then(|| self.free.trailing_zeros() as u8)?;
                    self.free &= self.free - 1;
                    fresh |= (logic.lacks(clue) as Lacking) << (4 * slot);
                    (4 * slot, logic.undecided_around(clue).count() as u8)
                }
            };
            let slot = (shift, room - group.cells.len() as u8);
            self.of[clue] = Some(slot);
            touched.push(slot);
        }
        touched
            .iter()
            .filter(|(_, room)| *room == 0)
            .for_each(|(shift, _)| self.free |= 1 << (shift / 4));
        Some((fresh, touched))
    }
}

impl Layer {
    fn then(
        &self,
        size: usize,
        fresh: Lacking,
        touched: &[(u8, u8)],
        budget: &mut Budget,
    ) -> Option<Self> {
        let one_each: Lacking = touched.iter().map(|(shift, _)| 1 << shift).sum();
        let mut index = FxHashMap::default();
        let mut states = Vec::new();
        let mut moves = Vec::new();
        for (from, state) in self.states.iter().map(|state| state | fresh).enumerate() {
            let lacking = touched
                .iter()
                .map(|&(shift, room)| ((state >> shift) as usize & 15, usize::from(room)));
            let (fewest, most) = lacking.fold((0, size), |(fewest, most), (lacks, room)| {
                (fewest.max(lacks.saturating_sub(room)), most.min(lacks))
            });
            for mines in fewest..most + 1 {
                let next = state - one_each * mines as Lacking;
                let to = *index.entry(next).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                });
                moves.push((from, to, mines));
            }
        }
        // Finding a move costs about forty steps, and each of its sums is done in both passes.
        budget.spend(200 + (moves.len() + self.states.len()) * (40 + 2 * self.width))?;
        let counts = || moves.iter().map(|&(_, _, mines)| mines);
        let fewest = counts().min().unwrap_or(0);
        let most = counts().max().unwrap_or(0);
        let width = self.width + most - fewest;
        let choices = binomials(size);
        let mut ways = vec![0.0; states.len() * width];
        for &(from, to, mines) in &moves {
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
            moves,
        })
    }
}

/// The exact odds, unless counting them would overrun the budget.
pub fn count(logic: &Logic, budget: &mut Budget) -> Option<Odds> {
    budget.spend(20 * logic.size.rows * logic.size.columns)?;
    let groups = groups(logic);
    let mut slots = Slots {
        of: CellMap::filled(None),
        free: u32::MAX,
    };
    let mut layers = vec![Layer {
        states: vec![0],
        ways: vec![1.0],
        least: 0,
        width: 1,
        moves: Vec::new(),
    }];
    for (at, group) in groups.iter().enumerate() {
        let (fresh, touched) = slots.enter(logic, group)?;
        layers.push(layers[at].then(group.cells.len(), fresh, &touched, budget)?);
    }

    // The mines that the groups do not use lie among the cells that no number touches.
    let far = logic.undecided - groups.iter().map(|group| group.cells.len()).sum::<usize>();
    let last = &layers[groups.len()];
    let far_choices = binomials(far);
    let far_mines = |k: usize| {
        logic
            .mines_left
            .checked_sub(last.least + k)
            .filter(|&mines| mines <= far)
    };
    let mut onward: Vec<f64> = (0..last.ways.len())
        .map(|k| far_mines(k).map_or(0.0, |mines| far_choices[mines]))
        .collect();
    let totals = || {
        last.ways
            .iter()
            .zip(&onward)
            .map(|(ways, onward)| ways * onward)
    };
    let layouts: f64 = totals().sum();
    if layouts == 0.0 {
        return Some(Odds {
            layouts,
            risks: Vec::new(),
        });
    }
    let far_total: f64 = totals()
        .enumerate()
        .map(|(k, total)| total * far_mines(k).unwrap_or(0) as f64)
        .sum();
    let mut risk = CellMap::filled(far_total / layouts / far.max(1) as f64);

    for (group, pair) in groups.iter().zip(layers.windows(2)).rev() {
        let before = &pair[0];
        let after = &pair[1];
        let choices = binomials(group.cells.len());
        let mut earlier = vec![0.0; before.ways.len()];
        let mut mine_total = 0.0;
        for &(from, to, mines) in &after.moves {
            let rest =
                &onward[to * after.width + before.least + mines - after.least..][..before.width];
            for (k, rest) in (from * before.width..).zip(rest) {
                earlier[k] += rest * choices[mines];
                mine_total += before.ways[k] * rest * choices[mines] * mines as f64;
            }
        }
        group
            .cells
            .iter()
            .for_each(|&cell| risk[cell] = mine_total / layouts / group.cells.len() as f64);
        onward = earlier;
    }
    Some(Odds {
        layouts,
        risks: logic
            .undecided_cells()
            .map(|cell| (cell, risk[cell]))
            .collect(),
    })
}

/// Rough risks for a position too tangled to count. Each number in turn scales its neighbours'
/// risks until they sum to what it lacks, and the count of mines does so for all cells.
pub fn estimate(logic: &Logic) -> Vec<(Cell, f64)> {
    let all: Vec<Cell> = logic.undecided_cells().collect();
    let clues = logic.size.cells().filter(|&cell| logic.is_clue(cell));
    let mut sums = vec![(all.clone(), logic.mines_left as f64)];
    sums.extend(clues.map(|clue| {
        (
            logic.undecided_around(clue).collect(),
            f64::from(logic.lacks(clue)),
        )
    }));
    let mut risk = CellMap::filled(0.5);
    for (cells, mines) in sums.iter().cycle().take(40 * sums.len()) {
        let scale = mines / cells.iter().map(|&cell| risk[cell]).sum::<f64>();
        cells
            .iter()
            .for_each(|&cell| risk[cell] = (risk[cell] * scale).clamp(0.01, 0.99));
    }
    all.into_iter().map(|cell| (cell, risk[cell])).collect()
}
