//! Numbers, marked one at a time or by ranges.

use std::ops::RangeInclusive;

use super::Markable;
use crate::kit::picture::Spot;
use crate::kit::text::{Refusal, refusal, runs, t, typed};

/// So many numbers at most are marked by one line.
const LONGEST_RANGE: usize = 2000;

pub struct Numbers(pub RangeInclusive<usize>);

impl Markable for Numbers {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        let (first, last) = match *pieces {
            [only] => (only, only),
            [first, last] => (first, last),
            _ => return Err(typed::not_understood()),
        };
        let first = typed::number(first, self.0.clone())?;
        let last = typed::number(last, self.0.clone())?;
        if first.abs_diff(last) >= LONGEST_RANGE {
            return Err(refusal!(
                "Marco até {LONGEST_RANGE} números de cada vez",
                "I mark up to {LONGEST_RANGE} numbers at a time"
            ));
        }
        Ok((first.min(last)..=first.max(last))
            .map(|number| Spot::of([number]))
            .collect())
    }

    fn wanted(&self) -> String {
        let a_number = typed::a_number(self.0.clone());
        t!(
            "{a_number}, ou as duas pontas de uma faixa",
            "{a_number}, or both ends of a range"
        )
    }

    fn names(&self, spots: &[Spot]) -> String {
        runs(&spots.iter().map(|spot| spot.0[0]).collect::<Vec<_>>())
    }
}

/// Numbers that name moves, so that a mark on one is about the present position alone.
pub struct NumberedMoves(pub Numbers);

impl Markable for NumberedMoves {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        self.0.read(pieces)
    }

    fn wanted(&self) -> String {
        self.0.wanted()
    }

    fn names(&self, spots: &[Spot]) -> String {
        self.0.names(spots)
    }

    fn outlives_a_move(&self) -> bool {
        false
    }
}
