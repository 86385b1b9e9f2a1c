//! Hoje: choosing one of the day's three puzzles, or another day.

mod calendar;
mod list;
mod page;

use jiff::civil::Date;

use super::rounds;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Wanted;

/// With no date chosen, it follows the clock past midnight.
pub fn today(session: &mut Session, mut chosen: Option<Date>) -> Result {
    if !session.ui.is_on_the_screen() {
        let deal = list::choose(session, chosen)?;
        return deal.map_or(Ok(()), |deal| rounds::play_on(session, Wanted::Deal(deal)));
    }
    loop {
        let mut page = page::TodayPage::of(session, chosen)?;
        let Some(deal) = session.show(&mut page)? else {
            return Ok(());
        };
        chosen = page.chosen();
        rounds::play_on(session, Wanted::Deal(deal))?;
    }
}
