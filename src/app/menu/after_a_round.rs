//! Showing a round's ending, and dealing what the player chooses there.

use super::ending::{Ending, Next};
use super::runs::{self, AfterARun};
use crate::app::commands::simulate;
use crate::app::play::{self, Card, CardReply};
use crate::app::session::{Offers, Page, Session};
use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::journal::Entry;
use crate::engine::journal::series::Run;
use crate::engine::modes::trail::{self, Activity};
use crate::engine::round::Round;
use crate::engine::round::rematch::Rematch;
use crate::kit::picture::Ink;
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::store::Wanted;
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::Painter;
use crate::teaching::batch::{Batch, Secrets};
use ratatui::layout::Rect;
use std::mem;
use std::time::Duration;

const SIMULATED_ROUNDS: usize = 1000;

impl Ending {
    /// Asks until the player wants another round, or none.
    fn choose(&self, session: &mut Session, round: &Round) -> Result<Option<Next>> {
        let Some(mut card) = Card::new(round, self.choices.name_of_the_default(), &self.news)
        else {
            return Ok(None);
        };
        card.offers_to_go_on = round.before_its_loss().is_some();
        card.offers_a_chapter = self.chapter.is_some();
        if let Some(shared) = &self.shared {
            shared.leave_behind(session);
            card.share(shared.text());
        }
        let mut page = EndingPage {
            ending: self,
            card,
            was_told: false,
        };
        loop {
            match session.open(&mut page)? {
                Some(Next::Review) => play::step_through(session, round)?,
                Some(Next::GoOn) => {
                    if let Some(practice) = play::practice::go_on(session, round)? {
                        // Its card takes the place of the loss's, with the same ways on.
                        return self.choose(session, &practice);
                    }
                }
                Some(Next::Compare) => compare(session, &round.save.deal)?,
                Some(Next::Chapter(number))
                    if !play::show_example(
                        session,
                        round.game(),
                        round.game().chapters()[number - 1],
                    )? => {}
                next => return Ok(next),
            }
        }
    }

    fn pick(&self, session: &mut Session) -> Result<Option<Next>> {
        self.choices.pick(session, &t!("E agora", "What next"))
    }
}

struct EndingPage<'a> {
    ending: &'a Ending,
    card: Card<'a>,
    /// Running text gives the news once.
    was_told: bool,
}

impl Page for EndingPage<'_> {
    type Answer = Option<Next>;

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

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Self::Answer>> {
        Ok(match self.card.press(key)? {
            Some(CardReply::Next) => Some(self.ending.choices.default_value()),
            Some(CardReply::Review) => Some(Some(Next::Review)),
            Some(CardReply::GoOn) => Some(Some(Next::GoOn)),
            Some(CardReply::Chapter) => Some(self.ending.chapter),
            Some(CardReply::Back) => Some(None),
            // Going back from the list leads to the card.
            Some(CardReply::More) => self.ending.pick(session)?.map(Some),
            None => None,
        })
    }
}

impl Offers for EndingPage<'_> {
    fn offer(&mut self, session: &mut Session) -> Result<Option<Next>> {
        let Ending { news, shared, .. } = self.ending;
        if !mem::replace(&mut self.was_told, true) {
            if !news.is_empty() {
                session.ui.say(Ink::CLUE, &news.join(" "))?;
            }
            if let Some(shared) = shared {
                session.ui.tell(shared.passage())?;
            }
        }
        self.ending.pick(session)
    }
}

pub fn next_deal(session: &mut Session, round: &Round) -> Result<Option<Deal>> {
    let deal = &round.save.deal;
    let game = deal.game;
    let journal = session.store.journal();
    let run = match deal.occasion {
        Occasion::Run { id, .. } => journal.run(id),
        _ => None,
    };
    let ending = Ending::of(journal, round, run.as_ref());
    Ok(match (ending.choose(session, round)?, run) {
        (Some(Next::InItsSeries), _) => ending.next_in_series,
        (Some(Next::Summary), Some(run)) => after_a_run(session, &run)?,
        (Some(Next::Classic), _) => Some(session.next_deal(game, Setup::Classic(deal.options()))),
        (Some(Next::Graded(difficulty)), _) => {
            Some(Deal::graded(game, difficulty, session.next_seed()))
        }
        (Some(Next::Stage(number)), _) => {
            let seed = session.next_seed();
            Some(trail::deal(session.store.journal(), game, number, seed))
        }
        (Some(Next::Chapter(number)), _) => {
            let (place, seed) = (game.chapters()[number - 1], session.next_seed());
            Some(trail::deal_for(
                session.store.journal(),
                game,
                place,
                Activity::Example,
                seed,
            ))
        }
        (Some(Next::Twin(number)), _) => Some(Deal::twin(game, number, session.next_seed())),
        (Some(Next::Same), _) if round.puzzle.is_some() => Some(deal.clone()),
        (Some(Next::Same), _) => Some(round.rematch(Rematch::SamePuzzle, session.next_seed())),
        _ => None,
    })
}

/// A puzzle that is tried again comes back to the list.
fn after_a_run(session: &mut Session, run: &Run) -> Result<Option<Deal>> {
    loop {
        let journal = session.store.journal();
        let summary = runs::summary(journal, run);
        session.ui.say(Ink::CLUE, &runs::standing(journal, run))?;
        let deal = match summary.pick(session, &t!("Tentar qual de novo", "Try which again"))? {
            None => return Ok(None),
            Some(AfterARun::NewRun) => return Ok(Some(runs::begin(session, run.game))),
            Some(AfterARun::TryAgain(id)) => {
                session.store.journal().entry(id).and_then(Entry::puzzle)
            }
        };
        if let Some(deal) = deal
            && let Some(round) = play::round(session, Wanted::Deal(deal))?
        {
            Ending::of_practice(&round).choose(session, &round)?;
        }
    }
}

fn compare(session: &mut Session, deal: &Deal) -> Result {
    let batch = Batch {
        game: deal.game,
        setup: Setup::Classic(deal.options()),
        secrets: Secrets::Drawn(SIMULATED_ROUNDS),
    };
    let seed = session.next_seed();
    simulate::show(&mut session.ui, &batch, seed)?;
    session.pause()
}
