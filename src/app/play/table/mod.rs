//! The table: Rich mode's front end, on the full screen. Its keys and clicks only stand for lines
//! that could be typed, so a round cannot tell it from a pipe.

pub mod card;
mod confetti;
pub mod example;
mod front_end;
mod input;
mod layout;
mod messages;
pub mod panes;
mod provisional;
pub mod replay;
mod scrollback;
mod turn;

use crate::app::play::rule_on_screen;
use crate::app::session::TextPage;
use ratatui::layout::Rect;
use std::mem;

use super::cursor::offer_ways_back;
use super::sample::help_page;
use crate::app::session::Session;
use crate::engine::clock::Clock;
use crate::engine::deal::occasion::Occasion;
use crate::engine::modes::challenge::Score;
use crate::engine::round::response::{Answer, Response};
use crate::engine::round::{Round, Warnings};
use crate::kit::picture::Ink;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Position, Turn};
use crate::kit::text::t;
use crate::kit::text::typed::TypedLine;
use crate::system::settings::CLOCK;
use crate::system::stop::Result;
use crate::system::terminal::painter::Buttons;
use crate::system::terminal::picture_view::PictureView;
use crate::system::terminal::window;
use input::TableInput;
use layout::{Needs, TableLayout};
use messages::Messages;

use crate::system::terminal::painter::Painter;
use crate::system::terminal::picture_view::Highlights;
use layout::Panes;
use panes::Contents;

pub struct Table {
    layout: TableLayout,
    /// The last line may have opened the sheet of marks.
    may_have_grown: bool,
    scene: Scene,
    view: PictureView,
    /// The key bar's.
    buttons: Buttons<panes::Button>,
    input: TableInput,
    rule: Vec<(Ink, String)>,
    messages: Messages,
    /// Of the run that the puzzle is in.
    score: Option<Score>,
    warnings: Warnings,
    /// Only in a game that is played for speed, and unless the player has hidden it.
    shows_the_clock: bool,
    /// An answer too long for its pane, until it has been read.
    long_answer: Option<TextPage>,
    /// The keys of the targets that a hint speaks of.
    marks: Vec<String>,
    /// The player's line, or their way out. It waits for the confirmed keys that came before it.
    reply: Option<Result<TypedLine>>,
    /// The line being played is a confirmed key's, whose answer was shown beforehand.
    was_shown: bool,
}

fn layout_for(round: &Round, rule: &[(Ink, String)], window: Rect) -> TableLayout {
    TableLayout::choose(
        window,
        &Needs {
            rule,
            is_a_puzzle: round.puzzle.is_some(),
        },
        |request| round.scene(&request),
    )
}

impl Table {
    pub fn open(session: &mut Session, round: &Round) -> Self {
        let score = match round.save.deal.occasion {
            Occasion::Run { id, .. } => Some(Score::of(session.store.journal(), id)),
            _ => None,
        };
        let rule = rule_on_screen(round);
        let layout = layout_for(round, &rule, window::watched_area());
        let scene = round.scene(&layout.request());
        Self {
            input: TableInput::new(round, &scene),
            layout,
            may_have_grown: false,
            scene,
            view: PictureView::default(),
            buttons: Buttons::default(),
            rule,
            messages: Messages::default(),
            score,
            warnings: Warnings::default(),
            shows_the_clock: round.game().info.timing.is_some() && session.settings.get(&CLOCK),
            long_answer: None,
            marks: Vec::new(),
            reply: None,
            was_shown: false,
        }
    }

    /// Puts the answer in its pane, or on a page, without what the other panes show.
    fn take_answer(&mut self, round: &Round, response: &Response, mut answer: Vec<(Ink, String)>) {
        self.may_have_grown = matches!(
            response.answer,
            Answer::Pencilled(_) | Answer::Lines(_) | Answer::Nudge(_)
        );
        self.marks.clear();
        if let Some(mv) = response.answer.advised_move() {
            self.input.cursor.point_at(&self.scene, mv);
        }
        let shows_the_rule = self.layout.shows_whole_rule(&self.rule);
        match &response.answer {
            Answer::Opened(_) if shows_the_rule && answer.is_empty() => {
                answer = how_to_begin(round, &self.layout);
            }
            Answer::Opened(_) if !shows_the_rule && round.puzzle.is_none() => {
                answer = [self.rule.clone(), answer].concat()
            }
            // The last pin completes an answer, so Enter must send that, and not lift the pin.
            Answer::Pencilled(_) if round.is_the_next_move_final() => {
                let pinned = round.pinned_line();
                self.input.picking.proposed =
                    pinned.filter(|line| round.position().play(line).is_ok());
            }
            Answer::Hint(advice) => self.marks.clone_from(&advice.marks),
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
            self.long_answer = Some(if is_help {
                help_page(round.game(), &answer)
            } else {
                TextPage::of_paragraphs(name, &answer)
            });
        }
        if !is_help {
            self.messages.take(&response.answer, answer);
        }
    }

    /// Builds the scene anew, with the provisional keys' lines in it.
    fn refresh(&mut self, session: &Session, round: &Round, window: Rect) {
        // The sheet of marks, when it opens, may need the panes to move.
        let has_outgrown_it = mem::take(&mut self.may_have_grown)
            && !self
                .layout
                .request()
                .fits(&round.scene(&self.layout.request()));
        if self.layout.window != window || has_outgrown_it {
            self.layout = layout_for(round, &self.rule, window);
        }
        let mut position = round.shown();
        for line in self.input.provisional.lines() {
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
                cited: self
                    .messages
                    .step_on_show()
                    .map(|nudge| nudge.step.attempts.clone())
                    .unwrap_or_default(),
                looked_at: self
                    .messages
                    .step_on_the_board()
                    .map(|step| step.targets.clone())
                    .unwrap_or_default(),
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
}

impl Table {
    fn clock<'a>(&self, round: &'a Round) -> Option<&'a Clock> {
        round.clock.as_ref().filter(|_| self.shows_the_clock)
    }

    /// The picture, the rule and the answer. It gives the areas, for the rows that are left to draw.
    fn draw_panes(&mut self, painter: &mut Painter, round: &Round) -> Panes {
        let cursor = &self.input.cursor;
        let step = self.messages.step_on_the_board();
        let imagined = step.and_then(|step| round.scene_imagined_by(step, &self.layout.request()));
        let hidden = round.is_paused().then(panes::pause).or(imagined);
        let scene = hidden.as_ref().unwrap_or(&self.scene);
        let answer = match self.input.picking.question(round) {
            Some(question) => vec![(Ink::CLUE, question)],
            None => self.messages.shown(&self.layout),
        };
        let title = if round.puzzle.is_some() {
            String::new()
        } else {
            round.save.deal.title()
        };
        let contents = Contents {
            title: &title,
            status: &panes::status(scene, self.clock(round)),
            scene,
            highlights: Highlights {
                cursor: cursor
                    .target(scene)
                    .filter(|_| !cursor.is_resting && hidden.is_none()),
                marks: step.map_or(&self.marks, |step| &step.targets),
                settled: &panes::settled(round, scene, step),
            },
            rule_title: round.rule().name.get(),
            legend: &panes::legend(round, scene, step),
            rule: &self.rule,
            answer_title: &self.messages.title(),
            answer: &answer,
        };
        let areas = self.layout.panes(&answer);
        panes::draw(painter, &areas, &mut self.view, &contents);
        areas
    }
}

fn awaits_a_secret(round: &Round) -> bool {
    round.turn().prompt().is_some_and(|prompt| prompt.hidden)
}

/// For a pane that would be empty, where it fits.
fn how_to_begin(round: &Round, layout: &TableLayout) -> Vec<(Ink, String)> {
    let words = match round.puzzle {
        Some(_) => t!(
            "Pense com calma. Se travar, a tecla Tab explica um passo de cada vez, mas aí você fica sem medalha.",
            "Take your time. If you get stuck, the Tab key explains one step at a time, but then you get no medal."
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deal::Deal;
    use crate::games;
    use crate::kit::dice::Seed;
    use crate::kit::rules::difficulty::Difficulty;
    use crate::kit::rules::stage::COURSE;
    use crate::kit::text::Lang;

    #[test]
    fn every_puzzle_opens_with_its_whole_rule_at_80_by_24() {
        confirm_that_puzzles_fit(40);
    }

    #[test]
    #[ignore = "slow; .ci/run has it"]
    fn sixty_seeds_of_each_difficulty_fit_80_by_24() {
        confirm_that_puzzles_fit(600);
    }

    #[test]
    fn the_rough_work_of_a_first_hint_fits_80_by_24() {
        let mut faults = Vec::new();
        for game in games::with_puzzles() {
            for seed in 0..40 {
                (if seed < 20 { Lang::Pt } else { Lang::En }).set();
                let deal = Deal::graded(
                    game,
                    Difficulty::nearest_to(1 + seed % 10),
                    Seed(seed as u64),
                );
                let round = Round::new(deal).unwrap();
                let request =
                    layout_for(&round, &rule_on_screen(&round), Rect::new(0, 0, 80, 24)).request();
                let parts = round
                    .position()
                    .steps()
                    .into_iter()
                    .flat_map(|step| step.in_parts());
                for part in parts.filter(|part| !part.step.imagined.sketch.is_empty()) {
                    let scene = round.scene_imagined_by(&part.step, &request).unwrap();
                    if !request.fits(&scene) {
                        faults.push(format!(
                            "{}, seed {seed}: {}",
                            round.title(),
                            part.step.words
                        ));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    fn confirm_that_puzzles_fit(deals: usize) {
        let mut faults = Vec::new();
        for game in games::with_puzzles() {
            let graded = (0..deals)
                .map(|at| Deal::graded(game, Difficulty::nearest_to(1 + at % 10), Seed(at as u64)));
            for deal in (1..=COURSE)
                .map(|stage| Deal::stage(game, stage))
                .chain(graded)
            {
                for lang in [Lang::Pt, Lang::En] {
                    lang.set();
                    let round = Round::new(deal.clone()).unwrap();
                    let rule = rule_on_screen(&round);
                    let layout = layout_for(&round, &rule, Rect::new(0, 0, 80, 24));
                    let request = layout.request();
                    let scene = round.scene(&request);
                    // The trail's long ranges may scroll.
                    let may_scroll = deal.setup().difficulty().is_none();
                    if !layout.shows_whole_rule(&rule) || !(may_scroll || request.fits(&scene)) {
                        let canvas = &scene.canvas;
                        faults.push(format!(
                            "{}, seed {}: {} by {} in {} by {}",
                            round.title(),
                            deal.seed.0,
                            canvas.width(),
                            canvas.height(),
                            request.columns,
                            request.rows
                        ));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
