//! Corrente with other rules: other takes, several chains, or a last link that loses.
//! The computer plays it perfectly.

use std::fmt::{self, Display};
use std::rc::Rc;

use serde::Serialize;
use serde_json::json;

use super::LINKS;
use crate::cue::Cue;
use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::Target;
use crate::picture::{Ink, Line};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Refusal, all_of, joined, one_of, refusal, t, typed};

#[derive(Debug)]
pub struct Rules {
    pub sizes: Vec<usize>,
    /// It always has 1, so a move is always possible.
    pub takes: Vec<usize>,
    pub last_loses: bool,
}

impl Rules {
    pub fn takes_in_words(&self) -> String {
        match self.takes[..] {
            [.., most] if most > 3 && most == self.takes.len() => {
                t!("de 1 a {most}", "1 to {most}")
            }
            _ => one_of(&self.takes),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Take {
    /// From 0. There is none to name where there is one chain.
    chain: Option<usize>,
    links: usize,
}

impl Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.chain
            .iter()
            .try_for_each(|chain| write!(f, "{} ", chain + 1))?;
        self.links.fmt(f)
    }
}

impl Take {
    fn words(self) -> String {
        let links = LINKS.count(self.links);
        self.chain.map_or(links.clone(), |chain| {
            t!("{links} da corrente {}", "{links} of chain {}", chain + 1)
        })
    }
}

#[derive(Clone)]
pub struct Chains {
    pub rules: Rc<Rules>,
    /// Whether whoever is to move wins, for every position, by `index`.
    wins: Rc<[bool]>,
    left: Vec<usize>,
    moves: usize,
}

impl fmt::Debug for Chains {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (&self.rules, &self.left, self.moves).fmt(f)
    }
}

impl Chains {
    pub fn new(rules: Rules) -> Self {
        let mut wins = vec![rules.last_loses];
        for index in 1..rules.sizes.iter().map(|size| size + 1).product() {
            let mut stride = 1;
            let mut can_win = false;
            for size in &rules.sizes {
                let left = index / stride % (size + 1);
                can_win |= rules
                    .takes
                    .iter()
                    .any(|&take| take <= left && !wins[index - take * stride]);
                stride *= size + 1;
            }
            wins.push(can_win);
        }
        Self {
            left: rules.sizes.clone(),
            rules: rules.into(),
            wins: wins.into(),
            moves: 0,
        }
    }

    fn index(&self) -> usize {
        self.left
            .iter()
            .zip(&self.rules.sizes)
            .rev()
            .fold(0, |index, (left, size)| index * (size + 1) + left)
    }

    pub fn mover_wins(&self) -> bool {
        self.wins[self.index()]
    }

    fn has_several(&self) -> bool {
        self.left.len() > 1
    }

    pub fn takes(&self) -> Vec<Take> {
        let of = |(chain, &left): (usize, &usize)| {
            let chain = self.has_several().then_some(chain);
            self.rules
                .takes
                .iter()
                .filter(move |&&links| links <= left)
                .map(move |&links| Take { chain, links })
        };
        self.left.iter().enumerate().flat_map(of).collect()
    }

    pub fn after(&self, take: Take) -> Self {
        let mut next = Self {
            moves: self.moves + 1,
            ..self.clone()
        };
        next.left[take.chain.unwrap_or(0)] -= take.links;
        next
    }

    fn winning(&self) -> Option<Take> {
        self.takes()
            .into_iter()
            .find(|&take| !self.after(take).mover_wins())
    }

    fn remainder(&self) -> String {
        all_of(&self.left)
    }

    /// Why the opponent, who is to move, loses.
    fn why_safe(&self) -> String {
        let left = self.remainder();
        let replies = self.takes().into_iter().take(3).filter_map(|take| {
            let reply = self.after(take).winning()?;
            Some(t!(
                "a {}, responda {}",
                "to {}, reply {}",
                take.words(),
                reply.words()
            ))
        });
        match (self.index(), joined(replies, "; ")) {
            (0, _) => t!("O último elo fica com você.", "The last link is yours."),
            (_, replies) if replies.is_empty() => {
                t!("O último elo fica com ele.", "The last link is theirs.")
            }
            (_, replies) => t!(
                "Deixa {left}, e quem recebe isso perde: {replies}.",
                "It leaves {left}, and whoever gets that loses: {replies}."
            ),
        }
    }

    fn draw(&self) -> Vec<Line> {
        let chain = |(at, (&left, &size)): (usize, (&usize, &usize))| {
            let name = if self.has_several() {
                format!(" {}: ", at + 1)
            } else {
                " ".to_owned()
            };
            Line::new(Ink::Dim, name + &"·".repeat(size - left))
                .with(Ink::Blue, "O".repeat(left))
                .with(Ink::Bold, format!(" {left}"))
        };
        self.left
            .iter()
            .zip(&self.rules.sizes)
            .enumerate()
            .map(chain)
            .collect()
    }
}

impl Play for Chains {
    type Move = Take;

    fn turn(&self) -> Turn {
        let is_yours = self.moves.is_multiple_of(2);
        let takes = self.rules.takes_in_words();
        if self.index() == 0 {
            let who = if is_yours {
                t!("O computador", "The computer")
            } else {
                t!("Você", "You")
            };
            let phrase = t!("{who} marcou o último elo.", "{who} marked the last link.");
            return if is_yours == self.rules.last_loses {
                Turn::won(phrase)
            } else {
                Turn::lost(phrase)
            };
        }
        let prompt = match self.has_several() {
            _ if !is_yours => return Turn::Computer,
            true => Prompt::new(
                t!("Corrente e elos", "Chain and links"),
                t!(
                    "a corrente e os elos, como 2 1",
                    "the chain and the links, such as 2 1"
                ),
            ),
            false => Prompt::new(
                t!(
                    "Sua vez. Marque {takes} elos",
                    "Your turn. Mark {takes} links"
                ),
                takes,
            ),
        };
        Turn::Player(prompt.with_short(t!("Sua vez", "Your turn")))
    }

    fn read(&self, text: &str) -> Result<Take, Refusal> {
        let (chain, links) = match (&typed::pieces(text)[..], self.has_several()) {
            (&[chain, links], true) => {
                (Some(typed::number(chain, 1..=self.left.len())? - 1), links)
            }
            (&[links], false) => (None, links),
            _ => return Err(typed::not_understood()),
        };
        Ok(Take {
            chain,
            links: typed::number(links, 1..=99)?,
        })
    }

    fn play(&self, &take: &Take) -> Result<(Self, Event), Refusal> {
        if !self.rules.takes.contains(&take.links) {
            return Err(refusal!(
                "Não vale nesta fase: marque {} elos.",
                "Not in this stage: mark {} links.",
                self.rules.takes_in_words()
            ));
        }
        if !self.takes().contains(&take) {
            return Err(refusal!(
                "Não há tantos elos ali: restam {}.",
                "There are not so many there: {} left.",
                self.remainder()
            ));
        }
        let marked = take.words();
        let (who, words, brief) = match self.moves % 2 {
            0 => (
                "jogador",
                t!("Você marcou {marked}.", "You marked {marked}."),
                String::new(),
            ),
            _ => (
                "computador",
                t!("Ele marcou {marked}.", "It marked {marked}."),
                t!("Eu marco {marked}.", "I mark {marked}."),
            ),
        };
        let facts = json!({ who: take.links, "corrente": take.chain.unwrap_or(0) + 1 });
        Ok((
            self.after(take),
            Event::new(words, Cue::count(take.links))
                .with_brief(brief)
                .with_facts(facts),
        ))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Take> {
        Some(self.winning().unwrap_or_else(|| dice.pick(&self.takes())))
    }

    fn moves(&self) -> Option<Vec<Take>> {
        Some(self.takes())
    }

    fn count(&self) -> usize {
        self.moves.div_ceil(2)
    }

    fn view(&self) -> View {
        let left = t!("Elos que restam: {}.", "Links left: {}.", self.remainder());
        let details = vec![t!(
            "No início eram {}.",
            "At first there were {}.",
            all_of(&self.rules.sizes)
        )];
        let summary = if self.index() == 0 {
            Vec::new()
        } else {
            vec![left]
        };
        View {
            picture: self.draw(),
            brief: summary.concat(),
            summary,
            details,
            ..View::default()
        }
    }

    fn scene(&self, _: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        for (at, line) in self.draw().into_iter().enumerate() {
            scene.canvas.stamp(3 * at, 0, &[line]);
        }
        for take in self.takes() {
            let left = self.after(take).remainder();
            let words = t!("{}, deixa {left}", "{}, leaves {left}", take.words());
            let column = 1 + 4 * self
                .rules
                .takes
                .iter()
                .filter(|&&links| links < take.links)
                .count();
            let target = Target {
                preview: words.clone(),
                ..Target::new(take, words)
            };
            scene.place(
                3 * take.chain.unwrap_or(0) + 1,
                column,
                Ink::OnCyan,
                &format!("-{}", take.links),
                target,
            );
        }
        Scene {
            status: t!("Restam: {}", "Left: {}", self.remainder()),
            ..scene
        }
    }

    fn facts(&self) -> impl Serialize {
        let Rules {
            sizes,
            takes,
            last_loses,
        } = &*self.rules;
        json!({ "elos": sizes.iter().sum::<usize>(), "restam": self.left.iter().sum::<usize>(), "correntes": self.left, "retiradas": takes, "ultimo_perde": last_loses })
    }

    fn reveal(&self) -> Reveal {
        let first = Self {
            left: self.rules.sizes.clone(),
            ..self.clone()
        }
        .winning()
        .map(Take::words);
        Reveal::solution(t!(
            "Vencia quem começasse com {}.",
            "The winning start was {}.",
            first.unwrap_or_default()
        ))
    }

    fn hint(&self) -> Hint<Take> {
        let Some(take) = self.winning() else {
            return Hint::Lost(t!(
                "Quem recebe {} perde, e o computador não erra.",
                "Whoever gets {} loses, and the computer never slips.",
                self.remainder()
            ));
        };
        let second = match take.chain {
            Some(chain) => {
                t!(
                    "Há uma jogada que vence na corrente {}.",
                    "There is a winning move in chain {}.",
                    chain + 1
                )
            }
            None => {
                let losing = (0..self.after(take).index()).filter(|&left| !self.wins[left]);
                t!(
                    "Perde quem recebe: {}. Qual é o próximo?",
                    "These lose for whoever gets them: {}. Which is next?",
                    if losing.clone().count() == 0 {
                        t!("muito pouco", "very few")
                    } else {
                        joined(losing, ", ")
                    }
                )
            }
        };
        let first = t!(
            "Pense do fim: uma posição perde quando toda jogada dá ao outro uma que vence.",
            "Think from the end: a position loses when every move gives the other one that wins."
        );
        Hint::play(take, self.after(take).why_safe(), [first, second])
    }

    fn price(&self, &take: &Take) -> Option<Price> {
        let (Some(best), after) = (
            self.winning(),
            self.takes().contains(&take).then(|| self.after(take))?,
        ) else {
            return Some(Price::in_dead_end());
        };
        if !after.mover_wins() {
            return Some(Price::best(Cost::Chance(0.0), after.why_safe()));
        }
        let left = after.remainder();
        let better = self.after(best).remainder();
        let why = t!(
            "Deixou {left}, com que o outro vence. Deixar {better} vencia.",
            "It left {left}, which wins for the other. Leaving {better} would win."
        );
        Some(Price::new(Grade::Error, Cost::Chance(1.0), best, why))
    }
}
