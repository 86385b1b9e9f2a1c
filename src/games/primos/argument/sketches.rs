//! The rough work of Primos' steps: what each seat can still get, and the sums that decide it.

use super::{Argument, Focus};
use crate::games::primos::logic::Known;
use crate::games::primos::numbers::smallest_factor;
use crate::games::primos::obstacle::{options_of, seats_of};
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Mark, Role};
use crate::kit::text::t;

/// With the seats over them and a row of sums under, these fit 80 by 24.
const MOST_ROWS: usize = 4;
/// Of more sums, only the primes fit in that row.
const MOST_SUMS: usize = 5;
const LIT: Ink = Ink::On(Role::Clue);

type Cell = (Ink, String);

impl Argument<'_> {
    fn cell(&self, number: usize, seat: usize, focus: &Focus) -> Cell {
        let is_alone = |known: &Known| known.seats[seat].len() == 1;
        let (ink, sign) = match focus {
            Focus::Seat(own, out) if *own == seat && out.contains(&number) => {
                (Ink::BAD, Mark::Out.sign())
            }
            _ if is_alone(self.real) => (Ink::On(Role::Good), Mark::Sure.sign()),
            _ if is_alone(self.known) => (Ink::On(Role::SideOne), Mark::Maybe.sign()),
            Focus::Seat(own, _) if *own == seat => (LIT, ' '),
            _ => (Ink::Plain, ' '),
        };
        (ink, format!("{sign}{number:>2} "))
    }

    fn column(&self, seat: usize, focus: &Focus) -> Vec<Cell> {
        let mut options = Vec::from_iter(options_of(seat, self.known).iter());
        let room = match focus {
            Focus::Number(..) => MOST_ROWS - 1,
            _ => MOST_ROWS,
        };
        if let Focus::Seat(own, out) = focus
            && *own == seat
            && options.len() > room
        {
            options.retain(|number| !out.contains(number));
        }
        if options.len() > room {
            return vec![(Ink::Quiet, t!("vários", "many"))];
        }
        options
            .into_iter()
            .map(|number| self.cell(number, seat, focus))
            .collect()
    }

    fn seats(&self, focus: &Focus) -> Sketch {
        let seats = 0..self.known.seats.len();
        let columns = Vec::from_iter(seats.clone().map(|seat| self.column(seat, focus)));
        let heading = |seat: usize| (Ink::Strong, t!("{}º ", "#{} ", seat + 1));
        let mut rows = vec![(t!("lugar", "seat"), seats.clone().map(heading).collect())];
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let name = match row {
                0 => t!("pode ter", "can get"),
                _ => t!("ou", "or"),
            };
            let cells = columns.iter().map(|cells| cells.get(row).cloned());
            rows.push((name, cells.map(Option::unwrap_or_default).collect()));
        }
        if let Focus::Number(number, out) = focus {
            let left = seats_of(*number, self.known)
                .len()
                .saturating_sub(out.len());
            let verdict = |seat: usize| match self.known.seats[seat].contains(*number) {
                true if out.contains(&seat) => (Ink::BAD, t!("não ", "no ")),
                true if left == 1 => (LIT, t!("sim ", "yes ")),
                true => (LIT, t!("talvez", "maybe")),
                false => (Ink::Quiet, t!("não ", "no ")),
            };
            rows.push((
                t!("cabe o {number}?", "the {number} here?"),
                seats.map(verdict).collect(),
            ));
        }
        Sketch::table(rows)
    }

    /// A ring has none, since a table would hide that its ends meet.
    pub(super) fn sketch(&self, focus: &Focus, sums: &[(usize, usize)]) -> Sketch {
        if !self.logic.beside(0).contains(&None) {
            return Sketch::default();
        }
        self.seats(focus).over(worked(sums)).with_the_board()
    }
}

/// Each says whether it is a prime.
fn worked(sums: &[(usize, usize)]) -> Sketch {
    let is_a_prime = |&&(one, other): &&(usize, usize)| smallest_factor(one + other).is_none();
    let sum = |pair: &(usize, usize)| {
        let sum = Line::plain(format!(" {}+{}={}", pair.0, pair.1, pair.0 + pair.1));
        vec![match is_a_prime(&pair) {
            true => sum.with(Ink::GOOD, t!(" primo;", " prime;")),
            false => sum.with(Ink::BAD, t!(" não;", " no;")),
        }]
    };
    let shown = sums
        .iter()
        .filter(|pair| sums.len() <= MOST_SUMS || is_a_prime(pair));
    match Vec::from_iter(shown.take(MOST_SUMS).map(sum)) {
        drawings if drawings.is_empty() => Sketch::default(),
        drawings => Sketch::side_by_side(drawings),
    }
}
