//! A round is its deal and its log, and nothing more.

use super::random_play::for_every_step;
use crate::engine::round::Round;
use crate::kit::text::Lang;

#[test]
fn a_deal_and_its_moves_replay_to_the_same_position_in_either_language() {
    for_every_step(|round, answer| {
        if answer.is_ok() && round.save.log.len() % 5 == 0 || round.outcome().is_some() {
            let replayed = Lang::En.speaking(|| Round::replay(&round.save)).unwrap();
            assert_eq!(replayed.save.log, round.save.log);
            assert_eq!(
                format!("{:?}", replayed.position()),
                format!("{:?}", round.position())
            );
        }
    });
}
