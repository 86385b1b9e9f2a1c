//! Campo Minado's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ONE_NUMBER: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Um número", "One number"),
    lesson: Phrase::new(
        "Se um número já toca todas as suas minas, as outras casas em volta são seguras. Se só restam tantas casas quantas minas faltam, todas têm mina.",
        "If a number already touches all its mines, the other cells around it are safe. If it has just as many cells left as it needs mines, they are all mines.",
    ),
    trick: Phrase::new(
        "O truque era olhar um número de cada vez, e contar as casas em volta dele.",
        "The trick was to take one number at a time, and count the cells around it.",
    ),
};

pub const ONE_ONE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1 e 1", "The 1 and 1 pattern"),
    lesson: Phrase::new(
        "Se todas as casas em dúvida de um 1 também tocam outro 1, a mina dos dois é a mesma. Então as outras casas do segundo são seguras.",
        "If all the doubtful cells of a 1 also touch another 1, the two share their mine. So the second one's other cells are safe.",
    ),
    trick: Phrase::new(
        "O truque era ver que dois números dividiam a mesma mina.",
        "The trick was to see that two numbers shared the same mine.",
    ),
};

pub const ONE_TWO: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1 e 2", "The 1 and 2 pattern"),
    lesson: Phrase::new(
        "Nas casas que um 2 divide com um 1, cabe só uma mina. Então a outra mina do 2 está numa casa que o 1 não toca.",
        "The cells that a 2 shares with a 1 can hold only one mine. So the 2's other mine is in a cell that the 1 does not touch.",
    ),
    trick: Phrase::new(
        "O truque era ver que um 2 não podia ter as duas minas ao lado de um 1.",
        "The trick was to see that a 2 could not have both its mines next to a 1.",
    ),
};

pub const ONE_TWO_ONE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1, 2, 1", "The 1, 2, 1 pattern"),
    lesson: Phrase::new(
        "Quando 1, 2 e 1 ficam em fila diante de casas fechadas, as minas estão diante dos dois 1, e a casa diante do 2 é segura.",
        "When 1, 2 and 1 stand in a line along closed cells, the mines are in front of the 1s, and the cell in front of the 2 is safe.",
    ),
    trick: Phrase::new(
        "O truque era reconhecer a fila 1, 2, 1, que tem as minas diante dos dois 1.",
        "The trick was to spot the line 1, 2, 1, which has its mines in front of the 1s.",
    ),
};

pub const OVERLAP: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Sobreposição", "Overlap"),
    lesson: Phrase::new(
        "Compare dois números que dividem casas. Se um precisa de mais minas que o outro, as que sobram estão nas casas que só ele toca.",
        "Compare two numbers that share cells. If one needs more mines than the other, the extra ones are in the cells that only it touches.",
    ),
    trick: Phrase::new(
        "O truque era comparar dois números que dividiam casas.",
        "The trick was to compare two numbers that shared cells.",
    ),
};

pub const COUNT: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Contagem", "The count"),
    lesson: Phrase::new(
        "Conte as minas que faltam no campo todo. Se alguns números já precisam de todas elas, as casas longe deles são seguras.",
        "Count the mines that are left in the whole field. If some numbers need all of them, the cells away from those numbers are safe.",
    ),
    trick: Phrase::new(
        "O truque era contar as minas que faltavam no campo todo.",
        "The trick was to count the mines that were left in the whole field.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "What if"),
    lesson: Phrase::new(
        "Faça de conta que uma casa tem mina, e siga de número em número. Se algum ficar com minas demais ou de menos, a casa é segura.",
        "Pretend that a cell has a mine, and go from number to number. If one ends up with too many mines or too few, the cell is safe.",
    ),
    trick: Phrase::new(
        "O truque era fazer de conta que uma casa tinha mina, e ver que não podia.",
        "The trick was to pretend that a cell had a mine, and see that it could not.",
    ),
};
