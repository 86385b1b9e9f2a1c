//! The table: Rich mode's front end, on the full screen. Its keys and clicks only stand for lines
//! that could be typed, so a round cannot tell it from a pipe.

pub mod card;
mod confetti;
mod input;
mod layout;
mod messages;
pub mod panes;
mod quick_keys;
pub mod replay;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use super::cursor::offer_ways_back;
use super::front_end::FrontEnd;
use super::lines;
use super::narration::{Audience, Part, narrate};
use super::sample::help_page;
use crate::cue::Cue;
use crate::modes::challenge::Score;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, Spot};
use crate::round::clock::Clock;
use crate::round::occasion::Occasion;
use crate::round::rematch::Rematch;
use crate::round::response::{Answer, Conclusion, Nudge, Response, Status};
use crate::round::{Keyword, Round};
use crate::rules::{Position, Prompt, Turn};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::terminal::keys::{Click, Key, Keyboard};
use crate::terminal::page::{Page, PageTurn};
use crate::terminal::painter::{Buttons, wrapped};
use crate::terminal::picture_view::{Highlights, PictureView};
use crate::terminal::window;
use crate::text::typed::TypedLine;
use crate::text::{clock_time, t};
use input::{InputEffect, TableInput};
use layout::TableLayout;
use messages::Messages;
use panes::Contents;

const ANIMATION_STEP: Duration = Duration::from_millis(40);

/// More keys within this time mean that a space is part of pasted text. Windows' console hands a
/// paste over key by key, and other terminals all at once.
const PASTE_GAP: Duration = Duration::from_millis(if cfg!(windows) { 8 } else { 1 });

const MOVES_SHOWN: usize = 60;

/// How many targets a click on a picture's arrow goes by.
const ARROW_STEPS: usize = 8;

pub struct Table {
    layout: TableLayout,
    /// The last line may have opened the sheet of marks.
    may_have_grown: bool,
    scene: Scene,
    view: PictureView,
    /// The key bar's, each for a line.
    buttons: Buttons<String>,
    input: TableInput,
    rule: Vec<(Ink, String)>,
    messages: Messages,
    /// Of the run that the puzzle is in.
    score: Option<Score>,
    /// The player has been told what a step costs.
    was_warned: bool,
    /// An answer too long for its pane, while it is being read.
    page: Option<Page>,
    /// The keys of the targets that a hint speaks of.
    marks: Vec<String>,
    /// The lines that keys have given, and that are yet to be played.
    waiting: VecDeque<WaitingLine>,
    /// The answer to the line being played was shown beforehand.
    was_shown: bool,
    /// How the player left, once the waiting lines are played.
    stop: Option<Stop>,
}

struct WaitingLine {
    line: TypedLine,
    was_shown: bool,
}

fn layout_for(round: &Round, rule: &[(Ink, String)]) -> TableLayout {
    TableLayout::choose(
        window::area(),
        u16::from(round.stage.is_some()),
        rule,
        |request| round.scene(&request),
    )
}

impl FrontEnd for Table {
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
        let width = session.ui.width();
        let scene = round.scene(&SceneRequest::for_text(width));
        let heading = Line::new(Ink::Strong, round.save.deal.title())
            .with(Ink::Quiet, format!("  {}", status(&scene, round)));
        let mut paragraphs = Vec::new();
        let moves = round.latest_moves(MOVES_SHOWN);
        if !moves.is_empty() {
            paragraphs.push((Ink::Plain, t!("Jogadas: {moves}", "Moves: {moves}")));
        }
        if let Status::Over(conclusion) = round.status() {
            paragraphs.push((
                if conclusion.outcome.won {
                    Ink::GOOD
                } else {
                    Ink::BAD
                },
                conclusion.outcome.line(),
            ));
            paragraphs.extend(conclusion.medal.map(|medal| (Ink::Plain, medal)));
        }
        let mut lines = [
            vec![heading],
            scene.lines(),
            wrapped(&paragraphs, width as u16),
        ]
        .concat();
        if let Status::Over(Conclusion {
            share: Some(share), ..
        }) = round.status()
        {
            lines.extend(share.lines().into_iter().map(Line::plain));
        }
        lines.extend(lines::call_line(round).map(|call| Line::new(Ink::Quiet, call)));
        session.ui.keep_round(lines);
        Ok(())
    }

    fn ask(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result<TypedLine> {
        self.next_line(session, round, prompt)
    }
}

impl Table {
    pub fn open(session: &mut Session, round: &Round) -> Self {
        let score = match round.save.deal.occasion {
            Occasion::Run { id, .. } => Some(Score::of(session.store.journal(), id)),
            _ => None,
        };
        let rule = panes::rule_of(round);
        let layout = layout_for(round, &rule);
        let scene = round.scene(&layout.request());
        Self {
            input: TableInput::new(round.game(), &scene),
            layout,
            may_have_grown: false,
            scene,
            view: PictureView::default(),
            buttons: Buttons::default(),
            rule,
            messages: Messages::default(),
            score,
            was_warned: false,
            page: None,
            marks: Vec::new(),
            waiting: VecDeque::new(),
            was_shown: false,
            stop: None,
        }
    }

    /// Puts the answer in its pane, or on a page, without what the other panes show.
    fn take_answer(&mut self, round: &Round, response: &Response, mut answer: Vec<(Ink, String)>) {
        self.may_have_grown = matches!(response.answer, Answer::Pencilled(_) | Answer::Lines(_));
        self.marks.clear();
        if let Some(mv) = response.answer.advised_move() {
            self.input.cursor.point_at(&self.scene, mv);
        }
        match &response.answer {
            Answer::Opened(_) if self.layout.shows_whole_rule(&self.rule) => {
                answer.extend(round.stage_idea().map(|idea| (Ink::Plain, idea.to_owned())));
                if answer.is_empty() {
                    answer = how_to_begin(round, &self.layout);
                }
            }
            Answer::Opened(_) if round.stage.is_none() => {
                answer = [self.rule.clone(), answer].concat()
            }
            Answer::Hint(advice) => self.marks.clone_from(&advice.marks),
            Answer::Nudge(Nudge { step, .. }) => {
                let spots: Vec<&Spot> = step.findings.iter().map(|(spot, _)| spot).collect();
                self.marks = [step.targets.clone(), self.scene.keys_of(&spots)].concat();
            }
            Answer::State { .. } if round.view().caption.is_none() => {
                answer.extend(
                    round
                        .view()
                        .summary
                        .into_iter()
                        .map(|sentence| (Ink::Plain, sentence)),
                );
            }
            _ => {}
        }
        let is_help = matches!(response.answer, Answer::Help | Answer::Strategy);
        if is_help || !self.layout.shows_whole_answer(&answer) {
            let name = round.game().info.name.to_string();
            self.page = Some(if is_help {
                help_page(round.game(), &answer)
            } else {
                Page::of_paragraphs(name, &answer)
            });
        }
        if !is_help {
            self.messages.take(round, &response.answer, answer);
        }
    }

    /// Builds the scene anew, with the quick keys' lines in it.
    fn refresh(&mut self, session: &Session, round: &Round) {
        // The sheet of marks, when it opens, may need the panes to move.
        let has_outgrown_it = mem::take(&mut self.may_have_grown)
            && !self
                .layout
                .request()
                .fits(&round.scene(&self.layout.request()));
        if self.layout.window != window::area() || has_outgrown_it {
            self.layout = layout_for(round, &self.rule);
        }
        let mut position = round.shown();
        for line in self.input.quick_keys.lines() {
            if let Ok(played) = position.play(line) {
                position = played.position;
            }
        }
        // A picture may show what the cursor's target would do, so it is drawn again if that moves.
        let before = self.input.cursor.key();
        self.scene = self.scene_of(&*position, session, round);
        self.input.cursor.follow(&self.scene);
        if self.input.cursor.key() != before {
            self.scene = self.scene_of(&*position, session, round);
        }
    }

    fn scene_of(&self, position: &dyn Position, session: &Session, round: &Round) -> Scene {
        let turn = round.turn();
        let mut scene = round.scene_of(
            position,
            &SceneRequest {
                cursor: self
                    .input
                    .cursor
                    .key()
                    .filter(|_| matches!(turn, Turn::Player(_))),

                beats: session.speaker.beats_heard(),
                draft: if awaits_a_secret(round) {
                    String::new()
                } else {
                    self.input.draft()
                },

                ..self.layout.request()
            },
        );
        if let Turn::Stuck(_) = turn {
            offer_ways_back(&mut scene);
        }
        scene
    }

    fn draw(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result {
        let screen = &mut session.ui.screen;
        if let Some(page) = &mut self.page {
            return screen.draw(|painter| page.draw(painter));
        }
        let cursor = &self.input.cursor;
        let hidden = round.is_paused.then(panes::pause);
        let scene = hidden.as_ref().unwrap_or(&self.scene);
        let answer = self.messages.shown(&self.layout);
        let title = if round.stage.is_some() {
            String::new()
        } else {
            round.save.deal.title()
        };
        let contents = Contents {
            title: &title,
            status: &status(&self.scene, round),
            scene,
            highlights: Highlights {
                cursor: cursor.target(scene).filter(|_| !cursor.is_resting),
                marks: &self.marks,
            },
            rule: &self.rule,
            answer_title: &self.messages.title(),
            answer: &answer,
        };
        let areas = self.layout.panes(&answer);
        let has_room = prompt.text.chars().count() + 16 <= areas.prompt.width.into();
        let question = if has_room {
            &prompt.text
        } else {
            &prompt.short
        };
        screen.draw(|painter| {
            panes::draw_title(painter, areas.title, round, self.score);
            panes::draw(painter, &areas, &mut self.view, &contents);
            if prompt.hidden {
                painter.prompt(areas.prompt, question, &self.input.editor.masked());
            } else {
                painter.prompt(areas.prompt, question, &self.input.editor);
            }
            self.buttons = painter.key_bar(areas.keys, &panes::key_hints(scene, round));
        })
    }

    fn next_line(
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
        let Some(mut key) = ui.keyboard.peek(0, wait)? else {
            return Ok(Vec::new());
        };
        if key == Key::Suspend {
            round.clock.iter().for_each(Clock::stop);
            session.speaker.cut();
        }
        let is_seen = ui.next_key(None)?.is_some();
        round.follow_clock();
        if !is_seen {
            return Ok(Vec::new());
        }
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

fn status(scene: &Scene, round: &Round) -> String {
    match shown_clock(round).map(Clock::time) {
        Some(time) => format!("{}  {}", scene.status, clock_time(time)),
        None => scene.status.clone(),
    }
}

fn awaits_a_secret(round: &Round) -> bool {
    round.turn().prompt().is_some_and(|prompt| prompt.hidden)
}

/// Only a game played for speed shows its clock before the end.
fn shown_clock(round: &Round) -> Option<&Clock> {
    round
        .clock
        .as_ref()
        .filter(|_| round.game().info.timing.is_some())
}

/// For a pane that would be empty, where it fits.
fn how_to_begin(round: &Round, layout: &TableLayout) -> Vec<(Ink, String)> {
    let words = match round.stage {
        Some(_) => t!(
            "Pense com calma. Del marca o que você deduzir, e Tab mostra um passo.",
            "Take your time. Del marks what you work out, and Tab shows a step."
        ),
        None => (round.game().help)().typing,
    };
    let advice = vec![(Ink::Quiet, words)];
    if layout.has_room_for(&advice) {
        advice
    } else {
        Vec::new()
    }
}
