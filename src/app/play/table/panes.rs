//! Drawing the table's panes.

use ratatui::layout::{Alignment, Rect};
use unicode_width::UnicodeWidthStr;

use super::layout::Panes;
use crate::engine::clock::Clock;
use crate::engine::deal::occasion::Occasion;
use crate::engine::modes::challenge::POINTS;
use crate::engine::round::{Keyword, Round, Stake};
use crate::kit::picture::scene::Scene;
use crate::kit::picture::{Ink, Line, Role, lettering};
use crate::kit::text::{clock_time, t};
use crate::system::terminal::painter::{KeyHint, Painter, text_area};
use crate::system::terminal::picture_view::{Highlights, PictureView};

use crate::engine::modes::challenge::Score;
use crate::engine::round::rematch::Rematch;
use ratatui::layout::{Constraint, Layout};

pub struct Contents<'a> {
    pub title: &'a str,
    pub status: &'a str,
    pub scene: &'a Scene,
    pub highlights: Highlights<'a>,
    pub rule: &'a [(Ink, String)],
    pub answer_title: &'a str,
    pub answer: &'a [(Ink, String)],
}

/// The picture's pane, with the title and the status on its top border.
pub fn draw_picture(
    painter: &mut Painter,
    pane: Rect,
    view: &mut PictureView,
    contents: &Contents,
) {
    painter.pane(pane, contents.title);
    let preview = contents
        .highlights
        .cursor
        .map_or("", |target| &target.preview);
    let has_room_on_top = contents.title.width() + contents.status.width() + 7 <= pane.width.into();
    let bottom = pane.bottom() - 1;
    if has_room_on_top {
        painter.on_border(pane, pane.y, Alignment::Right, Ink::Plain, contents.status);
        painter.on_border(pane, bottom, Alignment::Center, Ink::ACCENT, preview);
    } else {
        painter.on_border(pane, bottom, Alignment::Right, Ink::Plain, contents.status);
    }
    view.draw(painter, pane, contents.scene, contents.highlights);
}

pub fn draw(painter: &mut Painter, panes: &Panes, view: &mut PictureView, contents: &Contents) {
    if let Some(pane) = panes.rule {
        painter.pane(pane, &t!("Regra", "Rule"));
        painter.paragraphs(text_area(pane), contents.rule);
    }
    painter.pane(panes.answer, contents.answer_title);
    painter.paragraphs(text_area(panes.answer), contents.answer);
    // It comes last, since in a tight window the answer shares its bottom border.
    draw_picture(painter, panes.picture, view, contents);
}

/// The rule and the goal of a round.
pub fn rule_of(round: &Round) -> Vec<(Ink, String)> {
    match &round.puzzle {
        Some(stage) => vec![
            (
                Ink::Plain,
                format!(
                    "{} {}",
                    round.game().info.gist,
                    stage.beside_its_picture.as_ref().unwrap_or(&stage.rule)
                ),
            ),
            (
                Ink::CLUE,
                t!("Vale ouro: {}.", "Gold is for {}.", stage.aim),
            ),
        ],
        None => vec![(Ink::Plain, round.game().info.pitch.to_string())],
    }
}

/// The keys and words that work now. Each that has an action stands for that line.
pub fn key_hints(scene: &Scene, round: &Round) -> Vec<KeyHint<String>> {
    let can_copy_steps = round.has_marks_to_copy();
    let word =
        |keyword: Keyword| KeyHint::new(keyword.spelt(), String::new()).doing(keyword.spelt());
    let mut hints = match &scene.grid {
        _ if scene.targets.is_empty() => Vec::new(),
        Some(grid) => vec![
            KeyHint::new(t!("setas/hjkl", "arrows/hjkl"), t!("mover", "move")),
            KeyHint::new(t!("Espaço", "Space"), grid.action_name.clone()),
            KeyHint::new("f", grid.second_name.clone()),
        ],
        None => vec![
            KeyHint::new(t!("setas", "arrows"), t!("escolher", "choose")),
            KeyHint::new("Enter", t!("jogar", "play")),
        ],
    };
    if round.pinned_line().is_some() {
        hints.push(word(Keyword::PlayPins));
    } else if scene.grid.is_none() && !round.is_paused() {
        hints.push(KeyHint::new("Del", t!("marcar", "mark")).doing(Keyword::Notes.spelt()));
    }
    if can_copy_steps {
        hints.push(word(Keyword::CopySteps));
    }
    hints.push(KeyHint::new("Tab", Keyword::Nudge.spelt()).doing(Keyword::Nudge.spelt()));
    if round.can_undo() {
        hints.push(word(Keyword::Undo));
    }
    if round.timeline.can_redo() {
        hints.push(word(Keyword::Redo));
    }
    if round.offers_rematch() {
        for rematch in Rematch::ALL {
            let word = rematch.word().to_string();
            hints.insert(
                0,
                KeyHint::new(format!("F{}", rematch.key()), word.clone()).doing(word),
            );
        }
    }
    hints.extend([
        word(Keyword::Help),
        KeyHint::new("Esc", Keyword::Quit.spelt()).doing(Keyword::Quit.spelt()),
    ]);
    hints
}

pub fn status(scene: &Scene, round: &Round) -> String {
    match shown_clock(round).map(Clock::time) {
        Some(time) => format!("{}  {}", scene.status, clock_time(time)),
        None => scene.status.clone(),
    }
}

/// Only a game played for speed shows its clock before the end.
pub fn shown_clock(round: &Round) -> Option<&Clock> {
    round
        .clock
        .as_ref()
        .filter(|_| round.game().info.timing.is_some())
}

/// What stands in the picture's place during a pause.
pub fn pause() -> Scene {
    let word = lettering::label(
        &Keyword::Pause.spelt().to_uppercase(),
        Ink::Shape(Role::Accent),
    );
    Scene {
        canvas: word.draw(1),
        ..Scene::default()
    }
}

/// A puzzle's name, with the score of its run and what it can still earn.
pub fn draw_title(painter: &mut Painter, row: Rect, round: &Round, score: Option<Score>) {
    let Some(stake) = round.stake() else { return };
    let deal = &round.save.deal;
    let mut title = deal.title();
    if let Occasion::Today(_) = deal.occasion {
        title = t!("Hoje · {title}", "Today · {title}");
    }
    let mut state = Line::default();
    if let Some(score) = score {
        title = t!(
            "Desafio {} · {title}",
            "Challenge {} · {title}",
            score.played + 1
        );
        state.push(Ink::BAD, "♥ ".repeat(score.lives()));
        state.push(Ink::Quiet, "· ".repeat(score.misses));
        state.push(Ink::Plain, format!(" {}  ", POINTS.count(score.points)));
    }
    let ink = if matches!(stake, Stake::Gold | Stake::Medal) {
        Ink::CLUE
    } else {
        Ink::Quiet
    };
    state.push(ink, format!("{} ", stake.words()));
    let [left, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(state.width() as u16),
    ])
    .spacing(1)
    .areas(row);
    painter.line(left, &Line::new(Ink::Strong, format!(" {title}")));
    painter.line(right, &state);
}
