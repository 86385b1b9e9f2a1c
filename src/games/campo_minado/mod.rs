//! Campo Minado: open every safe cell, reasoning from the counts of neighbouring mines.

mod art;
mod best_play;
mod board;
mod coach;
mod course;
mod deep;
mod depth;
mod describe;
pub(super) mod description;
mod endgame;
mod explanation;
mod facts;
pub(super) mod field;
mod frontier;
mod generate;
mod graded;
mod info;
mod layouts;
pub(super) mod logic;
mod marks;
mod moves;
mod odds;
mod pace;
mod picture;
mod price;
mod proof;
mod questions;
mod risk;
mod setup;
mod stages;
mod techniques;

use std::rc::Rc;

use crate::kit::cue::{Cue, Pause};
use crate::kit::dice::Dice;
use crate::kit::picture::Tone;
use crate::kit::rules::price::{Cost, Price};
use crate::kit::rules::timing::Figures;
use crate::kit::rules::{
    Coach, Event, Hint, HintStep, MOVES, Play, Prompt, Reveal, Turn, out_of_turn,
};
use crate::kit::text::{Refusal, refusal, t};
use board::{Board, FLAGS, Face};
use facts::{FlagFacts, OpeningFacts};
use field::{Cell, Layout, places};
use frontier::FrontierNumber;
use generate::Fairness;
use moves::{AROUND, Move, a_cell, read_move};

fn flood_cue() -> Cue {
    Cue::flourish(&[72, 79, 84])
}

/// One high tap, or as beeps two slow ones.
fn flag_cue() -> Cue {
    Cue {
        beeps: vec![Pause::Intervals(1), Pause::Intervals(2)],
        ..Cue::flourish(&[Tone::DANGER.pitch])
            .in_timbre(Tone::DANGER.timbre)
            .telling_all()
    }
}

#[derive(Clone, Debug)]
enum Mines {
    /// They wait for the first cell, which is never a mine.
    NotLaid(Fairness),
    /// That cell has been chosen, and it is chance's turn.
    ToLay(Fairness, Cell),
    Laid(Rc<Layout>),
    /// The round is lost.
    Shown(Rc<Layout>),
}

#[derive(Clone, Debug)]
pub struct CampoMinado {
    board: Board,
    mines: Mines,
    /// The cell of the last move.
    latest: Option<Cell>,
    /// The moves that opened something. Flags are free.
    moves: usize,
}

impl CampoMinado {
    /// A field whose mines are laid already, with these safe cells opened.
    fn laid(layout: Layout, opened: Vec<Cell>) -> Self {
        let mut board = Board::new(layout.size);
        board.flood(&layout, opened);
        Self {
            board,
            latest: layout.start,
            mines: Mines::Laid(layout.into()),
            moves: 0,
        }
    }

    fn shows_mines(&self) -> bool {
        matches!(self.mines, Mines::Shown(_))
    }

    fn open(mut self, layout: &Rc<Layout>, cells: Vec<Cell>) -> (Self, Event) {
        if let Some(&mine) = cells.iter().find(|&&cell| layout.has_mine(cell)) {
            return self.explode(layout, mine);
        }
        let mut opened = self.board.flood(layout, cells);
        opened.sort();
        let cue = match opened[..] {
            [cell] if layout.number(cell) > 0 => Cue::count(layout.number(cell).into()),
            _ => flood_cue(),
        };
        let event = Event::new(describe::opening(&self.board, &opened), cue.telling_all())
            .with_brief(describe::opening_briefly(&self.board, &opened))
            .with_facts(OpeningFacts::of_safe_cells(&opened, layout));
        (self, event)
    }

    fn explode(mut self, layout: &Rc<Layout>, mine: Cell) -> (Self, Event) {
        self.board.show_mines(layout);
        self.board.faces[mine] = Face::Exploded;
        let words = match self.latest {
            // The move was on a number, so a wrong flag beside it let the mine be opened.
            Some(number) if number != mine => t!(
                "Bandeira errada: {}. Ela fez abrir a mina.",
                "A wrong flag: {}. It led to the mine.",
                places(&self.board.around(number, Face::WrongFlag))
            ),
            _ => String::new(),
        };
        self.mines = Mines::Shown(layout.clone());
        self.latest = Some(mine);
        (
            self,
            Event::said(words).with_facts(OpeningFacts::of_mine(mine)),
        )
    }

    fn flag(mut self, cell: Cell) -> Result<(Self, Event), Refusal> {
        let (face, words, brief) = match self.board.faces[cell] {
            Face::Closed => (
                Face::Flagged,
                t!("Bandeira posta: {}.", "Flag set: {}.", cell.words()),
                t!("Bandeira posta.", "Flag set."),
            ),
            Face::Flagged => (
                Face::Closed,
                t!("Bandeira tirada: {}.", "Flag lifted: {}.", cell.words()),
                t!("Bandeira tirada.", "Flag lifted."),
            ),
            _ => {
                return Err(refusal!(
                    "Essa casa já está aberta: bandeira, só em casa fechada.",
                    "That cell is already open: flags go on closed cells."
                ));
            }
        };
        self.board.faces[cell] = face;
        let event = Event::new(words, flag_cue())
            .with_brief(brief)
            .with_facts(FlagFacts {
                is_set: face == Face::Flagged,
            });
        let toggle = Event {
            is_a_toggle: true,
            ..event
        };
        Ok((self, toggle))
    }

    fn fence(mut self, cell: Cell) -> Result<(Self, Event), Refusal> {
        let Some(mines) = FrontierNumber::at(&self.board, cell).and_then(FrontierNumber::all_mines)
        else {
            return Err(refusal!(
                "Não dá para cercar: só vale num número que precisa de todas as suas fechadas.",
                "That cannot be fenced: it takes a number that needs all its closed cells."
            ));
        };
        for &mine in &mines {
            self.board.faces[mine] = Face::Flagged;
        }
        let flags = FLAGS.count(mines.len());
        let words = format!("{flags}: {}.", places(&mines));
        let event = Event::new(words, flag_cue())
            .with_brief(format!("{flags}."))
            .with_facts(FlagFacts { is_set: true });
        Ok((self, event))
    }

    /// The cells that a move opens before any flood, or why it is refused.
    fn cells_opened_by(&self, mv: &Move) -> Result<Vec<Cell>, Refusal> {
        match *mv {
            Move::Open(cell) => match self.board.faces[cell] {
                Face::Closed => Ok(vec![cell]),
                Face::Flagged => Err(refusal!(
                    "Essa casa tem bandeira: tire-a do jeito que a pôs, ou digite m {cell}.",
                    "That cell has a flag: lift it the way you set it, or type m {cell}."
                )),
                _ => Err(refusal!(
                    "Essa casa já está aberta: escolha uma fechada.",
                    "That cell is already open: pick a closed one."
                )),
            },
            Move::Around(cell) => self.cells_freed_by(cell),
            Move::Flag(_) | Move::Fence(_) | Move::Lay(_) => Ok(Vec::new()),
        }
    }

    /// The closed neighbours of a number, if it has all its flags.
    fn cells_freed_by(&self, cell: Cell) -> Result<Vec<Cell>, Refusal> {
        let Face::Open(number) = self.board.faces[cell] else {
            return Err(refusal!(
                "Essa casa está fechada: {AROUND} só vale em um número.",
                "That cell is closed: {AROUND} only works on a number."
            ));
        };
        let closed = self.board.around(cell, Face::Closed);
        if closed.is_empty() {
            return Err(refusal!(
                "Não há o que abrir ao redor: escolha outro número.",
                "Nothing is left to open there: pick another number."
            ));
        }
        let flags = self.board.around(cell, Face::Flagged).len();
        if flags != usize::from(number) {
            return Err(refusal!(
                "As bandeiras não batem: o número é {number}, e ele toca {}.",
                "The flags do not match: the number is {number}, and it touches {}.",
                FLAGS.count(flags)
            ));
        }
        Ok(closed)
    }

    fn advice(&self) -> coach::Advice {
        match self.mines {
            Mines::NotLaid(_) => coach::advise_first(&self.board),
            _ => coach::advise(&self.board),
        }
    }
}

impl Play for CampoMinado {
    type Move = Move;

    fn turn(&self) -> Turn {
        match (&self.mines, self.latest) {
            (Mines::ToLay(..), _) => Turn::Computer,
            (Mines::Shown(_), Some(mine)) => Turn::lost(t!(
                "Havia uma mina na {}.",
                "There was a mine at {}.",
                mine.words()
            )),
            (Mines::Shown(_), None) => Turn::lost(String::new()),
            _ if self.board.safe_left() == 0 => Turn::won(t!(
                "Campo limpo, em {}.",
                "Field cleared, in {}.",
                MOVES.count(self.moves)
            )),
            _ => {
                let prompt = Prompt::new(
                    t!("Linha e coluna", "Row and column"),
                    a_cell(self.board.size),
                );
                Turn::Player(prompt.with_short(t!("Casa", "Cell")))
            }
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        match self.mines {
            Mines::ToLay(..) => Ok(Move::Lay(Rc::new(text.parse()?))),
            _ => read_move(self.board.size, text),
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let cells = self.cells_opened_by(mv)?;
        let mut next = self.clone();
        if let Move::Open(cell) | Move::Around(cell) | Move::Flag(cell) | Move::Fence(cell) = *mv {
            next.latest = Some(cell);
        }
        if !cells.is_empty() {
            next.moves += 1;
        }
        match (&self.mines, mv) {
            (_, &Move::Flag(cell)) => next.flag(cell),
            (_, &Move::Fence(cell)) => next.fence(cell),
            (&Mines::NotLaid(fairness), &Move::Open(cell)) => {
                next.mines = Mines::ToLay(fairness, cell);
                Ok((next, Event::default()))
            }
            (&Mines::ToLay(_, first), Move::Lay(layout)) if layout.size == self.board.size => {
                next.mines = Mines::Laid(layout.clone());
                Ok(next.open(layout, vec![first]))
            }
            (Mines::Laid(layout), Move::Open(_) | Move::Around(_)) => Ok(next.open(layout, cells)),
            _ => Err(out_of_turn()),
        }
    }

    fn computer(&self, dice: &mut Dice) -> Option<Move> {
        let Mines::ToLay(fairness, first) = self.mines else {
            return None;
        };
        Some(Move::Lay(
            generate::lay(self.board.size, first, fairness, dice).into(),
        ))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        let mut flag_moves = Vec::new();
        for cell in self.board.size.cells() {
            match self.board.faces[cell] {
                Face::Closed => {
                    moves.push(Move::Open(cell));
                    flag_moves.push(Move::Flag(cell));
                }
                Face::Flagged => flag_moves.push(Move::Flag(cell)),
                Face::Open(_) if self.cells_freed_by(cell).is_ok() => {
                    moves.push(Move::Around(cell))
                }
                _ => {}
            }
        }
        moves.extend(flag_moves);
        Some(moves)
    }

    fn count(&self) -> usize {
        self.moves
    }

    fn figures(&self, moves_made: usize) -> Figures {
        match &self.mines {
            Mines::Laid(layout) => pace::figures(Board::least_clicks(layout), moves_made),
            _ => Figures::new(),
        }
    }

    fn reveal(&self) -> Reveal {
        let (Mines::Laid(layout) | Mines::Shown(layout)) = &self.mines else {
            return Reveal::solution(t!(
                "As minas ainda não tinham sido postas.",
                "The mines had not been laid yet."
            ));
        };
        let sentence = t!(
            "Casas seguras por abrir: {}.",
            "Safe cells left to open: {}.",
            self.board.safe_left()
        );
        Reveal::secret(layout, sentence)
    }
}

impl Coach for CampoMinado {
    fn hint(&self) -> Hint<Move> {
        let advice = self.advice();
        let mv = advice.as_move(&self.board);
        let mut why = advice.why;
        if let Move::Flag(_) = mv {
            why = t!(
                "Tire esta bandeira, para poder abrir a casa. {why}",
                "Lift this flag, so that you can open the cell. {why}"
            );
        }
        Hint::Play {
            mv,
            why,
            marks: advice.from.iter().map(Cell::to_string).collect(),
        }
    }

    fn steps(&self) -> Vec<HintStep> {
        let advice = self.advice();
        let mv = advice.as_move(&self.board);
        let mut steps = advice.steps;
        let last = steps.pop().map(|last| last.leading_to(mv));
        steps.into_iter().chain(last).collect()
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        Some(match *mv {
            Move::Flag(cell) => price::of_flags(&self.board, &[cell]),
            Move::Fence(cell) => {
                price::of_flags(&self.board, &self.board.around(cell, Face::Closed))
            }
            Move::Lay(_) => return None,
            _ if matches!(self.mines, Mines::NotLaid(_)) => Price::best(
                Cost::Chance(0.0),
                t!(
                    "A primeira casa nunca tem mina.",
                    "The first cell never has a mine."
                ),
            ),
            _ => price::of_opening(&self.board, &self.cells_opened_by(mv).ok()?),
        })
    }
}
