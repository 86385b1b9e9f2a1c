//! What stays of a round in the scrollback, once the full screen has gone.

use crate::app::play::lines::call_line;
use crate::engine::round::Round;
use crate::engine::round::response::Status;
use crate::kit::picture::scene::Scene;
use crate::kit::picture::{Ink, Line};
use crate::kit::text::t;
use crate::system::terminal::painter::wrapped;

const MOVES_SHOWN: usize = 60;

pub fn lines(round: &Round, scene: &Scene, status: &str, width: usize) -> Vec<Line> {
    let heading = Line::new(Ink::Strong, round.title()).with(Ink::Quiet, format!("  {status}"));
    let mut paragraphs = Vec::new();
    let moves = round.timeline.latest_moves(MOVES_SHOWN);
    if !moves.is_empty() {
        paragraphs.push((Ink::Plain, t!("Jogadas: {moves}", "Moves: {moves}")));
    }
    if let Status::Over(conclusion) = round.status() {
        paragraphs.push((
            if conclusion.outcome.won {
                Ink::GOOD
            } else {
                Ink::BAD
            },
            conclusion.outcome.line(),
        ));
        paragraphs.extend(conclusion.medal.map(|medal| (Ink::Plain, medal)));
    }
    let mut lines = [
        vec![heading],
        scene.lines(),
        wrapped(&paragraphs, width as u16),
    ]
    .concat();
    if let Status::Over(conclusion) = round.status()
        && let Some(share) = conclusion.share
    {
        lines.extend(share.lines().into_iter().map(Line::plain));
    }
    lines.extend(call_line(round).map(|call| Line::new(Ink::Quiet, call)));
    lines
}
