//! What each item earned, from its moves alone, and the mark that they add up to.

use super::Lesson;
use super::hand_in::HandIn;
use super::item::Item;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Phrase, all_of, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Medal(Medal),
    /// A classic game, which has no medals.
    Won,
    /// A game of luck, in which the pupil took part by this strategy.
    Played {
        strategy: Phrase,
        won: bool,
    },
    WonWithHelp,
    Lost,
    GivenUp,
    NotReached,
    /// Its moves are not those of this pupil's puzzle.
    Altered,
}

impl Outcome {
    pub fn of(round: &Round) -> Self {
        let strategies = round
            .game()
            .info
            .strategies
            .iter()
            .map(|strategy| strategy.name());
        let mut strategies =
            strategies.filter(|name| round.save.log.contains(&Action::Move(name.id())));
        match (round.medal(), strategies.next()) {
            _ if round.gave_up() => Self::GivenUp,
            (Some(medal), _) => Self::Medal(medal),
            (None, Some(strategy)) => Self::Played {
                strategy,
                won: round.is_won(),
            },
            _ if !round.is_success() => Self::Lost,
            _ if round.reasons_apart().is_empty() => Self::Won,
            _ => Self::WonWithHelp,
        }
    }

    /// Out of 10. [`rule`] states it.
    pub fn points(self) -> usize {
        match self {
            Self::Medal(Medal::Gold) | Self::Won | Self::Played { .. } => 10,
            Self::Medal(Medal::Silver) => 8,
            Self::Medal(Medal::Bronze) => 6,
            Self::WonWithHelp => 4,
            Self::Lost | Self::GivenUp | Self::NotReached | Self::Altered => 0,
        }
    }

    pub fn was_tried(self) -> bool {
        !matches!(self, Self::NotReached | Self::Altered)
    }

    pub fn is_a_miss(self) -> bool {
        matches!(self, Self::WonWithHelp | Self::Lost | Self::GivenUp)
    }

    pub fn words(self) -> String {
        match self {
            Self::Medal(medal) => medal.name().to_string(),
            Self::Won => t!("venceu", "won"),
            Self::Played {
                strategy,
                won: true,
            } => t!("{strategy}: ganhou", "{strategy}: won"),
            Self::Played {
                strategy,
                won: false,
            } => t!("{strategy}: perdeu", "{strategy}: lost"),
            Self::WonWithHelp => t!("com dica", "with a hint"),
            Self::Lost => t!("perdeu", "lost"),
            Self::GivenUp => t!("desistiu", "gave up"),
            Self::NotReached => t!("não chegou", "not reached"),
            Self::Altered => t!("não confere", "does not check"),
        }
    }
}

pub fn rule() -> String {
    let of_luck = all_of(games::of_luck().map(|game| game.info.name));
    t!(
        "A nota é a média dos itens. Ouro, ou vitória num jogo clássico, vale 10; prata, 8; bronze, 6; vitória com dica ou desfazer, 4; o resto, 0. No {of_luck} clássico, que é de sorte, jogar vale 10.",
        "The mark is the mean of the items. Gold, or a win in a classic game, is worth 10; silver, 8; bronze, 6; a win with a hint or an undo, 4; the rest, 0. In classic {of_luck}, which is luck, playing is worth 10."
    )
}

pub fn mark(outcomes: &[Outcome]) -> f64 {
    outcomes
        .iter()
        .map(|outcome| outcome.points())
        .sum::<usize>() as f64
        / outcomes.len() as f64
}

/// One row of the report.
pub struct Marked {
    pub name: String,
    /// For each item. A pupil who is absent has none.
    pub outcomes: Vec<Outcome>,
    pub remarks: Vec<String>,
}

impl Marked {
    pub fn of(lesson: &Lesson, hand_in: &HandIn) -> Self {
        let pupil = &hand_in.pupil;
        let outcome = |item: &Item| match hand_in.round(item.occasion(pupil)) {
            Some(save) => item
                .replay(pupil, save)
                .as_ref()
                .map_or(Outcome::Altered, Outcome::of),
            None if hand_in.altered.contains(&Some(item.occasion(pupil))) => Outcome::Altered,
            None => Outcome::NotReached,
        };
        let outcomes: Vec<Outcome> = lesson.items.iter().map(outcome).collect();
        let tried = outcomes
            .iter()
            .filter(|outcome| outcome.was_tried())
            .count();
        let remarks = match hand_in.rounds.len() + hand_in.altered.len() - tried {
            0 => Vec::new(),
            count => vec![t!(
                "partidas que não conferem: {count}",
                "rounds that do not check: {count}"
            )],
        };
        Self {
            name: pupil.clone(),
            outcomes,
            remarks,
        }
    }
}
