//! A riddle of signs, for the ear and for programs.

use serde::Serialize;

use super::marks::DoorMarks;
use super::picture;
use super::position::SignedDoors;
use crate::games::monty_hall::door::{DOORS, DoorView};
use crate::games::monty_hall::facts::{SignFacts, SignsFacts};
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{NamedPart, Show, View};
use crate::kit::text::{joined, t};

impl Show for SignedDoors {
    fn view(&self) -> View {
        let seen = self.riddle.doors().map(|door| self.seen(door));
        let open = seen.filter(|door| door.view != DoorView::Closed);
        let doors = t!(
            "São {}. {}",
            "There are {}. {}",
            DOORS.count(self.riddle.signs.len()),
            joined(open.map(|door| door.sentence()), " ")
        );
        let signs = self.riddle.hung().map(|(door, claim)| claim.told_on(door));
        let part = |door| NamedPart::new(DOORS, door, self.door_in_words(door));
        View {
            summary: vec![doors, joined(signs, " ")],
            parts: self.riddle.doors().map(part).collect(),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        picture::scene(self, request)
    }

    fn facts(&self) -> impl Serialize {
        let signs = self.riddle.hung().map(|(door, claim)| SignFacts {
            door,
            says: claim.kind().id(),
            of_doors: claim.doors().into(),
        });
        SignsFacts {
            form: "placas",
            doors: Vec::from_iter(self.riddle.doors().map(|door| self.seen(door).view)),
            opened: self.riddle.opened,
            cars: self.riddle.cars,
            signs: signs.collect(),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        DoorMarks {
            doors: self.riddle.signs.len(),
            cars: self.riddle.cars,
        }
    }

    fn uncovered(&self) -> Option<Self> {
        Some(Self {
            is_uncovered: true,
            ..self.clone()
        })
    }
}
