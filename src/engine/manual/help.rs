//! A game's help screen.

use crate::kit::picture::Ink;
use crate::kit::rules::{GameEntry, Sound};
use crate::kit::text::{joined, t};

/// Its paragraphs. They teach the rules, and spoil nothing.
pub fn screen(game: &GameEntry) -> Vec<(Ink, String)> {
    screen_titled(game, t!("Regras", "Rules"))
}

/// The same, in a round whose own rules have just been told.
pub fn screen_for_a_variant(game: &GameEntry) -> Vec<(Ink, String)> {
    screen_titled(game, t!("Regras do jogo comum", "Rules of the usual game"))
}

/// The words that work at every prompt of this game.
fn shared_words(game: &GameEntry) -> String {
    let going_back = if game.hides_something() {
        String::new()
    } else {
        t!(
            ", e também desfazer e recomeçar",
            ", and so do undo and restart"
        )
    };
    t!(
        "A qualquer momento, e sem custo: ajuda, regra, estado, restam, histórico, repetir e sair. Para saber como vencer, digite estratégia. Ideia e dica custam a medalha e o recorde{going_back}. Desistir mostra a resposta. O que as ideias citam pode ser pedido pelo nome, como pista 2.",
        "At any time, and for free: help, rule, status, left, history, repeat and quit. To learn how to win, type strategy. Nudge and hint cost the medal and the record{going_back}. Resign shows the answer. What a nudge names can be asked for by that name, such as clue 2."
    )
}

fn screen_titled(game: &GameEntry, rules_title: String) -> Vec<(Ink, String)> {
    let help = (game.help)();
    let sounds = (game.sounds)().all();
    let sections = [
        (rules_title, help.rules),
        (t!("Como jogar", "How to play"), help.typing),
        (t!("Palavras", "Words"), shared_words(game)),
        (t!("Exemplo", "Example"), help.example),
        (
            t!("Para pensar", "Room to think"),
            t!(
                "Riscar, talvez e fixar põem marcas a lápis, e a mesma palavra as tira. Limpar tira todas, e copiar marca o que as ideias provaram. Tabela lê e preenche a tabela do enigma, quando há. Nota guarda uma frase sua, e notas mostra tudo e explica o que se marca neste jogo. Nada disso conta como jogada.",
                "Cross, maybe and pin set pencil marks, and the same word lifts them. Clear lifts them all, and copy marks what the nudges have proved. Table reads and fills in the puzzle's table, where it has one. Note keeps a sentence of your own, and notes shows it all and tells what is marked in this game. None of it counts as a move."
            ),
        ),
        (
            t!("Sons", "Sounds"),
            joined(sounds.iter().map(Sound::sentence), " "),
        ),
    ];

    let mut paragraphs = vec![
        (Ink::Strong, game.info.name.to_string()),
        (Ink::Plain, help.story),
    ];
    for (title, text) in sections {
        paragraphs.push((Ink::Plain, String::new()));
        paragraphs.push((Ink::ACCENT, title));
        paragraphs.push((Ink::Plain, text));
    }
    paragraphs
}
