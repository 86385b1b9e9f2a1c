//! What a coach advises: a move, and the steps by which a person would find it.

use super::{RULE, Technique};
use crate::kit::pencil::TableCell;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{ear, joined};
use rustc_hash::FxHashSet;
use std::mem;

pub enum Hint<Move> {
    Play {
        mv: Move,
        why: String,
        /// The keys of the targets that the reason speaks of.
        marks: Vec<String>,
    },
    /// No move wins any more, for this reason.
    Lost(String),
}

impl<Move> Hint<Move> {
    pub fn play(mv: Move, why: String) -> Self {
        Self::Play {
            mv,
            why,
            marks: Vec::new(),
        }
    }

    pub fn into_move(self) -> Option<Move> {
        match self {
            Self::Play { mv, .. } => Some(mv),
            Self::Lost(_) => None,
        }
    }

    /// The same advice, with its move in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> Hint<Other> {
        match self {
            Self::Play { mv, why, marks } => Hint::Play {
                mv: convert(mv),
                why,
                marks,
            },
            Self::Lost(why) => Hint::Lost(why),
        }
    }
}

/// What a step only supposes. The board shows it for as long as the step is read.
#[derive(Clone, Debug, Default)]
pub struct Imagined {
    pub moves: Vec<String>,
    pub marks: Marks,
    /// Rough work, drawn by the picture. It is not spoken, so the step's words must do without it.
    pub sketch: Sketch,
}

impl Imagined {
    pub fn is_nothing(&self) -> bool {
        !self.changes_the_board() && self.sketch.is_empty()
    }

    pub fn changes_the_board(&self) -> bool {
        !self.moves.is_empty() || !self.marks.is_empty()
    }
}

/// One piece of a long argument, which is given by itself.
#[derive(Clone, Debug, Default)]
pub struct Remark {
    pub words: String,
    /// With neither of these, it looks at what its step does.
    pub attempts: Vec<usize>,
    pub targets: Vec<String>,
    /// The word or the principle that it explains. A round tells each once, whichever step has it.
    pub topic: Option<String>,
    pub imagined: Imagined,
}

impl Remark {
    pub fn general(words: String) -> Self {
        Self::on_the_topic(words.clone(), words)
    }

    /// For a principle whose words change with the position.
    pub fn on_the_topic(topic: String, words: String) -> Self {
        Self {
            topic: Some(topic),
            ..words.into()
        }
    }

    /// A copy of it for each screenful of these paragraphs.
    pub fn saying(&self, paragraphs: impl IntoIterator<Item = String>) -> Vec<Self> {
        let with_words = |words| Self {
            words,
            ..self.clone()
        };
        Vec::from_iter(in_screenfuls(paragraphs).into_iter().map(with_words))
    }

    pub fn told_once(self) -> Self {
        Self {
            topic: Some(self.words.clone()),
            ..self
        }
    }

    fn looks_somewhere(&self) -> bool {
        !self.attempts.is_empty() || !self.targets.is_empty()
    }

    pub fn imagining(self, moves: impl IntoIterator<Item: ToString>) -> Self {
        let moves = moves.into_iter().map(|mv| mv.to_string()).collect();
        Self {
            imagined: Imagined {
                moves,
                ..self.imagined
            },
            ..self
        }
    }

    pub fn pretending(self, marks: impl IntoIterator<Item = (Spot, Mark)>) -> Self {
        Self {
            imagined: Imagined {
                marks: marks.into_iter().collect(),
                ..self.imagined
            },
            ..self
        }
    }

    pub fn sketching(mut self, sketch: Sketch) -> Self {
        self.imagined.sketch = sketch;
        self
    }

    pub fn citing(words: String, attempts: impl IntoIterator<Item = usize>) -> Self {
        Self {
            attempts: attempts.into_iter().collect(),
            ..words.into()
        }
    }

    pub fn pointing_at(words: String, targets: impl IntoIterator<Item: ToString>) -> Self {
        Self {
            targets: targets.into_iter().map(|key| key.to_string()).collect(),
            ..words.into()
        }
    }
}

impl From<String> for Remark {
    fn from(words: String) -> Self {
        Self {
            words,
            ..Self::default()
        }
    }
}

/// One deduction on the way to a move: what to look at, why it matters, and what follows.
#[derive(Clone, Debug)]
pub struct HintStep {
    pub technique: &'static Technique,
    /// What comes before `words`.
    pub lead_in: Vec<Remark>,
    pub words: String,
    /// The attempts, from 1, whose answers it looks at.
    pub attempts: Vec<usize>,
    /// The keys of the targets that it looks at.
    pub targets: Vec<String>,
    /// What it proves, as marks.
    pub findings: Vec<(Spot, Mark)>,
    /// What it works out, as numbers for the game's table.
    pub entries: Vec<(TableCell, usize)>,
    pub imagined: Imagined,
    /// The move that it arrives at, as it is typed.
    pub mv: Option<String>,
}

impl HintStep {
    pub fn by(technique: &'static Technique, words: String) -> Self {
        Self {
            technique,
            lead_in: Vec::new(),
            words,
            attempts: Vec::new(),
            targets: Vec::new(),
            findings: Vec::new(),
            entries: Vec::new(),
            imagined: Imagined::default(),
            mv: None,
        }
    }

    pub fn after_saying(mut self, lead_in: impl IntoIterator<Item: Into<Remark>>) -> Self {
        self.lead_in.extend(lead_in.into_iter().map(Into::into));
        self
    }

    /// Starts it with the meaning of a word that it uses, or with the principle that it rests on.
    pub fn given_that(mut self, general: String) -> Self {
        self.lead_in.insert(0, Remark::general(general));
        self
    }

    /// Its last remark is its own words.
    pub fn of_remarks(technique: &'static Technique, mut remarks: Vec<Remark>) -> Self {
        let Remark {
            words,
            attempts,
            targets,
            imagined,
            ..
        } = remarks.pop().unwrap_or_default();
        Self {
            attempts,
            targets,
            imagined,
            lead_in: remarks,
            ..Self::by(technique, words)
        }
    }

    /// Its words so far join its lead-in.
    pub fn followed_by(mut self, last: Remark) -> Self {
        self.lead_in.push(Remark {
            words: mem::replace(&mut self.words, last.words),
            attempts: mem::replace(&mut self.attempts, last.attempts),
            targets: mem::replace(&mut self.targets, last.targets),
            imagined: mem::replace(&mut self.imagined, last.imagined),
            topic: None,
        });
        self
    }

    pub fn entering(mut self, entries: impl IntoIterator<Item = (TableCell, usize)>) -> Self {
        self.entries.extend(entries);
        self
    }

    pub fn sketching(mut self, sketch: Sketch) -> Self {
        self.imagined.sketch = sketch;
        self
    }

    pub fn leading_to(self, mv: impl ToString) -> Self {
        Self {
            mv: Some(mv.to_string()),
            ..self
        }
    }

    /// With its lead-in.
    pub fn whole(&self) -> String {
        joined(
            self.lead_in
                .iter()
                .map(|remark| &remark.words)
                .chain([&self.words]),
            " ",
        )
    }

    /// The attempts and targets that the remark at this place of the lead-in lights. With none of its
    /// own, a principle lights nothing, and any other remark what the step does.
    fn lit_by(&self, at: usize) -> (&Vec<usize>, &Vec<String>) {
        match self.lead_in.get(at) {
            Some(own) if own.looks_somewhere() || own.topic.is_some() => {
                (&own.attempts, &own.targets)
            }
            _ => (&self.attempts, &self.targets),
        }
    }

    /// A step for each remark of its lead-in, and then itself. What is too long to take in at once is cut between sentences.
    pub fn in_parts(&self) -> Vec<StepPart> {
        let whole = self.whole();
        let own = Remark {
            imagined: self.imagined.clone(),
            ..self.words.clone().into()
        };
        let mut parts: Vec<StepPart> = Vec::new();
        for (at, remark) in self.lead_in.iter().chain([&own]).enumerate() {
            let (attempts, targets) = self.lit_by(at);
            for (piece, words) in in_pieces(&remark.words).into_iter().enumerate() {
                let identity = match &remark.topic {
                    Some(topic) => format!("{piece} {topic}"),
                    None => format!("{} {whole}", parts.len()),
                };
                let mut step = Self::by(self.technique, words);
                step.attempts.clone_from(attempts);
                step.targets.clone_from(targets);
                step.imagined.clone_from(&remark.imagined);
                parts.push(StepPart {
                    step,
                    identity,
                    is_general: remark.topic.is_some(),
                });
            }
        }
        if let Some(last) = parts.last_mut() {
            last.step = Self {
                lead_in: Vec::new(),
                words: mem::take(&mut last.step.words),
                ..self.clone()
            };
        }
        parts
    }

    pub fn citing(mut self, attempts: impl IntoIterator<Item = usize>) -> Self {
        self.attempts.extend(attempts);
        self
    }

    pub fn pointing_at(mut self, targets: impl IntoIterator<Item: ToString>) -> Self {
        self.targets
            .extend(targets.into_iter().map(|key| key.to_string()));
        self
    }

    pub fn proving(mut self, mark: Mark, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.findings
            .extend(spots.into_iter().map(|spot| (spot, mark)));
        self
    }

    pub fn ruling_out(self, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.proving(
            Mark::Out,
            numbers.into_iter().map(|number| Spot::of([number])),
        )
    }

    pub fn direct(words: String) -> Self {
        Self::by(&RULE, words)
    }
}

/// In characters. It fits the table's pane at 80 by 24.
pub const LONGEST_PART: usize = 265;

/// Joins neighbouring paragraphs while they fit one part. Each must make sense with the one before out of sight.
pub fn in_screenfuls(paragraphs: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut screenfuls: Vec<String> = Vec::new();
    for paragraph in paragraphs.into_iter().filter(|words| !words.is_empty()) {
        match screenfuls.last_mut() {
            Some(last) if last.chars().count() + paragraph.chars().count() < LONGEST_PART => {
                *last += &format!(" {paragraph}")
            }
            _ => screenfuls.push(paragraph),
        }
    }
    screenfuls
}

/// The sentences that are not empty, as running text.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    joined(sentences.into_iter().filter(|words| !words.is_empty()), " ")
}

/// Of about one length.
fn in_pieces(text: &str) -> Vec<String> {
    let length = |text: &str| text.chars().count();
    let even_length = length(text) / length(text).div_ceil(LONGEST_PART).max(1);
    let mut pieces: Vec<String> = Vec::new();
    for sentence in ear::sentences(text) {
        match pieces.last_mut() {
            Some(piece)
                if length(piece) < even_length
                    && length(piece) + length(sentence) < LONGEST_PART =>
            {
                *piece += &format!(" {sentence}")
            }
            _ => pieces.push(sentence.to_owned()),
        }
    }
    pieces
}

pub struct StepPart {
    pub step: HintStep,
    /// The same for a part that says nothing new beside another.
    pub identity: String,
    pub is_general: bool,
}

/// Steps as running text, in which no principle is told twice.
pub fn told_in_turn<'a>(steps: impl IntoIterator<Item = &'a HintStep>) -> Vec<String> {
    let mut told = FxHashSet::default();
    let mut texts = Vec::new();
    for step in steps {
        let new = step
            .in_parts()
            .into_iter()
            .filter(|part| told.insert(part.identity.clone()));
        texts.push(joined(new.map(|part| part.step.words), " "));
    }
    texts.retain(|text| !text.is_empty());
    texts
}
