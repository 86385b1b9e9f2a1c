//! One bot through a batch of rounds.

use std::cmp::Reverse;

use super::bot::Bot;
use super::bot_round::{BotRound, call, play_round};
use crate::engine::journal::tally::Tally;
use crate::engine::round::Terms;
use crate::kit::dice::Seed;
use crate::kit::rules::BestPlay;
use crate::kit::text::t;
use crate::system::stop::{Result, Stop};
use crate::teaching::batch::{Batch, Secrets};

const WORST_KEPT: usize = 3;

/// A round of the batch, by its number.
#[derive(Clone, Copy)]
pub struct Scheduled {
    number: usize,
    is_counted: bool,
}

/// The order in which a batch's rounds are dealt.
pub enum Schedule {
    /// So many, each drawn on its own.
    Drawn(usize),
    Listed(Vec<Scheduled>),
}

impl Schedule {
    /// Every secret comes once, in a shuffled order.
    pub fn shuffled(batch: &Batch, seed: Seed) -> Self {
        let Secrets::Every(secrets) = &batch.secrets else {
            return Self::Drawn(batch.rounds());
        };
        let mut order: Vec<usize> = (0..secrets.len()).collect();
        seed.branch("order", 0).dice().shuffle(&mut order);
        Self::Listed(
            order
                .into_iter()
                .map(|number| Scheduled {
                    number,
                    is_counted: true,
                })
                .collect(),
        )
    }

    /// Secrets are drawn until every one has come, and each one's last round counts. So earlier rounds tell a
    /// bot nothing of the next.
    pub fn unforeseeable(batch: &Batch, seed: Seed) -> Self {
        let Secrets::Every(secrets) = &batch.secrets else {
            return Self::Drawn(batch.rounds());
        };
        let mut dice = seed.branch("order", 0).dice();
        let mut latest = vec![None; secrets.len()];
        let mut missing = secrets.len();
        let mut rounds = Vec::new();
        while missing > 0 {
            let number = dice.below(secrets.len());
            match latest[number].replace(rounds.len()) {
                Some(earlier) => {
                    rounds[earlier] = Scheduled {
                        number,
                        is_counted: false,
                    }
                }
                None => missing -= 1,
            }
            rounds.push(Scheduled {
                number,
                is_counted: true,
            });
        }
        Self::Listed(rounds)
    }

    pub fn rounds(&self) -> usize {
        match self {
            Self::Drawn(count) => *count,
            Self::Listed(rounds) => rounds.len(),
        }
    }

    fn nth(&self, index: usize) -> Scheduled {
        match self {
            Self::Drawn(_) => Scheduled {
                number: index,
                is_counted: true,
            },
            Self::Listed(rounds) => rounds[index],
        }
    }
}

#[derive(Default)]
pub struct Bout {
    /// Of the rounds that were finished.
    pub tally: Tally,
    pub worst: Vec<BotRound>,
    /// What the bot did that ended it early, and in which round.
    pub failure: Option<String>,
}

/// `on_round` is called as each round ends.
pub fn play(
    mut bot: Bot,
    batch: &Batch,
    seed: Seed,
    schedule: &Schedule,
    on_round: &dyn Fn(),
) -> Result<Bout> {
    let mut bout = Bout::default();
    for index in 0..schedule.rounds() {
        let scheduled = schedule.nth(index);
        let mut round = batch
            .round(scheduled.number, seed)
            .map_err(|problem| problem.as_sentence())?
            .on_terms(Terms::Bot);
        match play_round(&mut bot, &mut round) {
            Ok(played) if scheduled.is_counted => bout.add(played),
            Ok(_) => {}
            Err(Stop::System(fault)) => {
                bout.failure = Some(t!(
                    "{fault}\nFoi na partida {}: {}",
                    "{fault}\nIt was in round {}: {}",
                    index + 1,
                    call(&round)
                ));
                return Ok(bout);
            }
            Err(stop) => return Err(stop),
        }
        on_round();
    }
    bot.dismiss();
    Ok(bout)
}

impl Bout {
    fn add(&mut self, played: BotRound) {
        self.tally.add(played.won, played.count);
        self.worst.push(played);
        self.worst
            .sort_by_key(|played| (played.won, Reverse(played.count)));
        self.worst.truncate(WORST_KEPT);
    }

    /// Over every secret the limit is exact. Over some, luck may beat it, by a margin that honest play passes
    /// less than once in 10,000 times (Hoeffding's bound).
    pub fn is_better_than_possible(&self, batch: &Batch) -> bool {
        let tally = &self.tally;
        let rounds = tally.rounds as f64;
        let is_exact = matches!(batch.secrets, Secrets::Every(_)) && tally.rounds == batch.rounds();
        let margin = (10_000f64.ln() / 2.0 / rounds).sqrt();
        let luck = if is_exact { 1e-9 } else { margin };
        let win_rate = tally.wins() as f64 / rounds;
        match batch.best_play() {
            BestPlay::Average {
                total,
                secrets,
                worst,
            } => {
                let limit = total as f64 / secrets as f64 - luck * (worst - 1) as f64;
                tally.wins() == tally.rounds && tally.mean().is_some_and(|mean| mean < limit)
            }
            BestPlay::Limited { found, secrets, .. } => {
                win_rate > found as f64 / secrets as f64 + luck
            }
            BestPlay::Least(least) => tally.best().is_some_and(|best| best < least),
            BestPlay::Wins(share) => win_rate > share + margin,
            BestPlay::Aim(_) | BestPlay::Behind(_) | BestPlay::Luck | BestPlay::Unknown => false,
        }
    }
}

pub fn better_than_possible() -> String {
    t!(
        "É melhor que o possível: o robô lembra das partidas anteriores, ou conhece os segredos.",
        "That is better than possible: the bot remembers earlier rounds, or knows the secrets."
    )
}
