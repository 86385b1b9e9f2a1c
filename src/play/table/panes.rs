//! Drawing the table's panes.

use ratatui::layout::{Alignment, Rect};
use unicode_width::UnicodeWidthStr;

use super::layout::Panes;
use crate::picture::scene::Scene;
use crate::picture::{Ink, Role, lettering};
use crate::round::rematch::Rematch;
use crate::round::{Keyword, Round};
use crate::terminal::painter::{KeyHint, Painter, text_area};
use crate::terminal::picture_view::{Highlights, PictureView};
use crate::text::t;

pub struct Contents<'a> {
    pub title: &'a str,
    pub status: &'a str,
    pub scene: &'a Scene,
    pub highlights: Highlights<'a>,
    pub rule: &'a [(Ink, String)],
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
    painter.pane(panes.answer, "");
    painter.paragraphs(text_area(panes.answer), contents.answer);
    // It comes last, since in a tight window the answer shares its bottom border.
    draw_picture(painter, panes.picture, view, contents);
}

/// The rule and the goal of a round.
pub fn rule_of(round: &Round) -> Vec<(Ink, String)> {
    match &round.stage {
        Some(stage) => vec![
            (
                Ink::Plain,
                format!("{} {}", round.game().info.gist, stage.rule),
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
    } else if scene.grid.is_none() && !round.is_paused {
        hints.push(KeyHint::new("Del", t!("marcar", "mark")).doing(Keyword::Notes.spelt()));
    }
    hints.push(KeyHint::new("Tab", Keyword::Nudge.spelt()).doing(Keyword::Nudge.spelt()));
    if round.can_undo() {
        hints.push(word(Keyword::Undo));
    }
    if round.can_redo() {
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
    hints.extend([word(Keyword::Help), word(Keyword::Quit)]);
    hints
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
