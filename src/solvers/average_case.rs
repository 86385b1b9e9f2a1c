//! Finds the guess that leaves the fewest attempts, summed over every secret still possible.
//!
//! It is a branch-and-bound search that tries, at each position, only the guesses whose groups of
//! answers look most even. How many it tries is the caller's trade between time and perfection.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};

const MOST_ANSWERS: usize = 25;

/// A game in which a guess has the form of a secret, and its answer narrows the secrets down.
pub trait Searchable {
    type Secret: Copy + Eq + Hash;
    /// How many answers other than "right" there are.
    const BRANCHES: usize;
    /// Whether to look among equal totals for the lowest worst case, which takes longer.
    const BREAKS_TIES: bool;

    /// The guesses worth trying. It may leave out those that mirror another.
    fn guesses(possible: &[Self::Secret]) -> Vec<Self::Secret>;

    /// Gives the answer to `guess` for any secret, as a number below 25.
    fn judge(guess: Self::Secret) -> impl Fn(Self::Secret) -> usize;
}

#[derive(Clone, Copy)]
pub struct BestGuess<Secret> {
    pub guess: Secret,
    /// Attempts, summed over the possible secrets.
    pub total: usize,
    worst: usize,
}

pub struct AverageCaseSolver<D: Searchable> {
    /// How many guesses to try, given how many secrets are possible.
    width: fn(usize) -> usize,
    known: FxHashMap<Vec<D::Secret>, BestGuess<D::Secret>>,
    work_left: usize,
}

struct Trial<Secret> {
    guess: Secret,
    /// No plan that starts with this guess has a lower total.
    floor: usize,
    /// Lower for more even groups.
    unevenness: u64,
}

impl<D: Searchable> AverageCaseSolver<D> {
    pub fn new(width: fn(usize) -> usize) -> Self {
        Self {
            width,
            known: FxHashMap::default(),
            work_left: usize::MAX,
        }
    }

    pub fn best(&mut self, possible: &[D::Secret]) -> BestGuess<D::Secret> {
        if let Some(plan) = Self::evident(possible).or_else(|| self.known.get(possible).copied()) {
            return plan;
        }
        // Listing the guesses costs about as much as ten more secrets.
        self.work_left = self.work_left.saturating_sub(possible.len() + 10);
        if self.is_spent() {
            return BestGuess {
                guess: possible[0],
                total: Self::floor(possible.len()),
                worst: 0,
            };
        }
        let mut best = BestGuess {
            guess: possible[0],
            total: usize::MAX,
            worst: 0,
        };
        let beats = |best: BestGuess<_>, total, worst| {
            total < best.total || D::BREAKS_TIES && (total, worst) < (best.total, best.worst)
        };
        let mut tried = FxHashSet::default();
        for Trial { guess, floor, .. } in Self::ranked(possible) {
            if tried.len() == (self.width)(possible.len())
                || self.is_spent() && best.total < usize::MAX
            {
                break;
            }
            let mut total = floor;
            let mut worst = 2;
            if !beats(best, total, worst) {
                continue;
            }
            let groups = Self::groups(possible, guess);
            if !tried.insert(Self::likeness(&groups, possible.len())) {
                continue;
            }
            let is_better = groups.iter().all(|group| {
                let plan = self.best(group);
                total = total + plan.total - Self::floor(group.len());
                worst = worst.max(plan.worst + 1);
                beats(best, total, worst)
            });
            if is_better {
                best = BestGuess {
                    guess,
                    total,
                    worst,
                };
            }
        }
        self.known.insert(possible.to_vec(), best);
        best
    }

    /// The attempts summed over the possible secrets, if `guess` is tried first.
    pub fn total_with(&mut self, possible: &[D::Secret], guess: D::Secret) -> usize {
        possible.len()
            + Self::groups(possible, guess)
                .iter()
                .map(|group| self.best(group).total)
                .sum::<usize>()
    }

    /// From now on it ranks guesses for no more than so many secrets in all.
    pub fn allow(&mut self, work: usize) {
        self.work_left = work;
    }

    /// Whether its allowance ran out, so that its plans are no longer sure to be the best.
    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// The guess with the most even groups, for when there is no time to look further ahead.
    pub fn most_even(possible: &[D::Secret]) -> D::Secret {
        Self::ranked(possible)
            .first()
            .map_or(possible[0], |trial| trial.guess)
    }

    /// The secrets that `guess` misses, grouped by their answer, largest group first.
    pub fn groups(possible: &[D::Secret], guess: D::Secret) -> Vec<Vec<D::Secret>> {
        let judge = D::judge(guess);
        let mut groups = vec![Vec::new(); MOST_ANSWERS];
        for &secret in possible.iter().filter(|&&secret| secret != guess) {
            groups[judge(secret)].push(secret);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    /// A possible secret that tells all the others apart, or all but one pair, cannot be beaten.
    fn evident(possible: &[D::Secret]) -> Option<BestGuess<D::Secret>> {
        let n = possible.len();
        if n > D::BRANCHES + 2 {
            return None;
        }
        let plans = possible.iter().filter_map(|&guess| {
            let judge = D::judge(guess);
            let answers = possible
                .iter()
                .fold(0u32, |seen, &secret| seen | 1 << judge(secret));
            let clashes = n - answers.count_ones() as usize;
            (clashes <= 1).then_some(BestGuess {
                guess,
                total: 2 * n - 1 + clashes,
                worst: n.min(2) + clashes,
            })
        });
        plans.min_by_key(|plan| plan.total)
    }

    fn ranked(possible: &[D::Secret]) -> Vec<Trial<D::Secret>> {
        let n = possible.len();
        let floors: Vec<usize> = (0..=n).map(Self::floor).collect();
        let weights: Vec<u64> = (0..=n).map(Self::weight).collect();
        let mut trials = Vec::new();
        for guess in D::guesses(possible) {
            let judge = D::judge(guess);
            let mut sizes = [0u16; MOST_ANSWERS];
            for &secret in possible {
                sizes[judge(secret)] += 1;
            }
            if sizes.contains(&(n as u16)) {
                continue;
            }
            sizes[judge(guess)] = 0;
            let floor = n + sizes
                .iter()
                .map(|&size| floors[usize::from(size)])
                .sum::<usize>();
            let unevenness = sizes.iter().map(|&size| weights[usize::from(size)]).sum();
            trials.push(Trial {
                guess,
                floor,
                unevenness,
            });
        }
        trials.sort_by_key(|trial| trial.unevenness);
        trials
    }

    /// The total for `n` secrets if every guess could hit and split the rest evenly.
    fn floor(n: usize) -> usize {
        let mut total = 0;
        let mut left = n;
        let mut found = 1;
        while left > 0 {
            total += left;
            left = left.saturating_sub(found);
            found *= D::BRANCHES;
        }
        total
    }

    /// About `n (1 + log₅ n)`, which is what a group tends to cost. It is worked out in integers,
    /// so that every platform ranks the guesses alike.
    fn weight(n: usize) -> u64 {
        let n = n as u64;
        let sixteenths_of_log2 = u128::from(n.max(1)).pow(8).ilog2() * 2;
        n * (37 + u64::from(sixteenths_of_log2))
    }

    /// Equal for guesses that need not both be tried. Among many secrets, groups of equal sizes
    /// nearly always mirror each other; among few, only the same groups do.
    fn likeness(groups: &[Vec<D::Secret>], possible: usize) -> u64 {
        let hash = |group: &Vec<D::Secret>| {
            let mut hasher = DefaultHasher::new();
            if possible > 100 {
                group.len().hash(&mut hasher)
            } else {
                group.hash(&mut hasher)
            }
            hasher.finish()
        };
        groups.iter().map(hash).fold(0, u64::wrapping_add)
    }
}
