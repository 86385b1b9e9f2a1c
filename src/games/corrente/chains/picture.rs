//! A stage's chains, drawn and in words.

use serde::Serialize;

use super::{Chains, LastLink, values};
use crate::games::corrente::facts::StageFacts;
use crate::games::corrente::link::{
    LINKS, Link, {self},
};
use crate::kit::pencil::{Count, Markable, Positions, WorkTable};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Scene, SceneRequest, Size};
use crate::kit::picture::target::Target;
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Role, Tone};
use crate::kit::rules::{NamedPart, Show, View};
use crate::kit::text::{Noun, all_of, t};

/// The columns before a chain, for its number.
const MARGIN: usize = 3;

/// A chain's links in rows, with a dot for each that has been taken.
fn draw_links(length: usize, left: usize, size: Size, columns: usize) -> Canvas {
    let width = link::width(size);
    let height = link::height(size);
    // Rows of five or ten can be counted at a glance.
    let per_row = if length * width <= columns {
        length.max(1)
    } else {
        (columns / width / 5 * 5).clamp(5, 20)
    };
    let mut canvas = Canvas::default();
    canvas.reserve(
        length.div_ceil(per_row) * height,
        length.min(per_row) * width,
    );
    for at in 0..length {
        let top = at / per_row * height;
        let column = at % per_row * width;
        if at < length - left {
            canvas.centre(top + height / 2, column, width, Ink::Quiet, "·");
        } else {
            canvas.overlay(top, column, &Link::Free.draw(size));
        }
    }
    canvas
}

fn draw(chains: &Chains, size: Size, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        status: t!("Restam: {}", "Left: {}", chains.remainder()),
        ..Scene::default()
    };
    let tile = Tile::for_digits(size.min(Size::Medium), 2);
    let mut top = 0;
    for (chain, (&left, &length)) in chains.left.iter().zip(&chains.rules.sizes).enumerate() {
        let links = draw_links(
            length,
            left,
            size,
            request.columns.saturating_sub(MARGIN + 3),
        );
        let middle = top + link::height(size) / 2;
        if chains.has_several() {
            scene
                .canvas
                .put(middle, 0, Ink::Quiet, &format!("{}:", chain + 1));
        }
        scene.canvas.overlay(top, MARGIN, &links);
        scene.canvas.put(
            middle,
            MARGIN + links.width(),
            Ink::Strong,
            &format!(" {left:>2}"),
        );
        top += links.height();
        // Each chain has its own pitch.
        scene
            .sweep
            .extend(vec![Tone::of_number(1 + 2 * chain); left]);
        if request.has_cursor() {
            place_takes(&mut scene, chains, chain, tile, top);
            top += tile.height() + 1;
        }
    }
    scene
}

fn place_takes(scene: &mut Scene, chains: &Chains, chain: usize, tile: Tile, top: usize) {
    let step = tile.width + 1;
    scene.canvas.reserve(
        top + tile.height(),
        MARGIN + chains.rules.takes.len() * step,
    );
    for take in chains.legal_takes() {
        if take.chain.unwrap_or(0) != chain {
            continue;
        }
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
        let column = MARGIN + step * smaller_takes.count();
        tile.draw(
            &mut scene.canvas,
            top,
            column,
            Role::Neutral,
            &format!("-{}", take.links),
        );
        tile.declare(scene, top, column, target);
    }
}

impl Show for Chains {
    fn view(&self) -> View {
        const CHAINS: Noun = Noun::new(["corrente", "correntes"], ["chain", "chains"]);
        let part = |(chain, &links): (usize, &usize)| {
            NamedPart::new(
                CHAINS,
                chain,
                t!(
                    "A corrente {chain} tem {}.",
                    "Chain {chain} has {}.",
                    LINKS.count(links)
                ),
            )
        };
        let mut view = View {
            parts: (1..).zip(&self.left).map(part).collect(),
            details: vec![t!(
                "No início eram {}.",
                "At first there were {}.",
                all_of(&self.rules.sizes)
            )],
            ..View::default()
        };
        if !self.is_over() {
            view.brief = t!("Elos que restam: {}.", "Links left: {}.", self.remainder());
            view.summary.push(view.brief.clone());
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| draw(self, size, request))
    }

    fn facts(&self) -> impl Serialize {
        StageFacts {
            links: self.rules.sizes.iter().sum(),
            left: self.left.iter().sum(),
            chains: &self.left,
            takes: &self.rules.takes,
            last_loses: self.rules.last_link == LastLink::Loses,
        }
    }

    fn table(&self) -> Option<WorkTable> {
        values::table(&self.rules)
    }

    fn markable(&self) -> impl Markable + 'static {
        let mut counts = Vec::new();
        for (chain, (&now, &size)) in (1..).zip(self.left.iter().zip(&self.rules.sizes)) {
            let name = if self.has_several() {
                t!("corrente {chain}", "chain {chain}")
            } else {
                LINKS.plural.to_string()
            };
            counts.push(Count {
                name,
                unit: LINKS,
                now,
                most_shown: if self.rules.has_values() { 0 } else { size },
            });
        }
        Positions(counts)
    }
}
