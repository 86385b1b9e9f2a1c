//! Campo Minado's stages: positions that turn on one pattern, and then whole fields.

use super::board::Board;
use super::depth::{Depth, Pattern, hardest_step};
use super::field::{Cell, Size};
use super::generate::{self, Fairness};
use super::logic::Logic;
use super::{CampoMinado, Mines};
use crate::rules::stage::{Goal, Stage, StageRequest, WorksheetTask};
use crate::text::t;

const PATTERNS: [Pattern; 5] = [
    Pattern::OneNumber,
    Pattern::Shared,
    Pattern::Surplus,
    Pattern::Count,
    Pattern::ManyNumbers,
];
const FIELDS: [(Depth, usize); 5] = [
    (Depth::Simple, 7),
    (Depth::Pairs, 7),
    (Depth::Pairs, 10),
    (Depth::Deep, 7),
    (Depth::Deep, 10),
];

fn field(request: &mut StageRequest, idea: usize, step: usize) -> Option<CampoMinado> {
    let whole = idea.checked_sub(PATTERNS.len()).map(|at| FIELDS[at]);
    let (rows, columns) = whole.map_or((4 + step.div_ceil(2), 5 + step / 2), |(_, side)| {
        (side + step, side + step)
    });
    let size = Size {
        rows,
        columns,
        mines: rows * columns * (18 + step) / 100 + 1,
    };
    let start = Cell::new(request.between(1, rows), request.between(1, columns));
    let fairness = whole.map_or(Fairness::Classic, |(depth, _)| Fairness::Exactly(depth));
    let layout = generate::lay(size, start, fairness, &mut request.dice);
    let opened = match PATTERNS.get(idea) {
        Some(&pattern) => {
            hardest_step(&layout, start, Logic::new(size), pattern)
                .filter(|hardest_step| hardest_step.pattern == pattern)?
                .opened
        }
        None => vec![start],
    };
    let mut board = Board::new(size);
    board.flood(&layout, opened);
    (board.safe_left() >= 2 + step).then(|| CampoMinado {
        board,
        latest: Some(start),
        mines: Mines::Laid(layout.into()),
        moves: 0,
    })
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (idea, step) = request.idea(&[3; PATTERNS.len() + FIELDS.len()]);
    let field = request.find(|request| field(request, idea, step));
    let Size {
        rows,
        columns,
        mines,
    } = field.board.size;
    let rule = t!(
        "São {rows} linhas, {columns} colunas e {mines} minas.",
        "There are {rows} rows, {columns} columns and {mines} mines."
    );
    let idea = match idea {
        0 | 5 => t!(
            "Um número por vez basta: ou ele precisa de todas as suas fechadas, ou já tem as suas minas.",
            "One number at a time will do: it needs all its closed cells, or it has its mines."
        ),
        1 => t!(
            "Se as fechadas de um número também tocam outro, que pede o mesmo, as demais deste são seguras.",
            "If one number's closed cells also touch another that needs the same, the rest of that one's are safe."
        ),
        2 => t!(
            "Um 2 ao lado de um 1: o que não cabe nas casas que dividem tem de estar fora delas.",
            "A 2 beside a 1: what does not fit in the cells that they share must be outside them."
        ),
        3 => t!(
            "Nenhum número fala das últimas casas. Conte as minas.",
            "No number speaks of the last cells. Count the mines."
        ),
        4 => t!(
            "Dois números não bastam. Suponha uma mina, e siga até algo falhar, num número ou no total.",
            "Two numbers are not enough. Suppose a mine, and go on until a number or the total fails."
        ),
        6 | 7 => t!(
            "Em algum ponto será preciso comparar dois números.",
            "At some point you will have to compare two numbers."
        ),
        _ => t!(
            "Em algum ponto será preciso juntar três números, ou contar as minas.",
            "At some point you will have to join three numbers, or count the mines."
        ),
    };
    Stage::new(
        field,
        rule,
        idea,
        Goal::Flawless,
        t!(
            "limpar o campo sem nenhum chute",
            "clearing the field with no guess"
        ),
    )
    .on_paper(
        WorksheetTask::NextMove,
        t!(
            "Ache uma casa que com certeza é segura: linha e coluna.",
            "Find a cell that is certainly safe: row and column."
        ),
    )
}

#[test]
fn trying_every_layout_finds_a_safe_cell_at_each_step_of_the_small_positions() {
    use super::board::Face;
    for (mut request, idea) in StageRequest::samples().zip([1, 2, 3, 4].repeat(4)) {
        let CampoMinado {
            mut board,
            mines: Mines::Laid(layout),
            ..
        } = request.find(|request| field(request, idea, 0))
        else {
            panic!()
        };
        while board.safe_left() > 0 {
            let closed: Vec<Cell> = board
                .size
                .cells()
                .filter(|&cell| board.faces[cell] == Face::Closed)
                .collect();
            let fits = |bits: &u32| {
                let around = |cell: Cell| {
                    (0..closed.len())
                        .filter(|&at| bits >> at & 1 == 1 && closed[at].touches(cell))
                        .count()
                };
                bits.count_ones() as usize == board.size.mines
                    && board.size.cells().all(|cell| {
                        closed.contains(&cell)
                            || board.faces[cell] == Face::Open(around(cell) as u8)
                    })
            };
            let maybe_mines = (0..1u32 << closed.len())
                .filter(fits)
                .fold(0, |all, bits| all | bits);
            let safe = (0..closed.len())
                .filter(|at| maybe_mines >> at & 1 == 0)
                .map(|at| closed[at])
                .collect();
            assert!(!board.flood(&layout, safe).is_empty(), "{layout}");
        }
    }
}
