//! `jogos revisao`: the last finished round's review, in full.

use crate::games;
use crate::picture::Ink;
use crate::play::{self, saved};
use crate::round::Round;
use crate::rules::GameEntry;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;
use crate::ui::{self, Mode};

fn last_finished(session: &mut Session, games: &'static [GameEntry]) -> Option<Round> {
    saved::count_ended_rounds(&mut session.store, games);
    let files = session.store.finished_files(games);
    files.iter().find_map(|round_file| {
        session
            .store
            .load_round(round_file)
            .filter(|round| round.outcome().is_some())
    })
}

pub fn run(session: &mut Session, game: Option<&'static GameEntry>, json: bool) -> Result {
    let round = last_finished(session, game.map_or(games::ALL, std::slice::from_ref));
    session.tell_notices();
    if json {
        return ui::print(&round.map(|round| serde_json::json!({ "jogo": round.game().id(), "opcoes": round.save.deal.options, "fim": round.end_facts() })).unwrap_or_default());
    }
    let Some(round) = round else {
        return session.say(&t!(
            "Não há partida terminada para revisar.",
            "There is no finished round to review."
        ));
    };
    if session.ui.mode() == Mode::Rich {
        play::step_through(session, &round)?;
    }
    session
        .ui
        .say(Ink::Bold, &round.game().title(&round.save.deal.options))?;
    round
        .review()
        .in_full()
        .iter()
        .try_for_each(|line| session.say(line))
}
