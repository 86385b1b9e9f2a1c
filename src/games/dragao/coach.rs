//! Dragão's hints, and the price of a blow.

use super::{Blow, C, D, Dragao, Parts};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::{Hint, MOVES};
use crate::text::{joined, t};

fn no_way() -> String {
    t!(
        "Nenhuma sequência de golpes mata esse dragão.",
        "No series of blows kills that dragon."
    )
}

impl Dragao {
    pub(super) fn advice(&self) -> Hint<Blow> {
        let Parts { heads, tails } = self.parts;
        let solution = self.solution(self.parts);
        if self.distances.is_some() {
            return solution
                .filter(|blows| !blows.is_empty())
                .map_or_else(|| Hint::Lost(no_way()), |blows| self.counted_hint(&blows));
        }
        let Some(blows @ &[blow, ..]) = solution.as_deref() else {
            return Hint::Lost(t!(
                "Sem caudas, as cabeças só somem aos pares, e {heads} é ímpar.",
                "With no tails, heads only go in pairs, and {heads} is odd."
            ));
        };
        let all_tails = tails + blows.iter().filter(|&&blow| blow == C).count();
        let all_heads = heads + all_tails / 2;
        let reason = match blow {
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
        let nudges = match tails {
            0 => [
                t!(
                    "Restam {heads} cabeças. Depois de qual golpe nada nasce?",
                    "{heads} heads are left. After which blow does nothing grow?"
                ),
                t!(
                    "Cortar uma só não adianta: nasce outra.",
                    "Cutting just one is no use: another grows."
                ),
            ],
            _ => [
                t!(
                    "Se você cortasse as {tails} caudas aos pares, sobraria alguma? E quantas cabeças haveria?",
                    "If you cut the {tails} tails in pairs, would one be left? And how many heads would there be?"
                ),
                t!(
                    "No fim, as cabeças têm de ser em número par. Com {heads} agora, quantos pares de caudas dão isso?",
                    "In the end the heads must be even. With {heads} now, how many pairs of tails make them so?"
                ),
            ],
        };
        Hint::play(
            blow,
            t!(
                "{reason} Até o fim: {}.",
                "{reason} To go: {}.",
                MOVES.count(blows.len())
            ),
            nudges,
        )
    }

    pub(super) fn price_of(&self, &blow: &Blow) -> Option<Price> {
        let after = self.after(self.parts, blow)?;
        let Some(before) = self.blows_to_kill(self.parts) else {
            return Some(Price::in_dead_end());
        };
        let best = match self.distances {
            Some(_) => *self.solution(self.parts)?.first()?,
            None => {
                self.parts
                    .plan()?
                    .into_iter()
                    .find(|&(_, times)| times > 0)?
                    .0
            }
        };
        let left = after.both();
        Some(match self.blows_to_kill(after) {
            None if self.distances.is_some() => Price::new(
                Grade::Error,
                Cost::Moves(1),
                best,
                t!("Deixou {left}. {}", "It left {left}. {}", no_way()),
            ),
            None => Price::new(
                Grade::Error,
                Cost::Moves(1),
                best,
                t!(
                    "Deixou {left}, e sem caudas as cabeças só somem aos pares.",
                    "It left {left}, and with no tails heads only go in pairs."
                ),
            ),
            Some(0) => Price::best(
                Cost::Moves(0),
                t!("Derrubou o dragão.", "It felled the dragon."),
            ),
            Some(rest) if rest < before => Price::best(
                Cost::Moves(0),
                t!(
                    "Deixou {left}, a {} do fim.",
                    "It left {left}, {} from the end.",
                    MOVES.count(rest)
                ),
            ),
            Some(_) if after == self.parts => Price::new(
                Grade::Weak,
                Cost::Moves(1),
                best,
                t!(
                    "Nasceu o que foi cortado, e o dragão ficou igual.",
                    "What was cut grew back, and the dragon was as before."
                ),
            ),
            Some(rest) => {
                let why = t!(
                    "Deixou {left}, a {rest} jogadas do fim; antes dela faltavam {before}.",
                    "It left {left}, {rest} moves from the end; before it there were {before} to go."
                );
                Price::new(Grade::Weak, Cost::Moves(rest + 1 - before), best, why)
            }
        })
    }

    /// With other blows, the reason is the count of each.
    fn counted_hint(&self, solution: &[Blow]) -> Hint<Blow> {
        let times = |blow: Blow| solution.iter().filter(|&&other| other == blow).count();
        let used = self.blows.into_iter().filter(|&blow| times(blow) > 0);
        let counts = joined(
            used.map(|blow| t!("{} do golpe {}", "{} of blow {}", times(blow), blow.name())),
            ", ",
        );
        let nudges = [
            t!(
                "Qual golpe pode ser o último, e o que o dragão tem logo antes dele?",
                "Which blow can be the last, and what has the dragon just before it?"
            ),
            t!(
                "Golpes até o fim: {}. Desses, o golpe B entra em {}.",
                "Blows to go: {}. Of those, blow B is {}.",
                solution.len(),
                times(self.blows[1])
            ),
        ];
        Hint::play(
            solution[0],
            t!(
                "O caminho mais curto usa {counts}.",
                "The shortest way takes {counts}."
            ),
            nudges,
        )
    }
}
