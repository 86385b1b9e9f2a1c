//! The table: Rich mode's front end, on the full screen. Its keys and clicks only stand for lines
//! that could be typed, so a round cannot tell it from a pipe.

pub mod card;
mod confetti;
mod input;
mod layout;
mod messages;
pub mod panes;
mod quick_keys;
mod reading;
pub mod replay;
mod scrollback;

use std::collections::VecDeque;
use std::mem;

use super::cursor::offer_ways_back;
use super::front_end::FrontEnd;
use super::narration::{Audience, Part, narrate};
use super::sample::help_page;
use crate::modes::challenge::Score;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Spot};
use crate::round::Round;
use crate::round::clock::Clock;
use crate::round::occasion::Occasion;
use crate::round::response::{Answer, Nudge, Response};
use crate::rules::{Position, Prompt, Turn};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::terminal::page::Page;
use crate::terminal::painter::Buttons;
use crate::terminal::picture_view::{Highlights, PictureView};
use crate::terminal::window;
use crate::text::typed::TypedLine;
use crate::text::{clock_time, t};
use input::TableInput;
use layout::TableLayout;
use messages::Messages;
use panes::Contents;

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
        window::watched_area(),
        u16::from(round.puzzle.is_some()),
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
        let lines = scrollback::lines(round, &scene, &status(&scene, round), width);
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
                answer.extend(round.opening_idea().map(|idea| (Ink::Plain, idea)));
                if answer.is_empty() {
                    answer = how_to_begin(round, &self.layout);
                }
            }
            Answer::Opened(_) if round.puzzle.is_none() => {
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
        if self.layout.window != window::watched_area() || has_outgrown_it {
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
        let title = if round.puzzle.is_some() {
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
        screen.draw_in(self.layout.window, |painter| {
            panes::draw_title(painter, areas.title, round, self.score);
            panes::draw(painter, &areas, &mut self.view, &contents);
            if prompt.hidden {
                painter.prompt(areas.prompt, question, &self.input.editor.masked());
            } else {
                painter.prompt(areas.prompt, question, &self.input.editor);
            }
            self.buttons = painter.button_bar(areas.keys, &panes::key_hints(scene, round));
        })
    }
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
    let words = match round.puzzle {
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
