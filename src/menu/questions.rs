//! The kinds of question that the menu asks: one of a list, or the value of an option.

use crate::rules::options::{OptionKind, OptionSpec};
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, Refusal, capitalised, nearest, refusal, t, typed};
use crate::ui::{Item, Mode, Question};

pub const BACK: Phrase = Phrase::new("Voltar", "Back");

/// Numbered from 1, with `0` last for the way out.
pub fn numbered(entries: impl Iterator<Item = (Phrase, String)>, way_out: Phrase) -> Vec<Item> {
    let items = (1..)
        .zip(entries)
        .map(|(number, (name, note))| Item { number, name, note });
    items
        .chain([Item {
            number: 0,
            name: way_out,
            note: String::new(),
        }])
        .collect()
}

pub fn game_entry(game: &GameEntry) -> (Phrase, String) {
    (game.info.name, game.info.blurb.to_string())
}

/// The place in `items` of the one that was typed.
pub fn find(items: &[Item], text: &str) -> std::result::Result<usize, Refusal> {
    items
        .iter()
        .position(|item| item.matches(text))
        .ok_or_else(
            || match nearest(text, items.iter().map(|item| item.name.get())) {
                _ if text.is_empty() => typed::nothing(),
                Some(near) => {
                    refusal!("Não achei; talvez seja {near}", "Not found; perhaps {near}")
                }
                None => refusal!("Essa opção não existe", "There is no such option"),
            },
        )
}

pub fn list_prompt(text: String, items: &[Item]) -> Prompt {
    let numbers = || items.iter().map(|item| item.number);
    let range = numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0);
    Prompt::new(
        text,
        t!(
            "{}, ou o nome da opção",
            "{}, or the option's name",
            typed::a_number(range)
        ),
    )
}

/// The place of the chosen item. Enter alone gives the `default` one.
pub fn pick(
    session: &mut Session,
    question: String,
    items: &[Item],
    default: usize,
) -> Result<Option<usize>> {
    session.ui.list(items)?;
    let text = match session.ui.mode() {
        Mode::Rich => question,
        _ => t!(
            "{question} (Enter é {})",
            "{question} (Enter is {})",
            items[default].name
        ),
    };
    let prompt = list_prompt(text, items);
    session.ask(
        Question {
            items,
            active: default,
            ..Question::new(&prompt)
        },
        |text| {
            if text.is_empty() {
                Ok(default)
            } else {
                find(items, text)
            }
        },
    )
}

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
    let names = [Phrase::new("Sim", "Yes"), Phrase::new("Não", "No")];
    let items: Vec<Item> = (1..)
        .zip(names)
        .map(|(number, name)| Item {
            number,
            name,
            note: String::new(),
        })
        .collect();
    let prompt = Prompt::new(format!("{question} {}", capitalised(&wanted)), wanted);
    let question = Question {
        items: &items,
        active: usize::from(!default),
        ..Question::new(&prompt)
    };
    session.ask(question, |text| {
        items
            .iter()
            .find(|item| item.matches(text))
            .map_or_else(|| read(text), |item| Ok(item.number == 1))
    })
}

/// A new value for an option, or `None` if the player backs out.
pub fn ask_option(
    session: &mut Session,
    option: &OptionSpec,
    current: usize,
) -> Result<Option<usize>> {
    if let OptionKind::Number(_) = option.kind {
        let text = t!(
            "{}? {} (Enter é {current})",
            "{}? {} (Enter is {current})",
            option.about,
            capitalised(&option.values())
        );
        return session.ask(Question::new(&Prompt::new(text, option.values())), |text| {
            if text.is_empty() {
                Ok(current)
            } else {
                option.read(text)
            }
        });
    }
    if let OptionKind::Switch = option.kind {
        return Ok(confirm(session, &format!("{}?", option.about), current == 1)?.map(usize::from));
    }
    let items: Vec<Item> = (1..)
        .zip(option.choices())
        .map(|(number, &name)| Item {
            number,
            name,
            note: String::new(),
        })
        .collect();
    pick(session, option.about.to_string(), &items, current)
}
