//! How the player has done so far, as the home screen tells it.

use crate::dealing::today;
use crate::games;
use crate::journal::achievements::Progress;
use crate::journal::standings::{self, Summary};
use crate::journal::tally::ROUNDS;
use crate::menu::Choice;
use crate::modes::challenge::Run;
use crate::play::saved;
use crate::rules::GameEntry;
use crate::store::Store;
use crate::text::{Noun, Phrase, t};

const MEDALS: Noun = Noun::new(
    Phrase::new("medalha", "medal"),
    Phrase::new("medalhas", "medals"),
);

pub struct Overview {
    pub progress: Progress,
    summaries: Vec<Summary>,
    unfinished_rounds: usize,
    runs: Vec<Run>,
    profile: String,
}

impl Overview {
    pub fn read(store: &mut Store) -> Self {
        Self {
            unfinished_rounds: store.unfinished_files(games::ALL).len(),
            progress: saved::progress(store),
            runs: store.runs(),
            profile: store.profile.name().to_owned(),
            summaries: standings::summaries(&standings::of(&store.results())),
        }
    }

    pub fn streak(&self) -> Option<String> {
        crate::menu::today::streak_in_words(self.progress.streak(today()))
    }

    /// A few words beside an entry's name.
    pub fn state_of(&self, choice: Choice) -> String {
        match choice {
            Choice::Resume if self.unfinished_rounds > 0 => ROUNDS.count(self.unfinished_rounds),
            Choice::Today => t!("{} de 3", "{} of 3", self.progress.done_today(today())),
            Choice::Challenge => match self.progress.record(&self.runs, None) {
                0 => String::new(),
                record => t!("recorde {record}", "record {record}"),
            },
            Choice::Profiles => self.profile.clone(),
            Choice::Trail => MEDALS.count(
                games::ALL
                    .iter()
                    .map(|game| self.progress.trail(game).medals.len())
                    .sum(),
            ),
            _ => String::new(),
        }
    }

    pub fn record_in(&self, game: &GameEntry) -> String {
        match self.summaries.iter().find(|summary| summary.game == game) {
            Some(summary) => summary.sentence(),
            None => t!("Você ainda não jogou.", "You have not played it yet."),
        }
    }
}
