//! The dragon and its table of blows, drawn and in words.

use serde::Serialize;

use super::blow::{BLOWS, Blow, HEADS, TAILS};
use super::facts::PositionFacts;
use super::solver::LIMIT;
use super::{Dragao, art};
use crate::kit::pencil::{Count, Markable, Positions};
use crate::kit::picture::scene::{Scene, SceneRequest, Size};
use crate::kit::picture::target::Target;
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Role, Tone};
use crate::kit::rules::{NamedPart, Show, View, moves_made};
use crate::kit::text::{Noun, t};

fn target(dragon: &Dragao, blow: Blow) -> Target {
    let name = blow.name();
    let voice = blow.cue().notes[0];
    let tone = Some(Tone {
        timbre: voice.timbre,
        pitch: voice.pitch,
    });
    match dragon.after(blow) {
        Some(after) => Target {
            preview: t!(
                "O golpe {name} deixa {}",
                "Blow {name} leaves {}",
                after.both()
            ),
            tone,
            ..Target::new(blow, format!("{name}: {}", after.both()))
        },
        None => Target {
            is_playable: false,
            tone,
            ..Target::new(blow, String::new())
        },
    }
}

/// The columns of the table of blows.
const TABLE_WIDTH: usize = 30;

fn place_blows(scene: &mut Scene, dragon: &Dragao, tile: Tile, top: usize, left: usize) {
    let heading = format!("{:12}{}", t!("Corta", "Cuts"), t!("Nasce", "Grows back"));
    scene.canvas.put(top, left + 6, Ink::Quiet, &heading);
    for (top, blow) in (top + 1..).step_by(tile.height()).zip(dragon.blows) {
        let target = target(dragon, blow);
        let label = format!(
            "{}   {:12}{:10}",
            blow.name(),
            blow.cuts.words(),
            blow.grows.words()
        );
        if target.is_playable {
            tile.draw(&mut scene.canvas, top, left, Role::Neutral, &label);
        } else {
            tile.draw_label(&mut scene.canvas, top, left, Ink::Quiet, &label);
        }
        scene.canvas.reserve(top + tile.height(), left + tile.width);
        tile.declare(scene, top, left, target);
    }
}

impl Show for Dragao {
    fn view(&self) -> View {
        let both = self.parts.both();
        let blows: Vec<String> = self.blows.map(Blow::sentence).into();
        View {
            parts: ('A'..)
                .zip(&blows)
                .map(|(name, words)| NamedPart::new(BLOWS, name, words.clone()))
                .collect(),
            opening: blows.clone(),
            summary: vec![t!("O dragão tem {}.", "The dragon has {}.", both)],
            details: blows,
            brief: format!("{both}."),
            progress: Some(both),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| {
            let style = if request.may_grow() {
                art::Style::Solid(size)
            } else {
                art::Style::Letters
            };
            let mut scene = Scene {
                status: moves_made(self.moves),
                canvas: art::draw(self.parts, style),
                ..Scene::default()
            };
            let width = scene.canvas.width();
            let height = scene.canvas.height();
            let tile = Tile {
                size: if size == Size::Large {
                    Size::Medium
                } else {
                    Size::Small
                },
                width: TABLE_WIDTH,
            };
            // The blows go beside the dragon where there is room, and otherwise under it.
            if width + 2 + TABLE_WIDTH <= request.columns {
                let top = height.saturating_sub(1 + self.blows.len() * tile.height()) / 2;
                place_blows(&mut scene, self, tile, top, width + 2);
            } else {
                place_blows(
                    &mut scene,
                    self,
                    tile,
                    height + 1,
                    (width - TABLE_WIDTH) / 2,
                );
            }
            scene
        })
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            parts: self.parts,
            blows: self.blows,
            moves: self.moves,
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        let count = |unit: Noun, now: usize, first: usize| Count {
            name: unit.heading().to_string(),
            unit,
            now,
            most_shown: (first + 4).min(LIMIT),
        };
        Positions(vec![
            count(HEADS, self.parts.heads, self.first.heads),
            count(TAILS, self.parts.tails, self.first.tails),
        ])
    }
}
