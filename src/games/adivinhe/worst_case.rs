//! The attempts that a stage needs against the worst answers.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

/// What a guess that is too big costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooBigRule {
    /// How many more are allowed, where that is limited. The next one loses.
    pub allowed: Option<usize>,
    /// How many attempts each counts as.
    pub cost: usize,
}

impl TooBigRule {
    pub const USUAL: Self = Self {
        allowed: None,
        cost: 1,
    };

    pub const fn limited(allowed: usize, cost: usize) -> Self {
        Self {
            allowed: Some(allowed),
            cost,
        }
    }

    pub const fn costing(cost: usize) -> Self {
        Self {
            allowed: None,
            cost,
        }
    }

    /// How many numbers so many attempts are sure to settle.
    pub fn capacity(self, attempts: usize) -> usize {
        let mut table = CapacityTable::new(self);
        while table.attempts() < attempts {
            table.add_an_attempt();
        }
        table.capacity()
    }

    pub fn attempts_needed(self, numbers: usize) -> usize {
        let mut table = CapacityTable::new(self);
        while table.capacity() < numbers {
            table.add_an_attempt();
        }
        table.attempts()
    }
}

struct CapacityTable {
    rule: TooBigRule,
    /// `rows[attempts][allowed]` is how many numbers can be settled. With no limit there is one column.
    rows: Vec<Vec<usize>>,
}

impl CapacityTable {
    fn new(rule: TooBigRule) -> Self {
        Self {
            rule,
            rows: vec![vec![0; rule.allowed.unwrap_or(0) + 1]],
        }
    }

    fn attempts(&self) -> usize {
        self.rows.len() - 1
    }

    fn capacity(&self) -> usize {
        self.rows[self.attempts()][self.rule.allowed.unwrap_or(0)]
    }

    /// A guess settles itself, what the later attempts settle above it, and what they settle below it.
    fn add_an_attempt(&mut self) {
        let attempts = self.attempts() + 1;
        let after_too_big = &self.rows[attempts.saturating_sub(self.rule.cost)];
        let mut row = Vec::new();
        for (allowed, above) in self.rows[attempts - 1].iter().enumerate() {
            let below = match (self.rule.allowed, allowed) {
                (None, _) => after_too_big[0],
                (Some(_), 0) => 0,
                (Some(_), _) => after_too_big[allowed - 1],
            };
            row.push(1 + above + below);
        }
        self.rows.push(row);
    }
}

/// The numbers that are left when one answer may be a lie. Those that fit every answer are
/// together, between two runs that need the lie.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WithOneLie {
    pub below: usize,
    pub fitting: usize,
    pub above: usize,
}

impl WithOneLie {
    fn count(self) -> usize {
        self.below + self.fitting + self.above
    }

    fn mirrored(self) -> Self {
        Self {
            below: self.above,
            above: self.below,
            ..self
        }
    }

    /// After the number at this place, from 0, is called too big. The numbers over it that fitted
    /// now need the lie, and those that needed it already are out.
    fn after_too_big(self, place: usize) -> Self {
        match place.checked_sub(self.below) {
            None => Self {
                below: place + self.fitting,
                fitting: 0,
                above: 0,
            },
            Some(under) if under < self.fitting => Self {
                fitting: under,
                above: self.fitting - under - 1,
                ..self
            },
            Some(under) => Self {
                above: under - self.fitting,
                ..self
            },
        }
    }

    pub fn attempts_needed(self) -> usize {
        thread_local! {
        static KNOWN: RefCell<FxHashMap<WithOneLie, usize>> = RefCell::default();
        }
        // Once the lie is used up, halving does it.
        if self.fitting == 0 || self.count() == 1 {
            return self
                .count()
                .checked_ilog2()
                .map_or(0, |log| log as usize + 1);
        }
        if let Some(known) = KNOWN.with_borrow(|known| known.get(&self).copied()) {
            return known;
        }
        let mut fewest = usize::MAX;
        for place in 0..self.count() {
            let if_too_big = self.after_too_big(place);
            let if_too_small = self.mirrored().after_too_big(self.count() - 1 - place);
            fewest = fewest.min(
                1 + if_too_big
                    .attempts_needed()
                    .max(if_too_small.attempts_needed()),
            );
        }
        KNOWN.with_borrow_mut(|known| known.insert(self, fewest));
        fewest
    }
}
