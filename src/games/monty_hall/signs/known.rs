//! What is behind each door, as far as it is known.

/// Two rows of four doors, each with its sign, fill the smallest window.
pub const MOST_DOORS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Car,
    Goat,
}

impl Prize {
    pub const BOTH: [Self; 2] = [Self::Car, Self::Goat];

    /// What stands behind a sign that is true, or false.
    pub fn behind_a_sign(is_true: bool) -> Self {
        Self::Car.or_the_other(is_true)
    }

    pub fn tells_the_truth(self) -> bool {
        self == Self::Car
    }

    pub fn other(self) -> Self {
        match self {
            Self::Car => Self::Goat,
            Self::Goat => Self::Car,
        }
    }

    pub fn or_the_other(self, is_this: bool) -> Self {
        if is_this { self } else { self.other() }
    }
}

/// Doors are numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Known {
    prizes: [Option<Prize>; MOST_DOORS],
    /// It rests on a supposition.
    pub is_supposed: bool,
}

impl Known {
    /// With a goat behind every other door.
    pub fn of_cars(cars: &[usize], doors: usize) -> Self {
        Self::default()
            .with_all(1..=doors, Prize::Goat)
            .with_all(cars.iter().copied(), Prize::Car)
    }

    pub fn get(self, door: usize) -> Option<Prize> {
        self.prizes[door - 1]
    }

    pub fn with(mut self, door: usize, prize: Prize) -> Self {
        self.prizes[door - 1] = Some(prize);
        self
    }

    pub fn with_all(self, doors: impl IntoIterator<Item = usize>, prize: Prize) -> Self {
        let doors = doors.into_iter();
        doors.fold(self, |known, door| known.with(door, prize))
    }

    pub fn doors_with(self, prize: Prize) -> impl Iterator<Item = usize> {
        (1..=MOST_DOORS).filter(move |&door| self.get(door) == Some(prize))
    }

    pub fn count(self, prize: Prize) -> usize {
        self.doors_with(prize).count()
    }

    /// Each door that is known, with its prize.
    pub fn found(self) -> impl Iterator<Item = (usize, Prize)> {
        (1..=MOST_DOORS).filter_map(move |door| Some((door, self.get(door)?)))
    }

    /// What it knows of the doors that are kept.
    pub fn only(self, is_kept: impl Fn(usize) -> bool) -> Self {
        let kept = self.found().filter(|&(door, _)| is_kept(door));
        kept.fold(Self::default(), |known, (door, prize)| {
            known.with(door, prize)
        })
    }

    pub fn new_since(self, before: Self) -> Self {
        self.only(|door| before.get(door).is_none())
    }
}
