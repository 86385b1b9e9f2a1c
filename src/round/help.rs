//! A game's help screen.

use crate::rules::Entry;
use crate::rules::cue::Sound;
use crate::rules::picture::Ink;
use crate::text::{joined, t};

/// Its paragraphs, with the winning idea last, so that a player can stop before it.
pub fn screen(game: &Entry) -> Vec<(Ink, String)> {
    let help = (game.help)();
    let sounds = (game.sounds)().into_iter().chain(Sound::shared(game.info.only_counts_beep));
    let going_back =
        if game.hides_something() { String::new() } else { t!(" desfazer, recomeçar,", " undo, restart,") };
    let words = t!(
        "A qualquer momento, e sem custo: ajuda, estado, histórico, repetir, dica,{going_back} desistir e sair.",
        "At any time, and for free: help, status, history, repeat, hint,{going_back} resign and quit."
    );
    let sections = [
        (Ink::Bold, game.info.name.to_string(), help.story),
        (Ink::Cyan, t!("Regras", "Rules"), help.rules),
        (Ink::Cyan, t!("Como jogar", "How to play"), format!("{} {words}", help.typing)),
        (Ink::Cyan, t!("Exemplo", "Example"), help.example),
        (Ink::Cyan, t!("Sons", "Sounds"), joined(sounds.map(|sound| sound.sentence()), " ")),
        (Ink::Yellow, t!("Spoiler: a seguir, como vencer", "Spoiler: how to win comes next"), help.spoiler),
    ];
    let paragraphs = sections
        .into_iter()
        .flat_map(|(ink, title, text)| [(Ink::Plain, String::new()), (ink, title), (Ink::Plain, text)]);
    paragraphs.skip(1).collect()
}
