//! What programs are told of Campo Minado.

use serde::Serialize;

use super::board::{Board, Face};
use super::field::{Cell, Layout};

#[derive(Serialize)]
pub struct PositionFacts {
    #[serde(rename = "linhas")]
    rows: usize,
    #[serde(rename = "colunas")]
    columns: usize,
    #[serde(rename = "minas")]
    mines: usize,
    #[serde(rename = "bandeiras")]
    flags: usize,
    #[serde(rename = "por_abrir")]
    safe_cells_left: usize,
    /// A text for each row, with a character for each cell.
    #[serde(rename = "campo")]
    field: Vec<String>,
}

#[derive(Serialize)]
pub struct OpeningFacts {
    /// The row and the column of the mine that went off, if one did.
    #[serde(rename = "mina")]
    mine: Option<[usize; 2]>,
    /// The row, the column and the number of each cell that was opened.
    #[serde(rename = "abertas")]
    opened: Vec<[usize; 3]>,
}

#[derive(Serialize)]
pub struct FlagFacts {
    /// Whether a flag was set, and not lifted.
    #[serde(rename = "bandeira")]
    pub is_set: bool,
}

pub fn symbol(face: Face) -> char {
    match face {
        Face::Closed => '.',
        Face::Flagged => 'm',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => 'x',
        Face::Exploded => '#',
        Face::WrongFlag => '!',
    }
}

impl PositionFacts {
    pub fn of(board: &Board) -> Self {
        let size = board.size;
        let row_text = |row| {
            size.row(row)
                .map(|cell| symbol(board.faces[cell]))
                .collect()
        };
        Self {
            rows: size.rows,
            columns: size.columns,
            mines: size.mines,
            flags: board.flags(),
            safe_cells_left: board.safe_left(),
            field: (1..=size.rows).map(row_text).collect(),
        }
    }
}

impl OpeningFacts {
    pub fn of_mine(mine: Cell) -> Self {
        Self {
            mine: Some([mine.row(), mine.column()]),
            opened: Vec::new(),
        }
    }

    pub fn of_safe_cells(cells: &[Cell], layout: &Layout) -> Self {
        let entry = |&cell: &Cell| [cell.row(), cell.column(), layout.number(cell).into()];
        Self {
            mine: None,
            opened: cells.iter().map(entry).collect(),
        }
    }
}
