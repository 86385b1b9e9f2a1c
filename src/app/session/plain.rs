//! How Plain mode shows what is offered: in running text, answered by typed lines.

use super::Session;
use super::key_by_key::{self, KeyAids};
use super::offer::{Offer, OfferKind, Reply};
use crate::kit::picture::{Ink, Passage};
use crate::kit::rules::Prompt;
use crate::kit::text::t;
use crate::kit::text::typed::{self, TypedLine};
use crate::system::stop::Result;
use crate::system::terminal::Item;

fn list<T: Copy>(session: &mut Session, offer: &Offer<T>) -> Result {
    if offer.kind == OfferKind::MainMenu {
        session.ui.tell(Passage::blank())?;
    }
    if let Some(title) = &offer.title {
        session.ui.say(Ink::Strong, title)?;
    }
    if let Some(overview) = &offer.overview {
        return session.ui.tell(overview.clone());
    }
    let items = offer.choices.items();
    let width = Item::name_width(items);
    for Item {
        number, name, note, ..
    } in items
    {
        session.say(format!("  {number:>2}  {name:width$}  {note}").trim_end())?;
    }
    Ok(())
}

pub fn pick<T: Copy>(session: &mut Session, offer: &Offer<T>) -> Result<Option<T>> {
    let prompt = offer.choices.prompt(offer.prompt_after_the_list());
    loop {
        list(session, offer)?;
        match session.ask(&prompt, |text| offer.reply_to(text))? {
            Some(Reply::List) => {}
            Some(Reply::Chosen(value)) => return Ok(value),
            None => return Ok(None),
        }
    }
}

pub fn confirm(session: &mut Session, question: &str, default: bool) -> Result<Option<bool>> {
    let enter = if default {
        t!("sim", "yes")
    } else {
        t!("não", "no")
    };
    let prompt = Prompt::new(
        t!(
            "{question} Sim ou não (Enter é {enter})",
            "{question} Yes or no (Enter is {enter})"
        ),
        t!("sim ou não", "yes or no"),
    );
    session.ask(&prompt, |text| match text {
        "" => Ok(default),
        _ => typed::yes_or_no(text).ok_or_else(typed::not_understood),
    })
}

pub fn listen(session: &mut Session, prompt: &Prompt) -> Result<TypedLine> {
    let reply = if session.ui.needs_keys_for(prompt)? {
        key_by_key::read_line(session, prompt, &mut KeyAids::default())?
    } else {
        session.ui.read_line(prompt)?
    };
    session.after_a_reply();
    Ok(reply)
}
