//! The clues of a riddle that cannot all be true.

use super::techniques::{CLASH, SUSPECTS, THREE_WAY};
use crate::kit::rules::Technique;

/// The smallest groups of clues with no number in common, which every one holds the false clue.
pub struct Clashes {
    /// One group, or two where they have fewer clues in common. Clues are counted from 1.
    pub groups: Vec<Vec<usize>>,
    pub suspects: Vec<usize>,
}

/// The numbers that every clue of the group leaves. `clues` has what each leaves alone.
pub fn common(clues: &[Vec<usize>], group: &[usize]) -> Vec<usize> {
    let is_in_all = |number: &usize| group.iter().all(|&clue| clues[clue - 1].contains(number));
    clues[group[0] - 1]
        .iter()
        .copied()
        .filter(is_in_all)
        .collect()
}

impl Clashes {
    /// There are none if it takes more than three clues to clash.
    pub fn of(clues: &[Vec<usize>]) -> Option<Self> {
        let members = |bits: u32| {
            Vec::from_iter((1..=clues.len()).filter(|clue| bits >> (clue - 1) & 1 == 1))
        };
        let mut groups: Vec<Vec<usize>> = (1..1 << clues.len())
            .map(members)
            .filter(|group| group.len() <= 3 && common(clues, group).is_empty())
            .collect();
        let smallest = groups.iter().map(Vec::len).min()?;
        groups.retain(|group| group.len() == smallest);
        groups.truncate(2);
        let suspects = groups[0]
            .iter()
            .copied()
            .filter(|clue| groups.iter().all(|group| group.contains(clue)))
            .collect();
        Some(Self { groups, suspects })
    }

    pub fn technique(&self) -> &'static Technique {
        match (self.groups[0].len(), self.suspects.len()) {
            (3, _) => &THREE_WAY,
            (_, 1) => &CLASH,
            _ => &SUSPECTS,
        }
    }
}
