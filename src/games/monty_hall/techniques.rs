//! Monty Hall's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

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

pub const TRUE_OR_FALSE: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Verdade ou mentira", "True or false"),
    lesson: Phrase::new(
        "Comece pela porta aberta: a placa dela mente. Cada porta descoberta mostra se a placa dela vale, e cada placa que você consegue conferir mostra o que a porta dela tem.",
        "Start at the open door: its sign lies. Each door that you work out tells you whether to believe its sign, and each sign that you can check tells you what its door hides.",
    ),
    trick: Phrase::new(
        "O truque era partir da placa do bode, que mente, e seguir de porta em porta.",
        "The trick was to start from the goat's sign, which lies, and go from door to door.",
    ),
};

pub const OWN_DOOR: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A placa que fala de si", "A sign about itself"),
    lesson: Phrase::new(
        "Quando uma placa fala da própria porta, experimente um carro ali, e depois um bode. Ou um dos dois é impossível, ou os dois levam à mesma conclusão.",
        "When a sign speaks of its own door, try a car there, and then a goat. Either one of the two is impossible, or both lead to the same conclusion.",
    ),
    trick: Phrase::new(
        "O truque era experimentar carro e bode na porta cuja placa fala dela mesma.",
        "The trick was to try both a car and a goat behind the door whose sign speaks of itself.",
    ),
};

pub const SHARE: Technique = Technique {
    depth: 5,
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
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Bilhetes da rifa", "Raffle tickets"),
    lesson: Phrase::new(
        "Uma porta com mais bilhetes esconde o carro em mais programas. Mas o que o apresentador fez também conta, e pode virar o jogo.",
        "A door with more tickets hides the car in more shows. But what the host did counts too, and may turn things round.",
    ),
    trick: Phrase::new(
        "O truque era juntar os bilhetes de cada porta com o que o apresentador fez.",
        "The trick was to put each door's tickets together with what the host did.",
    ),
};

pub const PAIRS: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Contar por duplas", "Counting by pairs"),
    lesson: Phrase::new(
        "Uma placa pode mostrar que duas portas diferem, ou que são iguais. Se diferem, há um carro só entre as duas. Se são iguais, há dois ou nenhum. Compare com os carros, ou os bodes, que faltam.",
        "A sign may show that two doors differ, or that they match. If they differ, they hide just one car. If they match, they hide two or none. Compare that with the cars, or the goats, left to find.",
    ),
    trick: Phrase::new(
        "O truque era contar o que cabe numa dupla de portas, mesmo sem saber qual é qual.",
        "The trick was to count what a pair of doors holds, without knowing which door is which.",
    ),
};

pub const INVITATION: Technique = Technique {
    depth: 8,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Nem sempre ele abre", "He does not always open"),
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
    depth: 9,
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

pub const TWO_SIGNS: Technique = Technique {
    depth: 10,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Uma placa confere a outra", "One sign checks another"),
    lesson: Phrase::new(
        "Uma placa pode mostrar que duas portas são iguais, ou que diferem. Procure outra placa que fale dessas mesmas duas portas: já dá para saber se ela mente.",
        "A sign may show that two doors match, or that they differ. Look for another sign about those same two doors: you can already tell whether it lies.",
    ),
    trick: Phrase::new(
        "O truque era usar uma placa para conferir outra, que fala das mesmas duas portas.",
        "The trick was to use one sign to check another about the same two doors.",
    ),
};

pub const SUPPOSE: Technique = Technique {
    depth: 11,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("E se for assim?", "What if?"),
    lesson: Phrase::new(
        "Quando nada mais anda, suponha um carro ou um bode numa porta e siga as placas. Se der em algo impossível, essa porta tem a outra coisa.",
        "When nothing else works, suppose a car or a goat behind one door and follow the signs. If you reach something impossible, that door hides the other thing.",
    ),
    trick: Phrase::new(
        "O truque era supor o que uma porta tem, e seguir as placas até dar errado.",
        "The trick was to suppose what one door hides, and follow the signs until something broke.",
    ),
};
