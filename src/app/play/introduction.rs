//! What is said before a round's first prompt.

use crate::app::session::Session;
use crate::engine::deal::occasion::Occasion;
use crate::engine::modes::challenge::Score;
use crate::engine::round::Round;
use crate::kit::picture::Ink;
use crate::kit::text::{Medium, spoken_date, t};
use crate::system::stop::Result;
use crate::system::store::Store;

/// Where a round stands.
pub struct Notes {
    /// The score of its run, which a table has in its title.
    pub score: Option<String>,
    pub sentences: Vec<String>,
}

impl Notes {
    pub fn of(store: &mut Store, round: &Round) -> Self {
        let mut notes = Self {
            score: None,
            sentences: Vec::new(),
        };
        match round.save.deal.occasion {
            Occasion::Run { index: 0, .. } => notes.sentences.push(t!(
                "No Desafio, os enigmas ficam cada vez mais difíceis. Cada medalha de ouro dá pontos, e cada enigma sem ouro custa uma das suas três vidas.",
                "In a Challenge the puzzles keep getting harder. Each gold medal scores points, and each puzzle without one costs one of your three lives."
            )),
            Occasion::Run { id, index } => {
                let score = Score::of(store.journal(), id).words();
                notes.score = Some(t!(
                    "Desafio, enigma {}: {score}.",
                    "Challenge, puzzle {}: {score}.",
                    index + 1
                ));
            }
            _ => {}
        }
        notes.sentences.extend(try_note(round));
        notes
    }

    /// For running text, under a heading.
    pub fn say(&self, session: &mut Session, heading: &str) -> Result {
        session.ui.say(Ink::Strong, heading)?;
        self.score
            .iter()
            .chain(&self.sentences)
            .try_for_each(|note| session.say(note))
    }
}

/// The game's name, and what it is. A puzzle may contradict that.
pub fn heading(round: &Round) -> String {
    let info = &round.game().info;
    match round.puzzle {
        Some(_) if Medium::current() == Medium::Heard => round.title().replace(" · ", ", ") + ".",
        Some(_) => round.title(),
        None => format!("{}: {}", info.name, info.blurb),
    }
}

const RECENT_MOVES: usize = 10;

/// Where the position shows the moves so far, the latest are enough.
pub fn say_the_moves(session: &mut Session, round: &Round) -> Result {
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
        "Você já tentou este enigma, então agora é só treino.",
        "You have tried this puzzle before, so now it is just practice."
    );
    let Occasion::Daily(date) = round.save.deal.occasion else {
        return round.is_repeat.then_some(practice);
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

pub fn words_to_type() -> String {
    t!(
        "Se travar, digite passo, mas aí a partida não vale medalha nem recorde. Você também pode digitar ajuda ou sair.",
        "If you get stuck, type step, but then the round earns no medal or record. You can also type help or quit."
    )
}
