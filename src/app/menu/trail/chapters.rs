//! A game's chapters as the player stands in them, for any mode to show.

use crate::app::menu::medals;
use crate::engine::deal::setup::STAGE;
use crate::engine::journal::Journal;
use crate::engine::modes::trail::{Activity, Trail};
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::rules::stage::COURSE;
use crate::kit::text::{Refusal, t, typed};

#[derive(Clone, Copy)]
pub enum Chosen {
    In(Place, Activity),
    /// By its number, which may be past the course.
    Stage(usize),
}

pub struct Chapters {
    pub game: &'static GameEntry,
    pub places: Vec<Place>,
    pub trail: Trail,
}

/// `13`, or `fase 13`.
pub fn read_a_stage(text: &str) -> Result<usize, Refusal> {
    match typed::verb_and_rest(text) {
        (word, number) if STAGE.name.matches(word) => STAGE.read(number),
        _ => STAGE.read(text),
    }
}

impl Chapters {
    pub fn of(journal: &Journal, game: &'static GameEntry) -> Self {
        Self {
            game,
            places: game.chapters(),
            trail: Trail::of(journal, game),
        }
    }

    /// The index of the one with the player's next stage.
    pub fn current(&self) -> usize {
        let next = self.trail.next().unwrap_or(1);
        self.places
            .iter()
            .position(|place| place.stages().contains(&next))
            .unwrap_or(0)
    }

    pub fn title(&self) -> String {
        t!("Trilha de {}", "The trail of {}", self.game.info.name)
    }

    pub fn progress(&self) -> String {
        let medals = self.trail.medals.len();
        t!(
            "{medals} de {COURSE} fases com medalha",
            "{medals} of {COURSE} stages with a medal"
        )
    }

    /// A sign for each of its stages.
    pub fn medals_of(&self, place: Place) -> Line {
        let mut line = Line::default();
        for number in place.stages() {
            let (ink, sign) = medals::sign(self.trail.medals.get(&number).copied());
            line.push(ink, format!(" {sign}"));
        }
        line
    }

    pub fn name_width(&self) -> usize {
        let widths = self
            .places
            .iter()
            .map(|place| place.chapter.name.get().chars().count());
        widths.max().unwrap_or(0)
    }

    pub fn advice(&self) -> Vec<(Ink, String)> {
        let is_complete = self.trail.next().is_none().then(|| {
            t!(
                "A trilha está completa! Todo capítulo ainda tem enigmas novos, em Praticar mais um.",
                "The trail is complete! Every chapter still has new puzzles, under Practise one more."
            )
        });
        let missed = self
            .trail
            .most_missed(self.game)
            .map(|idea| idea.sentence());
        is_complete
            .into_iter()
            .chain(missed)
            .map(|sentence| (Ink::CLUE, sentence))
            .collect()
    }

    /// Its name, and a few words on it.
    pub fn describe(&self, activity: Activity) -> (String, String) {
        match activity {
            Activity::Example => (
                t!("Ver o exemplo", "See the example"),
                t!("eu resolvo um, passo a passo", "I solve one, step by step"),
            ),
            Activity::Stage(number) => (
                t!("Fase {number}", "Stage {number}"),
                match self.trail.medals.get(&number) {
                    Some(medal) => medal.name().to_string(),
                    None => t!("sem medalha", "no medal"),
                },
            ),
            Activity::Practice => (
                t!("Praticar mais um", "Practise one more"),
                t!("um enigma novo a cada vez", "a new puzzle each time"),
            ),
        }
    }
}
