//! Monty Hall's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &CLOSED_DOORS,
    &HIS_CHOICES,
    &SHARE,
    &FAVOURITE,
    &INVITATION,
    &SPARED_DOOR,
];

pub const CLOSED_DOORS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Imaginar muitos programas", "Imagine many shows"),
    lesson: Phrase::new(
        "Imagine o mesmo programa repetido muitas vezes, com o carro ora numa porta, ora em outra. Depois, conte só os que saem iguais ao de hoje.",
        "Imagine the same show run many times, with the car now behind one door, now another. Then count only the shows that go like today's.",
    ),
    trick: Phrase::new(
        "O truque era imaginar o programa repetido muitas vezes.",
        "The trick was to imagine the show run many times.",
    ),
};

pub const HIS_CHOICES: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Escolhas dele", "His choices"),
    lesson: Phrase::new(
        "Para cada porta, pergunte: se o carro estivesse ali, de quantos jeitos ele podia abrir? Quanto menos escolha ele tinha, mais provável é essa porta.",
        "For each door, ask: if the car were there, how many ways could he have opened? The less choice he had, the likelier that door is.",
    ),
    trick: Phrase::new(
        "O truque era perguntar, para cada porta, quanta escolha o apresentador teria com o carro ali.",
        "The trick was to ask, for each door, how much choice the host would have with the car there.",
    ),
};

pub const SHARE: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Parte do total", "Share"),
    lesson: Phrase::new(
        "Imagine este programa de TV repetido muitas vezes. Conte só as vezes em que o apresentador abre as mesmas portas de hoje, e veja em quantas delas cada porta tem o carro.",
        "Imagine this TV show played many times. Count only the times when the host opens the same doors as today, and see in how many of those each door hides the car.",
    ),
    trick: Phrase::new(
        "O truque era contar só os programas que saem iguais ao de hoje.",
        "The trick was to count only the shows that go like today's.",
    ),
};

pub const FAVOURITE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Favorita", "Favourite"),
    lesson: Phrase::new(
        "Uma porta com mais bilhetes esconde o carro em mais programas. Mas o que o apresentador fez também conta, e pode virar o jogo.",
        "A door with more tickets hides the car in more shows. But what the host did counts too, and may turn things round.",
    ),
    trick: Phrase::new(
        "O truque era juntar os bilhetes de cada porta com o que o apresentador fez.",
        "The trick was to put each door's tickets together with what the host did.",
    ),
};

pub const INVITATION: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Convite", "Invitation"),
    lesson: Phrase::new(
        "Se ele nem sempre abre uma porta, só o fato de ter aberto já diz alguma coisa sobre a sua.",
        "If he does not always open a door, the mere fact that he did tells you something about yours.",
    ),
    trick: Phrase::new(
        "O truque era perguntar por que o apresentador resolveu abrir uma porta.",
        "The trick was to ask why the host chose to open a door at all.",
    ),
};

pub const SPARED_DOOR: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Porta poupada", "Spared door"),
    lesson: Phrase::new(
        "Se ele gosta de abrir certa porta e não a abriu, talvez seja porque o carro está nela.",
        "If he likes to open a certain door and did not, perhaps that is because the car is behind it.",
    ),
    trick: Phrase::new(
        "O truque era desconfiar da porta que ele gosta de abrir, e deixou fechada.",
        "The trick was to suspect the door that he likes to open, and left shut.",
    ),
};
