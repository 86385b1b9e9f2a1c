//! Dragão's hints, and the price of a blow.

use super::Dragao;
use super::blow::{Blow, C, D, Parts};
use super::counting::Counting;
use super::solver::Solver;
use super::steps::{self, tally, times_in};
use crate::kit::rules::price::{Cost, Grade, Price};
use crate::kit::rules::{Coach, Hint, HintStep, MOVES};
use crate::kit::text::t;

fn no_way() -> String {
    t!(
        "Nenhuma sequência de golpes mata esse dragão.",
        "No series of blows kills that dragon."
    )
}

/// With the usual blows, the reason is that heads and tails only go in pairs.
fn hint_by_parity(Parts { heads, tails }: Parts, solution: &[Blow]) -> Hint<Blow> {
    let all_tails = tails + times_in(solution, C);
    let all_heads = heads + all_tails / 2;
    let reason = match solution[0] {
        C => t!(
            "Cada 2 caudas viram 1 cabeça, e as cabeças só somem aos pares. Aumente as caudas de {tails} para {all_tails}: assim o total será de {all_heads} cabeças, um número par.",
            "Every 2 tails become 1 head, and heads only go in pairs. Raise the tails from {tails} to {all_tails}: that makes {all_heads} heads in all, an even number."
        ),
        D => t!(
            "Cortando as {tails} caudas aos pares, o total será de {all_heads} cabeças, um número par.",
            "Cutting the {tails} tails in pairs makes {all_heads} heads in all, an even number."
        ),
        _ => t!(
            "Restam só {heads} cabeças, e aos pares elas não voltam.",
            "Only {heads} heads are left, and in pairs they stay off."
        ),
    };
    let why = t!(
        "{reason} Dá para terminar em {}.",
        "{reason} You can finish in {}.",
        MOVES.count(solution.len())
    );
    Hint::play(solution[0], why)
}

/// With other blows, the reason is how many times the shortest way uses each.
fn hint_by_counting(dragon: &Dragao, solution: &[Blow]) -> Hint<Blow> {
    Hint::play(
        Counting::of(dragon).map_or(solution[0], |counting| counting.first_blow),
        t!(
            "O caminho mais curto usa {}.",
            "The shortest way takes {}.",
            tally(dragon.blows, solution)
        ),
    )
}

impl Coach for Dragao {
    fn hint(&self) -> Hint<Blow> {
        match (
            self.solution().filter(|blows| !blows.is_empty()),
            &self.solver,
        ) {
            (Some(solution), Solver::Formula) => hint_by_parity(self.parts, &solution),
            (Some(solution), Solver::Table(_)) => hint_by_counting(self, &solution),
            (None, Solver::Formula) => {
                let heads = self.parts.heads;
                Hint::Lost(t!(
                    "Sem caudas, as cabeças só somem aos pares, e {heads} é ímpar.",
                    "With no tails, heads only go in pairs, and {heads} is odd."
                ))
            }
            (None, Solver::Table(_)) => Hint::Lost(no_way()),
        }
    }

    fn steps(&self) -> Vec<HintStep> {
        steps::steps(self)
    }

    fn price(&self, &blow: &Blow) -> Option<Price> {
        let after = self.after(blow)?;
        let Some(solution) = self.solution() else {
            return Some(Price::in_dead_end());
        };
        let best = self.hint().into_move()?;
        let before = solution.len();
        let left = after.both();
        let Some(rest) = self.solver.blows_to_kill(after) else {
            let why = match self.solver {
                Solver::Formula => t!(
                    "Deixou {left}, e sem caudas as cabeças só somem aos pares.",
                    "It left {left}, and with no tails heads only go in pairs."
                ),
                Solver::Table(_) => t!("Deixou {left}. {}", "It left {left}. {}", no_way()),
            };
            return Some(Price::new(Grade::Error, Cost::Moves(1), best, why));
        };
        if rest < before {
            let why = match rest {
                0 => t!("Derrubou o dragão.", "It felled the dragon."),
                _ => t!(
                    "Deixou {left}, a {} do fim.",
                    "It left {left}, {} from the end.",
                    MOVES.count(rest)
                ),
            };
            return Some(Price::best(Cost::Moves(0), why));
        }
        let why = if after == self.parts {
            t!(
                "Nasceu o que foi cortado, e o dragão ficou igual.",
                "What was cut grew back, and the dragon was as before."
            )
        } else {
            t!(
                "Dava para terminar em {}. Depois desse golpe, ainda faltavam {rest}.",
                "You could have finished in {}. After that blow, there were still {rest} to go.",
                MOVES.count(before)
            )
        };
        Some(Price::new(
            Grade::Weak,
            Cost::Moves(rest + 1 - before),
            best,
            why,
        ))
    }
}
