//! Corrente: two players mark one or two links in turn, and the last link wins.

mod chains;
mod coach;
mod facts;
mod graded;
mod info;
mod link;
mod picture;
mod stages;

use serde::Serialize;

use self::chains::{Chains, LastLink, Rules};
use crate::cue::Cue;
use crate::dice::Dice;
use crate::marking::{Count, Markable, Positions};
use crate::options::Level;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::price::Price;
use crate::rules::secret::Between;
use crate::rules::{Event, Hint, HintStep, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, capitalised, refusal, t};
use facts::{MoveFacts, PositionFacts};

type Links = Between<1, 2>;

const LINKS: Noun = Noun::new(Phrase::new("elo", "link"), Phrase::new("elos", "links"));

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    First,
    Second,
}

impl Side {
    /// Whose turn it is after so many moves.
    fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }

    fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    fn number(self) -> usize {
        match self {
            Self::First => 1,
            Self::Second => 2,
        }
    }

    fn mark(self) -> char {
        match self {
            Self::First => 'X',
            Self::Second => 'O',
        }
    }
}

#[derive(Clone, Debug)]
pub struct Corrente {
    size: usize,
    level: Level,
    /// The computer's side, if it plays.
    computer: Option<Side>,
    /// The links marked by each move so far.
    moves: Vec<usize>,
}

/// The move that leaves a multiple of 3, if there is one.
fn winning_move(left: usize) -> Option<Links> {
    Links::new(left % 3)
}

impl Corrente {
    fn left(&self) -> usize {
        self.size - self.moves.iter().sum::<usize>()
    }

    fn side(&self) -> Side {
        Side::after(self.moves.len())
    }

    fn is_computer(&self, side: Side) -> bool {
        self.computer == Some(side)
    }

    fn name(&self, side: Side) -> String {
        match self.computer {
            Some(computer) if computer == side => t!("o computador", "the computer"),
            Some(_) => t!("você", "you"),
            None => t!("o jogador {}", "player {}", side.number()),
        }
    }

    fn legal_moves(&self) -> Vec<Links> {
        Links::all().into_iter().take(self.left()).collect()
    }
}

impl Play for Corrente {
    type Move = Links;

    fn turn(&self) -> Turn {
        let side = self.side();
        if self.left() == 0 {
            let winner = capitalised(&self.name(side.other()));
            let phrase = t!(
                "{winner} marcou o último elo.",
                "{winner} marked the last link."
            );
            return if self.is_computer(side.other()) {
                Turn::lost(phrase)
            } else {
                Turn::won(phrase)
            };
        }
        if self.is_computer(side) {
            return Turn::Computer;
        }
        let mark = side.mark();
        let wanted = t!("1 ou 2", "1 or 2");
        Turn::Player(match self.computer {
            Some(_) => Prompt::new(
                t!(
                    "Sua vez, com {mark}. Marque 1 ou 2 elos",
                    "Your turn, with {mark}. Mark 1 or 2 links"
                ),
                wanted,
            )
            .with_short(t!("Sua vez", "Your turn")),
            None => Prompt::new(
                t!(
                    "Jogador {}, com {mark}. Marque 1 ou 2 elos",
                    "Player {}, with {mark}. Mark 1 or 2 links",
                    side.number()
                ),
                wanted,
            )
            .with_short(t!("Jogador {}", "Player {}", side.number())),
        })
    }

    fn read(&self, text: &str) -> Result<Links, Refusal> {
        text.parse()
    }

    fn play(&self, links: &Links) -> Result<(Self, Event), Refusal> {
        let links = links.get();
        if links > self.left() {
            return Err(refusal!(
                "Só resta 1 elo: digite 1.",
                "Only 1 link is left: type 1."
            ));
        }
        let who = capitalised(&self.name(self.side()));
        let event = Event::new(
            t!("{} marcou {}.", "{} marked {}.", who, LINKS.count(links)),
            Cue::count(links),
        );
        let event = if self.is_computer(self.side()) {
            event
                .with_brief(t!("Eu marco {links}.", "I mark {links}."))
                .with_facts(MoveFacts::Computer(links))
        } else {
            event
                .with_brief(String::new())
                .with_facts(MoveFacts::Player(links))
        };
        let mut next = self.clone();
        next.moves.push(links);
        Ok((next, event))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Links> {
        let is_careful = match self.level {
            Level::Easy => false,
            // It never overlooks a win that is one move away.
            Level::Medium => self.left() <= 2 || dice.below(3) > 0,
            Level::Hard => true,
        };
        match winning_move(self.left()) {
            Some(links) if is_careful => Some(links),
            _ => Some(dice.pick(&self.legal_moves())),
        }
    }

    fn moves(&self) -> Option<Vec<Links>> {
        Some(self.legal_moves())
    }

    fn count(&self) -> usize {
        (0..self.moves.len())
            .filter(|&turn| !self.is_computer(Side::after(turn)))
            .count()
    }

    fn view(&self) -> View {
        picture::view(self)
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        picture::scene(self, request)
    }

    fn facts(&self) -> impl Serialize {
        PositionFacts {
            links: self.size,
            left: self.left(),
            marked: &self.moves,
            turn: self.side().number(),
        }
    }

    fn markable(&self) -> impl Markable + 'static {
        Positions(vec![Count {
            name: LINKS.plural.to_string(),
            unit: LINKS,
            now: self.left(),
            most_shown: self.size,
        }])
    }

    fn reveal(&self) -> Reveal {
        Reveal::solution(t!(
            "Vence quem deixa sempre um múltiplo de 3.",
            "Whoever always leaves a multiple of 3 wins."
        ))
    }

    fn hint(&self) -> Hint<Links> {
        coach::hint(self.left())
    }

    fn steps(&self) -> Vec<HintStep> {
        let rules = Rules {
            sizes: vec![self.left()],
            takes: vec![1, 2],
            last_link: LastLink::Wins,
        };
        Chains::new(rules).steps()
    }

    fn price(&self, &links: &Links) -> Option<Price> {
        Some(coach::price(self.left(), links))
    }
}
