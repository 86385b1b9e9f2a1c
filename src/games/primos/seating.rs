//! What a stage asks of the row: seats that are taken, or a ring.

use serde::Serialize;

use super::numbers::NumberSet;

#[derive(Clone, Debug, Serialize)]
pub struct Seating {
    /// The number that is fixed in each seat, if one is.
    #[serde(rename = "fixos")]
    pub fixed: Vec<Option<usize>>,
    /// The last seat is next to the first.
    #[serde(rename = "roda")]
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
    pub fn rows(&self, row: &[usize], left: NumberSet, most: usize) -> Vec<Vec<usize>> {
        if left.is_empty() {
            return vec![row.to_vec()];
        }
        let mut fitting = left;
        for neighbour in [row.last().copied(), self.beyond(row)]
            .into_iter()
            .flatten()
        {
            fitting = fitting.partners_of(neighbour);
        }
        let mut rows = Vec::new();
        for number in fitting.iter() {
            if rows.len() == most {
                break;
            }
            let longer = self.advanced([row, &[number]].concat());
            rows.extend(self.rows(&longer, left.without(number), most - rows.len()));
        }
        rows
    }
}
