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

const SMALL_SHUT: [&str; 8] = [
    "#####", "#####", "#####", "#####", "###o#", "###o#", "#####", "#####",
];
const SMALL_GOAT: [&str; 8] = [
    "o...o", ".o.o.", "#####", "#.#.#", ".###.", ".###.", "..#..", "..#..",
];
const SMALL_CAR: [&str; 8] = [
    ".....", ".....", ".###.", "#...#", "o###o", "o###o", "#####", "#...#",
];

const LETTER_GOAT: [&str; 4] = [
    "  ))        ",
    " (oo)____,  ",
    "  \\/(    )  ",
    "    ||  ||  ",
];
const LETTER_CAR: [&str; 4] = [
    "    ____    ",
    " __/_||_\\__ ",
    "|_  ____  _|",
    "  (o)  (o)  ",
];
const LETTER_SHUT: [&str; 4] = [
    "░░░░░░░░░░░░",
    "░░░░░░░░░░░░",
    "░░░░░░░░░ o░",
    "░░░░░░░░░░░░",
];

/// The columns that a door in letters takes, with its frame and the gap after it.
const LETTER_STEP: usize = 15;
/// Of a door that is one row high: its number, and the name of what it shows.
const FLAT_WIDTH: usize = 7;

pub fn role(view: DoorView) -> Role {
    match view {
        DoorView::Closed => Role::SideOne,
        DoorView::Car => Role::Good,
        DoorView::Goat => Role::SideTwo,
    }
}

pub fn solid(view: DoorView, size: Size) -> Canvas {
    let rows: &[&str] = match (view, size) {
        (DoorView::Closed, Size::Small) => &SMALL_SHUT,
        (DoorView::Car, Size::Small) => &SMALL_CAR,
        (DoorView::Goat, Size::Small) => &SMALL_GOAT,
        (DoorView::Closed, _) => &SHUT,
        (DoorView::Car, _) => &CAR,
        (DoorView::Goat, _) => &GOAT,
    };
    let inks = [
        ('#', Ink::Shape(role(view))),
        ('o', Ink::Shape(Role::Clue)),
        ('-', Ink::Shape(Role::Neutral)),
    ];
    Sprite::new(rows, &inks).draw(if size == Size::Large { 2 } else { 1 })
}

/// For Plain mode and for paper.
fn in_letters(view: DoorView, is_tiny: bool) -> Canvas {
    let rows: &[&str] = match (view, is_tiny) {
        (DoorView::Closed, false) => &LETTER_SHUT,
        (DoorView::Car, false) => &LETTER_CAR,
        (DoorView::Goat, false) => &LETTER_GOAT,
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
    let standing = request.largest_that_fits(|size| standing(doors, &target_of, size, request));
    if request.fits(&standing) || !request.may_grow() {
        return standing;
    }
    let flat = flat(doors, &target_of);
    if flat.canvas.width() <= request.columns {
        flat
    } else {
        standing
    }
}

fn standing(
    doors: &[SeenDoor],
    target_of: impl Fn(usize) -> Option<Target>,
    size: Size,
    request: &SceneRequest,
) -> Scene {
    let room = request.columns / doors.len();
    let mut scene = Scene::default();
    for (at, door) in doors.iter().enumerate() {
        let edge = if door.is_yours {
            Ink::Strong
        } else {
            Ink::Quiet
        };
        // Doors with no frame need a gap to part them.
        let (picture, gap) = match size {
            _ if !request.may_grow() => {
                (framed(&in_letters(door.view, room < LETTER_STEP), edge), 0)
            }
            Size::Small => (solid(door.view, size), 1),
            Size::Medium | Size::Large => (framed(&solid(door.view, size), edge), 0),
        };
        let step = room.clamp(picture.width() + gap, picture.width() * 4 / 3 + 2);
        let target = target_of(door.number);
        place_door(&mut scene, *door, &picture, at * step, target);
    }
    if doors.iter().any(|door| door.tickets.is_some()) {
        let heading = t!("bilhetes na rifa:", "tickets in the raffle:");
        scene
            .canvas
            .centre(0, 0, scene.canvas.width(), Ink::Quiet, &heading);
    }
    scene
}

/// In three rows at most, for a pane that a long rule has left too low for the doors to stand in.
fn flat(doors: &[SeenDoor], target_of: impl Fn(usize) -> Option<Target>) -> Scene {
    let mut scene = Scene {
        is_cramped: true,
        ..Scene::default()
    };
    let (row, margin) = if doors.iter().any(|door| door.tickets.is_some()) {
        scene.canvas.put(1, 0, Ink::Quiet, &t!("porta", "door"));
        let heading = t!("bilhetes", "tickets");
        (1, scene.canvas.put(0, 0, Ink::Quiet, &heading) + 1)
    } else {
        (0, 1)
    };
    for (left, door) in (margin..).step_by(FLAT_WIDTH + 1).zip(doors) {
        let label = match door.view {
            DoorView::Closed => door.number.to_string(),
            view => format!("{}:{}", door.number, view.name()),
        };
        // A goat's own colour is the one that a hint lights a door with.
        let role = match door.view {
            DoorView::Goat => Role::Neutral,
            view => role(view),
        };
        let (ink, label) = (Ink::On(role), format!("{label:^FLAT_WIDTH$}"));
        match target_of(door.number) {
            Some(target) => scene.place(row, left, ink, &label, keyed(target, *door)),
            None => scene.canvas.centre(row, left, FLAT_WIDTH, ink, &label),
        }
        let canvas = &mut scene.canvas;
        if let Some(tickets) = door.tickets {
            canvas.centre(0, left, FLAT_WIDTH, Ink::CLUE, &tickets.to_string());
        }
        if door.is_yours {
            canvas.centre(row + 1, left, FLAT_WIDTH, Ink::ACCENT, &yours());
        }
        canvas.reserve(row + 2, left + FLAT_WIDTH + 1);
    }
    scene
}

/// By the door's number, so that the cursor stays on the door whatever picking it does.
fn keyed(target: Target, door: SeenDoor) -> Target {
    Target {
        key: door.number.to_string(),
        ..target
    }
}

fn yours() -> String {
    t!("a sua", "yours")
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
                    reach,
                    ..keyed(target, door)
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
        scene.canvas.centre(row, left, width, Ink::ACCENT, &yours());
    }
    if let Some(tickets) = door.tickets {
        scene
            .canvas
            .centre(1, left, width, Ink::CLUE, &tickets.to_string());
    }
    scene.canvas.reserve(under + 3, left + width);
}
