//! Seeing that a pond is lost, as a person would: by following the moves that make no wall.

use super::pond::Pond;
use super::techniques::{FORCED_LINE, FORK, NEXT_MOVE, WALL};
use crate::kit::rules::Technique;
use crate::kit::text::{joined, one_of, t};

/// A person follows no more forks than this.
const MOST_FORKS: usize = 3;

pub struct Jam {
    /// The moves that have to be made, since any other makes a wall.
    pub forced: Vec<usize>,
    pub end: End,
}

pub enum End {
    /// These frogs are trapped already.
    Wall(Vec<usize>),
    /// Every move makes a wall, if there is any.
    NoWay,
    Fork(Vec<(usize, Jam)>),
}

impl Jam {
    /// There is none if the pond can be solved, or if its jam is too far to see.
    pub fn of(pond: Pond) -> Option<Self> {
        match pond.trapped() {
            trapped if trapped.is_empty() => Self::ahead_of(pond, &mut MOST_FORKS.clone()),
            trapped => Some(Self {
                forced: Vec::new(),
                end: End::Wall(trapped),
            }),
        }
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
            End::Wall(_) | End::NoWay => 0,
        }
    }

    /// How many moves ahead the last wall shows.
    pub fn moves_ahead(&self) -> usize {
        self.forced.len()
            + match &self.end {
                End::Wall(_) => 0,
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
            (End::Wall(_), _) => &WALL,
            (End::NoWay, 0) => &NEXT_MOVE,
            (End::NoWay, _) => &FORCED_LINE,
            (End::Fork(_), _) => &FORK,
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        let forced = match self.forced[..] {
            [] => String::new(),
            _ => t!(
                "Para não fazer muro, tem de ir o {}. ",
                "To make no wall, {} has to go. ",
                joined(&self.forced, &t!(", depois o ", ", then "))
            ),
        };
        match &self.end {
            End::Wall(trapped) => vec![t!(
                "Quem está na pedra {} fica preso para sempre.",
                "Whoever is on stone {} is trapped for good.",
                one_of(trapped)
            )],
            End::NoWay => vec![t!(
                "{forced}Aí não sobra jogada que não faça muro.",
                "{forced}Then no move is left that makes no wall."
            )],
            End::Fork(ways) => {
                let mut sentences = vec![t!(
                    "{forced}Aí pode ir o {}.",
                    "{forced}Then {} can go.",
                    one_of(ways.iter().map(|(place, _)| place))
                )];
                for (place, jam) in ways {
                    let mut way = jam.sentences();
                    way[0] = t!(
                        "Pelo caminho do {place}. {}",
                        "By way of {place}. {}",
                        way[0]
                    );
                    sentences.extend(way);
                }
                sentences
            }
        }
    }
}
