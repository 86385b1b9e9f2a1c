//! Bells in a terminal, and tones and speech through stand-in programs that make no noise.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use crate::pty::{CTRL_C, CTRL_D, RIGHT, Terminal, UP};
use crate::support::{Home, wait_for};
use crate::tape::{self, HeardTone};

const ESTRELAS: &str = "estrelas --segredo 73";
const PROMPT: &str = "entre 32 e 128";
const FALLBACK: &str = "vou usar os bipes";
const HANG: &str = "sleep 600 & echo $! >> \"$HOME/pids\"; wait";

fn install(home: &Home, program: &str, script: &str) {
    // Written by a shell: a file that a thread of the tests holds open cannot be run.
    let script = format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n");
    let mut write = home.command_for("/bin/sh");
    assert!(
        write
            .args([
                "-c",
                "printf %s \"$1\" > \"$2\"",
                "-",
                &script,
                &format!("bin/{program}")
            ])
            .status()
            .unwrap()
            .success()
    );
    std::fs::set_permissions(
        home.path(&format!("bin/{program}")),
        std::fs::Permissions::from_mode(0o755),
    )
    .unwrap();
}

fn assert_nothing_is_left(home: &Home) {
    // Where nothing reaps orphans, as in a container, one that has ended lingers as a zombie.
    let is_running = |pid: &str| {
        let is_zombie = std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| stat.contains(") Z "));
        !is_zombie
            && home
                .command_for("/bin/sh")
                .args(["-c", &format!("kill -0 {pid}")])
                .output()
                .unwrap()
                .status
                .success()
    };
    assert!(!home.read("pids").is_empty());
    wait_for("the children to end", || {
        !home.read("pids").lines().any(is_running)
    });
    assert_eq!(home.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn seven_stars_give_seven_separate_bells() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --intervalo 150"));
    terminal.shows(PROMPT);
    // A busy machine can only make a bell later, so times are taken from the key.
    let pressed = Instant::now();
    terminal
        .press("72\r")
        .until("seven bells", |terminal| terminal.bells().len() == 7);
    assert_eq!(terminal.press(CTRL_D).exits(), 0);
    assert_eq!(terminal.bells().len(), 7);
    assert!(
        (0..)
            .zip(terminal.bells())
            .all(|(gaps, bell)| bell.0 - pressed >= gaps * Duration::from_millis(150))
    );
}

#[test]
fn the_prompt_does_not_wait_for_the_count_and_the_next_line_cuts_it_short() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --intervalo 10000"));
    terminal
        .shows(PROMPT)
        .press("72\r")
        .until("a bell", |terminal| !terminal.bells().is_empty());
    assert_eq!(terminal.press("sair\r").exits(), 0);
    assert!(terminal.bells().len() < 7);
}

#[test]
fn a_pause_of_two_intervals_comes_between_two_counts() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "estrelas --segredo 32 --intervalo 300");
    terminal.shows(PROMPT);
    let pressed = Instant::now();
    terminal
        .press("128\r")
        .until("a bell", |terminal| terminal.bells().len() == 1);
    terminal
        .press("127\r")
        .until("another", |terminal| terminal.bells().len() == 2);
    assert!(terminal.bells()[1].0 - pressed >= Duration::from_millis(600));
}

#[test]
fn the_pace_is_600_ms_or_1100_in_windows_terminal() {
    Home::new()
        .run("som", "")
        .says(&["a cada 600 milissegundos"]);
    Home::new()
        .with("WT_SESSION", "1")
        .run("som", "")
        .says(&["a cada 1100 milissegundos"]);
    Home::new()
        .with("WT_SESSION", "1")
        .run("som --intervalo 50", "")
        .says(&["a cada 50 milissegundos"]);
}

#[test]
fn jogos_som_names_each_sound_and_says_what_to_try() {
    let run = Home::new().run("som", "");
    run.says(&[
        "como bipes",
        "Palpite alto demais",
        "Dentro da armadilha",
        "Estrelas",
        "lugar certo",
        "Minas ao redor",
        "samba",
        "Não ouviu nada?",
    ]);
    assert!(run.bells > 40);
    assert_eq!(
        Home::new()
            .run("som --som nenhum", "")
            .says(&["desligado"])
            .bells,
        0
    );
}

#[test]
fn auto_plays_tones_only_on_a_local_terminal() {
    for (is_remote, is_terminal) in [(false, true), (true, true), (false, false)] {
        let home = Home::new().with("SSH_CONNECTION", if is_remote { "somewhere" } else { "" });
        install(&home, "paplay", "cat > \"$HOME/heard.raw\"");
        if is_terminal {
            let mut terminal = Terminal::open(&home, ESTRELAS);
            terminal
                .shows(PROMPT)
                .press("112\r")
                .until("a sound", |terminal| {
                    !terminal.bells().is_empty() || home.path("heard.raw").exists()
                });
        } else {
            assert_eq!(home.play(ESTRELAS, "112").bells, 2);
        }
        assert_eq!(home.path("heard.raw").exists(), is_terminal && !is_remote);
    }
}

#[test]
fn a_missing_failing_or_hanging_player_gives_way_to_the_bell_with_one_notice() {
    for script in [None, Some("exit 1"), Some(HANG)] {
        let home = Home::new();
        script
            .iter()
            .for_each(|script| install(&home, "aplay", script));
        let mut terminal = Terminal::open(
            &home,
            &format!("{ESTRELAS} --som tons --intervalo 20 --simples"),
        );
        terminal
            .shows(PROMPT)
            .press("96\r")
            .shows("3 estrelas")
            .until("three bells", |terminal| terminal.bells().len() == 3);
        terminal
            .press("112\r")
            .until("two more", |terminal| terminal.bells().len() == 5);
        assert_eq!(terminal.press("sair\r").exits(), 0);
        assert_eq!(terminal.written().matches(FALLBACK).count(), 1);
        if script == Some(HANG) {
            assert_nothing_is_left(&home);
        }
    }
}

#[test]
fn the_next_player_is_tried_when_one_fails() {
    let home = Home::new();
    install(&home, "paplay", "exit 1");
    install(&home, "aplay", "cat > heard.raw");
    assert_eq!(home.play(&format!("{ESTRELAS} --som tons"), "96").bells, 0);
    assert!(home.path("heard.raw").exists());
}

#[test]
fn no_child_or_file_outlives_ctrl_c() {
    let home = Home::new();
    install(&home, "aplay", HANG);
    let mut terminal = Terminal::open(&home, ESTRELAS);
    terminal
        .shows(PROMPT)
        .press("72\r")
        .until("the player", |_| home.read("pids").ends_with('\n'));
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
    assert_nothing_is_left(&home);
}

#[test]
fn the_voice_gets_the_reader_text_as_data_in_the_chosen_language() {
    let home = Home::new();
    install(&home, "espeak-ng", "echo \"$@\" > arguments; cat >> spoken");
    home.play(
        "forca --voz --idioma en --velocidade 300 --segredo=-w+$(id)+[[x]]",
        "resign",
    )
    .never_says("║");
    assert_eq!(home.read("arguments"), "-v en-us -s 300 -b 1 --stdin\n");
    assert!(
        home.read("spoken")
            .contains("Defeat.\nYou gave up.\nThe word was -w $(id)   x  ."),
        "{}",
        home.read("spoken")
    );

    let home = Home::new();
    install(
        &home,
        "spd-say",
        "[ $# = 1 ] || printf '%s|' \"$@\" >> arguments",
    );
    home.run("estrelas --voz", "");
    assert!(
        home.read("arguments")
            .starts_with("--wait|-l|pt-BR|-r|0|--|Estrelas: "),
        "{}",
        home.read("arguments")
    );
}

#[test]
fn new_input_interrupts_the_voice_and_beeps_take_turns_with_it() {
    let home = Home::new();
    install(
        &home,
        "espeak-ng",
        &format!("cat >> \"$HOME/spoken\"; {HANG}"),
    );
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --voz --intervalo 20"));
    terminal
        .until("the voice", |_| home.read("pids").ends_with('\n'))
        .press("96\r");
    terminal.until("the answer", |_| {
        home.read("spoken").contains("3 estrelas.\n")
    });
    terminal.until("the bells before it", |terminal| {
        terminal.bells().len() == 3
    });
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
    assert_nothing_is_left(&home);
}

#[test]
fn with_no_speech_program_it_says_once_what_to_install_and_plays_on() {
    let run = Home::new().play(&format!("{ESTRELAS} --voz"), "96|73");
    assert_eq!(
        run.ends("Vitória")
            .err
            .matches("instale o espeak-ng")
            .count(),
        1
    );
    let home = Home::new();
    install(&home, "espeak-ng", "touch spoken");
    home.play(&format!("{ESTRELAS} --acessivel"), "73");
    assert!(!home.path("spoken").exists());
}

#[test]
fn the_voice_echoes_keys_but_never_a_secrets_and_esc_silences_it() {
    let home = Home::new();
    install(
        &home,
        "espeak-ng",
        &format!("cat >> \"$HOME/spoken\"; {HANG}"),
    );
    let mut terminal = Terminal::open(&home, "forca --jogadores 2 --voz --som nenhum");
    terminal
        .shows("secreta")
        .press("xyz\r")
        .until("the prompt", |_| {
            home.read("spoken").contains("Palavra guardada")
        });
    terminal
        .press("d")
        .until("the key", |_| home.read("spoken").ends_with("\nd.\n"));
    terminal
        .until("the voice", |_| home.read("pids").lines().count() >= 2)
        .press("\x1b");
    assert_nothing_is_left(&home);
    assert!(
        !home.read("spoken").contains(['X', 'x', 'Y', 'Z']),
        "{}",
        home.read("spoken")
    );
}

#[test]
fn a_voice_with_no_device_or_no_portuguese_is_told_of_once() {
    for (program, script, notice) in [
        (
            "espeak-ng",
            "echo 'error: No such file or directory' >&2",
            "não achei saída de áudio",
        ),
        (
            "espeak-ng",
            "echo 'Error: The specified espeak-ng voice does not exist.' >&2; exit 1",
            "falta a voz em português",
        ),
        (
            "spd-say",
            "printf 'NAME LANGUAGE VARIANT\\nEnglish en-US none\\n'",
            "falta a voz em português",
        ),
    ] {
        let home = Home::new();
        install(&home, program, script);
        assert_eq!(
            home.play(&format!("{ESTRELAS} --voz"), "96|73")
                .ends("Vitória")
                .err
                .matches(notice)
                .count(),
            1
        );
    }
}

#[test]
fn under_a_screen_reader_a_count_waits_for_the_answer_to_be_said() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --acessivel --velocidade 350"));
    terminal.shows(PROMPT);
    let pressed = Instant::now();
    terminal
        .press("96\r")
        .until("a bell", |terminal| !terminal.bells().is_empty());
    assert!(terminal.bells()[0].0 - pressed > Duration::from_millis(300));
}

const RECORDER: &str = "echo started >> \"$HOME/starts\"; exec cat >> \"$HOME/heard.raw\"";

fn with_a_recorder() -> Home {
    let home = Home::new();
    install(&home, "paplay", RECORDER);
    home
}

fn heard(home: &Home) -> Vec<HeardTone> {
    tape::tones(&std::fs::read(home.path("heard.raw")).unwrap_or_default())
}

/// Presses a key, and gives the tones that it makes, once there are so many.
fn sound_of(terminal: &mut Terminal, home: &Home, key: &str, count: usize) -> Vec<HeardTone> {
    let before = heard(home).len();
    let has_fallen_silent = || {
        std::fs::read(home.path("heard.raw"))
            .unwrap()
            .iter()
            .rev()
            .take(4000)
            .all(|&byte| byte == 0)
    };
    terminal.press(key).until("its tones", |_| {
        heard(home).len() >= before + count && has_fallen_silent()
    });
    heard(home).split_off(before)
}

#[test]
fn each_player_gets_one_tone_a_star_and_no_bell_rings() {
    for player in ["paplay", "pw-play", "aplay"] {
        let home = Home::new();
        install(&home, player, RECORDER);
        let run = home.play(&format!("{ESTRELAS} --som tons --intervalo 100"), "80");
        let tones = heard(&home);
        assert_eq!((run.bells, &*run.err, tones.len()), (0, "", 5));
        assert_eq!(tones[4].start_ms - tones[0].start_ms, 400);
    }
}

#[test]
fn one_stream_plays_the_board_with_a_tone_for_each_kind_of_cell() {
    let home = with_a_recorder();
    let mut terminal = Terminal::open(
        &home,
        "campo-minado --segredo x..../x..../..o../x.... --acessivel --ordem so-som",
    );
    terminal.shows("Linha e coluna");
    let mut tap = |key: &str| sound_of(&mut terminal, &home, key, 1).remove(0);
    let [two, closed, edge, _, empty, far_right] =
        ["\x1b[D", "\x1b[H", "\x1b[D", "]", "]", "\x1b[F"].map(&mut tap);
    assert_eq!([&two, &closed, &empty].map(HeardTone::pitch), [74, 79, 52]);
    assert!(edge.pitch() < 50 && closed.side() < 0.2 && far_right.side() > 0.8);
    assert_eq!(sound_of(&mut terminal, &home, ";", 5).len(), 5);
    terminal
        .press("!#")
        .shows("0, em 3 5.")
        .shows("Faltam 3 minas");
    assert!(!terminal.screen().contains("Borda"));
    assert_eq!(home.read("starts"), "started\n");
}

#[test]
fn in_estrelas_there_is_nothing_but_the_stars_to_count() {
    let home = with_a_recorder();
    let mut terminal = Terminal::open(
        &home,
        &format!("{ESTRELAS} --acessivel --ordem som --intervalo 100"),
    );
    terminal
        .shows(PROMPT)
        .press([RIGHT, UP, UP, UP, UP, UP, UP, ";"].concat())
        .shows("Valor");
    assert_eq!(sound_of(&mut terminal, &home, "96\r", 3).len(), 3);
    terminal.shows("3 estrelas");
    assert_eq!(heard(&home).len(), 3);
}

#[test]
fn those_who_see_get_quieter_sounds_and_no_cursor_tones_unless_they_ask() {
    let loudest = |options: &str| {
        let home = with_a_recorder();
        home.play(&format!("{ESTRELAS} --som tons {options}"), "112");
        tape::frames(&std::fs::read(home.path("heard.raw")).unwrap())
            .iter()
            .map(|frame| frame[0] as i32)
            .max()
            .unwrap()
    };
    assert!(loudest("--volume 10") < loudest("") && loudest("") < loudest("--acessivel"));
    for (option, tones) in [("", 1), ("--tons-do-cursor", 2)] {
        let home = with_a_recorder();
        let mut terminal = Terminal::open(&home, &format!("sapos {option}"));
        terminal.shows("Sapo 3");
        if tones == 2 {
            sound_of(&mut terminal, &home, RIGHT, 1);
        } else {
            terminal.press(RIGHT);
        }
        terminal.shows("Sapo 5");
        sound_of(&mut terminal, &home, "\r", 1);
        assert_eq!(heard(&home).len(), tones);
    }
}

#[test]
fn a_new_sound_cuts_the_last_without_a_click() {
    let home = with_a_recorder();
    let mut terminal = Terminal::open(&home, "adivinhe --acessivel");
    terminal.shows("Palpite");
    for _ in 0..12 {
        terminal.press(RIGHT);
        std::thread::sleep(Duration::from_millis(25));
    }
    sound_of(&mut terminal, &home, RIGHT, 0);
    // No wave of these tones is steeper than a tenth of full scale from one sample to the next.
    let frames = tape::frames(&std::fs::read(home.path("heard.raw")).unwrap());
    let steepest = frames
        .windows(2)
        .map(|pair| (pair[0][0] - pair[1][0]).abs() as i32)
        .max()
        .unwrap();
    assert!((1..1500).contains(&steepest), "{steepest}");
}

#[test]
fn if_the_player_dies_play_goes_on_with_one_notice() {
    let home = Home::new();
    // It takes the silence that opens a stream, dies within the first tone, and never starts again.
    install(
        &home,
        "paplay",
        "[ -e \"$HOME/heard.raw\" ] || exec head -c 36000 > \"$HOME/heard.raw\"",
    );
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --simples --intervalo 60"));
    terminal.shows(PROMPT);
    terminal
        .press("112\r")
        .until("two bells", |terminal| terminal.bells().len() == 2);
    terminal
        .press("96\r")
        .until("three more", |terminal| terminal.bells().len() == 5);
    assert_eq!(terminal.press("112\rsair\r").exits(), 0);
    assert_eq!(terminal.written().matches(FALLBACK).count(), 1);
}

#[test]
fn keys_steer_the_voice_and_a_verdict_comes_before_the_carnival() {
    let home = Home::new();
    install(
        &home,
        "espeak-ng",
        &format!("echo \"$4 $(cat)\" >> \"$HOME/spoken\"; {HANG}"),
    );
    let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} --voz --eco=nao"));
    let says = |text: &str| wait_for(text, || home.read("spoken").contains(text));
    says("175 Estrelas");
    terminal.press("\x1b[20~");
    says("175 Tab explica");
    terminal.press("\x1b[19~");
    says("200 Velocidade 200");
    terminal.press("73\r");
    says("200 Vitória");
    assert!(terminal.bells().is_empty());
}

#[test]
fn jogos_som_teaches_the_tones_with_a_quiz() {
    let home = with_a_recorder();
    let mut terminal = Terminal::sized(&home, "som --simples --semente 1", 80, 100);
    terminal
        .shows("Teste de som")
        .press("\r")
        .shows("um baque")
        .shows("teste de ouvido")
        .press("s\r")
        .shows("Qual é");
    sound_of(&mut terminal, &home, "\r", 1);
    for question in 2..=6 {
        terminal
            .until("a question", |terminal| {
                terminal.screen().matches("Qual é").count() >= question
            })
            .press("1\r");
    }
    terminal.shows(" de 5.");
}

#[test]
fn a_voice_or_a_player_that_fails_once_is_tried_again() {
    for (program, flags, records) in [
        (
            "espeak-ng",
            "--voz --som nenhum",
            "echo \"$*\" >> worked; cat >> worked",
        ),
        ("aplay", "--som tons --simples", "cat > worked"),
    ] {
        let home = Home::new();
        install(
            &home,
            program,
            &format!("cd \"$HOME\"; [ -e failed ] || {{ touch failed; exit 1; }}; {records}"),
        );
        let mut terminal = Terminal::open(&home, &format!("{ESTRELAS} {flags} --intervalo 20"));
        terminal.shows(PROMPT);
        wait_for("the failure", || home.path("failed").exists());
        wait_for("a second try", || {
            terminal.press("96\r");
            std::thread::sleep(Duration::from_millis(300));
            home.path("worked").exists()
        });
    }
}
