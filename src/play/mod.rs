//! The conversation of a round: ask, act, save, answer.

pub mod json;
mod lines;
pub mod saved;
mod telling;

use crate::round::log::Origin;
use crate::round::respond::Answer;
use crate::round::{Keyword, Round};
use crate::rules::picture::Ink;
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::text::{spoken_date, t};

const RECENT_MOVES: usize = 10;

pub enum Ending {
    Finished,
    Left,
}

/// A round with its player.
struct Table<'a> {
    pub session: &'a mut Session,
    pub round: Round,
    is_saved: bool,
}

/// Plays a round, new or resumed, until it ends or the player leaves.
pub fn play(session: &mut Session, round: Round) -> Result<Ending> {
    let earlier = saved::load(&mut session.store, round.game());
    let (deal, is_saved) = (&round.save.deal, earlier.as_ref().is_some_and(|earlier| earlier.save.id == round.save.id));
    // A daily puzzle goes on where it stopped, since only its first try counts.
    let is_same_daily = |earlier: &Round| {
        matches!(deal.origin, Origin::Daily(_))
            && (deal.origin, &deal.secret) == (earlier.save.deal.origin, &earlier.save.deal.secret)
    };
    let has_earlier = earlier.is_some();
    let mut table = match earlier.filter(is_same_daily) {
        Some(round) => Table { session, round, is_saved: true },
        None => Table { session, round, is_saved },
    };
    let ending = table.introduce(has_earlier && !table.is_saved).and_then(|()| table.converse());
    table.session.ui.close_board(true)?;
    if matches!(ending, Ok(Ending::Left) | Err(Stop::EndOfInput)) {
        // Another copy may have put its own round in this one's place, or taken this one further.
        // A round in which nothing was done never takes the place of another.
        let stored = saved::load(&mut table.session.store, table.round.game()).map(|stored| stored.save.id);
        if stored.is_none_or(|id| table.is_saved && id != table.round.save.id) {
            table.keep();
        }
        if table.is_saved {
            let game = table.round.game().info.name;
            table.session.say(&t!(
                "Partida de {game} guardada. Para retomar: jogos continuar.",
                "Round of {game} saved. To resume: jogos continue."
            ))?;
        }
    }
    ending
}

impl Table<'_> {
    fn converse(&mut self) -> Result<Ending> {
        let mut response = self.round.open();
        if self.round.outcome().is_some() {
            self.keep();
        }
        loop {
            lines::show(self.session, self.round.game(), &response)?;
            let Some(prompt) = response.status.prompt() else { return Ok(Ending::Finished) };
            let line = self.session.listen(prompt, |ui| ui.ask_move(prompt, &Keyword::all()))?;
            let logged = self.round.save.log.len();
            response = self.round.respond(&line);
            if self.round.save.log.len() > logged {
                self.keep();
            }
            if let Answer::Left = response.answer {
                return Ok(Ending::Left);
            }
        }
    }

    fn introduce(&mut self, replaces_another: bool) -> Result {
        let (session, deal) = (&mut *self.session, &self.round.save.deal);
        session.ui.say(Ink::Bold, &format!("{}: {}", deal.game.info.name, deal.game.info.blurb))?;
        if let Origin::Daily(date) = deal.origin {
            let is_repeat = self.round.save.log.is_empty() && session.store.has_tried_daily(deal, date);
            let note = if is_repeat {
                t!(
                    "Você já o tentou, então esta partida conta à parte.",
                    "You have tried it, so this round counts apart."
                )
            } else {
                t!("Só a primeira tentativa conta.", "Only the first try counts.")
            };
            session.say(&t!("Desafio de {}. {note}", "Puzzle of {}. {note}", spoken_date(date)))?;
        }
        session.ui.say(
            Ink::Dim,
            &t!(
                "Digite ajuda para as regras, dica para uma sugestão, ou sair.",
                "Type help for the rules, hint for a suggestion, or quit."
            ),
        )?;
        if replaces_another {
            self.session.say(&t!(
                "Se você jogar, esta partida toma o lugar da que ficou pela metade.",
                "If you play, this round takes the place of your unfinished one."
            ))?;
        }
        if self.is_saved {
            self.session.say(&t!("Continuando de onde você parou.", "Going on from where you stopped."))?;
            // Where the position shows by itself, the latest moves are reminder enough.
            let mut history = self.round.history();
            if !self.round.view().needs_history && history.len() > RECENT_MOVES {
                let note =
                    t!("As últimas jogadas; para todas, digite historico.", "The latest moves; for all, type history.");
                history.splice(..history.len() - RECENT_MOVES, [note]);
            }
            self.session.ui.say_pages(&history.into_iter().map(|line| (Ink::Plain, line)).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    fn keep(&mut self) {
        self.is_saved = saved::keep(&mut self.session.store, &self.round);
    }
}
