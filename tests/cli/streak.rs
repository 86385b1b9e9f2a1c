//! The streak of days, around midnight and ahead of time.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use serde_json::{Value, json};

use crate::pty::Terminal;
use crate::support::{Home, wait_for};

fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

fn streaks(home: &Home) -> Value {
    let stats = home.run("placar --json", "").json();
    json!([stats["dias_seguidos"], stats["mais_dias_seguidos"]])
}

/// With a daily puzzle played so many days ago, for each of these numbers.
fn having_played(home: Home, days_ago: &[i64]) -> Home {
    let mut results = "jogos resultados 2\n".to_owned();
    for ago in days_ago {
        let date = today() - Span::new().days(*ago);
        results +=
            &format!("{date}\tsenha\tjogadores=1\tvitoria\t5\t-\t{ago:016}\torigem={date}\n");
    }
    home.write("dados/resultados.txt", results);
    home
}

#[test]
fn a_day_counts_whichever_days_puzzle_was_played_on_it() {
    let tomorrow = today().tomorrow().unwrap();
    for call in [
        format!("hoje --diario={tomorrow}"),
        "hoje --diario=2025-12-22".into(),
    ] {
        let home = having_played(Home::new().with("TZ", "UTC0"), &[9, 8, 7, 6, 2, 1]);
        assert_eq!(streaks(&home), json!([2, 4]));
        home.play(&call, "|nota x");
        assert_eq!(streaks(&home), json!([3, 4]));
        home.run("placar", "")
            .says(&["enigma do dia: 3; o recorde: 4"]);
    }
}

/// A home in a time zone where midnight is so many seconds away.
fn just_before_midnight(seconds: i64) -> (Home, Timestamp) {
    const DAY: i64 = 24 * 60 * 60;
    let midnight = Timestamp::now().as_second() + seconds;
    let behind = midnight % DAY;
    let zone = format!(
        "LOCAL{}:{:02}:{:02}",
        behind / 3600,
        behind / 60 % 60,
        behind % 60
    );
    (
        Home::new().with("TZ", &zone),
        Timestamp::from_second(midnight).unwrap(),
    )
}

#[test]
fn a_puzzle_played_across_midnight_counts_for_both_days() {
    let (home, midnight) = just_before_midnight(4);
    let mut copy = home.start("hoje");
    copy.until("): ");
    copy.send("\nnota x");
    wait_for("midnight", || Timestamp::now() > midnight);
    copy.send("desistir");
    copy.finish();
    assert_eq!(streaks(&home), json!([2, 2]));
}

#[test]
fn the_list_and_the_home_screen_roll_over() {
    let (home, midnight) = just_before_midnight(4);
    home.play("hoje", "|desistir");
    let mut terminal = Terminal::open(&home, "--som nenhum");
    let mut copy = home.start("hoje");
    copy.until("): ");
    terminal.shows("1 de 3").shows("0 de 3");
    wait_for("midnight", || Timestamp::now() > midnight);
    assert!(copy.ask("1").contains("O dia virou"));
}
