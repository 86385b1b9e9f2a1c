//! Corrente's rules, with any takes, any number of chains, and a last link that wins or loses.
mod bundle_steps;
mod copying;
mod floor_moves;
mod floors;
mod remainders;
pub mod shortcut;
mod sketches;
pub mod steps;
pub mod value_steps;
pub mod values;

use std::fmt::{self, Display};
use std::rc::Rc;

use super::link::LINKS;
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Take {
    /// From 0. There is none to name where there is one chain.
    chain: Option<usize>,
    pub links: usize,
}

impl Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.chain {
            _ if f.alternate() => f.write_str(&self.words()),
            Some(chain) => write!(f, "{} {}", chain + 1, self.links),
            None => write!(f, "{}", self.links),
        }
    }
}

impl Take {
    /// From 0.
    pub fn chain(self) -> usize {
        self.chain.unwrap_or(0)
    }

    pub fn words(self) -> String {
        let links = LINKS.count(self.links);
        match self.chain {
            Some(chain) => t!("{links} da corrente {}", "{links} of chain {}", chain + 1),
            None => links,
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
}

/// Leaves out the table of wins, which is long and follows from the rules.
impl fmt::Debug for Chains {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (&self.rules, &self.left).fmt(f)
    }
}

impl Chains {
    pub fn new(rules: Rules) -> Self {
        Self {
            left: rules.sizes.clone(),
            wins: rules.solve().into(),
            rules: rules.into(),
        }
    }

    pub fn at_the_start(&self) -> Self {
        Self {
            left: self.rules.sizes.clone(),
            ..self.clone()
        }
    }

    /// Two equal chains are won by copying alone.
    pub fn all_differ(&self) -> bool {
        (1..self.left.len()).all(|at| !self.left[..at].contains(&self.left[at]))
    }

    pub fn is_over(&self) -> bool {
        self.left.iter().all(|&links| links == 0)
    }

    pub fn has_several(&self) -> bool {
        self.left.len() > 1
    }

    pub fn mover_wins(&self) -> bool {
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
                "Essa quantidade não vale: marque {} elos.",
                "That amount is not allowed: mark {} links.",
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
        let mut next = self.clone();
        next.left[take.chain()] -= take.links;
        next
    }

    /// The links left in each chain, in words.
    pub fn remainder(&self) -> String {
        all_of(&self.left)
    }

    pub fn read(&self, text: &str) -> Result<Take, Refusal> {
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
}
