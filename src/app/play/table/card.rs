//! The end of a round on the full screen: its board, beside a card that tells how it went.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::confetti;
use super::layout::side_width;
use super::layout_for;
use crate::app::play::cursor::UNDO_KEY;
use crate::app::play::lines::call_line;
use crate::app::play::narration::rule_on_screen;
use crate::app::session::Session;
use crate::engine::round::response::Status;
use crate::engine::round::{Keyword, Round};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Purpose, Scene};
use crate::kit::picture::{Ink, Line, Role, lettering};
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Phrase, clock_time, joined, t};
use crate::system::stop::{Result, Stop};
use crate::system::terminal;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{KeyHint, Painter, inside, text_area, wrapped};
use crate::system::terminal::picture_view::{Highlights, PictureView, request_for};

const CONFETTI_TIME: Duration = Duration::from_millis(1500);
/// An Enter that comes sooner was meant for the round, and must not sweep its result away.
const DEAF_TO_ENTER: Duration = Duration::from_millis(500);
const CONFETTI_BEAT: Duration = Duration::from_millis(60);

pub struct Card<'a> {
    round: &'a Round,
    /// For large letters.
    headline: Phrase,
    /// The result, with the medal.
    verdict: String,
    role: Role,
    paragraphs: Vec<(Ink, String)>,
    shared_lines: Vec<(Ink, String)>,
    /// The call that deals the round again, or what was just done.
    footnote: String,
    /// What Enter does.
    next: String,
    /// What `c` copies.
    to_copy: Option<String>,
    pub offers_a_chapter: bool,
    pub offers_to_go_on: bool,
    opened: Instant,
    confetti_since: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CardReply {
    Next,
    Review,
    Chapter,
    /// From before the move that lost.
    GoOn,
    /// The player wants the whole list of what may follow.
    More,
    Back,
}

impl<'a> Card<'a> {
    /// `news` is what the round changed in the player's standing. There is no card before the end.
    pub fn new(round: &'a Round, next: &str, news: &[String]) -> Option<Self> {
        let Status::Over(conclusion) = round.status() else {
            return None;
        };
        let result = conclusion.verdict();
        let role = if conclusion.is_success() {
            Role::Good
        } else {
            Role::Bad
        };
        let medal = conclusion.medal_won;
        let mut sentences = Vec::from_iter(conclusion.decision());
        sentences.extend([
            conclusion.outcome.phrase.clone(),
            conclusion.outcome.solution.clone(),
        ]);
        sentences.extend(
            conclusion
                .medal
                .clone()
                .filter(|_| conclusion.medal_won != Some(Medal::Gold)),
        );
        let time = round
            .save
            .time
            .map(|time| t!("Tempo: {}.", "Time: {}.", clock_time(time)));
        sentences.extend(conclusion.pace.clone().or(time));
        sentences.retain(|sentence| !sentence.is_empty());
        let mut paragraphs = vec![(Ink::Plain, sentences.join(" "))];
        paragraphs.extend(conclusion.idea.clone().map(|idea| (Ink::ACCENT, idea)));
        paragraphs.extend(news.iter().map(|sentence| (Ink::CLUE, sentence.clone())));
        paragraphs.extend(
            conclusion
                .review
                .in_a_sentence()
                .map(|sentence| (Ink::Quiet, sentence)),
        );
        Some(Self {
            round,
            headline: medal.map_or(result, Medal::name),
            verdict: joined([result].into_iter().chain(medal.map(Medal::name)), " · "),
            role: medal.map_or(role, Medal::role),
            paragraphs,
            next: next.to_lowercase(),
            footnote: call_line(round).unwrap_or_default(),
            to_copy: conclusion
                .share
                .as_ref()
                .map(|share| share.lines()[1..].join("\n"))
                .or(round.save.deal.call()),
            offers_a_chapter: false,
            offers_to_go_on: false,
            opened: Instant::now(),
            shared_lines: Vec::new(),
            confetti_since: conclusion.is_success().then(Instant::now),
        })
    }

    /// The lines take the place of the round's details, since many terminals ignore a copy.
    pub fn share(&mut self, text: String) {
        self.paragraphs
            .retain(|(ink, _)| ![Ink::Quiet, Ink::ACCENT].contains(ink));
        self.shared_lines = text
            .lines()
            .map(|line| (Ink::Plain, line.to_owned()))
            .collect();
        self.to_copy = Some(text);
    }

    /// A spaced text has a blank row before each paragraph.
    fn text(&self, is_spaced: bool) -> Vec<(Ink, String)> {
        let blank = || is_spaced.then_some((Ink::Plain, String::new()));
        let mut text = Vec::new();
        for paragraph in &self.paragraphs {
            text.extend(blank().into_iter().chain([paragraph.clone()]));
        }
        if !self.shared_lines.is_empty() {
            text.extend(blank().into_iter().chain(self.shared_lines.clone()));
        }
        text
    }

    fn copy(&mut self) -> Result {
        if let Some(text) = &self.to_copy {
            terminal::copy_to_the_clipboard(text)?;
            self.footnote = t!(
                "Copiado, se o terminal deixar. Também fica na tela, ao sair.",
                "Copied, if the terminal allows it. It also stays on the screen when you leave."
            );
        }
        Ok(())
    }

    /// The picture as the table had it, if the card leaves it the room, and else a smaller one.
    fn picture_and_panes(&self, window: Rect, body: Rect) -> (Scene, [Rect; 2]) {
        let table = layout_for(self.round, &rule_on_screen(self.round), window);
        let as_it_was = self.round.scene(&table.request());
        let ways = [self.side_by_side(body), Some(self.over_each_other(body))];
        let request_in = |panes: &[Rect; 2]| request_for(inside(panes[0]), Purpose::Preview);
        if let Some(panes) = ways
            .into_iter()
            .flatten()
            .find(|panes| request_in(panes).fits(&as_it_was))
        {
            return (as_it_was, panes);
        }
        let smaller = |panes: [Rect; 2]| (self.round.scene(&request_in(&panes)), panes);
        let beside = ways[0]
            .map(smaller)
            .filter(|(scene, panes)| request_in(panes).fits(scene));
        beside.unwrap_or_else(|| smaller(self.over_each_other(body)))
    }

    fn side_by_side(&self, body: Rect) -> Option<[Rect; 2]> {
        (body.width >= 76)
            .then(|| Layout::horizontal([Fill(1), Length(side_width(body))]).areas(body))
    }

    fn over_each_other(&self, body: Rect) -> [Rect; 2] {
        let rows = wrapped(&self.text(false), text_area(body).width).len() as u16;
        Layout::vertical([Fill(1), Length((rows + 3).min(body.height * 2 / 3))]).areas(body)
    }

    /// Large letters and blank rows come in as far as there is room.
    fn draw_card(&self, painter: &mut Painter, room: Rect) {
        let spare =
            usize::from(room.height).saturating_sub(wrapped(&self.text(false), room.width).len());
        let paragraphs = self.text(spare > self.paragraphs.len() + 1);
        let mut headline = Canvas::from(Line::new(
            Ink::On(self.role),
            format!("  {}  ", self.verdict),
        ));
        if let Some(letters) = lettering::words(self.headline.get(), Ink::Shape(self.role))
            .map(|letters| letters.draw(1))
            && letters.width() <= room.width.into()
            && spare > self.paragraphs.len() + letters.height() + 1
        {
            let mut both = letters;
            both.overlay_centred(both.height(), 0, both.width(), &headline);
            headline = both;
        }
        let [top, text] = Layout::vertical([Length(headline.height() as u16), Fill(1)]).areas(room);
        painter.canvas(top, &headline);
        painter.paragraphs(text, &paragraphs);
    }

    /// A call that was cut short would be copied wrong.
    fn footnote_within(&self, width: u16) -> Line {
        let line = Line::new(Ink::Quiet, format!(" {}", self.footnote));
        if line.width() <= width.into() {
            return line;
        }
        let instead = t!(
            " Ao sair, fica na tela o comando que repete esta partida.",
            " When you leave, this round's command stays on the screen."
        );
        Line::new(Ink::Quiet, instead)
    }

    pub fn update(&mut self, session: &mut Session) {
        self.paragraphs.extend(session.ui.take_messages());
        self.confetti_since = self
            .confetti_since
            .filter(|since| since.elapsed() < CONFETTI_TIME);
    }

    pub fn next_frame(&self) -> Option<Duration> {
        self.confetti_since.map(|_| CONFETTI_BEAT)
    }

    pub fn press(&mut self, key: Key) -> Result<Option<CardReply>> {
        self.confetti_since = None;
        Ok(match key {
            Key::Enter if self.opened.elapsed() >= DEAF_TO_ENTER => Some(CardReply::Next),
            Key::Function(UNDO_KEY) if self.offers_to_go_on => Some(CardReply::GoOn),
            Key::Char('r' | 'R') => Some(CardReply::Review),
            Key::Char('a' | 'A' | 'l' | 'L') if self.offers_a_chapter => Some(CardReply::Chapter),
            Key::Arrow(Direction::Down) => Some(CardReply::More),
            Key::Escape => Some(CardReply::Back),
            Key::EndOfInput => return Err(Stop::EndOfInput),
            Key::Char('c' | 'C') => {
                self.copy()?;
                None
            }
            _ => None,
        })
    }

    pub fn draw(&self, painter: &mut Painter) {
        let [body, footnote, keys] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(painter.area());
        let (mut scene, [picture, card]) = self.picture_and_panes(painter.area(), body);
        if let Some(since) = self.confetti_since {
            let beat = since.elapsed().div_duration_f32(CONFETTI_BEAT) as usize;
            scene = Scene {
                canvas: confetti::around(&scene.canvas, inside(picture), beat),
                ..Scene::default()
            };
        }
        painter.pane(picture, &self.round.title());
        PictureView::default().draw(painter, picture, &scene, Highlights::default());
        painter.pane(card, "");
        self.draw_card(painter, text_area(card));
        painter.line(footnote, &self.footnote_within(footnote.width));
        let mut hints =
            vec![KeyHint::new("↓", t!("opções", "options")).doing(Key::Arrow(Direction::Down))];
        hints.extend(
            self.to_copy
                .as_ref()
                .map(|_| KeyHint::letter('c', t!("copiar", "copy"))),
        );
        if self.offers_to_go_on {
            let hint = KeyHint::new(format!("F{UNDO_KEY}"), Keyword::Undo.spelt());
            hints.push(hint.doing(Key::Function(UNDO_KEY)));
        }
        if self.offers_a_chapter {
            let word = t!("aprender", "learn");
            hints.extend(
                word.chars()
                    .next()
                    .map(|letter| KeyHint::letter(letter, word.clone())),
            );
        }
        hints.extend([
            KeyHint::letter('r', t!("revisar", "review")),
            KeyHint::enter(self.next.clone()),
            KeyHint::back(),
        ]);
        painter.key_bar(keys, &hints);
    }
}
