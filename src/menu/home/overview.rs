//! How the player has done so far, as the home screen tells it.

use jiff::civil::Date;

use crate::dealing::today;
use crate::games;
use crate::journal::levels::Levels;
use crate::journal::standings;
use crate::journal::streak::Streak;
use crate::journal::tally::ROUNDS;
use crate::menu::entries::Choice;
use crate::modes::challenge;
use crate::modes::today::Day;
use crate::modes::trail::Trail;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::store::Store;
use crate::store::profiles::Profile;
use crate::text::{Noun, Phrase, t};

const MEDALS: Noun = Noun::new(
    Phrase::new("medalha", "medal"),
    Phrase::new("medalhas", "medals"),
);

pub struct Overview {
    /// The day on which it was read.
    pub date: Date,
    pub streak: Streak,
    games: Vec<GameOverview>,
    unfinished_rounds: usize,
    done_today: usize,
    challenge_record: usize,
    profile: Profile,
}

pub struct GameOverview {
    pub trail: Trail,
    pub level: Difficulty,
    pub record: String,
}

impl Overview {
    pub fn read(store: &mut Store) -> Self {
        let profile = store.profile.clone();
        let journal = store.journal();
        let date = today();
        let summaries = standings::summaries(&standings::of(journal, None));
        let of_game = |game: &GameEntry| GameOverview {
            trail: Trail::of(journal, game),
            level: Levels::of(journal, game).now(),
            record: match summaries.iter().find(|summary| summary.game == game) {
                Some(summary) => summary.sentence(),
                None => t!("Você ainda não jogou.", "You have not played it yet."),
            },
        };
        Self {
            date,
            streak: Streak::of(journal, date),
            games: games::ALL.iter().map(of_game).collect(),
            unfinished_rounds: journal.unfinished().count(),
            done_today: Day::of(journal, date).done(),
            challenge_record: challenge::record(journal, None, None),
            profile,
        }
    }

    pub fn of(&self, game: &GameEntry) -> &GameOverview {
        &self.games[games::place_of(game)]
    }

    /// A few words beside an entry's name.
    pub fn state_of(&self, choice: Choice) -> String {
        match choice {
            Choice::Resume if self.unfinished_rounds > 0 => ROUNDS.count(self.unfinished_rounds),
            Choice::Today => t!("{} de 3", "{} of 3", self.done_today),
            Choice::Challenge if self.challenge_record > 0 => {
                t!("recorde {}", "record {}", self.challenge_record)
            }
            Choice::Settings if self.profile != Profile::Default => self.profile.name().to_owned(),
            Choice::Trail => {
                MEDALS.count(self.games.iter().map(|game| game.trail.medals.len()).sum())
            }
            _ => String::new(),
        }
    }
}
