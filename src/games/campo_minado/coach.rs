//! Campo Minado's coach: the cell to open next, and why.

use super::board::{Board, Face};
use super::field::Cell;
use super::logic::{Deduction, Logic, Rule};
use super::moves::Move;
use super::odds::{self, Budget, Odds};
use super::proof::{self, Explanation, Proof};
use super::risk;
use crate::text::{joined, percent, t};

/// For counting and then for looking ahead: about half a screen frame of work.
pub const COUNTING_STEPS: usize = 4_500_000;
/// A sum of floats may fall just short of 1 for a certain mine.
pub const CERTAIN: f64 = 1.0 - 1e-9;

pub struct Advice {
    pub cell: Cell,
    pub risk: f64,
    pub why: String,
    /// The cells that the reason speaks of.
    pub from: Vec<Cell>,
    pub nudges: Vec<String>,
    /// Each undecided cell's risk, where that had to be worked out.
    pub risks: Vec<(Cell, f64)>,
    pub is_estimate: bool,
}

impl Advice {
    fn new(cell: Cell, Explanation { why, cells }: Explanation, nudges: [String; 2]) -> Self {
        Self {
            cell,
            risk: 0.0,
            why,
            from: cells,
            nudges: nudges.into(),
            risks: Vec::new(),
            is_estimate: false,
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
    let nudges = [
        t!(
            "A primeira casa nunca tem mina. De onde ela abre mais?",
            "The first cell never has a mine. From where does it open the most?"
        ),
        t!(
            "Na borda ela tem menos vizinhas para abrir. Fique um pouco para dentro.",
            "On an edge it has fewer neighbours to open. Stay a little inside."
        ),
    ];
    Advice::new(
        first_cell(board),
        Explanation {
            why,
            cells: Vec::new(),
        },
        nudges,
    )
}

pub fn advise(board: &Board) -> Advice {
    let mut proof = Proof::new(board);
    if let Some(deduction) = proof.until_safe() {
        return by_rule(board, proof, deduction);
    }
    let least_risky = |risks: &[(Cell, f64)]| {
        let key = |&(cell, risk): &(Cell, f64)| (risk, board.faces[cell] == Face::Flagged);
        let least = risks
            .iter()
            .copied()
            .reduce(|best, next| if key(&next) < key(&best) { next } else { best });
        least.unwrap_or((Cell::new(1, 1), 0.0))
    };
    let mut budget = Budget(COUNTING_STEPS);
    let Some(odds) = odds::count(&proof.logic, &mut budget) else {
        let risks = odds::estimate(&proof.logic);
        let (cell, risk) = least_risky(&risks);
        let why = t!(
            "É um chute: as combinações são demais para contar. O risco de mina nesta casa é de uns {}, mas isso é uma estimativa.",
            "It is a guess: there are too many combinations to count. The risk of a mine here is about {}, but that is an estimate.",
            percent((risk * 100.0).round() / 100.0)
        );
        return Advice {
            risks,
            is_estimate: true,
            ..guess(&proof.logic, cell, risk, why)
        };
    };
    let (cell, least) = least_risky(&odds.risks);
    if least == 0.0 {
        let advice = by_counting(board, proof, cell, &odds);
        return Advice {
            risks: odds.risks,
            ..advice
        };
    }
    let (cell, risk) = risk::choose(&proof.logic, &odds, &mut budget).unwrap_or((cell, least));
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
    Advice {
        risks: odds.risks,
        ..guess(&proof.logic, cell, risk, why)
    }
}

fn clues_around(logic: &Logic, cell: Cell) -> Vec<Cell> {
    logic
        .size
        .neighbours(cell)
        .filter(|&clue| logic.is_clue(clue))
        .collect()
}

fn guess(logic: &Logic, cell: Cell, risk: f64, why: String) -> Advice {
    let nudges = [
        t!(
            "Não vejo casa garantida. Qual número pede menos minas para as casas que toca?",
            "I see no certain cell. Which number needs the fewest mines for the cells that it touches?"
        ),
        t!(
            "Compare com uma casa longe dos números: faltam {} minas em {} casas.",
            "Compare with a cell far from the numbers: {} mines are left in {} cells.",
            logic.mines_left,
            logic.undecided
        ),
    ];
    Advice {
        risk,
        ..Advice::new(
            cell,
            Explanation {
                why,
                cells: clues_around(logic, cell),
            },
            nudges,
        )
    }
}

fn by_rule(board: &Board, mut proof: Proof, deduction: Deduction) -> Advice {
    let safe: Vec<Cell> = deduction.safe.collect();
    let cell = safe
        .iter()
        .copied()
        .find(|&cell| board.faces[cell] == Face::Closed)
        .unwrap_or(safe[0]);
    let names: Vec<String> = proof::clues_of(deduction.rule)
        .into_iter()
        .map(|clue| proof::name(board, clue))
        .collect();
    let nudges = match deduction.rule {
        Rule::One(clue) => [
            t!(
                "Olhe os números da linha {}: algum já tem todas as suas minas?",
                "Look at the numbers in row {}: does one have all its mines already?",
                clue.row()
            ),
            t!(
                "Olhe {}. Os números perto dele mostram onde estão as minas dele.",
                "Look at {}. The numbers near it show where its mines are.",
                names[0]
            ),
        ],
        Rule::Two { needy, .. } => [
            t!(
                "Um número sozinho não basta. Compare dois, perto da linha {}.",
                "One number is not enough. Compare two, near row {}.",
                needy.row()
            ),
            t!(
                "Compare {} com {}. Quantas minas cabem nas casas que os dois tocam?",
                "Compare {} with {}. How many mines fit in the cells that both touch?",
                names[0],
                names[1]
            ),
        ],
    };
    proof.apply(deduction);
    Advice::new(cell, proof.of(cell), nudges)
}

/// Numbers that share no undecided cell, so that the mines which they lack add up.
fn clues_apart(logic: &Logic, away_from: Cell) -> Vec<Cell> {
    let mut clues: Vec<Cell> = logic
        .size
        .cells()
        .filter(|&clue| logic.is_clue(clue) && !clue.touches(away_from))
        .collect();
    clues.sort_by_key(|&clue| (-logic.lacks(clue), logic.undecided_around(clue).count()));
    let mut apart: Vec<Cell> = Vec::new();
    for clue in clues {
        if logic
            .undecided_around(clue)
            .all(|cell| apart.iter().all(|other| !other.touches(cell)))
        {
            apart.push(clue);
        }
    }
    apart
}

fn by_counting(board: &Board, proof: Proof, cell: Cell, odds: &Odds) -> Advice {
    let logic = proof.logic.clone();
    let left = proof.logic.mines_left;
    let apart = clues_apart(&logic, cell);
    let near = clues_around(&logic, cell);
    let needs = |clue: &Cell| {
        t!(
            "{} precisa de {}",
            "{} needs {}",
            proof::name(board, *clue),
            logic.lacks(*clue)
        )
    };
    let found = t!(
        "Passo 1: Os números provam {} das {} minas, e faltam {left}.",
        "Step 1: The numbers prove {} of the {} mines, which leaves {left}.",
        board.size.mines - left,
        board.size.mines
    );
    let by_count = [
        t!(
            "Conte as minas: quantas das {} você já sabe onde estão?",
            "Count the mines: how many of the {} have you placed?",
            board.size.mines
        ),
        t!(
            "Sem lugar provado, restam {left}. Os números à vista deixam sobrar alguma?",
            "{left} have no proved place. Do the numbers in sight leave any over?"
        ),
    ];
    if apart
        .iter()
        .map(|&clue| logic.lacks(clue) as usize)
        .sum::<usize>()
        == left
    {
        let why = match apart[..] {
            [] => t!(
                "{found} Passo 2: Toda outra casa é segura.",
                "{found} Step 2: Every other cell is safe."
            ),
            _ => t!(
                "{found} Passo 2: Em casas diferentes, {}. Passo 3: Não sobra mina para esta casa, que é segura.",
                "{found} Step 2: In different cells, {}. Step 3: No mine is left for this cell, which is safe.",
                joined(apart.iter().map(needs), "; ")
            ),
        };
        return Advice::new(cell, Explanation { why, cells: apart }, by_count);
    }
    let by_supposing = [
        t!(
            "Dois números não bastam. Suponha uma mina perto da linha {} e veja no que dá.",
            "Two numbers are not enough. Suppose a mine near row {} and see where it leads.",
            cell.row()
        ),
        near.first().map_or(by_count[1].clone(), |&clue| {
            t!(
                "Experimente pôr uma mina em cada casa que {} toca.",
                "Try a mine in each cell that {} touches.",
                proof::name(board, clue)
            )
        }),
    ];
    let explanation = proof.by_contradiction(cell).unwrap_or_else(|| {
        let mut linked: Vec<Cell> = logic.size.cells().filter(|&clue| logic.is_clue(clue)).collect();
        linked.sort_by_key(|clue| clue.row().abs_diff(cell.row()).max(clue.column().abs_diff(cell.column())));
        linked.truncate(4);
        let why = t!(
            "{found} Passo 2: Distribua-as entre as {} casas em dúvida, sabendo que {}, e assim por diante. Passo 3: Nenhum jeito que sirva põe mina nesta casa, que é segura.",
            "{found} Step 2: Share them among the {} doubtful cells, knowing that {}, and so on. Step 3: No way that fits puts a mine in this cell, which is safe.",
            odds.risks.len(),
            joined(linked.iter().map(needs), "; ")
        );
        Explanation { why, cells: linked }
    });
    Advice::new(cell, explanation, by_supposing)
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
        let (mines, safe) = Seed(seed)
            .dice()
            .choose(&mut cells, size.mines + opened)
            .split_at(size.mines);
        let layout = Layout::new(size, mines, None);
        let mut board = Board::new(size);
        board.flood(&layout, safe.to_vec());
        (layout, board)
    }

    #[test]
    fn the_odds_match_a_count_of_every_layout() {
        for seed in 0..200 {
            let (_, board) = scattered(
                Size {
                    rows: 4,
                    columns: 6,
                    mines: 2 + seed as usize % 6,
                },
                4,
                seed,
            );
            let logic = Logic::of(&board);
            let layouts = endgame::layouts(&logic, &mut Budget(usize::MAX)).unwrap();
            let odds = odds::count(&logic, &mut Budget(usize::MAX)).unwrap();
            assert!((odds.layouts - layouts.len() as f64).abs() < 1e-6);
            for (at, (_, risk)) in odds.risks.iter().enumerate() {
                let mined = layouts
                    .iter()
                    .filter(|&layout| layout >> at & 1 == 1)
                    .count();
                assert!((risk - mined as f64 / layouts.len() as f64).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn a_cell_called_safe_is_safe_and_flags_change_nothing() {
        for seed in 0..200 {
            let (layout, mut board) = scattered(
                Size {
                    rows: 8,
                    columns: 8,
                    mines: 16,
                },
                12,
                seed,
            );
            let advice = advise(&board);
            assert!(
                advice.why.contains("chute") || !layout.has_mine(advice.cell),
                "{}",
                advice.why
            );
            for cell in board
                .size
                .cells()
                .step_by(3)
                .filter(|&cell| cell != advice.cell)
            {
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
                let size = Size {
                    rows,
                    columns,
                    mines,
                };
                let start = size.cells().nth(n * 7 % (rows * columns)).unwrap();
                let layout = lay(size, start, Fairness::NoGuess, &mut Seed(1).nth(n).dice());
                let mut board = Board::new(size);
                assert_eq!(layout.number(start), 0);
                board.flood(&layout, vec![start]);
                while board.safe_left() > 0 {
                    let Advice { cell, why, .. } = advise(&board);
                    assert!(
                        !why.contains("chute") && !layout.has_mine(cell),
                        "{layout}: {why}"
                    );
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
        let size = Size {
            rows: 23,
            columns: 29,
            mines: 250,
        };
        let (lattice, mut rest): (Vec<_>, Vec<_>) = size
            .cells()
            .partition(|cell| cell.row() % 2 == 0 && cell.column() % 2 == 0);
        let layout = Layout::new(size, Seed(1).dice().choose(&mut rest, size.mines), None);
        let mut board = Board::new(size);
        board.flood(
            &layout,
            lattice
                .into_iter()
                .filter(|&cell| (2..=6).contains(&layout.number(cell)))
                .collect(),
        );
        assert!(advise(&board).why.contains("estimativa"));
        let mines: f64 = odds::estimate(&Logic::of(&board))
            .iter()
            .map(|(_, risk)| risk)
            .sum();
        assert!((mines - 250.0).abs() < 3.0, "{mines}");
    }
}
