//! Campo Minado's coach: the cell to open next, and why.

#[cfg(test)]
mod tests;

use super::board::{Board, Face, MINES};
use super::explanation::{Explanation, no_layout_has_a_mine};
use super::field::Cell;
use super::logic::Logic;
use super::moves::Move;
use super::odds::{self, Budget, CellRisk};
use super::proof::{Argument, Proof};
use super::risk::{self, Guess, Reason};
use crate::kit::rules::price::TINY;
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{percent, t};

pub struct Advice {
    pub cell: Cell,
    pub risk: f64,
    pub why: String,
    /// The cells that the reason speaks of.
    pub from: Vec<Cell>,
    pub steps: Vec<HintStep>,
    /// Each undecided cell's risk, where that had to be worked out.
    pub risks: Vec<CellRisk>,
    pub is_estimate: bool,
    /// The safest cell, where the advice is a guess that is only taken early because it must come.
    pub if_put_off: Option<CellRisk>,
}

impl Advice {
    fn new(cell: Cell, Explanation { why, cells, steps }: Explanation) -> Self {
        Self {
            cell,
            risk: 0.0,
            why,
            from: cells,
            steps,
            risks: Vec::new(),
            is_estimate: false,
            if_put_off: None,
        }
    }

    /// What a player's guess of this risk is to be set beside. Putting off a 50/50 is no slip, and
    /// is no excuse either for a poor guess elsewhere.
    pub fn for_comparing_with(self, risk: f64) -> Self {
        match self.if_put_off {
            Some(safest) if risk < self.risk - TINY => Self {
                cell: safest.cell,
                risk: safest.risk,
                from: Vec::new(),
                ..self
            },
            _ => self,
        }
    }

    /// A flag has to be lifted first.
    pub fn as_move(&self, board: &Board) -> Move {
        if board.faces[self.cell] == Face::Flagged {
            Move::Flag(self.cell)
        } else {
            Move::Open(self.cell)
        }
    }
}

/// Where to begin. Near a corner the first flood is likelier to lead somewhere.
pub fn first_cell(board: &Board) -> Cell {
    let inset = if board.size.columns > 16 { 4 } else { 3 };
    Cell::new(inset, inset)
}

pub fn advise_first(board: &Board) -> Advice {
    let why = t!(
        "A primeira casa é sempre um zero. Perto de um canto, ela costuma abrir um bom começo.",
        "The first cell is always a zero. Near a corner, it tends to open a good start."
    );
    let steps = vec![HintStep::direct(t!(
        "A primeira casa nunca tem mina. Na borda ela tem menos vizinhas para abrir, então fique um pouco para dentro.",
        "The first cell never has a mine. On an edge it has fewer neighbours to open, so stay a little inside."
    ))];
    Advice::new(
        first_cell(board),
        Explanation {
            why,
            cells: Vec::new(),
            steps,
        },
    )
}

/// Tries the simple rules, then a count of every layout, and only then a guess.
pub fn advise(board: &Board) -> Advice {
    let mut proof = Proof::new(board);
    if let Some(argument) = proof.by_rules() {
        return by_argument(board, &proof.logic, argument);
    }
    let Some(odds) = odds::count(&proof.logic, &mut Budget(odds::STEPS_FOR_A_HINT)) else {
        return by_estimate(board, &proof.logic);
    };
    let safest = safest(board, &odds.risks);
    let advice = if safest.risk == 0.0 {
        let safe = odds.safe_cells();
        match proof.beyond_rules(&safe) {
            Some(argument) => by_argument(board, &proof.logic, argument),
            None => Advice::new(safe[0], no_layout_has_a_mine(board, &proof.logic, safe[0])),
        }
    } else {
        let best = risk::choose(&proof.logic, &odds).unwrap_or(Guess {
            chosen: safest,
            reason: Reason::LookAhead,
        });
        let why = reason_for_guess(&best, safest.risk);
        let can_be_put_off = matches!(best.reason, Reason::Pocket | Reason::CoinToss);
        Advice {
            if_put_off: can_be_put_off.then_some(safest),
            ..guess(&proof.logic, best.chosen, why)
        }
    };
    Advice {
        risks: odds.risks,
        ..advice
    }
}

/// Among equals, one with no flag on it.
fn safest(board: &Board, risks: &[CellRisk]) -> CellRisk {
    let is_flagged = |each: &CellRisk| board.faces[each.cell] == Face::Flagged;
    let safest = risks.iter().copied().min_by(|a, b| {
        a.risk
            .total_cmp(&b.risk)
            .then(is_flagged(a).cmp(&is_flagged(b)))
    });
    safest.unwrap_or(CellRisk {
        cell: Cell::new(1, 1),
        risk: 0.0,
    })
}

fn reason_for_guess(Guess { chosen, reason }: &Guess, least_risk: f64) -> String {
    let because = match reason {
        Reason::Endgame { chance_of_winning } => t!(
            "e, testando todas as jogadas até o fim, nenhuma vence mais: {}",
            "and of all plays tried to the end, none wins more often: {}",
            percent(*chance_of_winning)
        ),
        Reason::Pocket => t!(
            "e é a melhor de um trecho cercado, que nenhuma outra jogada vai esclarecer",
            "and is the best of a walled-in part, which no other move will settle"
        ),
        Reason::CoinToss => t!(
            "e nenhuma jogada futura a distingue de outra, então é melhor arriscar já",
            "and no later move can tell it from another, so it is best risked now"
        ),
        Reason::LookAhead if percent(chosen.risk) == percent(least_risk) => {
            t!("e nenhuma tem menos", "and none has less")
        }
        Reason::LookAhead => t!(
            "e ela ensina mais do que a menos arriscada, de {}",
            "and it teaches more than the least risky, at {}",
            percent(least_risk)
        ),
    };
    t!(
        "Nenhuma casa é garantida, então é um chute. Esta tem {} de risco de mina, {because}.",
        "No cell is certain, so it is a guess. This one has a {} risk of a mine, {because}.",
        percent(chosen.risk)
    )
}

fn by_estimate(board: &Board, logic: &Logic) -> Advice {
    let risks = odds::estimate(logic);
    let safest = safest(board, &risks);
    let rounded = (safest.risk * 100.0).round() / 100.0;
    let why = t!(
        "É um chute: as combinações são demais para contar. O risco de mina nesta casa é de uns {}, mas isso é uma estimativa.",
        "It is a guess: there are too many combinations to count. The risk of a mine here is about {}, but that is an estimate.",
        percent(rounded)
    );
    Advice {
        risks,
        is_estimate: true,
        ..guess(logic, safest, why)
    }
}

fn guess(logic: &Logic, CellRisk { cell, risk }: CellRisk, why: String) -> Advice {
    let cells = logic.clues_around(cell);
    let no_certainty = t!(
        "Não vejo casa garantida: há {} por achar, em {} casas em dúvida.",
        "I see no certain cell, with {} to find in {} doubtful cells.",
        MINES.count(logic.mines_left),
        logic.undecided
    );
    let steps = vec![
        HintStep::by(&SEARCH, no_certainty),
        HintStep::by(&SEARCH, why.clone()).pointing_at(&cells),
    ];
    Advice {
        risk,
        ..Advice::new(cell, Explanation { why, cells, steps })
    }
}

fn by_argument(board: &Board, logic: &Logic, argument: Argument) -> Advice {
    Advice::new(argument.safe, Explanation::of(board, logic, argument))
}
