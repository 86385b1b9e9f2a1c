//! How Reader mode shows what is offered: in words, with the arrows to hear one entry at a time.

mod arrows;

use super::choices::Choices;
use super::key_by_key::{self, KeyAids};
use super::offer::{Offer, OfferKind, Reading, Reply};
use super::{Session, Shortcut};
use crate::kit::rules::Prompt;
use crate::kit::text::typed::{BACK, TypedLine};
use crate::kit::text::{braille, t};
use crate::system::stop::Result;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::{Listener, Mode, NextPrompt};
use arrows::Arrows;

fn list<T: Copy>(session: &mut Session, offer: &Offer<T>) -> Result {
    if let Some(overview) = &offer.overview {
        return session.ui.tell(overview.clone());
    }
    offer
        .choices
        .items()
        .iter()
        .try_for_each(|item| session.say(&item.in_words()))
}

/// Says as much of the offer as is due, and gives its prompt. The main menu is long, so it is
/// given once a sitting, and then on request.
fn introduce<T: Copy>(
    session: &mut Session,
    offer: &Offer<T>,
    listener: Listener,
) -> Result<String> {
    let title = offer.title.as_deref().unwrap_or_default();
    let is_main = offer.kind == OfferKind::MainMenu;
    let is_known = is_main && !session.is_first_time(offer.question);
    Ok(match (listener.has_spoken_menus(), is_main) {
        (true, _) if is_known => "Menu".to_owned(),
        (false, _) if is_known => t!(
            "Menu. Escolha, ou digite ajuda para ouvir a lista",
            "Menu. Choose, or type help to hear the list"
        ),
        (true, true) => t!(
            "{title}. Use as setas, ou digite um número ou um nome",
            "{title}. Use the arrows, or type a number or a name"
        ),
        (true, false) => t!(
            "{}? Enter para {}",
            "{}? Enter for {}",
            offer.question,
            offer.choices.name_of_the_default()
        ),
        (false, _) => {
            session.say(title)?;
            list(session, offer)?;
            offer.prompt_after_the_list()
        }
    })
}

pub fn pick<T: Copy>(
    session: &mut Session,
    offer: &Offer<T>,
    listener: Listener,
) -> Result<Option<T>> {
    let prompt = offer.choices.prompt(introduce(session, offer, listener)?);
    let mut arrows = Arrows::new(offer.choices.items(), offer.choices.place_of_the_default());
    let mut press = |key| match key {
        // One Esc too many must not end the program.
        Key::Escape if offer.kind == OfferKind::MainMenu => Some(Shortcut::Say(t!(
            "Este é o menu principal. Para sair, digite sair",
            "This is the main menu. To leave, type quit"
        ))),
        _ => arrows.press(key),
    };
    loop {
        match session.ask_with(&prompt, &mut press, |text| offer.reply_to(text))? {
            Some(Reply::List) => list(session, offer)?,
            Some(Reply::Chosen(value)) => return Ok(value),
            None => return Ok(None),
        }
    }
}

pub fn offer_sections(session: &mut Session, reading: Reading) -> Result {
    if reading.sections.is_empty() {
        return session.ui.tell_all(reading.whole);
    }
    let mut choices = Choices::new();
    for (place, section) in reading.sections.iter().enumerate() {
        choices.add_text(&section.name, section.note.clone(), place);
    }
    let mut choices = choices.with_way_out(BACK);
    choices.default_to(reading.first.unwrap_or(reading.sections.len()));
    session.say(&reading.lead)?;
    while let Some(place) = choices.pick(session, &reading.question)? {
        session
            .ui
            .tell_all(reading.sections[place].passages.clone())?;
        finish_pages(session)?;
        if reading.first.is_some() {
            choices.default_to(place + 1);
        }
    }
    Ok(())
}

/// Offers what a long answer has held back, where no prompt is about to.
pub fn finish_pages(session: &mut Session) -> Result {
    let Mode::Reader(listener) = session.ui.mode() else {
        return Ok(());
    };
    let prompt = Prompt::new(
        t!("Enter lê, Esc pula", "Enter reads, Esc skips"),
        String::new(),
    );
    let mut press = |key| match key {
        Key::Arrow(way @ (Direction::Up | Direction::Down)) => Some(Shortcut::Recall(way)),
        Key::Escape => Some(Shortcut::Line(BACK.to_string())),
        _ => None,
    };
    while session.ui.speech.is_holding_back() {
        let line = listen_once(
            session,
            &prompt,
            &mut KeyAids::of_keys(&mut press),
            listener,
        )?
        .unwrap_or_default();
        session.ui.speech.turn_page(&line)?;
    }
    Ok(())
}

/// A request for the rest of the answer is obeyed here, and is no reply.
pub fn listen(
    session: &mut Session,
    prompt: &Prompt,
    aids: &mut KeyAids,
    listener: Listener,
) -> Result<TypedLine> {
    loop {
        let reply = listen_once(session, prompt, aids, listener)?;
        // A hidden word is never taken for "more".
        let line = match &reply {
            Ok(line) if !prompt.hidden => line,
            _ => BACK.get(),
        };
        if !session.ui.speech.turn_page(line)? {
            return Ok(reply);
        }
    }
}

fn listen_once(
    session: &mut Session,
    prompt: &Prompt,
    aids: &mut KeyAids,
    listener: Listener,
) -> Result<TypedLine> {
    session.ui.speech.tell_of_pages()?;
    let mut prompt = prompt.clone();
    match session.ui.speech.take_the_next_prompt() {
        NextPrompt::Silent if listener.has_keys => prompt.text.clear(),
        NextPrompt::After(words) => prompt.text = braille::caret_line(&words, &prompt.short),
        NextPrompt::Silent | NextPrompt::Usual => {}
    }
    session.speak(&prompt.text);
    let reply = if listener.has_keys || session.ui.needs_keys_for(&prompt)? {
        key_by_key::read_line(session, &prompt, aids)?
    } else {
        session.ui.read_line(&prompt)?
    };
    session.after_a_reply();
    Ok(reply)
}
