//! The pause between two rounds of a series.

use std::time::Duration;

use ratatui::layout::Rect;

use super::table::card::{Card, CardReply};
use super::table::replay::step_through;
use crate::app::session::{Offers, Page, Session};
use crate::engine::round::Round;
use crate::kit::picture::Ink;
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::Painter;

struct Interval<'a> {
    card: Card<'a>,
    round: &'a Round,
    news: &'a [String],
}

impl Page for Interval<'_> {
    /// Whether the player goes on.
    type Answer = bool;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        self.card.update(session);
        Ok(())
    }

    fn draw(&mut self, painter: &mut Painter) {
        self.card.draw(painter);
    }

    fn next_frame(&self) -> Option<Duration> {
        self.card.next_frame()
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<bool>> {
        match self.card.press(key)? {
            Some(CardReply::Next) => return Ok(Some(true)),
            Some(CardReply::Back) => return Ok(Some(false)),
            Some(CardReply::Review | CardReply::More) => step_through(session, self.round)?,
            Some(CardReply::Chapter | CardReply::GoOn) | None => {}
        }
        Ok(None)
    }
}

impl Offers for Interval<'_> {
    fn offer(&mut self, session: &mut Session) -> Result<bool> {
        for sentence in self.news {
            session.ui.say(Ink::CLUE, sentence)?;
        }
        session.goes_on()
    }
}

/// Tells the news of a finished round, and whether the player wants the next.
pub fn goes_on_after(session: &mut Session, round: &Round, news: &[String]) -> Result<bool> {
    let Some(card) = Card::new(round, &t!("seguir", "go on"), news) else {
        return Ok(true);
    };
    session.open(&mut Interval { card, round, news })
}
