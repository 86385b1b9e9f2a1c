//! The table as a page, while it waits for the player's next line. Keys and clicks stand for lines.

use std::time::Duration;

use ratatui::layout::Rect;

use super::Table;
use super::input::InputEffect;
use super::panes::{self, Button};
use crate::app::play::cursor::UNDO_KEY;
use crate::app::session::{Page, Session};
use crate::engine::clock::Clock;
use crate::engine::round::rematch::Rematch;
use crate::engine::round::{Keyword, Round};
use crate::kit::cue::Cue;
use crate::kit::picture::Ink;
use crate::kit::rules::Prompt;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::{Result, Stop};
use crate::system::terminal::keys::{Click, Key, Keyboard};
use crate::system::terminal::painter::Painter;

const ANIMATION_STEP: Duration = Duration::from_millis(40);

/// How many targets a click on a picture's arrow goes by.
const ARROW_STEPS: usize = 8;

pub struct TablePage<'a> {
    pub table: &'a mut Table,
    pub round: &'a Round,
    pub prompt: &'a Prompt,
    /// Whether a sound was going on before the last drawing, so that one which ends meanwhile still
    /// gets its last frame.
    pub is_sounding: bool,
}

impl Page for TablePage<'_> {
    /// With no line, the key has only confirmed the provisional keys before it.
    type Answer = Option<TypedLine>;

    fn update(&mut self, session: &mut Session, window: Rect) -> Result {
        self.is_sounding = session.speaker.is_busy();
        self.round.follow_clock();
        self.table
            .messages
            .answer
            .splice(..0, session.ui.take_messages());
        self.table.refresh(session, self.round, window);
        Ok(())
    }

    fn next_frame(&self) -> Option<Duration> {
        if self.is_sounding {
            Some(ANIMATION_STEP)
        } else {
            self.table.clock(self.round).and_then(Clock::next_tick)
        }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Self::Answer>> {
        if key == Key::Suspend {
            self.round.clock.iter().for_each(Clock::stop);
            return Ok(None);
        }
        let line = match self.effect_of(key, &mut session.ui.keyboard)? {
            Some(effect) => self.carry_out(effect, session)?,
            None => None,
        };
        let has_a_line = line.is_some() || self.table.input.provisional.has_a_confirmed_line();
        Ok(has_a_line.then_some(line))
    }

    fn draw(&mut self, painter: &mut Painter) {
        let Self {
            table,
            round,
            prompt,
            ..
        } = self;
        let areas = table.draw_panes(painter, round);
        panes::draw_title(painter, areas.title, round, table.score);

        let has_room = prompt.text.chars().count() + 16 <= areas.prompt.width.into();
        let question = if has_room {
            &prompt.text
        } else {
            &prompt.short
        };
        if prompt.hidden {
            painter.prompt(areas.prompt, question, &table.input.editor.masked());
        } else {
            painter.prompt(areas.prompt, question, &table.input.editor);
        }
        let hints = match table.input.picking.proposed {
            Some(_) => panes::hints_to_confirm(),
            None => panes::key_hints(&table.scene, round, table.messages.has_an_earlier_step()),
        };
        table.buttons = painter.button_bar(areas.keys, &hints);
    }
}

impl TablePage<'_> {
    fn effect_of(&mut self, mut key: Key, keyboard: &mut Keyboard) -> Result<Option<InputEffect>> {
        let round = self.round;
        if let Key::Click(click) = key
            && let Some(Button::Key(own)) = self.table.buttons.clicked(click)
        {
            key = own;
        }
        if !matches!(key, Key::Function(_) | Key::Redraw) {
            self.table.warnings.of_a_rematch = None;
        }
        let input = &mut self.table.input;
        if key == Key::Escape && input.draft().is_empty() {
            return Err(Stop::Back);
        }
        // Nothing may be played on a picture that cannot be seen.
        if round.is_paused() || self.prompt.hidden {
            return input.type_only(key);
        }
        let is_imagining = self
            .table
            .messages
            .step_on_the_board()
            .is_some_and(|step| !step.imagined.is_nothing());
        if is_imagining && !matches!(key, Key::Tab | Key::BackTab | Key::Redraw) {
            let is_on_the_picture = matches!(key, Key::Enter | Key::Char(' ') | Key::Delete)
                && input.draft().is_empty()
                || matches!(key, Key::Click(click) if self.table.buttons.clicked(click).is_none());
            self.table.messages.has_left_the_imagined = true;
            if is_on_the_picture {
                return Ok(None);
            }
        }
        match key {
            Key::Function(1) => return Ok(input.play(Keyword::Help.spelt())),
            Key::BackTab => self.table.messages.go_back(),
            Key::Function(UNDO_KEY) => {
                input.provisional.confirm();
                return Ok(input
                    .picking
                    .take_back()
                    .is_none()
                    .then_some(InputEffect::Undo));
            }
            Key::Function(number) if round.offers_rematch() => {
                return Ok(Rematch::for_key(number).map(InputEffect::Rematch));
            }
            Key::Click(click) => return Ok(self.click(click)),
            Key::Char(' ') if input.is_idle() && keyboard.is_text_next()? => key = Key::Pasted(' '),
            _ => {}
        }
        let effect = input.press(key, &self.table.scene, round)?;
        input.editor.take_in_a_paste(keyboard)?;
        Ok(effect)
    }

    fn click(&mut self, click: Click) -> Option<InputEffect> {
        let Table {
            buttons,
            view,
            scene,
            input,
            ..
        } = self.table;
        if let Some(Button::Line(line)) = buttons.clicked(click) {
            input.play(line)
        } else if let Some(way) = view.arrow_clicked(click) {
            input.step(scene, way, ARROW_STEPS)
        } else {
            input.click(view.target_clicked(scene, click)?, click.button, self.round)
        }
    }

    /// Gives the line that the effect stands for, if any.
    fn carry_out(
        &mut self,
        effect: InputEffect,
        session: &mut Session,
    ) -> Result<Option<TypedLine>> {
        let round = self.round;
        match effect {
            InputEffect::Play(line) => return Ok(Some(line)),
            InputEffect::Mark(spot) => return Ok(Some(Ok(round.line_for_next_mark(&spot)))),
            InputEffect::Tone(cue) => {
                if session.settings.has_cursor_tones() && (round.game().sounds)().has_tones {
                    session.speaker.cut();
                    session.play(&cue)?;
                }
            }
            InputEffect::AskForAStep if self.table.messages.go_forward() => {}
            InputEffect::AskForAStep => {
                let warning = self.table.warnings.before_a_step(round);
                return Ok(self.unless_warned(warning, Keyword::Nudge.spelt()));
            }
            InputEffect::Undo => {
                let warning = self.table.warnings.before_undoing(round);
                let line = round.line_to_undo().unwrap_or(Keyword::Undo.spelt());
                return Ok(self.unless_warned(warning, line));
            }
            InputEffect::Rematch(rematch) => {
                let warning = self.table.warnings.before_a_rematch(round, rematch);
                self.table.input.provisional.confirm();
                return Ok(self.unless_warned(warning, rematch.word().to_string()));
            }
            InputEffect::Advise(advice) => self.table.messages.answer = vec![(Ink::Quiet, advice)],
            InputEffect::Suppose => self.show_provisional_key(session)?,
        }
        Ok(None)
    }

    fn unless_warned(&mut self, warning: Option<String>, line: String) -> Option<TypedLine> {
        let Some(warning) = warning else {
            return Some(Ok(line));
        };
        self.table.messages.answer = vec![(Ink::CLUE, warning)];
        None
    }

    /// Shows and sounds the answer that the latest provisional key will get.
    fn show_provisional_key(&mut self, session: &mut Session) -> Result {
        let mut position = self.round.shown();
        let mut cue = Cue::default();
        for line in self.table.input.provisional.lines() {
            match position.play(line) {
                Ok(played) => {
                    position = played.position;
                    self.table.messages.answer = vec![(Ink::Plain, played.event.words)];
                    cue = played.event.cue;
                }
                Err(refusal) => {
                    self.table.messages.answer = vec![(Ink::BAD, refusal.to_string())];
                    cue = Cue::default();
                }
            }
        }
        session.speaker.cut();
        session.play(&cue)
    }
}
