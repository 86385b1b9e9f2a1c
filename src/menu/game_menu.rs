//! The one question that a chosen game asks.

use super::choices::{BACK, Choices};
use super::questions::{ask_option, describe_value};
use super::{pages, rounds, trail, unfinished};
use crate::journal::Journal;
use crate::journal::levels::Levels;
use crate::modes::trail::Trail;
use crate::options::{OptionSpec, Options};
use crate::picture::Ink;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::id::Id;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Wanted;
use crate::terminal::Mode;
use crate::text::{Phrase, joined, t};

#[derive(Clone, Copy)]
enum Action {
    Play,
    Stage(usize),
    Options,
    Help,
    Challenge,
    Resume(Id),
}

fn actions(journal: &Journal, game: &'static GameEntry) -> Choices<Action> {
    let mut actions = Choices::new();
    actions.add(
        Phrase::new("Jogar", "Play"),
        t!("uma partida comum", "an ordinary round"),
        Action::Play,
    );
    if game.has_stages() {
        let next = Trail::of(journal, game).next();
        actions.add(
            Phrase::new("Fase", "Stage"),
            t!(
                "a próxima da trilha, a {next}",
                "the next on the trail, {next}"
            ),
            Action::Stage(next),
        );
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
    if game.has_graded_puzzles() {
        let note = t!(
            "cada vez mais difícil; seu nível é {}",
            "harder each time; your level is {}",
            Levels::of(journal, game).now()
        );
        actions.add(Phrase::new("Desafio", "Challenge"), note, Action::Challenge);
    }
    if let Some(save) = journal.latest_unfinished(Some(game)) {
        actions.add(
            Phrase::new("Continuar", "Continue"),
            unfinished::describe(save),
            Action::Resume(save.id),
        );
    }
    actions.with_way_out(BACK)
}

pub fn open_game(session: &mut Session, game: &'static GameEntry) -> Result {
    let actions = actions(session.store.journal(), game);
    if session.ui.mode() == Mode::Rich {
        session.say("")?;
        session.say(game.info.pitch.get())?;
    }
    let options = loop {
        match actions.pick(session, game.info.name.get())? {
            None => return Ok(()),
            Some(Action::Play) => break game.default_options(),
            Some(Action::Stage(number)) => return trail::stages_from(session, game, number),
            Some(Action::Challenge) => return rounds::challenge(session, Some(game)),
            Some(Action::Help) => pages::show_help(session, Some(game))?,
            Some(Action::Resume(id)) => return rounds::play_on(session, Wanted::Saved(id)),
            Some(Action::Options) => {
                if let Some(options) = choose_options(session, game)? {
                    break options;
                }
            }
        }
    };
    let deal = Deal::classic(game, options, session.next_seed());
    rounds::play_on(session, Wanted::Deal(deal))
}

/// A file can only be named on the command line.
fn adjustable(game: &GameEntry) -> impl Iterator<Item = &'static OptionSpec> {
    game.info
        .options
        .iter()
        .copied()
        .filter(|option| !option.is_list())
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
                match Round::new(Deal::classic(game, options.clone(), session.seed())) {
                    Ok(_) => return Ok(Some(options)),
                    Err(problem) => session
                        .ui
                        .say(Ink::BAD, &problem.as_sentence().to_string())?,
                }
            }
        }
    }
}
