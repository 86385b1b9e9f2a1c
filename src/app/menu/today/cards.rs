//! The cards of Hoje's page: one for each puzzle, and one for a day that is done.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::calendar;
use crate::app::menu::day_summary;
use crate::app::menu::share::Shared;
use crate::app::play;
use crate::engine::journal::Journal;
use crate::engine::modes::today::{Day, DaysPuzzle};
use crate::engine::round::Round;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Purpose;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::clock_time;
use crate::system::terminal::painter::{Painter, inside, text_area};
use crate::system::terminal::picture_view::request_for;

pub struct PuzzleCard {
    kind: String,
    /// Of a puzzle that is done.
    solved: Option<Round>,
}

/// The player's own, while its moves are kept, and after that the coach's.
fn solved_round(journal: &Journal, puzzle: &DaysPuzzle) -> Option<Round> {
    let deal = &puzzle.deal;
    let own = journal
        .last_finished(Some(deal.game))
        .filter(|save| save.deal.occasion == deal.occasion);
    if let Some(round) = own.and_then(Round::replay).filter(Round::is_success) {
        return Some(round);
    }
    let mut round = Round::new(deal.clone()).ok()?;
    round
        .play_out(|position| position.hint().into_move())
        .ok()?;
    Some(round)
}

impl PuzzleCard {
    pub fn of(journal: &Journal, puzzle: &DaysPuzzle) -> Self {
        Self {
            kind: puzzle.kind(),
            solved: puzzle
                .state
                .is_done()
                .then(|| solved_round(journal, puzzle))
                .flatten(),
        }
    }

    /// A puzzle that is still to do is not shown before its clock runs, so its game stands for it.
    fn picture(&self, puzzle: &DaysPuzzle, room: Rect) -> Canvas {
        match &self.solved {
            Some(round) => {
                Canvas::of_lines(&round.scene(&request_for(room, Purpose::Preview)).lines())
            }
            None => play::sample::picture(puzzle.deal.game, room),
        }
    }

    pub fn draw(&self, painter: &mut Painter, pane: Rect, puzzle: &DaysPuzzle, has_focus: bool) {
        painter.pane(pane, "");
        let [name, kind, room, result] =
            Layout::vertical([Length(1), Length(2), Fill(1), Length(1)]).areas(inside(pane));
        let (pointer, ink) = if has_focus {
            ('►', Ink::On(Role::Accent))
        } else {
            (' ', Ink::Strong)
        };
        painter.line(
            name,
            &Line::new(ink, format!("{pointer} {} ", puzzle.deal.game.info.name)),
        );
        let about = [
            Line::new(Ink::ACCENT, format!("  {}", self.kind)),
            Line::new(Ink::Quiet, format!("  {}", puzzle.deal.label())),
        ];
        painter.lines(kind, &about);
        let picture = self.picture(puzzle, room);
        if picture.height() <= room.height.into() && picture.width() <= room.width.into() {
            painter.canvas(room, &picture);
        } else if let Some(round) = &self.solved {
            // A board that is too wide for the card gives way to its answer.
            let answer = (Ink::Quiet, round.position().reveal().sentence);
            painter.paragraphs(room.inner(Margin::new(2, 1)), &[answer]);
        }
        let (ink, glyph) = calendar::sign(puzzle.state);
        let time = puzzle.time.map(clock_time).unwrap_or_default();
        let state = Line::new(ink, format!("  {glyph} {}", puzzle.state_in_words()));
        painter.line(result, &state.with(Ink::Quiet, format!("  {time}")));
    }
}

pub struct DayCard {
    summary: Vec<(Ink, String)>,
    pub shared: Shared,
}

impl DayCard {
    /// With its border.
    pub const HEIGHT: u16 = 7;

    /// There is none until the day is done.
    pub fn of(journal: &Journal, day: &Day) -> Option<Self> {
        day.next().is_none().then(|| Self {
            summary: day_summary::paragraphs(journal, day),
            shared: Shared::of_a_day(journal, day),
        })
    }

    pub fn draw(&self, painter: &mut Painter, pane: Rect) {
        painter.pane(pane, "");
        let [left, right] = Layout::horizontal([Fill(1); 2])
            .spacing(2)
            .areas(text_area(pane));
        painter.paragraphs(left, &self.summary);
        painter.lines(
            right,
            &Vec::from_iter(self.shared.text().lines().map(Line::plain)),
        );
    }
}
