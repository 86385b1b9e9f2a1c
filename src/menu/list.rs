//! The menu as a numbered list, in Plain and Reader modes.

use super::arrows::{Arrows, SpokenItem};
use super::choices::Choices;
use super::entries::{Choice, entries, read};
use crate::picture::Ink;
use crate::session::Session;
use crate::stop::Result;
use crate::store::profiles::Profile;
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
    if session.ui.has_spoken_menus() && heard != Heard::AskedFor {
        return Ok(match heard {
            Heard::Never => t!(
                "{title}. Use as setas, ou digite um número ou um nome",
                "{title}. Use the arrows, or type a number or a name"
            ),
            _ => "Menu".to_owned(),
        });
    }
    if session.ui.is_reader() && heard == Heard::Already {
        return Ok(t!(
            "Menu. Escolha, ou digite ajuda para ouvir a lista",
            "Menu. Choose, or type help to hear the list"
        ));
    }
    if session.ui.is_brief() && heard == Heard::Never {
        let games = &entries.items()[..crate::games::ORIGINALS];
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
        let places = if terminal::is_attended() {
            super::entries::places_for_a_person(entries, Profile::all().len() > 1)
        } else {
            (0..entries.items().len()).collect()
        };
        let items: Vec<Item> = places
            .into_iter()
            .map(|place| entries.items()[place].clone())
            .collect();
        session.ui.list(&items)?;
    }
    Ok(t!(
        "Escolha pelo número ou pelo nome",
        "Choose by number or by name"
    ))
}

pub fn choose(session: &mut Session, heard: Heard) -> Result<Choice> {
    let entries = entries();
    let prompt = entries.prompt(list(session, &entries, heard)?);
    let places = super::entries::places_for_a_person(&entries, Profile::all().len() > 1);
    let mut arrows = Arrows::new(
        places
            .into_iter()
            .map(|place| SpokenItem::of(&entries.items()[place]))
            .collect(),
        0,
    );
    let typed = session.ask_with(&prompt, &mut |key| arrows.press(key), |text| {
        read(&entries, text)
    })?;
    Ok(typed.map_or(Choice::Leave, |typed| typed.choice))
}
