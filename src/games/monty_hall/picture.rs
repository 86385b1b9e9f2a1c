//! The doors, drawn and in words.

use super::door::{DoorView, SeenDoor};
use super::{Door, MontyHall, Move, Phase, USUAL_DOORS};
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line, Role};
use crate::rules::View;
use crate::text::{joined, t};

const GOAT: [&str; 4] = [
    "  ))        ",
    " (oo)____,  ",
    "  \\/(    )  ",
    "    ||  ||  ",
];

const CAR: [&str; 4] = [
    "    ____    ",
    " __/_||_\\__ ",
    "|_  ____  _|",
    "  (o)  (o)  ",
];

const SHUT: [&str; 4] = [
    "░░░░░░░░░░░░",
    "░░░░░░░░░░░░",
    "░░░░░░░░░ o░",
    "░░░░░░░░░░░░",
];

const ART_WIDTH: usize = 12;

// The rows under a door of the scene.
const NUMBER_ROW: usize = 6;
const CAPTION_ROW: usize = 7;

fn art(view: DoorView) -> [&'static str; 4] {
    match view {
        DoorView::Closed => SHUT,
        DoorView::Car => CAR,
        DoorView::Goat => GOAT,
    }
}

/// The doors that are drawn: of many, only those that matter.
fn in_sight(game: &MontyHall) -> Vec<Door> {
    let mut doors = game.all_doors();
    if game.doors > USUAL_DOORS {
        doors.retain(|&door| match game.phase {
            Phase::Picking | Phase::Picked(_) => false,
            Phase::Offered { picked, other } => door == picked || door == other,
            Phase::Over { kept, .. } => door == kept || door == game.car,
        });
    }
    doors
}

pub fn view(game: &MontyHall) -> View {
    let doors: Vec<SeenDoor> = in_sight(game)
        .into_iter()
        .map(|door| game.seen(door))
        .collect();
    if doors.is_empty() {
        let sentence = t!(
            "São {} portas fechadas.",
            "There are {} closed doors.",
            game.doors
        );
        return View {
            summary: vec![sentence],
            ..View::default()
        };
    }
    View {
        summary: vec![joined(doors.into_iter().map(SeenDoor::sentence), " ")],
        ..View::default()
    }
}

pub fn scene(game: &MontyHall, request: &SceneRequest) -> Scene {
    let doors = in_sight(game);
    if doors.is_empty() {
        return chart_of_doors(game.doors, request.columns);
    }
    let mut scene = Scene::default();
    let (width, gap) = if request.columns > 54 {
        (ART_WIDTH, 5)
    } else {
        (ART_WIDTH - 2, 1)
    };
    for (at, door) in doors.into_iter().enumerate() {
        let left = at * (width + 2 + gap);
        draw_door(&mut scene.canvas, game.seen(door), left, width);
        let label = door.to_string();
        let column = left + width / 2;
        match target(game.phase, door) {
            Some(target) => {
                let target = Target {
                    key: label.clone(),
                    reach: Reach {
                        above: NUMBER_ROW,
                        below: 0,
                        beside: width / 2,
                    },
                    ..target
                };
                scene.place(NUMBER_ROW, column, Ink::Strong, &label, target);
            }
            None => {
                scene.canvas.put(NUMBER_ROW, column, Ink::Quiet, &label);
            }
        }
    }
    scene
}

/// Only their numbers, for when there are too many doors to draw.
fn chart_of_doors(doors: usize, columns: usize) -> Scene {
    let mut scene = Scene::default();
    let per_row = (columns / 5).clamp(1, 15);
    for at in 0..doors {
        let door = at + 1;
        let target = Target::new(door, t!("Escolher a porta {door}", "Pick door {door}"));
        scene.place(
            at / per_row,
            1 + at % per_row * 5,
            Ink::On(Role::SideOne),
            &format!("{door:>3}"),
            target,
        );
    }
    scene
}

/// `width` is inside the frame. A narrow door shows the middle of its picture.
fn draw_door(canvas: &mut Canvas, door: SeenDoor, left: usize, width: usize) {
    let frame = if door.is_yours {
        Ink::Strong
    } else {
        Ink::Quiet
    };
    let ink = match door.view {
        DoorView::Closed => Ink::ACCENT,
        DoorView::Car => Ink::On(Role::Good),
        DoorView::Goat => Ink::CLUE,
    };
    let edge = "─".repeat(width);
    let mut picture = vec![Line::new(frame, format!("╭{edge}╮"))];
    for band in art(door.view) {
        let band: String = band
            .chars()
            .skip((ART_WIDTH - width) / 2)
            .take(width)
            .collect();
        picture.push(Line::new(frame, "│").with(ink, band).with(frame, "│"));
    }
    picture.push(Line::new(frame, format!("┴{edge}┴")));
    canvas.stamp(0, left, &picture);

    let (ink, caption) = match door.view {
        _ if door.is_yours => (Ink::CLUE, t!("a sua", "yours")),
        DoorView::Closed => (Ink::Plain, String::new()),
        open => (Ink::Plain, open.name().to_string()),
    };
    canvas.put(CAPTION_ROW, left, ink, &format!("{caption:^0$}", width + 2));
}

fn target(phase: Phase, door: Door) -> Option<Target> {
    match phase {
        Phase::Picking => Some(Target::previewed(
            Move::Door(door),
            t!("Escolher a porta {door}", "Pick door {door}"),
        )),
        Phase::Offered { picked, .. } if door == picked => Some(Target::previewed(
            Move::Stay,
            t!("Manter a porta {door}", "Stay with door {door}"),
        )),
        Phase::Offered { other, .. } if door == other => Some(Target::previewed(
            Move::Swap,
            t!("Trocar para a porta {door}", "Swap to door {door}"),
        )),
        _ => None,
    }
}
