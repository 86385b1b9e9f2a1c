//! Campo Minado's coach: the cell to open next, and why.

#[cfg(test)]
mod tests;

use super::board::{Board, Face, MINES};
use super::deep::{self, DeepStep};
use super::field::Cell;
use super::logic::{Deduction, Logic};
use super::moves::Move;
use super::odds::{self, Budget, CellRisk};
use super::proof::{self, Explanation, Proof};
use super::risk::{self, Guess, Reason};
use super::techniques;
use crate::rules::price::TINY;
use crate::rules::{HintStep, SEARCH};
use crate::text::{joined, percent, t};

/// For counting the layouts: about half a screen frame of work.
pub const COUNTING_STEPS: usize = 4_000_000;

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
    if let Some(deduction) = proof.until_safe() {
        return by_rule(board, proof, deduction);
    }
    let Some(odds) = odds::count(&proof.logic, &mut Budget(COUNTING_STEPS)) else {
        return by_estimate(board, &proof.logic);
    };
    let safest = safest(board, &odds.risks);
    let advice = if safest.risk == 0.0 {
        by_counting(board, proof, &odds.safe_cells())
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

fn by_rule(board: &Board, mut proof: Proof, deduction: Deduction) -> Advice {
    let safe: Vec<Cell> = deduction.safe.collect();
    let unflagged = safe
        .iter()
        .copied()
        .find(|&cell| board.faces[cell] == Face::Closed);
    let cell = unflagged.unwrap_or(safe[0]);
    proof.apply(deduction);
    Advice::new(cell, proof.of(cell))
}

/// For cells that only a count of every layout has shown to be safe. It looks for the shortest
/// argument that a person can follow.
fn by_counting(board: &Board, proof: Proof, safe: &[Cell]) -> Advice {
    let logic = proof.logic.clone();
    let (cell, explanation) = match deep::plainest(&logic, safe) {
        Some((cell, DeepStep::Count(clues))) => {
            (cell, Some(no_mine_is_left_over(board, &logic, cell, clues)))
        }
        Some((cell, DeepStep::Supposition(_))) => (cell, proof.by_contradiction(cell)),
        None => (safe[0], None),
    };
    Advice::new(
        cell,
        explanation.unwrap_or_else(|| no_layout_has_a_mine(board, &logic, cell)),
    )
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
            proof::name(board, clue),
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
fn no_layout_has_a_mine(board: &Board, logic: &Logic, cell: Cell) -> Explanation {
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
