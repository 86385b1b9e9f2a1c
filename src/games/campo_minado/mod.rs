//! Campo Minado: open every safe cell, reasoning from the counts of neighbouring mines.

mod best_play;
mod board;
mod coach;
mod depth;
mod describe;
mod endgame;
mod field;
mod frontier;
mod generate;
mod info;
mod logic;
mod odds;
mod price;
mod proof;
mod risk;
mod setup;
mod stages;
mod view;

use std::fmt::{self, Display};
use std::rc::Rc;

use serde::Serialize;
use serde_json::json;

use crate::cue::Cue;
use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::price::{Cost, Price};
use crate::rules::{Event, Hint, MOVES, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{Phrase, Refusal, capitalised, refusal, t, typed};
use board::{Board, FLAGS, Face};
use field::{Cell, Layout};
use frontier::FrontierNumber;
use generate::Fairness;

const FLAG: Phrase = Phrase::new("marcar", "flag");
const FENCE: Phrase = Phrase::new("cercar", "fence");
const AROUND: Phrase = Phrase::new("redor", "around");

fn flood_cue() -> Cue {
    Cue::flourish(&[72, 79, 84])
}

fn flag_cue() -> Cue {
    Cue {
        notes: Cue::flourish(&[91]).notes,
        is_count: false,
        ..Cue::count(1).then(Cue::count(1))
    }
}

pub enum Move {
    Open(Cell),
    Flag(Cell),
    Around(Cell),
    /// Flags all the closed neighbours of a number that needs them all.
    Fence(Cell),
    /// Chance lays the mines once the first cell is chosen.
    Lay(Rc<Layout>),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Open(cell) => cell.fmt(f),
            Self::Flag(cell) => write!(f, "m {cell}"),
            Self::Around(cell) => write!(f, "{AROUND} {cell}"),
            Self::Fence(cell) => write!(f, "{FENCE} {cell}"),
            Self::Lay(layout) => layout.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
enum Mines {
    NotLaid(Fairness),
    ToLay(Fairness, Cell),
    Laid(Rc<Layout>),
    Shown(Rc<Layout>),
}

#[derive(Clone, Debug)]
pub struct CampoMinado {
    board: Board,
    mines: Mines,
    latest: Option<Cell>,
    /// The moves that opened something. Flags are free.
    moves: usize,
}

impl CampoMinado {
    fn open(mut self, layout: &Rc<Layout>, cells: Vec<Cell>) -> (Self, Event) {
        if let Some(&mine) = cells.iter().find(|&&cell| layout.has_mine(cell)) {
            self.board.show_mines(layout);
            self.board.faces[mine] = Face::Exploded;
            let wrong = self
                .latest
                .filter(|number| !cells.contains(number))
                .map(|number| self.board.around(number, Face::WrongFlag));
            let words = wrong.map(|flags| {
                t!(
                    "Bandeira errada: {}. Ela fez abrir a mina.",
                    "A wrong flag: {}. It led to the mine.",
                    describe::places(&flags)
                )
            });
            let event = Event::said(words.unwrap_or_default())
                .with_facts(json!({ "mina": [mine.row(), mine.column()], "abertas": [] }));
            return (
                Self {
                    mines: Mines::Shown(layout.clone()),
                    latest: Some(mine),
                    ..self
                },
                event,
            );
        }
        let mut opened = self.board.flood(layout, cells);
        let cue = match opened[..] {
            [cell] if layout.number(cell) > 0 => Cue::count(layout.number(cell).into()),
            _ => flood_cue(),
        };
        let brief = describe::opening_briefly(&self.board, &opened);
        let words = describe::opening(&self.board, &mut opened);
        let opened: Vec<_> = opened
            .iter()
            .map(|&cell| [cell.row(), cell.column(), layout.number(cell).into()])
            .collect();
        (
            self,
            Event::new(words, cue)
                .with_brief(brief)
                .with_facts(json!({ "mina": null, "abertas": opened })),
        )
    }

    fn flag(mut self, cell: Cell) -> Result<(Self, Event), Refusal> {
        let (face, words) = match self.board.faces[cell] {
            Face::Closed => (
                Face::Flagged,
                t!("Bandeira posta: {}.", "Flag set: {}.", cell.words()),
            ),
            Face::Flagged => (
                Face::Closed,
                t!("Bandeira tirada: {}.", "Flag lifted: {}.", cell.words()),
            ),
            _ => {
                return Err(refusal!(
                    "Essa casa já está aberta: bandeira, só em casa fechada.",
                    "That cell is already open: flags go on closed cells."
                ));
            }
        };
        self.board.faces[cell] = face;
        let brief = if face == Face::Flagged {
            t!("Bandeira posta.", "Flag set.")
        } else {
            t!("Bandeira tirada.", "Flag lifted.")
        };
        Ok((
            self,
            Event::new(words, flag_cue())
                .with_brief(brief)
                .with_facts(json!({ "bandeira": face == Face::Flagged })),
        ))
    }

    fn fence(mut self, cell: Cell) -> Result<(Self, Event), Refusal> {
        let mines = FrontierNumber::at(&self.board, cell)
            .and_then(FrontierNumber::all_mines)
            .ok_or_else(|| {
                refusal!(
                    "Não dá para cercar: só vale num número que precisa de todas as suas fechadas.",
                    "That cannot be fenced: it takes a number that needs all its closed cells."
                )
            })?;
        mines
            .iter()
            .for_each(|&mine| self.board.faces[mine] = Face::Flagged);
        let flags = FLAGS.count(mines.len());
        let words = format!("{}: {}.", capitalised(&flags), describe::places(&mines));
        Ok((
            self,
            Event::new(words, flag_cue())
                .with_brief(format!("{flags}."))
                .with_facts(json!({ "bandeira": true })),
        ))
    }

    /// The cells that a move opens directly, or why it is refused.
    fn targets(&self, mv: &Move) -> Result<Vec<Cell>, Refusal> {
        let (&Move::Open(cell) | &Move::Around(cell)) = mv else {
            return Ok(Vec::new());
        };
        match (mv, self.board.faces[cell]) {
            (Move::Open(_), Face::Closed) => Ok(vec![cell]),
            (Move::Open(_), Face::Flagged) => Err(refusal!(
                "Essa casa tem bandeira: para tirá-la, digite m {cell}.",
                "That cell has a flag: to lift it, type m {cell}."
            )),
            (Move::Open(_), _) => Err(refusal!(
                "Essa casa já está aberta: escolha uma fechada.",
                "That cell is already open: pick a closed one."
            )),
            (_, Face::Open(number)) => {
                match (
                    self.board.around(cell, Face::Flagged).len(),
                    self.board.around(cell, Face::Closed),
                ) {
                    (_, closed) if closed.is_empty() => Err(refusal!(
                        "Não há o que abrir ao redor: escolha outro número.",
                        "Nothing is left to open there: pick another number."
                    )),
                    (flags, _) if flags != usize::from(number) => Err(refusal!(
                        "As bandeiras não batem: o número é {number}, e ele toca {}.",
                        "The flags do not match: the number is {number}, and it touches {}.",
                        FLAGS.count(flags)
                    )),
                    (_, closed) => Ok(closed),
                }
            }
            _ => Err(refusal!(
                "Essa casa está fechada: {AROUND} só vale em um número.",
                "That cell is closed: {AROUND} only works on a number."
            )),
        }
    }
}

impl Play for CampoMinado {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.mines {
            Mines::ToLay(..) => Turn::Computer,
            Mines::Shown(_) => Turn::lost(
                self.latest
                    .iter()
                    .map(|mine| {
                        t!(
                            "Havia uma mina na {}.",
                            "There was a mine at {}.",
                            mine.words()
                        )
                    })
                    .collect(),
            ),
            _ if self.board.safe_left() == 0 => Turn::won(t!(
                "Campo limpo, em {}.",
                "Field cleared, in {}.",
                MOVES.count(self.moves)
            )),
            _ => Turn::Player(
                Prompt::new(
                    t!("Linha e coluna", "Row and column"),
                    describe::a_cell(self.board.size),
                )
                .with_short(t!("Casa", "Cell")),
            ),
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        if let Mines::ToLay(..) = self.mines {
            return text.parse().map(|layout| Move::Lay(Rc::new(layout)));
        }
        let (verb, place) = typed::verb_and_rest(text);
        let kind = match verb {
            "" => Move::Open,
            _ if [
                FLAG,
                Phrase::new("m", "f"),
                Phrase::new("x", "x"),
                FLAGS.singular,
            ]
            .iter()
            .any(|word| word.matches(verb)) =>
            {
                Move::Flag
            }
            _ if AROUND.matches(verb) => Move::Around,
            _ if FENCE.matches(verb) => Move::Fence,
            _ => return Err(typed::not_understood()),
        };
        describe::read_cell(self.board.size, place).map(kind)
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let targets = self.targets(mv)?;
        let moved = |cell, cost| Self {
            latest: Some(cell),
            moves: self.moves + cost,
            ..self.clone()
        };
        match (&self.mines, mv) {
            (_, &Move::Flag(cell)) => moved(cell, 0).flag(cell),
            (_, &Move::Fence(cell)) => moved(cell, 0).fence(cell),
            (&Mines::NotLaid(fairness), &Move::Open(cell)) => Ok((
                Self {
                    mines: Mines::ToLay(fairness, cell),
                    ..moved(cell, 1)
                },
                Event::default(),
            )),
            (Mines::Laid(layout), &(Move::Open(cell) | Move::Around(cell))) => {
                Ok(moved(cell, 1).open(layout, targets))
            }
            (&Mines::ToLay(_, first), Move::Lay(layout)) if layout.size == self.board.size => {
                Ok(Self {
                    mines: Mines::Laid(layout.clone()),
                    ..self.clone()
                }
                .open(layout, vec![first]))
            }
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

    fn view(&self) -> View {
        view::of(&self.board, matches!(self.mines, Mines::Shown(_)))
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        view::scene(
            &self.board,
            self.latest,
            matches!(self.mines, Mines::Shown(_)),
            request,
        )
    }

    fn moves(&self) -> Option<Vec<Move>> {
        let cells = || self.board.size.cells();
        let opening = cells().filter_map(|cell| match self.board.faces[cell] {
            Face::Closed => Some(Move::Open(cell)),
            Face::Open(_) => Some(Move::Around(cell)).filter(|mv| self.targets(mv).is_ok()),
            _ => None,
        });
        let flagging =
            cells().filter(|&cell| matches!(self.board.faces[cell], Face::Closed | Face::Flagged));
        Some(opening.chain(flagging.map(Move::Flag)).collect())
    }

    fn facts(&self) -> impl Serialize {
        view::facts(&self.board)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        describe::question(&self.board, line)
    }

    fn hint(&self) -> Hint<Move> {
        let advice = if matches!(self.mines, Mines::NotLaid(_)) {
            coach::advise_first(&self.board)
        } else {
            coach::advise(&self.board)
        };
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
            nudges: advice.nudges,
        }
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
            _ => price::of_opening(&self.board, &self.targets(mv).ok()?),
        })
    }

    fn count(&self) -> usize {
        self.moves
    }

    fn reveal(&self) -> Reveal {
        let (Mines::Laid(layout) | Mines::Shown(layout)) = &self.mines else {
            return Reveal::solution(t!(
                "As minas ainda não tinham sido postas.",
                "The mines had not been laid yet."
            ));
        };
        let mut shown = Self {
            mines: Mines::Shown(layout.clone()),
            ..self.clone()
        };
        shown.board.show_mines(layout);
        let sentence = t!(
            "Casas seguras por abrir: {}.",
            "Safe cells left to open: {}.",
            self.board.safe_left()
        );
        Reveal {
            shown: Some(Rc::new(shown)),
            ..Reveal::secret(layout, sentence)
        }
    }
}
