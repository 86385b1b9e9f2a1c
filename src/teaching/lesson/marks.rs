//! What each item earned, from its moves alone, and the mark that they add up to.

use super::Lesson;
use super::hand_in::HandIn;
use super::handed_round::{Familiarity, HandedRound};
use super::item::Item;
use crate::engine::deal::id::Id;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Noun, Phrase, all_of, decimal, joined, t};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Medal(Medal),
    /// A classic game, which has no medals, with its count.
    Won(usize, Noun),
    /// A game of luck, in which the pupil took part by this strategy.
    Played {
        strategy: Phrase,
        won: bool,
    },
    WonWithHelp,
    Lost,
    GivenUp,
    Unfinished,
    NotReached,
    /// Its round does not match its sum or its line, or two pupils have handed it in.
    Altered,
}

impl Outcome {
    fn of(round: &Round) -> Self {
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
            _ if round.reasons_apart().is_empty() => {
                Self::Won(round.position().count(), round.game().info.unit)
            }
            _ => Self::WonWithHelp,
        }
    }

    /// Out of 10. [`rule`] states it.
    pub fn points(self) -> usize {
        match self {
            Self::Medal(Medal::Gold) | Self::Won(..) | Self::Played { .. } => 10,
            Self::Medal(Medal::Silver) => 8,
            Self::Medal(Medal::Bronze) => 6,
            Self::WonWithHelp => 4,
            Self::Lost | Self::GivenUp | Self::Unfinished | Self::NotReached | Self::Altered => 0,
        }
    }

    pub fn was_tried(self) -> bool {
        !matches!(self, Self::Unfinished | Self::NotReached | Self::Altered)
    }

    pub fn is_a_miss(self) -> bool {
        matches!(self, Self::WonWithHelp | Self::Lost | Self::GivenUp)
    }

    pub fn words(self) -> String {
        match self {
            Self::Medal(medal) => medal.name().to_string(),
            Self::Won(count, unit) => t!("venceu, {}", "won, {}", unit.count(count)),
            Self::Unfinished => t!("pela metade", "unfinished"),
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

/// The mean, to one decimal. A half rounds up, as it does at school.
pub fn mark(outcomes: &[Outcome]) -> String {
    let points: usize = outcomes.iter().map(|outcome| outcome.points()).sum();
    let tenths = (20 * points + outcomes.len()) / (2 * outcomes.len()).max(1);
    decimal(tenths as f64 / 10.0, 1)
}

/// One pupil's work, marked.
#[derive(Default)]
pub struct Marked {
    pub name: String,
    /// For each item. A pupil who is absent has none.
    pub outcomes: Vec<Outcome>,
    /// The words that they were dealt, each with how it went.
    pub words: Vec<(String, Outcome)>,
    pub remarks: Vec<String>,
    /// Each with its item's number.
    pub item_remarks: Vec<(String, usize)>,
}

/// The round, if its moves finish a puzzle of this item's kind. Pencil marks earn nothing, and are passed over.
fn replay(item: &Item, handed: &HandedRound) -> Option<Round> {
    let mut save = handed.save.clone();
    if save.deal.game != item.game || save.deal.setup() != item.setup {
        return None;
    }
    save.log.retain(|action| !action.is_of_the_pencil());
    let mut round = Round::replay(&save)?;
    round.is_repeat = handed.familiarity == Familiarity::TriedByThePupil;
    (round.outcome().is_some() && round.save.log.len() == save.log.len()).then_some(round)
}

impl Marked {
    /// `shared` are the rounds that more than one pupil has handed in.
    pub fn of(lesson: &Lesson, hand_in: &HandIn, shared: &FxHashSet<Id>) -> Self {
        let mut marked = Self {
            name: hand_in.pupil.clone(),
            ..Self::default()
        };
        let mut unplaced = hand_in.altered.len();
        for (number, item) in (1..).zip(&lesson.items) {
            let occasions = hand_in.occasions_of(&item.key);
            let altered = hand_in
                .altered
                .iter()
                .filter(|round| round.occasion().is_some_and(|own| occasions.contains(&own)))
                .count();
            unplaced = unplaced.saturating_sub(altered);
            let mut remarks = Vec::from_iter(
                (altered > 0).then(|| t!("uma partida não confere", "a round does not check")),
            );
            let outcome =
                match marked.judge(item, &hand_in.rounds_of(&item.key), shared, &mut remarks) {
                    Outcome::NotReached if altered > 0 => Outcome::Altered,
                    outcome => outcome,
                };
            marked.outcomes.push(outcome);
            marked
                .item_remarks
                .extend(remarks.into_iter().map(|remark| (remark, number)));
        }
        if unplaced > 0 {
            marked.remarks.push(t!(
                "outras partidas que não conferem: {unplaced}",
                "other rounds that do not check: {unplaced}"
            ));
        }
        marked
    }

    /// The first round that was begun is the one that counts.
    fn judge(
        &mut self,
        item: &Item,
        rounds: &[&HandedRound],
        shared: &FxHashSet<Id>,
        remarks: &mut Vec<String>,
    ) -> Outcome {
        let Some(handed) = rounds.iter().find(|round| round.is_finished()) else {
            return if rounds.is_empty() {
                Outcome::NotReached
            } else {
                Outcome::Unfinished
            };
        };
        if shared.contains(&handed.save.id) {
            remarks.push(t!(
                "outro aluno entregou a mesma partida",
                "another pupil handed in the same round"
            ));
            return Outcome::Altered;
        }
        let Some(mut round) = replay(item, handed) else {
            remarks.push(t!("uma partida não confere", "a round does not check"));
            return Outcome::Altered;
        };
        if !rounds[0].is_finished() {
            round.is_repeat = true;
            remarks.push(t!(
                "largou a primeira partida, e a segunda vale como com dica",
                "left the first round, so the second counts as with a hint"
            ));
        }
        remarks.extend(match handed.familiarity {
            Familiarity::New => None,
            Familiarity::TriedByThePupil => Some(t!(
                "já tinha tentado esse enigma",
                "had tried that puzzle before"
            )),
            Familiarity::TriedOnThisComputer => Some(t!(
                "alguém já tinha tentado esse enigma naquele computador",
                "someone had tried that puzzle on that computer"
            )),
        });
        let outcome = Outcome::of(&round);
        if item.game.list_option().is_some() && item.setup.is_classic() {
            self.words
                .extend(round.position().reveal().secret.map(|word| (word, outcome)));
        }
        outcome
    }

    /// With each remark about items given once, beside their numbers.
    pub fn all_remarks(&self) -> String {
        let mut items: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (remark, number) in &self.item_remarks {
            items.entry(remark).or_default().push(*number);
        }
        let of_items = items
            .into_iter()
            .map(|(remark, numbers)| format!("{}: {remark}", ITEMS.naming(&numbers)));
        joined(self.remarks.iter().cloned().chain(of_items), "; ")
    }
}

const ITEMS: Noun = Noun::masculine(["item", "itens"], ["item", "items"]);
