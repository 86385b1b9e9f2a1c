//! Seeing that a pond is lost, as a person would: by following the moves that make no wall.

use super::pond::Pond;
use super::techniques::{FORCED_LINE, FORK, NEXT_MOVE, WALL};
use crate::kit::rules::Technique;

/// A person follows no more forks than this.
const MOST_FORKS: usize = 3;

pub struct Jam {
    /// The moves that have to be made, since any other makes a wall.
    pub forced: Vec<usize>,
    pub end: End,
}

pub enum End {
    /// Some frogs are trapped already.
    Wall,
    /// Every move makes a wall, if there is any.
    NoWay,
    Fork(Vec<(usize, Jam)>),
}

impl Jam {
    /// There is none if the pond can be solved, or if its jam is too far to see.
    pub fn of(pond: Pond) -> Option<Self> {
        if pond.trapped().is_empty() {
            return Self::ahead_of(pond, &mut MOST_FORKS.clone());
        }
        Some(Self {
            forced: Vec::new(),
            end: End::Wall,
        })
    }

    fn ahead_of(mut pond: Pond, forks_left: &mut usize) -> Option<Self> {
        let mut forced = Vec::new();
        while !pond.is_solved() {
            let ways: Vec<usize> = pond
                .movable()
                .filter(|&place| pond.after(place).trapped().is_empty())
                .collect();
            match ways[..] {
                [] => {
                    return Some(Self {
                        forced,
                        end: End::NoWay,
                    });
                }
                [only] => {
                    forced.push(only);
                    pond = pond.after(only);
                }
                _ => {
                    *forks_left = forks_left.checked_sub(ways.len() - 1)?;
                    let jams = ways
                        .into_iter()
                        .map(|place| Some((place, Self::ahead_of(pond.after(place), forks_left)?)));
                    return Some(Self {
                        forced,
                        end: End::Fork(jams.collect::<Option<_>>()?),
                    });
                }
            }
        }
        None
    }

    pub fn forks(&self) -> usize {
        match &self.end {
            End::Fork(ways) => {
                ways.len() - 1 + ways.iter().map(|(_, jam)| jam.forks()).sum::<usize>()
            }
            End::Wall | End::NoWay => 0,
        }
    }

    /// How many moves ahead the last wall shows.
    pub fn moves_ahead(&self) -> usize {
        self.forced.len()
            + match &self.end {
                End::Wall => 0,
                End::NoWay => 1,
                End::Fork(ways) => {
                    1 + ways
                        .iter()
                        .map(|(_, jam)| jam.moves_ahead())
                        .max()
                        .unwrap_or(0)
                }
            }
    }

    pub fn technique(&self) -> &'static Technique {
        match (&self.end, self.forced.len()) {
            (End::Wall, _) => &WALL,
            (End::NoWay, 0) => &NEXT_MOVE,
            (End::NoWay, _) => &FORCED_LINE,
            (End::Fork(_), _) => &FORK,
        }
    }
}
