//! The statistics on a full screen: a bar for each game, over the charts of the chosen one.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Alignment, Layout};

use crate::app::cli::Format;
use crate::app::commands::stats;
use crate::app::session::{Offers, Page, Session, TextPage};
use crate::engine::journal::standings::{self, Standing, Summary, Trend};
use crate::engine::journal::streak::Streak;
use crate::kit::picture::{Ink, Line, Passage, Role};
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, inside, lines_of, text_area};

struct StatsScreen {
    standings: Vec<Standing>,
    summaries: Vec<Summary>,
    streak: Streak,
    /// The place of the chosen game's summary.
    active: usize,
    rows: Buttons<usize>,
}

pub fn show(session: &mut Session) -> Result {
    let standings = stats::standings(session, None);
    if standings.is_empty() {
        return stats::run(session, None, Format::Text);
    }
    let mut screen = StatsScreen {
        summaries: standings::summaries(&standings),
        standings,
        streak: stats::streak(session),
        active: 0,
        rows: Buttons::default(),
    };
    session.open(&mut screen)
}

fn headings(bar_width: usize) -> Line {
    let game = t!("Jogo", "Game");
    let wins = t!("Partidas vencidas", "Rounds won");
    let choices = t!("Suas escolhas", "Your choices");
    let record = t!("Melhor vitória", "Best win");
    Line::new(
        Ink::Quiet,
        format!(
            "  {game:13} {wins:0$} {choices:14} {record}",
            bar_width + 12
        ),
    )
}

/// A whole bar stands for `most` rounds.
fn row(summary: &Summary, is_active: bool, most: usize, bar_width: usize) -> Line {
    let (pointer, ink) = if is_active {
        ('►', Ink::On(Role::Accent))
    } else {
        (' ', Ink::Plain)
    };
    let squares = |rounds: usize| (rounds * bar_width).div_ceil(most);
    let won = "■".repeat(squares(summary.all_wins()));
    let lost = format!(
        "{:1$}",
        "·".repeat(squares(summary.all_rounds()) - squares(summary.all_wins())),
        bar_width - squares(summary.all_wins())
    );
    let wins = t!(
        "{} de {}",
        "{} of {}",
        summary.all_wins(),
        summary.all_rounds()
    );
    let trend = summary.trend.as_ref().map(Trend::word).unwrap_or_default();
    Line::new(ink, format!("{pointer} {:13}", summary.game.info.name))
        .with(Ink::Shape(Role::Good), format!(" {won}"))
        .with(Ink::Quiet, lost)
        .with(Ink::Plain, format!(" {wins:11} {trend:14} "))
        .with(Ink::CLUE, summary.record.clone().unwrap_or_default())
}

impl StatsScreen {
    fn detail(&self) -> Vec<Passage> {
        let game = self.summaries[self.active].game;
        stats::details(
            self.standings
                .iter()
                .filter(|standing| standing.game == game),
        )
    }
}

impl Offers for StatsScreen {
    fn offer(&mut self, session: &mut Session) -> Result {
        session.read(stats::reading(&self.standings, &self.streak))?;
        session.pause()
    }
}

impl Page for StatsScreen {
    type Answer = ();

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<()>> {
        match key {
            Key::Click(click) => self.active = self.rows.clicked(click).unwrap_or(self.active),
            Key::Arrow(Direction::Up) | Key::Scroll(Direction::Up) => {
                self.active = self.active.saturating_sub(1)
            }
            Key::Arrow(Direction::Down) | Key::Scroll(Direction::Down) => {
                self.active = (self.active + 1).min(self.summaries.len() - 1)
            }
            Key::Enter => session.show(&mut TextPage::new(t!("Placar", "Stats"), self.detail()))?,
            Key::Escape | Key::EndOfInput => return Ok(Some(())),
            // Typing is for the menu.
            Key::Char(_) | Key::Pasted(_) => {
                session.ui.keyboard.unread(key);
                return Ok(Some(()));
            }
            _ => {}
        }
        Ok(None)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let window = painter.area().centered_horizontally(Max(120));
        let step = if window.height >= 40 { 2 } else { 1 };
        let height = (self.summaries.len() * step + 3) as u16;
        let [games, detail, keys] =
            Layout::vertical([Max(height), Fill(1), Length(1)]).areas(window);
        painter.pane(games, &t!("Placar", "Stats"));
        painter.on_border(
            games,
            games.bottom() - 1,
            Alignment::Right,
            Ink::CLUE,
            &self.streak.sentence().unwrap_or_default(),
        );
        let bar_width = usize::from(window.width.saturating_sub(70)).clamp(6, 30);
        let [heading_row, room] = Layout::vertical([Length(1), Fill(1)]).areas(inside(games));
        painter.line(heading_row, &headings(bar_width));
        let most = self
            .summaries
            .iter()
            .map(|summary| summary.all_rounds())
            .fold(bar_width, usize::max);
        let line = |(place, summary)| row(summary, place == self.active, most, bar_width);
        let rows: Vec<Line> = self.summaries.iter().enumerate().map(line).collect();
        self.rows = painter.list(games, room, step, &rows, self.active);

        painter.pane(detail, "");
        let room = text_area(detail);
        painter.lines(room, &lines_of(&self.detail(), room.width));
        painter.key_bar(keys, &KeyHint::of_a_list(t!("ver tudo", "see all")));
    }
}
