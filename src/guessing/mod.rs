//! The stages of the guessing games: riddles, and the slippery host, who keeps every answer true
//! but settles the secret as late as he can. He always gives the answer that costs the most
//! attempts, so no luck is left in a round.

use std::fmt::{self, Debug, Display};

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::stage::Stage;
use crate::rules::{ATTEMPTS, Event, Hint, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{joined, t};

/// More attempts than any round needs.
pub const NEVER: usize = 10_000;

/// What an answer leads to.
pub enum Sequel<Q> {
    Found,
    Lost(String),
    /// What is known now, and how many attempts that answer cost.
    Onward(Q, usize),
}

/// What the answers so far leave open, under one game's rules.
pub trait Quarry: Clone + Debug + 'static {
    type Probe: Clone + Debug + Display;
    type Reply: Copy + Debug + Display;

    fn prompt(&self) -> Prompt;
    fn read(&self, text: &str) -> Result<Self::Probe, String>;
    /// The legal probes, unless there are thousands.
    fn probes(&self) -> Option<Vec<Self::Probe>>;
    /// Those among which a best one is sure to be, the likeliest first.
    fn promising(&self) -> Vec<Self::Probe>;
    /// Each answer that could be true.
    fn replies(&self, probe: &Self::Probe) -> Vec<(Self::Reply, Sequel<Self>)>;
    /// The attempts that the best play needs at worst.
    fn needs(&self) -> usize;
    /// The secrets that are still possible.
    fn left(&self) -> Vec<String>;
    fn event(&self, reply: Self::Reply) -> Event;
    fn facts(&self, tried: &History<(Self::Probe, Self::Reply)>) -> Value;
    fn scene(
        &self,
        tried: &History<(Self::Probe, Self::Reply)>,
        is_over: bool,
        request: &SceneRequest,
    ) -> Scene;

    /// An answer that the stage gives, with no full stop.
    fn clue(&self, probe: &Self::Probe, reply: Self::Reply) -> String {
        format!(
            "{}: {}",
            spoken(probe),
            self.event(reply).words.trim_end_matches('.')
        )
    }

    /// The attempts needed at worst if this probe comes first.
    fn needs_with(&self, probe: &Self::Probe) -> usize {
        self.replies(probe)
            .iter()
            .map(|(_, sequel)| sequel.needs())
            .max()
            .unwrap_or(NEVER)
    }
}

impl<Q: Quarry> Sequel<Q> {
    fn needs(&self) -> usize {
        match self {
            Self::Found => 1,
            Self::Lost(_) => NEVER,
            Self::Onward(next, cost) => cost + next.needs(),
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

pub enum Move<Q: Quarry> {
    Probe(Q::Probe),
    /// The host's, as its `Reply` is written.
    Reply(String),
}

impl<Q: Quarry> Display for Move<Q> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Probe(probe) => Display::fmt(probe, f),
            Self::Reply(reply) => f.write_str(reply),
        }
    }
}

#[derive(Clone, Debug)]
enum Phase<Probe> {
    Asking,
    Answering(Probe),
    Won(String),
    Lost(String),
}

#[derive(Clone, Debug)]
pub struct Hunt<Q: Quarry> {
    quarry: Q,
    /// It starts with the answers that the stage gives.
    tried: History<(Q::Probe, Q::Reply)>,
    given: usize,
    count: usize,
    phase: Phase<Q::Probe>,
}

impl<Q: Quarry> Hunt<Q> {
    pub fn new(quarry: Q) -> Self {
        Self {
            quarry,
            tried: History::default(),
            given: 0,
            count: 0,
            phase: Phase::Asking,
        }
    }

    /// With these answers given for free. `quarry` is what they leave.
    pub fn with_clues(quarry: Q, clues: impl IntoIterator<Item = (Q::Probe, Q::Reply)>) -> Self {
        let tried = clues
            .into_iter()
            .fold(History::default(), |tried, clue| tried.with(clue));
        Self {
            given: tried.count(),
            tried,
            ..Self::new(quarry)
        }
    }

    #[cfg(test)]
    pub fn quarry(&self) -> &Q {
        &self.quarry
    }

    /// `setting` is what differs from the game's usual rules.
    pub fn stage(self, setting: String, idea: String) -> Stage {
        let host = match (self.quarry.left().len(), self.given) {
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
        let goal = self.quarry.needs();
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

    fn best(&self) -> Q::Probe {
        let needs = self.quarry.needs();
        let mut promising = self.quarry.promising();
        let best = promising
            .iter()
            .position(|probe| self.quarry.needs_with(probe) <= needs);
        promising.swap_remove(best.unwrap_or(0))
    }

    /// The most secrets that a probe can leave.
    fn most_left(&self, probe: &Q::Probe) -> usize {
        self.quarry
            .replies(probe)
            .iter()
            .map(|(_, sequel)| sequel.left())
            .max()
            .unwrap_or(0)
    }
}

/// Digit by digit where it is a code, so that a voice does not say thousands.
fn spoken(probe: &impl Display) -> String {
    format!("{probe:#}")
}

impl<Q: Quarry> Play for Hunt<Q> {
    type Move = Move<Q>;

    fn turn(&self) -> Turn {
        match &self.phase {
            Phase::Asking => Turn::Player(self.quarry.prompt()),
            Phase::Answering(_) => Turn::Computer,
            Phase::Won(secret) => Turn::won(t!(
                "Era {secret}, e você levou {}.",
                "It was {secret}, and you took {}.",
                ATTEMPTS.count(self.count)
            )),
            Phase::Lost(why) => Turn::lost(format!("{why} {}", self.reveal().sentence)),
        }
    }

    fn read(&self, text: &str) -> Result<Move<Q>, String> {
        if let Phase::Answering(_) = self.phase {
            Ok(Move::Reply(text.to_owned()))
        } else {
            self.quarry.read(text).map(Move::Probe)
        }
    }

    fn play(&self, mv: &Move<Q>) -> Result<(Self, Event), String> {
        let (probe, text) = match (&self.phase, mv) {
            (Phase::Asking, Move::Probe(probe)) => {
                return Ok((
                    Self {
                        phase: Phase::Answering(probe.clone()),
                        ..self.clone()
                    },
                    Event::default(),
                ));
            }
            (Phase::Answering(probe), Move::Reply(text)) => (probe, text),
            _ => return Err(out_of_turn()),
        };
        let (reply, sequel) = self
            .quarry
            .replies(probe)
            .into_iter()
            .find(|(reply, _)| reply.to_string() == *text)
            .ok_or_else(out_of_turn)?;
        let mut next = Self {
            tried: self.tried.with((probe.clone(), reply)),
            count: self.count + 1,
            phase: Phase::Asking,
            ..self.clone()
        };
        match sequel {
            Sequel::Found => {
                next.phase = Phase::Won(
                    self.quarry
                        .left()
                        .into_iter()
                        .find(|secret| probe.to_string().split(' ').next() == Some(secret))
                        .unwrap_or_default(),
                )
            }
            Sequel::Lost(why) => next.phase = Phase::Lost(why),
            Sequel::Onward(quarry, cost) => (next.quarry, next.count) = (quarry, self.count + cost),
        }
        Ok((next, self.quarry.event(reply)))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Move<Q>> {
        let Phase::Answering(probe) = &self.phase else {
            return None;
        };
        let worst = self
            .quarry
            .replies(probe)
            .into_iter()
            .max_by_key(|(_, sequel)| (sequel.needs(), sequel.left(), dice.below(1000)));
        worst.map(|(reply, _)| Move::Reply(reply.to_string()))
    }

    fn moves(&self) -> Option<Vec<Move<Q>>> {
        Some(self.quarry.probes()?.into_iter().map(Move::Probe).collect())
    }

    fn count(&self) -> usize {
        self.count
    }

    fn view(&self) -> View {
        let clue = |(probe, reply): &(Q::Probe, Q::Reply)| {
            t!("Pista, {}.", "Clue, {}.", self.quarry.clue(probe, *reply))
        };
        let clues: Vec<String> = self.tried.in_order().take(self.given).map(clue).collect();
        let mut view = View {
            needs_history: true,
            spelling: self.tried.last().map(|(probe, _)| probe.to_string()),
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
            ..self.quarry.scene(&self.tried, is_over, request)
        }
    }

    fn facts(&self) -> Value {
        let mut facts = self.quarry.facts(&self.tried);
        facts["dadas"] = json!(self.given);
        facts
    }

    fn reveal(&self) -> Reveal {
        match (&self.phase, &self.quarry.left()[..]) {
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

    fn hint(&self) -> Hint<Move<Q>> {
        let probe = self.best();
        let left = self.quarry.left().len();
        let needs = ATTEMPTS.count(self.quarry.needs());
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
                Move::Probe(probe),
                t!(
                    "É a única que combina com todas as respostas.",
                    "It is the only one that fits all the answers."
                ),
                nudges,
            );
        }
        let most = self.most_left(&probe);
        let why = t!(
            "Restam {left} possibilidades. A pior resposta a esta jogada deixa {most}, e com ela tudo se resolve em {needs}.",
            "{left} possibilities are left. The worst answer to this move leaves {most}, and with it all is settled in {needs}."
        );
        let nudges = [
            t!(
                "Restam {left} possibilidades, e dá para garantir em {needs}. Qual é a pior resposta à sua jogada?",
                "{left} possibilities are left, and {needs} can make sure. What is the worst answer to your move?"
            ),
            t!(
                "Há uma boa jogada que deixa no máximo {most}. Pense em quanto sobra a cada resposta.",
                "There is a good move that leaves at most {most}. Think of what each answer leaves."
            ),
        ];
        Hint::play(Move::Probe(probe), why, nudges)
    }

    fn price(&self, mv: &Move<Q>) -> Option<Price> {
        let Move::Probe(probe) = mv else { return None };
        let best = self.quarry.needs();
        let own = self.quarry.needs_with(probe);
        let left = self.quarry.left().len();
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
        let most = self.most_left(probe);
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
pub fn confirm_samples<Q: Quarry>(
    hunt: fn(&mut crate::rules::stage::StageRequest) -> (Hunt<Q>, String, String),
    most_left: usize,
) {
    let hunts =
        crate::rules::stage::StageRequest::samples().map(|mut request| hunt(&mut request).0);
    for Hunt { quarry, .. } in hunts.filter(|hunt| hunt.quarry.left().len() <= most_left) {
        confirm(&quarry, &quarry.probes().unwrap());
    }
}

/// Checks a start's goal by trying every legal probe against every answer, with no solver.
#[cfg(test)]
pub fn confirm<Q: Quarry>(start: &Q, probes: &[Q::Probe]) {
    fn can<Q: Quarry>(
        quarry: &Q,
        attempts: usize,
        probes: &[Q::Probe],
        known: &mut std::collections::HashMap<(String, usize), bool>,
    ) -> bool {
        let key = (format!("{quarry:?}"), attempts);
        if let Some(&can) = known.get(&key).or((attempts == 0).then_some(&false)) {
            return can;
        }
        let works = probes.iter().any(|probe| {
            quarry
                .replies(probe)
                .iter()
                .all(|(_, sequel)| match sequel {
                    Sequel::Found => true,
                    Sequel::Lost(_) => false,
                    Sequel::Onward(next, cost) => {
                        can(next, attempts.saturating_sub(*cost), probes, known)
                    }
                })
        });
        *known.entry(key).or_insert(works)
    }
    let goal = start.needs();
    let known = &mut Default::default();
    assert!(
        can(start, goal, probes, known) && !can(start, goal - 1, probes, known),
        "{start:?} is not solved in just {goal}"
    );
}
