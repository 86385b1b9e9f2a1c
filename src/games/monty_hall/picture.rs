//! The doors, drawn and in words.

use serde::Serialize;

use super::door::{self, DoorView, SeenDoor, TwoDoors};
use super::facts::PositionFacts;
use super::{MontyHall, Move, Phase, USUAL_DOORS, door_art};
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::target::Target;
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Role, Spot};
use crate::kit::rules::{Show, View};
use crate::kit::text::t;

/// The doors that are drawn: of many, only those that matter.
fn in_sight(game: &MontyHall) -> Vec<SeenDoor> {
    let mut doors: Vec<SeenDoor> = (1..=game.doors).map(|door| game.seen(door)).collect();
    if game.doors > USUAL_DOORS {
        doors.retain(|door| {
            matches!(game.phase, Phase::Offered(_))
                && (door.is_yours || door.view != DoorView::Goat)
        });
    }
    doors
}

/// Only their numbers, for when there are too many doors to draw.
fn chart_of_doors(doors: usize, request: &SceneRequest) -> Scene {
    request.largest_that_fits(|size| {
        let mut scene = Scene::default();
        let tile = Tile::for_digits(size, 2);
        let step = tile.width + 1;
        let per_row = (request.columns / step).clamp(1, 10);
        for at in 0..doors {
            let door = at + 1;
            let top = at / per_row * tile.height();
            let left = at % per_row * step;
            tile.draw(
                &mut scene.canvas,
                top,
                left,
                Role::SideOne,
                &door.to_string(),
            );
            tile.declare(
                &mut scene,
                top,
                left,
                Target::new(door, t!("Escolher a porta {door}", "Pick door {door}"))
                    .marking(Spot::of([door])),
            );
        }
        scene
    })
}

fn target(game: &MontyHall, door: usize) -> Option<Target> {
    match game.choice() {
        None if matches!(game.phase, Phase::Picking) => Some(Target::previewed(
            Move::Door(door),
            t!("Escolher a porta {door}", "Pick door {door}"),
        )),
        Some(TwoDoors { picked, .. }) if door == picked => Some(Target::previewed(
            Move::Stay,
            t!("Manter a porta {door}", "Stay with door {door}"),
        )),
        Some(TwoDoors { other, .. }) if door == other => Some(Target::previewed(
            Move::Swap,
            t!("Trocar para a porta {door}", "Swap to door {door}"),
        )),
        _ => None,
    }
}

impl Show for MontyHall {
    fn view(&self) -> View {
        let doors = in_sight(self);
        if doors.is_empty() {
            let sentence = t!(
                "São {} portas fechadas.",
                "There are {} closed doors.",
                self.doors
            );
            return View {
                summary: vec![sentence],
                ..View::default()
            };
        }
        door::view(&doors)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let doors = in_sight(self);
        if doors.is_empty() {
            return chart_of_doors(self.doors, request);
        }
        let target_of = |door: usize| Some(target(self, door)?.marking(Spot::of([door])));
        door_art::scene(&doors, target_of, request)
    }

    fn facts(&self) -> impl Serialize {
        let doors: Vec<SeenDoor> = (1..=self.doors).map(|door| self.seen(door)).collect();
        PositionFacts {
            doors: doors.iter().map(|door| door.view).collect(),
            picked: doors
                .iter()
                .find(|door| door.is_yours)
                .map(|door| door.number),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Numbers(1..=self.doors)
    }
}
