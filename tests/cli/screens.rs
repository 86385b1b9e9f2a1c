//! Every screen, at a small size and a large one. `INSTA_UPDATE=always cargo test screens` redraws them.

use crate::pty::Terminal;
use crate::support::Home;

/// Each step is keys to press, and a text to wait for after them.
fn check(name: &str, home: impl Fn() -> Home, call: &str, steps: &[(&str, &str)]) {
    for (columns, rows) in [(80, 24), (160, 50)] {
        let home = home();
        let mut terminal = Terminal::sized(&home, &format!("{call} --som nenhum"), rows, columns);
        for (keys, text) in steps {
            terminal.press(keys).shows(text);
        }
        let picture = without_times(&terminal.picture());
        insta::assert_snapshot!(format!("{name}_{columns}x{rows}"), picture);
    }
}

/// A slow machine may take some seconds over a round.
fn without_times(picture: &str) -> String {
    (1..10).fold(picture.to_owned(), |picture, seconds| {
        picture.replace(&format!("0:0{seconds}"), "0:00")
    })
}

fn table(name: &str, call: &str, moves: &str, last_words: &str) {
    check(
        name,
        Home::new,
        call,
        &[("", "Tab "), (&moves.replace('|', "\r"), last_words)],
    );
}

fn with_results() -> Home {
    let home = Home::new();
    home.play("dragao", "cccdddbbb");
    home.play("dragao", "acccdddbbb");
    home.play("adivinhe --semente 0", "50|70|33");
    home
}

fn from_the_home_screen(name: &str, keys: &str, last_words: &str) {
    check(
        name,
        with_results,
        "",
        &[("", "0 medalhas"), (keys, last_words)],
    );
}

#[test]
fn the_eleven_tables() {
    table("adivinhe", "adivinhe --segredo 58", "50|75|", "Palpite 3");
    table(
        "armadilha",
        "armadilha --segredo 42",
        "1 50|12 36|",
        "Tentativas usadas: 2",
    );
    table(
        "estrelas",
        "estrelas --segredo 73",
        "96|80|",
        "Tentativas usadas: 2",
    );
    table(
        "corrente",
        "corrente --nivel dificil --semente 1",
        "2|",
        "Elos livres: 17",
    );
    table("sapos", "sapos", "3 5|", "Jogadas feitas: 2");
    table("senha", "senha --segredo 0429", "1234|0247|", "Palpite 3");
    table("primos", "primos", "10 9 8|", "Faltam: 7");
    table("monty_hall", "monty-hall --segredo 2", "1|", "um bode");
    table("dragao", "dragao", "c|", "Jogadas feitas: 1");
    table("forca", "forca --segredo banana", "a|z|", "Erros: 1");
    // No move is made, so that the clock stands still.
    table(
        "campo_minado",
        "campo-minado --segredo x...x./....../..o.../x....x",
        "",
        "",
    );
}

#[test]
fn the_stages_with_pictures_of_their_own() {
    table("ring", "primos --fase 30", "", "");
    table("chains", "corrente --fase 30", "", "");
    table("dilemma", "monty-hall --fase 25", "", "");
    table("riddle", "senha --fase 15", "", "");
}

#[test]
fn a_win_and_its_review() {
    let steps = [("", "Tab "), ("cccdddbbb\r", "r revisar"), ("c", "Copiado")];
    check("card", Home::new, "dragao --semente 1", &steps);
    from_the_home_screen("review", "revisao\r", "Jogadas");
}

#[test]
fn the_menus_and_pages() {
    from_the_home_screen("home", "", "");
    from_the_home_screen("game_menu", "6\r", "► Clássico");
    from_the_home_screen("help", "?", "Como jogar");
    from_the_home_screen("trail", "trilha\rsenha\r", "Ver o exemplo");
    from_the_home_screen("stats", "placar\r", "Partidas vencidas");
    check(
        "today",
        Home::new,
        "hoje --diario=2025-12-22",
        &[("", "Dezembro"), ("\x1b[5~", "Novembro")],
    );
    from_the_home_screen("settings", "ajustes\r", "Voltar");
}
