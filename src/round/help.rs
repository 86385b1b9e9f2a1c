//! A game's help screen.

use crate::picture::Ink;
use crate::rules::GameEntry;
use crate::text::{joined, t};

/// How to win, for whoever asks.
pub fn strategy(game: &GameEntry) -> Vec<(Ink, String)> {
    vec![
        (
            Ink::Bold,
            t!("{}: como vencer", "{}: how to win", game.info.name),
        ),
        (Ink::Plain, (game.help)().strategy),
    ]
}

/// Its paragraphs. They teach the rules, and spoil nothing.
pub fn screen(game: &GameEntry) -> Vec<(Ink, String)> {
    screen_titled(game, t!("Regras", "Rules"))
}

/// The same, in a round whose own rules have just been told.
pub fn screen_for_a_variant(game: &GameEntry) -> Vec<(Ink, String)> {
    screen_titled(game, t!("Regras do jogo comum", "Rules of the usual game"))
}

fn screen_titled(game: &GameEntry, rules_title: String) -> Vec<(Ink, String)> {
    let help = (game.help)();
    let sounds = (game.sounds)().all().into_iter();
    let going_back = if game.hides_something() {
        String::new()
    } else {
        t!(" desfazer, recomeçar,", " undo, restart,")
    };
    let words = t!(
        "A qualquer momento, e sem custo: ajuda, estado, histórico, repetir, ideia, dica,{going_back} desistir e sair. Para saber como vencer, digite estratégia.",
        "At any time, and for free: help, status, history, repeat, nudge, hint,{going_back} resign and quit. To learn how to win, type strategy."
    );
    let sections = [
        (Ink::Bold, game.info.name.to_string(), help.story),
        (Ink::Blue, rules_title, help.rules),
        (
            Ink::Blue,
            t!("Como jogar", "How to play"),
            format!("{} {words}", help.typing),
        ),
        (Ink::Blue, t!("Exemplo", "Example"), help.example),
        (
            Ink::Blue,
            t!("Sons", "Sounds"),
            joined(sounds.map(|sound| sound.sentence()), " "),
        ),
    ];
    let paragraphs = sections.into_iter().flat_map(|(ink, title, text)| {
        [
            (Ink::Plain, String::new()),
            (ink, title),
            (Ink::Plain, text),
        ]
    });
    paragraphs.skip(1).collect()
}
