//! Estrelas' rules: the stars that a guess earns, and what a count of stars says of the secret.

use std::ops::RangeInclusive;

use super::facts::{self, AnswerFacts, PositionFacts};
use super::techniques;
use crate::games::guessing::history::{Attempt, History};
use crate::games::guessing::narrowing::{self, NumberClue};
use crate::kit::cue::Cue;
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::{Event, HintStep, NamedPart, Prompt, Rule};
use crate::kit::text::{Noun, Phrase, Refusal, joined, one_of, refusal, some_numbers, t, typed};

const DISTANCES: Noun = Noun::feminine(["distância", "distâncias"], ["distance", "distances"]);

pub const RANGES: Phrase = Phrase::new("faixas", "ranges");

/// The numbers in play, and the most stars that a miss can show.
#[derive(Clone, Debug)]
pub struct Sky {
    pub range: RangeInclusive<usize>,
    pub most_stars: usize,
}

pub fn event(stars: usize) -> Event {
    let event = match stars {
        HIT => Event::default(),
        _ => Event {
            art: Line::new(Ink::CLUE, "*".repeat(stars)),
            ..Event::new(STARS.count(stars), Cue::count(stars).telling_all())
        },
    };
    event.with_facts(AnswerFacts { stars })
}

impl Sky {
    pub const USUAL: Self = Self {
        range: RANGE,
        most_stars: MOST_STARS,
    };

    /// Each doubling of the distance costs a star.
    pub fn stars(&self, guess: usize, secret: usize) -> usize {
        match guess.abs_diff(secret).checked_ilog2() {
            Some(doublings) => self.most_stars.min(MOST_STARS - doublings as usize),
            None => HIT,
        }
    }

    pub fn prompt(&self) -> Prompt {
        let (low, high) = self.range.clone().into_inner();
        let text = t!(
            "Entre com um valor entre {low} e {high}",
            "Enter a value between {low} and {high}"
        );
        Prompt::new(text, typed::a_number(low..=high)).with_short(t!("Valor", "Value"))
    }

    pub fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.range.clone())
    }

    pub fn facts(&self, tried: &History<usize, usize>) -> PositionFacts {
        PositionFacts {
            lowest: *self.range.start(),
            highest: *self.range.end(),
            attempts: facts::attempts(tried),
            most_stars: Some(self.most_stars),
            false_clues: None,
        }
    }
    /// The distances that give so many stars.
    pub fn distances(&self, stars: usize) -> RangeInclusive<usize> {
        let nearest = if stars == self.most_stars {
            1
        } else {
            1 << (MOST_STARS - stars)
        };
        nearest..=(2 << (MOST_STARS - stars)) - 1
    }

    /// The numbers that this answer alone leaves.
    pub fn left_by(&self, clue: Attempt<usize, usize>) -> Vec<usize> {
        let distances = self.distances(clue.answer);
        self.range
            .clone()
            .filter(|number| distances.contains(&number.abs_diff(clue.guess)))
            .collect()
    }

    /// Those that a guess in this sky can earn, the most first.
    pub fn counts_of_stars(&self) -> impl Iterator<Item = usize> {
        (1..=self.most_stars)
            .rev()
            .filter(|&stars| *self.distances(stars).start() < self.range.clone().count())
    }

    pub fn distance_in_words(&self, stars: usize) -> String {
        let (near, far) = self.distances(stars).into_inner();
        match far - near {
            0 => near.to_string(),
            1 => one_of([near, far]),
            _ => t!("{near} a {far}", "{near} to {far}"),
        }
    }

    pub fn with_how_to_play(&self, rule: Rule) -> Rule {
        let (first, last) = self.range.clone().into_inner();
        let example = self.most_stars.saturating_sub(1).max(2);
        let scale = self.counts_of_stars().map(|stars| {
            t!(
                "{}, distância de {}",
                "{}, a distance of {}",
                STARS.count(stars),
                self.distance_in_words(stars)
            )
        });
        rule.fact(t!(
            "Ache o meu número, de {first} a {last}. Quanto mais perto dele fica um palpite, mais estrelas o palpite ganha.",
            "Find my number, from {first} to {last}. The closer you guess, above or below, the more stars you get."
        ))
        .with_the_picture(t!(
            "Veja a tabela de baixo: com {}, você errou por {}.",
            "See the bottom table: with {}, you are {} away.",
            STARS.count(example),
            self.distance_in_words(example)
        ))
        .without_the_picture(t!(
            "As estrelas dizem a distância: {}.",
            "The stars tell the distance: {}.",
            joined(scale, "; ")
        ))
    }

    /// The picture's table of distances, a count of stars at a time.
    pub fn distances_by_name(&self) -> Vec<NamedPart> {
        let part = |stars| {
            let words = t!(
                "Com {}, a distância é de {}.",
                "With {}, the distance is {}.",
                STARS.count(stars),
                self.distance_in_words(stars)
            );
            NamedPart::new(DISTANCES, stars, words)
        };
        self.counts_of_stars().map(part).collect()
    }

    /// With the sums, down from the guess and up from it.
    pub fn meaning_of(&self, clue: Attempt<usize, usize>) -> String {
        let Attempt { guess, answer } = clue;
        let (below, above): (Vec<usize>, Vec<usize>) = self
            .left_by(clue)
            .into_iter()
            .partition(|&number| number < guess);
        let reached = |numbers: &[usize], end: &usize| match numbers {
            [] => t!(
                "você passa do {end}, onde os números acabam",
                "you go past {end}, where the numbers end"
            ),
            _ => t!("você encontra {}", "you reach {}", some_numbers(numbers)),
        };
        t!(
            "O {guess} ganhou {}, então o meu número fica a uma distância de {} dele. Descendo essa distância, {}. Subindo, {}.",
            "The guess {guess} earned {}, so my number is {} away from it. Going down that far, {}. Going up, {}.",
            STARS.spelt(answer),
            self.distance_in_words(answer),
            reached(&below, self.range.start()),
            reached(&above, self.range.end())
        )
    }

    /// The answers that `faixas` asks about: all so far, those to one guess, or a supposed one.
    fn asked_about(
        &self,
        tried: &History<usize, usize>,
        text: &str,
    ) -> Result<Vec<Attempt<usize, usize>>, Refusal> {
        let mut answers: Vec<_> = tried.in_order().copied().collect();
        match typed::pieces(text)[..] {
            [] => {}
            [guess] => {
                let guess = self.read(guess)?;
                answers.retain(|answer| answer.guess == guess);
            }
            [guess, stars] => {
                answers = vec![Attempt {
                    guess: self.read(guess)?,
                    answer: typed::number(stars, 1..=self.most_stars)?,
                }]
            }
            _ => return Err(typed::not_understood()),
        }
        if answers.is_empty() {
            return Err(refusal!(
                "Ainda não há essa resposta",
                "There is no such answer yet"
            ));
        }
        Ok(answers)
    }

    /// `None` if the line is no question.
    pub fn answer(
        &self,
        tried: &History<usize, usize>,
        line: &str,
    ) -> Option<Result<Vec<Event>, Refusal>> {
        let (verb, rest) = typed::verb_and_rest(line);
        if !RANGES.matches(verb) {
            return None;
        }
        Some(match self.asked_about(tried, rest) {
            Ok(answers) => Ok(answers
                .into_iter()
                .map(|answer| Event::said(self.meaning_of(answer)))
                .collect()),
            Err(problem) => Err(problem.asking_for(&t!(
                "{RANGES}, um palpite e as estrelas dele",
                "{RANGES}, a guess and its stars"
            ))),
        })
    }

    pub fn clues(&self, tried: &History<usize, usize>) -> Vec<NumberClue> {
        let clue = |(attempt, &answer)| NumberClue {
            attempt,
            meaning: self.meaning_of(answer),
            leaves: self.left_by(answer),
        };
        (1..).zip(tried.in_order()).map(clue).collect()
    }

    pub fn narrowing(&self, tried: &History<usize, usize>) -> Vec<HintStep> {
        narrowing::steps(
            &mut self.range.clone().collect(),
            &Vec::from_iter(&self.clues(tried)),
            [&techniques::BANDS, &techniques::CROSSING],
        )
    }
}

pub const RANGE: RangeInclusive<usize> = 32..=128;

pub const STARS: Noun = Noun::feminine(["estrela", "estrelas"], ["star", "stars"]);

/// For a guess that is off by one.
pub const MOST_STARS: usize = 7;

/// Stands for the right guess.
pub const HIT: usize = MOST_STARS + 1;
