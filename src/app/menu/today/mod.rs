//! Hoje: choosing one of the day's three puzzles, or another day.

mod calendar;
mod cards;
mod list;
mod page;

use jiff::civil::Date;

use super::rounds;
use crate::app::session::Session;
use crate::system::stop::Result;
use crate::system::store::Wanted;

/// With no date chosen, it follows the clock past midnight.
pub fn today(session: &mut Session, chosen: Option<Date>) -> Result {
    let mut page = page::TodayPage::of(session, chosen);
    session.visit(&mut page, |session, deal| {
        rounds::play_on(session, Wanted::Deal(deal))
    })
}
