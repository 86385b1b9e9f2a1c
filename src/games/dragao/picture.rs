//! The dragon and its table of blows, drawn and in words.

use super::Dragao;
use super::blow::{Blow, HEADS, Parts, TAILS};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::picture::{Ink, Line};
use crate::rules::{MOVES, View};
use crate::text::{Noun, t};

/// The columns of one head, or of one tail.
const PART_WIDTH: usize = 5;
const HEAD: [&str; 4] = [" ^ ^ ", "(o.o)", " \\V/ ", " ) ( "];
const TAIL: [&str; 3] = [" \\ \\ ", " / / ", " \\/  "];

pub fn view(dragon: &Dragao) -> View {
    let both = dragon.parts.both();
    View {
        summary: vec![t!("O dragão tem {}.", "The dragon has {}.", both)],
        details: dragon.blows.map(Blow::sentence).into(),
        brief: format!("{both}."),
        progress: Some(both),
        ..View::default()
    }
}

fn draw_dragon(parts: Parts, width: usize) -> Vec<Line> {
    let most_drawn = (width - 4) / PART_WIDTH;
    let centred = |ink, text: &str| Line::new(ink, format!("{text:^width$}"));
    let caption = |noun: Noun, count: usize| {
        let words = noun.count(count);
        match count.saturating_sub(most_drawn) {
            0 => words,
            more => t!(
                "{words} ({more} fora do quadro)",
                "{words} ({more} out of sight)"
            ),
        }
    };
    let heads = parts.heads.min(most_drawn);
    let tails = parts.tails.min(most_drawn);

    let mut picture = vec![centred(Ink::Strong, &caption(HEADS, parts.heads))];
    if heads > 0 {
        picture.extend(HEAD.map(|band| centred(Ink::BAD, &band.repeat(heads))));
    }
    // The body is as wide as the necks or the tails that it carries.
    let inner = PART_WIDTH * heads.max(tails).max(3) - 2;
    let body = [
        format!("/\\.{}./\\", "-".repeat(inner)),
        format!("\\_({})_/", "^".repeat(inner)),
        format!("  '{}'  ", "-".repeat(inner)),
    ];
    picture.extend(body.map(|band| centred(Ink::ACCENT, &band)));
    if tails > 0 {
        picture.extend(TAIL.map(|band| centred(Ink::CLUE, &band.repeat(tails))));
    }
    picture.push(centred(Ink::Strong, &caption(TAILS, parts.tails)));
    picture
}

pub fn scene(dragon: &Dragao, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        status: MOVES.count(dragon.moves),
        ..Scene::default()
    };
    // The body stays where it is when the heads are gone.
    let first_row = if dragon.parts.heads == 0 {
        HEAD.len()
    } else {
        0
    };
    let picture = draw_dragon(dragon.parts, request.columns.clamp(30, 40) - 1);
    scene.canvas.stamp(first_row, 0, &picture);

    // The blows go beside the dragon where there is room, and otherwise under it.
    let (top, left, row_step) = if request.columns > 72 {
        (2, 42, 2)
    } else {
        (12, 1, 1)
    };
    let heading = format!("{:12}{}", t!("Corta", "Cuts"), t!("Nasce", "Grows back"));
    scene.canvas.put(top, left + 5, Ink::Quiet, &heading);
    for (number, blow) in (1..).zip(dragon.blows) {
        let target = target(dragon, blow);
        let ink = if target.is_playable {
            Ink::Plain
        } else {
            Ink::Quiet
        };
        let label = format!(
            " {}   {:12}{:10}",
            blow.name(),
            blow.cuts.words(),
            blow.grows.words()
        );
        scene.place(top + number * row_step, left, ink, &label, target);
    }
    scene
}

fn target(dragon: &Dragao, blow: Blow) -> Target {
    let name = blow.name();
    let cuts = blow.cuts.words();
    let target = Target::new(
        blow,
        t!("Corta {cuts}, golpe {name}", "Cuts {cuts}, blow {name}"),
    );
    match dragon.after(blow) {
        Some(after) => Target {
            preview: t!("Ficam {}", "That leaves {}", after.both()),
            ..target
        },
        None => Target {
            is_playable: false,
            ..target
        },
    }
}
