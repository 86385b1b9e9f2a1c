//! The frogs on their stones, drawn and in words.

use super::pond::{EMPTY_STONES, GAPS, Hop, Pond, Stone};
use crate::picture::canvas::Canvas;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Role};
use crate::rules::View;
use crate::text::{all_of, one_of, t};

const FACING_RIGHT: [&str; 3] = ["  oo ", "(__)>", " / / "];
const FACING_LEFT: [&str; 3] = [" oo  ", "<(__)", " \\ \\ "];
const FROG_WIDTH: usize = 5;

// The rows of the scene.
const ARC_ROW: usize = 0;
const FROG_ROW: usize = 2;
const WATER_ROW: usize = 5;
const NUMBER_ROW: usize = 6;

pub fn view(pond: Pond) -> View {
    let holding = |stone| all_of(pond.places().filter(|&place| pond.stone(place) == stone));
    let mut summary = vec![t!(
        "{}. Vão para a direita: {}. Vão para a esquerda: {}.",
        "{}. Going right: {}. Going left: {}.",
        pond.name_gaps(EMPTY_STONES),
        holding(Stone::GoingRight),
        holding(Stone::GoingLeft)
    )];
    let gaps = pond.name_gaps(GAPS);
    let movable: Vec<usize> = pond.movable().collect();
    let brief = match movable[..] {
        [] => format!("{gaps}."),
        [only] => {
            summary.push(t!(
                "Só o sapo da pedra {only} pode se mover.",
                "Only the frog on stone {only} can move."
            ));
            t!("{gaps}. Só vai o {only}.", "{gaps}. Only {only} can go.")
        }
        _ => {
            summary.push(t!(
                "Podem se mover: os sapos das pedras {}.",
                "Free to move: the frogs on stones {}.",
                all_of(&movable)
            ));
            t!("{gaps}. Vai {}.", "{gaps}. Move {}.", one_of(&movable))
        }
    };
    View {
        brief,
        summary,
        ..View::default()
    }
}

fn number_ink(pond: Pond, place: usize) -> Ink {
    if pond.can_move(place) {
        Ink::Strong
    } else {
        Ink::Quiet
    }
}

/// Where the stones go in the scene.
#[derive(Clone, Copy)]
struct Spacing {
    /// The columns from one stone to the next.
    step: usize,
}

impl Spacing {
    /// Whether there is only room for frogs of two columns.
    fn is_tight(self) -> bool {
        self.step < FROG_WIDTH
    }

    fn half_stone(self) -> usize {
        if self.is_tight() { 0 } else { FROG_WIDTH / 2 }
    }

    fn left(self, place: usize) -> usize {
        1 + (place - 1) * self.step
    }

    fn middle(self, place: usize) -> usize {
        self.left(place) + self.half_stone()
    }
}

pub fn scene(pond: Pond, request: &SceneRequest) -> Scene {
    let mut scene = Scene::default();
    let spacing = Spacing {
        step: (request.columns / pond.places().count()).clamp(3, 8),
    };
    let water_width = spacing.middle(*pond.places().end()) + spacing.half_stone() + 1;
    scene
        .canvas
        .put(WATER_ROW, 0, Ink::ACCENT, &"~".repeat(water_width));
    for place in pond.places() {
        let stone = if spacing.is_tight() {
            "▀▀"
        } else {
            "▝▀▀▀▘"
        };
        scene
            .canvas
            .put(WATER_ROW, spacing.left(place), Ink::Quiet, stone);
        let label = place.to_string();
        if pond.is_empty(place) {
            scene
                .canvas
                .put(NUMBER_ROW, spacing.middle(place), Ink::Quiet, &label);
            continue;
        }
        draw_frog(&mut scene.canvas, pond, place, spacing);
        if let Some(gap) = pond.landing(place)
            && request.number_at_cursor() == Some(place)
        {
            draw_arc(
                &mut scene.canvas,
                spacing.middle(place),
                spacing.middle(gap),
            );
        }
        let target = Target {
            reach: Reach {
                above: NUMBER_ROW - FROG_ROW,
                below: 0,
                beside: spacing.half_stone().max(1),
            },
            is_playable: pond.can_move(place),
            ..Target::previewed(place, frog_words(pond, place))
        };
        scene.place(
            NUMBER_ROW,
            spacing.middle(place),
            number_ink(pond, place),
            &label,
            target,
        );
    }
    scene
}

fn draw_frog(canvas: &mut Canvas, pond: Pond, place: usize, spacing: Spacing) {
    let (ink, art, small_art) = if pond.faces_right(place) {
        (Ink::On(Role::Good), FACING_RIGHT, ["", "oo", ">>"])
    } else {
        (Ink::On(Role::Clue), FACING_LEFT, ["", "oo", "<<"])
    };
    let art = if spacing.is_tight() { small_art } else { art };
    for (row, band) in (FROG_ROW..).zip(art) {
        // The spaces around the frog stay unpainted.
        let indent = band.len() - band.trim_start().len();
        canvas.put(row, spacing.left(place) + indent, ink, band.trim());
    }
}

/// An arrow from one column to another, over the frogs.
fn draw_arc(canvas: &mut Canvas, from: usize, to: usize) {
    let top = format!("╭{}╮", "─".repeat(from.abs_diff(to) - 1));
    canvas.put(ARC_ROW, from.min(to), Ink::CLUE, &top);
    canvas.put(ARC_ROW + 1, from, Ink::CLUE, "│");
    canvas.put(ARC_ROW + 1, to, Ink::CLUE, "▼");
}

fn frog_words(pond: Pond, place: usize) -> String {
    let gap = pond.landing(place).unwrap_or(place);
    match pond.hop(place) {
        None => t!("Sapo {place}, preso", "Frog {place}, blocked"),
        Some(Hop::Step) => t!(
            "Sapo {place}, passa para a {gap}",
            "Frog {place}, steps to {gap}"
        ),
        Some(Hop::Jump) => t!(
            "Sapo {place}, salta para a {gap}",
            "Frog {place}, jumps to {gap}"
        ),
    }
}
