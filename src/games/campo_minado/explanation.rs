//! Why a cell is safe, told in steps that can be checked on the field.

use super::board::{Board, Face, MINES};
use super::describe::{CELLS, COLUMNS, ROWS};
use super::field::Cell;
use super::logic::Logic;
use super::proof::{Argument, Clue, Grounds, Refutation, Step};
use super::techniques;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH, Technique};
use crate::kit::text::{by_count, capitalised, joined, t};

/// Why a cell is safe, or why it holds a mine.
pub struct Explanation {
    pub why: String,
    /// The cells that it speaks of, the numbers first.
    pub cells: Vec<Cell>,
    /// The same, one deduction at a time.
    pub steps: Vec<HintStep>,
}

impl Explanation {
    /// `logic` is what the rules have settled.
    pub fn of(board: &Board, logic: &Logic, Argument { safe, grounds }: Argument) -> Self {
        match grounds {
            Grounds::Rules(steps) => Self::of_steps(board, &steps),
            Grounds::Count { known, clues } => Self::of_steps(board, &known)
                .then(no_mine_is_left_over(board, logic, safe, &clues), clues),
            Grounds::Supposition(refutation) => {
                let cells = [
                    vec![refutation.broken],
                    cells_of(&refutation.consequences),
                    vec![safe],
                ]
                .concat();
                Self::of_steps(board, &refutation.known)
                    .then(by_contradiction(board, safe, &refutation), cells)
            }
        }
    }

    pub fn of_steps(board: &Board, steps: &[Step]) -> Self {
        Self::told(
            steps.iter().map(|step| hint_step(board, step)).collect(),
            cells_of(steps),
        )
    }

    fn told(steps: Vec<HintStep>, cells: Vec<Cell>) -> Self {
        Self {
            why: joined(steps.iter().map(HintStep::whole), " "),
            cells,
            steps,
        }
    }

    fn then(mut self, last: HintStep, cells: Vec<Cell>) -> Self {
        self.steps.push(last);
        Self::told(self.steps, [cells, self.cells].concat())
    }
}

fn number_at(board: &Board, clue: Cell) -> usize {
    match board.faces[clue] {
        Face::Open(number) => number.into(),
        _ => 0,
    }
}

/// `o 1 da linha 3, coluna 4`
fn name(board: &Board, clue: Cell) -> String {
    t!(
        "o {} da {}",
        "the {} in {}",
        number_at(board, clue),
        clue.words()
    )
}

/// Two numbers that have just been named, by what tells them apart.
fn short_names(board: &Board, one: Cell, other: Cell) -> [String; 2] {
    [(one, other), (other, one)].map(|(cell, rival)| {
        let number = number_at(board, cell);
        match number == number_at(board, rival) {
            true if cell.row() != rival.row() => t!(
                "o {number} da linha {}",
                "the {number} in row {}",
                cell.row()
            ),
            true => t!(
                "o {number} da coluna {}",
                "the {number} in column {}",
                cell.column()
            ),
            false => t!("o {number}", "the {number}"),
        }
    })
}

/// `linha 3, colunas 4 e 5; linha 4, coluna 4`
fn where_they_are(cells: &[Cell]) -> String {
    if let [first, _, ..] = cells
        && cells.iter().all(|cell| cell.column() == first.column())
    {
        return format!(
            "{}, {}",
            COLUMNS.naming(&[first.column()]),
            ROWS.naming(&Vec::from_iter(cells.iter().map(|cell| cell.row())))
        );
    }
    let row = |cells: &[Cell]| {
        format!(
            "{}, {}",
            ROWS.naming(&[cells[0].row()]),
            COLUMNS.naming(&Vec::from_iter(cells.iter().map(|cell| cell.column())))
        )
    };
    joined(
        cells
            .chunk_by(|one, other| one.row() == other.row())
            .map(row),
        "; ",
    )
}

/// Goes on from the number's name.
fn what_it_needs(board: &Board, clue: Cell, lacks: usize) -> String {
    match number_at(board, clue).saturating_sub(lacks) {
        0 => t!("precisa de {}", "needs {}", MINES.spelt(lacks)),
        found => t!(
            "já toca {}, e precisa de mais {}",
            "already touches {}, and needs {} more",
            MINES.spelt(found),
            MINES.number(lacks)
        ),
    }
}

fn cells_of(steps: &[Step]) -> Vec<Cell> {
    let clues = steps.iter().rev().flat_map(|step| &step.clues);
    let mines = steps.iter().flat_map(|step| &step.mines);
    clues.map(|clue| clue.cell).chain(mines.copied()).collect()
}

fn are_safe(cells: &[Cell]) -> String {
    let places = where_they_are(cells);
    by_count!(
        cells.len(),
        [
            "a outra casa fechada em volta desse número é segura: {places}",
            "as outras casas fechadas em volta desse número são seguras: {places}"
        ],
        [
            "the other closed cell around that number is safe: {places}",
            "the other closed cells around that number are safe: {places}"
        ]
    )
}

fn by_one_number(board: &Board, step: &Step) -> Remark {
    let clue = &step.clues[0];
    let name = name(board, clue.cell);
    let words = if step.mines.is_empty() {
        let (mines, safe) = (
            MINES.spelt(number_at(board, clue.cell)),
            are_safe(&step.safe),
        );
        t!(
            "Olhe {name}. Ele já toca {mines}, e não pode ter mais. Então {safe}.",
            "Look at {name}. It already touches {mines}, and can have no more. So {safe}."
        )
    } else {
        let (needs, room, places) = (
            what_it_needs(board, clue.cell, clue.lacks),
            CELLS.spelt(clue.lacks),
            where_they_are(&step.mines),
        );
        by_count!(
            clue.lacks,
            [
                "Olhe {name}. Ele {needs}. Em volta dele só resta {room} onde ela pode estar, então é ali: {places}.",
                "Olhe {name}. Ele {needs}. Em volta dele só restam {room} onde elas podem estar, então todas têm mina: {places}."
            ],
            [
                "Look at {name}. It {needs}. Only {room} around it could still hold that mine, so it is there: {places}.",
                "Look at {name}. It {needs}. Only {room} around it could still hold them, so each is a mine: {places}."
            ]
        )
    };
    Remark::pointing_at(words, [clue.cell])
}

/// It says where the pattern in the step's heading gets its name.
fn what_to_compare(technique: &Technique) -> String {
    if technique == &techniques::ONE_ONE {
        t!(
            "Compare dois números que ainda precisam de 1 mina cada.",
            "Compare two numbers that each still need 1 mine."
        )
    } else if technique == &techniques::ONE_TWO {
        t!(
            "Compare um número que ainda precisa de 2 minas com outro que precisa de 1.",
            "Compare a number that still needs 2 mines with one that needs 1."
        )
    } else if technique == &techniques::ONE_TWO_ONE {
        t!(
            "Três números em fila ainda precisam de 1, 2 e 1 minas. Compare o do meio com um dos outros.",
            "Three numbers in a line still need 1, 2 and 1 mines. Compare the middle one with one of the others."
        )
    } else {
        t!("Compare dois números.", "Compare two numbers.")
    }
}

fn by_two_numbers(board: &Board, step: &Step, needy: &Clue, other: &Clue) -> Vec<Remark> {
    let shared = Vec::from_iter(
        needy
            .doubtful
            .iter()
            .copied()
            .filter(|cell| other.doubtful.contains(cell)),
    );
    let [first, second] = [needy, other].map(|clue| {
        format!(
            "{} {}",
            name(board, clue.cell),
            what_it_needs(board, clue.cell, clue.lacks)
        )
    });
    let (first, second, places) = (
        capitalised(&first),
        capitalised(&second),
        where_they_are(&shared),
    );
    let look = t!(
        "{} {first}. {second}. Os dois números têm estas casas fechadas em comum: {places}.",
        "{} {first}. {second}. The two numbers share these closed cells: {places}.",
        what_to_compare(step.technique)
    );
    let cells = [&[needy.cell, other.cell], &shared[..]].concat();
    let with_the_mines = [&cells[..], &step.mines].concat();
    let proof = what_two_numbers_prove(board, step, needy, other).into_iter();
    [Remark::pointing_at(look, &cells)]
        .into_iter()
        .chain(proof.map(|words| Remark::pointing_at(words, &with_the_mines)))
        .collect()
}

/// Of the cells that they share, and then of those that each has to itself.
fn what_two_numbers_prove(board: &Board, step: &Step, needy: &Clue, other: &Clue) -> Vec<String> {
    let [first, second] = short_names(board, needy.cell, other.cell);
    let (needed, room) = (MINES.spelt(needy.lacks), MINES.spelt(other.lacks));
    let of_the_mines = if step.mines.is_empty() {
        t!(
            "{0} ainda precisa de {needed}, e não tem outra casa vizinha onde ainda caiba mina. Então, nas casas em comum, há {needed}.",
            "{0} still needs {needed}, and it touches no other cell that is still unknown. So the shared cells hold {needed}.",
            capitalised(&first)
        )
    } else {
        by_count!(
            step.mines.len(),
            [
                "As casas em comum têm no máximo {room}, senão {second} teria minas demais. Mas {first} ainda precisa de {needed}. Então {0} tem de ficar fora delas. E {first} só toca mais uma casa em dúvida: {1}. Essa casa tem mina.",
                "As casas em comum têm no máximo {room}, senão {second} teria minas demais. Mas {first} ainda precisa de {needed}. Então {0} têm de ficar fora delas. E {first} só toca mais estas casas em dúvida: {1}. Todas têm mina."
            ],
            [
                "The shared cells hold at most {room}, or {second} would have too many. But {first} still needs {needed}. So {0} must be outside those cells. And {first} touches just one other cell that is still unknown: {1}. That cell is a mine.",
                "The shared cells hold at most {room}, or {second} would have too many. But {first} still needs {needed}. So {0} must be outside those cells. And {first} touches only these other cells that are still unknown: {1}. Each is a mine."
            ],
            MINES.spelt(step.mines.len()),
            where_they_are(&step.mines)
        )
    };
    if step.safe.is_empty() {
        return vec![of_the_mines];
    }
    let safe = are_safe(&step.safe);
    let lead = if step.mines.is_empty() {
        t!(
            "As casas em comum têm {needed}.",
            "The shared cells hold {needed}."
        )
    } else {
        t!(
            "Para completar a conta, {first} ainda precisa de {room} nas casas em comum.",
            "To make up its count, {first} still needs {room} in the shared cells."
        )
    };
    let of_the_safe = t!(
        "{lead} Essas casas também tocam {second}, que só precisava de {room}. Então {safe}.",
        "{lead} Those cells also touch {second}, which needed only {room}. So {safe}."
    );
    vec![of_the_mines, of_the_safe]
}

fn remarks(board: &Board, step: &Step) -> Vec<Remark> {
    match &step.clues[..] {
        [needy, other] => by_two_numbers(board, step, needy, other),
        _ => vec![by_one_number(board, step)],
    }
}

/// A mine is what is sure, and a safe cell is out.
fn findings(step: &Step) -> Vec<(Spot, Mark)> {
    let mines = step.mines.iter().map(|&cell| (spot_of(cell), Mark::Sure));
    mines
        .chain(step.safe.iter().map(|&cell| (spot_of(cell), Mark::Out)))
        .collect()
}

fn hint_step(board: &Board, step: &Step) -> HintStep {
    HintStep {
        findings: findings(step),
        ..HintStep::of_remarks(step.technique, remarks(board, step))
    }
}

fn by_contradiction(board: &Board, supposed: Cell, refutation: &Refutation) -> HintStep {
    let place = supposed.words();
    let mut pretended = vec![(spot_of(supposed), Mark::Sure)];
    let start = t!(
        "Quando não dá para ver uma casa segura, faça de conta que há uma mina numa casa ao lado dos números. Se isso estragar a conta de algum número, a casa é segura. Se não, teste outra. Vamos pôr a mina na {place}.",
        "When you can't see a safe cell, pretend that a cell next to the numbers has a mine. If that spoils some number's count, the cell is safe. If not, test another. Let's put the pretend mine in {place}."
    );
    let mut lead_in = vec![Remark::pointing_at(start, [supposed]).pretending(pretended.clone())];
    for step in &refutation.consequences {
        let mut remarks = remarks(board, step);
        remarks[0].words = t!(
            "Ainda fazendo de conta, e contando as minas imaginadas. {}",
            "Still pretending, and counting the pretend mines. {}",
            remarks[0].words
        );
        // Of two numbers, the first remark only looks, the next finds the mines, and the last the safe cells.
        let (last, found) = (remarks.len() - 1, findings(step));
        for (at, remark) in remarks.into_iter().enumerate() {
            let is_due = |(_, mark): &&(Spot, Mark)| at == last || at > 0 && *mark == Mark::Sure;
            let marks = pretended.iter().chain(found.iter().filter(is_due));
            lead_in.push(remark.pretending(marks.cloned()));
        }
        pretended.extend(found);
    }
    let Refutation {
        broken,
        mines,
        doubtful,
        ..
    } = *refutation;
    let name = name(board, broken);
    let failure = if mines > number_at(board, broken) {
        t!(
            "Mas agora olhe {name}. Contando as de faz de conta, ele toca {}, e não pode tocar tantas!",
            "But now look at {name}. Counting the pretend ones, it touches {}, which is too many!",
            MINES.spelt(mines)
        )
    } else {
        t!(
            "Mas agora olhe {name}. Ele precisa de {}. Em volta dele, {}. Não dá!",
            "But now look at {name}. It needs {}. Around it, {}. That can't be!",
            MINES.spelt(number_at(board, broken)),
            match mines + doubtful {
                0 => t!("nenhuma casa pode ter mina", "no cell can hold a mine"),
                room => t!(
                    "só há lugar para {}",
                    "there is room for only {}",
                    MINES.number(room)
                ),
            }
        )
    };
    lead_in.push(Remark::pointing_at(failure, [broken]).pretending(pretended));
    let words = t!(
        "Uma mina na {place} levou a algo impossível. Então essa casa é segura. Esqueça o resto do faz de conta.",
        "A mine in {place} led to something impossible. So that cell is safe. Forget the rest of what we pretended."
    );
    HintStep::by(&techniques::SUPPOSING, words)
        .after_saying(lead_in)
        .pointing_at([broken])
        .proving(Mark::Out, [spot_of(supposed)])
}

/// The first step of an argument from the count of mines.
fn mines_proved(logic: &Logic) -> String {
    let (all, left) = (logic.size.mines, logic.mines_left);
    t!(
        "O campo tem {}, e já achamos {}. Ainda falta achar {}.",
        "The field has {}, and we have found {}. That leaves {} to find.",
        MINES.count(all),
        all - left,
        MINES.count(left)
    )
}

fn what_each_needs(board: &Board, logic: &Logic, clues: &[Cell]) -> String {
    let needs = |&clue: &Cell| {
        capitalised(&format!(
            "{} {}",
            name(board, clue),
            what_it_needs(board, clue, logic.lacks(clue).unsigned_abs().into())
        ))
    };
    joined(clues.iter().map(needs), ". ")
}

/// The argument that these numbers take all the mines that are left.
fn no_mine_is_left_over(board: &Board, logic: &Logic, cell: Cell, clues: &[Cell]) -> HintStep {
    let (needs, place) = (what_each_needs(board, logic, clues), cell.words());
    let words = match clues {
        [] => t!(
            "Então todas as casas que restam são seguras, como a da {place}.",
            "So all the cells that are left are safe, such as the one in {place}."
        ),
        [_] => t!(
            "{needs}. Isso gasta tudo o que falta. Então as casas que ele não toca são seguras, como a da {place}.",
            "{needs}. That uses up all that are left. So the cells that it does not touch are safe, such as the one in {place}."
        ),
        _ => t!(
            "{needs}. Eles não têm nenhuma casa em dúvida em comum, então são minas diferentes, e gastam todas as que faltam. As casas que eles não tocam são seguras, como a da {place}.",
            "{needs}. They share no doubtful cell, so those are different mines, and they use up all that are left. The cells that they do not touch are safe, such as the one in {place}."
        ),
    };
    HintStep::by(
        &techniques::COUNT,
        format!("{} {words}", mines_proved(logic)),
    )
    .pointing_at(clues)
    .proving(Mark::Out, [spot_of(cell)])
}

/// The last resort: it names the nearest numbers, and leaves the trying to the player.
pub fn no_layout_has_a_mine(board: &Board, logic: &Logic, cell: Cell) -> Explanation {
    let mut nearest: Vec<Cell> = logic.clues().collect();
    nearest.sort_by_key(|clue| {
        clue.row()
            .abs_diff(cell.row())
            .max(clue.column().abs_diff(cell.column()))
    });
    nearest.truncate(2);
    let words = t!(
        "{} Aqui, só testando todos os jeitos de espalhá-las. Comece pelos números mais próximos. {}. Nenhum jeito que sirva põe mina na {}, que é segura.",
        "{} Here you have to try every way of laying them out. Start from the nearest numbers. {}. No way that fits puts a mine in {}, so it is safe.",
        mines_proved(logic),
        what_each_needs(board, logic, &nearest),
        cell.words()
    );
    Explanation::told(
        vec![
            HintStep::by(&SEARCH, words)
                .pointing_at(&nearest)
                .proving(Mark::Out, [spot_of(cell)]),
        ],
        nearest,
    )
}

fn spot_of(cell: Cell) -> Spot {
    Spot::of([cell.row(), cell.column()])
}
