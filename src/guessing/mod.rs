//! The stages of the guessing games: riddles, and the slippery host, who keeps every answer true
//! but settles the secret as late as he can. He always gives the answer that costs the most
//! attempts, so no luck is left in a round.

use std::fmt::{self, Debug, Display};

use serde::Serialize;
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::stage::Stage;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::solvers::worst_case::{Branch, WorstCaseSolver};
use crate::text::{Refusal, joined, t};

/// More attempts than any round needs.
pub const NEVER: usize = 10_000;

/// What an answer leads to.
pub enum Consequence<G> {
    Found,
    Lost(String),
    /// What is known now, and how many attempts that answer cost.
    Onward(G, usize),
}

/// What the answers so far leave open, under one game's rules.
pub trait Guessing: Clone + Debug + 'static {
    type Guess: Clone + Debug + Display;
    type Answer: Copy + Debug + Display;

    fn prompt(&self) -> Prompt;
    fn read(&self, text: &str) -> Result<Self::Guess, Refusal>;
    /// The legal probes, unless there are thousands.
    fn guesses(&self) -> Option<Vec<Self::Guess>>;
    /// Those among which a best one is sure to be, the likeliest first.
    fn promising_guesses(&self) -> Vec<Self::Guess>;
    /// Each answer that could be true.
    fn answers(&self, guess: &Self::Guess) -> Vec<(Self::Answer, Consequence<Self>)>;
    /// The attempts that the best play needs at worst.
    fn attempts_needed(&self) -> usize;
    /// The secrets that are still possible.
    fn left(&self) -> Vec<String>;
    fn event(&self, answer: Self::Answer) -> Event;
    fn facts(&self, tried: &History<(Self::Guess, Self::Answer)>) -> Value;
    fn scene(
        &self,
        tried: &History<(Self::Guess, Self::Answer)>,
        is_over: bool,
        request: &SceneRequest,
    ) -> Scene;

    /// An answer that the stage gives, with no full stop.
    fn clue(&self, guess: &Self::Guess, answer: Self::Answer) -> String {
        format!(
            "{}: {}",
            spoken(guess),
            self.event(answer).words.trim_end_matches('.')
        )
    }

    /// The attempts needed at worst if this probe comes first.
    fn attempts_needed_with(&self, guess: &Self::Guess) -> usize {
        self.answers(guess)
            .iter()
            .map(|(_, consequence)| consequence.attempts_needed())
            .max()
            .unwrap_or(NEVER)
    }
}

impl<G: Guessing> Consequence<G> {
    fn attempts_needed(&self) -> usize {
        match self {
            Self::Found => 1,
            Self::Lost(_) => NEVER,
            Self::Onward(next, cost) => cost + next.attempts_needed(),
        }
    }

    fn left(&self) -> usize {
        if let Self::Onward(next, _) = self {
            next.left().len()
        } else {
            0
        }
    }
}

/// The answers of a game that uses the worst-case solver. `narrowed` makes the game's own position
/// out of what an answer leaves.
pub fn from_branches<G: Guessing, T>(
    branches: Vec<Branch<G::Answer, T>>,
    narrowed: impl Fn(WorstCaseSolver<T>) -> G,
) -> Vec<(G::Answer, Consequence<G>)> {
    let mut answers = Vec::new();
    for Branch { answer, rest } in branches {
        let consequence = match rest {
            Some(solver) => Consequence::Onward(narrowed(solver), 1),
            None => Consequence::Found,
        };
        answers.push((answer, consequence));
    }
    answers
}

pub enum Move<G: Guessing> {
    Guess(G::Guess),
    /// The host's, as its `Answer` is written.
    Answer(String),
}

impl<G: Guessing> Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(guess) => Display::fmt(guess, f),
            Self::Answer(answer) => f.write_str(answer),
        }
    }
}

#[derive(Clone, Debug)]
enum Phase<Guess> {
    Asking,
    Answering(Guess),
    Won(String),
    Lost(String),
}

#[derive(Clone, Debug)]
pub struct GuessingStage<G: Guessing> {
    guessing: G,
    /// It starts with the answers that the stage gives.
    tried: History<(G::Guess, G::Answer)>,
    given: usize,
    count: usize,
    phase: Phase<G::Guess>,
}

impl<G: Guessing> GuessingStage<G> {
    pub fn new(guessing: G) -> Self {
        Self {
            guessing,
            tried: History::default(),
            given: 0,
            count: 0,
            phase: Phase::Asking,
        }
    }

    /// With these answers given for free. `guessing` is what they leave.
    pub fn with_clues(guessing: G, clues: impl IntoIterator<Item = (G::Guess, G::Answer)>) -> Self {
        let tried = clues
            .into_iter()
            .fold(History::default(), |tried, clue| tried.with(clue));
        Self {
            given: tried.count(),
            tried,
            ..Self::new(guessing)
        }
    }

    #[cfg(test)]
    pub fn guessing(&self) -> &G {
        &self.guessing
    }

    /// `setting` is what differs from the game's usual rules.
    pub fn stage(self, setting: String, idea: String) -> Stage {
        let host = match (self.guessing.left().len(), self.given) {
            (1, _) => t!(
                "É uma charada: só uma resposta combina com as pistas.",
                "It is a riddle: only one answer fits the clues."
            ),
            (_, 0) => t!(
                "Sou escorregadio: só decido o segredo quando não há mais como fugir.",
                "I am slippery: I settle the secret only when there is no way out."
            ),
            _ => t!(
                "Já há pistas, e só decido o segredo quando não há mais como fugir.",
                "Some clues are given, and I settle the secret only when there is no way out."
            ),
        };
        let goal = self.guessing.attempts_needed();
        let stage = Stage::within(self, format!("{setting} {host}"), idea, goal, ATTEMPTS);
        if goal == 1 {
            let stage = Stage {
                aim: t!("acertar de primeira", "getting it on the first try"),
                ..stage
            };
            stage.on_paper(
                crate::rules::stage::WorksheetTask::Solution,
                t!("Qual é o segredo?", "What is the secret?"),
            )
        } else {
            stage
        }
    }

    fn best(&self) -> G::Guess {
        let attempts_needed = self.guessing.attempts_needed();
        let mut promising_guesses = self.guessing.promising_guesses();
        let best = promising_guesses
            .iter()
            .position(|guess| self.guessing.attempts_needed_with(guess) <= attempts_needed);
        promising_guesses.swap_remove(best.unwrap_or(0))
    }

    /// The most secrets that a probe can leave.
    fn most_left(&self, guess: &G::Guess) -> usize {
        self.guessing
            .answers(guess)
            .iter()
            .map(|(_, consequence)| consequence.left())
            .max()
            .unwrap_or(0)
    }
}

/// Digit by digit where it is a code, so that a voice does not say thousands.
fn spoken(guess: &impl Display) -> String {
    format!("{guess:#}")
}

impl<G: Guessing> Play for GuessingStage<G> {
    type Move = Move<G>;

    fn turn(&self) -> Turn {
        match &self.phase {
            Phase::Asking => Turn::Player(self.guessing.prompt()),
            Phase::Answering(_) => Turn::Computer,
            Phase::Won(secret) => Turn::won(t!(
                "Era {secret}, e você levou {}.",
                "It was {secret}, and you took {}.",
                ATTEMPTS.count(self.count)
            )),
            Phase::Lost(why) => Turn::lost(format!("{why} {}", self.reveal().sentence)),
        }
    }

    fn read(&self, text: &str) -> Result<Move<G>, Refusal> {
        if let Phase::Answering(_) = self.phase {
            Ok(Move::Answer(text.to_owned()))
        } else {
            self.guessing.read(text).map(Move::Guess)
        }
    }

    fn play(&self, mv: &Move<G>) -> Result<(Self, Event), Refusal> {
        let (guess, text) = match (&self.phase, mv) {
            (Phase::Asking, Move::Guess(guess)) => {
                return Ok((
                    Self {
                        phase: Phase::Answering(guess.clone()),
                        ..self.clone()
                    },
                    Event::default(),
                ));
            }
            (Phase::Answering(guess), Move::Answer(text)) => (guess, text),
            _ => return Err(out_of_turn()),
        };
        let (answer, consequence) = self
            .guessing
            .answers(guess)
            .into_iter()
            .find(|(answer, _)| answer.to_string() == *text)
            .ok_or_else(out_of_turn)?;
        let mut next = Self {
            tried: self.tried.with((guess.clone(), answer)),
            count: self.count + 1,
            phase: Phase::Asking,
            ..self.clone()
        };
        match consequence {
            Consequence::Found => {
                next.phase = Phase::Won(
                    self.guessing
                        .left()
                        .into_iter()
                        .find(|secret| guess.to_string().split(' ').next() == Some(secret))
                        .unwrap_or_default(),
                )
            }
            Consequence::Lost(why) => next.phase = Phase::Lost(why),
            Consequence::Onward(guessing, cost) => {
                (next.guessing, next.count) = (guessing, self.count + cost)
            }
        }
        Ok((next, self.guessing.event(answer)))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Move<G>> {
        let Phase::Answering(guess) = &self.phase else {
            return None;
        };
        let worst = self
            .guessing
            .answers(guess)
            .into_iter()
            .max_by_key(|(_, consequence)| {
                (
                    consequence.attempts_needed(),
                    consequence.left(),
                    dice.below(1000),
                )
            });
        worst.map(|(answer, _)| Move::Answer(answer.to_string()))
    }

    fn moves(&self) -> Option<Vec<Move<G>>> {
        Some(
            self.guessing
                .guesses()?
                .into_iter()
                .map(Move::Guess)
                .collect(),
        )
    }

    fn count(&self) -> usize {
        self.count
    }

    fn view(&self) -> View {
        let clue = |(guess, answer): &(G::Guess, G::Answer)| {
            t!(
                "Pista, {}.",
                "Clue, {}.",
                self.guessing.clue(guess, *answer)
            )
        };
        let clues: Vec<String> = self.tried.in_order().take(self.given).map(clue).collect();
        let mut view = View {
            needs_history: true,
            spelling: self.tried.last().map(|(guess, _)| guess.to_string()),
            ..View::default()
        };
        if self.tried.count() == self.given {
            view.picture = clues.iter().map(crate::picture::Line::plain).collect();
            view.summary
                .extend((self.given > 0).then(|| joined(&clues, " ")));
        } else {
            view.details = clues;
        }
        view
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let is_over = matches!(self.phase, Phase::Won(_) | Phase::Lost(_));
        Scene {
            status: ATTEMPTS.count(self.count),
            ..self.guessing.scene(&self.tried, is_over, request)
        }
    }

    fn facts(&self) -> impl Serialize {
        let mut facts = self.guessing.facts(&self.tried);
        facts["dadas"] = json!(self.given);
        facts
    }

    fn reveal(&self) -> Reveal {
        match (&self.phase, &self.guessing.left()[..]) {
            (Phase::Won(secret), _) | (_, [secret]) => Reveal::secret(
                secret,
                t!("O segredo era {secret}.", "The secret was {secret}."),
            ),
            (_, left) => Reveal::solution(t!(
                "Eu ainda tinha {} segredos à escolha.",
                "I still had {} secrets to choose from.",
                left.len()
            )),
        }
    }

    fn hint(&self) -> Hint<Move<G>> {
        let guess = self.best();
        let left = self.guessing.left().len();
        let attempts_needed = ATTEMPTS.count(self.guessing.attempts_needed());
        if left == 1 {
            let nudges = [
                t!(
                    "Só uma possibilidade combina com todas as respostas. Qual resposta descarta mais?",
                    "Only one possibility fits all the answers. Which answer rules out the most?"
                ),
                t!(
                    "Liste o que essa resposta deixa, e confira cada candidato com as outras.",
                    "List what that answer leaves, and check each candidate against the others."
                ),
            ];
            return Hint::play(
                Move::Guess(guess),
                t!(
                    "É a única que combina com todas as respostas.",
                    "It is the only one that fits all the answers."
                ),
                nudges,
            );
        }
        let most = self.most_left(&guess);
        let why = t!(
            "Restam {left} possibilidades. A pior resposta a esta jogada deixa {most}, e com ela tudo se resolve em {attempts_needed}.",
            "{left} possibilities are left. The worst answer to this move leaves {most}, and with it all is settled in {attempts_needed}."
        );
        let nudges = [
            t!(
                "Restam {left} possibilidades, e dá para garantir em {attempts_needed}. Qual é a pior resposta à sua jogada?",
                "{left} possibilities are left, and {attempts_needed} can make sure. What is the worst answer to your move?"
            ),
            t!(
                "Há uma boa jogada que deixa no máximo {most}. Pense em quanto sobra a cada resposta.",
                "There is a good move that leaves at most {most}. Think of what each answer leaves."
            ),
        ];
        Hint::play(Move::Guess(guess), why, nudges)
    }

    fn price(&self, mv: &Move<G>) -> Option<Price> {
        let Move::Guess(guess) = mv else { return None };
        let best = self.guessing.attempts_needed();
        let own = self.guessing.attempts_needed_with(guess);
        let left = self.guessing.left().len();
        let cost = Cost::Attempts {
            extra: if own >= NEVER {
                1.0
            } else {
                (own - best) as f64
            },
            best: best as f64,
        };
        if own == best {
            return Some(Price::best(
                cost,
                t!(
                    "Possibilidades: {left}. Ela garantia o fim em {}.",
                    "Possibilities: {left}. It made sure of the end in {}.",
                    ATTEMPTS.count(best)
                ),
            ));
        }
        let better = self.best();
        let most = self.most_left(guess);
        let why = match own {
            NEVER.. => t!(
                "Uma das respostas possíveis fazia perder na hora.",
                "One of the possible answers would lose at once."
            ),
            _ if left == 1 => {
                t!(
                    "As respostas anteriores só deixavam {}.",
                    "The earlier answers left only {}.",
                    spoken(&better)
                )
            }
            _ => t!(
                "De {left} possibilidades podiam sobrar {most}, e o fim ficava a {own} tentativas. Com {}, sobravam até {}, e ficava a {best}.",
                "Of {left} possibilities {most} could be left, with the end {own} attempts away. With {}, up to {} would be, and it was {best} away.",
                spoken(&better),
                self.most_left(&better)
            ),
        };
        let grade = if own == best + 1 && most < left {
            Grade::Weak
        } else {
            Grade::Error
        };
        Some(Price {
            is_sudden: own >= NEVER,
            ..Price::new(grade, cost, better, why)
        })
    }
}

/// Confirms the goals of the sample stages that have at most so many secrets left.
#[cfg(test)]
pub fn confirm_samples<G: Guessing>(
    hunt: fn(&mut crate::rules::stage::StageRequest) -> (GuessingStage<G>, String, String),
    most_left: usize,
) {
    let hunts =
        crate::rules::stage::StageRequest::samples().map(|mut request| hunt(&mut request).0);
    for GuessingStage { guessing, .. } in
        hunts.filter(|hunt| hunt.guessing.left().len() <= most_left)
    {
        confirm(&guessing, &guessing.guesses().unwrap());
    }
}

/// Checks a start's goal by trying every legal probe against every answer, with no solver.
#[cfg(test)]
pub fn confirm<G: Guessing>(start: &G, guesses: &[G::Guess]) {
    fn can<G: Guessing>(
        guessing: &G,
        attempts: usize,
        guesses: &[G::Guess],
        known: &mut std::collections::HashMap<(String, usize), bool>,
    ) -> bool {
        let key = (format!("{guessing:?}"), attempts);
        if let Some(&can) = known.get(&key).or((attempts == 0).then_some(&false)) {
            return can;
        }
        let works = guesses.iter().any(|guess| {
            guessing
                .answers(guess)
                .iter()
                .all(|(_, consequence)| match consequence {
                    Consequence::Found => true,
                    Consequence::Lost(_) => false,
                    Consequence::Onward(next, cost) => {
                        can(next, attempts.saturating_sub(*cost), guesses, known)
                    }
                })
        });
        *known.entry(key).or_insert(works)
    }
    let goal = start.attempts_needed();
    let known = &mut Default::default();
    assert!(
        can(start, goal, guesses, known) && !can(start, goal - 1, guesses, known),
        "{start:?} is not solved in just {goal}"
    );
}
