//! Hints and prices for a stage's chains.

use super::values::Values;
use super::{Chains, Take, steps};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::t;

/// Gives the winning reply to the opponent's first few moves.
fn why_the_mover_loses(chains: &Chains) -> String {
    if chains.is_over() {
        return t!("O último elo fica com você.", "The last link is yours.");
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
    let left = chains.remainder();
    let replies = replies.join("; ");
    t!(
        "Deixa {left}, e quem recebe isso perde: {replies}.",
        "It leaves {left}, and whoever gets that loses: {replies}."
    )
}

impl Coach for Chains {
    fn hint(&self) -> Hint<Take> {
        let Some(take) = self.taught_take() else {
            return Hint::Lost(t!(
                "Quem recebe {} perde, e o computador não erra.",
                "Whoever gets {} loses, and the computer never slips.",
                self.remainder()
            ));
        };
        Hint::play(take, why_the_mover_loses(&self.after(take)))
    }

    fn steps(&self) -> Vec<HintStep> {
        if self.rules.has_values() {
            Values::of(self).steps()
        } else {
            steps::steps(self)
        }
    }

    fn price(&self, &take: &Take) -> Option<Price> {
        if !self.legal_takes().contains(&take) {
            return None;
        }
        let Some(best) = self.taught_take() else {
            return Some(Price::in_dead_end());
        };
        let after = self.after(take);
        if !after.mover_wins() {
            return Some(Price::best(Cost::Chance(0.0), why_the_mover_loses(&after)));
        }
        let left = after.remainder();
        let better = self.after(best).remainder();
        let why = t!(
            "Deixou {left}, com que o outro vence. Deixar {better} vencia.",
            "It left {left}, which wins for the other. Leaving {better} would win."
        );
        Some(Price::new(Grade::Error, Cost::Chance(1.0), best, why))
    }
}

impl Chains {
    /// The winning move that the steps arrive at.
    fn taught_take(&self) -> Option<Take> {
        if self.rules.has_values() {
            Values::of(self).take()
        } else {
            self.winning_takes().next()
        }
    }
}
