//! What programs are told of Monty Hall.

use serde::Serialize;

use super::door::DoorView;
use super::host::{Favourite, GameShow, Habit};

#[derive(Serialize)]
pub struct PositionFacts {
    #[serde(rename = "portas")]
    pub doors: Vec<DoorView>,
    /// The player's door, once there is one.
    #[serde(rename = "escolhida")]
    pub picked: Option<usize>,
}

/// A move before the last, with its door.
#[derive(Serialize)]
pub enum DoorFacts {
    #[serde(rename = "escolhida")]
    Picked(usize),
    #[serde(rename = "aberta")]
    Opened(usize),
    /// With more than three doors, the host opens all the others.
    #[serde(rename = "fechada")]
    LeftClosed(usize),
}

/// All that the odds of a stage depend on.
#[derive(Serialize)]
pub struct StageFacts {
    #[serde(flatten)]
    pub position: PositionFacts,
    #[serde(rename = "carros")]
    pub cars: usize,
    #[serde(rename = "favorita")]
    pub favourite: Option<Favourite>,
    #[serde(rename = "segunda_favorita", skip_serializing_if = "Option::is_none")]
    pub second_favourite: Option<Favourite>,
    /// The chance of the door is asked for as a fraction.
    #[serde(rename = "pede_fracao", skip_serializing_if = "std::ops::Not::not")]
    pub asks_a_fraction: bool,
    #[serde(rename = "apresentador")]
    pub host: HostFacts,
}

#[derive(Serialize)]
pub struct HostFacts {
    #[serde(rename = "habito")]
    habit: &'static str,
    #[serde(rename = "abre")]
    opens: usize,
    /// When his habit speaks against it, he opens one time in so many.
    #[serde(rename = "uma_vez_em")]
    one_time_in: usize,
    #[serde(rename = "preferida", skip_serializing_if = "Option::is_none")]
    liked_door: Option<Favourite>,
}

impl HostFacts {
    pub fn of(show: &GameShow) -> Self {
        let (habit, one_time_in) = match show.habit {
            Habit::Knowing => ("sorteia", 1),
            Habit::Lazy => ("menores", 1),
            Habit::Clumsy => ("nao-sabe", 1),
            Habit::Sly(times) => ("se-carro", times),
            Habit::Helpful(times) => ("se-bode", times),
        };
        Self {
            habit,
            opens: show.opens,
            one_time_in,
            liked_door: show.liked_door,
        }
    }
}

/// A riddle of signs.
#[derive(Serialize)]
pub struct SignsFacts {
    #[serde(rename = "forma")]
    pub form: &'static str,
    #[serde(rename = "portas")]
    pub doors: Vec<DoorView>,
    #[serde(rename = "aberta")]
    pub opened: usize,
    #[serde(rename = "carros")]
    pub cars: usize,
    #[serde(rename = "placas")]
    pub signs: Vec<SignFacts>,
}

#[derive(Serialize)]
pub struct SignFacts {
    #[serde(rename = "porta")]
    pub door: usize,
    #[serde(rename = "diz")]
    pub says: String,
    #[serde(rename = "de")]
    pub of_doors: Vec<usize>,
}

/// The answer to a riddle of signs.
#[derive(Serialize)]
pub struct AnswerFacts {
    #[serde(rename = "escolhidas")]
    pub chosen: Vec<usize>,
    #[serde(rename = "carros")]
    pub cars: Vec<usize>,
}
