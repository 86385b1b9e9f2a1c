//! A stage's chains, drawn and in words.

use super::Chains;
use crate::picture::scene::Scene;
use crate::picture::target::Target;
use crate::picture::{Ink, Line, Role};
use crate::rules::View;
use crate::text::{all_of, t};

/// A row for the chain, one for its moves, and a blank one.
const ROWS_PER_CHAIN: usize = 3;

fn draw(chains: &Chains) -> Vec<Line> {
    let mut lines = Vec::new();
    for (at, (&left, size)) in chains.left.iter().zip(&chains.rules.sizes).enumerate() {
        let name = if chains.has_several() {
            format!(" {}: ", at + 1)
        } else {
            " ".to_owned()
        };
        lines.push(
            Line::new(Ink::Quiet, name + &"·".repeat(size - left))
                .with(Ink::ACCENT, "O".repeat(left))
                .with(Ink::Strong, format!(" {left}")),
        );
    }
    lines
}

pub fn view(chains: &Chains) -> View {
    let mut view = View {
        details: vec![t!(
            "No início eram {}.",
            "At first there were {}.",
            all_of(&chains.rules.sizes)
        )],
        ..View::default()
    };
    if !chains.is_over() {
        view.brief = t!(
            "Elos que restam: {}.",
            "Links left: {}.",
            chains.remainder()
        );
        view.summary.push(view.brief.clone());
    }
    view
}

pub fn scene(chains: &Chains) -> Scene {
    let mut scene = Scene {
        status: t!("Restam: {}", "Left: {}", chains.remainder()),
        ..Scene::default()
    };
    for (at, line) in draw(chains).into_iter().enumerate() {
        scene.canvas.stamp(ROWS_PER_CHAIN * at, 0, &[line]);
    }
    for take in chains.legal_takes() {
        let left = chains.after(take).remainder();
        let target = Target::previewed(
            take,
            t!("{}, deixa {left}", "{}, leaves {left}", take.words()),
        );
        let smaller_takes = chains
            .rules
            .takes
            .iter()
            .filter(|&&links| links < take.links);
        let row = ROWS_PER_CHAIN * take.chain.unwrap_or(0) + 1;
        let column = 1 + 4 * smaller_takes.count();
        scene.place(
            row,
            column,
            Ink::On(Role::SideOne),
            &format!("-{}", take.links),
            target,
        );
    }
    scene
}
