//! The chain, drawn and in words.

use serde::Serialize;

use super::facts::PositionFacts;
use super::link::{
    LINKS, Link, {self},
};
use super::{Corrente, Side};
use crate::kit::pencil::Markable;
use crate::kit::picture::scene::{Scene, SceneRequest, Size};
use crate::kit::picture::target::{Reach, Target};
use crate::kit::picture::{Ink, Role, Tone};
use crate::kit::rules::{Show, View};
use crate::kit::text::{joined, t};

/// Who has marked each link, from the first.
fn owners(chain: &Corrente) -> Vec<Option<Side>> {
    let mut owners = Vec::new();
    for (turn, &links) in chain.moves.iter().enumerate() {
        owners.extend(vec![Some(Side::after(turn)); links]);
    }
    owners.resize(chain.size(), None);
    owners
}

fn target(chain: &Corrente, links: usize) -> Target {
    let marked = LINKS.count(links);
    let left = chain.left() - links;
    Target {
        preview: t!(
            "Marcar {marked} deixa {left}",
            "Marking {marked} leaves {left}"
        ),
        ..Target::new(
            links,
            t!("{marked}, deixa {left}", "{marked}, leaves {left}"),
        )
    }
}

fn draw(chain: &Corrente, size: Size, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        status: t!("Restam: {}", "Left: {}", chain.left()),
        ..Scene::default()
    };
    let width = link::width(size);
    let height = link::height(size);
    let per_row = if 20 * width < request.columns { 20 } else { 10 };
    let row_step = height + if size == Size::Small { 1 } else { 2 };
    let marked = chain.size() - chain.left();
    scene.sweep = owners(chain)
        .iter()
        .map(|owner| owner.map_or(Tone::PLAIN, |_| Tone::CLOSED))
        .collect();
    let chosen = request.number_at_cursor().unwrap_or(0);
    for (at, owner) in owners(chain).into_iter().enumerate() {
        let link = match owner {
            Some(side @ Side::First) => Link::Marked {
                role: Role::SideOne,
                mark: side.mark(),
            },
            Some(side @ Side::Second) => Link::Marked {
                role: Role::SideTwo,
                mark: side.mark(),
            },
            None if at < marked + chosen => Link::Chosen,
            None => Link::Free,
        };
        let top = at / per_row * row_step;
        let left = 1 + at % per_row * width;
        scene.canvas.overlay(top, left, &link.draw(size));

        let label = (at + 1).to_string();
        let column = left + (width - label.len()) / 2;
        match (at + 1).saturating_sub(marked) {
            links if chain.chain.rules.takes.contains(&links) => {
                let reach = Reach {
                    above: height,
                    below: 0,
                    beside: width / 2,
                };
                scene.place(
                    top + height,
                    column,
                    Ink::Strong,
                    &label,
                    Target {
                        reach,
                        ..target(chain, links)
                    },
                );
            }
            _ => {
                scene.canvas.put(top + height, column, Ink::Quiet, &label);
            }
        }
    }
    scene
}

impl Show for Corrente {
    fn view(&self) -> View {
        let mut view = View {
            details: vec![t!(
                "A corrente tem {} elos.",
                "The chain has {} links.",
                self.size()
            )],
            progress: Some(t!("elos que restam: {}", "links left: {}", self.left())),
            ..View::default()
        };
        if self.left() > 0 {
            view.brief = match self.left() {
                1 => t!("Resta 1 elo.", "1 link is left."),
                left => t!("Restam {left} elos.", "{left} links are left."),
            };
            view.summary.push(view.brief.clone());
        }
        if !self.moves.is_empty() {
            let turns = self
                .moves
                .iter()
                .enumerate()
                .map(|(turn, links)| format!("{}, {links}", self.name(Side::after(turn))));
            view.details.push(t!(
                "Elos marcados, em ordem: {}.",
                "Links marked, in order: {}.",
                joined(turns, "; ")
            ));
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        request.largest_that_fits(|size| draw(self, size, request))
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            links: self.size(),
            left: self.left(),
            marked: &self.moves,
            turn: self.side().number(),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        self.chain.markable()
    }
}
