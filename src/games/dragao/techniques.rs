//! Dragão's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const GROUPS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Grupos", "Groups"),
    lesson: Phrase::new(
        "As caudas só acabam em grupos, pelo golpe D, e as cabeças também, pelo golpe B. Conte quantos grupos há de cada.",
        "Tails only go in groups, by blow D, and so do heads, by blow B. Count how many groups there are of each.",
    ),
    trick: Phrase::new(
        "O truque era contar as caudas e as cabeças em grupos.",
        "The trick was to count the tails and the heads in groups.",
    ),
};

pub const REMAINDER: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Completar o grupo", "Fill the group"),
    lesson: Phrase::new(
        "Se um golpe corta de 3 em 3, e sobra um resto, faça nascer partes até o total dar para dividir por 3. Às vezes o dragão tem de crescer antes de cair.",
        "If a blow cuts 3 at a time, and some would be left over, grow more until the total divides by 3. Sometimes the dragon has to grow before it can fall.",
    ),
    trick: Phrase::new(
        "O truque era fazer o dragão crescer, para depois cortar tudo em grupos certinhos.",
        "The trick was to make the dragon grow, so that everything could be cut in whole groups.",
    ),
};

pub const TWO_REMAINDERS: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Primeiro as caudas", "Tails first"),
    lesson: Phrase::new(
        "Acerte primeiro a conta das caudas, pois cortá-las faz nascer cabeças. Só depois acerte a das cabeças.",
        "Work out the tails first, since cutting them grows heads. Only then work out the heads.",
    ),
    trick: Phrase::new(
        "O truque era acertar primeiro as caudas, já que delas nascem cabeças.",
        "The trick was to settle the tails first, since heads grow from them.",
    ),
};

pub const CASES: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Grupo a mais", "One more group"),
    lesson: Phrase::new(
        "Se a conta das caudas estraga a das cabeças, faça nascer caudas para mais um grupo, e conte de novo.",
        "If the sum for the tails spoils the one for the heads, grow one more group of tails, and count again.",
    ),
    trick: Phrase::new(
        "O truque era fazer nascer um grupo de caudas a mais, para acertar as cabeças.",
        "The trick was to grow an extra group of tails, to make the heads come out right.",
    ),
};

pub const TRADE: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Troca", "Trade"),
    lesson: Phrase::new(
        "Quando o golpe A troca uma cabeça por caudas, experimente usá-lo uma vez, depois duas, e refaça as contas.",
        "When blow A trades a head for tails, try using it once, then twice, and do the sums again.",
    ),
    trick: Phrase::new(
        "O truque era trocar cabeças por caudas.",
        "The trick was to trade heads for tails.",
    ),
};

pub const BACKWARDS: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Direct,
    name: Phrase::new("De trás para a frente", "Work backwards"),
    lesson: Phrase::new(
        "Depois do último golpe não sobra nada, então nada pode nascer dele. Ache esse golpe, veja como o dragão estava antes, e procure o golpe que o deixa assim.",
        "Nothing is left after the last blow, so nothing can grow from it. Find that blow, work out the dragon just before it, and look for the blow that leaves that dragon.",
    ),
    trick: Phrase::new(
        "O truque era começar pelo último golpe, e andar para trás.",
        "The trick was to start from the last blow, and work backwards.",
    ),
};

pub const BOTH_ENDS: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Pelas duas pontas", "From both ends"),
    lesson: Phrase::new(
        "Se dois golpes servem perto do fim, olhe o começo. Quando só um golpe serve ali, ele fica gasto, e sobram menos para o fim.",
        "If two blows fit near the end, look at the start. When only one blow fits there, it is used up, and fewer are left for the end.",
    ),
    trick: Phrase::new(
        "O truque era trabalhar pelas duas pontas: um golpe gasto no começo não serve no fim.",
        "The trick was to work from both ends: a blow used at the start can't be used at the end.",
    ),
};

pub const HALF_SUM: Technique = Technique {
    depth: 8,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A conta da metade", "How big is the half?"),
    lesson: Phrase::new(
        "Some o que o dragão tem e o que vai nascer, e tire o que os outros golpes cortam. O resto fica para o golpe da metade. Se ele tem de cortar 3, por exemplo, use-o quando houver 6.",
        "Add what the dragon has to what will grow, and take away what the other blows cut. The halving blow must cut the rest. If it has to cut 3, say, use it when there are 6.",
    ),
    trick: Phrase::new(
        "O truque era calcular, antes de tudo, quanto o golpe da metade tinha de cortar.",
        "The trick was to work out first how much the halving blow had to cut.",
    ),
};

pub const DEAD_END: Technique = Technique {
    depth: 9,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Beco sem saída", "Dead end"),
    lesson: Phrase::new(
        "Se dois golpes servem numa jogada, imagine um deles ali. Se aí nenhum golpe servir na jogada vizinha, o certo é o outro.",
        "If two blows fit a move, imagine one of them there. If no blow then fits the move next to it, the other one is right.",
    ),
    trick: Phrase::new(
        "O truque era ver que um golpe que parecia servir não deixava nenhum outro vir ao lado dele.",
        "The trick was to see that one blow seemed to fit, but no other could go next to it.",
    ),
};

pub const LONG_DEAD_END: Technique = Technique {
    depth: 10,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Olhar mais longe", "Look further on"),
    lesson: Phrase::new(
        "Um golpe errado pode demorar a falhar. Imagine-o na jogada, ponha ao lado o único golpe que serve, e veja se algum ainda serve ao lado desse.",
        "A wrong blow may not fail at once. Imagine it in place, put the only blow that fits next to it, and see whether any blow fits next to that one.",
    ),
    trick: Phrase::new(
        "O truque era seguir um golpe que parecia servir por mais duas jogadas, até ele falhar.",
        "The trick was to follow a likely blow for two more moves, until it failed.",
    ),
};
