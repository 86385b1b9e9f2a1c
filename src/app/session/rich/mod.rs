//! How Rich mode shows what is offered: on pages of the full screen.

mod list_page;
mod question_page;
mod text_page;

pub use text_page::TextPage;

use super::Session;
use super::choices::Choices;
use super::offer::{Offer, OfferKind};
use crate::kit::rules::Prompt;
use crate::kit::text::typed::TypedLine;
use crate::kit::text::{Phrase, t};
use crate::system::stop::Result;
use list_page::ListPage;
use question_page::QuestionPage;

pub fn pick<T: Copy>(session: &mut Session, offer: &Offer<T>) -> Result<Option<T>> {
    // A dialog takes nothing but its own entries.
    let is_a_dialog = offer.kind == OfferKind::InAForm && offer.read.is_none();
    let chosen = if is_a_dialog && session.ui.can_open_a_dialog()? {
        let choices = offer.choices;
        let place = session.ui.open_a_dialog(
            offer.question,
            choices.items(),
            choices.place_of_the_cursor(),
        )?;
        place.and_then(|place| choices.value_at(place))
    } else {
        session.show(&mut ListPage::new(offer))?
    };
    session.after_a_reply();
    Ok(chosen)
}

pub fn confirm(session: &mut Session, question: &str, default: bool) -> Result<Option<bool>> {
    let mut choices = Choices::new()
        .with(Phrase::new("Sim", "Yes"), true)
        .with(Phrase::new("Não", "No"), false);
    choices.default_to_value(default);
    session.say(question)?;
    choices.pick_in_a_form(session, &t!("Sim ou não", "Yes or no"))
}

/// Gives what was said a page of its own.
pub fn pause(session: &mut Session) -> Result {
    let passages = session.ui.take_passages();
    if passages.is_empty() {
        return Ok(());
    }
    session.show(&mut TextPage::new(String::new(), passages))
}

pub fn listen(session: &mut Session, prompt: &Prompt) -> Result<TypedLine> {
    let mut page = QuestionPage::new(&mut session.ui, prompt);
    let reply = session.show(&mut page)?;
    session.after_a_reply();
    Ok(reply)
}
