//! Finds the order of a hand as a person would: one move at a time, each by the plainest technique.

use std::iter::successors;

use super::card::Card;
use super::gap::{End, Gap, Half, Obstacle};
use crate::games::dragao::techniques::{BACKWARDS, BOTH_ENDS, DEAD_END, HALF_SUM, LONG_DEAD_END};
use crate::kit::rules::Technique;

/// A person follows no more suppositions than this for one move.
const MOST_SUPPOSITIONS: usize = 2;
/// Nor follows one for more moves than this.
const LONGEST_SUPPOSITION: usize = 2;

/// One look at an end of a gap: which blows can go there, and why the others cannot.
#[derive(Clone, Debug)]
pub struct Look {
    pub gap: Gap,
    pub end: End,
    pub fitting: Vec<Card>,
    pub ruled_out: Vec<(Card, Obstacle)>,
}

/// A blow that fits, but only leads to a move where none does.
#[derive(Clone, Debug)]
pub struct DeadEnd {
    pub supposed: Card,
    /// At the moves that follow it inwards. One blow fits in each but the last.
    pub looks: Vec<Look>,
}

/// The proof of which blow one move is.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub look: Look,
    pub dead_ends: Vec<DeadEnd>,
    pub card: Card,
    /// What is open afterwards.
    pub rest: Gap,
}

impl Look {
    pub fn at(gap: &Gap, end: End, half: Option<Half>) -> Self {
        let (mut fitting, mut ruled_out) = (Vec::new(), Vec::new());
        for &card in &gap.cards {
            match (gap.across(end, card), half) {
                (Err(obstacle), _) => ruled_out.push((card, obstacle)),
                (Ok(inner), Some(half))
                    if half.card == card
                        && inner.total().abs_diff(gap.dragon_at(end).total()) != half.size =>
                {
                    ruled_out.push((card, Obstacle::WrongHalf(half)));
                }
                (Ok(_), _) => fitting.push(card),
            }
        }
        Self {
            gap: gap.clone(),
            end,
            fitting,
            ruled_out,
        }
    }
}

impl DeadEnd {
    fn find(from: &Look, supposed: Card, half: Option<Half>, most_looks: usize) -> Option<Self> {
        let mut gap = from.gap.with(from.end, supposed).ok()?;
        let mut looks = Vec::new();
        while looks.len() < most_looks && !gap.cards.is_empty() {
            looks.push(Look::at(&gap, from.end, half));
            match looks.last()?.fitting[..] {
                [] => return Some(Self { supposed, looks }),
                [only] => gap = gap.with(from.end, only).ok()?,
                _ => return None,
            }
        }
        None
    }
}

impl Deduction {
    /// `most_looks` is how far a supposition may be followed.
    fn at(gap: &Gap, end: End, half: Option<Half>, most_looks: usize) -> Option<Self> {
        let look = Look::at(gap, end, half);
        let (mut dead_ends, mut alive) = (Vec::new(), Vec::new());
        for &card in &look.fitting {
            match DeadEnd::find(&look, card, half, most_looks) {
                Some(dead_end) => dead_ends.push(dead_end),
                None => alive.push(card),
            }
        }
        let [card] = alive[..] else { return None };
        (dead_ends.len() <= MOST_SUPPOSITIONS).then_some(Self {
            look,
            dead_ends,
            card,
            rest: gap.with(end, card).ok()?,
        })
    }

    fn plainest(gap: &Gap, half: Option<Half>) -> Option<Self> {
        for most_looks in 0..=LONGEST_SUPPOSITION {
            for half in [None].into_iter().chain(half.map(Some)) {
                let at = |end| Self::at(gap, end, half, most_looks);
                if let Some(deduction) = at(End::Last).or_else(|| at(End::First)) {
                    return Some(deduction);
                }
            }
        }
        None
    }

    pub fn looks(&self) -> impl Iterator<Item = &Look> {
        let supposed = self.dead_ends.iter().flat_map(|dead_end| &dead_end.looks);
        [&self.look].into_iter().chain(supposed)
    }

    /// The size of the half, if the proof rests on it.
    pub fn half(&self) -> Option<Half> {
        let mut ruled_out = self.looks().flat_map(|look| &look.ruled_out);
        ruled_out.find_map(|&(_, obstacle)| match obstacle {
            Obstacle::WrongHalf(half) => Some(half),
            _ => None,
        })
    }

    pub fn technique(&self) -> &'static Technique {
        let dead_ends = self.dead_ends.iter();
        match dead_ends.map(|dead_end| dead_end.looks.len()).max() {
            Some(1) => &DEAD_END,
            Some(_) => &LONG_DEAD_END,
            None if self.half().is_some() => &HALF_SUM,
            None if self.look.end == End::First => &BOTH_ENDS,
            None => &BACKWARDS,
        }
    }
}

/// A deduction for every move, unless the techniques stop short. It shows that no other order works.
pub fn proof(gap: &Gap) -> Option<Vec<Deduction>> {
    let half = gap.half();
    let next = |last: &Deduction| Deduction::plainest(&last.rest, half);
    let deductions = Vec::from_iter(successors(Deduction::plainest(gap, half), next));
    (deductions.len() == gap.cards.len()).then_some(deductions)
}
