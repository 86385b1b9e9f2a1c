//! The review on a full screen: a list of the moves that scrolls, and the picture before each.

use ratatui::layout::Rect;

use super::Needs;
use super::layout::TableLayout;
use super::panes::{self, Contents};
use crate::app::play::lines::call_line;
use crate::app::play::practice;
use crate::app::session::{Offers, Page, Session};
use crate::engine::round::Round;
use crate::engine::round::review::ReviewedMove;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::picture::{Ink, Line, Passage};
use crate::kit::rules::price::Grade;
use crate::kit::text::{Medium, t};
use crate::system::settings::SHADE;
use crate::system::stop::Result;
use crate::system::terminal;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, text_area};
use crate::system::terminal::picture_view::{Highlights, PictureView};

fn key_hints() -> [KeyHint<Key>; 5] {
    [
        KeyHint::letter('t', t!("tentar de novo", "try again")),
        KeyHint::new("←", t!("anterior", "previous")).doing(Key::Arrow(Direction::Left)),
        KeyHint::new("→", t!("seguinte", "next")).doing(Key::Arrow(Direction::Right)),
        KeyHint::new("Tab", t!("próximo deslize", "next slip")).doing(Key::Tab),
        KeyHint::back(),
    ]
}

fn ink(grade: Grade) -> Ink {
    match grade {
        Grade::Best | Grade::Good => Ink::GOOD,
        Grade::Weak => Ink::CLUE,
        Grade::Error => Ink::BAD,
    }
}

struct Replay<'a> {
    round: &'a Round,
    moves: &'a [ReviewedMove],
    shades: Option<bool>,
    /// The place of the move that is shown.
    at: usize,
    /// How a second try went.
    messages: Vec<(Ink, String)>,
    view: PictureView,
    /// The rows of the list, each for the place of its move.
    rows: Buttons<usize>,
}

impl Page for Replay<'_> {
    type Answer = ();

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<()>> {
        self.messages.clear();
        match key {
            Key::Enter | Key::Escape | Key::EndOfInput => return Ok(Some(())),
            Key::Char('t' | 'T') => {
                practice::try_again(session, self.round, &self.moves[self.at])?;
                self.messages = session.ui.take_messages();
            }
            _ => self.go_by(key),
        }
        Ok(None)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let reviewed = &self.moves[self.at];
        // The list goes where a round has its rule, and is given a row for each move.
        let list = vec![
            (Ink::Plain, String::new());
            self.moves.len().min(usize::from(painter.area().height / 3))
        ];
        let layout = TableLayout::choose(
            painter.area(),
            &Needs {
                rule: &list,
                is_a_puzzle: false,
            },
            |request| self.moves[0].before.scene(&request),
        );
        let scene = reviewed.before.scene(&SceneRequest {
            shades: self.shades,
            draft: reviewed.mv.clone(),
            ..layout.request()
        });
        let target = |line: &str| scene.targets.iter().find(|target| target.stands_for(line));
        let mut marks = reviewed.price.marks.clone();
        let better = reviewed.price.better.as_deref().and_then(target);
        marks.extend(better.map(|better| better.key.clone()));
        let verdict = [
            (ink(reviewed.price.grade), reviewed.verdict()),
            (Ink::Plain, reviewed.why()),
        ];
        let contents = Contents {
            title: &t!("{}: revisão", "{}: review", self.round.game().info.name),
            status: &t!("{} de {}", "{} of {}", reviewed.number, self.moves.len()),
            scene: &scene,
            highlights: Highlights {
                cursor: target(&reviewed.mv),
                marks: &marks,
                settled: &[],
            },
            rule_title: &t!("Jogadas", "Moves"),
            legend: &[],
            rule: &[],
            answer_title: "",
            answer: if self.messages.is_empty() {
                &verdict
            } else {
                &self.messages
            },
        };
        let areas = layout.panes(contents.answer);
        panes::draw(painter, &areas, &mut self.view, &contents);
        self.rows = Buttons::default();
        if let Some(pane) = areas.rule {
            self.draw_list(painter, pane);
        }
        painter.line(
            areas.prompt,
            &Line::new(Ink::Quiet, format!(" {}", self.round.review().heading)),
        );
        painter.key_bar(areas.keys, &key_hints());
    }
}

impl Replay<'_> {
    fn draw_list(&mut self, painter: &mut Painter, pane: Rect) {
        let mut lines = Vec::new();
        for (place, reviewed) in self.moves.iter().enumerate() {
            let (pointer, move_ink) = if place == self.at {
                ('►', Ink::Strong)
            } else {
                (' ', Ink::Plain)
            };
            let grade = reviewed.price.grade;
            let line = Line::new(Ink::ACCENT, pointer)
                .with(Ink::Quiet, format!("{:>3}  ", reviewed.number))
                .with(move_ink, format!("{:11} ", reviewed.mv))
                .with(ink(grade), grade.name().get());
            lines.push(line);
        }
        self.rows = painter.list(pane, text_area(pane), 1, &lines, self.at);
    }

    fn go_by(&mut self, key: Key) {
        const PAGE: usize = 10;
        let last = self.moves.len() - 1;
        self.at = match key {
            Key::Click(click) => self.rows.clicked(click).unwrap_or(self.at),
            Key::Arrow(Direction::Left | Direction::Up) | Key::Scroll(Direction::Up) => {
                self.at.saturating_sub(1)
            }
            Key::Arrow(_) | Key::Scroll(_) | Key::Char(' ') => last.min(self.at + 1),
            Key::Page(Direction::Up) => self.at.saturating_sub(PAGE),
            Key::Page(_) => last.min(self.at + PAGE),
            Key::Home => 0,
            Key::End => last,
            Key::Tab => {
                let mut onward = (self.at + 1..=last).chain(0..self.at);
                onward
                    .find(|&other| self.moves[other].price.grade > Grade::Good)
                    .unwrap_or(self.at)
            }
            _ => self.at,
        };
    }
}

impl Offers for Replay<'_> {
    fn offer(&mut self, session: &mut Session) -> Result {
        session.ui.tell_all(review_in_full(self.round))?;
        let review = self.round.review();
        if let Some(key_move) = review.key_move().filter(|_| terminal::is_attended())
            && session.confirm(&t!("Tentar de novo?", "Try it again?"), false)? == Some(true)
        {
            practice::try_again(session, self.round, key_move)?;
        }
        Ok(())
    }
}

pub fn review_in_full(round: &Round) -> Vec<Passage> {
    let title = round.save.deal.setup().title(round.game());
    let mut passages = vec![Passage::Paragraph(Ink::Strong, title)];
    passages.extend(round.review().in_full().into_iter().map(Passage::plain));
    passages.extend(call_line(round).map(|line| match Medium::current() {
        Medium::Read => Passage::Whole(Ink::Plain, line),
        // A paragraph has its hyphens spelt out for a voice.
        Medium::Heard => Passage::plain(line),
    }));
    passages
}

/// A round with no move to show has only the text.
pub fn step_through(session: &mut Session, round: &Round) -> Result {
    let review = round.review();
    if review.moves.is_empty() {
        session.ui.tell_all(review_in_full(round))?;
        return session.pause();
    }
    let mut replay = Replay {
        round,
        moves: &review.moves,
        shades: session.settings.get(&SHADE),
        at: review.key_move().map_or(0, |key_move| key_move.number - 1),
        messages: Vec::new(),
        view: PictureView::default(),
        rows: Buttons::default(),
    };
    session.open(&mut replay)
}
