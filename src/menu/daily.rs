//! The menu's entry for today's puzzles.

use super::choices::{BACK, Choices};
use super::questions::ask_options;
use crate::dealing::{start, today};
use crate::games;
use crate::options::{Level, Options};
use crate::play::{self, saved};
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal;
use crate::text::{Phrase, t};

/// For a script they are in the order in which they got their daily puzzles, as was released.
fn games_with_a_daily() -> Vec<&'static GameEntry> {
    let mut games: Vec<&GameEntry> = games::ALL.iter().filter(|game| game.has_daily()).collect();
    if !terminal::is_attended() {
        games.sort_by_key(|game| {
            let is_later = !games::is_original(game);
            (is_later, is_later || !game.hides_something())
        });
    }
    games
}

pub fn daily(session: &mut Session) -> Result {
    let progress = saved::progress(&mut session.store);
    let today = today();
    let mut choices = Choices::new();
    for game in games_with_a_daily() {
        let note = if progress.has_done(game, today) {
            t!("feito hoje", "done today")
        } else {
            game.info.blurb.to_string()
        };
        choices.add(game.info.name, note, game);
    }
    let streak = progress.streak(today);
    if streak > 0 {
        session.say(&t!(
            "Sequência de dias: {streak}.",
            "Streak of days: {streak}."
        ))?;
    }
    let question = t!("Diário de qual jogo", "Today's puzzle in which game");
    let Some(game) = choices.with_way_out(BACK).pick(session, &question)? else {
        return Ok(());
    };
    // The others have a stage as their puzzle, with its own options.
    let asked: &[Phrase] = if game.hides_something() {
        &[Level::NAME]
    } else {
        &[]
    };
    let Some(options) = ask_options(session, game, asked)? else {
        return Ok(());
    };
    play(session, game, options)
}

pub fn play(session: &mut Session, game: &'static GameEntry, options: Options) -> Result {
    let round = start(Deal::daily(game, options, today()))?;
    if terminal::is_attended() {
        super::rounds::play_on(session, round)
    } else {
        play::begin(session, round).map(drop)
    }
}
