//! A round's life in the store: saved after each move, and counted once when it ends.

use std::collections::HashSet;

use crate::dealing::today;
use crate::journal::achievements::Progress;
use crate::round::Round;
use crate::round::deal::Origin;
use crate::round::log::ReasonApart;
use crate::rules::GameEntry;
use crate::store::Store;
use crate::store::results::Record;
use crate::store::rounds::{FileState, OtherCopy, SaveResult};
use crate::text::{joined, spoken_date, t};

/// How many unfinished rounds of one game are kept.
pub const MOST_KEPT: usize = 10;

/// The unfinished rounds of these games, the latest first. Each is only read when it is reached.
/// One that was saved as it ended, just before a kill, is counted now.
pub fn unfinished(store: &mut Store, games: &'static [GameEntry]) -> impl Iterator<Item = Round> {
    let mut seen = HashSet::new();
    let files = store.unfinished_files(games);
    files.into_iter().filter_map(move |file| {
        let round = store.load_round(&file)?;
        if round.is_untouched() || !seen.insert(round.save.id) {
            return None;
        }
        if round.outcome().is_some() {
            count_after_a_kill(store, round);
            return None;
        }
        Some(round)
    })
}

fn count_after_a_kill(store: &mut Store, mut round: Round) {
    round.is_repeat = store.was_tried_before(&round.save);
    store.note_try(&round.save);
    store_result(store, &round);
}

/// Counts the rounds that were killed just as they ended, so that the results are whole.
pub fn count_ended_rounds(store: &mut Store, games: &'static [GameEntry]) {
    unfinished(store, games).for_each(drop);
}

/// The unfinished rounds of one game, the latest first.
pub fn unfinished_of(store: &mut Store, game: &'static GameEntry) -> impl Iterator<Item = Round> {
    unfinished(store, std::slice::from_ref(game))
}

/// Its options and its progress, which tell it from the game's other rounds.
pub fn describe(round: &Round) -> String {
    let mut parts = Vec::new();
    let label = round.save.deal.options.label();
    if !label.is_empty() && !round.is_daily_stage() {
        parts.push(label);
    }
    parts.push(round.progress());
    match round.save.deal.origin {
        Origin::Daily(date) => {
            parts.push(t!("diário de {}", "daily puzzle of {}", spoken_date(date)))
        }
        Origin::Today(date) => parts.push(t!("Hoje de {}", "Today of {}", spoken_date(date))),
        Origin::Challenge { .. } => parts.push(t!("do Desafio", "of the Challenge")),
        Origin::Drawn | Origin::Given => {}
    }
    parts.join(", ")
}

/// Adds a finished round to the results, and only then removes its save.
fn store_result(store: &mut Store, round: &Round) {
    let now = jiff::ZonedDateTime::now();
    let word = round
        .game()
        .list_option()
        .and_then(|_| round.position().reveal().secret);
    let record = Record {
        date: now.date(),
        time_of_day: Some(now.time()),
        begun: round.save.notes.begun,
        origin: Some(round.save.deal.origin),
        seed: Some(round.save.deal.seed),
        word: word.as_deref(),
        practice_medal: round.practice_medal(),
        game: &round.game().id(),
        options: &round.save.deal.options.to_string(),
        won: round.is_won(),
        count: round.position().count() as u32,
        apart: &joined(round.reasons_apart().into_iter().map(ReasonApart::id), ","),
        id: round.save.id,
        time: round.save.notes.time,
        precision: round.review().precision().map(|precision| precision as u8),
        medal: round.medal(),
        is_decision_right: round.is_decision_right(),
        least_clicks: round.speed().map(|speed| speed.least_clicks as u16),
        clicks: round.speed().map(|speed| speed.clicks as u32),
    };
    if store.add_result(&record) {
        store.keep_for_review(&round.save);
        store.forget_round(&round.save);
    }
}

/// Keeps one round and its file in step.
pub struct Autosave {
    file_state: FileState,
    has_noted_try: bool,
    /// Whether the round can be resumed as it stands.
    pub is_saved: bool,
}

/// What the player must be told of a round's file.
pub enum Change {
    /// Another copy has made moves, which the round now has too.
    CaughtUp,
    FinishedElsewhere,
    /// A sentence on what saving did.
    Remark(String),
}

impl Autosave {
    pub fn for_a_new_round() -> Self {
        Self {
            file_state: FileState::NeverStored,
            has_noted_try: false,
            is_saved: false,
        }
    }

    pub fn for_a_resumed_round() -> Self {
        Self {
            file_state: FileState::Unsure,
            has_noted_try: false,
            is_saved: true,
        }
    }

    /// Brings the round up to date with what other copies have done, before a line is played.
    pub fn catch_up(&mut self, store: &mut Store, round: &mut Round) -> Option<Change> {
        round.is_repeat = round.is_repeat || store.has_other_try(&round.save);
        match store.look_for_other_copy(&round.save, self.file_state) {
            OtherCopy::Nothing => None,
            OtherCopy::Finished => Some(Change::FinishedElsewhere),
            OtherCopy::PlayedOn(mut newer) => {
                let has_moved = newer.steps() > round.steps();
                newer.is_repeat = round.is_repeat;
                newer.shades = round.shades;
                *round = *newer;
                self.file_state = FileState::Unsure;
                has_moved.then_some(Change::CaughtUp)
            }
        }
    }

    /// A round that has ended is saved before it is counted, so that a kill at any moment leaves
    /// it either whole or counted.
    pub fn keep(&mut self, store: &mut Store, round: &mut Round) -> Option<Change> {
        if !self.is_saved && matches!(round.save.deal.origin, Origin::Daily(_) | Origin::Today(_)) {
            round.save.notes.begun.get_or_insert_with(today);
        }
        self.has_noted_try = self.has_noted_try || store.note_try(&round.save);
        let is_new = !self.is_saved;
        let saving = store.save_round(&round.save, &mut self.file_state);
        self.is_saved = saving == SaveResult::Done;
        match saving {
            SaveResult::FinishedElsewhere => Some(Change::FinishedElsewhere),
            SaveResult::Forked => Some(self.fork(store, round)),
            _ if round.outcome().is_some() => {
                store_result(store, round);
                None
            }
            SaveResult::Done if is_new => make_room(store, round.game()),
            SaveResult::Done | SaveResult::Failed => None,
        }
    }

    /// Both copies moved at once, and neither's moves may be lost.
    fn fork(&mut self, store: &mut Store, round: &mut Round) -> Change {
        round.save.set_apart();
        *self = Self::for_a_new_round();
        self.keep(store, round);
        Change::Remark(t!(
            "Outra cópia fez outras jogadas nesta partida. As suas seguem numa partida separada, que conta à parte.",
            "Another copy made other moves in this round. Yours go on in a separate round, which counts apart."
        ))
    }
}

/// The round that a new one of this game would push out.
pub fn next_to_go(store: &mut Store, game: &'static GameEntry) -> Option<Round> {
    oldest_beyond(store, game, MOST_KEPT - 1)
}

/// The game's oldest unfinished round, if it has more than `count`.
fn oldest_beyond(store: &mut Store, game: &'static GameEntry, count: usize) -> Option<Round> {
    // Counting the files spares replaying them.
    if store.unfinished_files(std::slice::from_ref(game)).len() <= count {
        return None;
    }
    unfinished_of(store, game).skip(count).last()
}

fn make_room(store: &mut Store, game: &'static GameEntry) -> Option<Change> {
    let oldest =
        oldest_beyond(store, game, MOST_KEPT).filter(|oldest| store.forget_round(&oldest.save))?;
    let which = describe(&oldest);
    Some(Change::Remark(t!(
        "Apaguei a partida mais antiga deste jogo: {which}.",
        "I dropped this game's oldest round: {which}."
    )))
}

/// The player's medals and daily puzzles.
pub fn progress(store: &mut Store) -> Progress {
    let daily_tries = store.daily_tries();
    Progress::of(&store.results(), &daily_tries)
}
