//! Asking for a yes or a no, or for the value of an option.

use super::choices::Choices;
use crate::rules::options::{OptionKind, OptionSpec, Options, PLAYERS};
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{Mode, Question};
use crate::text::{Phrase, capitalised, t, typed};

/// It gives `None` if the player backs out.
pub fn confirm(session: &mut Session, question: &str, default: bool) -> Result<Option<bool>> {
    let read = |text: &str| {
        if text.is_empty() {
            Ok(default)
        } else {
            typed::yes_or_no(text).ok_or_else(typed::not_understood)
        }
    };
    let wanted = t!("sim ou não", "yes or no");
    if session.ui.mode() != Mode::Rich {
        let enter = if default {
            t!("sim", "yes")
        } else {
            t!("não", "no")
        };
        let text = t!(
            "{question} Sim ou não (Enter é {enter})",
            "{question} Yes or no (Enter is {enter})"
        );
        return session.ask(Question::new(&Prompt::new(text, wanted)), read);
    }
    let choices = Choices::new()
        .with(Phrase::new("Sim", "Yes"), true)
        .with(Phrase::new("Não", "No"), false);
    let prompt = Prompt::new(format!("{question} {}", capitalised(&wanted)), wanted);
    let question = Question {
        items: choices.items(),
        active: usize::from(!default),
        ..Question::new(&prompt)
    };
    session.ask(question, |text| match choices.find(text) {
        Ok(place) => Ok(choices.value_at(place) == Some(true)),
        Err(_) => read(text),
    })
}

/// A number in the option's range. Enter alone gives `default`.
pub fn ask_number(
    session: &mut Session,
    text: String,
    option: &OptionSpec,
    default: usize,
) -> Result<Option<usize>> {
    let prompt = Prompt::new(text, option.values());
    let read = |text: &str| {
        if text.is_empty() {
            Ok(default)
        } else {
            option.read(text)
        }
    };
    session.ask(Question::new(&prompt), read)
}

/// A new value for an option, or `None` if the player backs out.
pub fn ask_option(
    session: &mut Session,
    option: &OptionSpec,
    current: usize,
) -> Result<Option<usize>> {
    match option.kind {
        OptionKind::Number(_) => {
            let text = t!(
                "{}? {} (Enter é {current})",
                "{}? {} (Enter is {current})",
                option.about,
                capitalised(&option.values())
            );
            ask_number(session, text, option, current)
        }
        OptionKind::Switch => {
            let is_on = confirm(session, &format!("{}?", option.about), current == 1)?;
            Ok(is_on.map(usize::from))
        }
        OptionKind::Choice(_) | OptionKind::List(_) => {
            let mut choices = Choices::new();
            for (value, &name) in option.choices().iter().enumerate() {
                choices.add(name, String::new(), value);
                if value == current {
                    choices.default_to_latest();
                }
            }
            choices.pick(session, option.about.get())
        }
    }
}

/// Asks for those of the game's options that have these names. Two players need no level.
pub fn ask_options(
    session: &mut Session,
    game: &GameEntry,
    names: &[Phrase],
) -> Result<Option<Options>> {
    let mut options = game.default_options();
    for option in game.info.options {
        if names.contains(&option.name)
            && options.find(&PLAYERS) != Some(2)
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
