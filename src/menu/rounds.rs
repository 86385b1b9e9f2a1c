//! From a game chosen in the menu to a round of it.

use super::questions::{BACK, ask_option, confirm, numbered, pick};
use super::show_help;
use crate::cli::Format;
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets, start, today};
use crate::games;
use crate::play::{self, Ending, saved};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::rules::options::{Level, Options, PLAYERS};
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, all_of, t};
use crate::ui;

const SIMULATED_ROUNDS: usize = 1000;

/// Asks only what matters: how many play, and the level of a lone player's game.
fn ask_options(
    session: &mut Session,
    game: &GameEntry,
    names: &[Phrase],
) -> Result<Option<Options>> {
    let mut options = game.default_options();
    for option in game
        .info
        .options
        .iter()
        .filter(|option| names.contains(&option.name))
    {
        if options.find(&PLAYERS) != Some(2)
            && let Some(default) = option.default
        {
            let Some(value) = ask_option(session, option, default)? else {
                return Ok(None);
            };
            options.set(option, value);
        }
    }
    Ok(Some(options))
}

/// The round that the player wants of this game, or `None` if they back out.
fn prepare(session: &mut Session, game: &'static GameEntry) -> Result<Option<Round>> {
    let latest = saved::unfinished_of(&mut session.store, game).next();
    if let Some(round) = latest {
        match confirm(
            session,
            &t!(
                "Há uma partida pela metade. Continuar?",
                "There is an unfinished round. Resume it?"
            ),
            true,
        )? {
            Some(false) => {}
            resumes => return Ok(resumes.map(|_| round)),
        }
    }
    match confirm(
        session,
        &t!(
            "Quer a ajuda de {}?",
            "Want the help for {}?",
            game.info.name
        ),
        false,
    )? {
        None => return Ok(None),
        Some(true) => show_help(session, Some(game))?,
        Some(false) => {}
    }
    let Some(options) = ask_options(session, game, &[PLAYERS.spec.name, Level::NAME])? else {
        return Ok(None);
    };
    start(Deal::drawn(
        game,
        session.noting_seed(options),
        session.next_seed(),
    ))
    .map(Some)
}

pub fn play(session: &mut Session, game: &'static GameEntry) -> Result {
    let Some(mut round) = prepare(session, game)? else {
        return Ok(());
    };
    let options = round.save.deal.options.clone();
    if options.stage().is_some() {
        return play::resume(session, round).map(drop);
    }
    loop {
        session.say("")?;
        let play = if round.is_untouched() {
            play::begin
        } else {
            play::resume
        };
        if matches!(play(session, round)?, Ending::Left) || !plays_again(session, game, &options)? {
            return Ok(());
        }
        round = start(Deal::drawn(
            game,
            session.noting_seed(options.clone()),
            session.next_seed(),
        ))?;
    }
}

fn compare(session: &mut Session, game: &'static GameEntry, options: &Options) -> Result {
    let batch = Batch {
        game,
        options: options.clone(),
        secrets: Secrets::Drawn(SIMULATED_ROUNDS),
    };
    let seed = session.next_seed();
    simulate::show(&mut session.ui, &batch, seed)
}

/// A script is asked only what the first release asked it.
fn plays_again(session: &mut Session, game: &'static GameEntry, options: &Options) -> Result<bool> {
    let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
    let comparison = (!strategies.is_empty()).then(|| {
        t!(
            "Comparar {strategies} em mil partidas?",
            "Compare {strategies} in 1000 rounds?"
        )
    });
    if !ui::is_attended() || session.ui.is_reader() {
        if let Some(question) = comparison
            && confirm(session, &question, false)? == Some(true)
        {
            compare(session, game, options)?;
        }
        return Ok(false);
    }
    let mut entries = vec![
        (Phrase::new("Jogar de novo", "Play again"), String::new()),
        (Phrase::new("Revisar", "Review"), String::new()),
    ];
    if !strategies.is_empty() {
        entries.push((
            Phrase::new("Comparar", "Compare"),
            t!("{strategies}, mil vezes", "{strategies}, 1000 times"),
        ));
    }
    let items = numbered(entries.into_iter(), BACK);
    loop {
        match pick(session, t!("E agora", "What next"), &items, 0)?.map(|at| items[at].number) {
            Some(1) => return Ok(true),
            Some(2) => review::run(session, Some(game), Format::Text)?,
            Some(3) => compare(session, game, options)?,
            _ => return Ok(false),
        }
    }
}

pub fn daily(session: &mut Session) -> Result {
    // The games with a secret had their puzzles first, and keep their numbers.
    let mut games: Vec<&GameEntry> = games::ALL.iter().filter(|game| game.has_daily()).collect();
    games.sort_by_key(|game| {
        (
            !game.hides_something() || !games::is_original(game),
            !games::is_original(game),
        )
    });
    let progress = saved::progress(&mut session.store);
    let today = today();
    let note = |game: &GameEntry| {
        if progress.has_done(game, today) {
            t!("feito hoje", "done today")
        } else {
            game.info.blurb.to_string()
        }
    };
    let items = numbered(games.iter().map(|game| (game.info.name, note(game))), BACK);
    if let streak @ 1.. = progress.streak(today) {
        session.say(&t!(
            "Sequência de dias: {streak}.",
            "Streak of days: {streak}."
        ))?;
    }
    let Some(game) = pick(
        session,
        t!(
            "Desafio de hoje em qual jogo",
            "Today's puzzle in which game"
        ),
        &items,
        0,
    )?
    .and_then(|at| games.get(at)) else {
        return Ok(());
    };
    let Some(options) = ask_options(
        session,
        game,
        if game.hides_something() {
            &[Level::NAME]
        } else {
            &[]
        },
    )?
    else {
        return Ok(());
    };
    play::begin(session, start(Deal::daily(game, options, today))?).map(drop)
}
