//! What spares a player from working out every length of one chain.

use std::ops::RangeInclusive;

use super::Chains;
use crate::games::corrente::techniques::{BACKWARDS, MAKING_UP, PERIOD};
use crate::kit::rules::Technique;

pub enum Shortcut {
    /// Any two moves can be made to add up to this.
    MakingUp(usize),
    /// The first stretch of lengths, as long as the largest take, that wins and loses as an
    /// earlier one did.
    Repeat {
        lengths: RangeInclusive<usize>,
        period: usize,
    },
}

impl Shortcut {
    pub fn of(chains: &Chains) -> Option<Self> {
        let takes = &chains.rules.takes;
        if chains.rules.takes_are_a_run() {
            return Some(Self::MakingUp(takes.len() + 1));
        }
        let width = *takes.last()?;
        let stretches: Vec<&[bool]> = chains.wins[..=chains.left[0]].windows(width).collect();
        for (start, stretch) in stretches.iter().enumerate() {
            if let Some(earlier) = stretches[..start]
                .iter()
                .position(|earlier| earlier == stretch)
            {
                return Some(Self::Repeat {
                    lengths: start..=start + width - 1,
                    period: start - earlier,
                });
            }
        }
        None
    }

    /// The longest length that has to be worked out before it shows.
    pub fn shows_at(&self) -> usize {
        match self {
            Self::MakingUp(sum) => sum + 1,
            Self::Repeat { lengths, .. } => *lengths.end(),
        }
    }

    pub fn technique(&self) -> &'static Technique {
        match self {
            Self::MakingUp(_) => &MAKING_UP,
            Self::Repeat { .. } => &PERIOD,
        }
    }
}

/// The lengths of one chain that lose for whoever gets them, up to its own.
pub fn losing_lengths(chains: &Chains) -> Vec<usize> {
    (0..=chains.left[0])
        .filter(|&length| !chains.wins[length])
        .collect()
}

/// A shortcut is needed only if a length loses beyond those that show it.
pub fn technique_for_one_chain(chains: &Chains) -> &'static Technique {
    let longest = losing_lengths(chains).pop().unwrap_or(0);
    match Shortcut::of(chains) {
        Some(shortcut) if longest > shortcut.shows_at() => shortcut.technique(),
        _ => &BACKWARDS,
    }
}
