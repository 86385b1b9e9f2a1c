//! A response as the object of JSON play. docs/json.md describes its fields.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Round;
use super::response::{Answer, Nudge, Response};
use super::review::{ChoicesAndLuck, ReviewedMove};
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::{Goal, Medal};
use crate::kit::rules::{Event, Reasoning, Telling};
use crate::kit::text::Refusal;

/// With more legal moves than this, none are listed.
const MOST_MOVES_LISTED: usize = 1000;

/// What a program is told after each line.
#[derive(Serialize)]
pub struct PlayFacts {
    #[serde(rename = "jogo")]
    game: String,
    #[serde(rename = "opcoes")]
    options: Map<String, Value>,
    /// The answer in sentences.
    #[serde(rename = "texto")]
    text: String,
    /// Why the line, or the rest of it, was not played.
    #[serde(rename = "recusa")]
    refusal: Option<Refusal>,
    /// The game's own facts on the last move, and on the computer's replies to it.
    #[serde(rename = "resposta")]
    answer: Option<Map<String, Value>>,
    #[serde(rename = "posicao")]
    position: PositionFacts,
    /// The legal moves, or null where they are too many.
    #[serde(rename = "jogadas")]
    moves: Option<Vec<String>>,
    #[serde(rename = "dica")]
    hint: Option<HintFacts>,
    #[serde(rename = "passo", skip_serializing_if = "Option::is_none")]
    step: Option<StepFacts>,
    #[serde(rename = "fim")]
    end: Option<EndFacts>,
}

#[derive(Serialize)]
struct PositionFacts {
    /// The game's own fields.
    #[serde(flatten)]
    position: Value,
    #[serde(rename = "fase", skip_serializing_if = "Option::is_none")]
    stage: Option<StageFacts>,
}

#[derive(Serialize)]
struct StageFacts {
    #[serde(rename = "numero")]
    number: Option<usize>,
    #[serde(rename = "dificuldade", skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    /// Of its kind of puzzle.
    #[serde(rename = "nome")]
    name: String,
    #[serde(rename = "regra")]
    rule: String,
    #[serde(rename = "ideia")]
    idea: String,
    /// What earns the gold, in words.
    #[serde(rename = "ouro")]
    aim: String,
    /// The highest count that earns the gold, where the goal is a count.
    #[serde(rename = "meta")]
    goal: Option<usize>,
}

#[derive(Serialize)]
struct HintFacts {
    #[serde(rename = "jogada")]
    mv: String,
    #[serde(rename = "motivo")]
    why: String,
}

#[derive(Serialize)]
pub struct EndFacts {
    #[serde(rename = "vitoria")]
    won: bool,
    #[serde(rename = "contagem")]
    count: usize,
    #[serde(rename = "segredo")]
    secret: Option<String>,
    /// Only a stage has these fields.
    #[serde(flatten)]
    stage: Option<StageEndFacts>,
    /// The arena leaves these fields out.
    #[serde(flatten)]
    review: Option<ReviewFacts>,
}

#[derive(Serialize)]
struct StageEndFacts {
    #[serde(rename = "medalha")]
    medal: Option<Medal>,
}

#[derive(Serialize)]
struct ReviewFacts {
    #[serde(rename = "revisao")]
    moves: Vec<ReviewedMoveFacts>,
    #[serde(flatten)]
    choices_and_luck: Option<ChoicesAndLuck>,
}

#[derive(Serialize)]
struct ReviewedMoveFacts {
    #[serde(rename = "jogada")]
    mv: String,
    #[serde(rename = "nota")]
    grade: String,
    #[serde(rename = "custo")]
    cost: f64,
    /// The move itself, if none was better.
    #[serde(rename = "melhor")]
    better: String,
    #[serde(rename = "motivo")]
    why: String,
    #[serde(rename = "estimativa")]
    is_estimate: bool,
}

impl ReviewedMoveFacts {
    fn of(reviewed: &ReviewedMove) -> Self {
        Self {
            mv: reviewed.mv.clone(),
            grade: reviewed.price.grade.name().id(),
            cost: reviewed.price.cost.value(),
            better: reviewed.better().to_owned(),
            why: reviewed.why(),
            is_estimate: reviewed.price.is_estimate,
        }
    }
}

/// The facts of a move and of the computer's replies to it, in one object.
fn merged_facts(events: &[Event]) -> Option<Map<String, Value>> {
    let mut merged = Map::new();
    for event in events {
        if let Value::Object(facts) = &event.facts {
            merged.extend(facts.clone());
        }
    }
    (!merged.is_empty()).then_some(merged)
}

impl Round {
    /// `text` is the answer in sentences.
    pub fn facts(&self, response: &Response, text: String) -> PlayFacts {
        let mut facts = self.facts_with_no_answer(text, self.end_facts());
        match &response.answer {
            Answer::Hint(advice) => {
                facts.hint = Some(HintFacts {
                    mv: advice.mv.clone(),
                    why: advice.why.clone(),
                })
            }
            Answer::Nudge(nudge) => facts.step = Some(self.step_facts(nudge)),
            // Nothing was played or refused this time.
            _ if response.is_repeated => {}
            Answer::Opened(events) => facts.answer = merged_facts(events),
            Answer::Played(played) => {
                facts.answer = played.moves.last().and_then(|events| merged_facts(events));
                facts.refusal = played.refusal.clone();
            }
            Answer::Refused(refusal) => facts.refusal = Some(refusal.clone()),
            _ => {}
        }
        facts
    }

    /// With no hint and no review, for the arena.
    pub fn uncoached_facts(&self, events: &[Event], refusal: Option<&Refusal>) -> PlayFacts {
        let mut sentences: Vec<String> = events.iter().map(|event| event.words.clone()).collect();
        sentences.extend(refusal.map(Refusal::to_string));
        sentences.extend(self.outcome().map(|outcome| outcome.line()));
        sentences.retain(|sentence| !sentence.is_empty());
        PlayFacts {
            refusal: refusal.cloned(),
            answer: merged_facts(events),
            ..self.facts_with_no_answer(sentences.join("\n"), self.unreviewed_end_facts())
        }
    }

    /// Nothing, until the round is over.
    pub fn end_facts(&self) -> Option<EndFacts> {
        let mut end = self.unreviewed_end_facts()?;
        let review = self.review();
        end.review = Some(ReviewFacts {
            moves: review.moves.iter().map(ReviewedMoveFacts::of).collect(),
            choices_and_luck: review.choices_and_luck,
        });
        Some(end)
    }

    fn unreviewed_end_facts(&self) -> Option<EndFacts> {
        Some(EndFacts {
            won: self.outcome()?.won,
            count: self.position().count(),
            secret: self.position().reveal().secret,
            stage: self.puzzle.is_some().then(|| StageEndFacts {
                medal: self.medal(),
            }),
            review: None,
        })
    }

    fn stage_facts(&self) -> Option<StageFacts> {
        let stage = self.puzzle.as_ref()?;
        let goal = match stage.goal {
            Goal::Within(count) | Goal::Allowing(count) => Some(count),
            Goal::Flawless | Goal::RightDecision => None,
        };
        Some(StageFacts {
            number: self.save.deal.setup().stage(),
            difficulty: self.save.deal.setup().difficulty(),
            name: stage.rule.name.to_string(),
            rule: stage.rule.sentences(Telling::ByEar).join(" "),
            idea: self.idea(),
            aim: stage.aim.clone(),
            goal,
        })
    }

    fn facts_with_no_answer(&self, text: String, end: Option<EndFacts>) -> PlayFacts {
        let moves = match end {
            Some(_) => Some(Vec::new()),
            None => self
                .position()
                .moves()
                .filter(|moves| moves.len() <= MOST_MOVES_LISTED),
        };
        PlayFacts {
            game: self.game().id(),
            options: self.save.deal.setup().facts(self.game()),
            text,
            refusal: None,
            answer: None,
            position: PositionFacts {
                position: self.position().facts(),
                stage: self.stage_facts(),
            },
            moves,
            hint: None,
            step: None,
            end,
        }
    }

    fn step_facts(&self, Nudge { step, mv, .. }: &Nudge) -> StepFacts {
        let markable = self.position().markable();
        let findings = step.findings.iter().map(|(spot, mark)| FindingFacts {
            mark: mark.word().id(),
            spot: markable.spell(spot),
        });
        StepFacts {
            technique: step.technique.name.id(),
            reasoning: step.technique.reasoning,
            entries: step
                .entries
                .iter()
                .map(|(cell, entry)| (cell.to_string(), (*entry).into()))
                .collect(),
            attempts: step.attempts.clone(),
            findings: findings.collect(),
            mv: mv.clone(),
        }
    }
}

#[derive(Serialize)]
struct StepFacts {
    #[serde(rename = "tecnica")]
    technique: String,
    /// The numbers that it works out for the game's table, by their cells.
    #[serde(rename = "tabela", skip_serializing_if = "Map::is_empty")]
    entries: Map<String, Value>,
    #[serde(rename = "raciocinio")]
    reasoning: Reasoning,
    /// The attempts, from 1, whose answers it uses.
    #[serde(rename = "tentativas")]
    attempts: Vec<usize>,
    #[serde(rename = "conclusoes")]
    findings: Vec<FindingFacts>,
    /// Only the last step has one.
    #[serde(rename = "jogada")]
    mv: Option<String>,
}

#[derive(Serialize)]
struct FindingFacts {
    #[serde(rename = "marca")]
    mark: String,
    /// As it is typed after the mark's word.
    #[serde(rename = "alvo")]
    spot: String,
}
