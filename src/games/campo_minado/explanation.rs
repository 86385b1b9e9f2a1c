//! Why a cell is safe, told in steps that can be checked on the field.

use super::board::{Board, Face, MINES};
use super::describe::{CELLS, COLUMNS, ROWS};
use super::field::Cell;
use super::logic::Logic;
use super::proof::{Argument, Clue, Grounds, Refutation, Step};
use super::techniques;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{by_count, capitalised, joined, t};
use std::cmp::Ordering;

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
        match cell.column().cmp(&rival.column()) {
            _ if number != number_at(board, rival) => t!("o {number}", "the {number}"),
            Ordering::Less => t!("o {number} da esquerda", "the {number} on the left"),
            Ordering::Greater => t!("o {number} da direita", "the {number} on the right"),
            Ordering::Equal => t!(
                "o {number} da linha {}",
                "the {number} in row {}",
                cell.row()
            ),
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
            "já toca {}, pelo que vimos antes, e precisa de mais {}",
            "already touches {}, from the steps before, and needs {} more",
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
            "a outra casa fechada em volta dele é segura: {places}",
            "as outras casas fechadas em volta dele são seguras: {places}"
        ],
        [
            "the other closed cell around it is safe: {places}",
            "the other closed cells around it are safe: {places}"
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
            "Olhe {name}. Pelo que vimos antes, ele já toca {mines}, e não pode ter mais. Então {safe}.",
            "Look at {name}. From the steps before, it already touches {mines}, and can have no more. So {safe}."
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
                "Olhe {name}. Ele {needs}. Em volta dele só resta {room} em dúvida, então ela tem mina: {places}.",
                "Olhe {name}. Ele {needs}. Em volta dele só restam {room} em dúvida, então todas têm mina: {places}."
            ],
            [
                "Look at {name}. It {needs}. Only {room} around it is still in doubt, so that is a mine: {places}.",
                "Look at {name}. It {needs}. Only {room} around it are still in doubt, so they are all mines: {places}."
            ]
        )
    };
    Remark::pointing_at(words, [clue.cell])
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
        "Compare dois números. {first}. {second}. Estas casas fechadas ficam ao lado dos dois: {places}.",
        "Compare two numbers. {first}. {second}. These closed cells are next to both: {places}."
    );
    let [first, second] = short_names(board, needy.cell, other.cell);
    let (needed, room) = (MINES.spelt(needy.lacks), MINES.spelt(other.lacks));
    let mut words = if step.mines.is_empty() {
        t!(
            "Em volta d{first}, só essas casas ainda podem ter mina. Então, entre elas, há {needed}.",
            "Around {first}, only those cells could still be mines. So among them there must be {needed}."
        )
    } else {
        let places = where_they_are(&step.mines);
        t!(
            "Por causa d{second}, essas casas guardam no máximo {room}. Mas {first} precisa de {}. Além dessas casas, {first} só toca mais {}. Então há mina ali: {places}.",
            "Because of {second}, those cells hold {room} at most. But {first} needs {}. Besides those cells, {first} touches just {} more. So there is a mine in {places}.",
            MINES.spelt(needy.lacks),
            CELLS.number(step.mines.len())
        )
    };
    if !step.safe.is_empty() {
        let safe = are_safe(&step.safe);
        if !step.mines.is_empty() {
            words += &t!(
                " Para completar, {first} precisa de {room} nas casas que ficam ao lado dos dois números.",
                " To make up its count, {first} needs {room} in the cells that are next to both numbers."
            );
        }
        words += &t!(
            " Isso conta também para {second}, que assim já tem todas as suas minas. Então {safe}.",
            " That counts for {second} too, which then has all its mines. So {safe}."
        );
    }
    let cells = [&[needy.cell, other.cell], &shared[..]].concat();
    vec![
        Remark::pointing_at(look, &cells),
        Remark::pointing_at(words, &cells),
    ]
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
        "Nenhum número decide uma casa sozinho agora. Então escolha uma casa perto de vários números, e veja o que uma mina ali causaria. Faça de conta que há uma mina na {place}.",
        "No number decides a cell by itself now. So pick a cell near several numbers, and see what a mine there would lead to. Pretend that there is a mine in {place}."
    );
    let mut lead_in = vec![Remark::pointing_at(start, [supposed]).pretending(pretended.clone())];
    for step in &refutation.consequences {
        let mut remarks = remarks(board, step);
        remarks[0].words = t!(
            "Ainda fazendo de conta. {}",
            "Still pretending. {}",
            remarks[0].words
        );
        pretended.extend(findings(step));
        lead_in.extend(
            remarks
                .into_iter()
                .map(|remark| remark.pretending(pretended.clone())),
        );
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
            "Mas agora olhe {name}. Ele toca {}, e isso é demais!",
            "But now look at {name}. It touches {}, which is too many!",
            MINES.spelt(mines)
        )
    } else {
        t!(
            "Mas agora olhe {name}. Mesmo com mina em toda casa que ainda pode ter, ele tocaria {}, o que é menos do que o número dele manda!",
            "But now look at {name}. Even with a mine in every cell that could still have one, it would touch {}, which is fewer than its number says!",
            MINES.spelt(mines + doubtful)
        )
    };
    lead_in.push(Remark::pointing_at(failure, [broken]).pretending(pretended));
    let words = t!(
        "Uma mina na {place} levou a algo impossível. Então esqueça o que veio disso: essa casa é segura.",
        "A mine in {place} led to something impossible. So forget what followed from it: that cell is safe."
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
            "{needs}. Eles não dividem nenhuma casa em dúvida, então são minas diferentes, e gastam todas as que faltam. As casas que eles não tocam são seguras, como a da {place}.",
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
