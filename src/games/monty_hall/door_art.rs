//! A row of doors, drawn.

use super::door::{DoorView, SeenDoor};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Scene, SceneRequest, Size};
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::target::{Reach, Target};
use crate::kit::picture::{Ink, Role};
use crate::kit::text::t;

const SHUT: [&str; 16] = [
    "############",
    "############",
    "##---##---##",
    "##---##---##",
    "##---##---##",
    "##---##---##",
    "############",
    "############",
    "#########oo#",
    "#########oo#",
    "############",
    "############",
    "##---##---##",
    "##---##---##",
    "############",
    "############",
];
const GOAT: [&str; 16] = [
    "............",
    "............",
    "...oo.......",
    "..oo........",
    ".####.......",
    "##.##.......",
    "#####......#",
    ".#####....##",
    ".#.#########",
    "...########.",
    "...########.",
    "...########.",
    "...#.#..#.#.",
    "...#.#..#.#.",
    "...#.#..#.#.",
    "...#.#..#.#.",
];
const CAR: [&str; 16] = [
    "............",
    "............",
    "..o......o..",
    "............",
    ".....o......",
    "............",
    "...######...",
    "..#..##..#..",
    "..#..##..#..",
    ".##########.",
    "############",
    "############",
    "############",
    "##..####..##",
    "..--....--..",
    "..--....--..",
];

const SMALL_GOAT: [&str; 4] = [
    "  ))        ",
    " (oo)____,  ",
    "  \\/(    )  ",
    "    ||  ||  ",
];
const SMALL_CAR: [&str; 4] = [
    "    ____    ",
    " __/_||_\\__ ",
    "|_  ____  _|",
    "  (o)  (o)  ",
];
const SMALL_SHUT: [&str; 4] = [
    "░░░░░░░░░░░░",
    "░░░░░░░░░░░░",
    "░░░░░░░░░ o░",
    "░░░░░░░░░░░░",
];

/// The columns that a small door takes, with its frame and the gap after it.
const SMALL_STEP: usize = 15;

pub fn role(view: DoorView) -> Role {
    match view {
        DoorView::Closed => Role::SideOne,
        DoorView::Car => Role::Good,
        DoorView::Goat => Role::SideTwo,
    }
}

pub fn solid(view: DoorView, scale: usize) -> Canvas {
    let rows = match view {
        DoorView::Closed => SHUT,
        DoorView::Car => CAR,
        DoorView::Goat => GOAT,
    };
    let inks = [
        ('#', Ink::Shape(role(view))),
        ('o', Ink::Shape(Role::Clue)),
        ('-', Ink::Shape(Role::Neutral)),
    ];
    Sprite::new(&rows, &inks).draw(scale)
}

pub fn in_letters(view: DoorView, is_tiny: bool) -> Canvas {
    let rows: &[&str] = match (view, is_tiny) {
        (DoorView::Closed, false) => &SMALL_SHUT,
        (DoorView::Car, false) => &SMALL_CAR,
        (DoorView::Goat, false) => &SMALL_GOAT,
        (DoorView::Closed, true) => &["░░░", "░░o", "░░░"],
        (DoorView::Car, true) => &[" _ ", "/_\\", "o-o"],
        (DoorView::Goat, true) => &["\\ /", "o o", " V "],
    };
    Canvas::of_letters(rows, role(view))
}

pub fn framed(inside: &Canvas, ink: Ink) -> Canvas {
    let edge = "─".repeat(inside.width());
    let mut canvas = Canvas::default();
    canvas.put(0, 0, ink, &format!("┌{edge}┐"));
    for row in 1..=inside.height() {
        canvas.set(row, 0, ink, '│');
        canvas.set(row, inside.width() + 1, ink, '│');
    }
    canvas.put(inside.height() + 1, 0, ink, &format!("┴{edge}┴"));
    canvas.overlay(1, 1, inside);
    canvas
}

/// `target_of` gives what picking a door does, if anything.
pub fn scene(
    doors: &[SeenDoor],
    target_of: impl Fn(usize) -> Option<Target>,
    request: &SceneRequest,
) -> Scene {
    let room = request.columns / doors.len();
    request.largest_that_fits(|size| {
        let mut scene = Scene::default();
        for (at, door) in doors.iter().enumerate() {
            let inside = match size {
                Size::Small => in_letters(door.view, room < SMALL_STEP),
                Size::Medium => solid(door.view, 1),
                Size::Large => solid(door.view, 2),
            };
            let picture = framed(
                &inside,
                if door.is_yours {
                    Ink::Strong
                } else {
                    Ink::Quiet
                },
            );
            let step = room.clamp(picture.width(), picture.width() * 4 / 3 + 2);
            place_door(
                &mut scene,
                *door,
                &picture,
                at * step,
                target_of(door.number),
            );
        }
        if doors.iter().any(|door| door.tickets.is_some()) {
            let heading = t!("bilhetes no sorteio:", "tickets in the raffle:");
            scene
                .canvas
                .centre(0, 0, scene.canvas.width(), Ink::Quiet, &heading);
        }
        scene
    })
}

fn place_door(
    scene: &mut Scene,
    door: SeenDoor,
    picture: &Canvas,
    left: usize,
    target: Option<Target>,
) {
    let top = if door.tickets.is_some() { 2 } else { 0 };
    let under = top + picture.height();
    let width = picture.width();
    scene.canvas.overlay(top, left, picture);
    let label = door.number.to_string();
    let column = left + (width - label.len()) / 2;
    match target {
        Some(target) => {
            let reach = Reach {
                above: under,
                below: 0,
                beside: width / 2 - 1,
            };
            scene.place(
                under,
                column,
                Ink::Strong,
                &label,
                Target {
                    key: label.clone(),
                    reach,
                    ..target
                },
            );
        }
        None => scene.canvas.centre(under, left, width, Ink::Quiet, &label),
    }
    if door.view != DoorView::Closed {
        scene
            .canvas
            .centre(under + 1, left, width, Ink::Plain, door.view.name().get());
    }
    if door.is_yours {
        let row = under + if door.view == DoorView::Closed { 1 } else { 2 };
        scene
            .canvas
            .centre(row, left, width, Ink::ACCENT, &t!("a sua", "yours"));
    }
    if let Some(tickets) = door.tickets {
        scene
            .canvas
            .centre(1, left, width, Ink::CLUE, &tickets.to_string());
    }
    scene.canvas.reserve(under + 3, left + width);
}
