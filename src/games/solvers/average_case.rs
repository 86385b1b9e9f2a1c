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
    /// The most attempts that any of them takes.
    worst: usize,
}

pub struct AverageCaseSolver<G: Searchable> {
    /// How many guesses to try, given how many secrets are possible.
    width: fn(usize) -> usize,
    known: FxHashMap<Vec<G::Secret>, BestGuess<G::Secret>>,
    work_left: usize,
}

/// A guess that is yet to be searched.
struct Candidate<Secret> {
    guess: Secret,
    /// No play that starts with this guess has a lower total.
    floor: usize,
    /// Lower for more even groups.
    unevenness: u64,
}

impl<G: Searchable> AverageCaseSolver<G> {
    pub fn new(width: fn(usize) -> usize) -> Self {
        Self {
            width,
            known: FxHashMap::default(),
            work_left: usize::MAX,
        }
    }

    pub fn best(&mut self, possible: &[G::Secret]) -> BestGuess<G::Secret> {
        if let Some(best) = Self::evident(possible).or_else(|| self.known.get(possible).copied()) {
            return best;
        }
        // Listing the guesses costs about as much as ten more secrets.
        self.work_left = self.work_left.saturating_sub(possible.len() + 10);
        let mut best = BestGuess {
            guess: possible[0],
            total: usize::MAX,
            worst: 0,
        };
        if self.is_spent() {
            return BestGuess {
                total: Self::floor(possible.len()),
                ..best
            };
        }
        let mut tried = FxHashSet::default();
        for Candidate { guess, floor, .. } in Self::ranked(possible) {
            let has_a_guess = best.total < usize::MAX;
            if tried.len() == (self.width)(possible.len()) || self.is_spent() && has_a_guess {
                break;
            }
            let hoped_for = BestGuess {
                guess,
                total: floor,
                worst: 2,
            };
            if !Self::beats(hoped_for, best) {
                continue;
            }
            let groups = Self::groups(possible, guess);
            let is_new = tried.insert(Self::likeness(&groups, possible.len()));
            if is_new && let Some(better) = self.search(hoped_for, &groups, best) {
                best = better;
            }
        }
        self.known.insert(possible.to_vec(), best);
        best
    }

    /// Replaces each group's floor with its true total, and gives up once `rival` cannot be beaten.
    fn search(
        &mut self,
        mut own: BestGuess<G::Secret>,
        groups: &[Vec<G::Secret>],
        rival: BestGuess<G::Secret>,
    ) -> Option<BestGuess<G::Secret>> {
        for group in groups {
            let onward = self.best(group);
            own.total = own.total + onward.total - Self::floor(group.len());
            own.worst = own.worst.max(onward.worst + 1);
            if !Self::beats(own, rival) {
                return None;
            }
        }
        Some(own)
    }

    fn beats(own: BestGuess<G::Secret>, rival: BestGuess<G::Secret>) -> bool {
        own.total < rival.total
            || G::BREAKS_TIES && own.total == rival.total && own.worst < rival.worst
    }

    /// The attempts summed over the possible secrets, if `guess` is tried first.
    pub fn total_with(&mut self, possible: &[G::Secret], guess: G::Secret) -> usize {
        let mut total = possible.len();
        for group in Self::groups(possible, guess) {
            total += self.best(&group).total;
        }
        total
    }

    /// From now on it ranks guesses for no more than so many secrets in all.
    pub fn allow(&mut self, work: usize) {
        self.work_left = work;
    }

    /// Whether its allowance ran out, so that its answers are no longer sure to be the best.
    pub fn is_spent(&self) -> bool {
        self.work_left == 0
    }

    /// The guess with the most even groups, for when there is no time to look further ahead.
    pub fn most_even(possible: &[G::Secret]) -> G::Secret {
        Self::ranked(possible)
            .first()
            .map_or(possible[0], |candidate| candidate.guess)
    }

    /// The secrets that `guess` misses, grouped by their answer, largest group first.
    pub fn groups(possible: &[G::Secret], guess: G::Secret) -> Vec<Vec<G::Secret>> {
        let judge = G::judge(guess);
        let mut groups = vec![Vec::new(); MOST_ANSWERS];
        for &secret in possible.iter().filter(|&&secret| secret != guess) {
            groups[judge(secret)].push(secret);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    /// The sizes of those groups.
    pub fn group_sizes(possible: &[G::Secret], guess: G::Secret) -> Vec<usize> {
        Self::groups(possible, guess).iter().map(Vec::len).collect()
    }

    /// A possible secret that tells all the others apart, or all but one pair, cannot be beaten.
    fn evident(possible: &[G::Secret]) -> Option<BestGuess<G::Secret>> {
        let count = possible.len();
        if count > G::BRANCHES + 2 {
            return None;
        }
        let guess = *possible
            .iter()
            .min_by_key(|&&guess| Self::clashes(possible, guess))?;
        let clashes = Self::clashes(possible, guess);
        (clashes <= 1).then_some(BestGuess {
            guess,
            total: 2 * count - 1 + clashes,
            worst: count.min(2) + clashes,
        })
    }

    /// How many secrets give the same answer as an earlier one.
    fn clashes(possible: &[G::Secret], guess: G::Secret) -> usize {
        let judge = G::judge(guess);
        let mut answers = 0u32;
        for &secret in possible {
            answers |= 1 << judge(secret);
        }
        possible.len() - answers.count_ones() as usize
    }

    /// The guesses that tell something, the most even first.
    fn ranked(possible: &[G::Secret]) -> Vec<Candidate<G::Secret>> {
        let count = possible.len();
        let floors: Vec<usize> = (0..=count).map(Self::floor).collect();
        let weights: Vec<u64> = (0..=count).map(Self::weight).collect();
        let mut candidates = Vec::new();
        for guess in G::guesses(possible) {
            let judge = G::judge(guess);
            let mut sizes = [0u16; MOST_ANSWERS];
            for &secret in possible {
                sizes[judge(secret)] += 1;
            }
            if sizes.contains(&(count as u16)) {
                continue;
            }
            // A hit leaves nothing to solve.
            sizes[judge(guess)] = 0;
            let sizes = sizes.iter().map(|&size| usize::from(size));
            candidates.push(Candidate {
                guess,
                floor: count + sizes.clone().map(|size| floors[size]).sum::<usize>(),
                unevenness: sizes.map(|size| weights[size]).sum(),
            });
        }
        candidates.sort_by_key(|candidate| candidate.unevenness);
        candidates
    }

    /// The total for `n` secrets if every guess could hit and split the rest evenly.
    fn floor(n: usize) -> usize {
        let mut total = 0;
        let mut left = n;
        let mut found = 1;
        while left > 0 {
            total += left;
            left = left.saturating_sub(found);
            found *= G::BRANCHES;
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
    fn likeness(groups: &[Vec<G::Secret>], possible: usize) -> u64 {
        let mut likeness: u64 = 0;
        for group in groups {
            let mut hasher = DefaultHasher::new();
            if possible > 100 {
                group.len().hash(&mut hasher);
            } else {
                group.hash(&mut hasher);
            }
            likeness = likeness.wrapping_add(hasher.finish());
        }
        likeness
    }
}
