//! What a blow does, and why it does not fit, in words.

use super::card::{CannotLeave, CannotStrike, Card, Effect, LIMIT};
use super::gap::{End, Gap, Obstacle};
use crate::games::dragao::blow::{BLOWS, Kind, NOTHING, Parts};
use crate::kit::text::{Medium, all_of, by_count, capitalised, joined, t};

/// `D, A, B`
pub fn letters(cards: &[Card]) -> String {
    joined(cards.iter().map(|card| card.name()), ", ")
}

/// `os golpes A e B`
pub fn the_blows(cards: &[Card]) -> String {
    BLOWS.the(&Vec::from_iter(cards.iter().map(|card| card.name())))
}

/// What it cuts and what then grows. A swap does neither.
pub fn cut_and_growth(effect: Effect) -> Option<(String, Parts)> {
    Some(match effect {
        Effect::Cut { cuts, grows } => (cuts.words(), grows),
        Effect::Clear(kind, count) => {
            let words = t!(
                "as {count} últimas {}",
                "the last {count} {}",
                kind.noun().heading()
            );
            (words, NOTHING)
        }
        Effect::Halve(kind) => (
            t!("metade das {}", "half the {}", kind.noun().heading()),
            NOTHING,
        ),
        Effect::Swap => return None,
    })
}

pub fn sentence(card: Card) -> String {
    let condition = match card.effect {
        Effect::Clear(kind, count) => t!(
            " Ele só vale quando o dragão tem exatamente {}.",
            " It works only when the dragon has exactly {}.",
            kind.noun().count(count)
        ),
        Effect::Halve(kind) => t!(
            " Ele só vale quando o dragão tem 2, 4, 6 ou 8 {}.",
            " It works only when the dragon has 2, 4, 6 or 8 {}.",
            kind.noun().heading()
        ),
        Effect::Cut { .. } | Effect::Swap => String::new(),
    };
    match cut_and_growth(card.effect) {
        Some((cut, grows)) => t!(
            "O golpe {card:#} corta {cut}, e {}.{condition}",
            "Blow {card:#} cuts {cut}, and {}.{condition}",
            grows.growing()
        ),
        None => t!(
            "O golpe {card:#} troca: as cabeças viram caudas, e as caudas viram cabeças.",
            "Blow {card:#} swaps: the heads become tails, and the tails become heads."
        ),
    }
}

/// `5 cabeças (2 menos 1 cortada mais 4 nascidas)`, on the inner side of a blow at this end of a gap.
fn count_across(gap: &Gap, end: End, effect: Effect, kind: Kind) -> String {
    let (dragon, noun) = (gap.dragon_at(end), kind.noun());
    let count = dragon.of(kind);
    let (cuts, grows) = effect.fixed_counts().unwrap_or((NOTHING, NOTHING));
    let (taken, given) = match (effect, end) {
        (Effect::Swap, _) => return noun.count(dragon.swapped().of(kind)),
        (Effect::Halve(halved), End::First) if halved == kind => {
            return t!(
                "{} (metade de {count})",
                "{} (half of {count})",
                noun.count(count / 2)
            );
        }
        (Effect::Halve(halved), End::Last) if halved == kind => {
            return t!(
                "{} (o dobro de {count})",
                "{} (twice {count})",
                noun.count(2 * count)
            );
        }
        (_, End::First) => (cuts.of(kind), grows.of(kind)),
        (_, End::Last) => (grows.of(kind), cuts.of(kind)),
    };
    let result = noun.count(count - taken + given);
    if (taken, given) == (0, 0) || Medium::current() == Medium::Heard {
        return result;
    }
    let cut = |count: usize| {
        by_count!(
            count,
            ["{count} cortada", "{count} cortadas"],
            ["{count} cut", "{count} cut"]
        )
    };
    let grown = |count: usize| {
        by_count!(
            count,
            ["{count} nascida", "{count} nascidas"],
            ["{count} grown", "{count} grown"]
        )
    };
    let (less, more) = match end {
        End::First => (cut(taken), grown(given)),
        End::Last => (grown(taken), cut(given)),
    };
    let less = (taken > 0).then(|| t!(" menos {less}", " minus {less}"));
    let more = (given > 0).then(|| t!(" mais {more}", " plus {more}"));
    format!(
        "{result} ({count}{}{})",
        less.unwrap_or_default(),
        more.unwrap_or_default()
    )
}

/// A listener can't glance at the blow, so they are told what it does in place of the sums.
fn because_of_the_blow(card: Card) -> Option<String> {
    let (cuts, grows) = card.effect.fixed_counts()?;
    let said = |parts: Parts| {
        let kinds = Kind::BOTH.into_iter().filter(|&kind| parts.of(kind) > 0);
        all_of(kinds.map(|kind| kind.noun().count(parts.of(kind))))
    };
    let cutting = (cuts != NOTHING).then(|| t!("corta {}", "cuts {}", said(cuts)));
    let growing = (grows != NOTHING).then(|| t!("faz nascer {}", "grows {}", said(grows)));
    let deeds = Vec::from_iter(cutting.into_iter().chain(growing));
    (!deeds.is_empty()).then(|| {
        t!(
            ", pois o golpe {card:#} {}",
            ", as blow {card:#} {}",
            all_of(deeds)
        )
    })
}

/// The dragon on the inner side of a blow that fits, with its sums.
pub fn dragon_across(gap: &Gap, end: End, card: Card) -> String {
    let counts = all_of(Kind::BOTH.map(|kind| count_across(gap, end, card.effect, kind)));
    match (card.effect, Medium::current()) {
        (Effect::Swap, _) => t!(
            "{counts}, por causa da troca",
            "{counts}, because of the swap"
        ),
        (_, Medium::Heard) => counts + &because_of_the_blow(card).unwrap_or_default(),
        (_, Medium::Read) => counts,
    }
}

/// The reasons that a blow does not fit at an end of a gap. Each can follow "since it" or "which".
struct Reasons<'a> {
    gap: &'a Gap,
    end: End,
    /// How many blows share the reason.
    blows: usize,
}

impl Reasons<'_> {
    fn needs(&self, what: String) -> String {
        by_count!(
            self.blows,
            ["precisa de {what}", "precisam de {what}"],
            ["needs {what}", "need {what}"]
        )
    }

    fn would_start_from(&self, what: String) -> String {
        by_count!(
            self.blows,
            ["teria de partir de {what}", "teriam de partir de {what}"],
            [
                "would have to start from {what}",
                "would have to start from {what}"
            ]
        )
    }

    fn would_leave(&self, what: String) -> String {
        by_count!(
            self.blows,
            ["deixaria {what}", "deixariam {what}"],
            ["would leave {what}", "would leave {what}"]
        )
    }

    /// What the dragon is too small for.
    fn more_than_it_has(&self, kind: Kind) -> String {
        match self.gap.dragon_at(self.end).of(kind) {
            0 => kind.noun().heading().to_string(),
            count => t!("mais de {}", "more than {}", kind.noun().count(count)),
        }
    }

    fn over_the_limit(&self, effect: Effect, kind: Kind) -> String {
        t!(
            "{}, acima do limite de {LIMIT}",
            "{}, over the limit of {LIMIT}",
            count_across(self.gap, self.end, effect, kind)
        )
    }

    fn forwards(&self, effect: Effect, obstacle: CannotStrike) -> String {
        match obstacle {
            CannotStrike::TooFew(kind) => self.needs(self.more_than_it_has(kind)),
            CannotStrike::NotTheLast(kind, count) => {
                self.needs(t!("exatamente {}", "exactly {}", kind.noun().count(count)))
            }
            CannotStrike::NoHalf(kind) => self.needs(t!(
                "2, 4, 6 ou 8 {}",
                "2, 4, 6 or 8 {}",
                kind.noun().heading()
            )),
            CannotStrike::OverTheLimit(kind) => self.would_leave(self.over_the_limit(effect, kind)),
            CannotStrike::FallsEarly => by_count!(
                self.blows,
                [
                    "derrubaria o dragão antes da última jogada",
                    "derrubariam o dragão antes da última jogada"
                ],
                [
                    "would fell the dragon before the last move",
                    "would fell the dragon before the last move"
                ]
            ),
        }
    }

    fn backwards(&self, effect: Effect, obstacle: CannotLeave) -> String {
        match obstacle {
            CannotLeave::GrowsMore(kind) => {
                let what = match self.gap.finish {
                    NOTHING => t!("alguma coisa", "something"),
                    finish if finish.of(kind) == 0 => kind.noun().heading().to_string(),
                    _ => {
                        let grown = effect.fixed_counts().map_or(0, |(_, grows)| grows.of(kind));
                        t!(
                            "{}, e essa jogada tem de deixar só {}",
                            "{}, and this move must leave only {}",
                            kind.noun().count(grown),
                            self.gap.finish.of(kind)
                        )
                    }
                };
                by_count!(
                    self.blows,
                    ["faz nascer {what}", "fazem nascer {what}"],
                    ["grows {what}", "grow {what}"]
                )
            }
            CannotLeave::NoneRemains(kind) => {
                let none = kind.noun().spelt(0);
                by_count!(
                    self.blows,
                    ["não deixa {none}", "não deixam {none}"],
                    ["leaves {none}", "leave {none}"]
                )
            }
            CannotLeave::HalfRemains(kind) => {
                let parts = kind.noun().heading();
                by_count!(
                    self.blows,
                    [
                        "sempre deixa algumas {parts}, a outra metade",
                        "sempre deixam algumas {parts}, a outra metade"
                    ],
                    [
                        "always leaves some {parts}, the other half",
                        "always leave some {parts}, the other half"
                    ]
                )
            }
            CannotLeave::CutsNothing => {
                by_count!(
                    self.blows,
                    ["não corta nada", "não cortam nada"],
                    ["cuts nothing", "cut nothing"]
                )
            }
            CannotLeave::OverTheLimit(kind) => {
                self.would_start_from(self.over_the_limit(effect, kind))
            }
        }
    }

    fn of(&self, card: Card, obstacle: Obstacle) -> String {
        match (obstacle, self.end) {
            (Obstacle::Forwards(obstacle), _) => self.forwards(card.effect, obstacle),
            (Obstacle::Backwards(obstacle), _) => self.backwards(card.effect, obstacle),
            (Obstacle::Misses, End::First) => self.would_leave(t!(
                "{}, em vez de {}",
                "{}, instead of {}",
                dragon_across(self.gap, self.end, card),
                self.gap.finish.both()
            )),
            (Obstacle::Misses, End::Last) => self.would_start_from(t!(
                "{}, mas antes dessa jogada o dragão tem {}",
                "{}, but before that move the dragon has {}",
                dragon_across(self.gap, self.end, card),
                self.gap.start.both()
            )),
            (Obstacle::WrongHalf(half), End::First) => t!(
                "tem de ser usado com {}, pela nossa conta, e aqui há {}",
                "must be used at {}, by our count, and here the dragon has {}",
                half.kind.noun().count(2 * half.size),
                self.gap.start.of(half.kind)
            ),
            (Obstacle::WrongHalf(half), End::Last) => t!(
                "deixa {}, como calculamos, e aqui teria de deixar {}",
                "leaves {}, as we worked out, and here it would have to leave {}",
                half.kind.noun().count(half.size),
                self.gap.finish.of(half.kind)
            ),
        }
    }
}

/// A sentence for each reason, with all the blows that share it.
pub fn ruling_out(gap: &Gap, end: End, ruled_out: &[(Card, Obstacle)]) -> Vec<(String, Vec<Card>)> {
    let reason = |&(card, obstacle): &(Card, Obstacle), blows| {
        Reasons { gap, end, blows }.of(card, obstacle)
    };
    let mut sentences = Vec::new();
    for one in ruled_out {
        let alike = ruled_out
            .iter()
            .filter(|other| reason(other, 1) == reason(one, 1));
        let cards = Vec::from_iter(alike.map(|&(card, _)| card));
        if cards[0] != one.0 {
            continue;
        }
        let (blows, why) = (the_blows(&cards), reason(one, cards.len()));
        let sentence = if sentences.is_empty() {
            by_count!(
                cards.len(),
                ["{} não serve, pois {why}.", "{} não servem, pois {why}."],
                [
                    "{} won't do, since it {why}.",
                    "{} won't do, since they {why}."
                ],
                capitalised(&blows)
            )
        } else {
            by_count!(
                cards.len(),
                [
                    "{} também não serve, pois {why}.",
                    "{} também não servem, pois {why}."
                ],
                [
                    "{} won't do either, since it {why}.",
                    "{} won't do either, since they {why}."
                ],
                capitalised(&blows)
            )
        };
        sentences.push((sentence, cards));
    }
    sentences
}
