//! What is said before a round's first prompt.

use super::spoken;
use crate::modes::challenge::Score;
use crate::picture::Ink;
use crate::round::Round;
use crate::round::occasion::Occasion;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{Mode, Ui};
use crate::text::{spoken_date, t};

/// The game's name, and what it is.
fn heading(round: &Round, is_brief: bool) -> String {
    let info = &round.game().info;
    // A stage may contradict the blurb, and a long opening leaves no time for it.
    if round.puzzle.is_some() || is_brief && !round.view().opening.is_empty() {
        info.name.to_string()
    } else {
        format!("{}: {}", info.name, info.blurb)
    }
}

const RECENT_MOVES: usize = 10;

/// The moves so far, which a table shows by itself. Where the position does too, the latest are enough.
pub fn remind(session: &mut Session, round: &Round) -> Result {
    if session.ui.mode() == Mode::Rich {
        return Ok(());
    }
    // A puzzle's opening is about to say how to hear its position.
    if session.ui.is_brief() && round.puzzle.is_some() {
        return Ok(());
    }
    let mut history = round.history();
    if !round.view().needs_history && history.len() > RECENT_MOVES {
        history.drain(..history.len() - RECENT_MOVES);
        session.say(&t!(
            "As últimas jogadas; para todas, digite historico.",
            "The latest moves; for all, type history."
        ))?;
    }
    history.iter().try_for_each(|line| session.say(line))
}

/// For a puzzle that can be tried only once, whether this try counts.
fn try_note(round: &Round) -> Option<String> {
    let practice = t!(
        "Você já o tentou, então isto é treino, e conta à parte.",
        "You have tried it, so this is practice, and counts apart."
    );
    let Occasion::Daily(date) = round.save.deal.occasion else {
        return round.is_repeat.then(|| {
            t!(
                "Este enigma não é novo. {practice}",
                "This puzzle is not new. {practice}"
            )
        });
    };
    let note = if round.is_repeat {
        practice
    } else {
        t!(
            "Só a primeira tentativa conta.",
            "Only the first try counts."
        )
    };
    Some(t!(
        "Diário de {}. {note}",
        "Puzzle of {}. {note}",
        spoken_date(date)
    ))
}

/// Where a puzzle stands in Desafio. A table has the score in its title.
fn series_note(session: &mut Session, round: &Round) -> Option<String> {
    let Occasion::Run { id, index } = round.save.deal.occasion else {
        return None;
    };
    if index == 0 {
        return Some(t!(
            "Desafio: cada ouro vale a dificuldade do enigma, e três sem ouro encerram.",
            "Challenge: each gold is worth its puzzle's difficulty, and three without gold end it."
        ));
    }
    let score = Score::of(session.store.journal(), id).words();
    (session.ui.mode() != Mode::Rich).then(|| {
        t!(
            "Desafio, enigma {}: {score}.",
            "Challenge, puzzle {}: {score}.",
            index + 1
        )
    })
}

/// What a table has in its bar of keys.
fn instructions(ui: &Ui, round: &Round) -> Vec<String> {
    if ui.mode() == Mode::Rich {
        Vec::new()
    } else if ui.hears_keys() {
        let more = t!("Há ajuda e teclas.", "Try help or keys.");
        spoken::first_keys(round)
            .into_iter()
            .chain([more])
            .collect()
    } else {
        vec![t!(
            "Digite ajuda para as regras, dica para uma sugestão, ou sair.",
            "Type help for the rules, hint for a suggestion, or quit."
        )]
    }
}

pub fn give(session: &mut Session, round: &Round) -> Result {
    if session.ui.mode() != Mode::Rich {
        session
            .ui
            .say(Ink::Strong, &heading(round, session.ui.has_spoken_menus()))?;
    }
    for note in series_note(session, round)
        .into_iter()
        .chain(try_note(round))
    {
        session.say(&note)?;
    }
    for instruction in instructions(&session.ui, round) {
        if session.is_due(&instruction) {
            session.ui.say(Ink::Quiet, &instruction)?;
        }
    }
    if round.save.log.is_empty() {
        return Ok(());
    }
    session.say(&t!(
        "Continuando de onde você parou.",
        "Going on from where you stopped."
    ))?;
    remind(session, round)
}
