//! The chains, drawn and in words.

use serde::Serialize;

use super::chains::{Chains, LastLink, Take, values};
use super::facts::{PositionFacts, SettingFacts};
use super::link::{self, LINKS, Link};
use super::{Corrente, Opponent, Side};
use crate::kit::pencil::{Count, Markable, Positions, WorkTable};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{Scene, SceneRequest, Size};
use crate::kit::picture::target::{Reach, Target};
use crate::kit::picture::{Ink, Role, Tone};
use crate::kit::rules::{NamedPart, Show, View};
use crate::kit::text::{Noun, joined, t};

const CHAINS: Noun = Noun::feminine(["corrente", "correntes"], ["chain", "chains"]);

/// The columns before a chain, for its number, and after it, for its count.
const MARGIN: usize = 3;

/// A chain's links from its first, with those that the cursor's move would mark.
fn links_of(game: &Corrente, chain: usize, chosen: Option<Take>) -> Vec<Link> {
    let mut links = Vec::new();
    for (turn, take) in game
        .moves
        .iter()
        .enumerate()
        .filter(|(_, take)| take.chain() == chain)
    {
        let side = Side::after(turn);
        let role = if side == Side::First {
            Role::SideOne
        } else {
            Role::SideTwo
        };
        links.extend(vec![
            Link::Marked {
                role,
                mark: side.mark()
            };
            take.links
        ]);
    }
    if let Some(take) = chosen.filter(|take| take.chain() == chain) {
        links.extend(vec![Link::Chosen; take.links]);
    }
    links.resize(game.chains.rules.sizes[chain], Link::Free);
    links
}

fn target(game: &Corrente, take: Take, size: Size) -> Target {
    let left = game.chains.after(take).remainder();
    let marked = take.words();
    Target {
        preview: t!(
            "Marcar {marked} deixa {left}",
            "Marking {marked} leaves {left}"
        ),
        reach: Reach {
            above: link::height(size),
            below: 0,
            beside: link::width(size) / 2,
        },
        ..Target::new(
            take,
            t!("{marked}, deixa {left}", "{marked}, leaves {left}"),
        )
    }
}

/// Rows of five or ten can be counted at a glance.
fn links_in_a_row(longest: usize, room: usize) -> usize {
    match room {
        _ if room >= longest => longest,
        20.. => 20,
        10.. => 10,
        _ => 5,
    }
}

/// Under each link that a move could end on stands how many links that move marks. Where those
/// simply count up, it matters more that the rows are one chain.
fn caption(chains: &Chains, is_in_rows: bool) -> String {
    if is_in_rows && !chains.has_several() && chains.rules.takes_are_a_run() {
        return t!(
            "uma corrente só, linha após linha",
            "one long chain, row after row"
        );
    }
    t!(
        "sob os elos: quantos você pode marcar",
        "under the links: how many you may mark"
    )
}

/// Shows that the chain goes on from the link that ends a row to the one that starts the next.
fn join_the_rows(canvas: &mut Canvas, end: (usize, usize), start: (usize, usize), size: Size) {
    let middle = link::height(size) / 2;
    canvas.put(end.0 + middle, end.1 + link::width(size), Ink::Quiet, "─→");
    canvas.set(start.0 + middle, start.1 - 1, Ink::Quiet, '→');
}

/// A chain's number on its left, and how many links it has left on its `right`.
fn label(
    canvas: &mut Canvas,
    chains: &Chains,
    chain: usize,
    ([first_row, last_row], right): ([usize; 2], usize),
    request: &SceneRequest,
) {
    if chains.has_several() {
        canvas.put(first_row, 0, Ink::Quiet, &format!("{}:", chain + 1));
    }
    let count = format!(" {:>2}", chains.left[chain]);
    // On the table, beside one chain, it would read as the number of a link. The status has it there.
    if chains.has_several() || !request.has_cursor() {
        canvas.put(last_row, right, Ink::Strong, &count);
    } else {
        canvas.reserve(0, right + count.len());
    }
}

/// Each chain has its own pitch.
fn tones(chain: usize, links: usize, left: usize) -> Vec<Tone> {
    let mut tones = vec![Tone::CLOSED; links - left];
    tones.resize(links, Tone::of_number(1 + 2 * chain));
    tones
}

fn draw(game: &Corrente, size: Size, request: &SceneRequest) -> Scene {
    let chains = &game.chains;
    let mut scene = Scene {
        status: t!("Elos livres: {}", "Links left: {}", chains.remainder()),
        ..Scene::default()
    };
    let takes = chains.legal_takes();
    let chosen = takes
        .iter()
        .copied()
        .find(|take| request.cursor == Some(take.to_string()));
    let width = link::width(size);
    let height = link::height(size);
    let row_height = height + usize::from(request.has_cursor());
    let longest = chains.rules.sizes.iter().copied().max().unwrap_or(1);
    let per_row = links_in_a_row(longest, request.columns.saturating_sub(2 * MARGIN) / width);
    let mut top = 0;
    for (chain, &left) in chains.left.iter().enumerate() {
        let links = links_of(game, chain, chosen);
        let place_of = |at: usize| {
            (
                top + at / per_row * row_height,
                MARGIN + at % per_row * width,
            )
        };
        for (at, link) in links.iter().enumerate() {
            let (row, column) = place_of(at);
            scene.canvas.overlay(row, column, &link.draw(size, request));
            if at > 0 && at % per_row == 0 && request.may_grow() {
                join_the_rows(&mut scene.canvas, place_of(at - 1), (row, column), size);
            }
        }
        scene.sweep.extend(tones(chain, links.len(), left));
        let is_offered = |take: &&Take| take.chain() == chain && request.has_cursor();
        for &take in takes.iter().filter(is_offered) {
            let (row, column) = place_of(links.len() - left + take.links - 1);
            scene.place(
                row + height,
                column + (width - 1) / 2,
                Ink::Strong,
                &take.links.to_string(),
                target(game, take, size),
            );
        }
        let rows = [0, links.len() - 1].map(|at| place_of(at).0 + height / 2);
        label(
            &mut scene.canvas,
            chains,
            chain,
            (rows, MARGIN + per_row * width),
            request,
        );
        top += links.len().div_ceil(per_row) * row_height;
    }
    scene.canvas.reserve(top, 0);
    // It gives its row to a sheet of marks that needs it.
    if request.has_cursor() && top != request.rows {
        scene
            .canvas
            .put(top, MARGIN, Ink::Quiet, &caption(chains, longest > per_row));
    }
    scene
}

impl Show for Corrente {
    fn view(&self) -> View {
        let chains = &self.chains;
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
            parts: (1..).zip(&chains.left).map(part).collect(),
            progress: Some(t!(
                "elos que restam: {}",
                "links left: {}",
                chains.remainder()
            )),
            ..View::default()
        };
        if !chains.is_over() {
            view.brief = match chains.left[..] {
                [1] => t!("Resta 1 elo.", "1 link is left."),
                _ => t!("Restam {} elos.", "{} links are left.", chains.remainder()),
            };
            view.summary = if chains.has_several() {
                vec![joined(view.parts.iter().map(|part| &part.words), " ")]
            } else {
                vec![view.brief.clone()]
            };
        }
        if !self.moves.is_empty() && !chains.has_several() {
            let turns = self
                .moves
                .iter()
                .enumerate()
                .map(|(turn, take)| format!("{}, {take}", self.name(Side::after(turn))));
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
        let rules = &self.chains.rules;
        let rest = match self.opponent {
            Opponent::Flawless => SettingFacts::Puzzle {
                chains: &self.chains.left,
                takes: &rules.takes,
                last_loses: rules.last_link == LastLink::Loses,
            },
            _ => SettingFacts::Classic {
                marked: self.moves.iter().map(|take| take.links).collect(),
                turn: self.side().number(),
            },
        };
        PositionFacts {
            links: rules.sizes.iter().sum(),
            left: self.chains.left.iter().sum(),
            rest,
        }
    }

    fn table(&self) -> Option<WorkTable> {
        values::table(&self.chains.rules)
    }

    fn markable(&self) -> impl Markable + 'static {
        let chains = &self.chains;
        let mut counts = Vec::new();
        for (chain, (&now, &size)) in (1..).zip(chains.left.iter().zip(&chains.rules.sizes)) {
            let name = if chains.has_several() {
                t!("corrente {chain}", "chain {chain}")
            } else {
                LINKS.heading().to_string()
            };
            counts.push(Count {
                name,
                unit: LINKS,
                now,
                most_shown: if chains.rules.has_values() { 0 } else { size },
            });
        }
        Positions(counts)
    }
}
