//! `--palavras`: a teacher's own list.

use crate::support::{Home, Run};

const CLEAN: &str =
    "maçã;fruta vermelha, verde ou amarela\npão de queijo;vem de Minas\nguarda-chuva\n";

fn listed(bytes: impl AsRef<[u8]>) -> Run {
    let home = Home::new();
    home.write("lista.csv", bytes);
    home.run("gerar forca --palavras lista.csv --todos --com-pistas", "")
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_words() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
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
        CLEAN.chars().map(|c| c as u8).collect(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(binaries) {
        let run = listed(&bytes);
        assert_eq!(run.out, CLEAN, "{:?}", String::from_utf8_lossy(&bytes));
        assert!(!run.err.contains("Pulei"));
    }
}

#[test]
fn a_phrase_or_a_clue_may_hold_another_separator() {
    assert_eq!(
        listed("devagar, sempre;ditado\nsol;astro\n").out,
        "devagar, sempre;ditado\nsol;astro\n"
    );
    assert_eq!(
        listed("lua,brilha; gira\nsol,astro\n").out,
        "lua;brilha; gira\nsol;astro\n"
    );
}

#[test]
fn an_unusable_row_is_named_by_its_line_and_skipped() {
    let run = listed("sol\n\n123\n\"lua;sem fim\nmar\n;só a pista\nbola\x1b[2J\npalavra\n");
    assert_eq!((&*run.out, run.status), ("sol\nmar\npalavra\n", Some(0)));
    let lines: Vec<_> = run
        .err
        .lines()
        .filter_map(|line| line.strip_prefix("Pulei a linha ")?.split(' ').next())
        .collect();
    assert_eq!(lines, ["3", "4", "6", "7"]);
}

#[test]
fn an_empty_binary_missing_or_huge_file_is_refused() {
    listed("").is_refused("está vazia");
    listed("\u{FEFF}palavra;dica\r\n\r\n").is_refused("está vazia");
    listed("1\n2\n").is_refused("nenhuma linha serve");
    listed(b"PK\x03\x04\x14\0\x06\0\x08\0").is_refused("não é um arquivo de texto");
    listed(vec![b'a'; (32 << 20) + 1]).is_refused("passa de 32 MB");
    Home::new()
        .run("forca --palavras Não+Há.txt", "")
        .is_refused("Não Há.txt, não existe");
    Home::new()
        .run("forca --palavras bin", "")
        .is_refused("Não dá para usar a lista: bin");
}

#[test]
fn a_round_from_a_list_shows_its_clue_and_resumes_without_the_file() {
    let home = Home::new();
    home.write("Aula 1.txt", "pão de queijo;vem de Minas\n");
    assert_eq!(
        home.run("gerar forca --palavras=Aula+1.txt --todos", "")
            .out,
        "pão de queijo\n"
    );
    home.play("forca --palavras Aula+1.txt", "o")
        .says(&["Pista: vem de Minas.", "_ _ O   _ _   _ _ _ _ _ O"]);
    std::fs::remove_file(home.path("Aula 1.txt")).unwrap();
    home.play("continuar", "chute pao de queijo")
        .says(&["Pista: vem de Minas."])
        .ends("Vitória");
}

#[test]
fn lists_are_read_as_teachers_write_them() {
    let clued = "onça;pintada\nsabiá;canta\n";
    let bare = "onça\nsabiá\n";
    for (file, words) in [
        ("Termos,Significados\nonça,pintada\nsabiá,canta\n", clued),
        ("Category\tWord\npintada\tonça\ncanta\tsabiá\n", clued),
        (
            "Nº;Tema;Palavra;Dica\n1;a;onça;pintada\n2;a;sabiá;canta\n",
            clued,
        ),
        (
            "Português,Inglês,Unidade\nonça,pintada,1\nsabiá,canta,2\n",
            clued,
        ),
        (";1;onça;pintada\n;2;sabiá;canta\n", clued),
        ("1. onça - pintada\n2) sabiá - canta\n", clued),
        ("onça: pintada\nsabiá: canta\n", clued),
        (
            "[{\"dica\": \"pintada\", \"palavra\": \"onça\"}, {\"palavra\": \"sabiá\", \"dica\": \"canta\"}]",
            clued,
        ),
        ("{\"onça\": \"pintada\", \"sabiá\": \"canta\"}", clued),
        ("{\"palavras\": [\"onça\", \"sabiá\"]}", bare),
        ("#;Palavra\n1;onça\n2;sabiá\n", bare),
        (
            "Lista de bichos\n# mata\nFelinos:\n• onça\n[aves]\n- sabiá\n",
            bare,
        ),
        ("onça, sabiá, boto.\n", "onça\nsabiá\nboto\n"),
        (
            "palavra\nDevagar, sempre\nonça\n",
            "Devagar, sempre\nonça\n",
        ),
        (
            "palavra\tdica\nDevagar, sempre\t\nonça\tpintada\n",
            "Devagar, sempre\nonça;pintada\n",
        ),
        (
            "termo;nome de uma parcela\nbem-te-vi;canta\n",
            "termo;nome de uma parcela\nbem-te-vi;canta\n",
        ),
    ] {
        assert_eq!(listed(file).out, words, "{file}");
    }
}

#[test]
fn a_doubtful_reading_is_told_and_a_header_settles_it() {
    assert!(listed("Rio - Niterói\n").err.contains("--coluna"));
    let settled = listed("palavra;dica\nRio - Niterói\n");
    assert_eq!((&*settled.out, &*settled.err), ("Rio - Niterói\n", ""));
}

#[test]
fn files_saved_by_libreoffice_give_the_same_words() {
    let files = std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/libreoffice"
    ))
    .unwrap();
    let runs: Vec<Run> = files
        .map(|file| listed(std::fs::read(file.unwrap().path()).unwrap()))
        .collect();
    assert_eq!(runs.len(), 6);
    runs.iter()
        .for_each(|run| assert_eq!((&*run.out, &*run.err), (CLEAN, "")));
}

#[test]
fn a_huge_row_and_a_workbook_that_unpacks_to_too_much_are_refused() {
    use std::io::Write;
    let packed = |content: &[u8]| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        archive
            .start_file(
                "content.xml",
                zip::write::SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(content).unwrap();
        archive.finish().unwrap().into_inner()
    };
    listed(vec![b';'; 30 << 20]).is_refused("células demais");
    listed("a\n".repeat(16_000_000)).is_refused("um milhão de linhas");
    listed(packed(&vec![b' '; 33 << 20])).is_refused("descompactada");
    let long = "a".repeat(9000);
    let spaces = r#"<text:s text:c="30000"/>"#.repeat(2000);
    for (rows, cell, columns, text) in [
        (1_000_000, "table-cell", 9000, ""),
        (1_000_000, "covered-table-cell", 90, ""),
        (100_000, "table-cell", 1, &long),
        (1, "table-cell", 1, &spaces),
    ] {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:{cell} table:number-columns-repeated='{columns}' office:value-type="string">{text}"#
        );
        listed(packed(row.as_bytes())).is_refused("descompactada");
    }
}

#[test]
fn a_drill_has_no_repeats_resumes_and_offers_the_missed_words_again() {
    let home = Home::new();
    let call = "forca --palavras l.txt --treino";
    home.write("l.txt", "ab\nba\nAB\naba\n");
    home.play(call, "a|b|a")
        .says(&["Palavra 1 de 3.", "Vitória", "Palavra 2 de 3."]);
    home.play("continuar", "b").ends("Vitória");
    let rest = home.play(call, "desistir|sim|a|b");
    rest.says(&[
        "Palavra 3 de 3.",
        "acertou 2 de 3.",
        "Para rever: ",
        "Palavra 1 de 1.",
        "acertou 1 de 1.",
    ])
    .never_says("Palavra 2 de");
    home.play(&format!("{call} 2"), "a|b|a|b")
        .says(&["acertou 2 de 2."]);
    home.play("forca --treino", "").is_refused("--palavras");
}

#[test]
fn a_theme_beside_a_list_is_refused_by_every_command() {
    let home = Home::new();
    home.write("lista.txt", "sol\nlua\n");
    for command in ["", "gerar", "folha", "simular"] {
        home.run(
            &format!("{command} forca --palavras lista.txt --tema animais"),
            "",
        )
        .is_refused("O tema só vale");
    }
}

#[test]
fn lists_from_other_programs_are_read_as_they_are_meant() {
    let clued = "onça;pintada\nsabiá;canta\n";
    let bare = "onça\nsabiá\n";
    for (file, words) in [
        (
            "Bichos\n\n| Dica | Palavra |\n|:--|--:|\n| pintada | **onça** |\n| canta | sabiá |\n",
            clued,
        ),
        (
            "Bicho | O que faz\n---|---\nonça | pintada\nsabiá | canta\n",
            clued,
        ),
        (
            "#separator:Pipe\n#notetype column:1\n#tags column:4\nBásico|onça|pintada|mata\nBásico|sabiá|canta|\n",
            clued,
        ),
        (
            "#separator:tab\n#html:true\n#guid column:1\n\"#x\"\t<p>on&ccedil;a</p>[sound:a.mp3]\tpintada<br>\ny\tsa<u>bi</u>á\tcanta\n",
            clued,
        ),
        ("Frente,Verso\nonça,pintada\nsabiá,canta\n", clued),
        ("Palavra - Dica\nonça - pintada\nsabiá - canta\n", clued),
        ("onça (pintada)\nsabiá (canta)\n", clued),
        ("onça      pintada\nsabiá     canta\n", clued),
        ("Aula de hoje;\n;\nonça;pintada\nsabiá;canta\n", clued),
        (
            "palavra;dica\nonça;pintada\npalavra;dica\nsabiá;canta\n",
            clued,
        ),
        ("  812 onça\n   40 sabiá\n", bare),
        ("Aqui está:\n```\nonça\nsabiá\n```\nBoa aula\n", bare),
        ("// bichos\n[\"onça\", \"sabiá\"]\n", bare),
        ("bichos:\n  - onça\n  - sabiá\n", bare),
        ("frente\nverso\n", "frente\nverso\n"),
        (
            "ida;volta\npergunta;resposta\nsim;não\n",
            "ida;volta\npergunta;resposta\nsim;não\n",
        ),
        ("palavra\ne/ou\nkm/h\n", "e/ou\nkm/h\n"),
    ] {
        assert_eq!(listed(file).out, words, "{file}");
    }
}

#[test]
fn a_file_that_is_no_list_is_refused_with_its_cause() {
    for (file, cause) in [
        ("\n<svg>\n<text>onça</text>\n</svg>\n", "XML"),
        ("Bichos\n<li>onça</li>\n<li>sabiá</li>\n", "página da web"),
        (
            "- palavra: onça\n  dica: pintada\n- palavra: sabiá\n  dica: canta\n",
            "YAML",
        ),
        (
            "[[bicho]]\nnome = \"onça\"\nsom = \"ruge\"\n[[bicho]]\nnome = \"sabiá\"\nsom = \"canta\"\n",
            "TOML",
        ),
        ("onça/pintada\nsabiá/canta\n", "--separador \"/\""),
        ("[\"onça\",\n\"sabiá\"\n\"boto\"]", "erro na linha 3"),
    ] {
        listed(file).is_refused(cause);
    }
}

#[test]
fn any_other_separator_can_be_named() {
    let home = Home::new();
    for separator in ["@@", "/", "+->+", "--"] {
        home.write(
            "l.txt",
            format!(
                "onça{0}pintada, da mata\nsabiá{0}canta\n",
                separator.replace('+', " ")
            ),
        );
        let run = home.run(
            &format!("gerar forca --palavras l.txt --todos --com-pistas --separador {separator}"),
            "",
        );
        assert_eq!(run.out, "onça;pintada, da mata\nsabiá;canta\n");
    }
    home.run("forca --separador /", "").is_refused("--palavras");
}

#[test]
fn a_long_clue_is_shortened_and_keeps_its_word() {
    let out = listed(format!("onça;{}\n", "pintada ".repeat(40))).out;
    assert_eq!(out, format!("onça;{}pintada…\n", "pintada ".repeat(23)));
}

#[test]
fn a_workbook_gives_what_its_visible_sheet_shows() {
    for file in [
        &include_bytes!("../fixtures/libreoffice-values/valores.xlsx")[..],
        include_bytes!("../fixtures/libreoffice-values/valores.ods"),
    ] {
        let run = listed(file);
        assert_eq!(
            run.out,
            "Natal;25/12/2026\nrecreio;09:30\noitavo;12,5%\ncerto;VERDADEIRO\nzero\nIndependência;07/09/1822\n"
        );
        assert!(run.err.starts_with(
            "Pulei a linha 6 da lista. Uma célula tem o erro #DIV/0!.\nPulei uma célula da linha 7."
        ));
    }
}

#[test]
fn a_drill_goes_on_when_its_list_is_reordered() {
    let home = Home::new();
    let call = "forca --palavras l.txt --treino";
    home.write("l.txt", "ab\nba\naba\n");
    home.play(call, "a|b").says(&["Palavra 2 de 3."]);
    home.write("l.txt", "aba\nab\nba\n");
    home.play(call, "a|b")
        .says(&["Palavra 2 de 3."])
        .never_says("Palavra 1 de");
}

#[test]
fn every_list_of_the_corpus_is_read_as_it_is_meant_or_the_doubt_is_told() {
    let corpus: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/word-lists.json")).unwrap();
    let texts = |list: &serde_json::Value| -> Vec<String> {
        serde_json::from_value(list.clone()).unwrap_or_default()
    };
    for kind in [
        "cases",
        "not_lists",
        "misread",
        "doubtful",
        "right_or_refused",
    ] {
        for case in corpus[kind].as_array().unwrap() {
            let home = Home::new();
            home.write("lista.txt", case["file"].as_str().unwrap());
            let listed = |flags: &str| {
                home.run(
                    &format!("gerar forca --palavras lista.txt --todos --com-pistas {flags}"),
                    "",
                )
            };
            let (flags, words) = (texts(&case["flags"]), texts(&case["words"]));
            if kind == "not_lists" || kind == "right_or_refused" && listed("").status != Some(0) {
                listed("").is_refused("lista.txt");
                continue;
            }
            let run = listed(&flags.join(" "));
            assert_eq!(
                Vec::from_iter(run.out.lines()),
                words,
                "{case}: {}",
                run.err
            );
            if let Some(flag) = flags.first() {
                let doubt = listed("").err;
                assert!(
                    run.err.is_empty() && doubt.contains(flag) && doubt.lines().count() == 1,
                    "{case}: {doubt}"
                );
                assert!(
                    words
                        .iter()
                        .all(|word| !doubt.contains(word.split(';').next().unwrap()))
                );
            }
        }
    }
}

#[test]
fn a_first_word_that_could_be_a_header_is_kept() {
    let home = Home::new();
    home.write("lista.txt", "frase\nverbo\nsujeito\n");
    let run = home.run("gerar forca --palavras lista.txt --todos", "");
    assert_eq!(run.out, "frase\nverbo\nsujeito\n");
    assert!(run.err.contains("--cabecalho"));
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_first_rows_and_asks_which_column_is_which() {
    use crate::pty::Terminal;

    let home = Home::new();
    home.write("lista.txt", "Tema;Bicho;Lugar\nmar;polvo;Bahia\n");
    let mut terminal = Terminal::open(
        &home,
        "gerar forca --palavras lista.txt --todos --com-pistas --simples",
    );
    terminal
        .shows("mar; polvo; Bahia")
        .press("sim\r")
        .shows("as palavras")
        .press("2\r")
        .shows("as pistas")
        .press("1\r");
    terminal
        .shows("--coluna 2 --pista 1 --cabecalho")
        .shows("polvo;mar");
}

#[test]
fn a_clue_that_holds_its_word_does_not_show_it() {
    let home = Home::new();
    home.write("lista.txt", "palavra;dica\nloop;um Loop repete comandos\n");
    for mode in ["", "--acessivel", "--json"] {
        home.play(&format!("forca --palavras lista.txt {mode}"), "estado")
            .says(&["um (lacuna) repete"])
            .never_says("Loop");
    }
}
