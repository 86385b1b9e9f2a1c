//! What a finished round changed, and what may follow it.

use super::day_summary;
use super::runs::{self};
use super::share::Shared;
use crate::app::session::choices::Choices;
use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::journal::levels::Levels;
use crate::engine::journal::series::Run;
use crate::engine::journal::{Journal, news};
use crate::engine::modes::challenge;
use crate::engine::modes::today::Day;
use crate::engine::modes::trail::{Activity, Trail};
use crate::engine::round::{Round, keyword};
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::stage::{COURSE, LAST_STAGE};
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, all_of, t};

const REVIEW: Phrase = Phrase::new("Revisar", "Review");
const NEXT_PUZZLE: Phrase = Phrase::new("Próximo enigma", "Next puzzle");

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Classic,
    Stage(usize),
    /// The example of the chapter with this number, and then its puzzles.
    Chapter(usize),
    /// A fresh puzzle like the stage with this number.
    Twin(usize),
    Graded(Difficulty),
    /// Of Hoje or of Desafio.
    InItsSeries,
    /// The list of a run's puzzles.
    Summary,
    /// The puzzle that was just played.
    Same,
    /// The round that was just lost, from before its slip.
    GoOn,
    Review,
    Compare,
}

/// What is told and offered after a round.
pub struct Ending {
    pub news: Vec<String>,
    pub choices: Choices<Next>,
    pub next_in_series: Option<Deal>,
    /// Of a day or a run that is over.
    pub shared: Option<Shared>,
    /// The one that teaches a puzzle that was missed.
    pub chapter: Option<Next>,
}

/// A stage that earned no medal is followed by its twin, and practice by more practice.
fn after_a_stage(journal: &Journal, round: &Round, number: usize) -> Choices<Next> {
    let game = round.game();
    let chapters = game.chapters();
    let ends_here = chapters.iter().find(|place| place.last_stage() == number);
    let mut choices = Choices::new();
    match chapters
        .iter()
        .find(|place| place.first_stage == number + 1)
    {
        Some(next) => choices.add(
            Phrase::new("Próximo capítulo", "Next chapter"),
            next.chapter.name.to_string(),
            Next::Chapter(next.number),
        ),
        None if number == COURSE => choices.add(
            Phrase::new("Enigma", "Puzzle"),
            t!(
                "a trilha acaba aqui; os enigmas, nunca",
                "the trail ends here; the puzzles never do"
            ),
            Next::Graded(Levels::of(journal, game).now()),
        ),
        None => choices.add(
            Phrase::new("Próxima fase", "Next stage"),
            String::new(),
            Next::Stage(number % LAST_STAGE + 1),
        ),
    }
    choices.add(
        Phrase::new("Outro parecido", "Another like it"),
        t!(
            "um enigma novo, que vale medalha",
            "a new puzzle, which can earn a medal"
        ),
        ends_here.map_or(Next::Stage(number), |_| Next::Twin(number)),
    );
    let is_practice = ends_here.is_some() && round.save.deal.is_a_twin();
    if is_practice || round.medal().or(round.practice_medal()).is_none() {
        choices.default_to_latest();
    }
    with_review_and_practice(choices)
}

/// There is none for a stage after the course.
fn trail_news(journal: &Journal, game: &GameEntry, stage: usize) -> Option<String> {
    let place = game.course()?.place_of_stage(stage)?;
    let trail = Trail::of(journal, game);
    let medals = trail.medals.len();
    Some(match trail.next_puzzle_in(place) {
        Activity::Practice => t!(
            "Capítulo completo: {}! Já são {medals} de {COURSE} fases.",
            "Chapter complete: {}! That makes {medals} of {COURSE} stages.",
            place.chapter.name
        ),
        _ => t!(
            "Trilha: {medals} de {COURSE} fases com medalha.",
            "Trail: {medals} of {COURSE} stages with a medal."
        ),
    })
}

fn with_review_and_practice(choices: Choices<Next>) -> Choices<Next> {
    let mut choices = choices.with(REVIEW, Next::Review);
    choices.add(
        Phrase::new("Treinar", "Practise"),
        t!(
            "o mesmo enigma, sem medalha",
            "the same puzzle, with no medal"
        ),
        Next::Same,
    );
    choices
}

fn after_a_graded_puzzle(difficulty: Difficulty) -> Choices<Next> {
    let mut choices = Choices::new()
        .with(NEXT_PUZZLE, Next::Graded(difficulty))
        .with(REVIEW, Next::Review);
    if difficulty < Difficulty::HARDEST {
        choices = choices.with(
            Phrase::new("Mais difícil", "Harder"),
            Next::Graded(Difficulty::nearest_to(difficulty.get() + 1)),
        );
    }
    if difficulty > Difficulty::EASIEST {
        choices = choices.with(
            Phrase::new("Mais fácil", "Easier"),
            Next::Graded(Difficulty::nearest_to(difficulty.get() - 1)),
        );
    }
    choices
}

fn after_a_classic_round(round: &Round) -> Choices<Next> {
    let game = round.game();
    let mut choices = Choices::new();
    if !round.save.deal.options().lacks_its_list() {
        choices = choices.with(Phrase::new("Jogar de novo", "Play again"), Next::Classic);
    }
    choices = choices.with(REVIEW, Next::Review);
    if round.offers_rematch()
        && let Some(timing) = &game.info.timing
    {
        choices.add(
            timing.same_puzzle,
            t!("sem valer recorde", "it sets no record"),
            Next::Same,
        );
    }
    if game.is_of_luck() {
        let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
        choices.add(
            Phrase::new("Comparar", "Compare"),
            t!("{strategies}, mil vezes", "{strategies}, 1000 times"),
            Next::Compare,
        );
    }
    choices
}

impl Ending {
    fn offering(choices: Choices<Next>) -> Self {
        Self {
            news: Vec::new(),
            choices,
            next_in_series: None,
            shared: None,
            chapter: None,
        }
    }

    fn in_a_series(news: String, next: Option<Deal>, last: Choices<Next>) -> Self {
        let choices = if next.is_some() {
            Choices::new().with(NEXT_PUZZLE, Next::InItsSeries)
        } else {
            last
        };
        Self {
            news: vec![news],
            choices: choices.with(REVIEW, Next::Review),
            next_in_series: next,
            shared: None,
            chapter: None,
        }
    }

    /// It leads back to wherever the practice began.
    pub fn of_practice(round: &Round) -> Self {
        Self::offering(Choices::new().with(REVIEW, Next::Review))
            .with_a_way_on(round)
            .with_way_out()
    }

    fn of_a_run(journal: &Journal, run: &Run) -> Self {
        let next = challenge::next(journal, run);
        let last = Choices::new().with(
            Phrase::new("Ver os enigmas", "See the puzzles"),
            Next::Summary,
        );
        Self {
            shared: next.is_none().then(|| Shared::of_a_run(journal, run)),
            ..Self::in_a_series(runs::standing(journal, run), next, last)
        }
    }

    fn of_a_day(journal: &Journal, day: Day) -> Self {
        let news = match day.next() {
            Some(next) => t!(
                "Hoje: {} de 3. A seguir, {}.",
                "Today: {} of 3. Next, {}.",
                day.done(),
                next.game.info.name
            ),
            None => day_summary::headline(&day),
        };
        let ending = Self::in_a_series(news, day.next(), Choices::new());
        Self {
            shared: day
                .next()
                .is_none()
                .then(|| Shared::of_a_day(journal, &day)),
            ..ending
        }
    }

    pub fn of(journal: &Journal, round: &Round, run: Option<&Run>) -> Self {
        let deal = &round.save.deal;
        let mut ending = match (run, deal.occasion, deal.setup()) {
            (Some(run), ..) => Self::of_a_run(journal, run),
            (_, Occasion::Today(date), _) => Self::of_a_day(journal, Day::of(journal, date)),
            (_, Occasion::Daily(_), _) | (.., Setup::Classic(_)) => {
                Self::offering(after_a_classic_round(round))
            }
            (.., Setup::Graded(difficulty)) => Self::offering(after_a_graded_puzzle(difficulty)),
            (.., Setup::Given(_)) => Self::offering(with_review_and_practice(Choices::new())),
            (.., Setup::Stage(number)) => Self {
                news: Vec::from_iter(trail_news(journal, deal.game, number)),
                ..Self::offering(after_a_stage(journal, round, number))
            },
        };
        ending.news.splice(..0, news::of(journal, round.save.id));
        if let Some(Place {
            chapter, number, ..
        }) = round.chapter_to_revisit()
        {
            ending.chapter = Some(Next::Chapter(number));
            ending.choices.add(
                Phrase::new("Aprender o truque", "Learn the trick"),
                t!(
                    "o capítulo {} da trilha",
                    "the trail's chapter {}",
                    chapter.name
                ),
                Next::Chapter(number),
            );
        }
        ending.with_a_way_on(round).with_way_out()
    }

    fn with_a_way_on(mut self, round: &Round) -> Self {
        if round.before_its_loss().is_some() {
            self.choices.add(
                Phrase::new("Desfazer", "Undo"),
                t!(
                    "continuar de antes do erro, como treino",
                    "go on from before the slip, as practice"
                ),
                Next::GoOn,
            );
        }
        self
    }

    /// Enter never opens the review.
    fn with_way_out(mut self) -> Self {
        self.choices = self
            .choices
            .with_way_out(BACK)
            .with_word(keyword::REVIEW, Next::Review);
        if self.choices.value_at(0) == Some(Next::Review) {
            self.choices.default_to_latest();
        }
        self
    }
}
