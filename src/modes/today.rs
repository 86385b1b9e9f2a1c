//! Hoje: three puzzles a day, the same for everyone.

use jiff::civil::{Date, date};

use crate::dice::Seed;
use crate::games;
use crate::round::deal::{Deal, Origin};
use crate::rules::difficulty::Difficulty;

/// The middle puzzle's difficulty, from Monday to Sunday. Level 1 is too slight for a day's puzzle.
const BY_WEEKDAY: [usize; 7] = [3, 4, 4, 5, 5, 6, 4];

/// The easiest first. Each kind's games take turns, so none comes two days in a row.
pub fn deals(day: Date) -> [Deal; 3] {
    let days = day
        .duration_since(date(2024, 1, 1))
        .as_hours()
        .div_euclid(24);
    let middle = BY_WEEKDAY[day.weekday().to_monday_zero_offset() as usize];
    std::array::from_fn(|place| {
        let kind = (days + days.div_euclid(3) + place as i64).rem_euclid(3) as usize;
        let games = games::KINDS[kind];
        // The second kind skips a turn now and then, or the same games would always come together.
        let turn = if kind == 1 {
            days + days.div_euclid(5)
        } else {
            days
        };
        let game = &games::ALL[games[turn.rem_euclid(games.len() as i64) as usize]];
        let deal = Deal::graded(
            game,
            Difficulty::nearest_to(middle + place - 1),
            Seed::from_name(&format!("hoje {day}")),
        );
        Deal {
            origin: Origin::Today(day),
            ..deal
        }
    })
}
