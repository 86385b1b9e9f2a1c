//! What the best possible play achieves.

use serde::Serialize;

use crate::kit::text::{decimal, percent, t};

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
    /// A count that good play reaches, and luck may beat.
    Aim(usize),
    /// The share of rounds won.
    Wins(f64),
    /// The start is lost against perfect play. The share is won from an opponent's mistakes.
    Behind(f64),
    /// It takes a guess, whose chance is too costly to work out.
    Luck,
    /// Nobody has worked it out.
    Unknown,
}

impl BestPlay {
    pub fn sentence(self) -> String {
        match self {
            Self::Average {
                total,
                secrets,
                worst,
            } => t!(
                "Quem joga com perfeição precisa de {}, em média, e nunca de mais de {worst}.",
                "A perfect player needs {} on average, and never more than {worst}.",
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
            Self::Aim(most) => t!(
                "A meta é vencer com até {most}.",
                "The aim is a win with at most {most}."
            ),
            Self::Wins(share) => {
                t!(
                    "Quem joga com perfeição vence {} das partidas.",
                    "A perfect player wins {} of rounds.",
                    percent(share)
                )
            }
            Self::Behind(0.0) => {
                t!(
                    "Se os dois jogam com perfeição, quem começa perde.",
                    "If both sides play perfectly, whoever goes first loses."
                )
            }
            Self::Behind(share) => t!(
                "Aqui só se vence quando o computador erra. Quem aproveita todos os erros dele vence {} das partidas.",
                "Here you can win only if the computer slips. A player who punishes every slip wins {} of rounds.",
                percent(share)
            ),
            Self::Unknown => t!(
                "Ninguém sabe qual é o melhor resultado possível.",
                "Nobody knows what the best possible result is."
            ),
            Self::Luck => t!(
                "Aqui pode ser preciso chutar, então até quem joga com perfeição pode perder.",
                "You may have to guess here, so even a perfect player can lose."
            ),
        }
    }
}

/// The best play, for programs. Its fields depend on the kind of game.
#[derive(Serialize)]
#[serde(untagged)]
pub enum BestPlayFacts {
    Average {
        #[serde(rename = "media")]
        mean: f64,
        #[serde(rename = "pior")]
        worst: usize,
        /// Left out where every round is won.
        #[serde(rename = "taxa_de_vitorias", skip_serializing_if = "Option::is_none")]
        win_rate: Option<f64>,
    },
    Least {
        #[serde(rename = "melhor")]
        least: usize,
    },
    Wins {
        /// Null where it is too costly to work out.
        #[serde(rename = "taxa_de_vitorias")]
        win_rate: Option<f64>,
    },
}

impl From<BestPlay> for BestPlayFacts {
    fn from(best: BestPlay) -> Self {
        let ratio = |part: usize, whole: usize| part as f64 / whole as f64;
        match best {
            BestPlay::Average {
                total,
                secrets,
                worst,
            } => Self::Average {
                mean: ratio(total, secrets),
                worst,
                win_rate: None,
            },
            BestPlay::Limited {
                total,
                found,
                secrets,
                worst,
            } => Self::Average {
                mean: ratio(total, found),
                worst,
                win_rate: Some(ratio(found, secrets)),
            },
            BestPlay::Least(least) | BestPlay::Aim(least) => Self::Least { least },
            BestPlay::Wins(share) | BestPlay::Behind(share) => Self::Wins {
                win_rate: Some(share),
            },
            BestPlay::Luck | BestPlay::Unknown => Self::Wins { win_rate: None },
        }
    }
}
