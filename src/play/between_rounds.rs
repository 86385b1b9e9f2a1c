//! The pause between two rounds of a series.

use super::{Card, CardReply, step_through};
use crate::picture::Ink;
use crate::round::Round;
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

/// Tells the news of a finished round, and whether the player wants the next.
pub fn goes_on_after(session: &mut Session, round: &Round, news: Vec<String>) -> Result<bool> {
    let news: Vec<(Ink, String)> = news.into_iter().map(|words| (Ink::CLUE, words)).collect();
    let Some(mut card) = Card::new(round, &t!("seguir", "go on"), news.clone())
        .filter(|_| session.ui.is_on_the_screen())
    else {
        session.ui.say_all(&news)?;
        // By ear, the next opening would talk over this ending.
        if session.ui.has_spoken_menus() {
            let prompt = Prompt::new(t!("Enter segue", "Enter goes on"), String::new());
            return Ok(session.ask(&prompt, |_| Ok(()))?.is_some());
        }
        return session.finish_pages().map(|()| true);
    };
    loop {
        match session.show(&mut card)? {
            CardReply::Next => return Ok(true),
            CardReply::Back => return Ok(false),
            CardReply::Review | CardReply::More => step_through(session, round)?,
        }
    }
}
