//! Corrente's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const BACKWARDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("De trás para a frente", "Work backwards"),
    lesson: Phrase::new(
        "Comece pelo fim. Um número de elos é perdedor se toda jogada deixa um número vencedor para o outro. É vencedor se alguma jogada deixa um perdedor.",
        "Start from the end. A count of links is a losing number if every move leaves the other player a winning one. It is a winning number if some move leaves them a losing one.",
    ),
    trick: Phrase::new(
        "O truque era começar pelo fim, e ver com quantos elos se perde.",
        "The trick was to start from the end, and see which numbers of links lose.",
    ),
};

pub const MAKING_UP: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Completar a rodada", "Top it up"),
    lesson: Phrase::new(
        "Se vale marcar de 1 a 3 elos, você sempre pode completar 4 com a jogada do outro. Assim, a corrente cai de 4 em 4, e quem manda é você.",
        "If a move marks 1 to 3 links, you can always top the other player's move up to 4. Then the chain shrinks by 4 each round, and you are in control.",
    ),
    trick: Phrase::new(
        "O truque era completar cada jogada do computador, sempre com a mesma soma.",
        "The trick was to top up each of the computer's moves to the same total.",
    ),
};

pub const PERIOD: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Achar o padrão", "Find the pattern"),
    lesson: Phrase::new(
        "Anote, a partir do zero, com quantos elos se perde. Cada número só depende dos que vêm logo antes dele. Por isso, cedo ou tarde a lista se repete, e daí em diante é só seguir o padrão.",
        "Starting from zero, note which numbers of links lose. Each number depends only on the few just before it. So sooner or later the list repeats, and from there you just follow the pattern.",
    ),
    trick: Phrase::new(
        "O truque era notar que os números perdedores se repetem num padrão.",
        "The trick was to notice that the losing numbers repeat in a pattern.",
    ),
};

pub const MIRROR: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Espelho", "Mirror"),
    lesson: Phrase::new(
        "Deixe as duas correntes empatadas. Depois, o que o outro fizer numa, você faz na outra, e o último elo é seu.",
        "Leave the two chains level. Then whatever the other player does to one, you do to the other, and the last link is yours.",
    ),
    trick: Phrase::new(
        "O truque era empatar as duas correntes, e depois imitar o computador.",
        "The trick was to level the two chains, and then copy the computer.",
    ),
};

pub const PILES: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Pacotes em pares", "Bundles in pairs"),
    lesson: Phrase::new(
        "Numa corrente comprida, só importa o resto, como no Espelho. Reparta cada resto em pacotes de 4, 2 e 1, e deixe um número par de pacotes de cada tamanho. O outro sempre desfaz um par, e você sempre consegue refazer.",
        "In a long chain only the remainder matters, as in Mirror. Split each remainder into bundles of 4, 2 and 1, and leave an even number of bundles of each size. The other player always breaks a pair, and you can always mend it.",
    ),
    trick: Phrase::new(
        "O truque era repartir as correntes em pacotes de 4, 2 e 1, e deixar todos em pares.",
        "The trick was to split the chains into bundles of 4, 2 and 1, and leave them all in pairs.",
    ),
};

pub const VALUES: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Os andares", "The floors"),
    lesson: Phrase::new(
        "Imagine um prédio, e ponha cada tamanho de corrente no andar mais baixo onde nenhuma jogada dele cai. Duas correntes do mesmo andar valem como iguais, e você vence imitando o andar.",
        "Imagine a building, and put each length of chain on the lowest floor where none of its moves lands. Two chains on the same floor are as good as equal, and you win by copying the floor.",
    ),
    trick: Phrase::new(
        "O truque era dar um andar a cada corrente, e imitar o andar em vez do tamanho.",
        "The trick was to give each chain a floor, and copy the floor instead of the length.",
    ),
};
