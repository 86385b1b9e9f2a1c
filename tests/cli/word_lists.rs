//! `--palavras`: a teacher's own list.

use crate::support::{Home, Run};

const CLEAN: &str = "maçã;fruta vermelha, verde ou amarela\npão de queijo;vem de Minas\nguarda-chuva\n";

fn listed(bytes: impl AsRef<[u8]>) -> Run {
    let home = Home::new();
    home.write("lista.csv", bytes);
    home.run("gerar forca --palavras lista.csv --todos --com-pistas", "")
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_words() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let texts = [
        CLEAN.to_owned(),
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(';', "\t"),
        CLEAN.replace(';', ","),
        CLEAN.replace("ç", "c\u{327}").trim_end().to_owned(),
        format!("sep=;\n{CLEAN}"),
        format!("Palavras do 5º ano;\nTurma B\n;\nPalavra;Dica\n{CLEAN};\n\n\x1A"),
        "\"palavra\",\"dica\"\n\"maçã\",\"fruta vermelha, verde ou amarela\"\n\"pão de queijo\",\"vem de\nMinas\"\n\"guarda-chuva\",\"\"\n".into(),
        "  maçã ; \"fruta vermelha, verde ou amarela\" \n\n \npão\u{A0}de  queijo;vem de Minas;;\nguarda-chuva\t\n".into(),
        "palavra;dica;visto\nmaçã;fruta vermelha, verde ou amarela;sim\npão de queijo;vem de\tMinas;não\nguarda-chuva;;sim\n".into(),
        "\tmaçã;fruta vermelha, verde ou amarela\npão de queijo,vem de Minas\nguarda-chuva;\n".into(),
        "nº;dica;palavra\n1;fruta vermelha, verde ou amarela;maçã\n2;vem de Minas;pão de queijo\n3;;guarda-chuva\n".into(),
    ];
    let binaries = [
        utf16(&format!("\u{FEFF}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{CLEAN}"), u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        CLEAN.chars().map(|c| c as u8).collect(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(binaries) {
        let run = listed(&bytes);
        assert_eq!((&*run.out, &*run.err), (CLEAN, ""), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_phrase_or_a_clue_may_hold_another_separator() {
    assert_eq!(listed("devagar, sempre;ditado\nsol;astro\n").out, "devagar, sempre;ditado\nsol;astro\n");
    assert_eq!(listed("lua,brilha; gira\nsol,astro\n").out, "lua;brilha; gira\nsol;astro\n");
}

#[test]
fn an_unusable_row_is_named_by_its_line_and_skipped() {
    let run = listed("sol\n\n123\n\"lua;sem fim\nmar\n;só a pista\nbola\x1b[2J\npalavra\n");
    assert_eq!((&*run.out, run.status), ("sol\nmar\npalavra\n", Some(0)));
    let lines: Vec<_> = run.err.lines().map(|line| line.split(' ').nth(3).unwrap()).collect();
    assert_eq!(lines, ["3", "4", "6", "7"]);
}

#[test]
fn an_empty_binary_missing_or_huge_file_is_refused() {
    listed("").is_refused("está vazia");
    listed("\u{FEFF}palavra;dica\r\n\r\n").is_refused("está vazia");
    listed("1\n2\n").is_refused("nenhuma linha serve");
    listed(b"PK\x03\x04\x14\0\x06\0\x08\0").is_refused("não é um arquivo de texto");
    listed(vec![b'a'; (32 << 20) + 1]).is_refused("passa de 32 MB");
    Home::new().run("forca --palavras Não+Há.txt", "").is_refused("Não Há.txt, não existe");
    Home::new().run("forca --palavras bin", "").is_refused("Não dá para usar a lista: bin");
}

#[test]
fn a_round_from_a_list_shows_its_clue_and_resumes_without_the_file() {
    let home = Home::new();
    home.write("Aula 1.txt", "pão de queijo;vem de Minas\n");
    assert_eq!(home.run("gerar forca --palavras=Aula+1.txt --todos", "").out, "pão de queijo\n");
    home.play("forca --palavras Aula+1.txt", "o").says(&["Pista: vem de Minas.", "_ _ O   _ _   _ _ _ _ _ O"]);
    std::fs::remove_file(home.path("Aula 1.txt")).unwrap();
    home.play("continuar", "chute pao de queijo").says(&["Pista: vem de Minas."]).ends("Vitória");
}
