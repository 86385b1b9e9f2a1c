//! A person's round: opened in the store, played in their mode, and put away.

use super::by_ear::Ear;
use super::front_end::{self, Exit, FrontEnd};
use super::introduction::Notes;
use super::lines::Lines;
use super::table::Table;
use crate::app::session::Session;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::kit::picture::Ink;
use crate::kit::text::t;
use crate::system::settings::SHADE;
use crate::system::stop::{Result, Stop};
use crate::system::store::{NotOpened, OpenRound, Wanted};
use crate::system::terminal::{self, Mode};

/// Readies the round for the player's mode, and gives that mode's front end.
pub fn front_end_for(session: &mut Session, round: &mut Round) -> Box<dyn FrontEnd> {
    round.shades = session.settings.get(&SHADE);
    if terminal::is_attended() {
        session.speaker.warm_up();
    }
    match session.ui.mode() {
        Mode::Rich => Box::new(Table::open(session, round)),
        Mode::Plain => Box::new(Lines),
        Mode::Reader(listener) => Box::new(Ear::new(session, round, listener)),
    }
}

/// Tells the player why, where the round cannot be opened.
fn open(session: &mut Session, wanted: Wanted) -> Result<Option<(Round, OpenRound)>> {
    let sentence = match session.store.open_round(wanted) {
        Ok(opened) => return Ok(Some(opened)),
        Err(NotOpened::Refused(problem)) => return Err(problem.as_sentence().into()),
        Err(NotOpened::OpenElsewhere) => t!(
            "Esta partida está aberta em outra janela. Continue lá, ou saia dela primeiro.",
            "This round is open in another window. Go on there, or leave it first."
        ),
        Err(NotOpened::Gone) => t!(
            "Não há mais como continuar essa partida.",
            "That round can no longer be resumed."
        ),
    };
    session.tell_notices();
    session.ui.say(Ink::CLUE, &sentence)?;
    Ok(None)
}

/// Gives the round once it is finished, and nothing if the player leaves it.
pub fn round(session: &mut Session, wanted: Wanted) -> Result<Option<Round>> {
    let Some((mut round, mut open_round)) = open(session, wanted)? else {
        return Ok(None);
    };
    let mut front_end = front_end_for(session, &mut round);
    let notes = Notes::of(&mut session.store, &round);
    front_end.introduce(session, &round, &notes)?;
    if !round.save.log.is_empty() {
        session.say(&t!(
            "Continuando de onde você parou.",
            "Going on from where you stopped."
        ))?;
        front_end.remind(session, &round)?;
    }
    let exit = loop {
        let exit = front_end::run(session, &mut round, &mut *front_end, Some(&mut open_round));
        let Ok(Exit::Rematch(rematch)) = exit else {
            break exit;
        };
        let deal = round.rematch(rematch, session.next_seed());
        if let Some(next) = open(session, Wanted::Afresh(deal))? {
            resign(session, round, open_round);
            (round, open_round) = next;
            front_end = front_end_for(session, &mut round);
        }
    };
    let is_saved = session.store.close(open_round, &mut round);
    front_end.close(session, &round)?;
    session.last_word = round.spelling();
    // A lesson says for itself how to go on.
    let is_of_a_lesson = matches!(round.save.deal.occasion, Occasion::Lesson(_));
    if is_saved && !is_of_a_lesson && matches!(exit, Ok(Exit::Left) | Err(Stop::EndOfInput)) {
        let game = round.game().info.name;
        let how_to_resume = t!(
            "Partida de {game} guardada. Para retomar: jogos continuar.",
            "Round of {game} saved. To resume: jogos continue."
        );
        session.ui.say_whole(Ink::Plain, &how_to_resume)?;
    }
    Ok((exit? == Exit::Finished).then_some(round))
}

/// A round in which nothing was done leaves no trace.
fn resign(session: &mut Session, mut round: Round, mut open_round: OpenRound) {
    if !round.is_untouched() {
        // It is refused only in a round that is over already.
        let _ = round.act(&Action::GiveUp);
        round.read_clock();
        session.store.keep(&mut open_round, &mut round);
    }
    session.store.close(open_round, &mut round);
}

/// Ends an unfinished round as a loss, without showing it.
pub fn give_up(session: &mut Session, id: Id) -> Result {
    let Some((round, open_round)) = open(session, Wanted::Saved(id))? else {
        return Ok(());
    };
    let game = round.game().info.name;
    resign(session, round, open_round);
    session.say(&t!(
        "Você desistiu da partida de {game}.",
        "You gave up the round of {game}."
    ))
}
