//! The moment after a win.

use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Rect};

use super::layout::TableLayout;
use super::panes::{self, Contents};
use crate::dice::Seed;
use crate::picture::canvas::Canvas;
use crate::picture::scene::Scene;
use crate::picture::{Ink, Role};
use crate::stop::Result;
use crate::terminal::Ui;
use crate::terminal::painter::KeyHint;
use crate::terminal::picture_view::PictureView;
use crate::text::t;

const LENGTH: Duration = Duration::from_millis(1500);
const STEP: Duration = Duration::from_millis(60);

const CONFETTI: [(Role, char); 5] = [
    (Role::Clue, '♦'),
    (Role::Good, '●'),
    (Role::SideTwo, '*'),
    (Role::SideOne, '■'),
    (Role::Bad, '+'),
];

/// Falling pieces, which the picture is then drawn over.
fn confetti(area: Rect, beat: usize) -> Canvas {
    let rows = usize::from(area.height).max(1);
    let columns = usize::from(area.width).max(1);
    let mut dice = Seed(0).dice();
    let mut canvas = Canvas::default();
    canvas.reserve(rows, columns);
    for piece in 0..rows * columns / 24 {
        let (role, glyph) = CONFETTI[piece % CONFETTI.len()];
        let fallen = beat * (2 + piece % 3) / 4;
        canvas.set(
            (dice.below(rows) + fallen) % rows,
            dice.below(columns),
            Ink::Text(role),
            glyph,
        );
    }
    canvas
}

/// Any key ends it.
pub fn celebrate(ui: &mut Ui, layout: &TableLayout, contents: &Contents) -> Result {
    let started = Instant::now();
    let panes = layout.panes(contents.answer);
    let room = panes.picture.inner(Margin::new(1, 1));
    let picture = &contents.scene.canvas;
    for beat in 0.. {
        let mut canvas = confetti(room, beat);
        let top = canvas.height().saturating_sub(picture.height()).div_ceil(2);
        let left = canvas.width().saturating_sub(picture.width()).div_ceil(2);
        // No piece falls within the picture, where it could be taken for a part of it.
        for (row, line) in (top..).zip(picture.lines()) {
            let text = line.text();
            let indent = text.len() - text.trim_start().len();
            canvas.put(
                row,
                left + indent,
                Ink::Plain,
                &" ".repeat(text.trim().chars().count()),
            );
        }
        canvas.overlay(top, left, picture);
        let scene = Scene {
            canvas,
            ..Scene::default()
        };
        ui.screen.draw(|painter| {
            panes::draw(
                painter,
                &panes,
                &mut PictureView::default(),
                &Contents {
                    scene: &scene,
                    ..*contents
                },
            );
            painter.key_bar::<()>(
                panes.keys,
                &[KeyHint::new(
                    t!("qualquer tecla", "any key"),
                    t!("seguir", "go on"),
                )],
            );
        })?;
        if started.elapsed() > LENGTH || ui.next_key(Some(STEP))?.is_some() {
            break;
        }
    }
    Ok(())
}
