//! Draws shows with one car, whose odds can be worked out by hand.

use std::ops::RangeInclusive;

use super::chance::ChanceForm;
use super::description::{DoorsPuzzle, has_a_small_fraction};
use super::dilemma::Dilemma;
use super::host::{Favourite, GameShow, Habit};
use crate::kit::dice::Dice;

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Knowing,
    Lazy,
    Clumsy,
    /// Knowing, or at times lazy.
    Steady,
    /// Whether he opens depends on what the player has.
    Choosy,
    /// He always opens one door, and has one that he likes.
    Partial,
}

/// What is wanted of a show.
pub struct Recipe {
    pub doors: RangeInclusive<usize>,
    pub host: Host,
    /// How many doors have more than one ticket in the raffle.
    pub favourites: usize,
    pub asks: Asks,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Asks {
    Door,
    DoorAndChance,
    /// The one best door, which is not the one with the most tickets.
    Surprise,
    SurpriseAndChance,
}

const MOST_CLASSES: usize = 4;

/// The weights add up to no more than this, so that they can be worked out by hand.
const HEAVIEST_TOTAL: usize = 99;

/// Whether every fact of the show matters, and its odds can be worked out by hand.
pub fn is_clean(dilemma: &Dilemma) -> bool {
    let show = &dilemma.show;
    let mut special = show.favourites().chain(show.liked_door);
    let favourites_differ = show
        .second_favourite
        .zip(show.favourite)
        .is_none_or(|(one, other)| {
            one.door != other.door && one.times_likelier != other.times_likelier
        });
    let is_small = dilemma.weights().is_some_and(|weights| {
        weights.total() <= HEAVIEST_TOTAL && weights.classes() <= MOST_CLASSES
    });
    special.all(|special| !dilemma.offer.opened.contains(&special.door))
        && show
            .liked_door
            .is_none_or(|liked| liked.door != show.picked)
        && favourites_differ
        && is_small
}

fn surprises(dilemma: &Dilemma) -> bool {
    let best = dilemma.best();
    let favourites = dilemma.show.favourites();
    let favourite = favourites.max_by_key(|favourite| favourite.times_likelier);
    let mut closed = dilemma.offer.closed().into_iter();
    closed.all(|door| door == best || dilemma.cost(door) > 0.0)
        && favourite.is_none_or(|favourite| favourite.door != best)
}

impl Recipe {
    fn draw_show(&self, dice: &mut Dice) -> GameShow {
        let likes_a_door = matches!(self.host, Host::Partial);
        let doors = dice.within(&self.doors);
        // A door with no chance to give can be guessed, so then more of them stay closed.
        let most_opened = match self.asks {
            _ if likes_a_door => 1,
            Asks::Surprise => doors.saturating_sub(5).max(1),
            _ => (doors - 2).min(3),
        };
        let times = dice.between(2, 5);
        let habit = match self.host {
            Host::Knowing | Host::Partial => Habit::Knowing,
            Host::Lazy => Habit::Lazy,
            Host::Clumsy => Habit::Clumsy,
            Host::Steady => dice.pick(&[Habit::Knowing, Habit::Knowing, Habit::Lazy]),
            Host::Choosy => dice.pick(&[Habit::Sly(times), Habit::Helpful(times)]),
        };
        // A spared door seldom outweighs more tickets than these.
        let most_tickets = if likes_a_door { 4 } else { 9 };
        let [favourite, second, liked] = [most_tickets, most_tickets, 9].map(|most| Favourite {
            door: dice.between(1, doors),
            times_likelier: dice.between(2, most),
        });
        GameShow {
            doors,
            cars: 1,
            picked: dice.between(1, doors),
            opens: dice.between(1, most_opened),
            habit,
            favourite: (self.favourites > 0).then_some(favourite),
            second_favourite: (self.favourites > 1).then_some(second),
            liked_door: likes_a_door.then_some(liked),
        }
    }

    pub fn draw(&self, dice: &mut Dice) -> DoorsPuzzle {
        let asks_the_chance = matches!(self.asks, Asks::DoorAndChance | Asks::SurpriseAndChance);
        let must_surprise = matches!(self.asks, Asks::Surprise | Asks::SurpriseAndChance);
        let puzzle = dice.find(|dice| {
            let puzzle = DoorsPuzzle::draw(self.draw_show(dice), dice)?;
            let dilemma = puzzle.start();
            // That the doors are all alike is the very point of a host who knows nothing.
            let is_worthy = (dilemma.has_a_worse_door() || self.host == Host::Clumsy)
                && (!must_surprise || surprises(&dilemma))
                && is_clean(&dilemma)
                && (!asks_the_chance || has_a_small_fraction(&dilemma));
            is_worthy.then_some(puzzle)
        });
        DoorsPuzzle {
            chance_form: asks_the_chance.then_some(ChanceForm::Fraction),
            ..puzzle
        }
    }
}
