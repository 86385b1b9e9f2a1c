//! What a move on the minefield was worth: the cell's risk, beside the safest that could be proved.

use super::board::{Board, Face};
use super::coach::{self, CERTAIN, COUNTING_STEPS};
use super::field::Cell;
use super::logic::State;
use super::moves::Move;
use super::odds::{self, Budget};
use super::proof::Proof;
use crate::rules::price::{Cost, Grade, Price};
use crate::text::{percent, t};

/// What the simple rules make of a cell.
fn settled(board: &Board, cell: Cell) -> (State, Proof<'_>) {
    let mut proof = Proof::new(board);
    (proof.until_settled(cell), proof)
}

fn marked(price: Price, cells: &[Cell]) -> Price {
    Price {
        marks: cells.iter().map(Cell::to_string).collect(),
        is_sudden: true,
        ..price
    }
}

/// `cells` are those that the move opens.
pub fn of_opening(board: &Board, cells: &[Cell]) -> Price {
    let mut proof = Proof::new(board);
    let unproved: Vec<Cell> = cells
        .iter()
        .copied()
        .filter(|&cell| proof.until_settled(cell) != State::Safe)
        .collect();
    let proved_safe = || {
        Price::best(
            Cost::Chance(0.0),
            t!(
                "Dava para provar que não havia mina.",
                "It could be proved that there was no mine."
            ),
        )
    };
    if unproved.is_empty() {
        return marked(proved_safe(), &proof.of(cells[0]).cells);
    }
    let advice = coach::advise(board);
    let better = advice.as_move(board);
    if let Some(&mine) = unproved
        .iter()
        .find(|&&cell| proof.logic.states[cell] == State::Mine)
    {
        let explanation = proof.of(mine);
        let why = t!(
            "Dava para provar que havia mina na {}. {}",
            "It could be proved that there was a mine at {}. {}",
            mine.words(),
            explanation.why
        );
        return marked(
            Price::new(Grade::Error, Cost::Chance(1.0 - advice.risk), better, why),
            &explanation.cells,
        );
    }
    let risk_of = |cell: &Cell| {
        advice
            .risks
            .iter()
            .find(|(other, _)| other == cell)
            .map(|&(_, risk)| risk)
    };
    let counted =
        || odds::count(&proof.logic, &mut Budget(COUNTING_STEPS / 8)).map(|odds| odds.risks);
    let (risks, is_estimate) = match (risk_of(&unproved[0]), counted) {
        (Some(_), _) => (advice.risks.clone(), advice.is_estimate),
        (None, counted) => counted().map_or_else(
            || (odds::estimate(&proof.logic), true),
            |risks| (risks, false),
        ),
    };
    let risk = risks
        .iter()
        .filter(|(cell, _)| unproved.contains(cell))
        .map(|&(_, risk)| risk)
        .fold(0.0, f64::max);
    let own = percent(risk);
    let least = percent(advice.risk);
    let other = advice.cell.words();
    let extra = (risk - advice.risk - if is_estimate { 0.1 } else { 0.0 }).max(0.0);
    let (grade, why) = match risk {
        0.0 => return marked(proved_safe(), &[]),
        _ if risk > CERTAIN => (
            Grade::Error,
            t!(
                "Juntando os números e o total de minas, ali só podia haver mina.",
                "By the numbers together and the count of mines, that could only be a mine."
            ),
        ),
        _ if advice.risk == 0.0 => (
            Grade::of(extra, 0.0, 0.3),
            t!(
                "Tinha {own} de risco, e dava para provar que a casa na {other} era segura.",
                "It had a {own} risk, and the cell at {other} could be proved safe."
            ),
        ),
        _ if extra <= 1e-9 => (
            Grade::Best,
            t!(
                "Era preciso chutar, e {own} de risco era uma boa aposta.",
                "A guess was needed, and a {own} risk was a good bet."
            ),
        ),
        _ => (
            Grade::of(extra, 0.08, 0.3),
            t!(
                "Era preciso chutar, mas o risco era de {own}; na {other}, de {least}.",
                "A guess was needed, but the risk was {own}; at {other} it was {least}."
            ),
        ),
    };
    marked(
        Price {
            is_estimate,
            ..Price::new(grade, Cost::Chance(extra), better, why)
        },
        &advice.from,
    )
}

/// A flag risks nothing by itself, so it costs nothing, but a wrong one misleads.
pub fn of_flags(board: &Board, cells: &[Cell]) -> Price {
    let free = Cost::Chance(0.0);
    if board.faces[cells[0]] == Face::Flagged && settled(board, cells[0]).0 != State::Mine {
        return Price::best(
            free,
            t!(
                "Tirou uma bandeira que não tinha prova.",
                "It lifted a flag that had no proof."
            ),
        );
    }
    let states: Vec<State> = cells.iter().map(|&cell| settled(board, cell).0).collect();
    let (grade, why) = match board.faces[cells[0]] {
        Face::Flagged => (
            Grade::Good,
            t!(
                "Tirou a bandeira de uma mina provada.",
                "It lifted the flag from a proved mine."
            ),
        ),
        _ if states.iter().all(|&state| state == State::Mine) => {
            return Price::best(
                free,
                t!(
                    "Dava para provar que havia mina.",
                    "It could be proved that there was a mine."
                ),
            );
        }
        _ if states.contains(&State::Safe) => (
            Grade::Weak,
            t!(
                "Pôs bandeira numa casa que dava para provar segura.",
                "It flagged a cell that could be proved safe."
            ),
        ),
        _ => (
            Grade::Good,
            t!(
                "Um ou dois números não provavam essa mina: cuidado ao confiar na bandeira.",
                "One or two numbers did not prove that mine: take care in trusting the flag."
            ),
        ),
    };
    let better = if board.opened == 0 {
        Move::Open(coach::first_cell(board))
    } else {
        coach::advise(board).as_move(board)
    };
    Price::new(grade, free, better, why)
}
