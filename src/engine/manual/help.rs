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
            " Desfazer e recomeçar também custam.",
            " So do undo and restart."
        )
    };
    t!(
        "Você pode digitar estas palavras a qualquer momento. Regra repete a regra, estado diz como o jogo está, e histórico lista as suas jogadas. Estratégia ensina a vencer. Sair guarda a partida, e desistir mostra a resposta. Se você travar, passo explica um passo do raciocínio, e dica entrega a jogada. Passo e dica custam a medalha e o recorde.{going_back}",
        "You can type these words at any time. Rule repeats the rule, status tells how things stand, and history lists your moves. Strategy teaches you how to win. Quit saves the round, and resign shows the answer. If you get stuck, step explains one step of the reasoning, and hint gives the move away. Step and hint cost the medal and the record.{going_back}"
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
                "Você pode anotar no tabuleiro, como faria a lápis. Digite riscar e um número para dizer que ele não serve, fixar para dizer que serve, ou talvez. A mesma palavra apaga a marca, limpar apaga todas, e desmarcar desfaz a última mudança. Nota guarda uma frase sua, e notas mostra tudo o que você anotou. Nada disso conta como jogada.",
                "You can write on the board, as you would in pencil. Type cross and a number to rule it out, pin to say that it is right, or maybe. The same word rubs the mark out, clear rubs them all out, and unmark undoes the last change. Note keeps a sentence of your own, and notes shows everything you have written. None of this counts as a move."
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
