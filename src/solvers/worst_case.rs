//! The worst case of a game in which a guess has the form of a secret, among up to 128 secrets,
//! and the clues that narrow a larger game down to that.

use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::guessing::Consequence;

/// One bit for each secret.
type Set = u128;
pub const MOST_SECRETS: usize = Set::BITS as usize;

struct Shared<T> {
    secrets: Vec<T>,
    guesses: Vec<T>,
    /// For each guess, the secrets that give each answer but the right one.
    groups: Vec<Vec<Set>>,
    /// For each set, the most attempts that are known to fail and the fewest that are known to do.
    known: RefCell<FxHashMap<Set, (usize, usize)>>,
}

#[derive(Clone)]
pub struct WorstCaseSolver<T> {
    shared: Rc<Shared<T>>,
    left: Set,
}

impl<T> Debug for WorstCaseSolver<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.left)
    }
}

fn size(set: Set) -> usize {
    set.count_ones() as usize
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..MOST_SECRETS).filter(move |at| set >> at & 1 == 1)
}

fn by_answer<T: PartialEq, A: PartialEq>(
    secrets: &[T],
    among: Set,
    guess: &T,
    judge: &impl Fn(&T, &T) -> A,
) -> Vec<(A, Set)> {
    let mut groups: Vec<(A, Set)> = Vec::new();
    for (at, secret) in secrets
        .iter()
        .enumerate()
        .filter(|&(at, secret)| among >> at & 1 == 1 && secret != guess)
    {
        let answer = judge(guess, secret);
        match groups.iter_mut().find(|(known, _)| *known == answer) {
            Some((_, group)) => *group |= 1 << at,
            None => groups.push((answer, 1 << at)),
        }
    }
    groups
}

impl<T> Shared<T> {
    /// The guesses by the largest group that each leaves, then by the most secrets that it sets apart.
    fn ranked(&self, set: Set) -> Vec<(usize, usize, usize)> {
        let rank = |(guess, groups): (usize, &Vec<Set>)| {
            let sizes = groups.iter().map(|group| size(group & set));
            (
                sizes.clone().max().unwrap_or(0),
                sizes.map(|size| size * size).sum(),
                guess,
            )
        };
        let mut ranked: Vec<_> = self
            .groups
            .iter()
            .enumerate()
            .map(rank)
            .filter(|&(largest, ..)| largest < size(set))
            .collect();
        ranked.sort_unstable();
        ranked
    }

    fn can_solve(&self, set: Set, attempts: usize) -> bool {
        let (fails, does) = self
            .known
            .borrow()
            .get(&set)
            .copied()
            .unwrap_or((size(set).min(2) - 1, size(set)));
        if attempts <= fails || attempts >= does {
            return attempts >= does;
        }
        // No guess has more answers in a part of the set than the best one has in all of it.
        let answers = self
            .groups
            .iter()
            .map(|groups| groups.iter().filter(|&group| group & set != 0).count())
            .max()
            .unwrap_or(0);
        let capacity = (1..attempts).fold(0, |later: usize, _| {
            later.saturating_mul(answers).saturating_add(1)
        });
        let mut tried = FxHashSet::default();
        let works = self
            .ranked(set)
            .into_iter()
            .take_while(|&(largest, ..)| largest <= capacity)
            .any(|(.., guess)| {
                let mut groups: Vec<Set> = self.groups[guess]
                    .iter()
                    .map(|group| group & set)
                    .filter(|&group| size(group) >= attempts)
                    .collect();
                groups.sort_unstable_by_key(|&group| (std::cmp::Reverse(size(group)), group));
                tried.insert(groups.clone())
                    && groups
                        .iter()
                        .all(|&group| self.can_solve(group, attempts - 1))
            });
        self.known.borrow_mut().insert(
            set,
            if works {
                (fails, attempts)
            } else {
                (attempts, does)
            },
        );
        works
    }
}

impl<T: Clone + PartialEq> WorstCaseSolver<T> {
    /// `judge` takes a guess and then a secret.
    pub fn new<A: PartialEq>(
        secrets: Vec<T>,
        guesses: Vec<T>,
        judge: impl Fn(&T, &T) -> A,
    ) -> Self {
        let left = Set::MAX >> (MOST_SECRETS - secrets.len());
        let groups = guesses
            .iter()
            .map(|guess| {
                by_answer(&secrets, left, guess, &judge)
                    .into_iter()
                    .map(|(_, group)| group)
                    .collect()
            })
            .collect();
        Self {
            shared: Rc::new(Shared {
                secrets,
                guesses,
                groups,
                known: RefCell::default(),
            }),
            left,
        }
    }

    pub fn left(&self) -> impl Iterator<Item = &T> {
        members(self.left).map(|at| &self.shared.secrets[at])
    }

    pub fn attempts_needed(&self) -> usize {
        (1..)
            .find(|&attempts| self.shared.can_solve(self.left, attempts))
            .unwrap_or(0)
    }

    pub fn promising_guesses(&self) -> Vec<T> {
        self.shared
            .ranked(self.left)
            .into_iter()
            .map(|(.., guess)| self.shared.guesses[guess].clone())
            .collect()
    }

    /// `knowing` makes the game's own quarry of what an answer leaves.
    pub fn answers<A: PartialEq, G>(
        &self,
        guess: &T,
        judge: impl Fn(&T, &T) -> A,
        knowing: impl Fn(Self) -> G,
    ) -> Vec<(A, Consequence<G>)> {
        let onward = |(answer, left)| {
            (
                answer,
                Consequence::Onward(
                    knowing(Self {
                        left,
                        ..self.clone()
                    }),
                    1,
                ),
            )
        };
        let hit = self
            .left()
            .any(|secret| secret == guess)
            .then(|| (judge(guess, guess), Consequence::Found));
        by_answer(&self.shared.secrets, self.left, guess, &judge)
            .into_iter()
            .map(onward)
            .chain(hit)
            .collect()
    }
}
