//! `jogos trilha`: a game's chapters, each with its example, its stages and its practice.

mod chapters;
mod in_words;
mod page;

use super::rounds;
use crate::app::play;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::modes::trail::{self, Activity, Trail};
use crate::games;
use crate::kit::rules::GameEntry;
use crate::kit::text::t;
use crate::kit::text::typed::BACK;
use crate::system::stop::Result;
use crate::system::store::Wanted;
use chapters::Chosen;
use page::TrailPage;

pub fn trail(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let game = match game {
        Some(game) => game,
        None => match ask_for_a_game(session)? {
            Some(game) => game,
            None => return Ok(()),
        },
    };
    let mut page = TrailPage::new(session.store.journal(), game);
    session.visit(&mut page, |session, chosen| open(session, game, chosen))
}

fn ask_for_a_game(session: &mut Session) -> Result<Option<&'static GameEntry>> {
    let journal = session.store.journal();
    let mut choices = Choices::new();
    for game in games::with_puzzles() {
        choices.add(game.info.name, Trail::of(journal, game).summary(), game);
    }
    if let Some(game) = trail::latest_game(journal) {
        choices.default_to_value(game);
    }
    choices
        .with_way_out(BACK)
        .pick(session, &t!("Trilha de qual jogo", "Which game's trail"))
}

/// An example goes on to its chapter's puzzles.
fn open(session: &mut Session, game: &'static GameEntry, chosen: Chosen) -> Result {
    let seed = session.next_seed();
    let deal = match chosen {
        Chosen::Stage(number) => trail::deal(session.store.journal(), game, number, seed),
        Chosen::In(place, Activity::Example) if !play::show_example(session, game, place)? => {
            return Ok(());
        }
        Chosen::In(place, activity) => {
            trail::deal_for(session.store.journal(), game, place, activity, seed)
        }
    };
    rounds::play_on(session, Wanted::Deal(deal))
}
