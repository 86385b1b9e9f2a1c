//! Corrente's rules, with any takes, any number of chains, and a last link that wins or loses.
//! As a position of its own it is a stage, against a computer that plays perfectly.

mod coach;
mod picture;
pub mod shortcut;
mod steps;
pub mod values;

use std::fmt::{
    Display, {self},
};
use std::rc::Rc;

use super::facts::{MoveFacts, StageMoveFacts};
use super::link::LINKS;
use crate::kit::cue::Cue;
use crate::kit::dice::Dice;
use crate::kit::rules::{Event, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Refusal, all_of, one_of, refusal, t, typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastLink {
    Wins,
    Loses,
}

#[derive(Clone, Debug)]
pub struct Rules {
    /// How many links each chain starts with.
    pub sizes: Vec<usize>,
    /// How many links a move may mark. It always has 1, so a move is always possible.
    pub takes: Vec<usize>,
    pub last_link: LastLink,
}

impl Rules {
    pub fn takes_in_words(&self) -> String {
        match self.takes[..] {
            [.., most] if most > 3 && most == self.takes.len() => {
                t!("de 1 a {most}", "1 to {most}")
            }
            _ => one_of(&self.takes),
        }
    }

    /// Whether any count from 1 to the largest may be taken.
    pub fn takes_are_a_run(&self) -> bool {
        self.takes.last() == Some(&self.takes.len())
    }

    /// Whether each chain can be given a value, which spares a table of them all together.
    pub fn has_values(&self) -> bool {
        self.sizes.len() > 1 && self.last_link == LastLink::Wins
    }

    pub fn positions(&self) -> usize {
        self.sizes.iter().map(|size| size + 1).product()
    }

    /// For every position, whether whoever is to move wins. A position's index has a digit for each
    /// chain, so a move always leads to a lower index, which is already solved.
    fn solve(&self) -> Vec<bool> {
        let mut wins = vec![self.last_link == LastLink::Loses];
        for index in 1..self.positions() {
            let mut can_win = false;
            let mut place_value = 1;
            for size in &self.sizes {
                let left = index / place_value % (size + 1);
                can_win |= self
                    .takes
                    .iter()
                    .any(|&take| take <= left && !wins[index - take * place_value]);
                place_value *= size + 1;
            }
            wins.push(can_win);
        }
        wins
    }

    fn index_of(&self, left: &[usize]) -> usize {
        let mut index = 0;
        for (left, size) in left.iter().zip(&self.sizes).rev() {
            index = index * (size + 1) + left;
        }
        index
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Take {
    /// From 0. There is none to name where there is one chain.
    chain: Option<usize>,
    pub links: usize,
}

impl Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.chain {
            Some(chain) => write!(f, "{} {}", chain + 1, self.links),
            None => write!(f, "{}", self.links),
        }
    }
}

impl Take {
    fn words(self) -> String {
        let links = LINKS.count(self.links);
        match self.chain {
            Some(chain) => t!("{links} da corrente {}", "{links} of chain {}", chain + 1),
            None => links,
        }
    }

    pub fn event(self, who: &str, mover: Mover) -> Event {
        let marked = self.words();
        let brief = match mover {
            Mover::Player => String::new(),
            Mover::Computer => t!("Eu marco {marked}.", "I mark {marked}."),
        };
        Event::new(
            t!("{who} marcou {marked}.", "{who} marked {marked}."),
            Cue::count(self.links),
        )
        .with_brief(brief)
        .with_facts(mover.facts(self))
    }
}

#[derive(Clone, Copy)]
pub enum Mover {
    Player,
    Computer,
}

impl Mover {
    fn facts(self, take: Take) -> MoveFacts {
        match self {
            Self::Player => MoveFacts::Player(take.links),
            Self::Computer => MoveFacts::Computer(take.links),
        }
    }
}

#[derive(Clone)]
pub struct Chains {
    pub rules: Rc<Rules>,
    /// From [`Rules::solve`].
    wins: Rc<[bool]>,
    /// The links left in each chain.
    pub left: Vec<usize>,
    /// By both sides. The player begins.
    moves: usize,
}

/// Leaves out the table of wins, which is long and follows from the rules.
impl fmt::Debug for Chains {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (&self.rules, &self.left, self.moves).fmt(f)
    }
}

impl Chains {
    pub fn new(rules: Rules) -> Self {
        Self {
            left: rules.sizes.clone(),
            wins: rules.solve().into(),
            rules: rules.into(),
            moves: 0,
        }
    }

    /// Two equal chains are won by copying alone.
    pub fn all_differ(&self) -> bool {
        (1..self.left.len()).all(|at| !self.left[..at].contains(&self.left[at]))
    }

    pub fn is_over(&self) -> bool {
        self.left.iter().all(|&links| links == 0)
    }

    fn is_players_turn(&self) -> bool {
        self.moves.is_multiple_of(2)
    }

    fn has_several(&self) -> bool {
        self.left.len() > 1
    }

    fn mover_wins(&self) -> bool {
        self.wins[self.rules.index_of(&self.left)]
    }

    pub fn legal_takes(&self) -> Vec<Take> {
        let mut takes = Vec::new();
        for (chain, &left) in self.left.iter().enumerate() {
            let chain = self.has_several().then_some(chain);
            for &links in &self.rules.takes {
                if links <= left {
                    takes.push(Take { chain, links });
                }
            }
        }
        takes
    }

    pub fn check(&self, take: Take) -> Result<(), Refusal> {
        if !self.rules.takes.contains(&take.links) {
            return Err(refusal!(
                "Não vale nesta fase: marque {} elos.",
                "Not in this stage: mark {} links.",
                self.rules.takes_in_words()
            ));
        }
        match self.left[..] {
            _ if self.legal_takes().contains(&take) => Ok(()),
            [1] => Err(refusal!(
                "Só resta 1 elo: digite 1.",
                "Only 1 link is left: type 1."
            )),
            _ => Err(refusal!(
                "Não há tantos elos ali: restam {}.",
                "There are not so many there: {} left.",
                self.remainder()
            )),
        }
    }

    pub fn winning_takes(&self) -> impl Iterator<Item = Take> {
        self.legal_takes()
            .into_iter()
            .filter(|&take| !self.after(take).mover_wins())
    }

    /// One in how many random players would find each winning move, against an opponent who takes
    /// the most that it can. There is none if the position is lost.
    pub fn odds_against_a_blind_win(&self) -> Option<usize> {
        let mut position = self.clone();
        let mut hundredths: usize = 100;
        while !position.is_over() {
            let winning: Vec<Take> = position.winning_takes().collect();
            hundredths = hundredths
                .saturating_mul(position.legal_takes().len())
                .checked_div(winning.len())?;
            position = position.after(winning[0]);
            if let Some(reply) = position
                .legal_takes()
                .into_iter()
                .max_by_key(|take| take.links)
            {
                position = position.after(reply);
            }
        }
        Some(hundredths / 100)
    }

    pub fn after(&self, take: Take) -> Self {
        let mut next = Self {
            moves: self.moves + 1,
            ..self.clone()
        };
        next.left[take.chain.unwrap_or(0)] -= take.links;
        next
    }

    /// The links left in each chain, in words.
    fn remainder(&self) -> String {
        all_of(&self.left)
    }

    fn ending(&self) -> Turn {
        let player_took_it = !self.is_players_turn();
        let who = if player_took_it {
            t!("Você", "You")
        } else {
            t!("O computador", "The computer")
        };
        let phrase = t!("{who} marcou o último elo.", "{who} marked the last link.");
        if player_took_it == (self.rules.last_link == LastLink::Wins) {
            Turn::won(phrase)
        } else {
            Turn::lost(phrase)
        }
    }
}

impl Play for Chains {
    type Move = Take;

    fn turn(&self) -> Turn {
        if self.is_over() {
            return self.ending();
        }
        if !self.is_players_turn() {
            return Turn::Computer;
        }
        let takes = self.rules.takes_in_words();
        let prompt = if self.has_several() {
            Prompt::new(
                t!("Corrente e elos", "Chain and links"),
                t!(
                    "a corrente e os elos, como 2 1",
                    "the chain and the links, such as 2 1"
                ),
            )
        } else {
            Prompt::new(
                t!(
                    "Sua vez. Marque {takes} elos",
                    "Your turn. Mark {takes} links"
                ),
                takes,
            )
        };
        Turn::Player(prompt.with_short(t!("Sua vez", "Your turn")))
    }

    fn read(&self, text: &str) -> Result<Take, Refusal> {
        let most = self.rules.takes.iter().copied().max().unwrap_or(1);
        match typed::pieces(text)[..] {
            [chain, links] if self.has_several() => Ok(Take {
                chain: Some(typed::number(chain, 1..=self.left.len())? - 1),
                links: typed::number(links, 1..=most)?,
            }),
            [links] if !self.has_several() => Ok(Take {
                chain: None,
                links: typed::number(links, 1..=most)?,
            }),
            _ => Err(typed::not_understood()),
        }
    }

    fn play(&self, &take: &Take) -> Result<(Self, Event), Refusal> {
        self.check(take)?;
        let who = if self.is_players_turn() {
            t!("Você", "You")
        } else {
            t!("Ele", "It")
        };
        let mover = if self.is_players_turn() {
            Mover::Player
        } else {
            Mover::Computer
        };
        let event = take.event(&who, mover);
        let facts = StageMoveFacts {
            marked: mover.facts(take),
            chain: take.chain.unwrap_or(0) + 1,
        };
        Ok((self.after(take), event.with_facts(facts)))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Take> {
        let winning = self.winning_takes().next();
        Some(winning.unwrap_or_else(|| dice.pick(&self.legal_takes())))
    }

    fn moves(&self) -> Option<Vec<Take>> {
        Some(self.legal_takes())
    }

    fn count(&self) -> usize {
        self.moves.div_ceil(2)
    }

    fn reveal(&self) -> Reveal {
        let start = Self {
            left: self.rules.sizes.clone(),
            ..self.clone()
        };
        let first = start.winning_takes().next().map(Take::words);
        Reveal::solution(t!(
            "Vencia quem começasse com {}.",
            "The winning start was {}.",
            first.unwrap_or_default()
        ))
    }
}
