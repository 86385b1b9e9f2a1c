//! How the table shows a round's responses, and gets its lines.

use super::turn::TablePage;
use std::mem;

use crate::app::play::front_end::FrontEnd;
use crate::app::play::introduction::Notes;
use crate::app::play::narration::{Audience, Part, narrate};
use crate::app::session::Session;
use crate::engine::clock::Clock;
use crate::engine::round::Round;
use crate::engine::round::response::{Answer, Response};
use crate::kit::picture::Passage;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::rules::Prompt;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::Result;
use crate::system::terminal::{self, Keepsake};

use super::{Table, panes, scrollback};

impl FrontEnd for Table {
    fn introduce(&mut self, session: &mut Session, _: &Round, notes: &Notes) -> Result {
        notes
            .sentences
            .iter()
            .try_for_each(|note| session.say(note))
    }
    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result {
        if mem::take(&mut self.was_shown) && matches!(response.answer, Answer::Played(_)) {
            return Ok(());
        }
        let mut response = response.clone();
        // The picture shows what a long line of moves did.
        if let Answer::Played(played) = &mut response.answer
            && played.moves.len() > 2
        {
            played.moves.drain(..played.moves.len() - 1);
        }
        let mut words = Vec::new();
        for part in narrate(round, &response, Audience::Sight) {
            match part {
                Part::Sound(cue) => session.play(&cue)?,
                Part::Rule(_) if self.layout.shows_whole_rule(&self.rule) => {}
                part => words.extend(part.paragraphs()),
            }
        }
        if round.outcome().is_some() {
            // What was typed for this round must not answer its card.
            return session.ui.discard_typing();
        }
        self.take_answer(round, &response, words);
        Ok(())
    }

    /// The picture, the moves and the outcome go to the scrollback, if no other round follows.
    fn close(&mut self, session: &mut Session, round: &Round) -> Result {
        let width = terminal::width();
        let scene = round.scene(&SceneRequest::for_text(width));
        let lines = scrollback::lines(
            round,
            &scene,
            &panes::status(&scene, self.clock(round)),
            width,
        );
        session
            .ui
            .leave_behind(Keepsake::LastRound, vec![Passage::drawing(lines)]);
        Ok(())
    }

    fn ask(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result<TypedLine> {
        loop {
            if let Some(line) = self.input.provisional.take_a_confirmed_line() {
                self.was_shown = true;
                return Ok(Ok(line));
            }
            if let Some(reply) = self.reply.take() {
                session.speaker.cut();
                return reply;
            }
            if let Some(mut page) = self.long_answer.take() {
                round.clock.iter().for_each(Clock::stop);
                session.show(&mut page)?;
            }
            let mut page = TablePage {
                table: self,
                round,
                prompt,
                is_sounding: false,
            };
            self.reply = session.show(&mut page).transpose();
            if self.reply.is_some() {
                self.input.provisional.confirm();
            }
        }
    }
}
