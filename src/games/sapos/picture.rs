//! The frogs on their stones, drawn and in words.

use super::frog_art::{FrogArt, family};
use super::pond::{EMPTY_STONES, Hop, Pond, STONES, Stone};
use crate::kit::cue::Timbre;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::kit::picture::target::{Reach, Target};
use crate::kit::picture::{Ink, Role, Spot, Tone};
use crate::kit::rules::{NamedPart, View};
use crate::kit::text::{joined, one_of, t};

/// The rows above the frogs, for the arrow that shows where one would land.
const ARC_ROWS: usize = 2;

pub fn view(pond: Pond) -> View {
    let heading = |place: usize| match pond.stone(place) {
        Stone::Empty => t!("{place}, vazia", "{place}, empty"),
        Stone::GoingRight => t!("{place}, direita", "{place}, right"),
        Stone::GoingLeft => t!("{place}, esquerda", "{place}, left"),
    };
    let gaps = pond.name_gaps(EMPTY_STONES);
    let movable = match Vec::from_iter(pond.movable())[..] {
        [] => t!("Nenhum pode ir.", "None can go."),
        [only] => t!("Só pode ir o sapo {only}.", "Only frog {only} can go."),
        ref several => t!("Pode ir o sapo {}.", "Move frog {}.", one_of(several)),
    };
    let brief = format!("{gaps}. {movable}");
    let stones = joined(pond.places().map(heading), "; ");
    let summary = vec![
        t!(
            "As pedras, da esquerda para a direita, e para onde olha o sapo de cada uma: {stones}.",
            "The stones, from left to right, and which way the frog on each one faces: {stones}."
        ),
        movable,
    ];
    let sign = |place| match pond.stone(place) {
        Stone::Empty => '_',
        Stone::GoingRight => '>',
        Stone::GoingLeft => '<',
    };
    View {
        parts: pond
            .places()
            .map(|place| stone_by_name(pond, place))
            .collect(),
        brief,
        summary,
        braille: Some(pond.places().map(sign).collect()),
        ..View::default()
    }
}

/// Where the stones go.
struct Spacing {
    frog_width: usize,
    frog_height: usize,
    /// The columns from one stone to the next.
    step: usize,
}

impl Spacing {
    fn left(&self, place: usize) -> usize {
        1 + (place - 1) * self.step
    }

    fn middle(&self, place: usize) -> usize {
        self.left(place) + (self.frog_width - 1) / 2
    }

    fn water_row(&self) -> usize {
        ARC_ROWS + self.frog_height
    }
}

pub fn scene(pond: Pond, request: &SceneRequest) -> Scene {
    let room = request.columns.saturating_sub(1) / pond.places().count();
    request.largest_that_fits(|size| {
        let art = if request.may_grow() {
            FrogArt::solid(size, room)
        } else {
            FrogArt::in_letters(room)
        };
        let frog = art.draw(true);
        let spacing = Spacing {
            frog_width: frog.width(),
            frog_height: frog.height(),
            step: room.clamp(frog.width() + art.least_gap(), frog.width() + 4),
        };
        let mut scene = draw(pond, art, &spacing, request.number_at_cursor());
        if request.may_grow() {
            draw_goal(&mut scene.canvas, pond, &spacing);
        }
        scene.is_cramped = art.is_the_narrowest();
        scene.sweep = pond.places().map(|place| tone(pond.stone(place))).collect();
        if request.purpose == Purpose::Ear {
            visit_every_stone(&mut scene, pond, &spacing);
        }
        scene
    })
}

fn draw(pond: Pond, art: FrogArt, spacing: &Spacing, cursor: Option<usize>) -> Scene {
    let mut scene = Scene::default();
    let water = spacing.water_row();
    let water_width = spacing.left(*pond.places().end()) + spacing.frog_width + 1;
    scene
        .canvas
        .put(water, 0, Ink::Text(Role::SideOne), &"~".repeat(water_width));
    for place in pond.places() {
        let left = spacing.left(place);
        let middle = spacing.middle(place);
        // Water shows between the stones, however close the frogs sit.
        let inset = usize::from(spacing.step == spacing.frog_width);
        scene.canvas.put(
            water,
            left + inset,
            Ink::Shape(Role::Neutral),
            &"█".repeat(spacing.frog_width - 2 * inset),
        );
        let label = place.to_string();
        if pond.is_empty(place) {
            scene.canvas.put(water + 1, middle, Ink::Quiet, &label);
            continue;
        }
        scene
            .canvas
            .overlay(ARC_ROWS, left, &art.draw(pond.faces_right(place)));
        if let Some(gap) = pond.landing(place)
            && cursor == Some(place)
        {
            draw_arc(&mut scene.canvas, middle, spacing.middle(gap));
        }
        let target = Target {
            reach: Reach {
                above: spacing.frog_height + 1,
                below: 0,
                beside: spacing.frog_width / 2,
            },
            is_playable: pond.can_move(place),
            tone: Some(tone(pond.stone(place))),
            ..Target::previewed(place, frog_words(pond, place)).marking(Spot::of([place]))
        };
        let ink = if target.is_playable {
            Ink::Strong
        } else {
            Ink::Quiet
        };
        scene.place(water + 1, middle, ink, &label, target);
    }
    scene
}

/// Under each stone, who is to end on it.
fn draw_goal(canvas: &mut Canvas, pond: Pond, spacing: &Spacing) {
    let top = spacing.water_row() + 3;
    canvas.centre(
        top,
        0,
        canvas.width(),
        Ink::Quiet,
        &t!("como tem de ficar:", "how it must end:"),
    );
    let width = (spacing.frog_width * 3 / 5) | 1;
    for place in pond.places() {
        let (ink, sign) = match pond.goal(place) {
            Stone::Empty => (Ink::Quiet, '·'),
            frog => {
                let (role, arrow) = family(frog == Stone::GoingRight);
                // On a tile of one column, the background reads as the arrow.
                (
                    if width > 1 {
                        Ink::On(role)
                    } else {
                        Ink::Text(role)
                    },
                    arrow,
                )
            }
        };
        canvas.put(
            top + 1,
            spacing.middle(place) - width / 2,
            ink,
            &format!("{sign:^width$}"),
        );
    }
}

/// An arrow from one column to another, over the frogs.
fn draw_arc(canvas: &mut Canvas, from: usize, to: usize) {
    let top = format!("┌{}┐", "─".repeat(from.abs_diff(to) - 1));
    canvas.put(0, from.min(to), Ink::ACCENT, &top);
    canvas.put(1, from, Ink::ACCENT, "│");
    canvas.put(1, to, Ink::ACCENT, "▼");
}

fn frog_words(pond: Pond, place: usize) -> String {
    let gap = pond.landing(place).unwrap_or(place);
    let way = if pond.faces_right(place) {
        t!("direita", "right")
    } else {
        t!("esquerda", "left")
    };
    match pond.hop(place) {
        None => t!(
            "Sapo {place}, para a {way}: preso",
            "Frog {place}, facing {way}: blocked"
        ),
        Some(Hop::Step) => t!(
            "Sapo {place}: anda até a pedra {gap}",
            "Frog {place}: steps to stone {gap}"
        ),
        Some(Hop::Jump) => t!(
            "Sapo {place}: salta até a pedra {gap}",
            "Frog {place}: jumps to stone {gap}"
        ),
    }
}

/// By ear, the cursor is the only way to look at the pond.
fn visit_every_stone(scene: &mut Scene, pond: Pond, spacing: &Spacing) {
    for target in &mut scene.targets {
        target.is_playable = true;
    }
    for gap in pond.gaps() {
        let target = Target::to_look_at(
            gap.to_string(),
            t!("Pedra {gap}, vazia", "Stone {gap}, empty"),
            Tone::EMPTY,
        );
        scene.place(
            spacing.water_row() + 1,
            spacing.middle(gap),
            Ink::Quiet,
            &gap.to_string(),
            target,
        );
    }
    scene.targets.sort_by_key(|target| target.column);
}

/// Each family has its voice: those that go right croak, and those that go left whistle.
pub fn tone(stone: Stone) -> Tone {
    match stone {
        Stone::Empty => Tone::EMPTY,
        Stone::GoingRight => Tone {
            timbre: Timbre::Reed,
            pitch: 55,
        },
        Stone::GoingLeft => Tone {
            timbre: Timbre::Pure,
            pitch: 79,
        },
    }
}

fn stone_by_name(pond: Pond, place: usize) -> NamedPart {
    let words = match pond.stone(place) {
        Stone::Empty => t!("A pedra {place} está vazia.", "Stone {place} is empty."),
        _ => frog_words(pond, place) + ".",
    };
    NamedPart::new(STONES, place, words)
}
