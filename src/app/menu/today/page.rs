//! Hoje on the full screen: three cards, the streak and the calendar.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Alignment, Layout, Margin, Rect};

use super::cards::{DayCard, PuzzleCard};
use super::{calendar, list};
use crate::app::session::{Offers, Page, Session};
use crate::engine::deal::Deal;
use crate::engine::journal::streak::Streak;
use crate::engine::modes::today::{Day, name_of};
use crate::kit::picture::scene::Scene;
use crate::kit::picture::{Ink, Line};
use crate::kit::text::{capitalised, spoken_date, spoken_month, t};
use crate::system::date::{time_to_midnight, today};
use crate::system::stop::{Result, Stop};
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter};
use crate::system::terminal::picture_view::{Highlights, PictureView};

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Card(usize),
    Calendar,
}

pub struct TodayPage {
    /// The day on show, unless that is today. With none, the page follows the clock past midnight.
    chosen: Option<Date>,
    day: Day,
    puzzle_cards: [PuzzleCard; 3],
    day_card: Option<DayCard>,
    month: Scene,
    streak: Streak,
    focus: Focus,
    messages: Vec<(Ink, String)>,
    view: PictureView,
    cards: Buttons<usize>,
    /// A puzzle was chosen, so what the page shows is out of date.
    was_left: bool,
}

impl Offers for TodayPage {
    fn offer(&mut self, session: &mut Session) -> Result<Option<Deal>> {
        list::choose(session, self.chosen)
    }
}

impl Page for TodayPage {
    type Answer = Option<Deal>;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        if self.was_left || self.chosen.is_none() && self.day.date != today() {
            *self = Self::of(session, self.chosen);
        }
        self.day_card = DayCard::of(session.store.journal(), &self.day);
        self.messages.extend(session.ui.take_messages());
        Ok(())
    }

    fn next_frame(&self) -> Option<Duration> {
        // A finished day counts the minutes to the next.
        Some(time_to_midnight().min(Duration::from_secs(60)))
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Self::Answer>> {
        self.messages.clear();
        if let Some(date) = self.day_asked_for(key) {
            *self = Self::of(session, Some(date).filter(|&date| date < today()));
            self.focus = Focus::Calendar;
            return Ok(None);
        }
        match (key, self.focus) {
            (Key::Click(click), _) => {
                return Ok(self.cards.clicked(click).map(|place| self.choose(place)));
            }
            (Key::Enter, Focus::Card(place)) => return Ok(Some(self.choose(place))),
            (Key::Escape, Focus::Card(_)) => return Ok(Some(None)),
            (Key::EndOfInput, _) => return Err(Stop::EndOfInput),
            (Key::Char('c' | 'C'), _) => {
                if let Some(card) = &self.day_card {
                    card.shared.copy(session)?;
                }
            }
            _ => self.focus = self.focus_after(key),
        }
        Ok(None)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let window = painter.area().centered(Max(150), Max(44));
        // It takes the calendar's place until that is asked for.
        let day_card = self
            .day_card
            .as_ref()
            .filter(|_| self.focus != Focus::Calendar);
        let calendar_height = match day_card {
            Some(_) => DayCard::HEIGHT,
            None if window.height >= 22 => 10,
            None => 0,
        };
        let [title, cards, month, message, keys] = Layout::vertical([
            Length(1),
            Fill(1),
            Length(calendar_height),
            Length(1),
            Length(1),
        ])
        .areas(window);
        let date = self.day.date;
        self.draw_title(painter, title);
        self.cards = Buttons::default();
        for (place, pane) in Layout::horizontal([Fill(1); 3])
            .areas::<3>(cards)
            .into_iter()
            .enumerate()
        {
            let has_focus = self.focus == Focus::Card(place);
            self.puzzle_cards[place].draw(painter, pane, &self.day.puzzles[place], has_focus);
            self.cards.add(pane, place);
        }
        if let Some(card) = day_card {
            card.draw(painter, month);
            self.view = PictureView::default();
        } else if !month.is_empty() {
            painter.pane(month, &capitalised(&spoken_month(date.min(today()))));
            let cursor = self
                .month
                .targets
                .iter()
                .find(|target| self.focus == Focus::Calendar && target.key == date.to_string());
            self.view.draw(
                painter,
                month,
                &self.month,
                Highlights {
                    cursor,
                    ..Highlights::default()
                },
            );
        }
        painter.paragraphs(message.inner(Margin::new(1, 0)), &self.messages);
        painter.key_bar(keys, &self.key_hints());
    }
}

impl TodayPage {
    pub fn of(session: &mut Session, chosen: Option<Date>) -> Self {
        let date = chosen.unwrap_or_else(today);
        let day = Day::of(session.store.journal(), date);
        let day_card = DayCard::of(session.store.journal(), &day);
        if let Some(card) = &day_card {
            card.shared.leave_behind(session);
        }
        let journal = session.store.journal();
        Self {
            chosen,
            focus: Focus::Card(first_to_do(&day)),
            puzzle_cards: day
                .puzzles
                .each_ref()
                .map(|puzzle| PuzzleCard::of(journal, puzzle)),
            day_card,
            day,
            month: calendar::scene(journal, date.min(today())),
            streak: Streak::of(journal, today()),
            messages: Vec::new(),
            view: PictureView::default(),
            cards: Buttons::default(),
            was_left: false,
        }
    }

    fn choose(&mut self, place: usize) -> Option<Deal> {
        self.was_left = true;
        Some(self.day.puzzles[place].deal.clone())
    }

    /// The other day that a key or a click goes to, if it does.
    fn day_asked_for(&self, key: Key) -> Option<Date> {
        let span = match (key, self.focus) {
            (Key::Click(click), _) => {
                return self
                    .view
                    .target_clicked(&self.month, click)?
                    .key
                    .parse()
                    .ok();
            }
            (Key::Page(Direction::Up), _) => (-1).month(),
            (Key::Page(_), _) => 1.month(),
            (Key::Arrow(Direction::Left), Focus::Calendar) => (-1).day(),
            (Key::Arrow(Direction::Right), Focus::Calendar) => 1.day(),
            (Key::Arrow(Direction::Up), Focus::Calendar) => (-1).week(),
            (Key::Arrow(Direction::Down), Focus::Calendar) => 1.week(),
            _ => return None,
        };
        Some(self.day.date.saturating_add(span))
    }

    fn focus_after(&self, key: Key) -> Focus {
        match (key, self.focus) {
            (Key::Char(digit @ '1'..='3'), _) => Focus::Card(digit as usize - '1' as usize),
            (Key::Arrow(Direction::Left), Focus::Card(place)) => {
                Focus::Card(place.saturating_sub(1))
            }
            (Key::Arrow(Direction::Right), Focus::Card(place)) => Focus::Card((place + 1).min(2)),
            (Key::Arrow(Direction::Down), Focus::Card(_)) => Focus::Calendar,
            (Key::Enter | Key::Escape, Focus::Calendar) => Focus::Card(first_to_do(&self.day)),
            (_, focus) => focus,
        }
    }

    fn draw_title(&self, painter: &mut Painter, row: Rect) {
        let date = self.day.date;
        let heading = Line::new(Ink::Strong, t!(" Hoje {}", " Today {}", name_of(date)));
        painter.line(
            row,
            &heading.with(Ink::Quiet, format!("  {}", spoken_date(date))),
        );
        let streak = self.streak.in_words().unwrap_or_default();
        painter.on_border(row, row.y, Alignment::Right, Ink::CLUE, &streak);
    }

    fn key_hints(&self) -> Vec<KeyHint<Key>> {
        let mut hints = match self.focus {
            Focus::Card(_) => vec![
                KeyHint::arrows(),
                KeyHint::new("↓", t!("calendário", "calendar")).doing(Key::Arrow(Direction::Down)),
                KeyHint::enter(t!("jogar", "play")),
            ],
            Focus::Calendar => vec![
                KeyHint::arrows(),
                KeyHint::new("PgUp", t!("mês anterior", "previous month"))
                    .doing(Key::Page(Direction::Up)),
                KeyHint::enter(t!("este dia", "this day")),
            ],
        };
        if self.day.next().is_none() {
            hints.push(KeyHint::letter('c', t!("copiar", "copy")));
        }
        hints.push(KeyHint::back());
        hints
    }
}

fn first_to_do(day: &Day) -> usize {
    day.puzzles
        .iter()
        .position(|puzzle| !puzzle.state.is_done())
        .unwrap_or(0)
}
