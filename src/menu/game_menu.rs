//! The one question that a chosen game asks.

use super::choices::{BACK, Choices};
use super::questions::{ask_option, describe_value};
use super::{daily, pages, rounds, scripted, trail};
use crate::dealing::today;
use crate::options::{DIFFICULTY, OptionKind, OptionSpec, Options, STAGE};
use crate::picture::Ink;
use crate::play::saved;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Mode};
use crate::text::{Phrase, joined, t};

#[derive(Clone, Copy)]
enum Action {
    Play,
    Stage(usize),
    Daily,
    Options,
    Help,
    Challenge,
    Resume,
}

fn actions(
    session: &mut Session,
    game: &'static GameEntry,
    unfinished: Option<&Round>,
) -> Choices<Action> {
    let progress = saved::progress(&mut session.store);
    let mut actions = Choices::new();
    actions.add(
        Phrase::new("Jogar", "Play"),
        t!("uma partida comum", "an ordinary round"),
        Action::Play,
    );
    if game.has_stages() {
        let next = progress.trail(game).next();
        actions.add(
            Phrase::new("Fase", "Stage"),
            t!(
                "a próxima da trilha, a {next}",
                "the next on the trail, {next}"
            ),
            Action::Stage(next),
        );
    }
    if game.has_daily() {
        let note = if progress.has_done(game, today()) {
            t!("feito hoje", "done today")
        } else {
            t!(
                "a partida de hoje, igual para todos",
                "today's round, the same for all"
            )
        };
        actions.add(Phrase::new("Diário", "Daily"), note, Action::Daily);
    }
    let names: Vec<Phrase> = adjustable(game).map(|option| option.name).collect();
    if !names.is_empty() {
        actions.add(
            Phrase::new("Opções", "Options"),
            joined(names, ", "),
            Action::Options,
        );
    }
    actions.add(
        Phrase::new("Ajuda", "Help"),
        t!("as regras, com um exemplo", "the rules, with an example"),
        Action::Help,
    );
    if game.info.graded.is_some() {
        let note = t!(
            "cada vez mais difícil; seu nível é {}",
            "harder each time; your level is {}",
            progress.levels(game).now()
        );
        actions.add(Phrase::new("Desafio", "Challenge"), note, Action::Challenge);
    }
    if let Some(round) = unfinished {
        actions.add(
            Phrase::new("Continuar", "Continue"),
            saved::describe(round),
            Action::Resume,
        );
    }
    actions.with_way_out(BACK)
}

pub fn open_game(session: &mut Session, game: &'static GameEntry) -> Result {
    if !terminal::is_attended() {
        return scripted::play(session, game);
    }
    let unfinished = saved::unfinished_of(&mut session.store, game).next();
    let actions = actions(session, game, unfinished.as_ref());
    if session.ui.mode() == Mode::Rich {
        session.say("")?;
        session.say(game.info.pitch.get())?;
    }
    let options = loop {
        match actions.pick(session, game.info.name.get())? {
            None => return Ok(()),
            Some(Action::Play) => break game.default_options(),
            Some(Action::Stage(number)) => return trail::stages_from(session, game, number),
            Some(Action::Daily) => return daily::play(session, game, game.default_options()),
            Some(Action::Challenge) => return super::challenge(session, Some(game)),
            Some(Action::Help) => pages::show_help(session, Some(game))?,
            Some(Action::Resume) => {
                return unfinished.map_or(Ok(()), |round| rounds::play_on(session, round));
            }
            Some(Action::Options) => {
                if let Some(options) = choose_options(session, game)? {
                    break options;
                }
            }
        }
    };
    let round = rounds::deal(session, game, options)?;
    rounds::play_on(session, round)
}

/// A stage has an entry of its own, and a file can only be named on the command line.
fn adjustable(game: &GameEntry) -> impl Iterator<Item = &'static OptionSpec> {
    let options = game.info.options.iter().copied();
    options.filter(|option| {
        ![STAGE.spec.name, DIFFICULTY.spec.name].contains(&option.name)
            && !matches!(option.kind, OptionKind::List(_))
    })
}

#[derive(Clone, Copy)]
enum OptionsEntry {
    Change(&'static OptionSpec),
    Play,
}

/// The options to play with, or `None` if the player goes back.
fn choose_options(session: &mut Session, game: &'static GameEntry) -> Result<Option<Options>> {
    let mut options = game.default_options();
    loop {
        let mut entries = Choices::new();
        for option in adjustable(game) {
            entries.add(
                option.name,
                describe_value(option, options.number(option)),
                OptionsEntry::Change(option),
            );
        }
        entries.add(
            Phrase::new("Jogar", "Play"),
            t!("com estas opções", "with these options"),
            OptionsEntry::Play,
        );
        entries.default_to_latest();
        match entries
            .with_way_out(BACK)
            .pick(session, &t!("Opções", "Options"))?
        {
            None => return Ok(None),
            Some(OptionsEntry::Change(option)) => {
                if let Some(value) = ask_option(session, option, options.number(option))? {
                    options.set(option, value);
                }
            }
            Some(OptionsEntry::Play) => {
                match Round::new(Deal::drawn(game, options.clone(), session.seed())) {
                    Ok(_) => return Ok(Some(options)),
                    Err(problem) => session
                        .ui
                        .say(Ink::BAD, &problem.as_sentence().to_string())?,
                }
            }
        }
    }
}
