//! What a stage asks of the row: seats that are taken, or a ring.

use super::{Set, members, partners};

#[derive(Debug)]
pub struct Seating {
    /// The number that is fixed in each seat, if one is.
    pub fixed: Vec<Option<usize>>,
    pub is_ring: bool,
}

impl Seating {
    pub fn at(&self, seat: usize) -> Option<usize> {
        *self.fixed.get(seat)?
    }

    /// The number that is already after the next seat.
    pub fn beyond(&self, row: &[usize]) -> Option<usize> {
        let is_last = self.is_ring && row.len() + 1 == self.fixed.len();
        if is_last {
            row.first().copied()
        } else {
            self.at(row.len() + 1)
        }
    }

    /// The row with the fixed numbers that come next.
    pub fn advanced(&self, mut row: Vec<usize>) -> Vec<usize> {
        while let Some(fixed) = self.at(row.len()) {
            row.push(fixed);
        }
        row
    }

    /// Up to `most` whole rows that start with `row` and use all of `left`.
    pub fn rows(&self, row: &[usize], left: Set, most: usize) -> Vec<Vec<usize>> {
        if left == 0 {
            return vec![row.to_vec()];
        }
        let fitting = row
            .last()
            .copied()
            .into_iter()
            .chain(self.beyond(row))
            .fold(left, |set, n| set & partners(n));
        let mut rows = Vec::new();
        for n in members(fitting) {
            if rows.len() < most {
                rows.extend(self.rows(
                    &self.advanced([row, &[n]].concat()),
                    left & !(1 << n),
                    most - rows.len(),
                ));
            }
        }
        rows
    }
}
