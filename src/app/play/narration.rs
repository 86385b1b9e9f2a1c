//! A response as things to say, draw and play, in the order that suits the eye or the ear.

use crate::engine::manual::{help, strategy};
use crate::engine::round::Round;
use crate::engine::round::response::{
    Advice, Answer, Conclusion, Nudge, PlayedLine, Response, Status,
};
use crate::kit::cue::Cue;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::goal::Medal;
use crate::kit::rules::{Event, MOVES, Outcome, Position, Sound, Telling};
use crate::kit::text::{BULLETS, Medium, Refusal, joined, t};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Sight,
    Speech,
    /// By ear, with no more than changed and the next move depends on.
    BriefSpeech,
}

#[derive(Clone)]
pub enum Part {
    Sentence(Ink, String),
    /// A line that scripts read, so it is not wrapped for them.
    Whole(Ink, String),
    /// The line that starts with `Vitória` or `Derrota`.
    Outcome(Ink, Outcome),
    /// A puzzle's rule, at its start.
    Rule(Vec<(Ink, String)>),
    /// Paragraphs that may be longer than the screen.
    Pages(Vec<(Ink, String)>),
    /// A help screen, whose headings part it into sections.
    Sections(Vec<(Ink, String)>),
    /// An answer with a little picture before it.
    Illustrated(Line, String),
    /// The position's picture.
    Board,
    /// That of the position which a step imagines.
    Imagined(Rc<dyn Position>),
    /// A step's rough work.
    Sketch(Sketch),
    Sound(Cue),
}

impl Part {
    pub fn paragraphs(&self) -> Vec<(Ink, String)> {
        match self {
            Self::Sentence(ink, text) | Self::Whole(ink, text) => vec![(*ink, text.clone())],
            Self::Outcome(ink, outcome) => vec![(*ink, outcome.line())],
            Self::Illustrated(_, words) => vec![(Ink::Plain, words.clone())],
            Self::Pages(paragraphs) | Self::Sections(paragraphs) | Self::Rule(paragraphs) => {
                paragraphs.clone()
            }
            Self::Board | Self::Imagined(_) | Self::Sketch(_) | Self::Sound(_) => Vec::new(),
        }
    }
}

struct Narration<'a> {
    round: &'a Round,
    audience: Audience,
    parts: Vec<Part>,
}

pub fn narrate(round: &Round, response: &Response, audience: Audience) -> Vec<Part> {
    let mut narration = Narration {
        round,

        audience,
        parts: Vec::new(),
    };
    narration.answer(&response.answer);
    narration.parts
}

fn words(event: &Event, audience: Audience) -> &String {
    match &event.brief {
        Some(brief) if audience == Audience::BriefSpeech => brief,
        _ => &event.words,
    }
}

/// By ear, a line of many moves is answered with the last one alone.
fn events_of(played: &PlayedLine, audience: Audience) -> Vec<Event> {
    match &played.moves[..] {
        [_, .., last] if audience != Audience::Sight => {
            let made = MOVES.count(played.moves.len());
            let mut events = last.clone();
            events[0].words = t!(
                "Você fez {made}. A última: {}",
                "You made {made}. The last: {}",
                events[0].words
            );
            events[0].brief = Some(t!("Você fez {made}.", "You made {made}."));
            events
        }
        moves => moves.concat(),
    }
}

/// A fact to a paragraph, and then the goal. Each has a sign, which sets the twist off where there is no colour.
pub fn rule_on_screen(round: &Round) -> Vec<(Ink, String)> {
    let [twist, fact, goal] = BULLETS;
    let mut paragraphs = Vec::new();
    for each in round.rule().facts(Telling::OnScreen) {
        let (ink, bullet) = if each.is_the_twist() {
            (Ink::Strong, twist)
        } else {
            (Ink::Plain, fact)
        };
        paragraphs.push((ink, format!("{bullet}{}", each.words)));
    }
    paragraphs.extend(
        round
            .goal_sentence()
            .map(|words| (Ink::CLUE, format!("{goal}{words}"))),
    );
    paragraphs
}

fn plain(lines: &[String]) -> Vec<(Ink, String)> {
    lines
        .iter()
        .map(|line| (Ink::Plain, line.clone()))
        .collect()
}

impl Narration<'_> {
    fn say(&mut self, ink: Ink, sentence: &str) {
        self.parts.push(Part::Sentence(ink, sentence.to_owned()));
    }

    fn list(&mut self, lines: &[String]) {
        self.parts.push(Part::Pages(plain(lines)));
    }

    fn sound(&mut self, sound: Option<Sound>) {
        self.parts.extend(sound.map(|sound| Part::Sound(sound.cue)));
    }

    fn state(&mut self, spent: &Option<String>) {
        let view = self.round.view();
        if self.audience != Audience::Sight {
            let mut sentences = [spent.as_slice(), &view.whole()].concat();
            if sentences.is_empty() {
                sentences = self.round.history();
            }
            return self.list(&sentences);
        }
        if view.needs_history {
            self.list(&self.round.history());
        }
        self.parts.push(Part::Board);
        self.list(&[view.caption.as_slice(), spent.as_slice()].concat());
    }

    fn events(&mut self, events: &[Event]) {
        let audience = self.audience;
        let events = events
            .iter()
            .filter(|event| !words(event, audience).is_empty());
        if audience != Audience::Sight {
            return self.say(
                Ink::Plain,
                &joined(events.map(|event| words(event, audience)), " "),
            );
        }
        for Event { art, words, .. } in events {
            match art.width() {
                0 => self.say(Ink::Plain, words),
                _ => self
                    .parts
                    .push(Part::Illustrated(art.clone(), words.clone())),
            }
        }
    }

    /// What happened, and where that leaves the player.
    fn played(&mut self, events: &[Event], refusal: Option<&Refusal>) {
        let status = &self.round.status();
        if let Status::Over(conclusion) = status {
            return self.conclude(events, conclusion);
        }
        // By ear the refusal comes first, as the result; on screen it comes last, by the prompt.
        let refused = refusal.map(|sentence| Part::Sentence(Ink::BAD, sentence.to_string()));
        if self.audience != Audience::Sight {
            self.parts.extend(refused);
            self.events(events);
            if self.audience == Audience::Speech {
                self.say_each(&self.round.shown().glance().summary);
            } else {
                self.say(Ink::Plain, &self.round.shown().glance().brief);
            }
        } else {
            self.events(events);
            self.parts.push(Part::Board);
            self.parts.extend(refused);
        }
        if let Status::Stuck(why) = status {
            let sentence = t!(
                "Sem saída! {why} Digite desfazer, recomecar ou desistir.",
                "Stuck! {why} Type undo, restart or resign."
            );
            self.parts.push(Part::Whole(Ink::CLUE, sentence));
        }
        if refusal.is_some() {
            self.sound((self.round.game().sounds)().refusal);
        } else if let Some(event) = events.iter().rfind(|event| !event.cue.is_silent()) {
            self.parts.push(Part::Sound(event.cue.clone()));
        }
    }

    fn conclude(&mut self, events: &[Event], conclusion: &Conclusion) {
        let outcome = &conclusion.outcome;
        let by_ear = self.audience != Audience::Sight;
        // By ear, a win is the result, and must come first.
        if !(by_ear && outcome.won) {
            self.events(events);
        }
        if !by_ear {
            self.parts.push(Part::Board);
        }
        let mut ink = if conclusion.is_success() {
            Ink::On(Role::Good)
        } else {
            Ink::BAD
        };
        if let Some(decision) = conclusion.decision() {
            self.say(ink, &decision);
            ink = Ink::Quiet;
        }
        self.parts.push(Part::Outcome(ink, outcome.clone()));
        self.say_each(conclusion.medal.as_slice());
        self.say_each(conclusion.pace.as_slice());
        self.say_each(conclusion.idea.as_slice());
        if self.audience == Audience::BriefSpeech {
            self.say_each(conclusion.review.in_a_sentence().as_slice());
        } else {
            self.say_each(&conclusion.review.in_short());
        }
        if by_ear {
            self.say_each(self.round.view().revelation.as_slice());
        }
        match &conclusion.share {
            Some(share) if by_ear => self.say(Ink::Plain, &share.sentence()),
            Some(share) => self.say_each(&share.lines()),
            None => {}
        }
        if conclusion.is_success() {
            let medal = conclusion
                .medal_won
                .filter(|_| (self.round.game().sounds)().has_tones);
            self.parts.push(Part::Sound(
                medal
                    .map(Medal::cue)
                    .unwrap_or_default()
                    .then(Cue::carnival()),
            ));
        } else {
            self.sound((self.round.game().sounds)().loss);
        }
    }

    fn rule(&self) -> Vec<(Ink, String)> {
        if self.audience == Audience::Sight {
            return rule_on_screen(self.round);
        }
        plain(
            &[
                self.round.rule().sentences(Telling::ByEar),
                Vec::from_iter(self.round.goal_sentence()),
            ]
            .concat(),
        )
    }

    fn opened(&mut self, events: &[Event]) {
        let is_a_puzzle = self.round.puzzle.is_some();
        if is_a_puzzle {
            self.parts.push(Part::Rule(self.rule()));
            self.say_each(self.round.opening_idea().as_slice());
        }
        if self.audience != Audience::Sight {
            // The whole position is told once, however short the later answers are.
            self.audience = Audience::Speech;
            if is_a_puzzle {
                self.say_each(&self.round.view().clues);
            } else {
                self.say_each(&self.round.view().opening);
            }
        }
        self.played(events, None);
        if is_a_puzzle && self.audience != Audience::Sight && self.round.outcome().is_none() {
            self.say_each(&self.round.view().details);
        }
    }

    fn hint(&mut self, advice: &Advice) {
        let mv = match Medium::current() {
            Medium::Read => advice.mv.clone(),
            Medium::Heard => self.round.position().for_a_voice(&advice.mv),
        };
        self.parts
            .push(Part::Whole(Ink::ACCENT, t!("Dica: {mv}", "Hint: {mv}")));
        self.parts.push(Part::Whole(Ink::Plain, advice.why.clone()));
    }

    fn step(&mut self, nudge: &Nudge) {
        let Nudge {
            step, number, mv, ..
        } = nudge;
        self.say(
            Ink::Plain,
            &t!("Passo {number}: {}", "Step {number}: {}", step.words),
        );
        match self.round.imagined_by(step) {
            Some(position) if self.audience == Audience::Sight => {
                self.parts.push(Part::Imagined(position))
            }
            // Told again after a move that was rejected, it would pass for that move's result.
            Some(_) if nudge.imagines_the_same => {}
            Some(position) => {
                let summary = position.view().summary;
                self.say(
                    Ink::Plain,
                    &t!(
                        "Até aqui, ficaria assim. {}",
                        "So far, it would be like this. {}",
                        joined(summary.first(), "")
                    ),
                );
            }
            None => {}
        }
        // The move keeps the sketch of the step before it, which a transcript has just printed.
        if self.audience == Audience::Sight && !step.imagined.sketch.is_empty() && mv.is_none() {
            self.parts.push(Part::Sketch(step.imagined.sketch.clone()));
        }
    }

    /// A round with rules of its own tells them first.
    fn help(&mut self) {
        let own_rules = if self.round.puzzle.is_some() {
            self.rule()
        } else {
            plain(&self.round.own_numbers())
        };
        let game = self.round.game();
        let paragraphs = if own_rules.is_empty() {
            help::screen(game)
        } else {
            let heading = (Ink::ACCENT, t!("Esta partida", "This round"));
            [vec![heading], own_rules, help::screen_for_a_variant(game)].concat()
        };
        self.parts.push(Part::Sections(paragraphs));
    }

    fn answer(&mut self, answer: &Answer) {
        match answer {
            Answer::Played(played) => {
                let events = events_of(played, self.audience);
                self.played(&events, played.refusal.as_ref());
            }
            Answer::Opened(events) => self.opened(events),
            Answer::Reply(events) => {
                let lines = events
                    .iter()
                    .map(|event| words(event, self.audience).clone());
                self.list(&Vec::from_iter(lines));
            }
            Answer::Refused(sentence) => {
                self.say(Ink::BAD, &sentence.to_string());
                self.sound((self.round.game().sounds)().refusal);
            }
            Answer::Hint(advice) => self.hint(advice),
            Answer::Nudge(nudge) => self.step(nudge),
            Answer::Help => self.help(),
            Answer::Rule => self.parts.push(Part::Pages(self.rule())),
            Answer::Strategy => self.parts.push(Part::Sections(strategy::paragraphs(
                self.round.game(),
                self.audience == Audience::Sight,
            ))),
            Answer::State { spent, notes } => {
                self.state(spent);
                self.list(notes);
            }
            Answer::Pencilled(sentence) => self.say(Ink::Plain, sentence),
            Answer::Lines(lines) => self.list(lines),
            Answer::Rematch(_) | Answer::Left => {}
        }
    }

    fn say_each(&mut self, sentences: &[String]) {
        for sentence in sentences {
            self.say(Ink::Plain, sentence);
        }
    }
}
