//! A second try at a move of a finished round. Nothing of it is stored.

use super::RoundInPlay;
use super::saved::Autosave;
use crate::cue::Cue;
use crate::picture::Ink;
use crate::round::Round;
use crate::round::response::Answer;
use crate::round::review::ReviewedMove;
use crate::rules::price::Grade;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

/// Sets up the position before the move, until the player finds the best one or has had enough.
pub fn try_again(session: &mut Session, finished: &Round, reviewed: &ReviewedMove) -> Result {
    loop {
        let Some(round) = finished.before(reviewed) else {
            return Ok(());
        };
        let logged = round.save.log.len();
        let mut practice = RoundInPlay::new(session, round, Autosave::for_a_new_round());
        let Some(retried) = practice.one_move(reviewed, logged)? else {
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
                "Ainda não: há jogada melhor. Tente outra, peça uma ideia, ou digite sair.",
                "Not yet: there is a better move. Try another, ask for a nudge, or type quit."
            ),
        )?;
    }
}

impl RoundInPlay<'_> {
    /// The first move that has a price, unless the player leaves. Its outcome is not shown, since
    /// only the choice matters.
    fn one_move(&mut self, reviewed: &ReviewedMove, logged: usize) -> Result<Option<ReviewedMove>> {
        self.open_table();
        self.session.say(&t!(
            "Treino, sem valer nada: ache algo melhor para a jogada {}.",
            "Practice, with nothing at stake: find something better for move {}.",
            reviewed.number
        ))?;
        self.remind()?;
        let retried = self.ask_until_a_move(logged);
        if self.table.take().is_some() {
            self.session.ui.release()?;
        }
        retried
    }

    fn ask_until_a_move(&mut self, logged: usize) -> Result<Option<ReviewedMove>> {
        let mut response = self.round.open();
        while let Some(prompt) = response.status.prompt() {
            self.show(&response)?;
            let line = self.ask(prompt)?;
            response = self.round.respond(&line);
            let retried = self.round.first_move_since(logged);
            if retried.is_some() || matches!(response.answer, Answer::Left) {
                return Ok(retried);
            }
        }
        Ok(None)
    }
}
