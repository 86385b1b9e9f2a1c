//! What a move on the minefield was worth: the cell's risk, beside the safest that could be proved.

use super::board::{Board, Face};
use super::coach::{self, Advice};
use super::explanation::Explanation;
use super::field::Cell;
use super::logic::{Logic, State};
use super::moves::Move;
use super::odds::{self, Budget, CellRisk};
use super::proof::Proof;
use crate::kit::rules::price::{Cost, Grade, Price, TINY};
use crate::kit::text::{percent, t};

/// An estimated risk may be off by about this much, which is not held against the player.
const ESTIMATE_MARGIN: f64 = 0.1;

/// An opening may lose at once. `cells` are those that the reason speaks of.
fn marked(price: Price, cells: &[Cell]) -> Price {
    Price {
        marks: cells.iter().map(Cell::to_string).collect(),
        ..price.sudden()
    }
}

fn proved_safe() -> Price {
    Price::best(
        Cost::Chance(0.0),
        t!(
            "Dava para provar que não havia mina.",
            "It could be proved that there was no mine."
        ),
    )
}

/// `cells` are those that the move opens.
pub fn of_opening(board: &Board, cells: &[Cell]) -> Price {
    let mut proof = Proof::new(board);
    let mut unproved = cells.to_vec();
    unproved.retain(|&cell| proof.until_settled(cell) != State::Safe);
    if unproved.is_empty() {
        return marked(
            proved_safe(),
            &Explanation::of_steps(board, &proof.steps_for(cells[0])).cells,
        );
    }

    let advice = coach::advise(board);
    if let Some(&mine) = unproved
        .iter()
        .find(|&&cell| proof.logic.states[cell] == State::Mine)
    {
        let explanation = Explanation::of_steps(board, &proof.steps_for(mine));
        let why = t!(
            "Dava para provar que havia mina na {}. {}",
            "It could be proved that there was a mine at {}. {}",
            mine.words(),
            explanation.why
        );
        let better = advice.as_move(board);
        let price = Price::new(Grade::Error, Cost::Chance(1.0 - advice.risk), better, why);
        return marked(price, &explanation.cells);
    }

    let Risk {
        chance,
        is_estimate,
    } = highest_risk(&unproved, &advice, &proof.logic);
    if chance == 0.0 {
        return marked(proved_safe(), &[]);
    }
    let advice = advice.for_comparing_with(chance);
    let better = advice.as_move(board);
    let margin = if is_estimate { ESTIMATE_MARGIN } else { 0.0 };
    let extra = (chance - advice.risk - margin).max(0.0);
    let (grade, why) = grade_of_guess(chance, extra, &advice);
    let price = Price {
        is_estimate,
        ..Price::new(grade, Cost::Chance(extra), better, why)
    };
    marked(price, &advice.from)
}

struct Risk {
    chance: f64,
    is_estimate: bool,
}

/// It uses the risks behind the advice, where the coach had to work them out.
fn highest_risk(cells: &[Cell], advice: &Advice, logic: &Logic) -> Risk {
    let highest = |risks: &[CellRisk]| {
        risks
            .iter()
            .filter(|each| cells.contains(&each.cell))
            .map(|each| each.risk)
            .fold(0.0, f64::max)
    };
    if advice.risks.iter().any(|each| each.cell == cells[0]) {
        return Risk {
            chance: highest(&advice.risks),
            is_estimate: advice.is_estimate,
        };
    }
    match odds::count(logic, &mut Budget(odds::STEPS_FOR_A_HINT / 8)) {
        Some(odds) => Risk {
            chance: highest(&odds.risks),
            is_estimate: false,
        },
        None => Risk {
            chance: highest(&odds::estimate(logic)),
            is_estimate: true,
        },
    }
}

/// The grade and its reason. `extra` is the risk beyond that of the advice.
fn grade_of_guess(risk: f64, extra: f64, advice: &Advice) -> (Grade, String) {
    let own = percent(risk);
    let least = percent(advice.risk);
    let other = advice.cell.words();
    if risk > 1.0 - TINY {
        (
            Grade::Error,
            t!(
                "Juntando os números e o total de minas, ali só podia haver mina.",
                "By the numbers together and the count of mines, that could only be a mine."
            ),
        )
    } else if advice.risk == 0.0 {
        (
            Grade::of(extra, 0.0, 0.3),
            t!(
                "Tinha {own} de risco, e dava para provar que a casa na {other} era segura.",
                "It had a {own} risk, and the cell at {other} could be proved safe."
            ),
        )
    } else if extra <= TINY {
        (
            Grade::Best,
            t!(
                "Era preciso chutar, e {own} de risco era uma boa aposta.",
                "A guess was needed, and a {own} risk was a good bet."
            ),
        )
    } else {
        (
            Grade::of(extra, 0.08, 0.3),
            t!(
                "Era preciso chutar, mas o risco era de {own}; na {other}, de {least}.",
                "A guess was needed, but the risk was {own}; at {other} it was {least}."
            ),
        )
    }
}

/// A flag risks nothing by itself, so it costs nothing, but a wrong one misleads.
pub fn of_flags(board: &Board, cells: &[Cell]) -> Price {
    let states: Vec<State> = cells
        .iter()
        .map(|&cell| Proof::new(board).until_settled(cell))
        .collect();
    let are_proved_mines = states.iter().all(|&state| state == State::Mine);
    let lifts = board.faces[cells[0]] == Face::Flagged;
    let (grade, why) = match (lifts, are_proved_mines) {
        (true, false) => (
            Grade::Best,
            t!(
                "Tirou uma bandeira que não tinha prova.",
                "It lifted a flag that had no proof."
            ),
        ),
        (true, true) => (
            Grade::Good,
            t!(
                "Tirou a bandeira de uma mina provada.",
                "It lifted the flag from a proved mine."
            ),
        ),
        (false, true) => (
            Grade::Best,
            t!(
                "Dava para provar que havia mina.",
                "It could be proved that there was a mine."
            ),
        ),
        (false, false) if states.contains(&State::Safe) => (
            Grade::Weak,
            t!(
                "Pôs bandeira numa casa que dava para provar segura.",
                "It flagged a cell that could be proved safe."
            ),
        ),
        (false, false) => (
            Grade::Good,
            t!(
                "Um ou dois números não provavam essa mina: cuidado ao confiar na bandeira.",
                "One or two numbers did not prove that mine: take care in trusting the flag."
            ),
        ),
    };
    if grade == Grade::Best {
        return Price::best(Cost::Chance(0.0), why);
    }
    let better = match board.opened {
        0 => Move::Open(coach::first_cell(board)),
        _ => coach::advise(board).as_move(board),
    };
    Price::new(grade, Cost::Chance(0.0), better, why)
}
