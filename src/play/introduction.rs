//! What is said before a round's first prompt.

use super::saved::{self, MOST_KEPT};
use crate::picture::Ink;
use crate::round::Round;
use crate::round::deal::Origin;
use crate::rules::GameEntry;
use crate::store::Store;
use crate::text::{spoken_date, t};

/// The game's name, and what it is.
pub fn heading(round: &Round) -> String {
    let info = &round.game().info;
    // The blurb tells the default game, which a stage may contradict.
    match round.stage {
        Some(_) => info.name.to_string(),
        None => format!("{}: {}", info.name, info.blurb),
    }
}

pub fn shared_words() -> String {
    t!(
        "Digite ajuda para as regras, dica para uma sugestão, ou sair.",
        "Type help for the rules, hint for a suggestion, or quit."
    )
}

/// Warns of the unfinished round that a new one of this game would push out.
pub fn room_warning(store: &mut Store, game: &'static GameEntry) -> Option<String> {
    let oldest = saved::next_to_go(store, game)?;
    Some(t!(
        "Guardo até {MOST_KEPT} partidas deste jogo. Se você jogar, esta toma o lugar da mais antiga: {}.",
        "I keep up to {MOST_KEPT} rounds of this game. If you play, this one takes the place of the oldest: {}.",
        saved::describe(&oldest)
    ))
}

const RECENT_MOVES: usize = 10;

/// The moves of a resumed round. Where the position shows by itself, the latest are enough.
pub fn reminder(round: &Round) -> Vec<(Ink, String)> {
    let mut history = round.history();
    if !round.view().needs_history && history.len() > RECENT_MOVES {
        history.drain(..history.len() - RECENT_MOVES);
        history.insert(
            0,
            t!(
                "As últimas jogadas; para todas, digite historico.",
                "The latest moves; for all, type history."
            ),
        );
    }
    history.into_iter().map(|line| (Ink::Plain, line)).collect()
}

/// For a puzzle that can be tried only once, whether this try counts.
pub fn try_note(round: &Round) -> Option<String> {
    let practice = t!(
        "Você já o tentou, então isto é treino, e conta à parte.",
        "You have tried it, so this is practice, and counts apart."
    );
    let Origin::Daily(date) = round.save.deal.origin else {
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

/// Where a puzzle stands in Hoje or in Desafio.
pub fn series_note(round: &Round) -> Option<String> {
    match round.save.deal.origin {
        Origin::Challenge { index: 0, .. } => Some(t!(
            "Desafio: cada ouro vale a dificuldade do enigma, e três sem ouro encerram.",
            "Challenge: each gold is worth its puzzle's difficulty, and three without gold end it."
        )),
        Origin::Challenge { index, .. } => Some(t!(
            "Desafio, enigma {}.",
            "Challenge, puzzle {}.",
            index + 1
        )),
        _ => None,
    }
}
