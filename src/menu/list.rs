//! The menu as a numbered list, in Plain and Reader modes.

use super::choices::Choices;
use super::entries::{Choice, entries, read};
use crate::picture::Ink;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Item};
use crate::text::{joined, t};

/// By ear the list is long, so it is read once, briefly, and then on request.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Heard {
    #[default]
    Never,
    Already,
    AskedFor,
}

/// Gives the question to ask after the list.
fn list(session: &mut Session, entries: &Choices<Choice>, heard: Heard) -> Result<String> {
    let title = t!("Jogos de lógica", "Logic games");
    let items_where = |is_wanted: fn(Choice) -> bool| -> Vec<Item> {
        let places = (0..entries.items().len())
            .filter(|&place| is_wanted(entries.value_at(place).unwrap_or(Choice::Leave)));
        places.map(|place| entries.items()[place].clone()).collect()
    };
    if session.ui.is_reader() && heard == Heard::Already {
        return Ok(t!(
            "Menu. Escolha, ou digite ajuda para ouvir a lista",
            "Menu. Choose, or type help to hear the list"
        ));
    }
    if session.ui.is_brief() && heard == Heard::Never {
        let games = items_where(|choice| matches!(choice, Choice::Game(_)));
        let games = joined(
            games
                .iter()
                .map(|item| format!("{} {}", item.number, item.name)),
            ", ",
        );
        session.say(&title)?;
        session.say(&format!("{games}."))?;
        session.say(&t!("Para o resto, ajuda.", "For the rest, help."))?;
    } else {
        session.say("")?;
        session.ui.say(Ink::Strong, &title)?;
        session.ui.list(&items_where(|choice| {
            choice.is_listed_for_a_person() || !terminal::is_attended()
        }))?;
    }
    Ok(t!(
        "Escolha pelo número ou pelo nome",
        "Choose by number or by name"
    ))
}

pub fn choose(session: &mut Session, heard: Heard) -> Result<Choice> {
    let entries = entries();
    let prompt = entries.prompt(list(session, &entries, heard)?);
    let typed = session.ask(&prompt, |text| read(&entries, text))?;
    Ok(typed.map_or(Choice::Leave, |typed| typed.choice))
}
