//! Hosts with other habits, and the exact odds against each.

use serde::Serialize;

use super::offer::Offer;
use crate::kit::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Opens doors with goats, at random.
    Knowing,
    /// Opens the lowest doors with goats.
    Lazy,
    /// Does not know where the cars are.
    Clumsy,
    /// Always opens if the player has a car, and otherwise one time in so many.
    Sly(usize),
    /// Always opens if the player has a goat, and otherwise one time in so many.
    Helpful(usize),
}

/// A door that makes a placing likelier, if it has a car there.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Favourite {
    #[serde(rename = "porta")]
    pub door: usize,
    #[serde(rename = "vezes")]
    pub times_likelier: usize,
}

/// One placing of the cars, among many imagined shows.
pub struct Case {
    pub cars: Vec<usize>,
    /// In how many of the shows the cars are there, and the host opens what he did.
    pub alike: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct GameShow {
    pub doors: usize,
    pub cars: usize,
    pub picked: usize,
    /// How many doors the host opens.
    pub opens: usize,
    pub habit: Habit,
    pub favourite: Option<Favourite>,
    pub second_favourite: Option<Favourite>,
    /// A door that he is likelier to open than the others, where he opens just one.
    pub liked_door: Option<Favourite>,
}

/// Every way to choose so many of these doors, the lowest first.
pub fn choices(doors: &[usize], count: usize) -> Vec<Vec<usize>> {
    let mut choices = Vec::new();
    for bits in 0..1u32 << doors.len() {
        if bits.count_ones() as usize == count {
            let chosen = (0..doors.len()).filter(|at| bits >> at & 1 == 1);
            choices.push(chosen.map(|at| doors[at]).collect());
        }
    }
    choices
}

impl GameShow {
    /// What he may open with the cars there, each as likely as the others. An empty one stands for
    /// a time when he opens nothing.
    pub fn openings(&self, cars: &[usize]) -> Vec<Vec<usize>> {
        let may_open: Vec<usize> = (1..=self.doors)
            .filter(|&door| door != self.picked)
            .filter(|door| self.habit == Habit::Clumsy || !cars.contains(door))
            .collect();
        let mut openings = choices(&may_open, self.opens);
        if let Some(liked) = self
            .liked_door
            .filter(|liked| may_open.contains(&liked.door))
        {
            openings.extend(vec![vec![liked.door]; liked.times_likelier - 1]);
        }
        let player_has_a_car = cars.contains(&self.picked);
        match (self.habit, player_has_a_car) {
            (Habit::Lazy, _) => openings.truncate(1),
            (Habit::Sly(times), false) | (Habit::Helpful(times), true) => {
                openings.resize(openings.len() * times, Vec::new())
            }
            _ => {}
        }
        openings
    }

    /// Each placing of the cars, as often as it is likely.
    fn placings(&self) -> Vec<Vec<usize>> {
        let doors: Vec<usize> = (1..=self.doors).collect();
        let mut placings = choices(&doors, self.cars);
        for favourite in self.favourites() {
            let favoured: Vec<Vec<usize>> = placings
                .iter()
                .filter(|cars| cars.contains(&favourite.door))
                .cloned()
                .collect();
            for _ in 1..favourite.times_likelier {
                placings.extend(favoured.iter().cloned());
            }
        }
        placings
    }

    /// Each door's chance of a car once these have shown goats. By Bayes' rule, a placing weighs as
    /// much as the chance that the host would then open just these.
    pub fn chances(&self, opened: &Vec<usize>) -> Vec<f64> {
        let mut weights = vec![0.0; self.doors];
        let mut total = 0.0;
        for cars in self.placings() {
            let openings = self.openings(&cars);
            if cars.iter().any(|car| opened.contains(car)) || !openings.contains(opened) {
                continue;
            }
            let weight = openings.iter().filter(|&opening| opening == opened).count() as f64
                / openings.len() as f64;
            for door in cars {
                weights[door - 1] += weight;
            }
            total += weight;
        }
        weights.into_iter().map(|weight| weight / total).collect()
    }

    /// Plays the host's part once, and gives the offer if he showed only goats.
    pub fn play(&self, dice: &mut Dice) -> Option<Offer> {
        let cars = dice.pick(&self.placings());
        let opened = dice.pick(&self.openings(&cars));
        if opened.is_empty() || opened.iter().any(|door| cars.contains(door)) {
            return None;
        }
        Some(self.offer(cars, opened))
    }

    pub fn offer(&self, cars: Vec<usize>, opened: Vec<usize>) -> Offer {
        Offer {
            doors: self.doors,
            cars,
            picked: self.picked,
            opened,
            kept: None,
        }
    }

    pub fn favourites(&self) -> impl Iterator<Item = Favourite> {
        self.favourite.into_iter().chain(self.second_favourite)
    }

    /// Among the fewest shows that make every count whole.
    pub fn cases(&self, opened: &Vec<usize>) -> Vec<Case> {
        let mut placings = self.placings();
        placings.sort();
        let ways = |cars: &Vec<usize>| self.openings(cars).len();
        let is_alike = |cars: &Vec<usize>| {
            !cars.iter().any(|car| opened.contains(car)) && self.openings(cars).contains(opened)
        };
        let divisors: Vec<usize> = placings
            .iter()
            .filter(|cars| is_alike(cars))
            .map(ways)
            .collect();
        let each = (1..)
            .find(|count: &usize| divisors.iter().all(|&ways| count.is_multiple_of(ways)))
            .unwrap_or(1);
        let mut cases = Vec::new();
        for same in placings.chunk_by(|a, b| a == b) {
            let cars = same[0].clone();
            let shows = each * same.len();
            let alike = if is_alike(&cars) {
                shows / ways(&cars)
            } else {
                0
            };
            cases.push(Case { cars, alike });
        }
        cases
    }
}
