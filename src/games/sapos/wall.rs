//! A wall as a player finds it: a stretch with no empty stone, shut at both sides.

use std::ops::RangeInclusive;

use super::pond::{Pond, Stone};
use crate::kit::text::t;

#[derive(Clone, Copy)]
enum Side {
    /// Two frogs that both face into the stretch.
    Pair,
    EndOfRow,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WallKind {
    PairAgainstPair,
    AtAnEnd,
    WithFrogsBetween,
}

pub struct Wall {
    pub stones: RangeInclusive<usize>,
    left: Side,
    right: Side,
}

impl WallKind {
    pub const ALL: [Self; 3] = [Self::PairAgainstPair, Self::AtAnEnd, Self::WithFrogsBetween];

    pub fn lesson(self) -> String {
        match self {
            Self::PairAgainstPair => t!(
                "Dois sapos vizinhos, virados para o mesmo lado, são uma dupla. Se uma dupla dá de cara com outra, nenhum dos quatro sai mais dali: andando ou saltando, cada um cairia em cima de outro. Isso é um muro. Com um muro, não dá mais para vencer.",
                "Two frogs side by side, facing the same way, are a pair. If a pair meets another pair head on, none of the four can ever move: stepping or jumping, each would land on another. That is a wall. Once there is a wall, you can't win."
            ),
            Self::AtAnEnd => t!(
                "Há outro tipo de muro. Uma dupla dá de cara com um sapo. Na frente dela, todas as pedras estão ocupadas, até a ponta da fila. Então a dupla não tem para onde ir. E o sapo não consegue saltar dois de uma vez.",
                "There is another kind of wall. A pair meets one frog head on. Ahead of the pair, every stone is taken, all the way to the end of the row. So the pair has nowhere to go. And the frog can't jump two at once."
            ),
            Self::WithFrogsBetween => t!(
                "Mais um tipo de muro: duas duplas, uma virada para a outra, prendem também os sapos que estão entre elas, se não há pedra vazia no meio. Andando ou saltando, todos cairiam em cima de outro.",
                "One more kind of wall: two pairs that face each other also trap any frogs between them, if there is no empty stone among those. Stepping or jumping, every one would land on another."
            ),
        }
    }
}

impl Wall {
    /// The shortest that the pond has.
    pub fn of(pond: Pond) -> Option<Self> {
        let last = *pond.places().end();
        let stretches = pond
            .places()
            .flat_map(|from| (from + 1..=last).map(move |to| (from, to)));
        stretches
            .filter_map(|(from, to)| Self::on(pond, from, to))
            .min_by_key(|wall| wall.stones.clone().count())
    }

    fn on(pond: Pond, from: usize, to: usize) -> Option<Self> {
        let holds =
            |first: usize, two: [Stone; 2]| [pond.stone(first), pond.stone(first + 1)] == two;
        let side = |has_a_pair: bool, is_at_the_end: bool| match (has_a_pair, is_at_the_end) {
            (true, _) => Some(Side::Pair),
            (false, true) => Some(Side::EndOfRow),
            (false, false) => None,
        };
        let left = side(holds(from, [Stone::GoingRight; 2]), from == 1)?;
        let right = side(
            holds(to - 1, [Stone::GoingLeft; 2]),
            to == *pond.places().end(),
        )?;
        let is_full = (from..=to).all(|stone| !pond.is_empty(stone));
        // Frogs that have all got to their end are shut in too, but that is how the game is won.
        let has_a_meeting =
            (from..to).any(|stone| holds(stone, [Stone::GoingRight, Stone::GoingLeft]));
        (is_full && has_a_meeting).then_some(Self {
            stones: from..=to,
            left,
            right,
        })
    }

    pub fn kind(&self) -> WallKind {
        match (self.left, self.right) {
            (Side::Pair, Side::Pair) if self.stones.clone().count() == 4 => {
                WallKind::PairAgainstPair
            }
            (Side::Pair, Side::Pair) => WallKind::WithFrogsBetween,
            _ => WallKind::AtAnEnd,
        }
    }

    /// A clause that can follow "a wall", on what shuts it.
    pub fn described(&self) -> String {
        let (from, to) = self.stones.clone().into_inner();
        let pair = |first: usize| {
            let second = first + 1;
            t!(
                "a dupla das pedras {first} e {second}",
                "the pair on {first} and {second}"
            )
        };
        let (left, right) = (pair(from), pair(to - 1));
        match (self.left, self.right) {
            (Side::Pair, Side::Pair) if self.kind() == WallKind::PairAgainstPair => {
                t!(
                    "com {left} de cara com {right}",
                    "with {left} facing {right}"
                )
            }
            (Side::Pair, Side::Pair) => t!(
                "com sapos presos entre {left} e {right}",
                "with frogs shut in between {left} and {right}"
            ),
            (Side::Pair, Side::EndOfRow) => shut_in(from + 2, &left),
            (Side::EndOfRow, _) => shut_in(to - 2, &right),
        }
    }
}

/// A shortest wall at an end has this frog right in front of its pair.
fn shut_in(frog: usize, pair: &str) -> String {
    t!(
        "pois {pair} fica de cara com o sapo da {frog}, e todas as pedras na frente da dupla estão ocupadas",
        "as {pair} faces the frog on {frog}, and every stone ahead of the pair is taken"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pond_has_a_wall_just_when_a_frog_can_never_get_to_its_end() {
        const KINDS: [Stone; 3] = [Stone::Empty, Stone::GoingRight, Stone::GoingLeft];
        const STONES: u32 = 9;
        for number in 0..3usize.pow(STONES) {
            let row = Vec::from_iter((0..STONES).map(|at| KINDS[number / 3usize.pow(at) % 3]));
            if !row.contains(&Stone::Empty) {
                continue;
            }
            let pond = Pond::of(&row);
            if let Some(wall) = Wall::of(pond) {
                let (from, to) = wall.stones.into_inner();
                match (wall.left, wall.right) {
                    (Side::Pair, Side::Pair) => {}
                    (Side::Pair, Side::EndOfRow) => assert!(!pond.faces_right(from + 2)),
                    (Side::EndOfRow, _) => assert!(pond.faces_right(to - 2)),
                }
            }
            assert_eq!(
                Wall::of(pond).is_none(),
                pond.trapped().is_empty(),
                "{row:?}"
            );
        }
    }
}
