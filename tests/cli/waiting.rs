//! How long a listener waits, on a terminal, by the real espeak-ng.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::spoken::Listener;
use crate::support::{GAMES, Home};
use crate::voiced::seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Opening,
    State,
    Step,
    Ending,
    Review,
    Help,
}

/// Each page that was said, with its prompt.
type Heard = BTreeSet<(Kind, String)>;

/// Types a line, and asks for more until the answer is over. It gives all of it.
fn hear(player: &mut Listener, line: &str, kind: Kind, heard: &mut Heard) -> String {
    let mut whole = String::new();
    let mut line = line;
    loop {
        let page = player.enter(&format!("{line}\r"));
        let page = page.strip_prefix(line).unwrap().trim().to_owned();
        whole += &format!("{page}\n");
        let goes_on = ["Há mais", "There is more", "Type more"]
            .iter()
            .any(|note| page.contains(note));
        heard.insert((kind, page));
        if !goes_on {
            return whole;
        }
        line = "mais";
    }
}

/// The coach plays it, with the state and every step at each of its first moves.
fn puzzle(call: &str) -> Heard {
    const MOVES_WITH_STEPS: usize = 2;
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, call);
    assert!(
        !opening.contains("digite mais") && !opening.contains("Type more"),
        "{opening}"
    );
    let mut heard = Heard::from([(Kind::Opening, opening)]);
    for moves in 0.. {
        if moves < MOVES_WITH_STEPS {
            hear(&mut player, "estado", Kind::State, &mut heard);
            let is_the_last =
                |step: String| step.contains("A jogada é") || step.contains("The move is");
            while !is_the_last(hear(&mut player, "ideia", Kind::Step, &mut heard)) {}
        }
        let hint = hear(&mut player, "dica", Kind::Step, &mut heard);
        let (_, mv) = hint.lines().next().unwrap().split_once(": ").unwrap();
        let mut answer = Heard::new();
        let whole = hear(&mut player, mv, Kind::Ending, &mut answer);
        if whole.contains("E agora?") || whole.contains("What next?") {
            heard.extend(answer);
            break;
        }
    }
    hear(&mut player, "revisao", Kind::Review, &mut heard);
    let (mut player, _) = Listener::new(&Home::new(), call);
    hear(&mut player, "desistir", Kind::Ending, &mut heard);
    heard
}

/// The classic game's opening, and each section of its help and of its strategy.
fn help(call: &str) -> Heard {
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, call);
    let mut heard = Heard::from([(Kind::Opening, opening)]);
    for word in ["ajuda", "estrategia"] {
        let list = hear(&mut player, word, Kind::Help, &mut heard);
        let sections = list.split(' ').find_map(|word| word.parse().ok()).unwrap();
        for section in 1..=sections {
            hear(
                &mut player,
                &usize::to_string(&section),
                Kind::Help,
                &mut heard,
            );
        }
        player.enter("voltar\r");
    }
    heard
}

/// It prints the table of docs/performance.md.
#[test]
#[ignore = "needs espeak-ng"]
fn nothing_keeps_a_listener_waiting() {
    let mut too_long = Vec::new();
    for language in ["pt", "en"] {
        let of_a_game = |game: &&str| {
            let call = format!("{game} --semente 5 --idioma {language}");
            let puzzles = [1, 5, 10].map(|level| puzzle(&format!("{call} --dificuldade {level}")));
            Vec::from_iter(puzzles.into_iter().flatten().chain(help(&call)))
        };
        let heard: Heard = GAMES.par_iter().flat_map(of_a_game).collect();
        let timed: Vec<_> = heard
            .par_iter()
            .map(|(kind, text)| (*kind, seconds(language, text), text))
            .collect();
        for of_a_kind in timed.chunk_by(|one, other| one.0 == other.0) {
            let kind = of_a_kind[0].0;
            let longest = of_a_kind.iter().map(|page| page.1).fold(0.0, f64::max);
            println!(
                "{language} {kind:?}: the longest of {} takes {longest:.1} s",
                of_a_kind.len()
            );
            let limit = if kind == Kind::Opening { 20.0 } else { 15.0 };
            let long = of_a_kind.iter().filter(|page| page.1 > limit);
            too_long.extend(long.map(|(_, seconds, text)| format!("{seconds:.1} {text:?}")));
        }
    }
    assert!(too_long.is_empty(), "{}", too_long.join("\n"));
}
