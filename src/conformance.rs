//! What every game must do. A game joins this suite by being in the list of games.

use std::collections::HashMap;

use crate::dice::{Dice, Seed};
use crate::games;
use crate::picture::Line;
use crate::play::json;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::round::response::{Answer, Status};
use crate::round::{Keyword, Round, help};
use crate::rules::options::{LAST_STAGE, OptionKind, OptionSpec, STAGE};
use crate::rules::price::Grade;
use crate::rules::stage::{COURSE, Medal};
use crate::rules::{GameEntry, Hint, Outcome, Sound, Turn, to_json};
use crate::text::{Lang, Refusal};

const ROUNDS: u64 = 24;
const LONGEST_ROUND: usize = 60;

/// Half of the rounds have the default options, a quarter random ones, and a quarter are stages.
fn new_round(game: &'static GameEntry, seed: Seed) -> Option<Round> {
    let (mut options, mut dice) = (game.default_options(), seed.branch("options", 0).dice());
    if seed.0 % 4 == 3 && game.has_stages() {
        return Round::new(Deal::stage(game, seed.0 as usize * 5 / 4)).ok();
    }
    let is_drawn = |option: &&&OptionSpec| {
        option.name != STAGE.spec.name && (option.default.is_some() || seed.0 % 8 == 5)
    };
    for option in game
        .info
        .options
        .iter()
        .filter(|_| seed.0 % 2 == 1)
        .filter(is_drawn)
    {
        match &option.kind {
            OptionKind::Number(range) => {
                options.set(option, range.start() + dice.below(range.clone().count()))
            }
            OptionKind::Choice(_) | OptionKind::Switch => {
                options.set(option, dice.below(option.choices().len()))
            }
            OptionKind::List(_) => {}
        }
    }
    Round::new(Deal::drawn(game, options, seed)).ok()
}

/// The coach's move, a plausible one, or nonsense.
fn random_action(round: &Round, dice: &mut Dice) -> Action {
    let letter = char::from(b'a' + dice.below(26) as u8);
    let small = dice.below(11);
    let other = dice.below(11);
    Action::Move(match (dice.below(16), round.position().hint()) {
        (0..=4, Hint::Play { mv, .. }) => mv,
        (0..=4, Hint::Lost(_)) | (5, _) => {
            return dice.pick(&[
                Action::Undo,
                Action::Undo,
                Action::Undo,
                Action::Restart,
                Action::Hint,
            ]);
        }
        (6 | 7, _) => (small % 4).to_string(),
        (8, _) => small.to_string(),
        (9, _) => dice.below(140).to_string(),
        (10, _) => format!("{small} {other}"),
        (11, _) => format!("{} {small} {other}", dice.pick(&["m", "redor"])),
        (12, _) => format!("{:04}", dice.below(10_000)),
        (13, _) => letter.to_string(),
        (14, _) => dice
            .pick(&["a", "b", "c", "d", "manter", "chute mesa"])
            .to_owned(),
        _ => dice
            .pick(&[
                "",
                "-",
                "1.5",
                "🙂",
                "9999999999999999999999999999999999999999",
                "x y z",
                "-3",
            ])
            .to_owned(),
    })
}

/// Plays seeded random rounds of every game in both languages. `check` sees the round as it starts
/// and after every action, with the words of the answer or of the refusal.
fn for_every_step(mut check: impl FnMut(&Round, Result<Vec<String>, Refusal>)) {
    for (lang, game) in [Lang::Pt, Lang::En]
        .into_iter()
        .flat_map(|lang| games::ALL.iter().map(move |game| (lang, game)))
    {
        lang.set();
        let mut moves = 0;
        for seed in (0..ROUNDS).map(Seed) {
            let Some(mut round) = new_round(game, seed) else {
                continue;
            };
            let mut dice = seed.branch("player", 0).dice();
            let opening = round.let_computer_move();
            check(
                &round,
                Ok(opening.into_iter().map(|event| event.words).collect()),
            );
            for step in 1..=LONGEST_ROUND {
                if round.outcome().is_some() {
                    break;
                }
                let action = if step == LONGEST_ROUND {
                    Action::GiveUp
                } else {
                    random_action(&round, &mut dice)
                };
                let before = (format!("{:?}", round.position()), round.save.log.len());
                let answer = round
                    .act(&action)
                    .map(|event| [vec![event], round.let_computer_move()].concat());
                if answer.is_err() {
                    assert_eq!(
                        before,
                        (format!("{:?}", round.position()), round.save.log.len()),
                        "{action:?} was refused"
                    );
                }
                moves += usize::from(answer.is_ok() && matches!(action, Action::Move(_)));
                check(
                    &round,
                    answer.map(|events| events.into_iter().map(|event| event.words).collect()),
                );
            }
            assert!(round.outcome().is_some());
        }
        assert!(moves >= ROUNDS as usize, "{} was hardly played", game.id());
    }
}

/// Reader mode's rules for any line.
fn assert_fit_for_the_ear(text: &str) {
    let is_symbol = |c: char| !c.is_alphanumeric() && c != ' ';
    let chars: Vec<char> = text.chars().collect();
    assert!(chars.len() > 2, "too short to be read out: {text:?}");
    assert!(
        chars
            .iter()
            .all(|&c| !is_symbol(c) || ".,:;!?()%'-".contains(c)),
        "a symbol that is not spoken: {text}"
    );
    assert!(
        !chars
            .windows(3)
            .any(|run| run.iter().all(|&c| is_symbol(c))),
        "a run of symbols: {text}"
    );
    assert!(
        !chars
            .windows(2)
            .any(|pair| pair[0] == '-' && pair[1].is_ascii_digit()),
        "read as minus: {text}"
    );
}

fn assert_result_comes_first(text: &str) {
    let result = text.split(['.', ':', '!', '?', ',']).next().unwrap();
    assert!(
        result.chars().count() <= 40,
        "the result comes too late: {text}"
    );
}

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

#[test]
fn every_position_has_a_hint_that_can_be_played_and_never_changes() {
    for_every_step(|round, answer| {
        if answer.is_err() || round.turn().prompt().is_none_or(|prompt| prompt.hidden) {
            return;
        }
        match (round.position().hint(), round.position().hint()) {
            (
                Hint::Play {
                    mv, why, nudges, ..
                },
                Hint::Play {
                    mv: again,
                    why: why_again,
                    ..
                },
            ) => {
                assert_eq!((&mv, &why), (&again, &why_again));
                assert!(round.position().play(&mv).is_ok(), "{mv} is refused");
                let price = round.position().price(&mv).unwrap();
                assert!(
                    price.grade == Grade::Best && price.cost.value() < 1e-9,
                    "the coach's own {mv}: {price:?}"
                );
                assert!(nudges.len() > 1 && nudges[0] != nudges[1]);
                nudges
                    .iter()
                    .for_each(|nudge| assert_fit_for_the_ear(nudge));
                assert_fit_for_the_ear(&why);
            }
            (Hint::Lost(why), _) => {
                let mut back = Round::replay(&round.save).unwrap();
                while matches!(back.position().hint(), Hint::Lost(_)) {
                    back.act(&Action::Undo)
                        .expect("a round starts in a position that can be won");
                }
                assert_fit_for_the_ear(&why);
            }
            _ => panic!("the hint changed"),
        }
    });
}

#[test]
fn every_answer_follows_the_rules_of_reader_mode() {
    for_every_step(|round, answer| {
        let view = round.view();
        let mut lines = match answer {
            Ok(words) => vec![words.join(" ").trim().to_owned()],
            Err(refusal) => {
                let refusal = refusal.to_string();
                assert_result_comes_first(&refusal);
                return assert_fit_for_the_ear(&refusal);
            }
        };
        match round.turn() {
            Turn::Over(outcome) => {
                round
                    .review()
                    .in_full()
                    .iter()
                    .for_each(|line| assert_fit_for_the_ear(line));
                for reviewed in &round.review().moves {
                    let hint = if let Hint::Play { mv, .. } = reviewed.before.hint() {
                        mv
                    } else {
                        Keyword::Undo.spelt()
                    };
                    assert!(
                        reviewed
                            .price
                            .better
                            .as_ref()
                            .is_none_or(|better| *better == hint),
                        "{}",
                        reviewed.sentence()
                    );
                }
                lines.extend(
                    [outcome.line()]
                        .into_iter()
                        .chain(view.revelation)
                        .chain(round.review().in_short()),
                )
            }
            turn => lines.extend(
                view.summary
                    .into_iter()
                    .chain(turn.prompt().map(|prompt| prompt.text)),
            ),
        }
        lines.retain(|line| !line.is_empty());
        // One line is left for the farewell, or for a dead end.
        assert!(lines.len() <= 5, "{lines:#?}");
        if !round.save.log.is_empty()
            && !matches!(
                round.save.log.last(),
                Some(Action::Hint | Action::Undo | Action::Restart)
            )
        {
            assert_result_comes_first(&lines[0]);
        }
        let is_outcome = |line: &&String| {
            Outcome::WORDS
                .iter()
                .any(|word| line.starts_with(word.get()))
        };
        assert_eq!(
            lines.iter().filter(is_outcome).count(),
            usize::from(round.outcome().is_some())
        );
        lines
            .iter()
            .chain(&view.details)
            .chain(&round.history())
            .for_each(|line| assert_fit_for_the_ear(line));
    });
}

/// If two positions sound the same, they must look the same.
#[test]
fn no_fact_is_in_the_picture_alone() {
    let mut pictures: HashMap<String, Vec<Line>> = HashMap::new();
    for_every_step(|round, _| {
        let view = round.view();
        let history = if view.needs_history {
            round.history()
        } else {
            Vec::new()
        };
        let words = format!(
            "{} {:?} {:?}",
            round.game().info.name,
            round.rule(),
            (
                view.summary,
                view.details,
                history,
                round.outcome().map(|outcome| outcome.line())
            )
        );
        assert_eq!(
            pictures
                .entry(words.clone())
                .or_insert_with(|| view.picture.clone()),
            &view.picture,
            "{words}"
        );
    });
}

#[test]
fn pictures_fit_in_80_columns_and_leave_room_in_24_rows() {
    for_every_step(|round, _| {
        let picture = round.view().picture;
        assert!(
            picture.len() <= 20 && picture.iter().all(|line| line.width() <= 80),
            "{picture:#?}"
        );
    });
}

#[test]
fn every_game_has_its_help_and_its_sounds_in_both_languages() {
    for game in games::ALL {
        let [portuguese, english] =
            [Lang::Pt, Lang::En].map(|lang| lang.speaking(|| help::screen(game)));
        for ((_, pt), (_, en)) in portuguese
            .iter()
            .zip(&english)
            .skip(1)
            .filter(|((_, pt), _)| !pt.is_empty())
        {
            assert_ne!(pt, en);
            assert_fit_for_the_ear(pt);
            assert_fit_for_the_ear(en);
        }
        let strategy = (game.help)().strategy;
        assert_fit_for_the_ear(&strategy);
        assert!(portuguese.iter().all(|(_, text)| !text.contains(&strategy)));

        let sounds: Vec<Sound> = (game.sounds)().all();
        assert!(sounds.len() > 1);
        for (at, Sound { cue, meaning, .. }) in sounds.iter().enumerate() {
            assert!(!cue.notes.is_empty() && !cue.beeps.is_empty(), "{meaning}");
            let is_alike = |other: &Sound| {
                other.cue.notes == cue.notes || other.cue.beeps[1..] == cue.beeps[1..]
            };
            assert!(
                !sounds[..at].iter().any(is_alike),
                "{meaning} sounds like another in {}",
                game.id()
            );
        }
    }
}

#[test]
fn following_the_hints_ends_every_game() {
    for (game, seed) in games::ALL
        .iter()
        .flat_map(|game| (0..6).map(move |seed| (game, Seed(2 * seed))))
    {
        let mut round = new_round(game, seed).unwrap();
        for _ in 0..500 {
            round.let_computer_move();
            if let Turn::Player(_) = round.turn()
                && let Hint::Play { mv, .. } = round.position().hint()
            {
                round.act(&Action::Move(mv)).unwrap();
            }
        }
        assert!(round.outcome().is_some(), "{}", game.id());
    }
}

/// Random moves from `jogadas`, or the hint where they are too many to list, among refused lines.
#[test]
fn json_play_lists_legal_moves_and_ends_as_text_play_does() {
    const FIELDS: [&str; 9] = [
        "jogo", "opcoes", "texto", "recusa", "resposta", "posicao", "jogadas", "dica", "fim",
    ];
    for (game, seed) in games::ALL
        .iter()
        .flat_map(|game| (0..ROUNDS).map(move |seed| (game, Seed(seed))))
    {
        let Some(mut round) = new_round(game, seed) else {
            continue;
        };
        let mut dice = seed.branch("player", 0).dice();
        let mut lines = Vec::new();
        let opening = round.open();
        let mut object = to_json(json::facts(&round, &opening));
        while object["fim"].is_null() {
            let is_secret = round.turn().prompt().unwrap().hidden;
            let (line, is_legal) = match (
                object["jogadas"].as_array(),
                object["dica"]["jogada"].as_str(),
            ) {
                _ if is_secret => ("mesa".to_owned(), true),
                _ if dice.below(5) == 0 => (dice.pick(&["", "1.5", "🙂", "-"]).to_owned(), false),
                (Some(moves), _) if !moves.is_empty() && lines.len() < LONGEST_ROUND => {
                    (dice.pick(moves).as_str().unwrap().to_owned(), true)
                }
                (None, Some(hinted)) => (hinted.to_owned(), true),
                (None, None) if lines.len() < LONGEST_ROUND => ("dica".to_owned(), true),
                _ => ("desistir".to_owned(), true),
            };
            let before = object;
            let response = round.respond(&Ok(line.clone()));
            object = to_json(json::facts(&round, &response));
            assert!(object.as_object().unwrap().keys().eq(FIELDS), "{object}");
            assert_eq!(object["recusa"].is_null(), is_legal, "{line}: {object}");
            assert!(
                is_legal || object["posicao"] == before["posicao"] && object["resposta"].is_null()
            );
            lines.push(line);
        }

        let mut text = new_round(game, seed).unwrap();
        let last = lines
            .into_iter()
            .fold(text.open(), |_, line| text.respond(&Ok(line)));
        let (Answer::Played(_), Status::Over(conclusion)) = (last.answer, last.status) else {
            panic!("{object}")
        };
        assert!(
            object["texto"]
                .as_str()
                .unwrap()
                .lines()
                .any(|line| line == conclusion.outcome.line())
        );
        assert_eq!(object["fim"]["vitoria"], conclusion.outcome.won);
    }
}

fn stage_round(game: &'static GameEntry, number: usize) -> Round {
    Round::new(Deal::stage(game, number)).unwrap()
}

fn assert_the_coach_earns_gold(later: usize) {
    let mut dice = Seed(1).dice();
    let later: Vec<usize> = (0..later)
        .map(|_| COURSE + 1 + dice.below(LAST_STAGE - COURSE))
        .collect();
    for game in games::ALL.iter().filter(|game| game.has_stages()) {
        for number in (1..=COURSE).chain(later.iter().copied()) {
            [Lang::Pt, Lang::En][number % 2].set();
            let mut round = stage_round(game, number);
            round
                .rule()
                .iter()
                .for_each(|line| assert_fit_for_the_ear(line));
            while round.outcome().is_none() {
                let Hint::Play { mv, .. } = round.position().hint() else {
                    panic!("{} {number}", game.id())
                };
                round.act(&Action::Move(mv)).unwrap();
                round.let_computer_move();
            }
            assert_eq!(round.medal(), Some(Medal::Gold), "{} {number}", game.id());
        }
    }
}

#[test]
fn the_coach_earns_gold_in_the_course_and_beyond() {
    assert_the_coach_earns_gold(30);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_coach_earns_gold_in_a_thousand_later_stages() {
    assert_the_coach_earns_gold(1000);
}

#[test]
fn of_sixty_later_stages_in_a_row_at_least_45_differ() {
    let mut dull = Vec::new();
    for game in games::ALL.iter().filter(|game| game.has_stages()) {
        let shown =
            |round: Round| format!("{}{:?}", round.stage.as_ref().unwrap().rule, round.view());
        let numbers = (31..=130)
            .chain(70_001..=70_070)
            .chain(LAST_STAGE - 69..=LAST_STAGE);
        let shown: Vec<String> = numbers
            .map(|number| shown(stage_round(game, number)))
            .collect();
        let fewest = shown
            .windows(60)
            .map(|run| run.iter().collect::<std::collections::HashSet<_>>().len())
            .min();
        dull.extend((fewest < Some(45)).then(|| (game.id(), fewest)));
    }
    assert_eq!(dull, []);
}
