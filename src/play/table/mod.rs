//! The table: Rich mode's front end, on the full screen. Its keys and clicks only stand for lines
//! that could be typed, so a round cannot tell it from a pipe.

mod frame;
mod input;
pub mod replay;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::cursor::offer_ways_back;
use super::lines;
use super::narration::{Audience, Part, narrate};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, Role};
use crate::round::response::{Answer, Response, Status};
use crate::round::{Keyword, Round};
use crate::rules::{Prompt, Turn};
use crate::session::Session;
use crate::settings::SHADE;
use crate::stop::{Result, Stop};
use crate::terminal::keys::{Direction, Key};
use crate::terminal::screen::Screen;
use crate::terminal::{modes, paint, rich};
use crate::text::typed::TypedLine;
use crate::text::{clock_time, t};
use frame::{Button, Contents, Frame, Legend};
use input::{InputEffect, TableInput};

/// More keys within this time mean that a space is part of pasted text.
const PASTE_GAP: Duration = Duration::from_millis(8);
const ANIMATION_STEP: Duration = Duration::from_millis(40);
const FLOURISH: Duration = Duration::from_millis(900);
const MOVES_SHOWN: usize = 60;

pub struct Table {
    screen: Screen,
    frame: Frame,
    scene: Scene,
    input: TableInput,
    answer: Vec<(Ink, String)>,
    answer_read: usize,
    marks: Vec<String>,
    /// The lines that keys have given, each with whether its answer was shown beforehand.
    waiting: VecDeque<(TypedLine, bool)>,
    was_shown: bool,
    /// Whether the screen knows what to leave in the scrollback, for the position as it is.
    has_keepsake: bool,
    /// How the player left, once the waiting lines are played.
    stop: Option<Stop>,
}

/// What the table works with.
pub struct TableContext<'a> {
    pub session: &'a mut Session,
    pub round: &'a mut Round,
    pub clock: &'a mut Clock,
}

impl Table {
    pub fn new(round: &Round) -> Self {
        let scene = round.shown().scene(&scene_request());
        let input = TableInput::new(round.game(), &scene);
        let (screen, frame, answer, marks, waiting) = Default::default();
        Self {
            screen,
            frame,
            scene,
            input,
            answer,
            answer_read: 0,
            marks,
            waiting,
            was_shown: false,
            has_keepsake: false,
            stop: None,
        }
    }

    pub fn show(&mut self, context: &mut TableContext, response: &Response) -> Result {
        let parts = narrate(context.round.game(), response, Audience::Sight);
        if std::mem::take(&mut self.was_shown) && matches!(response.answer, Answer::Played(_)) {
            return Ok(());
        }
        (self.answer, self.answer_read) = (Vec::new(), 0);
        self.marks.clear();
        let mut after_close = Vec::new();
        for part in parts {
            match part {
                Part::Sound(cue) => context.session.play(&cue)?,
                Part::Board => {}
                part => {
                    self.answer.extend(part.paragraphs());
                    after_close.push(part);
                }
            }
        }
        match &response.answer {
            Answer::Hint(advice) => {
                self.input.cursor.point_at(&self.scene, &advice.mv);
                self.marks.clone_from(&advice.marks);
            }
            Answer::State { .. } if response.view.caption.is_none() => {
                self.answer.extend(
                    response
                        .view
                        .summary
                        .iter()
                        .map(|sentence| (Ink::Plain, sentence.clone())),
                );
            }
            // The picture shows what a long line of moves did.
            Answer::Played(played)
                if played.moves.len() > 2 && response.status.prompt().is_some() =>
            {
                self.answer.drain(..played.moves.len() - 1);
            }
            _ => {}
        }
        let Status::Over(conclusion) = &response.status else {
            return Ok(());
        };
        if conclusion.outcome.won {
            self.answer = vec![(Ink::On(Role::Good), conclusion.outcome.line())];
            self.celebrate(context)?;
        }
        self.close(context)?;
        after_close
            .into_iter()
            .try_for_each(|part| lines::put(context.session, part))
    }

    /// Leaves the full screen, and puts the picture and the moves in the scrollback.
    pub fn close(&mut self, context: &mut TableContext) -> Result {
        context.session.ui.keyboard.finish_click()?;
        self.screen.close()?;
        context.session.ui.draw(&self.keepsake(context))?;
        context.session.ui.release()
    }

    fn keepsake(&self, context: &TableContext) -> Vec<Line> {
        let scene = context.round.shown().scene(&SceneRequest {
            shades: context.session.settings.get(&SHADE),
            ..scene_request()
        });
        let heading = Line::new(Ink::Strong, context.round.title())
            .with(Ink::Quiet, format!("  {}", status(&scene, context.clock)));
        let mut lines = [vec![heading], scene.canvas.lines()].concat();
        let moves = context.round.latest_moves(MOVES_SHOWN);
        if !moves.is_empty() {
            lines.extend(
                crate::terminal::wrap(
                    &t!("Jogadas: {moves}", "Moves: {moves}"),
                    context.session.ui.width(),
                )
                .into_iter()
                .map(Line::plain),
            );
        }
        lines
    }

    /// Any key ends it, and is left for whoever reads next.
    fn celebrate(&mut self, context: &mut TableContext) -> Result {
        let started = Instant::now();
        self.screen
            .keep(&[self.keepsake(context), vec![Line::plain(&self.answer[0].1)]].concat());
        context.session.ui.keyboard.finish_click()?;
        for beat in 0.. {
            self.lay_out(context, 1);
            self.frame.sprinkle(beat, modes::size().1.saturating_sub(2));
            self.screen.draw(
                self.frame
                    .canvas
                    .lines()
                    .iter()
                    .map(paint::line)
                    .chain([String::new()])
                    .collect(),
            )?;
            if started.elapsed() > FLOURISH
                || context.session.ui.keyboard.is_typing(2 * ANIMATION_STEP)
            {
                break;
            }
        }
        Ok(())
    }

    /// Builds the scene anew, with the provisional flags in it.
    fn refresh(&mut self, context: &TableContext) {
        let mut position = context.round.shown();
        for flag in self.input.supposed_flags() {
            position = position
                .play(flag)
                .map_or(position, |played| played.position);
        }
        let turn = context.round.turn();
        let scene_with = |cursor: Option<String>| {
            let mut scene = position.scene(&SceneRequest {
                cursor: cursor.filter(|_| matches!(turn, Turn::Player(_))),
                shades: context.session.settings.get(&SHADE),
                beats: context.session.speaker.beats_heard(),
                draft: if self.input.editor.is_empty() {
                    self.input.pieces.join(" ")
                } else {
                    self.input.editor.text()
                },
                marked: context.round.save.notes.marked.clone().unwrap_or_default(),
                ..scene_request()
            });
            match turn {
                Turn::Over(_) => scene.targets.clear(),
                Turn::Stuck(_) => offer_ways_back(&mut scene),
                Turn::Player(_) | Turn::Computer => {}
            }
            scene
        };
        // A picture may show what the cursor's target would do, so it is drawn again if that moves.
        let mut cursor = self.input.cursor.clone();
        let scene = scene_with(cursor.key());
        cursor.follow(&scene);
        self.scene = if cursor.key() == self.input.cursor.key() {
            scene
        } else {
            scene_with(cursor.key())
        };
        self.input.cursor = cursor;
    }

    fn lay_out(&mut self, context: &mut TableContext, prompt_rows: usize) {
        context.session.tell_notices();
        let held = context.session.ui.take_held();
        self.answer.splice(..0, held);
        self.refresh(context);
        let contents = Contents {
            title: &context.round.title(),
            status: &status(&self.scene, context.clock),
            scene: &self.scene,
            cursor: self
                .input
                .cursor
                .target(&self.scene)
                .filter(|_| !self.input.cursor.is_resting),
            marks: &self.marks,
            answer: &self.answer,
            answer_read: self.answer_read,
            rule: &context
                .round
                .stage
                .as_ref()
                .map(|stage| {
                    t!(
                        "{} Vale ouro: {}.",
                        "{} Gold is for {}.",
                        stage.rule,
                        stage.aim
                    )
                })
                .unwrap_or_default(),
            moves: &context.round.latest_moves(MOVES_SHOWN),
            legends: &legends(&self.scene, context.round),
            prompt_rows,
        };
        self.frame.lay_out(&contents, modes::size());
    }

    /// The next line for the round.
    pub fn ask(&mut self, context: &mut TableContext, prompt: &Prompt) -> Result<TypedLine> {
        self.has_keepsake = false;
        loop {
            if let Some((line, was_shown)) = self.waiting.pop_front() {
                self.was_shown = was_shown;
                if !was_shown {
                    context.session.speaker.cut();
                }
                return Ok(line);
            }
            if let Some(stop) = self.stop.take() {
                return Err(stop);
            }
            // Checked before drawing, so that a sound which ends meanwhile still gets its last frame.
            let is_sounding = context.session.speaker.is_busy();
            let typing = rich::prompt_lines(&prompt.text, &self.input.editor);
            self.lay_out(context, typing.len());
            // Drawing is not worth it while more keys wait.
            if !context.session.ui.keyboard.has_key()? || !self.screen.is_open() {
                self.screen.draw(
                    self.frame
                        .canvas
                        .lines()
                        .iter()
                        .map(paint::line)
                        .chain(typing)
                        .collect(),
                )?;
            }
            // After the frame, which it must not hold up.
            if !std::mem::replace(&mut self.has_keepsake, true) {
                self.screen.keep(&self.keepsake(context));
            }
            let animation = is_sounding.then_some(ANIMATION_STEP);
            let Some(key) = context
                .session
                .ui
                .keyboard
                .next(animation.into_iter().chain(context.clock.next_tick()).min())?
            else {
                continue;
            };
            let effects = self.press(context, key).unwrap_or_else(|stop| {
                self.stop = Some(stop);
                self.input.confirm(0)
            });
            effects
                .into_iter()
                .try_for_each(|effect| self.carry_out(context, effect))?;
        }
    }

    fn press(&mut self, context: &mut TableContext, mut key: Key) -> Result<Vec<InputEffect>> {
        match key {
            Key::Redraw => self.screen.forget(),
            Key::Suspend => {
                context.clock.stop();
                context.session.speaker.cut();
                modes::suspend()?;
                self.has_keepsake = false;
                context.clock.follow(context.round);
            }
            _ if self.turn_page(key) => {}
            Key::Click {
                row,
                column,
                is_right,
            } => return Ok(self.click(row, column, is_right)),
            _ => {
                if key == Key::Char(' ') && self.input.is_idle() && is_text_next(context.session)? {
                    key = Key::Pasted(' ');
                }
                let effects = self
                    .input
                    .press(key, &self.scene, &|line| context.round.understands(line))?;
                self.type_ahead(context.session)?;
                return Ok(effects);
            }
        }
        Ok(Vec::new())
    }

    /// Takes in the rest of a long paste at once, rather than laying the table out for each letter.
    fn type_ahead(&mut self, session: &mut Session) -> Result {
        while !self.input.editor.is_empty()
            && let Some(key @ (Key::Char(c) | Key::Pasted(c))) =
                session.ui.keyboard.peek(0, Some(Duration::ZERO))?
            && c != '\n'
        {
            session.ui.keyboard.next(None)?;
            self.input.editor.press(key)?;
        }
        Ok(())
    }

    /// Tells whether a long answer used the key up. Typing puts the answer away, and goes on.
    fn turn_page(&mut self, key: Key) -> bool {
        let Some((shown, rows)) = self.frame.page.clone() else {
            return false;
        };
        match key {
            Key::Arrow(Direction::Up) | Key::Scroll(Direction::Up) => {
                self.answer_read = shown.start.saturating_sub(3)
            }
            Key::Arrow(Direction::Down) | Key::Scroll(Direction::Down) if shown.end < rows => {
                self.answer_read = shown.start + 3
            }
            Key::Enter | Key::Char(' ') | Key::Click { .. } if shown.end < rows => {
                self.answer_read = shown.end
            }
            _ => self.answer.clear(),
        }
        matches!(
            key,
            Key::Enter | Key::Char(' ') | Key::Click { .. } | Key::Escape
        ) || !self.answer.is_empty()
    }

    fn click(&mut self, row: usize, column: usize, is_right: bool) -> Vec<InputEffect> {
        match (
            self.frame.button_at(row, column),
            self.frame.target_at(&self.scene, row, column),
        ) {
            (Some(Button::Line(line)), _) if !is_right => self.input.play(line),
            (Some(Button::Scroll(way)), _) => self.input.step(&self.scene, way, 8),
            (_, Some(target)) => self.input.click(target, is_right),
            _ => Vec::new(),
        }
    }

    fn carry_out(&mut self, context: &mut TableContext, effect: InputEffect) -> Result {
        match effect {
            InputEffect::Confirm(line) => self.waiting.push_back((Ok(line), true)),
            InputEffect::Play(line) => self.waiting.push_back((line, false)),
            InputEffect::Mark(symbol) => _ = context.round.save.notes.toggle_mark(symbol),
            InputEffect::Suppose => {
                let (mut position, mut cue) = (context.round.shown(), None);
                let confirmed = self
                    .waiting
                    .iter()
                    .filter_map(|(line, _)| line.as_deref().ok());
                for flag in confirmed.chain(self.input.supposed_flags()) {
                    (self.answer, cue) = match position.play(flag) {
                        Ok(played) => {
                            position = played.position;
                            (
                                vec![(Ink::Plain, played.event.words)],
                                Some(played.event.cue),
                            )
                        }
                        Err(refusal) => (vec![(Ink::BAD, refusal.to_string())], None),
                    };
                }
                context.session.speaker.cut();
                cue.iter().try_for_each(|cue| context.session.play(cue))?;
            }
        }
        Ok(())
    }
}

fn scene_request() -> SceneRequest {
    let (rows, columns) = frame::room(modes::size());
    SceneRequest {
        rows,
        columns,
        ..SceneRequest::default()
    }
}

/// Whether more than spaces follows at once, as only in text that is pasted without its marks.
fn is_text_next(session: &mut Session) -> Result<bool> {
    for ahead in 0..100 {
        match session.ui.keyboard.peek(ahead, Some(PASTE_GAP))? {
            Some(Key::Char(' ')) => {}
            next => return Ok(matches!(next, Some(Key::Char(_) | Key::Enter))),
        }
    }
    Ok(true)
}

fn status(scene: &Scene, clock: &Clock) -> String {
    clock.time().map_or(scene.status.clone(), |time| {
        format!("{}  {}", scene.status, clock_time(time))
    })
}

fn legends(scene: &Scene, round: &Round) -> Vec<Legend> {
    let key = |key: &str, does: String| Legend {
        key: key.into(),
        does,
        line: None,
    };
    let word = |word: Keyword| Legend {
        key: word.spelt(),
        does: String::new(),
        line: Some(word.spelt()),
    };
    let mut legends = match &scene.grid {
        _ if scene.targets.is_empty() => Vec::new(),
        Some(grid) => vec![
            key(&t!("setas/hjkl", "arrows/hjkl"), t!("mover", "move")),
            key(&t!("Espaço", "Space"), grid.action_name.clone()),
            key("f", grid.second_name.clone()),
        ],
        _ => vec![
            key(&t!("setas", "arrows"), t!("escolher", "choose")),
            key("Enter", t!("jogar", "play")),
        ],
    };
    legends.push(Legend {
        line: Some(Keyword::Hint.spelt()),
        ..key("Tab", Keyword::Hint.spelt())
    });
    legends.extend((!round.game().hides_something()).then(|| word(Keyword::Undo)));
    legends.extend([word(Keyword::Help), word(Keyword::Quit)]);
    legends
}
