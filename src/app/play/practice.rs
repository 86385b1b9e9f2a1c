//! A second try at a finished round, or at one of its moves. Nothing of it is stored.

use super::{front_end, person};
use crate::app::session::Session;
use crate::engine::round::Round;
use crate::engine::round::review::ReviewedMove;
use crate::kit::cue::Cue;
use crate::kit::picture::Ink;
use crate::kit::rules::price::Grade;
use crate::kit::text::t;
use crate::system::stop::Result;

/// Sets up the position before the move, until the player finds the best one or has had enough.
pub fn try_again(session: &mut Session, finished: &Round, reviewed: &ReviewedMove) -> Result {
    loop {
        let Some(mut round) = finished.before(reviewed) else {
            return Ok(());
        };
        let mut front_end = person::front_end_for(session, &mut round);
        session.say(&t!(
            "Treino, sem valer nada: ache algo melhor para a jogada {}.",
            "Practice, with nothing at stake: find something better for move {}.",
            reviewed.number
        ))?;
        front_end.remind(session, &round)?;
        // It is not closed, since that would show how the move turned out.
        front_end::run(session, &mut round, &mut *front_end, None)?;
        let Some(retried) = round.retried_move() else {
            return Ok(());
        };
        if retried.price.grade == Grade::Best {
            session.ui.say(
                Ink::GOOD,
                &t!(
                    "Isso! Essa é ótima. {}",
                    "Yes! That is a best move. {}",
                    retried.why()
                ),
            )?;
            return session.play_after_words(&Cue::hit());
        }
        // The reason would name the better move.
        session.ui.say(
            Ink::CLUE,
            &t!(
                "Ainda não: há jogada melhor. Tente outra, ou digite passo para uma ajuda.",
                "Not yet: there is a better move. Try another, or type step for help."
            ),
        )?;
    }
}

/// Goes on from before the move that lost. It gives that round, once it is finished.
pub fn go_on(session: &mut Session, lost: &Round) -> Result<Option<Round>> {
    let Some(mut round) = lost.before_its_loss() else {
        return Ok(None);
    };
    let mut front_end = person::front_end_for(session, &mut round);
    session.say(&t!(
        "Voltamos para antes do erro. Agora é só treino: o resultado de antes continua valendo.",
        "We are back before the slip. This is just practice: the earlier result stands."
    ))?;
    let exit = front_end::run(session, &mut round, &mut *front_end, None)?;
    Ok((exit == front_end::Exit::Finished).then_some(round))
}
