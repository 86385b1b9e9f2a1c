//! Corrente's hints, and the price of a move.

use super::chains::values::Values;
use super::chains::{Chains, LastLink, Take, steps, value_steps};
use super::{Corrente, Opponent};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

/// The winning move that the steps arrive at.
fn taught_take(chains: &Chains) -> Option<Take> {
    if chains.rules.has_values() {
        Values::of(chains).take()
    } else {
        chains.winning_takes().next()
    }
}

/// Where the lengths that lose are the multiples of a number.
fn losing_multiple(chains: &Chains) -> Option<usize> {
    let rules = &chains.rules;
    (!chains.has_several() && rules.takes_are_a_run() && rules.last_link == LastLink::Wins)
        .then_some(rules.takes.len() + 1)
}

/// What is left, with what makes it lose if that is quickly said.
fn losing_remainder(chains: &Chains) -> String {
    let left = chains.remainder();
    match losing_multiple(chains) {
        Some(sum) => t!("{left}, múltiplo de {sum}", "{left}, a multiple of {sum}"),
        None => left,
    }
}

fn why_the_mover_loses(chains: &Chains) -> String {
    let left = losing_remainder(chains);
    if chains.is_over() {
        return t!("O último elo fica com você.", "The last link is yours.");
    }
    if let Some(sum) = losing_multiple(chains) {
        return t!(
            "Isso deixa {left}. Depois, é só responder a cada jogada de modo que as duas somem {sum}.",
            "That leaves {left}. From then on, answer each move so that the two add up to {sum}."
        );
    }
    let mut replies = Vec::new();
    for take in chains.legal_takes().into_iter().take(2) {
        if let Some(reply) = chains.after(take).winning_takes().next() {
            replies.push(t!(
                "se ele marcar {}, marque {}",
                "if they mark {}, mark {}",
                take.words(),
                reply.words()
            ));
        }
    }
    if replies.is_empty() {
        return t!("O último elo fica com ele.", "The last link is theirs.");
    }
    let replies = replies.join("; ");
    t!(
        "Isso deixa {left}, e você tem resposta para tudo. Por exemplo: {replies}.",
        "That leaves {left}, and you have an answer to everything. For example: {replies}."
    )
}

impl Coach for Corrente {
    fn hint(&self) -> Hint<Take> {
        let chains = &self.chains;
        let left = losing_remainder(chains);
        match taught_take(chains) {
            Some(take) => Hint::play(take, why_the_mover_loses(&chains.after(take))),
            None if self.opponent == Opponent::Flawless => Hint::Lost(t!(
                "Com {} na sua vez, o computador tem resposta para qualquer jogada.",
                "With {} left on your turn, the computer has an answer to every move.",
                chains.remainder()
            )),
            None => Hint::play(
                chains.legal_takes()[0],
                t!(
                    "Restam {left}: só dá para vencer se o adversário errar. Marcando 1, ele tem mais jogadas para errar.",
                    "That leaves {left}: you can only win if your opponent slips. Marking 1 gives them more moves to slip on."
                ),
            ),
        }
    }

    fn steps(&self) -> Vec<HintStep> {
        if self.chains.rules.has_values() {
            value_steps::steps(&Values::of(&self.chains))
        } else {
            steps::steps(&self.chains)
        }
    }

    fn price(&self, &take: &Take) -> Option<Price> {
        let chains = &self.chains;
        chains.check(take).ok()?;
        let after = chains.after(take);
        Some(match taught_take(chains) {
            None if self.opponent == Opponent::Flawless => Price::in_dead_end(),
            None => {
                let left = losing_remainder(chains);
                let why = t!(
                    "Restavam {left}: tanto fazia, só um erro do outro salvava.",
                    "You had {left}: either would do, and only a slip by the other could help."
                );
                Price::best(Cost::Chance(0.0), why)
            }
            Some(_) if !after.mover_wins() => {
                Price::best(Cost::Chance(0.0), why_the_mover_loses(&after))
            }
            Some(best) => {
                let why = t!(
                    "Você deixou {}, e com isso o adversário podia vencer. O certo era deixar {}.",
                    "You left {}, which let your opponent win. You needed to leave {}.",
                    after.remainder(),
                    losing_remainder(&chains.after(best))
                );
                Price::new(Grade::Error, Cost::Chance(1.0), best, why)
            }
        })
    }
}
