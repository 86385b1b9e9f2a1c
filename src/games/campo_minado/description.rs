//! A puzzle of Campo Minado as data, such as `campo=o..x-...a-x...`. It is a layout with hyphens
//! between its rows, in which `a` is another cell that starts opened.

use super::CampoMinado;
use super::board::{Board, Face, MINES};
use super::field::{Cell, Layout};
use super::logic::Logic;
use super::odds::{self, Budget};
use crate::kit::rules::Rule;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{Fields, LineWriter};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, joined, refusal, t};

const FIELD: Phrase = Phrase::new("campo", "field");

#[derive(Clone, Debug)]
pub struct FieldPuzzle {
    layout: Layout,
    /// The cells that start opened, beyond those that the layout's own start opens.
    opened: Vec<Cell>,
}

impl FieldPuzzle {
    pub fn new(layout: Layout, mut opened: Vec<Cell>) -> Self {
        let from_the_start =
            Board::new(layout.size).flood(&layout, layout.start.into_iter().collect());
        opened.retain(|cell| !from_the_start.contains(cell));
        opened.sort();
        opened.dedup();
        Self { layout, opened }
    }

    pub fn start(&self) -> CampoMinado {
        let opened = self.opened.iter().copied().chain(self.layout.start);
        CampoMinado::laid(self.layout.clone(), opened.collect())
    }

    pub fn cells_to_open(&self) -> usize {
        self.start().board.safe_left()
    }

    /// Whether some cell can be proved safe at every turn, until the field is clear.
    fn needs_no_guess(&self, board: &Board) -> bool {
        let mut logic = Logic::of(board);
        // One budget for the whole field, so that it is refused quickly.
        let mut budget = Budget(odds::STEPS_FOR_A_HINT);
        loop {
            logic.follow(&self.layout);
            if logic.mines_left == 0 || logic.mines_left == logic.undecided {
                return true;
            }
            let safe = odds::count(&logic, &mut budget).map(|odds| odds.safe_cells());
            let Some(safe) = safe.filter(|safe| !safe.is_empty()) else {
                return false;
            };
            for cell in safe {
                logic.open(cell, self.layout.number(cell));
            }
        }
    }
}

fn read_field(text: &str) -> Result<FieldPuzzle, Refusal> {
    let text = text.to_ascii_lowercase();
    let layout = text
        .replace('-', "/")
        .replace('a', ".")
        .parse()
        .map_err(|problem| {
            refusal!(
                "linhas separadas por hífen, com x, ponto, o e a. {problem}",
                "rows with hyphens between them, made of x, a dot, o and a. {problem}"
            )
        })?;
    let mut opened = Vec::new();
    for (row, line) in (1..).zip(text.split('-')) {
        opened.extend(
            line.match_indices('a')
                .map(|(at, _)| Cell::new(row, at + 1)),
        );
    }
    Ok(FieldPuzzle::new(layout, opened))
}

impl Description for FieldPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        fields.required(FIELD, read_field)
    }

    fn write(&self, line: &mut LineWriter) {
        let size = self.layout.size;
        let symbol = |cell| {
            if self.opened.contains(&cell) {
                'a'
            } else {
                self.layout.symbol(cell)
            }
        };
        let rows = (1..=size.rows).map(|row| size.row(row).map(symbol).collect::<String>());
        line.value(FIELD, joined(rows, "-"));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let field = self.start();
        let board = &field.board;
        let opened = board
            .size
            .cells()
            .filter(|&cell| board.faces[cell] != Face::Closed)
            // With two numbers that differ, the example shows which comes first.
            .min_by_key(|cell| cell.row() == cell.column());
        let Some(example) = opened.filter(|_| board.safe_left() > 0) else {
            return Err(refusal!(
                "O campo tem de começar com alguma casa aberta, e com alguma por abrir",
                "The field must start with a cell opened, and with one left to open"
            ));
        };
        if !self.needs_no_guess(board) {
            return Err(refusal!(
                "Esse enigma não tem solução: não consigo limpar o campo sem chutar",
                "That puzzle has no solution: I cannot clear the field without a guess"
            ));
        }
        let twist = t!(
            "Aqui nunca é preciso chutar: sempre há uma casa que dá para provar que é segura.",
            "You never need to guess here: there is always a cell that you can prove is safe."
        );
        let rule = with_how_to_play(
            Rule::named(Phrase::new("Sem chute", "No guessing")).twist(twist),
            example,
        )
        .fact(t!(
            "O campo tem {}.",
            "The field has {}.",
            MINES.count(board.size.mines)
        ));
        let aim = t!(
            "vencer sem chutar, abrindo só casas que dá para provar que são seguras",
            "win without guessing, opening only cells that can be proved safe"
        );
        let question = t!(
            "Ache uma casa fechada que com certeza não tem mina. Escreva a linha e a coluna dela.",
            "Find a closed cell that certainly has no mine. Write its row and its column."
        );
        Ok(Puzzle::new(field, rule, Goal::Flawless, aim)
            .on_paper(WorksheetTask::NextMove, question))
    }
}

/// The `example` is open already, so a player who copies it can't hit a mine.
fn with_how_to_play(rule: Rule, example: Cell) -> Rule {
    rule.fact(aim())
        .fact(what_a_number_counts())
        .with_the_picture(t!(
            "Um pontinho é zero. Os quadrados são casas fechadas.",
            "A dot is zero. The squares are closed cells."
        ))
        .in_play(how_to_open(example))
}

/// On a screen it is two lines, which is all that the hard field leaves of 24.
pub fn classic_rule() -> Rule {
    Rule::usual()
        .fact(aim())
        .with_the_picture(t!(
            "Uma casa aberta mostra quantas minas há em volta dela, até na diagonal.",
            "An opened cell shows how many mines are next to it, diagonals too."
        ))
        .without_the_picture(what_a_number_counts())
        .without_the_picture(how_to_open(Cell::new(5, 2)))
        .without_the_picture(t!(
            "Uma bandeira só serve para você lembrar onde há mina.",
            "A flag is just to remind you where a mine is."
        ))
}

fn aim() -> String {
    t!(
        "Abra todas as casas sem mina. Se abrir uma mina, você perde.",
        "Open every cell that has no mine. If you open a mine, you lose."
    )
}

fn what_a_number_counts() -> String {
    t!(
        "Uma casa aberta mostra quantas minas há nas casas em volta dela, contando as diagonais.",
        "An open cell shows how many mines are in the cells around it, diagonals included."
    )
}

fn how_to_open(example: Cell) -> String {
    let (row, column) = (example.row(), example.column());
    t!(
        "Para abrir uma casa, digite a linha e a coluna dela: {row} {column} seria a linha {row}, coluna {column}.",
        "To open a cell, type its row and column: {row} {column} would be row {row}, column {column}."
    )
}
