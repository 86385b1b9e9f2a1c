//! Corrente: two players mark one or two links in turn, and the last link wins.

mod chains;
mod coach;
mod info;
mod stages;

use serde::Serialize;
use serde_json::json;

use crate::cue::Cue;
use crate::dice::Dice;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::target::{Reach, Target};
use crate::picture::{Ink, Line};
use crate::rules::options::Level;
use crate::rules::price::Price;
use crate::rules::secret::Between;
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View};
use crate::text::{Noun, Phrase, Refusal, capitalised, joined, refusal, t};

type Links = Between<1, 2>;

const LINKS: Noun = Noun::new(Phrase::new("elo", "link"), Phrase::new("elos", "links"));
const MARKS: [(char, Ink); 2] = [('X', Ink::Blue), ('O', Ink::Magenta)];

#[derive(Clone, Debug)]
pub struct Corrente {
    size: usize,
    level: Level,
    /// The computer's side, if it plays: 0 is X and 1 is O.
    computer: Option<usize>,
    /// The links marked by each move so far.
    moves: Vec<usize>,
}

impl Corrente {
    fn left(&self) -> usize {
        self.size - self.moves.iter().sum::<usize>()
    }

    fn side(&self) -> usize {
        self.moves.len() % 2
    }

    fn name(&self, side: usize) -> String {
        match self.computer {
            Some(computer) if computer == side => t!("o computador", "the computer"),
            Some(_) => t!("você", "you"),
            None => t!("o jogador {}", "player {}", side + 1),
        }
    }

    /// The move that leaves a multiple of 3, if there is one.
    fn winning_move(&self) -> Option<Links> {
        Links::all()
            .into_iter()
            .find(|links| links.get() == self.left() % 3)
    }

    fn draw(&self) -> Vec<Line> {
        const PER_ROW: usize = 20;
        let marked = self
            .moves
            .iter()
            .enumerate()
            .flat_map(|(turn, &links)| vec![MARKS[turn % 2]; links]);
        let links: Vec<_> = marked.chain(vec![(' ', Ink::Dim); self.left()]).collect();
        let mut picture = Vec::new();
        for (row, links) in links.chunks(PER_ROW).enumerate() {
            let band = |draw: fn(char) -> String| {
                links.iter().map(|&(mark, ink)| (ink, draw(mark))).collect()
            };
            let numbers = (1..=links.len())
                .map(|i| (Ink::Dim, format!("{:>2} ", row * PER_ROW + i)))
                .collect();
            let bands = [
                band(|_| "╭─╮".into()),
                band(|mark| format!("┤{mark}├")),
                band(|_| "╰─╯".into()),
                numbers,
            ];
            picture.extend(bands.map(|band| Line::plain(" ").then(band)));
        }
        picture
    }
}

impl Play for Corrente {
    type Move = Links;

    fn turn(&self) -> Turn {
        let side = self.side();
        if self.left() == 0 {
            let winner = capitalised(&self.name(1 - side));
            let phrase = t!(
                "{winner} marcou o último elo.",
                "{winner} marked the last link."
            );
            return if self.computer == Some(1 - side) {
                Turn::lost(phrase)
            } else {
                Turn::won(phrase)
            };
        }
        let mark = MARKS[side].0;
        let text = match self.computer {
            Some(computer) if computer == side => return Turn::Computer,
            Some(_) => t!(
                "Sua vez, com {mark}. Marque 1 ou 2 elos",
                "Your turn, with {mark}. Mark 1 or 2 links"
            ),
            None => {
                t!(
                    "Jogador {}, com {mark}. Marque 1 ou 2 elos",
                    "Player {}, with {mark}. Mark 1 or 2 links",
                    side + 1
                )
            }
        };
        let short = if self.computer.is_some() {
            t!("Sua vez", "Your turn")
        } else {
            t!("Jogador {}", "Player {}", side + 1)
        };
        Turn::Player(Prompt::new(text, t!("1 ou 2", "1 or 2")).with_short(short))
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
        let mut next = self.clone();
        next.moves.push(links);
        let words = t!(
            "{} marcou {}.",
            "{} marked {}.",
            capitalised(&self.name(self.side())),
            LINKS.count(links)
        );
        let (who, brief) = match self.computer == Some(self.side()) {
            true => ("computador", t!("Eu marco {links}.", "I mark {links}.")),
            false => ("jogador", String::new()),
        };
        Ok((
            next,
            Event::new(words, Cue::count(links))
                .with_brief(brief)
                .with_facts(json!({ who: links })),
        ))
    }

    fn moves(&self) -> Option<Vec<Links>> {
        Some(Links::all().into_iter().take(self.left()).collect())
    }

    fn facts(&self) -> impl Serialize {
        json!({ "elos": self.size, "restam": self.left(), "marcados": self.moves, "vez": self.side() + 1 })
    }

    fn computer(&self, dice: &mut Dice) -> Option<Links> {
        let careful = match self.level {
            Level::Easy => false,
            // It never overlooks a win that is one move away.
            Level::Medium => self.left() <= 2 || dice.below(3) > 0,
            Level::Hard => true,
        };
        let any = dice.pick(&Links::all()[..self.left().min(2)]);
        Some(self.winning_move().filter(|_| careful).unwrap_or(any))
    }

    fn view(&self) -> View {
        let left = match self.left() {
            0 => None,
            1 => Some(t!("Resta 1 elo.", "1 link is left.")),
            left => Some(t!("Restam {left} elos.", "{left} links are left.")),
        };
        let mut picture = self.draw();
        picture.extend(left.iter().map(|left| Line::plain(format!(" {left}"))));
        let mut details = vec![t!(
            "A corrente tem {} elos.",
            "The chain has {} links.",
            self.size
        )];
        if !self.moves.is_empty() {
            let turns = self
                .moves
                .iter()
                .enumerate()
                .map(|(turn, links)| format!("{}, {links}", self.name(turn % 2)));
            details.push(t!(
                "Elos marcados, em ordem: {}.",
                "Links marked, in order: {}.",
                joined(turns, "; ")
            ));
        }
        let progress = Some(t!("elos que restam: {}", "links left: {}", self.left()));
        View {
            picture,
            progress,
            brief: left.clone().unwrap_or_default(),
            summary: left.into_iter().collect(),
            details,
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        let taken = self.size - self.left();
        let per_row = if request.columns > 60 { 20 } else { 10 };
        let is_tall = self.size.div_ceil(per_row) * 4 <= request.rows;
        let chosen = request
            .cursor
            .as_ref()
            .and_then(|key| key.parse().ok())
            .unwrap_or(0);
        let mut sides = self
            .moves
            .iter()
            .enumerate()
            .flat_map(|(turn, &links)| vec![turn % 2; links]);
        for link in 0..self.size {
            let row = link / per_row * if is_tall { 4 } else { 2 };
            let column = 1 + link % per_row * 3;
            let (ink, mark) = match sides.next() {
                Some(side) => ([Ink::OnCyan, Ink::OnYellow][side], MARKS[side].0),
                None if link < taken + chosen => {
                    (Ink::Magenta, MARKS[self.side()].0.to_ascii_lowercase())
                }
                None => (Ink::Plain, ' '),
            };
            let bands = ["╭─╮".to_owned(), format!("┤{mark}├"), "╰─╯".to_owned()];
            let bands = if is_tall {
                &bands[..]
            } else {
                &[format!("({mark})")]
            };
            (row..)
                .zip(bands)
                .for_each(|(row, band)| _ = scene.canvas.put(row, column, ink, band));
            let row = row + bands.len();
            let label = (link + 1).to_string();
            scene
                .canvas
                .put(row, column + 2 - label.len(), Ink::Dim, &label);
            if let links @ (1 | 2) = (link + 1).saturating_sub(taken) {
                let marked = LINKS.count(links);
                let left = self.left() - links;
                let preview = t!(
                    "Marcar {marked} deixa {left}",
                    "Marking {marked} leaves {left}"
                );
                let target = Target {
                    reach: Reach {
                        above: bands.len(),
                        beside: 1,
                    },
                    preview,
                    ..Target::new(
                        links,
                        t!("{marked}, deixa {left}", "{marked}, leaves {left}"),
                    )
                };
                scene.place(row, column + 2 - label.len(), Ink::Bold, &label, target);
            }
        }
        Scene {
            status: t!("Restam: {}", "Left: {}", self.left()),
            ..scene
        }
    }

    fn hint(&self) -> Hint<Links> {
        self.advice()
    }

    fn price(&self, links: &Links) -> Option<Price> {
        self.price_of(links)
    }

    fn count(&self) -> usize {
        (0..self.moves.len())
            .filter(|turn| self.computer != Some(turn % 2))
            .count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::solution(t!(
            "Vence quem deixa sempre um múltiplo de 3.",
            "Whoever always leaves a multiple of 3 wins."
        ))
    }
}
