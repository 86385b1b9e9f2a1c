//! Bells in a terminal, and tones and speech through stand-in programs that make no noise.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use crate::pty::{CTRL_C, CTRL_D, Terminal};
use crate::support::{Home, wait_for};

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

/// Counts the tones in 16-bit samples at 22,050 Hz: stretches of sound with silence between them.
pub fn tones_in(bytes: &[u8]) -> usize {
    let is_loud = |frame: &[u8]| {
        frame
            .chunks_exact(2)
            .any(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs() > 1500)
    };
    let frames: Vec<bool> = [false]
        .into_iter()
        .chain(bytes.chunks(440).map(is_loud))
        .collect();
    frames.windows(2).filter(|pair| !pair[0] && pair[1]).count()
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
fn a_player_gets_a_wav_with_one_tone_a_star_and_no_bell_rings() {
    for (player, script) in [
        ("paplay", "cat > heard.wav"),
        ("pw-play", "cp \"$1\" heard.wav"),
        ("aplay", "cat > heard.wav"),
        ("afplay", "cp \"$1\" heard.wav"),
    ] {
        let home = Home::new();
        install(&home, player, script);
        let run = home.play(&format!("{ESTRELAS} --som tons"), "80");
        let wav = std::fs::read(home.path("heard.wav")).unwrap();
        assert_eq!(
            (run.bells, &*run.err, &wav[..4], tones_in(&wav[44..])),
            (0, "", b"RIFF".as_slice(), 5)
        );
        assert_eq!(home.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn auto_plays_tones_only_on_a_local_terminal() {
    for (is_remote, is_terminal) in [(false, true), (true, true), (false, false)] {
        let home = Home::new().with("SSH_CONNECTION", if is_remote { "somewhere" } else { "" });
        install(&home, "paplay", "cat > \"$HOME/heard.wav\"");
        if is_terminal {
            let mut terminal = Terminal::open(&home, ESTRELAS);
            terminal
                .shows(PROMPT)
                .press("112\r")
                .until("a sound", |terminal| {
                    !terminal.bells().is_empty() || home.path("heard.wav").exists()
                });
        } else {
            assert_eq!(home.play(ESTRELAS, "112").bells, 2);
        }
        assert_eq!(home.path("heard.wav").exists(), is_terminal && !is_remote);
    }
}

#[test]
fn a_missing_failing_or_hanging_player_gives_way_to_the_bell_with_one_notice() {
    for script in [None, Some("exit 1"), Some(HANG)] {
        let home = Home::new();
        script
            .iter()
            .for_each(|script| install(&home, "pw-play", script));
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
    install(&home, "aplay", "cat > heard.wav");
    assert_eq!(home.play(&format!("{ESTRELAS} --som tons"), "96").bells, 0);
    assert!(home.path("heard.wav").exists());
}

#[test]
fn no_child_or_file_outlives_ctrl_c() {
    let home = Home::new();
    install(&home, "afplay", HANG);
    let mut terminal = Terminal::open(&home, ESTRELAS);
    terminal
        .shows(PROMPT)
        .press("72\r")
        .until("the player", |_| home.read("pids").ends_with('\n'));
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
    assert_nothing_is_left(&home);
}

#[test]
#[cfg(target_os = "linux")]
fn the_voice_gets_the_reader_text_as_data_in_the_chosen_language() {
    let home = Home::new();
    install(&home, "espeak-ng", "echo \"$@\" > arguments; cat > spoken");
    home.play(
        "forca --voz --idioma en --velocidade 300 --segredo=-w+$(id)+[[x]]",
        "resign",
    )
    .never_says("║");
    assert_eq!(home.read("arguments"), "-v en-us -s 300 -b 1 --stdin\n");
    assert!(
        home.read("spoken")
            .starts_with("Defeat. You gave up. The word was -w $(id)   x  ."),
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
#[cfg(target_os = "linux")]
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
            home.read("spoken").contains("Digite uma letra")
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
#[cfg(target_os = "linux")]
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
    assert!(terminal.bells()[0].0 - pressed > Duration::from_secs(1));
}
