//! The menu as a numbered list, in Plain and Reader modes.

use super::entries::{Choice, entries, read};
use super::game_page::GamePage;
use super::place::Place;
use crate::cli::names::REVIEW;
use crate::picture::Ink;
use crate::session::arrows::{Arrows, SpokenItem};
use crate::session::choices::Choices;
use crate::session::{Session, Shortcut};
use crate::stop::Result;
use crate::terminal::keys::Key;
use crate::text::typed::BACK;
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
        let games = &entries.items()[..crate::games::ALL.len()];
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
        session.ui.list(entries.items())?;
    }
    Ok(t!(
        "Escolha pelo número ou pelo nome",
        "Choose by number or by name"
    ))
}

pub fn choose(session: &mut Session, place: &mut Place, heard: Heard) -> Result<Choice> {
    if let Some(entry) = place.entry.filter(|_| place.is_in_a_game) {
        let game = &crate::games::ALL[entry];
        let page = GamePage::of(
            session.store.journal(),
            game,
            place.last_chosen.get(&entry).copied(),
        );
        let choices = page.actions.map(|action| Choice::InGame(game, action));
        let choices = choices.with_way_out(BACK).with_word(REVIEW, Choice::Review);
        if let Some(choice) = choices.pick(session, game.info.name.get())? {
            return Ok(choice);
        }
        place.is_in_a_game = false;
    }
    let entries = entries();
    let prompt = entries.prompt(list(session, &entries, heard)?);
    let mut arrows = Arrows::new(entries.items().iter().map(SpokenItem::of).collect(), 0);
    // One Esc too many must not end the program.
    let mut press = |key| match key {
        Key::Escape => Some(Shortcut::Say(t!(
            "Este é o menu principal. Para sair, digite sair",
            "This is the main menu. To leave, type quit"
        ))),
        _ => arrows.press(key),
    };
    let typed = session.ask_with(&prompt, &mut press, |text| read(&entries, text))?;
    Ok(typed.map_or(Choice::Leave, |typed| typed.choice))
}
