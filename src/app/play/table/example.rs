//! A chapter's example, which the player steps through on the table or in running text.

use ratatui::layout::Rect;

use super::Table;
use crate::app::play::narration::{Audience, narrate};
use crate::app::play::person::front_end_for;
use crate::app::session::{Offers, Page, Session};
use crate::engine::manual::example::{Beat, Example};
use crate::engine::round::response::Response;
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::course::Place;
use crate::kit::rules::{GameEntry, Prompt};
use crate::kit::text::t;
use crate::system::stop::{Result, Stop};
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{KeyHint, Painter};

struct ExamplePage {
    example: Example,
    opening: Response,
    table: Table,
    beats_shown: usize,
}

/// It tells whether the player went through to its end.
pub fn show_example(session: &mut Session, game: &'static GameEntry, place: Place) -> Result<bool> {
    match ExamplePage::new(session, game, place) {
        Some(mut page) => session.open(&mut page),
        None => Ok(true),
    }
}

fn your_turn() -> String {
    t!("Agora é a sua vez.", "Now it is your turn.")
}

impl ExamplePage {
    fn new(session: &mut Session, game: &'static GameEntry, place: Place) -> Option<Self> {
        let (example, opening) = Example::open(game, place)?;
        let mut table = Table::open(session, &example.round);
        table.messages.answer = vec![(Ink::ACCENT, place.chapter.lesson.to_string())];
        Some(Self {
            example,
            opening,
            table,
            beats_shown: 0,
        })
    }

    fn title(&self) -> String {
        let (game, chapter) = (
            self.example.round.game().info.name,
            self.example.place.chapter.name,
        );
        t!(
            "{game}, exemplo: {chapter}",
            "{game}, an example: {chapter}"
        )
    }

    /// It tells whether there was a beat left.
    fn go_forward(&mut self) -> bool {
        let Some(beat) = self.example.next_beat() else {
            return false;
        };
        self.beats_shown += 1;
        match beat {
            Beat::Response(response) => {
                let round = &self.example.round;
                let parts = narrate(round, &response, Audience::Sight);
                let words = parts.iter().flat_map(|part| part.paragraphs()).collect();
                self.table.take_answer(round, &response, words);
            }
            Beat::End(summary) => {
                self.table.messages = Default::default();
                self.table.messages.answer =
                    vec![(Ink::ACCENT, summary), (Ink::Plain, your_turn())];
            }
        }
        true
    }

    /// A round only goes forward, so it is played again up to the beat before.
    fn go_back(&mut self, session: &mut Session) {
        let beats = self.beats_shown.saturating_sub(1);
        if let Some(page) = Self::new(session, self.example.round.game(), self.example.place) {
            *self = page;
        }
        for _ in 0..beats {
            self.go_forward();
        }
    }
}

impl Page for ExamplePage {
    type Answer = bool;

    fn update(&mut self, session: &mut Session, window: Rect) -> Result {
        self.table.refresh(session, &self.example.round, window);
        self.table.input.cursor.is_resting = true;
        Ok(())
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<bool>> {
        match key {
            Key::Escape => return Ok(Some(false)),
            Key::EndOfInput => return Err(Stop::EndOfInput),
            // Only Enter leaves, so a held arrow stops at the end.
            Key::Enter if !self.go_forward() => return Ok(Some(true)),
            Key::Arrow(Direction::Left | Direction::Up) | Key::BackTab | Key::Backspace => {
                self.go_back(session)
            }
            Key::Arrow(_) | Key::Tab | Key::Char(' ') | Key::Click(_) => drop(self.go_forward()),
            _ => {}
        }
        Ok(None)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let areas = self.table.draw_panes(painter, &self.example.round);
        painter.line(
            areas.title,
            &Line::new(Ink::Strong, format!(" {}", self.title())),
        );
        let enter = if self.example.round.outcome().is_some() {
            t!("jogar", "play")
        } else {
            let advice = t!(
                " Este eu resolvo. Aperte Enter para ver cada passo.",
                " I will solve this one. Press Enter to see each step."
            );
            painter.line(areas.prompt, &Line::new(Ink::Quiet, advice));
            t!("próximo passo", "next step")
        };
        let back = KeyHint::new("←", t!("passo anterior", "previous step"));
        let hints = [
            KeyHint::enter(enter),
            back.doing(Key::Arrow(Direction::Left)),
            KeyHint::back(),
        ];
        painter.key_bar(areas.keys, &hints);
    }
}

impl Offers for ExamplePage {
    fn offer(&mut self, session: &mut Session) -> Result<bool> {
        let mut front_end = front_end_for(session, &mut self.example.round);
        session.ui.say(Ink::Strong, &self.title())?;
        front_end.show(session, &self.example.round, &self.opening)?;
        session
            .ui
            .say(Ink::ACCENT, self.example.place.chapter.lesson.get())?;
        session.say(&t!(
            "Este eu resolvo. Aperte Enter para cada passo, ou digite voltar.",
            "I will solve this one. Press Enter for each step, or type back."
        ))?;
        let prompt = Prompt::new(t!("Enter segue", "Enter goes on"), String::new());
        while session.ask(&prompt, |_| Ok(()))?.is_some() {
            match self.example.next_beat() {
                Some(Beat::Response(response)) => {
                    front_end.show(session, &self.example.round, &response)?
                }
                Some(Beat::End(summary)) => session.say(&format!("{summary} {}", your_turn()))?,
                None => return Ok(true),
            }
        }
        Ok(false)
    }
}
