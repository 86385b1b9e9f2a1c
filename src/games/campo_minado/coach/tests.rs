//! Checks the coach against every layout of small fields, and on whole fields.

use rayon::prelude::*;

use super::super::field::{Layout, Size};
use super::super::generate::{Fairness, lay};
use super::super::layouts::Layouts;
use super::*;
use crate::games::campo_minado::odds::CellRisk;
use crate::kit::dice::Seed;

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
        let layouts = Layouts::of_field(&logic, &mut Budget(usize::MAX))
            .unwrap()
            .mines;
        let odds = odds::count(&logic, &mut Budget(usize::MAX)).unwrap();
        assert!((odds.layouts - layouts.len() as f64).abs() < 1e-6);
        for (at, CellRisk { risk, .. }) in odds.risks.iter().enumerate() {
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
        .map(|each| each.risk)
        .sum();
    assert!((mines - 250.0).abs() < 3.0, "{mines}");
}
