//! Working out how often to strike each blow, by remainders.
//!
//! It takes a table in which B only cuts heads, D cuts tails and grows none, and C adds tails.
//! Blow A adds heads, or trades one for tails. The tails are settled first, since heads grow from them.

use super::Dragao;
use super::blow::{Blow, NOTHING, Parts};
use super::techniques::{CASES, GROUPS, REMAINDER, TRADE, TWO_REMAINDERS};
use crate::kit::rules::Technique;

/// A person tries no more sums than this.
const MOST_CASES: usize = 4;

/// How often to strike each blow.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub a: usize,
    pub b: usize,
    pub c: usize,
    pub d: usize,
}

impl Times {
    pub fn total(self) -> usize {
        self.a + self.b + self.c + self.d
    }
}

/// One piece of the working.
pub struct Sum {
    pub technique: &'static Technique,
    /// As far as they are known after it.
    pub times: Times,
    pub kind: SumKind,
}

pub enum SumKind {
    /// So many tails, after any trade, become so many with blow C.
    Tails { before: usize, after: usize },
    /// So many heads, once the tails are gone, become so many with so many more of blow A.
    Heads {
        before: usize,
        after: usize,
        more: usize,
    },
    /// No blows make whole groups of so many heads.
    HeadsLeftOver(usize),
}

/// The sums that lead to a shortest kill.
pub struct Counting {
    pub sums: Vec<Sum>,
    /// The blows that it takes, with how often each. Those that add parts come first.
    pub needed: Vec<(Blow, usize)>,
    pub first_blow: Blow,
    /// The blows that the gold allows.
    pub goal: usize,
}

struct Working {
    parts: Parts,
    blows: [Blow; 4],
    goal: usize,
    sums: Vec<Sum>,
}

/// The fewest additions of `step` that make `count` a multiple of `group`.
fn additions(count: usize, step: usize, group: usize) -> Option<usize> {
    (0..group).find(|times| (count + times * step).is_multiple_of(group))
}

impl Working {
    fn trades(&self) -> bool {
        self.blows[0].grows.tails > 0
    }

    fn tails_added(&self) -> usize {
        self.blows[2].grows.tails - self.blows[2].cuts.tails
    }

    /// Settles the tails with so many blows A and C. Gives how many blows D that takes.
    fn cut_tails(&mut self, times: Times, technique: &'static Technique) -> usize {
        let [a, _, _, d] = self.blows;
        let before = self.parts.tails + times.a * a.grows.tails;
        let tails = before + times.c * self.tails_added();
        let d = tails / d.cuts.tails;
        if tails > 0 {
            self.sums.push(Sum {
                technique,
                times: Times { d, ..times },
                kind: SumKind::Tails {
                    before,
                    after: tails,
                },
            });
        }
        d
    }

    /// Settles the heads, once the tails are. Gives all the times, if they make the gold.
    fn cut_heads(&mut self, mut times: Times) -> Option<Times> {
        let [a, b, _, d] = self.blows;
        let group = b.cuts.heads;
        let heads =
            (self.parts.heads + times.d * d.grows.heads).checked_sub(times.a * a.cuts.heads)?;
        let added = a.grows.heads.saturating_sub(a.cuts.heads);
        let Some(more) =
            additions(heads, added, group).filter(|&more| more == 0 || heads >= a.cuts.heads)
        else {
            self.sums.push(Sum {
                technique: &REMAINDER,
                times,
                kind: SumKind::HeadsLeftOver(heads),
            });
            return None;
        };
        times.a += more;
        times.b = (heads + more * added) / group;
        let technique = match (more, times.c) {
            (0, _) => &GROUPS,
            (_, 0) => &REMAINDER,
            _ => &TWO_REMAINDERS,
        };
        let kind = SumKind::Heads {
            before: heads,
            after: heads + more * added,
            more,
        };
        self.sums.push(Sum {
            technique,
            times,
            kind,
        });
        (times.total() <= self.goal).then_some(times)
    }

    /// The times of blows A and C that settle the tails, the fewest first.
    fn cases(&self) -> Vec<Times> {
        let (tails, group) = (self.parts.tails, self.blows[3].cuts.tails);
        let cases: Vec<Times> = if self.trades() {
            let with = |a| {
                Some(Times {
                    a,
                    c: additions(
                        tails + a * self.blows[0].grows.tails,
                        self.tails_added(),
                        group,
                    )?,
                    ..Times::default()
                })
            };
            (0..=self.goal).filter_map(with).collect()
        } else {
            let fitting =
                (0..=self.goal).filter(|c| (tails + c * self.tails_added()).is_multiple_of(group));
            fitting
                .map(|c| Times {
                    c,
                    ..Times::default()
                })
                .collect()
        };
        cases
            .into_iter()
            .filter(|times| times.c == 0 || tails + times.a > 0)
            .take(MOST_CASES)
            .collect()
    }

    fn times(&mut self) -> Option<Times> {
        self.cases()
            .into_iter()
            .enumerate()
            .find_map(|(tried, times)| {
                let technique = match times {
                    Times { a: 1.., .. } => &TRADE,
                    _ if tried > 0 => &CASES,
                    Times { c: 1.., .. } => &REMAINDER,
                    _ => &GROUPS,
                };
                let d = self.cut_tails(times, technique);
                self.cut_heads(Times { d, ..times })
            })
    }
}

impl Counting {
    /// There is none where counting finds no shortest kill.
    pub fn of(dragon: &Dragao) -> Option<Self> {
        let [a, b, c, d] = dragon.blows;
        let is_countable = b.grows == NOTHING
            && d.grows.tails == 0
            && c.grows.tails > c.cuts.tails
            && (a.grows.tails > 0 || a.grows.heads >= a.cuts.heads);
        let goal = dragon
            .solver
            .blows_to_kill(dragon.parts)
            .filter(|_| is_countable)?;
        let mut working = Working {
            parts: dragon.parts,
            blows: dragon.blows,
            goal,
            sums: Vec::new(),
        };
        let times = working.times()?;
        // What adds parts goes first, while there is still something to cut.
        let needed: Vec<(Blow, usize)> = [(c, times.c), (a, times.a), (d, times.d), (b, times.b)]
            .into_iter()
            .filter(|&(_, times)| times > 0)
            .collect();
        let (first, after) = needed
            .iter()
            .find_map(|&(blow, _)| Some((blow, dragon.after(blow)?)))?;
        let counting = Self {
            sums: working.sums,
            needed,
            first_blow: first,
            goal,
        };
        (dragon.solver.blows_to_kill(after) == Some(goal - 1)).then_some(counting)
    }
}
