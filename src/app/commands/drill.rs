//! `--treino`: a teacher's list, word after word, and then the missed ones again.

use crate::app::cli::ListCall;
use crate::app::play;
use crate::app::session::Session;
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::journal::series::Drill;
use crate::engine::modes::drill::{self, DrillList};
use crate::kit::text::{joined, t};
use crate::system::stop::Result;
use crate::system::store::{Wanted, migrate};

pub fn run(session: &mut Session, call: ListCall) -> Result {
    let game = call.setup.game;
    let list = DrillList::new(game, call.setup.read(session)?.options(game));
    session.with_greeting(|session| {
        let mut drill = left_or_new(session, &list, call.count);
        while go_through(session, &list, &drill)? {
            let missed = drill::missed(session.store.journal(), &drill);
            if !conclude(session, &list, &drill, &missed)? {
                break;
            }
            drill = begin(session, &list, missed);
        }
        Ok(())
    })
}

/// `count` is for a new drill. One that was left goes on as it was.
fn left_or_new(session: &mut Session, list: &DrillList, count: usize) -> Drill {
    let names = [list.name(), migrate::old_name_of_list(&list.words)];
    drill::left(session.store.journal(), &names).unwrap_or_else(|| {
        let mut words = list.words.clone();
        let count = count.min(words.len());
        let chosen = session.seed().dice().choose(&mut words, count).to_vec();
        begin(session, list, chosen)
    })
}

fn begin(session: &mut Session, list: &DrillList, words: Vec<Fingerprint>) -> Drill {
    let drill = Drill {
        id: Id::random(),
        list: list.name(),
        words,
    };
    session.store.begin_drill(drill.clone());
    drill
}

/// Tells whether the player went on to its end.
fn go_through(session: &mut Session, list: &DrillList, drill: &Drill) -> Result<bool> {
    let all = drill.words.len();
    while let Some(index) = list.next(session.store.journal(), drill) {
        let number = index + 1;
        session.say(&t!("Palavra {number} de {all}.", "Word {number} of {all}."))?;
        let deal = list.deal(drill, index, session.next_seed());
        let finished = play::round(session, Wanted::Deal(deal))?;
        if !finished.map_or(Ok(false), |round| play::goes_on_after(session, &round, &[]))? {
            session.say(&t!(
                "Para seguir o treino, repita este comando.",
                "To go on with the drill, repeat this command."
            ))?;
            return Ok(false);
        }
    }
    Ok(true)
}

/// Tells the result, and whether the player wants the missed words again.
fn conclude(
    session: &mut Session,
    list: &DrillList,
    drill: &Drill,
    missed: &[Fingerprint],
) -> Result<bool> {
    let all = drill.words.len();
    session.say(&t!(
        "Fim do treino: você acertou {} de {all}.",
        "End of the drill: you got {} of {all}.",
        all - missed.len()
    ))?;
    if missed.is_empty() {
        return Ok(false);
    }
    let names = joined(missed.iter().map(|&word| list.spelling(word)), "; ");
    session.say(&t!("Para rever: {names}.", "To go over: {names}."))?;
    session.ui.begin_form(&t!("Treino", "Drill"));
    Ok(session.confirm(&t!("Tentar essas de novo?", "Try those again?"), true)? == Some(true))
}
