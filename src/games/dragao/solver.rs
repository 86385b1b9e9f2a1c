//! The shortest way to kill a dragon.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::blow::{B, Blow, C, D, NOTHING, Parts};

/// In a stage, no blow may leave more heads or tails than this, so every position can be searched.
pub const LIMIT: usize = 15;

#[derive(Clone, Debug)]
pub enum Solver {
    /// For the usual blows, on a dragon of any size.
    Formula,
    /// For a stage's blows, on a dragon within the limit.
    Table(Rc<Distances>),
}

/// How many blows kill each dragon that can be killed.
pub type Distances = FxHashMap<Parts, usize>;

pub fn is_within_limit(parts: Parts) -> bool {
    parts.heads <= LIMIT && parts.tails <= LIMIT
}

/// A breadth-first search backwards from the dead dragon.
pub fn distances(blows: &[Blow]) -> Distances {
    let mut found = Distances::from_iter([(NOTHING, 0)]);
    let mut waiting = VecDeque::from([NOTHING]);
    while let Some(parts) = waiting.pop_front() {
        let distance = found[&parts] + 1;
        for blow in blows {
            let undone = Blow {
                cuts: blow.grows,
                grows: blow.cuts,
                ..*blow
            };
            if let Some(before) = parts.after(undone)
                && is_within_limit(before)
                && !found.contains_key(&before)
            {
                found.insert(before, distance);
                waiting.push_back(before);
            }
        }
    }
    found
}

/// A shortest kill with the usual blows. Tails leave only in pairs, each pair becoming a head, and
/// heads leave only in pairs. So it adds the fewest tails that make both counts even.
struct UsualKill {
    tails_added: usize,
    tail_pairs: usize,
    head_pairs: usize,
}

impl UsualKill {
    fn of(parts: Parts) -> Option<Self> {
        let tails_added = (4 - (2 * parts.heads + parts.tails) % 4) % 4;
        // A tail grows only from another.
        if tails_added > 0 && parts.tails == 0 {
            return None;
        }
        let tail_pairs = (parts.tails + tails_added) / 2;
        Some(Self {
            tails_added,
            tail_pairs,
            head_pairs: (parts.heads + tail_pairs) / 2,
        })
    }

    fn length(&self) -> usize {
        self.tails_added + self.tail_pairs + self.head_pairs
    }

    fn blows(&self) -> Vec<Blow> {
        [
            vec![C; self.tails_added],
            vec![D; self.tail_pairs],
            vec![B; self.head_pairs],
        ]
        .concat()
    }
}

impl Solver {
    pub fn blows_to_kill(&self, parts: Parts) -> Option<usize> {
        match self {
            Self::Formula => Some(UsualKill::of(parts)?.length()),
            Self::Table(distances) => distances.get(&parts).copied(),
        }
    }

    pub fn solution(&self, mut parts: Parts, blows: [Blow; 4]) -> Option<Vec<Blow>> {
        let Self::Table(distances) = self else {
            return Some(UsualKill::of(parts)?.blows());
        };
        let mut solution = Vec::new();
        for rest in (0..*distances.get(&parts)?).rev() {
            let leads_on = |&blow: &Blow| {
                parts
                    .after(blow)
                    .is_some_and(|after| distances.get(&after) == Some(&rest))
            };
            let blow = blows.into_iter().find(leads_on)?;
            solution.push(blow);
            parts = parts.after(blow)?;
        }
        Some(solution)
    }
}

#[cfg(test)]
mod tests {
    use super::super::blow::USUAL_BLOWS;
    use super::*;

    fn next_dragons(parts: Parts) -> impl Iterator<Item = Parts> {
        USUAL_BLOWS
            .into_iter()
            .filter_map(move |blow| parts.after(blow))
    }

    fn dragons_up_to(most: usize) -> impl Iterator<Item = Parts> {
        (0..=most).flat_map(move |heads| (0..=most).map(move |tails| Parts { heads, tails }))
    }

    fn kills(parts: Parts, blows: usize) -> usize {
        match blows {
            0 => usize::from(parts == NOTHING),
            _ => next_dragons(parts).map(|next| kills(next, blows - 1)).sum(),
        }
    }

    #[test]
    fn the_usual_dragon_dies_in_nine_moves_in_166_ways() {
        let counts: Vec<_> = (0..=9)
            .map(|blows| kills(Parts { heads: 3, tails: 3 }, blows))
            .collect();
        assert_eq!(counts, [0, 0, 0, 0, 0, 0, 0, 0, 0, 166]);
    }

    #[test]
    fn the_formula_matches_a_breadth_first_search_at_every_size() {
        let mut distance = Distances::from_iter([(NOTHING, 0)]);
        for steps in 1..80 {
            let reached: Vec<Parts> = dragons_up_to(60)
                .filter(|parts| !distance.contains_key(parts))
                .filter(|&parts| next_dragons(parts).any(|next| distance.contains_key(&next)))
                .collect();
            distance.extend(reached.into_iter().map(|parts| (parts, steps)));
        }
        for parts in dragons_up_to(35) {
            let solution = UsualKill::of(parts).map(|kill| kill.blows());
            assert_eq!(
                solution.as_ref().map(Vec::len),
                distance.get(&parts).copied(),
                "{parts:?}"
            );
            if let Some(blows) = solution {
                assert_eq!(
                    blows.into_iter().try_fold(parts, Parts::after),
                    Some(NOTHING)
                );
            }
        }
    }
}
