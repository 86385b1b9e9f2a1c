//! Working out how often to strike each blow, by remainders.
//!
//! It takes a table in which B only cuts heads, D cuts tails and grows none, and C adds tails.
//! Blow A adds heads, or trades one for tails. The tails are settled first, since heads grow from them.

use super::Dragao;
use super::blow::{Blow, HEADS, NOTHING, Parts, TAILS};
use super::techniques::{CASES, GROUPS, REMAINDER, TRADE, TWO_REMAINDERS};
use crate::rules::{HintStep, Technique};
use crate::text::{all_of, t};

/// A person tries no more sums than this.
const MOST_CASES: usize = 4;

/// How often to strike each blow.
#[derive(Clone, Copy, Default)]
struct Times {
    a: usize,
    b: usize,
    c: usize,
    d: usize,
}

pub struct Counting {
    parts: Parts,
    blows: [Blow; 4],
    /// The blows that the gold allows.
    goal: usize,
    steps: Vec<HintStep>,
}

/// The fewest additions of `step` that make `count` a multiple of `group`.
fn additions(count: usize, step: usize, group: usize) -> Option<usize> {
    (0..group).find(|times| (count + times * step).is_multiple_of(group))
}

fn blows_of(times: usize, blow: Blow) -> String {
    if times == 1 {
        t!("1 golpe {}", "1 of blow {}", blow.name())
    } else {
        t!("{times} golpes {}", "{times} of blow {}", blow.name())
    }
}

impl Counting {
    fn trades(&self) -> bool {
        self.blows[0].grows.tails > 0
    }

    fn tails_added(&self) -> usize {
        self.blows[2].grows.tails - self.blows[2].cuts.tails
    }

    /// Settles the tails with so many blows A and C. Gives how many blows D that takes.
    fn cut_tails(&mut self, times: Times, technique: &'static Technique) -> usize {
        let [a, _, c, d] = self.blows;
        let before = self.parts.tails + times.a * a.grows.tails;
        let tails = before + times.c * self.tails_added();
        let group = d.cuts.tails;
        let start = match times.a {
            0 => t!("São {}.", "There are {}.", TAILS.count(before)),
            _ => t!(
                "Suponha {}: ficam {}.",
                "Suppose {}: that makes {}.",
                blows_of(times.a, a),
                TAILS.count(before)
            ),
        };
        let grown = if times.c == 0 {
            String::new()
        } else {
            t!(
                " Com {}, viram {tails}.",
                " With {}, they become {tails}.",
                blows_of(times.c, c)
            )
        };
        if tails > 0 {
            self.steps.push(HintStep::by(
                technique,
                t!(
                    "{start}{grown} De {group} em {group}, isso dá {}.",
                    "{start}{grown} By {group} at a time, that is {}.",
                    blows_of(tails / group, d)
                ),
            ));
        }
        tails / group
    }

    /// Settles the heads, once the tails are. Gives all the times, if they make the gold.
    fn cut_heads(&mut self, mut times: Times) -> Option<Times> {
        let [a, b, _, d] = self.blows;
        let group = b.cuts.heads;
        let heads =
            (self.parts.heads + times.d * d.grows.heads).checked_sub(times.a * a.cuts.heads)?;
        let start = if heads == self.parts.heads {
            t!("São {}.", "There are {}.", HEADS.count(heads))
        } else {
            t!(
                "Com isso, são {} ao todo.",
                "With that, there are {} in all.",
                HEADS.count(heads)
            )
        };
        let added = a.grows.heads.saturating_sub(a.cuts.heads);
        let Some(more) =
            additions(heads, added, group).filter(|&more| more == 0 || heads >= a.cuts.heads)
        else {
            self.steps.push(HintStep::by(
                &REMAINDER,
                t!(
                    "{start} De {group} em {group} sobra {}, e essa conta não serve.",
                    "{start} By {group} at a time that leaves {}, so this sum will not do.",
                    heads % group
                ),
            ));
            return None;
        };
        times.a += more;
        times.b = (heads + more * added) / group;
        let technique = match (more, times.c) {
            (0, _) => &GROUPS,
            (_, 0) => &REMAINDER,
            _ => &TWO_REMAINDERS,
        };
        let grown = if more == 0 {
            String::new()
        } else {
            t!(
                " Com {}, viram {}.",
                " With {}, they become {}.",
                blows_of(more, a),
                heads + more * added
            )
        };
        let mut words = t!(
            "{start}{grown} De {group} em {group}, isso dá {}.",
            "{start}{grown} By {group} at a time, that is {}.",
            blows_of(times.b, b)
        );
        let total = times.a + times.b + times.c + times.d;
        if total > self.goal {
            words += &t!(
                " Mas são {total} golpes, e dá com {}.",
                " But that is {total} blows, and {} will do.",
                self.goal
            );
        }
        self.steps.push(HintStep::by(technique, words));
        (total <= self.goal).then_some(times)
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

    /// The steps to a blow that begins a shortest kill, where counting finds one.
    pub fn steps(dragon: &Dragao) -> Option<(Blow, Vec<HintStep>)> {
        let [a, b, c, d] = dragon.blows;
        let is_countable = b.grows == NOTHING
            && d.grows.tails == 0
            && c.grows.tails > c.cuts.tails
            && (a.grows.tails > 0 || a.grows.heads >= a.cuts.heads);
        let goal = dragon
            .solver
            .blows_to_kill(dragon.parts)
            .filter(|_| is_countable)?;
        let mut counting = Self {
            parts: dragon.parts,
            blows: dragon.blows,
            goal,
            steps: Vec::new(),
        };
        let times = counting.times()?;
        // What adds parts goes first, while there is still something to cut.
        let needed: Vec<(Blow, usize)> = [(c, times.c), (a, times.a), (d, times.d), (b, times.b)]
            .into_iter()
            .filter(|&(_, times)| times > 0)
            .collect();
        let (first, after) = needed
            .iter()
            .find_map(|&(blow, _)| Some((blow, dragon.after(blow)?)))?;
        let words = t!(
            "A conta: {}. Os que fazem nascer vão antes, então agora é o golpe {}.",
            "The sum: {}. Those that grow parts go first, so now it is blow {}.",
            all_of(needed.iter().map(|&(blow, times)| blows_of(times, blow))),
            first.name()
        );
        counting
            .steps
            .push(HintStep::by(&GROUPS, words).leading_to(first));
        (dragon.solver.blows_to_kill(after) == Some(goal - 1)).then_some((first, counting.steps))
    }
}
