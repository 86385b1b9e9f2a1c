//! The list of unfinished rounds, to resume or to give up.

use super::rounds;
use crate::app::commands::lesson;
use crate::app::play;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, spoken_date, t};
use crate::system::stop::Result;
use crate::system::store::Wanted;

#[derive(Clone, Copy)]
enum UnfinishedItem {
    Round(Id),
    GiveOneUp,
}

/// Its options and its progress, which tell it from the game's other rounds.
pub fn describe(save: &Save) -> String {
    let mut parts = vec![save.deal.label()];
    parts.extend(Round::replay(save).map(|round| round.progress()));
    match save.deal.occasion {
        Occasion::Daily(date) => {
            parts.push(t!("diário de {}", "daily puzzle of {}", spoken_date(date)))
        }
        Occasion::Today(date) => parts.push(t!("Hoje de {}", "Today of {}", spoken_date(date))),
        Occasion::Run { .. } => parts.push(t!("do Desafio", "of the Challenge")),
        Occasion::Lesson(_) => parts.push(t!("de uma aula", "of a lesson")),
        Occasion::Casual | Occasion::OwnSecret | Occasion::Drill { .. } => {}
    }
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

pub fn unfinished(session: &mut Session) -> Result {
    loop {
        let mut rounds = Choices::new();
        for save in session.store.journal().unfinished() {
            rounds.add(
                save.deal.game.info.name,
                describe(save),
                UnfinishedItem::Round(save.id),
            );
        }
        if rounds.items().is_empty() {
            return rounds::say_there_is_none_to_resume(session);
        }
        let mut choices = rounds.clone();
        choices.add(
            Phrase::new("Desistir", "Resign"),
            t!("de uma destas partidas", "one of these rounds"),
            UnfinishedItem::GiveOneUp,
        );
        match choices
            .with_way_out(BACK)
            .pick(session, &t!("Qual partida", "Which round"))?
        {
            None => return Ok(()),
            Some(UnfinishedItem::Round(id)) => return rounds::play_on(session, Wanted::Saved(id)),
            Some(UnfinishedItem::GiveOneUp) => give_one_up(session, rounds.with_way_out(BACK))?,
        }
    }
}

fn give_one_up(session: &mut Session, mut rounds: Choices<UnfinishedItem>) -> Result {
    rounds.default_to_latest();
    let Some(UnfinishedItem::Round(id)) =
        rounds.pick(session, &t!("Desistir de qual", "Resign which"))?
    else {
        return Ok(());
    };
    let occasion = session
        .store
        .journal()
        .saved(id)
        .map(|save| save.deal.occasion);
    let question = match occasion {
        Some(Occasion::Lesson(_)) => t!(
            "Ela conta como derrota, e vale zero na aula. Desistir?",
            "It counts as a loss, and earns nothing in the lesson. Resign?"
        ),
        Some(Occasion::Run { .. }) => t!(
            "Ela conta como derrota, e como um erro no Desafio. Desistir?",
            "It counts as a loss, and as a miss in the Challenge. Resign?"
        ),
        _ => t!(
            "Ela conta como derrota. Desistir?",
            "It counts as a loss. Resign?"
        ),
    };
    session.ui.begin_form(&t!("Desistir", "Resign"));
    if session.confirm(&question, false)? == Some(true) {
        play::give_up(session, id)?;
        if let Some(occasion) = occasion {
            lesson::update_the_hand_in(session, occasion)?;
        }
    }
    Ok(())
}
