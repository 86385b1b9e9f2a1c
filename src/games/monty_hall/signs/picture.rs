//! The doors with their signs on them, over the button that opens those that were chosen.

use super::known::Prize;
use super::marks::{marked_prize, pinned};
use super::position::{Answer, SignedDoors};
use crate::games::monty_hall::door::{DoorView, SeenDoor};
use crate::games::monty_hall::door_art::{framed, role, solid};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::target::{Reach, Target, TargetAction};
use crate::kit::picture::{Ink, Mark, Role, Spot};
use crate::kit::text::{joined, t, wrap};

const MOST_IN_A_ROW: usize = 4;

/// The key of the button's target, whatever is chosen.
const BUTTON: &str = "open";

struct Drawing<'a> {
    position: &'a SignedDoors,
    request: &'a SceneRequest,
    /// The answer that is being put together, in the order in which its doors were chosen.
    chosen: Vec<usize>,
}

pub fn scene(position: &SignedDoors, request: &SceneRequest) -> Scene {
    // The spoken cursor keeps no draft, so there the pins put the answer together.
    let drafted = match request.purpose {
        Purpose::Ear => pinned(&request.marks),
        _ => position.doors_in(&request.draft).unwrap_or_default(),
    };
    let mut chosen = Vec::new();
    for door in drafted {
        if position.seen(door).view == DoorView::Closed && !chosen.contains(&door) {
            chosen.push(door);
        }
    }
    let drawing = Drawing {
        position,
        request,
        chosen,
    };
    request.largest_that_fits(|size| drawing.scene(size))
}

impl Drawing<'_> {
    fn scene(&self, size: Size) -> Scene {
        let doors = self.position.riddle.signs.len();
        let in_a_row = doors.div_ceil(doors.div_ceil(MOST_IN_A_ROW));
        // Four small doors leave the rule its room only if they touch.
        let gap = if size == Size::Small && in_a_row == MOST_IN_A_ROW {
            0
        } else {
            2
        };
        let is_closed = |&door: &usize| self.seen(door).view == DoorView::Closed;
        let mut scene = Scene {
            focus: (1..=doors).find(is_closed).map(|door| door.to_string()),
            ..Scene::default()
        };
        for at in 0..doors {
            let door = self.seen(at + 1);
            let picture = self.door(door, size);
            let (width, height) = (picture.width(), picture.height());
            let (top, left) = (at / in_a_row * height, at % in_a_row * (width + gap));
            scene.canvas.overlay(top, left, &picture);
            let middle = left + (width - 1) / 2;
            let target = Target {
                reach: Reach {
                    above: 0,
                    below: height - 1,
                    beside: middle - left,
                },
                ..self.target(door)
            };
            scene.canvas.put(top, middle - 1, Ink::Strong, "   ");
            scene.place(top, middle, Ink::Strong, &door.number.to_string(), target);
        }
        if self.request.has_cursor() {
            self.place_the_button(&mut scene);
        }
        scene
    }

    fn seen(&self, door: usize) -> SeenDoor {
        let seen = self.position.seen(door);
        SeenDoor {
            is_yours: seen.is_yours || self.chosen.contains(&door),
            ..seen
        }
    }

    /// What the door shows, or else what its mark says.
    fn prize(&self, door: SeenDoor) -> Option<Prize> {
        match door.view {
            DoorView::Car => Some(Prize::Car),
            DoorView::Goat => Some(Prize::Goat),
            DoorView::Closed => marked_prize(&self.request.marks, door.number),
        }
    }

    fn door(&self, door: SeenDoor, size: Size) -> Canvas {
        let (width, sign_rows, art) = match size {
            Size::Small => (8, 3, Canvas::default()),
            Size::Medium => (12, 2, solid(door.view, Size::Small)),
            Size::Large => (14, 2, solid(door.view, Size::Medium)),
        };
        let mut inside = Canvas::default();
        let last_row = sign_rows + art.height();
        let (ink, panel) = match door.view {
            DoorView::Closed if self.request.may_grow() => (Ink::Shape(role(door.view)), "█"),
            DoorView::Closed => (Ink::Text(role(door.view)), "░"),
            DoorView::Car | DoorView::Goat => (Ink::Plain, " "),
        };
        for row in 0..=last_row {
            inside.put(row, 0, ink, &panel.repeat(width));
        }
        self.draw_sign(&mut inside, door, sign_rows);
        inside.overlay_centred(sign_rows, 0, width, &art);
        if let Some(prize) = self.prize(door) {
            // A mark is in brackets, since it is only what the player thinks.
            let name = prize.noun().name().get();
            let is_supposed = marked_prize(&self.request.pretended, door.number).is_some();
            let label = match door.view {
                DoorView::Closed if is_supposed => format!("({name}?)"),
                DoorView::Closed => format!("({name})"),
                _ => name.to_uppercase(),
            };
            inside.centre(last_row, 0, width, Ink::Strong, &label);
        }
        let edge = if door.is_yours {
            Ink::ACCENT
        } else {
            Ink::Quiet
        };
        let mut picture = framed(&inside, edge);
        if door.is_yours {
            let label = t!(" a sua ", " yours ");
            picture.centre(last_row + 2, 0, width + 2, Ink::On(Role::Accent), &label);
        }
        picture
    }

    /// It takes its colour from what is known of its door.
    fn draw_sign(&self, inside: &mut Canvas, door: SeenDoor, rows: usize) {
        let Some(claim) = self.position.riddle.sign(door.number) else {
            return;
        };
        let ink = Ink::On(match self.prize(door) {
            None => Role::Clue,
            Some(Prize::Car) => Role::Good,
            Some(Prize::Goat) => Role::Bad,
        });
        let width = inside.width();
        let lines = claim.painted().map(|words| wrap(&words, width)).concat();
        for row in 0..rows {
            let line = lines.get(row).map_or("", String::as_str);
            inside.put(row, 0, ink, &format!("{line:^width$}"));
        }
    }

    /// Picking a closed door chooses it, or lets go of it. With enough chosen, the oldest makes way.
    fn target(&self, door: SeenDoor) -> Target {
        let number = door.number;
        let words = self.position.door_in_words(number);
        if door.view != DoorView::Closed {
            return Target {
                action: TargetAction::Look,
                ..Target::new(number, words)
            };
        }
        let target = Target::new(number, words).marking(Spot::of([number]));
        if self.request.purpose == Purpose::Ear {
            let action = TargetAction::Line(format!("{} {number}", Mark::Sure.word()));
            return Target { action, ..target };
        }
        let mut chosen = self.chosen.clone();
        let preview = if door.is_yours {
            chosen.retain(|&other| other != number);
            t!("Largar a porta {number}", "Let go of door {number}")
        } else {
            chosen.push(number);
            t!("Escolher a porta {number}", "Pick door {number}")
        };
        let kept = &chosen[chosen.len().saturating_sub(self.position.riddle.cars)..];
        Target {
            action: TargetAction::Select(joined(kept, " ")),
            preview,
            ..target
        }
    }

    fn place_the_button(&self, scene: &mut Scene) {
        let (row, width) = (scene.canvas.height() + 1, scene.canvas.width());
        scene.canvas.reserve(row + 1, width);
        if self.position.is_uncovered {
            return;
        }
        let cars = self.position.riddle.cars;
        let mut answer = Answer(self.chosen.clone());
        answer.0.sort_unstable();
        let blanks = " _".repeat(cars.saturating_sub(answer.0.len()));
        let doors = format!("{answer}{blanks}");
        let label = t!(" Abrir: {} ", " Open: {} ", doors.trim());
        let is_ready = answer.0.len() == cars;
        let (ink, words) = if is_ready {
            let words = t!("Responder: {answer:#}", "Answer: {answer:#}");
            (Ink::On(Role::Accent), words)
        } else {
            (Ink::Quiet, t!("Falta escolher", "Pick the doors first"))
        };
        let target = Target {
            key: BUTTON.to_owned(),
            is_playable: is_ready,
            ..Target::previewed(&answer, words)
        };
        let left = width.saturating_sub(label.chars().count()) / 2;
        scene.place(row, left, ink, &label, target);
    }
}
