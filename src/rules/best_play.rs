//! What the best possible play achieves.

use serde_json::{Value, json};

use crate::text::{decimal, percent, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BestPlay {
    /// The count over every secret.
    Average {
        total: usize,
        secrets: usize,
        worst: usize,
    },
    /// A limit on attempts lets only some of the secrets be found. The count is over those.
    Limited {
        total: usize,
        found: usize,
        secrets: usize,
        worst: usize,
    },
    /// The lowest count that wins.
    Least(usize),
    /// The share of rounds won.
    Wins(f64),
    /// The start is lost against perfect play. The share is won from an opponent's mistakes.
    Behind(f64),
    /// It takes a guess, whose chance is too costly to work out.
    Luck,
}

impl BestPlay {
    pub fn sentence(self) -> String {
        match self {
            Self::Average {
                total,
                secrets,
                worst,
            } => t!(
                "O jogo perfeito leva {} em média, e no máximo {worst}.",
                "Perfect play takes {} on average, and at most {worst}.",
                decimal(total as f64 / secrets as f64, 2)
            ),
            Self::Limited { found, secrets, .. } => {
                Self::Wins(found as f64 / secrets as f64).sentence()
            }
            Self::Least(least) => {
                t!(
                    "O melhor possível é vencer com {least}.",
                    "The best possible is a win with {least}."
                )
            }
            Self::Wins(share) => {
                t!(
                    "O melhor jogo vence {} das partidas.",
                    "The best play wins {} of rounds.",
                    percent(share)
                )
            }
            Self::Behind(0.0) => {
                t!(
                    "Com jogo perfeito, quem começa perde.",
                    "With perfect play, whoever begins loses."
                )
            }
            Self::Behind(share) => t!(
                "Contra o jogo perfeito, não há como vencer; com os erros deste computador, o melhor jogo vence {} das partidas.",
                "Against perfect play there is no win; with this computer's mistakes, the best play wins {} of rounds.",
                percent(share)
            ),
            Self::Luck => t!(
                "Aqui pode ser preciso chutar: nem o melhor jogo garante a vitória.",
                "Here a guess may be needed: even the best play is not sure to win."
            ),
        }
    }

    pub fn json(self) -> Value {
        let ratio = |part: usize, whole: usize| part as f64 / whole as f64;
        match self {
            Self::Average {
                total,
                secrets,
                worst,
            } => json!({ "media": ratio(total, secrets), "pior": worst }),
            Self::Limited {
                total,
                found,
                secrets,
                worst,
            } => {
                json!({ "media": ratio(total, found), "pior": worst, "taxa_de_vitorias": ratio(found, secrets) })
            }
            Self::Least(least) => json!({ "melhor": least }),
            Self::Wins(share) | Self::Behind(share) => json!({ "taxa_de_vitorias": share }),
            Self::Luck => json!({ "taxa_de_vitorias": null }),
        }
    }
}
