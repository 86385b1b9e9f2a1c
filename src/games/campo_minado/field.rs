//! The shape of a minefield, and where its mines are.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::kit::text::{Refusal, joined, refusal, t};

pub const MOST_ROWS: usize = 24;
pub const MOST_COLUMNS: usize = 30;
/// Rows are stored with a border, so that a cell's surroundings never need a bounds check.
pub const STRIDE: usize = 32;
const SLOTS: usize = 1024;

/// A place on the field, whose rows and columns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

/// The steps to the eight neighbours, in reading order, as rows and columns.
pub const NEIGHBOUR_STEPS: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

impl Cell {
    pub fn new(row: usize, column: usize) -> Self {
        Self(((row + 1) * STRIDE + column) as u16)
    }

    pub fn row(self) -> usize {
        usize::from(self.0) / STRIDE - 1
    }

    pub fn column(self) -> usize {
        usize::from(self.0) % STRIDE
    }

    /// Up to two steps away; it may be on the border.
    pub fn shifted(self, (rows, columns): (isize, isize)) -> Self {
        Self(
            self.0
                .wrapping_add_signed((rows * STRIDE as isize + columns) as i16),
        )
    }

    pub fn touches(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) <= 1 && self.column().abs_diff(other.column()) <= 1
    }

    pub fn words(self) -> String {
        t!(
            "linha {}, coluna {}",
            "row {}, column {}",
            self.row(),
            self.column()
        )
    }
}

/// As it is typed.
impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row(), self.column())
    }
}

/// Cells in reading order, each with its coordinates.
pub fn places(cells: &[Cell]) -> String {
    joined(cells.iter().map(|cell| cell.words()), "; ")
}

/// A value for every cell, the border included.
#[derive(Clone, Debug)]
pub struct CellMap<T>([T; SLOTS]);

impl<T: Copy> CellMap<T> {
    pub fn filled(value: T) -> Self {
        Self([value; SLOTS])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0) % SLOTS]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0) % SLOTS]
    }
}

/// What a player knows before opening anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
    pub mines: usize,
}

impl Size {
    pub fn safe_cells(self) -> usize {
        self.rows * self.columns - self.mines
    }

    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        (1..self.columns + 1).map(move |column| Cell::new(row, column))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..self.rows + 1).flat_map(move |row| self.row(row))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_inside = move |cell: &Cell| {
            (1..=self.rows).contains(&cell.row()) && (1..=self.columns).contains(&cell.column())
        };
        NEIGHBOUR_STEPS
            .into_iter()
            .map(move |step| cell.shifted(step))
            .filter(is_inside)
    }
}

/// Where the mines are. As text, it is its rows joined by slashes.
#[derive(Clone, Debug)]
pub struct Layout {
    pub size: Size,
    /// A safe cell that starts opened.
    pub start: Option<Cell>,
    has_mine: CellMap<bool>,
    numbers: CellMap<u8>,
}

impl Layout {
    pub fn new(size: Size, mines: &[Cell], start: Option<Cell>) -> Self {
        let mut layout = Self {
            size,
            start,
            has_mine: CellMap::filled(false),
            numbers: CellMap::filled(0),
        };
        for &mine in mines {
            layout.has_mine[mine] = true;
            for step in NEIGHBOUR_STEPS {
                layout.numbers[mine.shifted(step)] += 1;
            }
        }
        layout
    }

    pub fn has_mine(&self, cell: Cell) -> bool {
        self.has_mine[cell]
    }

    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    pub fn symbol(&self, cell: Cell) -> char {
        if self.has_mine(cell) {
            'x'
        } else if self.start == Some(cell) {
            'o'
        } else {
            '.'
        }
    }
}

impl FromStr for Layout {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let lines: Vec<&str> = text.split('/').collect();
        let rows = lines.len();
        let columns = lines[0].chars().count();
        if rows > MOST_ROWS || columns > MOST_COLUMNS {
            return Err(refusal!(
                "O campo passa de {MOST_ROWS} linhas ou {MOST_COLUMNS} colunas",
                "The field is over {MOST_ROWS} rows or {MOST_COLUMNS} columns"
            ));
        }
        let mut mines = Vec::new();
        let mut start = None;
        for (row, line) in (1..).zip(lines) {
            if line.chars().count() != columns {
                return Err(refusal!(
                    "A linha {row} não tem o tamanho da primeira",
                    "Row {row} is not as long as the first"
                ));
            }
            for (column, mark) in (1..).zip(line.chars()) {
                match mark.to_ascii_lowercase() {
                    '.' => {}
                    'x' => mines.push(Cell::new(row, column)),
                    'o' if start.is_none() => start = Some(Cell::new(row, column)),
                    'o' => {
                        return Err(refusal!(
                            "Só uma casa pode começar aberta",
                            "Only one cell can start opened"
                        ));
                    }
                    _ => {
                        return Err(refusal!(
                            "Símbolo desconhecido na linha {row}, coluna {column}",
                            "Unknown symbol at row {row}, column {column}"
                        ));
                    }
                }
            }
        }
        let size = Size {
            rows,
            columns,
            mines: mines.len(),
        };
        if size.safe_cells() == 0 {
            return Err(refusal!(
                "O campo não tem casa segura",
                "The field has no safe cell"
            ));
        }
        Ok(Self::new(size, &mines, start))
    }
}

impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row_text =
            |row| -> String { self.size.row(row).map(|cell| self.symbol(cell)).collect() };
        f.write_str(&joined((1..=self.size.rows).map(row_text), "/"))
    }
}
