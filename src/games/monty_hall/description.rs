//! A puzzle of Monty Hall as data, such as
//! `portas=5/escolhida=2/abertas=3.4/carros=1/habito=se-carro:3/favoritas=5:2/pede=fracao`.

use std::rc::Rc;

use super::chance::{ChanceForm, LARGEST_TERM, Reply};
use super::dilemma::Dilemma;
use super::door::DOORS;
use super::host::{Favourite, GameShow, Habit};
use crate::kit::dice::Dice;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, Fields, LineWriter, Names, word};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, refusal, t};

const MOST_DOORS: usize = 9;
const MOST_CARS: usize = 3;
const MOST_TIMES: usize = 9;

const PICKED: Phrase = Phrase::new("escolhida", "picked");
const OPENED: Phrase = Phrase::new("abertas", "opened");
const CARS: Phrase = Phrase::new("carros", "cars");
const HABIT: Phrase = Phrase::new("hábito", "habit");
const FAVOURITES: Phrase = Phrase::new("favoritas", "favourites");
const LIKED: Phrase = Phrase::new("preferida", "liked");
const ASKS: Phrase = Phrase::new("pede", "asks");

const IF_CAR: Phrase = Phrase::new("se carro", "if car");
const IF_GOAT: Phrase = Phrase::new("se bode", "if goat");
const STEADY_HABITS: Names<Habit> = Names(&[
    (Habit::Knowing, Phrase::new("sorteia", "draws")),
    (Habit::Lazy, Phrase::new("menores", "lowest")),
    (Habit::Clumsy, Phrase::new("não sabe", "unaware")),
]);
const CHANCE_FORMS: Names<ChanceForm> = Names(&[
    (ChanceForm::Fraction, Phrase::new("fração", "fraction")),
    (
        ChanceForm::Percentage,
        Phrase::new("porcentagem", "percentage"),
    ),
]);

#[derive(Clone, Debug)]
pub struct DoorsPuzzle {
    pub show: GameShow,
    /// The doors that hide one, and those that the host opened, in ascending order.
    pub cars: Vec<usize>,
    pub opened: Vec<usize>,
    /// How the chance of the door that is taken is asked for, if it is.
    pub chance_form: Option<ChanceForm>,
}

impl DoorsPuzzle {
    /// Plays the host's part once. There is no puzzle unless he showed only goats.
    pub fn draw(show: GameShow, dice: &mut Dice) -> Option<Self> {
        let offer = show.play(dice)?;
        Some(Self {
            show,
            cars: offer.cars,
            opened: offer.opened,
            chance_form: None,
        })
    }

    pub fn start(&self) -> Dilemma {
        let offer = self.show.offer(self.cars.clone(), self.opened.clone());
        Dilemma::new(self.show, offer, self.chance_form)
    }

    fn check(&self) -> Result<(), Refusal> {
        let show = &self.show;
        let shows_a_car = self.cars.iter().any(|car| self.opened.contains(car));
        if shows_a_car || !show.openings(&self.cars).contains(&self.opened) {
            return Err(refusal!(
                "Com os carros ali, o apresentador não abriria essas portas",
                "With the cars there, the host would not open those doors"
            ));
        }
        if show.doors - show.opens <= show.cars {
            return Err(refusal!(
                "Tem de sobrar uma porta fechada com bode",
                "A closed door with a goat must be left"
            ));
        }
        if show
            .favourite
            .zip(show.second_favourite)
            .is_some_and(|(one, other)| one.door == other.door)
        {
            return Err(refusal!(
                "As duas favoritas são a mesma porta",
                "The two favourites are the same door"
            ));
        }
        let draws_one_goat =
            show.opens == 1 && show.cars == 1 && !matches!(show.habit, Habit::Lazy | Habit::Clumsy);
        let is_in_play =
            |liked: Favourite| liked.door != show.picked && !self.opened.contains(&liked.door);
        if show
            .liked_door
            .is_some_and(|liked| !draws_one_goat || !is_in_play(liked))
        {
            return Err(refusal!(
                "A preferida é outra porta fechada, e pede um carro só e uma só porta sorteada",
                "The liked door is another closed one, and takes just one car and one door drawn"
            ));
        }
        Ok(())
    }
}

fn read_doors(
    fields: &mut Fields,
    name: Phrase,
    most: usize,
    doors: usize,
) -> Result<Vec<usize>, Refusal> {
    let mut listed = fields.list(name, 1..=most, |text| fields::number(text, 1..=doors))?;
    listed.sort_unstable();
    listed.dedup();
    Ok(listed)
}

fn read_habit(text: &str) -> Result<Habit, Refusal> {
    match text.split_once(':') {
        Some((name, times)) if IF_CAR.matches(name) => {
            Ok(Habit::Sly(fields::number(times, 2..=MOST_TIMES)?))
        }
        Some((name, times)) if IF_GOAT.matches(name) => {
            Ok(Habit::Helpful(fields::number(times, 2..=MOST_TIMES)?))
        }
        _ => STEADY_HABITS.read(text).map_err(|steady| {
            refusal!(
                "{}:N, {}:N, {steady}",
                "{}:N, {}:N, {steady}",
                word(IF_CAR),
                word(IF_GOAT)
            )
        }),
    }
}

fn habit_text(habit: Habit) -> String {
    match habit {
        Habit::Sly(times) => format!("{}:{times}", word(IF_CAR)),
        Habit::Helpful(times) => format!("{}:{times}", word(IF_GOAT)),
        steady => STEADY_HABITS.of(steady),
    }
}

fn favourite_text(favourite: Favourite) -> String {
    format!("{}:{}", favourite.door, favourite.times_likelier)
}

/// What earns the gold, and what a worksheet asks.
fn aim_and_question(form: Option<ChanceForm>) -> (String, String) {
    match form {
        None => (
            t!(
                "escolher a porta com mais chance de ter carro, mesmo que saia um bode",
                "pick the door most likely to hide a car, even if it turns out to be a goat"
            ),
            t!(
                "Qual porta tem mais chance?",
                "Which door is the likeliest?"
            ),
        ),
        Some(ChanceForm::Percentage) => (
            t!(
                "escolher a porta com mais chance de ter carro, e depois dizer a chance em porcentagem",
                "pick the door most likely to hide a car, then give its chance as a percentage"
            ),
            t!(
                "Qual porta tem mais chance, e quantos por cento?",
                "Which door is the likeliest, and by what percentage?"
            ),
        ),
        Some(ChanceForm::Fraction) => (
            t!(
                "escolher a porta com mais chance de ter carro, e depois dizer a chance, como 1 em 20",
                "pick the door most likely to hide a car, then give its chance, such as 1 in 20"
            ),
            t!(
                "Qual porta tem mais chance, e que fração é essa?",
                "Which door is the likeliest, and what fraction is its chance?"
            ),
        ),
    }
}

/// Whether the best door's chance is a fraction that a player can pick.
pub fn has_a_small_fraction(dilemma: &Dilemma) -> bool {
    let chance = dilemma
        .weights()
        .map(|weights| weights.chance_of(dilemma.best()));
    matches!(chance, Some(Reply::Fraction { whole, .. }) if whole <= LARGEST_TERM)
}

impl Description for DoorsPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let doors =
            fields.required(DOORS.heading(), |text| fields::number(text, 3..=MOST_DOORS))?;
        let read_favourite = |text: &str| {
            let [door, times] = fields::parts(text)?;
            Ok(Favourite {
                door: fields::number(door, 1..=doors)?,
                times_likelier: fields::number(times, 2..=MOST_TIMES)?,
            })
        };
        let opened = read_doors(fields, OPENED, doors - 2, doors)?;
        let cars = read_doors(fields, CARS, MOST_CARS, doors)?;
        let favourites = fields.list(FAVOURITES, 0..=2, read_favourite)?;
        let show = GameShow {
            doors,
            cars: cars.len(),
            picked: fields.required(PICKED, |text| fields::number(text, 1..=doors))?,
            opens: opened.len(),
            habit: fields.required(HABIT, read_habit)?,
            favourite: favourites.first().copied(),
            second_favourite: favourites.get(1).copied(),
            liked_door: fields.optional(LIKED, read_favourite)?,
        };
        let chance_form = fields.optional(ASKS, |text| CHANCE_FORMS.read(text))?;
        Ok(Self {
            show,
            cars,
            opened,
            chance_form,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(DOORS.heading(), self.show.doors);
        line.value(PICKED, self.show.picked);
        line.list(OPENED, &self.opened);
        line.list(CARS, &self.cars);
        line.value(HABIT, habit_text(self.show.habit));
        line.list(FAVOURITES, self.show.favourites().map(favourite_text));
        line.optional(LIKED, self.show.liked_door.map(favourite_text));
        line.optional(ASKS, self.chance_form.map(|form| CHANCE_FORMS.of(form)));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        self.check()?;
        let dilemma = self.start();
        if self.chance_form == Some(ChanceForm::Fraction) && !has_a_small_fraction(&dilemma) {
            return Err(refusal!(
                "Só peço a fração com um carro só, e se o denominador for até {LARGEST_TERM}",
                "I ask for the fraction only with one car, and a denominator of up to {LARGEST_TERM}"
            ));
        }
        let (aim, question) = aim_and_question(self.chance_form);
        let task = self
            .chance_form
            .map_or(WorksheetTask::NextMove, |_| WorksheetTask::Solution);
        let mut puzzle = Puzzle::new(
            dilemma.clone(),
            self.show.rule(&self.opened),
            Goal::RightDecision,
            aim,
        )
        .on_paper(task, question);
        puzzle.best_chance = Some(dilemma.chance(dilemma.best()));
        puzzle.with_other_luck = Some(Rc::new(move |dice| Rc::new(dilemma.with_other_cars(dice))));
        Ok(puzzle)
    }
}
