//! Corrente: two players mark links in turn. In the classic game there is one chain, a move marks
//! one or two links, and the last link wins. Puzzles vary all three.

pub(super) mod chains;
mod coach;
mod course;
mod description;
mod facts;
mod graded;
mod info;
mod link;
mod picture;
pub(super) mod stages;
mod techniques;

use crate::kit::cue::Cue;
use crate::kit::dice::Dice;
use crate::kit::options::Level;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Medium, Refusal, capitalised, t};
use chains::{Chains, LastLink, Take};
use facts::{MoveFacts, Mover};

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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Opponent {
    Person,
    Computer(Side, Level),
    /// A puzzle's. It moves second and never slips, and the start is one that beats it.
    Flawless,
}

#[derive(Clone, Debug)]
pub struct Corrente {
    chains: Chains,
    opponent: Opponent,
    moves: Vec<Take>,
}

impl Corrente {
    fn new(chains: Chains, opponent: Opponent) -> Self {
        Self {
            chains,
            opponent,
            moves: Vec::new(),
        }
    }

    fn side(&self) -> Side {
        Side::after(self.moves.len())
    }

    fn is_computer(&self, side: Side) -> bool {
        match self.opponent {
            Opponent::Person => false,
            Opponent::Computer(own, _) => side == own,
            Opponent::Flawless => side == Side::Second,
        }
    }

    fn name(&self, side: Side) -> String {
        match self.opponent {
            Opponent::Person => t!("o jogador {}", "player {}", side.number()),
            _ if self.is_computer(side) => t!("o computador", "the computer"),
            _ => t!("você", "you"),
        }
    }

    fn ending(&self) -> Turn {
        let last = self.side().other();
        let who = capitalised(&self.name(last));
        let phrase = t!("{who} marcou o último elo.", "{who} marked the last link.");
        let winner = match self.chains.rules.last_link {
            LastLink::Wins => last,
            LastLink::Loses => last.other(),
        };
        if self.is_computer(winner) {
            Turn::lost(phrase)
        } else {
            Turn::won(phrase)
        }
    }

    fn prompt(&self) -> Prompt {
        let side = self.side();
        let who = match self.opponent {
            Opponent::Person => t!("Jogador {}", "Player {}", side.number()),
            _ => t!("Sua vez", "Your turn"),
        };
        let takes = self.chains.rules.takes_in_words();
        let prompt = if self.chains.has_several() {
            Prompt::new(
                t!(
                    "Qual corrente, e quantos elos",
                    "Which chain, and how many links"
                ),
                t!(
                    "a corrente e os elos, como 2 1",
                    "the chain and the links, such as 2 1"
                ),
            )
        } else {
            let mark = match Medium::current() {
                Medium::Read => format!(" ({})", side.mark()),
                Medium::Heard => String::new(),
            };
            Prompt::new(
                t!(
                    "{who}{mark}. Quantos elos você marca ({takes})",
                    "{who}{mark}. How many links do you mark ({takes})"
                ),
                takes,
            )
        };
        prompt.with_short(who)
    }

    fn event(&self, take: Take) -> Event {
        let who = capitalised(&self.name(self.side()));
        let marked = take.words();
        let (mover, brief) = if self.is_computer(self.side()) {
            (
                Mover::Computer(take.links),
                t!("Eu marco {marked}.", "I mark {marked}."),
            )
        } else {
            (Mover::Player(take.links), String::new())
        };
        let chain = (self.opponent == Opponent::Flawless).then_some(take.chain() + 1);
        Event::new(
            t!("{who} marcou {marked}.", "{who} marked {marked}."),
            Cue::count(take.links),
        )
        .with_brief(brief)
        .with_facts(MoveFacts { mover, chain })
    }
}

impl Play for Corrente {
    type Move = Take;

    fn turn(&self) -> Turn {
        if self.chains.is_over() {
            self.ending()
        } else if self.is_computer(self.side()) {
            Turn::Computer
        } else {
            Turn::Player(self.prompt())
        }
    }

    fn read(&self, text: &str) -> Result<Take, Refusal> {
        self.chains.read(text)
    }

    fn play(&self, &take: &Take) -> Result<(Self, Event), Refusal> {
        self.chains.check(take)?;
        let mut next = Self {
            chains: self.chains.after(take),
            ..self.clone()
        };
        next.moves.push(take);
        Ok((next, self.event(take)))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Take> {
        let is_careful = match self.opponent {
            Opponent::Computer(_, Level::Easy) => false,
            // It never overlooks a win that is one move away.
            Opponent::Computer(_, Level::Medium) => self.chains.left[0] <= 2 || dice.below(3) > 0,
            _ => true,
        };
        let winning = self.chains.winning_takes().next().filter(|_| is_careful);
        Some(winning.unwrap_or_else(|| dice.pick(&self.chains.legal_takes())))
    }

    fn moves(&self) -> Option<Vec<Take>> {
        Some(self.chains.legal_takes())
    }

    fn count(&self) -> usize {
        (0..self.moves.len())
            .filter(|&turn| !self.is_computer(Side::after(turn)))
            .count()
    }

    fn reveal(&self) -> Reveal {
        let first = self.chains.at_the_start().winning_takes().next();
        Reveal::solution(
            match first.filter(|_| self.opponent == Opponent::Flawless) {
                Some(take) => t!(
                    "Vencia quem começasse com {}.",
                    "The winning start was {}.",
                    take.words()
                ),
                None => t!(
                    "Vence quem deixa sempre um múltiplo de 3.",
                    "Whoever always leaves a multiple of 3 wins."
                ),
            },
        )
    }
}
