//! Campo Minado's stages: positions that turn on one pattern, and then whole fields.

use super::depth::{Depth, Pattern, hardest_step};
use super::description::FieldPuzzle;
use super::field::{Cell, Size};
use super::generate::{self, Fairness};
use super::logic::Logic;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Variant {
    /// A small field, opened up to where this pattern is needed.
    Position(Pattern),
    /// A square field from its first cell. `side` is that of its first stage.
    WholeField { depth: Depth, side: usize },
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::Position(Pattern::OneNumber),
        Self::Position(Pattern::Shared),
        Self::Position(Pattern::Surplus),
        Self::Position(Pattern::Count),
        Self::Position(Pattern::ManyNumbers),
        Self::WholeField {
            depth: Depth::Simple,
            side: 7,
        },
        Self::WholeField {
            depth: Depth::Pairs,
            side: 7,
        },
        Self::WholeField {
            depth: Depth::Pairs,
            side: 10,
        },
        Self::WholeField {
            depth: Depth::Deep,
            side: 7,
        },
        Self::WholeField {
            depth: Depth::Deep,
            side: 10,
        },
    ];

    fn idea(self) -> String {
        match self {
            Self::Position(Pattern::OneNumber)
            | Self::WholeField {
                depth: Depth::Simple,
                ..
            } => t!(
                "Um número por vez basta: ou ele precisa de todas as suas fechadas, ou já tem as suas minas.",
                "One number at a time will do: it needs all its closed cells, or it has its mines."
            ),
            Self::Position(Pattern::Shared) => t!(
                "Se as fechadas de um número também tocam outro, que pede o mesmo, as demais deste são seguras.",
                "If one number's closed cells also touch another that needs the same, the rest of that one's are safe."
            ),
            Self::Position(Pattern::Surplus) => t!(
                "Um 2 ao lado de um 1: o que não cabe nas casas que dividem tem de estar fora delas.",
                "A 2 beside a 1: what does not fit in the cells that they share must be outside them."
            ),
            Self::Position(Pattern::Count) => t!(
                "Nenhum número fala das últimas casas. Conte as minas.",
                "No number speaks of the last cells. Count the mines."
            ),
            Self::Position(Pattern::ManyNumbers) => t!(
                "Dois números não bastam. Suponha uma mina, e siga até algo falhar, num número ou no total.",
                "Two numbers are not enough. Suppose a mine, and go on until a number or the total fails."
            ),
            Self::WholeField {
                depth: Depth::Pairs,
                ..
            } => t!(
                "Em algum ponto será preciso comparar dois números.",
                "At some point you will have to compare two numbers."
            ),
            Self::WholeField {
                depth: Depth::Deep, ..
            } => t!(
                "Em algum ponto será preciso juntar três números, ou contar as minas.",
                "At some point you will have to join three numbers, or count the mines."
            ),
        }
    }
}

fn size(Plan { variant, step }: Plan<Variant>) -> Size {
    let (rows, columns) = match variant {
        Variant::Position(_) => (4 + step.div_ceil(2), 5 + step / 2),
        Variant::WholeField { side, .. } => (side + step, side + step),
    };
    let percent_of_mines = 18 + step;
    Size {
        rows,
        columns,
        mines: rows * columns * percent_of_mines / 100 + 1,
    }
}

fn try_puzzle(request: &mut StageRequest, plan: Plan<Variant>) -> Option<FieldPuzzle> {
    let size = size(plan);
    let start = Cell::new(
        request.between(1, size.rows),
        request.between(1, size.columns),
    );
    let field = match plan.variant {
        Variant::Position(pattern) => {
            let layout = generate::lay(size, start, Fairness::Classic, &mut request.dice);
            let hardest = hardest_step(&layout, start, Logic::new(size), pattern)?;
            if hardest.pattern != pattern {
                return None;
            }
            FieldPuzzle::new(layout, hardest.opened)
        }
        Variant::WholeField { depth, .. } => {
            let layout = generate::lay(size, start, Fairness::Exactly(depth), &mut request.dice);
            FieldPuzzle::new(layout, Vec::new())
        }
    };
    (field.cells_to_open() >= 2 + plan.step).then_some(field)
}

pub fn stage(request: &mut StageRequest) -> FieldPuzzle {
    let plan = request.plan();
    request.find(|request| try_puzzle(request, plan))
}

#[cfg(test)]
mod tests {
    use super::super::Mines;
    use super::super::board::{Board, Face};
    use super::*;

    fn fits(board: &Board, mines: &[Cell]) -> bool {
        board.size.cells().all(|cell| match board.faces[cell] {
            Face::Open(number) => {
                mines.iter().filter(|mine| mine.touches(cell)).count() == usize::from(number)
            }
            _ => true,
        })
    }

    /// The closed cells that have no mine in any layout that fits.
    fn safe_cells(board: &Board) -> Vec<Cell> {
        let closed: Vec<Cell> = board
            .size
            .cells()
            .filter(|&cell| board.faces[cell] == Face::Closed)
            .collect();
        let mut safe = closed.clone();
        for bits in
            (0..1u32 << closed.len()).filter(|bits| bits.count_ones() as usize == board.size.mines)
        {
            let mines: Vec<Cell> = (0..closed.len())
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| closed[at])
                .collect();
            if fits(board, &mines) {
                safe.retain(|cell| !mines.contains(cell));
            }
        }
        safe
    }

    #[test]
    fn trying_every_layout_finds_a_safe_cell_at_each_step_of_the_small_positions() {
        let patterns = [
            Pattern::Shared,
            Pattern::Surplus,
            Pattern::Count,
            Pattern::ManyNumbers,
        ];
        for (mut request, pattern) in StageRequest::samples().zip(patterns.repeat(4)) {
            let plan = Plan {
                variant: Variant::Position(pattern),
                step: 0,
            };
            let mut field = request.find(|request| try_puzzle(request, plan)).start();
            let Mines::Laid(layout) = &field.mines else {
                panic!("a stage starts with its mines laid")
            };
            while field.board.safe_left() > 0 {
                let opened = field.board.flood(layout, safe_cells(&field.board));
                assert!(!opened.is_empty(), "{layout}");
            }
        }
    }
}
