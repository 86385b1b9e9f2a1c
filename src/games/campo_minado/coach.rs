//! Campo Minado's coach: the cell to open next, and why.

use super::board::{Board, Face, MINES};
use super::field::Cell;
use super::logic::{Deduction, Logic, Rule, State};
use super::odds::{self, Budget, Odds};
use super::risk;
use crate::text::{capitalised, joined, percent, t};

/// For counting and then for looking ahead: about half a screen frame of work.
pub const COUNTING_STEPS: usize = 4_500_000;
/// A sum of floats may fall just short of 1 for a certain mine.
const CERTAIN: f64 = 1.0 - 1e-9;

pub struct Advice {
    pub cell: Cell,
    pub why: String,
    /// The cells that the reason speaks of.
    pub from: Vec<Cell>,
}

/// All that the simple rules give before they reach a safe cell.
struct Reasoning<'a> {
    board: &'a Board,
    logic: Logic,
    /// Each mine found, with the rule that found it.
    mines: Vec<(Cell, Rule)>,
    safe: Option<Deduction>,
}

pub fn advise(board: &Board) -> Advice {
    let reasoning = Reasoning::new(board);
    if let Some(deduction) = reasoning.safe {
        return reasoning.explain(deduction);
    }
    let logic = &reasoning.logic;
    let least_risky = |risks: &[(Cell, f64)]| {
        let key = |&(cell, risk): &(Cell, f64)| (risk, board.faces[cell] == Face::Flagged);
        let least = risks.iter().copied().reduce(|best, next| if key(&next) < key(&best) { next } else { best });
        least.unwrap_or((Cell::new(1, 1), 0.0))
    };
    let mut budget = Budget(COUNTING_STEPS);
    let Some(odds) = odds::count(logic, &mut budget) else {
        let (cell, risk) = least_risky(&odds::estimate(logic));
        let why = t!(
            "É um chute: as combinações são demais para contar. O risco de mina nesta casa é de uns {}, mas isso é uma estimativa.",
            "It is a guess: there are too many combinations to count. The risk of a mine here is about {}, but that is an estimate.",
            percent((risk * 100.0).round() / 100.0)
        );
        return Advice { cell, why, from: Vec::new() };
    };
    let (cell, least) = least_risky(&odds.risks);
    if least == 0.0 {
        return reasoning.explain_count(cell, &odds);
    }
    let (cell, risk) = risk::choose(logic, &odds, &mut budget).unwrap_or((cell, least));
    let comparison = if percent(risk) == percent(least) {
        t!("e nenhuma tem menos", "and none has less")
    } else {
        t!(
            "e ela ensina mais do que a menos arriscada, de {}",
            "and it teaches more than the least risky, at {}",
            percent(least)
        )
    };
    let why = t!(
        "Nenhuma casa é garantida, então é um chute. Esta tem {} de risco de mina, {comparison}.",
        "No cell is certain, so it is a guess. This one has a {} risk of a mine, {comparison}.",
        percent(risk)
    );
    Advice { cell, why, from: reasoning.clues_around(cell) }
}

/// If opening `cell` is a risk although another is known to be safe: that risk, and the safe cell.
pub fn needless_risk(board: &Board, cell: Cell) -> Option<(f64, Cell)> {
    let odds = odds::count(&Reasoning::new(board).logic, &mut Budget(COUNTING_STEPS))?;
    let risk = odds.risks.iter().find(|&&(other, _)| other == cell).map_or(1.0, |&(_, risk)| risk);
    odds.risks.iter().find(|&&(_, least)| least == 0.0 && risk > 0.0).map(|&(safe, _)| (risk, safe))
}

impl<'a> Reasoning<'a> {
    fn new(board: &'a Board) -> Self {
        let (mut logic, mut mines) = (Logic::of(board), Vec::new());
        while let Some(deduction) = logic.deduce() {
            if deduction.safe.count() > 0 {
                return Self { board, logic, mines, safe: Some(deduction) };
            }
            for mine in deduction.mines {
                logic.mark_mine(mine);
                mines.push((mine, deduction.rule));
            }
        }
        Self { board, logic, mines, safe: None }
    }

    fn clues_around(&self, cell: Cell) -> Vec<Cell> {
        self.board.size.neighbours(cell).filter(|&clue| self.logic.is_clue(clue)).collect()
    }

    fn mines_around(&self, cell: Cell) -> Vec<Cell> {
        self.board.size.neighbours(cell).filter(|&mine| self.logic.states[mine] == State::Mine).collect()
    }

    /// `o 1 na linha 3, coluna 4`
    fn name(&self, clue: Cell) -> String {
        let number = usize::from(self.logic.lacks(clue).unsigned_abs()) + self.mines_around(clue).len();
        t!("o {number} na {}", "the {number} at {}", clue.words())
    }

    fn explain(&self, deduction: Deduction) -> Advice {
        let safe: Vec<Cell> = deduction.safe.collect();
        let cell = safe.iter().copied().find(|&cell| self.board.faces[cell] == Face::Closed).unwrap_or(safe[0]);
        let (why, clues) = match deduction.rule {
            Rule::One(clue) => (self.explain_one(clue), vec![clue]),
            Rule::Two { needy, sated } => (self.explain_two(needy, sated, deduction.mines.count()), vec![needy, sated]),
        };
        let mines = clues.iter().flat_map(|&clue| self.mines_around(clue));
        Advice { cell, why, from: clues.iter().copied().chain(mines).collect() }
    }

    fn explain_one(&self, clue: Cell) -> String {
        let (name, mines) = (capitalised(&self.name(clue)), self.mines_around(clue));
        let touches = match mines.len() {
            0 => t!("não toca mina alguma", "touches no mine"),
            1 => t!("já toca uma mina", "already touches a mine"),
            many => t!("já toca {many} minas", "already touches {many} mines"),
        };
        let proofs = self.mines.iter().filter(|(mine, _)| mines.contains(mine)).map(|&(mine, rule)| match rule {
            Rule::One(by) => t!(
                " Há mina na {}: {} precisa dela.",
                " There is a mine at {}: {} needs it.",
                mine.words(),
                self.name(by)
            ),
            Rule::Two { needy, sated } => t!(
                " Há mina na {}: {} precisa de mais minas do que {} pode dividir com ele.",
                " There is a mine at {}: {} needs more mines than {} can share with it.",
                mine.words(),
                self.name(needy),
                self.name(sated)
            ),
        });
        let proofs: String = match mines.len() {
            0..=2 => proofs.collect(),
            _ => t!(" Elas estão em: {}.", " They are at: {}.", joined(mines.iter().map(|mine| mine.words()), "; ")),
        };
        t!("{name} {touches}, então esta casa é segura.{proofs}", "{name} {touches}, so this cell is safe.{proofs}")
    }

    fn explain_two(&self, needy: Cell, sated: Cell, own_cells: usize) -> String {
        let lacks = |clue| MINES.count(self.logic.lacks(clue).unsigned_abs().into());
        let (first, second) = (capitalised(&self.name(needy)), self.name(sated));
        let shared = if own_cells == 0 {
            t!(
                "e todas as casas possíveis também tocam {second}",
                "and every cell that could hold one also touches {second}"
            )
        } else {
            t!(
                "e só há lugar para {own_cells} longe de outro número, {second}",
                "and there is room for only {own_cells} away from another number, {second}"
            )
        };
        t!(
            "{first} ainda precisa de {}, {shared}. Este só precisa de {}, e assim fica completo: suas outras vizinhas, como esta, são seguras.",
            "{first} still needs {}, {shared}. That one needs just {}, so it is then complete: its other neighbours, like this one, are safe.",
            lacks(needy),
            lacks(sated)
        )
    }

    fn explain_count(&self, cell: Cell, odds: &Odds) -> Advice {
        let from = self.clues_around(cell);
        let unfound = self.logic.mines_left - odds.risks.iter().filter(|&&(_, risk)| risk > CERTAIN).count();
        let why = match from.first() {
            _ if unfound == 0 => t!(
                "Os números já mostram onde está cada mina do campo, {} ao todo, e nenhuma está nesta casa.",
                "The numbers already show where every mine of the field is, {} in all, and none is in this cell.",
                self.board.size.mines
            ),
            None => t!(
                "Os números à vista precisam de todas as minas que faltam achar, {unfound} ao todo. Não sobra nenhuma para esta casa.",
                "The numbers in sight need all the mines that are yet to be found, {unfound} in all. None is left for this cell."
            ),
            Some(&clue) => t!(
                "Suponha uma mina aqui e siga os números, começando com {}: algum deles, ou o total de minas, deixa de bater. Então esta casa é segura.",
                "Suppose a mine here and follow the numbers, starting with {}: one of them, or the count of mines, stops adding up. So this cell is safe.",
                self.name(clue)
            ),
        };
        Advice { cell, why, from }
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::super::endgame;
    use super::super::field::{Layout, Size};
    use super::super::generate::{Fairness, lay};
    use super::*;
    use crate::dice::Seed;

    /// Random layouts with random safe cells opened, which tangles the numbers more than play does.
    fn scattered(size: Size, opened: usize, seed: u64) -> (Layout, Board) {
        let mut cells: Vec<Cell> = size.cells().collect();
        let (mines, safe) = Seed(seed).dice().choose(&mut cells, size.mines + opened).split_at(size.mines);
        let (layout, mut board) = (Layout::new(size, mines, None), Board::new(size));
        board.flood(&layout, safe.to_vec());
        (layout, board)
    }

    #[test]
    fn the_odds_match_a_count_of_every_layout() {
        for seed in 0..200 {
            let (_, board) = scattered(Size { rows: 4, columns: 6, mines: 2 + seed as usize % 6 }, 4, seed);
            let logic = Logic::of(&board);
            let layouts = endgame::layouts(&logic, &mut Budget(usize::MAX)).unwrap();
            let odds = odds::count(&logic, &mut Budget(usize::MAX)).unwrap();
            assert!((odds.layouts - layouts.len() as f64).abs() < 1e-6);
            for (at, (_, risk)) in odds.risks.iter().enumerate() {
                let mined = layouts.iter().filter(|&layout| layout >> at & 1 == 1).count();
                assert!((risk - mined as f64 / layouts.len() as f64).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn a_cell_called_safe_is_safe_and_flags_change_nothing() {
        for seed in 0..200 {
            let (layout, mut board) = scattered(Size { rows: 8, columns: 8, mines: 16 }, 12, seed);
            let advice = advise(&board);
            assert!(advice.why.contains("chute") || !layout.has_mine(advice.cell), "{}", advice.why);
            for cell in board.size.cells().step_by(3).filter(|&cell| cell != advice.cell) {
                if board.faces[cell] == Face::Closed {
                    board.faces[cell] = Face::Flagged;
                }
            }
            assert_eq!(advise(&board).why, advice.why);
        }
    }

    fn assert_no_guess_is_needed(boards: usize) {
        for (rows, columns, mines) in [(9, 9, 10), (16, 16, 40), (16, 30, 99)] {
            (0..boards).into_par_iter().for_each(|n| {
                let size = Size { rows, columns, mines };
                let start = size.cells().nth(n * 7 % (rows * columns)).unwrap();
                let (layout, mut board) =
                    (lay(size, start, Fairness::NoGuess, &mut Seed(1).nth(n).dice()), Board::new(size));
                assert_eq!(layout.number(start), 0);
                board.flood(&layout, vec![start]);
                while board.safe_left() > 0 {
                    let Advice { cell, why, .. } = advise(&board);
                    assert!(!why.contains("chute") && !layout.has_mine(cell), "{layout}: {why}");
                    board.flood(&layout, vec![cell]);
                }
            });
        }
    }

    #[test]
    fn default_boards_need_no_guess_from_any_first_cell() {
        assert_no_guess_is_needed(81);
    }

    #[test]
    #[ignore = "takes a minute; run with --release"]
    fn ten_thousand_boards_of_each_level_need_no_guess() {
        assert_no_guess_is_needed(10_000);
    }

    #[test]
    fn a_position_too_tangled_to_count_gets_an_estimate_that_says_so() {
        let size = Size { rows: 23, columns: 29, mines: 250 };
        let (lattice, mut rest): (Vec<_>, Vec<_>) =
            size.cells().partition(|cell| cell.row() % 2 == 0 && cell.column() % 2 == 0);
        let (layout, mut board) =
            (Layout::new(size, Seed(1).dice().choose(&mut rest, size.mines), None), Board::new(size));
        board.flood(&layout, lattice.into_iter().filter(|&cell| (2..=6).contains(&layout.number(cell))).collect());
        assert!(advise(&board).why.contains("estimativa"));
        let mines: f64 = odds::estimate(&Logic::of(&board)).iter().map(|(_, risk)| risk).sum();
        assert!((mines - 250.0).abs() < 3.0, "{mines}");
    }
}
