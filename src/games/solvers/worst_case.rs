//! The fewest attempts that are sure to find a secret, among up to 128, in a game whose guesses have
//! the form of a secret.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::fmt::{self, Debug};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

/// Some of the secrets, with one bit for each.
type Set = u128;

pub const MOST_SECRETS: usize = Set::BITS as usize;

const MOST_GUESSES: usize = 5040;

/// The guesses that a puzzle's search may weigh: many times what any generator's puzzle takes.
const BUDGET: usize = 2_000_000;

#[derive(Debug)]
pub enum Unsolved {
    NoSecretFits,
    TooLarge,
}

/// The secrets that are still possible, with what all positions of one puzzle share.
#[derive(Clone)]
pub struct WorstCaseSolver<T> {
    shared: Rc<Shared<T>>,
    left: Set,
}

/// One answer that a guess may get.
pub struct Branch<Answer, T> {
    pub answer: Answer,
    /// What it leaves, unless the guess was the secret.
    pub rest: Option<WorstCaseSolver<T>>,
}

struct Shared<T> {
    secrets: Vec<T>,
    guesses: Vec<T>,
    /// For each guess, the secrets that give each answer but the right one.
    groups: Vec<Vec<Set>>,
    known: RefCell<FxHashMap<Set, Bounds>>,
    /// How many more guesses the search may weigh.
    budget: Cell<usize>,
}

/// What is known of the attempts that a set needs.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: usize,
    enough: usize,
}

/// How well a guess splits a set. The fields are in the order in which they are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    largest_group: usize,
    sum_of_squares: usize,
    guess: usize,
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

/// The secrets `among` these that `guess` misses, with the answer that each group gives.
fn by_answer<T: PartialEq, A: PartialEq>(
    secrets: &[T],
    among: Set,
    guess: &T,
    judge: &impl Fn(&T, &T) -> A,
) -> Vec<(A, Set)> {
    let mut groups: Vec<(A, Set)> = Vec::new();
    for (at, secret) in secrets.iter().enumerate() {
        if among >> at & 1 == 0 || secret == guess {
            continue;
        }
        let answer = judge(guess, secret);
        match groups.iter_mut().find(|(known, _)| *known == answer) {
            Some((_, group)) => *group |= 1 << at,
            None => groups.push((answer, 1 << at)),
        }
    }
    groups
}

impl<T> Shared<T> {
    /// The guesses that tell something about the set, the best split first.
    fn ranked(&self, set: Set) -> Vec<Rank> {
        let mut ranked = Vec::new();
        for (guess, groups) in self.groups.iter().enumerate() {
            let sizes = groups.iter().map(|group| size(group & set));
            let largest_group = sizes.clone().max().unwrap_or(0);
            if largest_group < size(set) {
                ranked.push(Rank {
                    largest_group,
                    sum_of_squares: sizes.map(|size| size * size).sum(),
                    guess,
                });
            }
        }
        ranked.sort_unstable();
        ranked
    }

    fn can_solve(&self, set: Set, attempts: usize) -> bool {
        let known = self.known.borrow().get(&set).copied();
        let mut bounds = known.unwrap_or(Bounds {
            too_few: size(set).min(2) - 1,
            enough: size(set),
        });
        if attempts >= bounds.enough {
            return true;
        }
        if attempts <= bounds.too_few {
            return false;
        }
        let works = self.some_guess_solves(set, attempts);
        if works {
            bounds.enough = attempts;
        } else {
            bounds.too_few = attempts;
        }
        self.known.borrow_mut().insert(set, bounds);
        works
    }

    fn some_guess_solves(&self, set: Set, attempts: usize) -> bool {
        let Some(budget) = self.budget.get().checked_sub(self.guesses.len()) else {
            // The search is being given up, and a yes ends it soonest.
            self.budget.set(0);
            return true;
        };
        self.budget.set(budget);
        let most_left = self.most_solvable(set, attempts - 1);
        let mut tried = FxHashSet::default();
        for rank in self.ranked(set) {
            if rank.largest_group > most_left {
                break;
            }
            // Smaller groups can be tried one secret at a time.
            let mut hard_groups: Vec<Set> = self.groups[rank.guess]
                .iter()
                .map(|group| group & set)
                .filter(|&group| size(group) >= attempts)
                .collect();
            hard_groups.sort_unstable_by_key(|&group| (Reverse(size(group)), group));
            let is_new = tried.insert(hard_groups.clone());
            if is_new
                && hard_groups
                    .iter()
                    .all(|&group| self.can_solve(group, attempts - 1))
            {
                return true;
            }
        }
        false
    }

    /// An upper bound on the part of a set that so many attempts can solve. No guess has more
    /// answers in a part than the best guess has in the whole.
    fn most_solvable(&self, set: Set, attempts: usize) -> usize {
        let answers_of =
            |groups: &Vec<Set>| groups.iter().filter(|&group| group & set != 0).count();
        let answers = self.groups.iter().map(answers_of).max().unwrap_or(0);
        let mut most: usize = 0;
        for _ in 0..attempts {
            most = most.saturating_mul(answers).saturating_add(1);
        }
        most
    }
}

impl<T: Clone + PartialEq> WorstCaseSolver<T> {
    /// `judge` takes a guess and then a secret. It refuses a puzzle that it cannot solve quickly.
    pub fn checked<A: PartialEq>(
        secrets: Vec<T>,
        guesses: Vec<T>,
        judge: impl Fn(&T, &T) -> A,
    ) -> Result<Self, Unsolved> {
        if secrets.is_empty() {
            return Err(Unsolved::NoSecretFits);
        }
        if secrets.len() > MOST_SECRETS || secrets.len() > 1 && guesses.len() > MOST_GUESSES {
            return Err(Unsolved::TooLarge);
        }
        // A riddle needs no other guess than its answer, which spares the search thousands.
        let guesses = if secrets.len() == 1 {
            secrets.clone()
        } else {
            guesses
        };
        let solver = Self::new(secrets, guesses, judge);
        solver.shared.budget.set(BUDGET);
        solver.attempts_needed();
        match solver.shared.budget.replace(usize::MAX) {
            0 => Err(Unsolved::TooLarge),
            _ => Ok(solver),
        }
    }

    fn new<A: PartialEq>(secrets: Vec<T>, guesses: Vec<T>, judge: impl Fn(&T, &T) -> A) -> Self {
        let all = Set::MAX >> (MOST_SECRETS - secrets.len());
        let mut groups = Vec::new();
        for guess in &guesses {
            let answers = by_answer(&secrets, all, guess, &judge);
            groups.push(answers.into_iter().map(|(_, group)| group).collect());
        }
        Self {
            shared: Rc::new(Shared {
                secrets,
                guesses,
                groups,
                known: RefCell::default(),
                budget: Cell::new(usize::MAX),
            }),
            left: all,
        }
    }

    pub fn left(&self) -> impl Iterator<Item = &T> {
        members(self.left).map(|at| &self.shared.secrets[at])
    }

    pub fn attempts_needed(&self) -> usize {
        let mut attempts = 1;
        while !self.shared.can_solve(self.left, attempts) {
            attempts += 1;
        }
        attempts
    }

    /// The guesses that tell something, the likeliest to be best first.
    pub fn promising_guesses(&self) -> Vec<T> {
        let ranked = self.shared.ranked(self.left).into_iter();
        ranked
            .map(|rank| self.shared.guesses[rank.guess].clone())
            .collect()
    }

    /// Each answer that could be true.
    pub fn branches<A: PartialEq>(
        &self,
        guess: &T,
        judge: impl Fn(&T, &T) -> A,
    ) -> Vec<Branch<A, T>> {
        let mut branches = Vec::new();
        for (answer, left) in by_answer(&self.shared.secrets, self.left, guess, &judge) {
            branches.push(Branch {
                answer,
                rest: Some(Self {
                    left,
                    ..self.clone()
                }),
            });
        }
        if self.left().any(|secret| secret == guess) {
            branches.push(Branch {
                answer: judge(guess, guess),
                rest: None,
            });
        }
        branches
    }
}
