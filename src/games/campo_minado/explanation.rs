//! Why a cell is safe, told in steps that can be checked on the field.

use super::board::{Board, Face, MINES};
use super::field::{Cell, places};
use super::logic::Logic;
use super::proof::{Argument, Grounds, Refutation, Step};
use super::techniques;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, SEARCH, Technique};
use crate::kit::text::{capitalised, ear, joined, t};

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
            Grounds::Count(clues) => no_mine_is_left_over(board, logic, safe, clues),
            Grounds::Supposition(refutation) => by_contradiction(board, safe, refutation),
        }
    }

    pub fn of_steps(board: &Board, steps: &[Step]) -> Self {
        let sentences: Vec<String> = steps.iter().map(|step| sentence(board, step)).collect();
        Self {
            why: numbered(&sentences),
            cells: cells_of(steps),
            steps: steps.iter().map(|step| hint_step(board, step)).collect(),
        }
    }

    /// For an argument whose parts prove nothing alone, and which shows this cell to be safe.
    fn in_one_step(
        technique: &'static Technique,
        sentences: Vec<String>,
        cells: Vec<Cell>,
        safe: Cell,
    ) -> Self {
        let mut lead_in: Vec<String> = sentences
            .iter()
            .flat_map(|sentence| in_sentences(sentence))
            .collect();
        let last = lead_in.pop().unwrap_or_default();
        let step = HintStep::by(technique, last)
            .after_saying(lead_in)
            .pointing_at(&cells)
            .proving(Mark::Out, [spot_of(safe)]);
        Self {
            why: numbered(&sentences),
            cells,
            steps: vec![step],
        }
    }
}

/// `o 1 na linha 3, coluna 4`
fn name(board: &Board, clue: Cell) -> String {
    let number = if let Face::Open(number) = board.faces[clue] {
        number
    } else {
        0
    };
    t!("o {number} na {}", "the {number} at {}", clue.words())
}

fn cells_of(steps: &[Step]) -> Vec<Cell> {
    let clues = steps.iter().rev().flat_map(|step| &step.clues);
    let mines = steps.iter().flat_map(|step| &step.mines);
    clues.map(|clue| clue.cell).chain(mines.copied()).collect()
}

fn sentence(board: &Board, step: &Step) -> String {
    let first = capitalised(&name(board, step.clues[0].cell));
    let needs = MINES.count(step.clues[0].lacks);
    let found = places(&step.mines);
    match step.clues.get(1) {
        None if !step.safe.is_empty() => t!(
            "{first} já tem as suas minas, então as outras vizinhas dele são seguras.",
            "{first} has all its mines, so its other neighbours are safe."
        ),
        None => t!(
            "{first} precisa de {needs}, e só há lugar em: {found}.",
            "{first} needs {needs}, and there is room only at: {found}."
        ),
        Some(other) if step.mines.is_empty() => t!(
            "{first} precisa de {needs}, e todas as casas possíveis também tocam {}. Isso basta para este, cujas outras vizinhas são seguras.",
            "{first} needs {needs}, and every possible cell also touches {}. That is enough for that one, whose other neighbours are safe.",
            name(board, other.cell)
        ),
        Some(other) => {
            let room = MINES.count(other.lacks);
            let second = name(board, other.cell);
            let mut words = t!(
                "{first} precisa de {needs}, mas só há lugar para {room} nas casas que divide com {second}. Então há mina em: {found}.",
                "{first} needs {needs}, but the cells that it shares with {second} hold only {room}. So there is a mine at: {found}."
            );
            if !step.safe.is_empty() {
                words += &t!(
                    " O segundo fica completo, e as outras vizinhas dele são seguras.",
                    " The second is then complete, and its other neighbours are safe."
                );
            }
            words
        }
    }
}

/// A mine is what is sure, and a safe cell is out.
fn hint_step(board: &Board, step: &Step) -> HintStep {
    let mut sentences = in_sentences(&sentence(board, step));
    let last = sentences.pop().unwrap_or_default();
    HintStep::by(step.technique, last)
        .after_saying(sentences)
        .pointing_at(step.clues.iter().map(|clue| clue.cell))
        .proving(Mark::Sure, step.mines.iter().copied().map(spot_of))
        .proving(Mark::Out, step.safe.iter().copied().map(spot_of))
}

fn by_contradiction(board: &Board, supposed: Cell, refutation: Refutation) -> Explanation {
    let Refutation {
        known,
        consequences,
        broken,
        has_too_many_mines,
    } = refutation;
    let how = if has_too_many_mines {
        t!("minas demais", "too many mines")
    } else {
        t!("minas de menos", "too few mines")
    };
    let mut sentences: Vec<String> = known.iter().map(|step| sentence(board, step)).collect();
    sentences.push(t!(
        "Suponha uma mina na {}.",
        "Suppose a mine at {}.",
        supposed.words()
    ));
    sentences.extend(consequences.iter().map(|step| sentence(board, step)));
    sentences.push(t!(
        "Assim {} ficaria com {how}. Então a suposição é falsa, e a casa é segura.",
        "That would leave {} with {how}. So the supposition is false, and the cell is safe.",
        name(board, broken)
    ));
    let cells = [
        vec![broken],
        cells_of(&[known, consequences].concat()),
        vec![supposed],
    ]
    .concat();
    Explanation::in_one_step(&techniques::SUPPOSING, sentences, cells, supposed)
}

/// The first step of an argument from the count of mines.
fn mines_proved(logic: &Logic) -> String {
    let left = logic.mines_left;
    t!(
        "Os números provam {} das {} minas, o que deixa {left}.",
        "The numbers prove {} of the {} mines, which leaves {left}.",
        logic.size.mines - left,
        logic.size.mines
    )
}

fn what_each_needs(board: &Board, logic: &Logic, clues: &[Cell]) -> String {
    let needs = |&clue: &Cell| {
        t!(
            "{} precisa de {}",
            "{} needs {}",
            name(board, clue),
            logic.lacks(clue)
        )
    };
    joined(clues.iter().map(needs), "; ")
}

/// The argument that these numbers take all the mines that are left.
fn no_mine_is_left_over(board: &Board, logic: &Logic, cell: Cell, clues: Vec<Cell>) -> Explanation {
    let mut sentences = vec![mines_proved(logic)];
    sentences.extend(clues.iter().map(|&clue| {
        t!(
            "Em casas só dele, {}.",
            "In cells of its own, {}.",
            what_each_needs(board, logic, &[clue])
        )
    }));
    sentences.push(t!(
        "Não sobra mina para a casa na {}, que é segura.",
        "No mine is left for the cell at {}, which is safe.",
        cell.words()
    ));
    Explanation::in_one_step(&techniques::COUNT, sentences, clues, cell)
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
    let sentences = vec![
        mines_proved(logic),
        t!(
            "Distribua-as entre as {} casas em dúvida, sabendo que {}, e assim por diante.",
            "Share them among the {} doubtful cells, knowing that {}, and so on.",
            logic.undecided,
            what_each_needs(board, logic, &nearest)
        ),
        t!(
            "Nenhum jeito que sirva põe mina nesta casa, que é segura.",
            "No way that fits puts a mine in this cell, which is safe."
        ),
    ];
    Explanation::in_one_step(&SEARCH, sentences, nearest, cell)
}

fn spot_of(cell: Cell) -> Spot {
    Spot::of([cell.row(), cell.column()])
}

fn in_sentences(text: &str) -> Vec<String> {
    ear::sentences(text)
        .into_iter()
        .map(str::to_owned)
        .collect()
}

fn numbered(sentences: &[String]) -> String {
    if let [only] = sentences {
        return only.clone();
    }
    let step = |(number, sentence)| t!("Passo {number}: {sentence}", "Step {number}: {sentence}");
    joined((1..).zip(sentences).map(step), " ")
}
