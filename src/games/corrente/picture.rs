//! The chain, drawn and in words.

use super::{Corrente, LINKS, Links, Side};
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Role};
use crate::rules::View;
use crate::text::{joined, t};

const LINK_WIDTH: usize = 3;

/// Who has marked each link, from the first.
fn owners(chain: &Corrente) -> Vec<Option<Side>> {
    let mut owners = Vec::new();
    for (turn, &links) in chain.moves.iter().enumerate() {
        owners.extend(vec![Some(Side::after(turn)); links]);
    }
    owners.resize(chain.size, None);
    owners
}

fn tall_link(mark: char) -> Vec<String> {
    vec!["╭─╮".to_owned(), format!("┤{mark}├"), "╰─╯".to_owned()]
}

pub fn view(chain: &Corrente) -> View {
    let mut view = View {
        details: vec![t!(
            "A corrente tem {} elos.",
            "The chain has {} links.",
            chain.size
        )],
        progress: Some(t!("elos que restam: {}", "links left: {}", chain.left())),
        ..View::default()
    };
    if chain.left() > 0 {
        view.brief = match chain.left() {
            1 => t!("Resta 1 elo.", "1 link is left."),
            left => t!("Restam {left} elos.", "{left} links are left."),
        };
        view.summary.push(view.brief.clone());
    }
    if !chain.moves.is_empty() {
        let turns = chain
            .moves
            .iter()
            .enumerate()
            .map(|(turn, links)| format!("{}, {links}", chain.name(Side::after(turn))));
        view.details.push(t!(
            "Elos marcados, em ordem: {}.",
            "Links marked, in order: {}.",
            joined(turns, "; ")
        ));
    }
    view
}

pub fn scene(chain: &Corrente, request: &SceneRequest) -> Scene {
    let mut scene = Scene {
        status: t!("Restam: {}", "Left: {}", chain.left()),
        ..Scene::default()
    };
    let per_row = if request.columns > 60 { 20 } else { 10 };
    let has_room_for_tall_links = chain.size.div_ceil(per_row) * 4 <= request.rows;
    let marked = chain.size - chain.left();
    let chosen = request.number_at_cursor().unwrap_or(0);
    for (at, owner) in owners(chain).into_iter().enumerate() {
        let (ink, mark) = match owner {
            Some(side @ Side::First) => (Ink::On(Role::SideOne), side.mark()),
            Some(side @ Side::Second) => (Ink::On(Role::Clue), side.mark()),
            None if at < marked + chosen => (Ink::CLUE, chain.side().mark().to_ascii_lowercase()),
            None => (Ink::Plain, ' '),
        };
        let bands = if has_room_for_tall_links {
            tall_link(mark)
        } else {
            vec![format!("({mark})")]
        };
        let top = at / per_row * (bands.len() + 1);
        let left = 1 + at % per_row * LINK_WIDTH;
        for (row, band) in (top..).zip(&bands) {
            scene.canvas.put(row, left, ink, band);
        }

        let label = (at + 1).to_string();
        let row = top + bands.len();
        let column = left + 2 - label.len();
        match Links::new((at + 1).saturating_sub(marked)) {
            Some(links) => scene.place(
                row,
                column,
                Ink::Strong,
                &label,
                target(chain, links, bands.len()),
            ),
            None => {
                scene.canvas.put(row, column, Ink::Quiet, &label);
            }
        }
    }
    scene
}

fn target(chain: &Corrente, links: Links, link_height: usize) -> Target {
    let marked = LINKS.count(links.get());
    let left = chain.left() - links.get();
    Target {
        reach: Reach {
            above: link_height,
            below: 0,
            beside: 1,
        },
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
