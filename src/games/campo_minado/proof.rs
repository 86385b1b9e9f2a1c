//! Why a cell is safe, told in steps that can be checked on the field.

use super::board::{Board, Face, MINES};
use super::field::{Cell, places};
use super::logic::{Deduction, Logic, Rule, State};
use super::techniques;
use crate::picture::{Mark, Spot};
use crate::rules::{HintStep, Technique};
use crate::text::{capitalised, ear, joined, t};

/// One use of a rule, with what it settled and the sentence that says so.
struct Step {
    technique: &'static Technique,
    clues: Vec<Cell>,
    settled: Vec<Cell>,
    sentence: String,
}

/// Deductions made one after another on a position.
pub struct Proof<'a> {
    board: &'a Board,
    pub logic: Logic,
    steps: Vec<Step>,
}

/// Why a cell is safe, or why it holds a mine.
pub struct Explanation {
    pub why: String,
    /// The cells that it speaks of, the numbers first.
    pub cells: Vec<Cell>,
    /// The same, one deduction at a time.
    pub steps: Vec<HintStep>,
}

/// `o 1 na linha 3, coluna 4`
pub fn name(board: &Board, clue: Cell) -> String {
    let number = if let Face::Open(number) = board.faces[clue] {
        number
    } else {
        0
    };
    t!("o {number} na {}", "the {number} at {}", clue.words())
}

pub fn clues_of(rule: Rule) -> Vec<Cell> {
    match rule {
        Rule::One(clue) => vec![clue],
        Rule::Two { needy, other } => vec![needy, other],
    }
}

impl<'a> Proof<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            logic: Logic::of(board),
            steps: Vec::new(),
        }
    }

    /// Marks all the mines that follow, up to a deduction that frees a cell, which is not applied.
    pub fn until_safe(&mut self) -> Option<Deduction> {
        while let Some(deduction) = self.logic.deduce() {
            if deduction.safe.count() > 0 {
                return Some(deduction);
            }
            self.apply(deduction);
        }
        None
    }

    /// Goes on until this cell is settled, or nothing more follows.
    pub fn until_settled(&mut self, cell: Cell) -> State {
        while self.logic.states[cell] == State::Undecided
            && let Some(deduction) = self.logic.deduce()
        {
            self.apply(deduction);
        }
        self.logic.states[cell]
    }

    pub fn apply(&mut self, deduction: Deduction) {
        self.steps.push(Step {
            technique: self.pattern(deduction.rule),
            clues: clues_of(deduction.rule),
            settled: deduction.mines.chain(deduction.safe).collect(),
            sentence: self.sentence(deduction),
        });
        for cell in deduction.mines {
            self.logic.mark_mine(cell);
        }
        for cell in deduction.safe {
            self.logic.mark_safe(cell);
        }
    }

    /// It goes by the mines that the numbers still lack.
    fn pattern(&self, rule: Rule) -> &'static Technique {
        let Rule::Two { needy, other } = rule else {
            return &techniques::ONE_NUMBER;
        };
        let across = needy.shifted((
            needy.row() as isize - other.row() as isize,
            needy.column() as isize - other.column() as isize,
        ));
        let is_between_ones = needy.touches(other)
            && self.logic.is_clue(across)
            && self.logic.lacks(across) == 1
            && self.logic.undecided_around(needy).count() == 3;
        match [needy, other].map(|clue| self.logic.lacks(clue)) {
            [1, 1] => &techniques::ONE_ONE,
            [2, 1] if is_between_ones => &techniques::ONE_TWO_ONE,
            [2, 1] => &techniques::ONE_TWO,
            _ => &techniques::OVERLAP,
        }
    }

    fn sentence(&self, Deduction { rule, safe, mines }: Deduction) -> String {
        let lacks = |clue| MINES.count(self.logic.lacks(clue).unsigned_abs().into());
        let first = capitalised(&name(self.board, clues_of(rule)[0]));
        let frees_cells = safe.count() > 0;
        let mines: Vec<Cell> = mines.collect();
        let found = places(&mines);
        match rule {
            Rule::One(_) if frees_cells => t!(
                "{first} já tem as suas minas, então as outras vizinhas dele são seguras.",
                "{first} has all its mines, so its other neighbours are safe."
            ),
            Rule::One(clue) => t!(
                "{first} precisa de {}, e só há lugar em: {found}.",
                "{first} needs {}, and there is room only at: {found}.",
                lacks(clue)
            ),
            Rule::Two { needy, other } if mines.is_empty() => t!(
                "{first} precisa de {}, e todas as casas possíveis também tocam {}. Isso basta para este, cujas outras vizinhas são seguras.",
                "{first} needs {}, and every possible cell also touches {}. That is enough for that one, whose other neighbours are safe.",
                lacks(needy),
                name(self.board, other)
            ),
            Rule::Two { needy, other } => {
                let rest = if frees_cells {
                    t!(
                        " O segundo fica completo, e as outras vizinhas dele são seguras.",
                        " The second is then complete, and its other neighbours are safe."
                    )
                } else {
                    String::new()
                };
                t!(
                    "{first} precisa de {}, mas só há lugar para {} nas casas que divide com {}. Então há mina em: {found}.{rest}",
                    "{first} needs {}, but the cells that it shares with {2} hold only {1}. So there is a mine at: {found}.{rest}",
                    lacks(needy),
                    lacks(other),
                    name(self.board, other)
                )
            }
        }
    }

    /// The steps that settled these cells, and those that they rest on, in order.
    fn steps_for(&self, mut needed: Vec<Cell>) -> Vec<&Step> {
        let mut steps = Vec::new();
        for step in self.steps.iter().rev() {
            if step.settled.iter().any(|cell| needed.contains(cell)) {
                needed.extend(
                    step.clues
                        .iter()
                        .flat_map(|&clue| self.board.size.neighbours(clue)),
                );
                steps.push(step);
            }
        }
        steps.reverse();
        steps
    }

    fn tell(&self, steps: &[&Step]) -> Explanation {
        let sentences: Vec<String> = steps.iter().map(|step| step.sentence.clone()).collect();
        let mut cells: Vec<Cell> = steps
            .iter()
            .rev()
            .flat_map(|step| step.clues.clone())
            .collect();
        let settled = steps.iter().flat_map(|step| &step.settled);
        cells.extend(settled.filter(|&&cell| self.logic.states[cell] == State::Mine));
        Explanation {
            why: numbered(&sentences),
            cells,
            steps: steps.iter().map(|step| self.hint_step(step)).collect(),
        }
    }

    /// A mine is what is sure, and a safe cell is out.
    fn hint_step(&self, step: &Step) -> HintStep {
        let mut sentences = in_sentences(&step.sentence);
        let last = sentences.pop().unwrap_or_default();
        let mut hint_step = HintStep::by(step.technique, last)
            .after_saying(sentences)
            .pointing_at(&step.clues);
        for &cell in &step.settled {
            let mark = if self.logic.states[cell] == State::Mine {
                Mark::Sure
            } else {
                Mark::Out
            };
            hint_step.findings.push((spot_of(cell), mark));
        }
        hint_step
    }

    /// For a cell that has been settled.
    pub fn of(&self, cell: Cell) -> Explanation {
        self.tell(&self.steps_for(vec![cell]))
    }

    /// Supposes a mine in the cell, and follows the numbers until one of them cannot be met.
    pub fn by_contradiction(mut self, cell: Cell) -> Option<Explanation> {
        self.logic.mark_mine(cell);
        self.steps.push(Step {
            technique: &techniques::SUPPOSING,
            clues: Vec::new(),
            settled: vec![cell],
            sentence: t!(
                "Suponha uma mina na {}.",
                "Suppose a mine at {}.",
                cell.words()
            ),
        });
        loop {
            if let Some(clue) = self
                .board
                .size
                .cells()
                .find(|&clue| self.logic.is_broken(clue))
            {
                return Some(self.contradiction_at(clue, cell));
            }
            let deduction = self.logic.deduce()?;
            if deduction.mines.count() > self.logic.mines_left {
                return None;
            }
            self.apply(deduction);
        }
    }

    fn contradiction_at(&self, clue: Cell, supposed: Cell) -> Explanation {
        let how = if self.logic.lacks(clue) < 0 {
            t!("minas demais", "too many mines")
        } else {
            t!("minas de menos", "too few mines")
        };
        let ending = t!(
            "Assim {} ficaria com {how}. Então a suposição é falsa, e a casa é segura.",
            "That would leave {} with {how}. So the supposition is false, and the cell is safe.",
            name(self.board, clue)
        );
        let steps = self.steps_for(self.board.size.neighbours(clue).collect());
        let cells = [vec![clue], self.tell(&steps).cells].concat();
        let sentences = steps
            .iter()
            .map(|step| step.sentence.clone())
            .chain([ending])
            .collect();
        Explanation::in_one_step(&techniques::SUPPOSING, sentences, cells, supposed)
    }
}

impl Explanation {
    /// For an argument whose parts prove nothing alone, and which shows this cell to be safe.
    pub fn in_one_step(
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
    match sentences {
        [only] => only.clone(),
        _ => joined(
            (1..).zip(sentences).map(|(number, sentence)| {
                t!("Passo {number}: {sentence}", "Step {number}: {sentence}")
            }),
            " ",
        ),
    }
}
