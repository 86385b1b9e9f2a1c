//! Corrente: two players mark one or two links in turn, and the last link wins.

pub(super) mod chains;
mod coach;
mod description;
mod facts;
mod graded;
mod info;
mod link;
mod picture;
pub(super) mod stages;
mod techniques;

use self::chains::Chains;
use crate::kit::dice::Dice;
use crate::kit::options::Level;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Refusal, capitalised, t};
use chains::{Mover, Take};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    First,
    Second,
}

impl Side {
    /// Whose turn it is after so many moves.
    fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }

    fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    fn number(self) -> usize {
        match self {
            Self::First => 1,
            Self::Second => 2,
        }
    }

    fn mark(self) -> char {
        match self {
            Self::First => 'X',
            Self::Second => 'O',
        }
    }
}

#[derive(Clone, Debug)]
pub struct Corrente {
    chain: Chains,
    level: Level,
    /// The computer's side, if it plays.
    computer: Option<Side>,
    /// The links marked by each move so far.
    moves: Vec<usize>,
}

impl Corrente {
    fn left(&self) -> usize {
        self.chain.left[0]
    }
    fn size(&self) -> usize {
        self.chain.rules.sizes[0]
    }

    fn side(&self) -> Side {
        Side::after(self.moves.len())
    }

    fn is_computer(&self, side: Side) -> bool {
        self.computer == Some(side)
    }

    fn name(&self, side: Side) -> String {
        match self.computer {
            Some(computer) if computer == side => t!("o computador", "the computer"),
            Some(_) => t!("você", "you"),
            None => t!("o jogador {}", "player {}", side.number()),
        }
    }
}

impl Play for Corrente {
    type Move = Take;

    fn turn(&self) -> Turn {
        let side = self.side();
        if self.chain.is_over() {
            let winner = capitalised(&self.name(side.other()));
            let phrase = t!(
                "{winner} marcou o último elo.",
                "{winner} marked the last link."
            );
            return if self.is_computer(side.other()) {
                Turn::lost(phrase)
            } else {
                Turn::won(phrase)
            };
        }
        if self.is_computer(side) {
            return Turn::Computer;
        }
        let mark = side.mark();
        let wanted = t!("1 ou 2", "1 or 2");
        Turn::Player(match self.computer {
            Some(_) => Prompt::new(
                t!(
                    "Sua vez, com {mark}. Marque 1 ou 2 elos",
                    "Your turn, with {mark}. Mark 1 or 2 links"
                ),
                wanted,
            )
            .with_short(t!("Sua vez", "Your turn")),
            None => Prompt::new(
                t!(
                    "Jogador {}, com {mark}. Marque 1 ou 2 elos",
                    "Player {}, with {mark}. Mark 1 or 2 links",
                    side.number()
                ),
                wanted,
            )
            .with_short(t!("Jogador {}", "Player {}", side.number())),
        })
    }

    fn read(&self, text: &str) -> Result<Take, Refusal> {
        self.chain.read(text)
    }

    fn play(&self, &take: &Take) -> Result<(Self, Event), Refusal> {
        self.chain.check(take)?;
        let mover = if self.is_computer(self.side()) {
            Mover::Computer
        } else {
            Mover::Player
        };
        let mut next = Self {
            chain: self.chain.after(take),
            ..self.clone()
        };
        next.moves.push(take.links);
        Ok((
            next,
            take.event(&capitalised(&self.name(self.side())), mover),
        ))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Take> {
        let is_careful = match self.level {
            Level::Easy => false,
            // It never overlooks a win that is one move away.
            Level::Medium => self.left() <= 2 || dice.below(3) > 0,
            Level::Hard => true,
        };
        if is_careful {
            self.chain.computer(dice)
        } else {
            Some(dice.pick(&self.chain.legal_takes()))
        }
    }

    fn moves(&self) -> Option<Vec<Take>> {
        self.chain.moves()
    }

    fn count(&self) -> usize {
        (0..self.moves.len())
            .filter(|&turn| !self.is_computer(Side::after(turn)))
            .count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::solution(t!(
            "Vence quem deixa sempre um múltiplo de 3.",
            "Whoever always leaves a multiple of 3 wins."
        ))
    }
}
