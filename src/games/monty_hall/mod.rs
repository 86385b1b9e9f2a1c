//! Monty Hall: pick a door, see a goat behind another, then swap or stay.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::rules::cue::{Cue, Sound};
use crate::rules::options::Options;
use crate::rules::picture::{Ink, Line, beside};
use crate::rules::price::{Cost, Grade, Price};
use crate::rules::scene::{Look, Scene, Target};
use crate::rules::secret::{Between, required};
use crate::rules::{Event, Game, Help, Hint, Info, Par, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{Phrase, t, typed};

type Door = Between<1, 3>;

const SWAP: Phrase = Phrase("trocar", "swap");
const STAY: Phrase = Phrase("manter", "stay");

const GOAT: [&str; 4] = ["  ))        ", " (oo)____,  ", "  \\/(    )  ", "    ||  ||  "];
const CAR: [&str; 4] = ["    ____    ", " __/_||_\\__ ", "|_  ____  _|", "  (o)  (o)  "];
const SHUT: [&str; 4] = ["░░░░░░░░░░░░", "░░░░░░░░░░░░", "░░░░░░░░░ o░", "░░░░░░░░░░░░"];

pub enum Move {
    /// The player's pick, or the door that the host opens.
    Door(Door),
    Swap,
    Stay,
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Door(door) => door.fmt(f),
            Self::Swap => SWAP.fmt(f),
            Self::Stay => STAY.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Picking,
    Picked(Door),
    Offered { picked: Door, opened: Door },
    Over { kept: Door, swapped: bool },
}

#[derive(Debug)]
pub struct MontyHall {
    car: Door,
    stage: Stage,
}

fn other_than(a: Door, b: Door) -> Vec<Door> {
    Door::all().into_iter().filter(|&door| door != a && door != b).collect()
}

impl MontyHall {
    fn yours(&self) -> Option<Door> {
        match self.stage {
            Stage::Picking => None,
            Stage::Picked(picked) | Stage::Offered { picked, .. } | Stage::Over { kept: picked, .. } => Some(picked),
        }
    }

    /// A door's art and ink, and the name of what it shows.
    fn face(&self, door: Door) -> ([&'static str; 4], Ink, Phrase) {
        let is_open = match self.stage {
            Stage::Picking | Stage::Picked(_) => false,
            Stage::Offered { opened, .. } => door == opened,
            Stage::Over { .. } => true,
        };
        match (is_open, door == self.car) {
            (false, _) => (SHUT, Ink::Blue, Phrase("fechada", "closed")),
            (true, true) => (CAR, Ink::Blue, Phrase("carro", "car")),
            (true, false) => (GOAT, Ink::Magenta, Phrase("bode", "goat")),
        }
    }

    fn keep(&self, kept: Door, swapped: bool) -> (Stage, Event) {
        let facts = json!({ "escolhida": kept.get(), "trocou": swapped, "carro": self.car.get() });
        (Stage::Over { kept, swapped }, Event::default().with(facts))
    }

    /// A door's picture, and the sentence that says the same.
    fn show(&self, door: Door) -> (Vec<Line>, String) {
        let ((art, ink, content), yours) = (self.face(door), self.yours() == Some(door));
        let frame = if yours { Ink::Blue } else { Ink::Plain };
        let yours = if yours { t!(", a sua", ", yours") } else { String::new() };
        let mut picture = vec![Line::new(frame, format!(" ╭───── {door} ──────╮"))];
        picture.extend(art.map(|row| Line::new(frame, " │ ").with(ink, row).with(frame, " │")));
        picture.push(Line::new(frame, " ┴──────────────┴"));
        picture.push(Line::new(frame, format!(" {:^16}", format!("{content}{yours}"))));
        (picture, t!("Porta {door}{yours}: {content}.", "Door {door}{yours}: {content}."))
    }
}

impl Game for MontyHall {
    const INFO: Info = Info {
        pitch: Phrase(
            "Escolha uma porta, veja um bode em outra e decida se troca.",
            "Pick a door, see a goat behind another, and decide whether to swap.",
        ),
        secret: Some(Phrase("a porta do carro, de 1 a 3", "the car's door, from 1 to 3")),
        rival: Some([SWAP, STAY]),
        ..Info::new(Phrase("Monty Hall", "Monty Hall"), Phrase("trocar de porta ou não?", "swap doors or stay?"))
    };
    type Secret = Door;

    fn help() -> Help {
        Help {
            story: t!(
                "É domingo, e você está na final do programa de auditório. Atrás de uma das três portas há um carro. Atrás das outras, dois bodes mastigam o cenário.",
                "It is Sunday, and you are in the final of a game show. Behind one of three doors is a car. Behind the others, two goats are chewing the scenery."
            ),
            rules: t!(
                "Você escolhe uma porta. O apresentador, que sabe onde está o carro, sempre abre outra, com um bode. Então você decide se troca para a porta que sobrou ou se mantém a sua.",
                "You pick a door. The host, who knows where the car is, always opens another, with a goat. Then you decide whether to swap to the door that is left or stay with yours."
            ),
            typing: t!(
                "Digite 1, 2 ou 3. Depois, trocar ou manter; sim e não também servem.",
                "Type 1, 2 or 3. Then swap or stay; yes and no work too."
            ),
            example: t!(
                "Você escolhe a porta 1, e ele mostra um bode na 3. Você digita trocar e fica com a porta 2. Trocar vence 2 vezes em 3: é essa a chance de a primeira porta ter um bode, e então a porta que sobra tem o carro.",
                "You pick door 1, and he shows a goat behind 3. You type swap and get door 2. Swapping wins 2 times in 3: that is the chance that your first door has a goat, and then the door that is left has the car."
            ),
            strategy: t!(
                "Troque. Em 2 de cada 3 vezes, sua primeira porta tem um bode. Nesses casos o apresentador é obrigado a mostrar o outro bode, e a porta que sobra tem o carro. Manter só ganha se você acertou de primeira: 1 vez em 3.",
                "Swap. 2 times in 3, your first door has a goat. Then the host has to show the other goat, and the door that is left has the car. Staying wins only if your first pick was right: 1 time in 3."
            ),
        }
    }

    fn sounds() -> Vec<Sound> {
        vec![Sound::new(
            t!("O apresentador abre uma porta, por exemplo a 3", "The host opens a door, 3 for instance"),
            t!("o número dela, em notas ou bipes", "its number, in notes or beeps"),
            Cue::count(3),
        )]
    }

    fn par(_: &Options, _: Option<Self::Secret>) -> Par {
        Par::Wins(2.0 / 3.0)
    }

    fn secrets(_: &Options) -> Vec<Door> {
        Door::all()
    }

    fn start(_: &Options, car: Option<Door>) -> Result<Self, String> {
        Ok(Self { car: required(car)?, stage: Stage::Picking })
    }
}

impl Play for MontyHall {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.stage {
            Stage::Picking => Turn::Player(Prompt::new(
                t!("Escolha a porta 1, 2 ou 3", "Pick door 1, 2 or 3"),
                t!("1, 2 ou 3", "1, 2 or 3"),
            )),
            Stage::Picked(_) => Turn::Computer,
            Stage::Offered { picked, opened } => Turn::Player(Prompt::new(
                t!(
                    "Trocar para a porta {}? Digite trocar ou manter",
                    "Swap to door {}? Type swap or stay",
                    other_than(picked, opened)[0]
                ),
                t!("{SWAP} ou {STAY}", "{SWAP} or {STAY}"),
            )),
            Stage::Over { kept, swapped } => {
                let choice = if swapped { t!("trocou", "swapped") } else { t!("manteve a porta", "stayed") };
                if kept == self.car {
                    Turn::won(t!("Você {choice} e ganhou o carro.", "You {choice} and won the car."))
                } else {
                    Turn::lost(t!(
                        "Você {choice} e ganhou um bode. {}",
                        "You {choice} and got a goat. {}",
                        self.reveal().sentence
                    ))
                }
            }
        }
    }

    fn read(&self, text: &str) -> Result<Move, String> {
        if !matches!(self.stage, Stage::Offered { .. }) {
            return text.parse().map(Move::Door);
        }
        let answer = typed::yes_or_no(text);
        if answer == Some(true) || SWAP.matches(text) || Phrase("troco", "switch").matches(text) {
            Ok(Move::Swap)
        } else if answer == Some(false) || STAY.matches(text) || Phrase("mantenho", "keep").matches(text) {
            Ok(Move::Stay)
        } else {
            Err(typed::not_understood())
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), String> {
        let (stage, event) = match (self.stage, mv) {
            (Stage::Picking, &Move::Door(door)) => (
                Stage::Picked(door),
                Event::new(t!("Você escolheu a porta {door}.", "You picked door {door}."), Cue::default())
                    .or_just(String::new())
                    .with(json!({ "escolhida": door.get() })),
            ),
            (Stage::Picked(picked), &Move::Door(opened)) if opened != picked && opened != self.car => {
                let words =
                    t!("O apresentador abre a porta {opened}: um bode!", "The host opens door {opened}: a goat!");
                (
                    Stage::Offered { picked, opened },
                    Event::new(words, Cue::count(opened.get()))
                        .or_just(t!("Bode na porta {opened}.", "A goat behind door {opened}."))
                        .with(json!({ "aberta": opened.get() })),
                )
            }
            (Stage::Offered { picked, .. }, Move::Stay) => self.keep(picked, false),
            (Stage::Offered { picked, opened }, Move::Swap) => self.keep(other_than(picked, opened)[0], true),
            _ => return Err(out_of_turn()),
        };
        Ok((Self { car: self.car, stage }, event))
    }

    fn computer(&self, dice: &mut Dice) -> Option<Move> {
        let Stage::Picked(picked) = self.stage else { return None };
        Some(Move::Door(dice.pick(&other_than(picked, self.car))))
    }

    fn moves(&self) -> Option<Vec<Move>> {
        Some(match self.stage {
            Stage::Offered { .. } => vec![Move::Swap, Move::Stay],
            _ => Door::all().into_iter().map(Move::Door).collect(),
        })
    }

    fn facts(&self) -> Value {
        let doors: Value = Door::all().into_iter().map(|door| self.face(door).2.id()).collect();
        json!({ "portas": doors, "escolhida": self.yours().map(Door::get) })
    }

    fn view(&self) -> View {
        let (doors, sentences): (Vec<_>, Vec<_>) = Door::all().into_iter().map(|door| self.show(door)).unzip();
        View { picture: beside(doors, 2), summary: vec![sentences.join(" ")], ..View::default() }
    }

    fn scene(&self, look: &Look) -> Scene {
        let mut scene = Scene::default();
        // A narrow door shows the middle of its picture.
        let (inner, gap) = if look.columns > 54 { (12, 5) } else { (10, 1) };
        for (at, door) in Door::all().into_iter().enumerate() {
            let ((art, ink, content), is_yours) = (self.face(door), self.yours() == Some(door));
            let (left, frame) = (at * (inner + 2 + gap), if is_yours { Ink::Bold } else { Ink::Dim });
            let ink = if art == CAR { Ink::OnGreen } else { ink };
            scene.canvas.put(0, left, frame, &format!("╭{}╮", "─".repeat(inner)));
            for (row, band) in (1..).zip(art) {
                let band: String = band.chars().skip((12 - inner) / 2).take(inner).collect();
                scene.canvas.stamp(row, left, &[Line::new(frame, "│").with(ink, band).with(frame, "│")]);
            }
            scene.canvas.put(5, left, frame, &format!("┴{}┴", "─".repeat(inner)));
            let caption = if is_yours {
                t!("a sua", "yours")
            } else if art == SHUT {
                String::new()
            } else {
                content.to_string()
            };
            scene.canvas.put(
                7,
                left,
                if is_yours { Ink::Magenta } else { Ink::Plain },
                &format!("{caption:^0$}", inner + 2),
            );
            let (mv, words) = match self.stage {
                Stage::Picking => (Move::Door(door), t!("Escolher a porta {door}", "Pick door {door}")),
                Stage::Offered { .. } if is_yours => (Move::Stay, t!("Manter a porta {door}", "Stay with door {door}")),
                Stage::Offered { opened, .. } if opened != door => {
                    (Move::Swap, t!("Trocar para a porta {door}", "Swap to door {door}"))
                }
                _ => {
                    scene.canvas.put(6, left + inner / 2, Ink::Dim, &door.to_string());
                    continue;
                }
            };
            let target = Target {
                key: door.to_string(),
                reach: (6, inner / 2),
                preview: words.clone(),
                ..Target::new(mv, words)
            };
            scene.place(6, left + inner / 2, Ink::Bold, &door.to_string(), target);
        }
        scene
    }

    fn hint(&self) -> Hint<Move> {
        match self.stage {
            Stage::Offered { picked, opened } => Hint::play(
                Move::Swap,
                t!(
                    "A porta {picked} tinha 1 chance em 3, e continua tendo. As outras 2 chances eram das portas {opened} e {0}; como a {opened} tem um bode, ficaram todas com a {0}.",
                    "Door {picked} had 1 chance in 3, and still has. The other 2 chances belonged to doors {opened} and {0}; as {opened} has a goat, both now lie with {0}.",
                    other_than(picked, opened)[0]
                ),
                [
                    t!(
                        "Quando você escolheu a porta {picked}, que chance ela tinha? O bode da {opened} muda isso?",
                        "When you picked door {picked}, what chance did it have? Does the goat behind {opened} change that?"
                    ),
                    t!(
                        "Imagine o carro em cada uma das 3 portas. Em quantos desses casos ele está na {picked}?",
                        "Imagine the car behind each of the 3 doors. In how many of those cases is it behind {picked}?"
                    ),
                ],
            ),
            _ => Hint::play(
                Move::Door(Door::all()[0]),
                t!(
                    "Por enquanto é um chute: cada porta tem 1 chance em 3. A decisão que importa vem depois.",
                    "For now it is a guess: each door has 1 chance in 3. The choice that matters comes next."
                ),
                [
                    t!(
                        "Você sabe algo sobre alguma porta que não saiba das outras?",
                        "Do you know anything about one door that you do not know about the others?"
                    ),
                    t!(
                        "As portas são iguais por enquanto. Guarde o raciocínio para depois do bode.",
                        "The doors are alike for now. Save your thinking for after the goat."
                    ),
                ],
            ),
        }
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        let odds = t!("Manter ganha 1 vez em 3; trocar ganha 2.", "Staying wins 1 time in 3; swapping wins 2.");
        Some(match mv {
            Move::Door(_) => {
                Price::best(Cost::Chance(0.0), t!("Cada porta tinha 1 chance em 3.", "Each door had 1 chance in 3."))
            }
            Move::Swap => Price { is_sudden: true, ..Price::best(Cost::Chance(0.0), odds) },
            Move::Stay => Price { is_sudden: true, ..Price::new(Grade::Weak, Cost::Chance(1.0 / 3.0), SWAP, odds) },
        })
    }

    fn count(&self) -> usize {
        match self.stage {
            Stage::Picking => 0,
            Stage::Picked(_) | Stage::Offered { .. } => 1,
            Stage::Over { .. } => 2,
        }
    }

    fn reveal(&self) -> Reveal {
        Reveal::secret(self.car, t!("O carro estava na porta {}.", "The car was behind door {}.", self.car))
    }
}
