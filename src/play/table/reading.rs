//! Waiting at the table for the player's next line, which keys and clicks may stand for.

use std::mem;
use std::time::Duration;

use super::input::InputEffect;
use super::{Table, WaitingLine, awaits_a_secret, shown_clock};
use crate::cue::Cue;
use crate::picture::Ink;
use crate::round::clock::Clock;
use crate::round::rematch::Rematch;
use crate::round::{Keyword, Round};
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::terminal::keys::{Click, Key, Keyboard};
use crate::terminal::page::PageTurn;
use crate::text::typed::TypedLine;

const ANIMATION_STEP: Duration = Duration::from_millis(40);

/// More keys within this time mean that a space is part of pasted text. Windows' console hands a
/// paste over key by key, and other terminals all at once.
const PASTE_GAP: Duration = Duration::from_millis(if cfg!(windows) { 8 } else { 1 });

/// How many targets a click on a picture's arrow goes by.
const ARROW_STEPS: usize = 8;

impl Table {
    pub(super) fn next_line(
        &mut self,
        session: &mut Session,
        round: &Round,
        prompt: &Prompt,
    ) -> Result<TypedLine> {
        let mut is_drawn = false;
        loop {
            if let Some(waiting) = self.waiting.pop_front() {
                self.was_shown = waiting.was_shown;
                if !waiting.was_shown {
                    session.speaker.cut();
                }
                return Ok(waiting.line);
            }
            if let Some(stop) = self.stop.take() {
                return Err(stop);
            }
            // Checked before drawing, so that a sound which ends meanwhile still gets its last frame.
            let is_sounding = session.speaker.is_busy();
            session.tell_notices();
            self.messages.answer.splice(..0, session.ui.take_messages());
            self.refresh(session, round);
            // Drawing is not worth it while more keys wait.
            if !mem::replace(&mut is_drawn, true) || !session.ui.keyboard.has_key()? {
                self.draw(session, round, prompt)?;
            }
            let wait = if is_sounding {
                Some(ANIMATION_STEP)
            } else {
                shown_clock(round).and_then(Clock::next_tick)
            };
            let effects = self
                .next_effects(session, round, wait)
                .unwrap_or_else(|stop| {
                    self.stop = Some(stop);
                    self.input.confirm(None)
                });
            for effect in effects {
                self.carry_out(session, round, effect)?;
            }
        }
    }

    /// Of the next key, if one comes in time.
    fn next_effects(
        &mut self,
        session: &mut Session,
        round: &Round,
        wait: Option<Duration>,
    ) -> Result<Vec<InputEffect>> {
        let ui = &mut session.ui;
        let Some(coming) = ui.keyboard.peek(0, wait)? else {
            return Ok(Vec::new());
        };
        if coming == Key::Suspend {
            round.clock.iter().for_each(Clock::stop);
            session.speaker.cut();
        }
        let seen = ui.next_key(None)?;
        round.follow_clock();
        let Some(mut key) = seen else {
            return Ok(Vec::new());
        };
        if let Some(page) = &mut self.page {
            // A space that starts a pasted line is typing, and turns no page.
            if key == Key::Char(' ') && is_text_next(&mut ui.keyboard)? {
                key = Key::Pasted(' ');
            }
            let turn = page.press(key);
            if turn != PageTurn::Stayed {
                self.page = None;
            }
            if turn != PageTurn::ClosedByTyping {
                return Ok(Vec::new());
            }
        }
        // Nothing may be played on a picture that cannot be seen.
        if key == Key::Escape && self.input.draft().is_empty() {
            return Err(Stop::Back);
        }
        if round.is_paused || awaits_a_secret(round) {
            return self.input.type_only(key);
        }
        match key {
            Key::Function(number) if round.offers_rematch() => {
                let word = Rematch::for_key(number).map(Rematch::word);
                return Ok(word.map_or_else(Vec::new, |word| self.input.play(word.to_string())));
            }
            Key::Click(click) => return Ok(self.click(click)),
            Key::Char(' ') if self.input.is_idle() && is_text_next(&mut ui.keyboard)? => {
                key = Key::Pasted(' ')
            }
            _ => {}
        }
        let effects = self
            .input
            .press(key, &self.scene, &|line| round.understands(line))?;
        self.type_ahead(&mut ui.keyboard)?;
        Ok(effects)
    }

    /// Takes in the rest of a long paste at once, rather than laying the table out for each letter.
    fn type_ahead(&mut self, keyboard: &mut Keyboard) -> Result {
        while !self.input.editor.is_empty()
            && let Some(key @ (Key::Char(c) | Key::Pasted(c))) =
                keyboard.peek(0, Some(Duration::ZERO))?
            && c != '\n'
        {
            keyboard.next(None)?;
            self.input.editor.press(key)?;
        }
        Ok(())
    }

    fn click(&mut self, click: Click) -> Vec<InputEffect> {
        if let Some(line) = self.buttons.clicked(click) {
            match Keyword::read(&line) {
                Some(Keyword::Nudge) => self.input.confirm(Some(InputEffect::AskForAStep)),
                _ => self.input.play(line),
            }
        } else if let Some(way) = self.view.arrow_clicked(click) {
            self.input.step(&self.scene, way, ARROW_STEPS)
        } else if let Some(target) = self.view.target_clicked(&self.scene, click) {
            self.input.click(target, click.button)
        } else {
            Vec::new()
        }
    }

    fn carry_out(&mut self, session: &mut Session, round: &Round, effect: InputEffect) -> Result {
        match effect {
            InputEffect::Confirm(line) => self.waiting.push_back(WaitingLine {
                line: Ok(line),
                was_shown: true,
            }),
            InputEffect::Play(line) => self.waiting.push_back(WaitingLine {
                line,
                was_shown: false,
            }),
            InputEffect::Mark(spot) => self.waiting.push_back(WaitingLine {
                line: Ok(round.line_for_next_mark(&spot)),
                was_shown: false,
            }),
            InputEffect::Tone(cue)
                if session.settings.has_cursor_tones() && (round.game().sounds)().has_tones =>
            {
                session.speaker.cut();
                session.play(&cue)?;
            }
            InputEffect::Tone(_) => {}
            InputEffect::AskForAStep => match round.warning_before_a_step() {
                Some(warning) if !mem::replace(&mut self.was_warned, true) => {
                    self.messages.answer = vec![(Ink::CLUE, warning)]
                }
                _ => self.carry_out(
                    session,
                    round,
                    InputEffect::Play(Ok(Keyword::Nudge.spelt())),
                )?,
            },
            InputEffect::Suppose => self.show_quick_key(session, round)?,
        }
        Ok(())
    }

    /// Shows and sounds the answer that the latest quick key will get.
    fn show_quick_key(&mut self, session: &mut Session, round: &Round) -> Result {
        let mut position = round.shown();
        let mut cue = Cue::default();
        let confirmed = self
            .waiting
            .iter()
            .filter_map(|waiting| waiting.line.as_deref().ok());
        for line in confirmed.chain(self.input.quick_keys.lines()) {
            match position.play(line) {
                Ok(played) => {
                    position = played.position;
                    self.messages.answer = vec![(Ink::Plain, played.event.words)];
                    cue = played.event.cue;
                }
                Err(refusal) => {
                    self.messages.answer = vec![(Ink::BAD, refusal.to_string())];
                    cue = Cue::default();
                }
            }
        }
        session.speaker.cut();
        session.play(&cue)
    }
}

/// Whether more than spaces follows at once, as only in text that is pasted without its marks.
fn is_text_next(keyboard: &mut Keyboard) -> Result<bool> {
    for ahead in 0..100 {
        match keyboard.peek(ahead, Some(PASTE_GAP))? {
            Some(Key::Char(' ')) => {}
            next => return Ok(matches!(next, Some(Key::Char(_) | Key::Enter))),
        }
    }
    Ok(true)
}
