//! Sapos' graded puzzles. The goal is to cross, so each error is a jam, and they are graded by how
//! far ahead it shows.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::jam::Jam;
use super::pond::{Aim, Hop, Pond};
use super::techniques::{FORCED_LINE, FORK, NEXT_MOVE, WALL};
use super::{Sapos, stages};
use crate::rules::difficulty::Difficulty;
use crate::rules::goal::Goal;
use crate::rules::puzzle::{Puzzle, WorksheetTask};
use crate::rules::stage::StageRequest;
use crate::text::t;

/// How hard a jam is to see. The fields are in the order in which they are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sight {
    forks: usize,
    moves_ahead: usize,
}

/// What lies between a pond and the far side.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// The hardest jam along the coach's way.
    on_the_way: Sight,
    /// The chance that it is crossed by random moves, and by avoiding walls and jumping first.
    by_luck: f64,
    by_habit: f64,
}

struct Surveyor {
    hardest_allowed: Sight,
    known: FxHashMap<Pond, Option<Crossing>>,
}

impl Surveyor {
    /// There is none if the pond cannot be crossed, or if any way leads past too hard a jam.
    fn crossing(&mut self, pond: Pond) -> Option<Crossing> {
        if pond.is_solved() {
            return Some(Crossing {
                by_luck: 1.0,
                by_habit: 1.0,
                ..Crossing::default()
            });
        }
        if let Some(&known) = self.known.get(&pond) {
            return known;
        }
        let crossing = self.survey(pond);
        self.known.insert(pond, crossing);
        crossing
    }

    fn survey(&mut self, pond: Pond) -> Option<Crossing> {
        let movable: Vec<usize> = pond.movable().collect();
        let mut habitual: Vec<usize> = movable
            .iter()
            .copied()
            .filter(|&place| pond.after(place).trapped().is_empty())
            .collect();
        let is_a_jump = |&place: &usize| pond.hop(place) == Some(Hop::Jump);
        if habitual.iter().any(is_a_jump) {
            habitual.retain(is_a_jump);
        }

        let mut crossing = Crossing::default();
        let mut along_the_coachs_way = None;
        for place in &movable {
            let after = pond.after(*place);
            if let Some(jam) = Jam::of(after) {
                let sight = Sight {
                    forks: jam.forks(),
                    moves_ahead: jam.moves_ahead(),
                };
                if sight > self.hardest_allowed {
                    return None;
                }
                crossing.on_the_way = crossing.on_the_way.max(sight);
                continue;
            }
            let onward = self.crossing(after)?;
            along_the_coachs_way.get_or_insert(onward.on_the_way);
            crossing.by_luck += onward.by_luck / movable.len() as f64;
            if habitual.contains(place) {
                crossing.by_habit += onward.by_habit / habitual.len() as f64;
            }
        }
        crossing.on_the_way = crossing.on_the_way.max(along_the_coachs_way?);
        Some(crossing)
    }
}

fn draw_pond(request: &mut StageRequest, difficulty: Difficulty) -> Pond {
    let [fewest, most] = difficulty.pick([
        [4, 5],
        [5, 6],
        [6, 7],
        [8, 8],
        [9, 9],
        [9, 11],
        [9, 11],
        [9, 11],
        [9, 11],
        [9, 11],
    ]);
    let frogs = request.between(fewest, most);
    let gaps = match difficulty.get() {
        4 => request.between(1, 2),
        ..=5 => 1,
        _ => 2,
    };
    let going_right = request.between(2, frogs - 2);
    let mut row = stages::row(going_right, gaps, frogs - going_right);
    request.dice.shuffle(&mut row);
    Pond::of(&row)
}

/// How hard the hardest jam of a pond may be.
fn sights(difficulty: Difficulty) -> RangeInclusive<Sight> {
    let sight = |(forks, moves_ahead)| Sight { forks, moves_ahead };
    let easiest_allowed = sight(difficulty.pick([
        (0, 0),
        (0, 0),
        (0, 1),
        (0, 1),
        (0, 1),
        (0, 2),
        (1, 0),
        (1, 4),
        (2, 0),
        (2, 5),
    ]));
    let hardest_allowed = sight(difficulty.pick([
        (0, 0),
        (0, 0),
        (0, 1),
        (0, 1),
        (0, 1),
        (0, 8),
        (1, 5),
        (1, 12),
        (2, 12),
        (3, 12),
    ]));
    easiest_allowed..=hardest_allowed
}

pub fn puzzle(request: &mut StageRequest, difficulty: Difficulty) -> Puzzle {
    let technique = difficulty.pick([
        &WALL,
        &WALL,
        &NEXT_MOVE,
        &NEXT_MOVE,
        &NEXT_MOVE,
        &FORCED_LINE,
        &FORK,
        &FORK,
        &FORK,
        &FORK,
    ]);
    let (easiest_allowed, hardest_allowed) = sights(difficulty).into_inner();
    let most_by_luck = difficulty.pick([0.6, 0.3, 0.2, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]);
    let most_by_habit = if difficulty.get() < 6 { 1.0 } else { 0.5 };
    let mut surveyor = Surveyor {
        hardest_allowed,
        known: FxHashMap::default(),
    };
    let pond = request.find(|request| {
        let pond = draw_pond(request, difficulty);
        let Crossing {
            on_the_way,
            by_luck,
            by_habit,
        } = surveyor.crossing(pond)?;
        let is_of_its_depth = on_the_way >= easiest_allowed;
        (is_of_its_depth && by_luck <= most_by_luck && by_habit <= most_by_habit).then_some(pond)
    });
    let aim = t!("atravessar sem voltar atrás", "crossing without going back");
    let question = t!(
        "Escreva as pedras dos sapos que se movem, até a travessia.",
        "Write the stones of the frogs that move, until all have crossed."
    );
    Puzzle::new(
        Sapos {
            aim: Aim::Crossing,
            ..Sapos::new(pond)
        },
        stages::rule(),
        technique.lesson.to_string(),
        Goal::Flawless,
        aim,
    )
    .by_ear(stages::rule())
    .on_paper(WorksheetTask::Solution, question)
}
