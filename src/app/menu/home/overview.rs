//! How the player has done so far, as the home screen tells it.

use crate::app::menu::entries::Choice;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::streak::Streak;
use crate::engine::journal::tally::ROUNDS;
use crate::engine::modes::challenge;
use crate::engine::modes::today::Day;
use crate::engine::modes::trail::Trail;
use crate::games;
use crate::kit::text::{Noun, joined, t};
use crate::system::date::today;
use crate::system::store::Store;
use crate::system::store::profiles::Profile;

const MEDALS: Noun = Noun::feminine(["medalha", "medalhas"], ["medal", "medals"]);

pub struct Overview {
    /// The day on which it was read.
    pub day: Day,
    /// The profile's name and the streak.
    pub greeting: String,
    /// For each game.
    pub medals: Vec<usize>,
    /// The entry under which the last round was played.
    pub last_played: Option<Choice>,
    unfinished_rounds: usize,
    challenge_record: usize,
}

impl Overview {
    pub fn read(store: &mut Store) -> Self {
        let name = (store.profile != Profile::Default).then(|| store.profile.name().to_owned());
        let journal = store.journal();
        let entry_of = |last: &crate::engine::journal::Entry| match last.occasion {
            Occasion::Today(_) => Choice::Today,
            Occasion::Run { id, .. } if journal.run(id).is_some_and(|run| run.game.is_none()) => {
                Choice::Challenge
            }
            _ => Choice::Game(last.game),
        };
        let left = journal
            .latest_unfinished(None)
            .map(|save| Choice::Game(save.deal.game));
        Self {
            day: Day::of(journal, today()),
            greeting: joined(
                name.into_iter()
                    .chain(Streak::of(journal, today()).in_words()),
                " · ",
            ),
            medals: games::ALL
                .iter()
                .map(|game| Trail::of(journal, game).medals.len())
                .collect(),
            last_played: journal.entries().last().map(entry_of).or(left),
            unfinished_rounds: journal.unfinished().count(),
            challenge_record: challenge::record(journal, None, None),
        }
    }

    /// For a player who has been here before, until the day is done.
    pub fn invitation(&self) -> Option<String> {
        self.last_played?;
        match self.day.done() {
            0 => Some(t!(
                "Há enigmas novos: digite hoje",
                "New puzzles are here: type today"
            )),
            3 => None,
            _ => Some(t!(
                "Termine o dia: digite hoje",
                "Finish the day: type today"
            )),
        }
    }

    /// A few words beside an entry's name.
    pub fn state_of(&self, choice: Choice) -> String {
        match choice {
            Choice::Resume if self.unfinished_rounds > 0 => ROUNDS.count(self.unfinished_rounds),
            Choice::Today => t!("{} de 3", "{} of 3", self.day.done()),
            Choice::Challenge if self.challenge_record > 0 => {
                t!("recorde {}", "record {}", self.challenge_record)
            }
            Choice::Trail => MEDALS.count(self.medals.iter().sum()),
            _ => String::new(),
        }
    }
}
