use crate::{assert_refused, run, run_in, svg_texts};

#[test]
fn every_source_of_coins_gives_one_answer() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("00010001{}1{}", "0".repeat(12), "0".repeat(43));
    std::fs::write(folder.path().join("text"), &text).unwrap();
    std::fs::write(folder.path().join("raw"), [0x88, 0, 0x10, 0, 0, 0, 0, 0]).unwrap();
    for source in [&text, "-", "--file text", "--heads 3,7,20", "--heads d8,H8,e6", "--raw raw"] {
        let out = |command: String| run_in(folder.path(), &format!("coins {command}"), &text).out;
        assert_eq!(out(format!("read {source}")), "16 (a6)\n");
        assert_eq!(out(format!("choose {source} e4")), "52 (e2)\n");
        assert_eq!(out(format!("choose {source} 16 --json")), "{\"reads\":16,\"flip\":0}\n");
        assert!(
            out(format!("explain {source} e4 --json")).contains(r#""flip":52,"coins":"00010001"#)
        );
    }
    assert_eq!(run_in(folder.path(), "coins flip --raw raw 7", "").out, "\x08\0\x10\0\0\0\0\0");
    assert_eq!(run("coins flip H T T H b1 --json", "").out, "{\"coins\":\"1000\"}\n");
}

#[test]
fn a_dealt_board_survives_the_round_trip() {
    let dealt = run("coins choose --random --size 256 --seed 9 200 --json", "").json().remove(0);
    let flipped = run(&format!("coins flip - {}", dealt["flip"]), dealt["coins"].as_str().unwrap());
    assert_eq!(run("coins read -", flipped.out).out, "200 (i4)\n");
}

#[test]
fn every_small_size_is_explained_in_text_and_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    for bits in 0..=8 {
        let arguments = format!(
            "coins explain --random --size {} {} --image c.svg",
            1 << bits,
            (1 << bits) - 1
        );
        let text = run_in(folder.path(), &arguments, "").out;
        assert_eq!(text.matches(", so ").count(), bits);
        assert!(text.ends_with(&format!(" {}: the key\n", (1 << bits) - 1)), "{text}");
        let labels = svg_texts(&folder.path().join("c.svg"));
        for worth in (0..bits).map(|bit| format!("worth {}", 1 << bit)) {
            let is_labelled = labels.iter().any(|label| label.to_lowercase().contains(&worth));
            assert!(text.contains(&worth) && is_labelled, "{worth}: {labels:?}");
        }
    }
}

#[test]
fn bad_coins_are_exit_2_with_what_was_found_and_where() {
    assert_refused("coins read 011010", "", &["found 6 coins", "4 or 8", "--at-most-one"]);
    assert_refused("coins read -", "01\n0z", &["line 2, column 2: found 'z'"]);
    assert_refused(
        "coins choose 0110 4",
        "",
        &["the key: 4 is out of range for 4 coins", "0 to 3"],
    );
    assert_refused("coins choose 0110 -1", "", &["\"-1\" is out of range"]);
    assert_refused("coins choose 0110", "", &["the key is missing"]);
    assert_refused("coins read --heads 3,64", "", &["--heads: 64 is out of range"]);
    assert_refused("coins read --raw -", "abc", &["found 24 coins"]);
    assert_refused("coins read --random --size 100", "", &["power of two", "--at-most-one"]);
    assert_refused("coins explain --random --size 512", "", &["up to 256 coins"]);
}

#[test]
fn a_batch_of_seven_coins_is_pointed_to_the_other_rule() {
    let answer = run("coins batch", r#"{"coins":"0110100"}"#).json().remove(0);
    assert!(answer["help"].as_str().unwrap().ends_with("--at-most-one"), "{answer}");
}

#[test]
fn every_source_takes_at_most_one_flip() {
    let folder = tempfile::tempdir().unwrap();
    // Coins 16 to 24 are unused.
    let text = "001000010000100100010001";
    std::fs::write(folder.path().join("text"), text).unwrap();
    std::fs::write(folder.path().join("raw"), [0x84, 0x90, 0x88]).unwrap();
    let out = |command: &str, input: &str| {
        run_in(folder.path(), &format!("coins {command} --at-most-one"), input).out
    };
    for source in [text, "-", "--file text", "--heads 3,8,13,16,20,24 --size 24", "--raw raw"] {
        assert_eq!(out(&format!("read {source}"), text), "6\n");
        assert_eq!(out(&format!("choose {source} 15"), text), "9\n");
        assert_eq!(out(&format!("choose {source} 6"), text), "0\n");
        assert_eq!(
            out(&format!("explain {source} 0 --json"), text),
            format!("{{\"reads\":6,\"flip\":6,\"coins\":\"{text}\",\"heads\":[2,1,1,2]}}\n")
        );
    }
    assert_eq!(
        ["0", "1", "3"].map(|n| out(&format!("flip HTT {n}"), "")),
        ["100\n", "000\n", "101\n"]
    );
    std::fs::write(folder.path().join("raw"), "ab").unwrap();
    assert_eq!(
        ["0", "2", "9"].map(|n| out(&format!("flip --raw raw {n}"), "")),
        ["ab", "cb", "ac"]
    );
    assert_eq!(out("batch", r#"{"coins":"HHTTT","key":0}"#), "{\"reads\":3,\"flip\":3}\n");
    assert_eq!(out("read --random --size 11 --seed 1", "").lines().last().unwrap().len(), 11);
}

#[test]
fn at_most_one_flip_has_its_own_ranges() {
    for (command, words) in [
        ("choose HTHHT 4", "the keys run from 0 to 3"),
        ("flip HTHHT 6", "the coins run from 1 to 5, and 0 is no flip"),
        ("read --heads 0 --size 7", "the numbers run from 1 to 7"),
        ("choose --random e4", "numbers, not squares"),
        ("read --random --size 0", "found 0 coins"),
    ] {
        assert_refused(&format!("coins {command} --at-most-one"), "", &[words]);
    }
}

#[test]
fn an_empty_cell_never_renumbers_the_coins() {
    let command = "coins read --at-most-one -";
    for text in ["1,,0,1,1,0,1", "H\t\tT\tH", "1;0;1;1\n1; ;0;1"] {
        assert_refused(command, text, &["an empty cell"]);
    }
    for text in ["1,1,0,1,0,1,1,,", ",1,1,0\n1,0,1,1", "[[1, 1, 0], [1, 0, 1, 1]]"] {
        assert_eq!(run(command, text).out, "6\n");
    }
}

#[test]
fn explaining_key_0_finds_the_flipped_coin() {
    let explain = |board| run(&format!("coins explain --at-most-one {board} 0"), "").out;
    assert!(explain("HHHTHTT").ends_with("it was coin 5.\n"));
    assert!(explain("HHHTTTT").contains("flips no coin"));
    assert!(explain("HHHTTTTHTH").contains("Coins 8 to 10 are unused"));
}

#[test]
fn the_slide_of_a_codeword_claims_no_flipped_coin() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "coins explain --at-most-one HHHTTTT 0 --image c.svg", "");
    let words = svg_texts(&folder.path().join("c.svg")).join(" ");
    assert!(words.contains("no error is found") && words.contains("No region is odd"), "{words}");
}

#[test]
fn only_the_cube_of_three_with_exactly_one_flip_breaks() {
    let folder = tempfile::tempdir().unwrap();
    for (coins, flag) in (2..=4).flat_map(|coins| [(coins, ""), (coins, " --at-most-one")]) {
        let arguments = format!("coins cube {coins}{flag} --json --image c.svg");
        let cube = run_in(folder.path(), &arguments, "").json().remove(0);
        let works = (coins, flag) != (3, "");
        assert_eq!(cube["works"], works);
        assert_eq!(cube["corners"].as_array().unwrap().len(), 1 << coins);
        let labels = svg_texts(&folder.path().join("c.svg"));
        let boards = labels.iter().filter(|label| label.chars().all(|c| "HT".contains(c)));
        assert_eq!(boards.count(), 1 << coins);
        let stuck = labels.iter().filter(|label| label.starts_with("can't reach"));
        assert_eq!(stuck.count(), if works { 0 } else { 4 });
    }
    assert_refused("coins cube 5", "", &["no cube to show for 5 coins"]);
    assert_refused("coins cube 3 --image c.gif", "", &[".svg or .png or .pdf"]);
}

#[test]
fn slides_are_written_as_their_names_say() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["cube 2", "explain HTT 1 --at-most-one"] {
        for (name, start) in [("s.pdf", &b"%PDF"[..]), ("s.png", b"\x89PNG")] {
            run_in(folder.path(), &format!("coins {command} --image {name}"), "");
            assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(start));
            std::fs::remove_file(folder.path().join(name)).unwrap();
        }
    }
}

#[test]
fn each_flag_of_a_handout_reaches_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--size 7,12 --number 2 --at-most-one --seed 5 --title Year_9 --paper letter";
    let run = run_in(folder.path(), &format!("coins sheet -o h.pdf {flags} --language de"), "");
    assert_eq!((run.status, &*run.err), (0, ""));

    let mut handout = exchequer::draw::Handout::default();
    handout.sizes = vec![7, 12];
    handout.exercises = 2;
    handout.at_most_one = true;
    handout.seed = 5;
    handout.title = Some("Year 9".into());
    handout.paper = "letter".parse().unwrap();
    let expected = handout.pdf_in(&exchequer::Language::German).unwrap();
    assert!(std::fs::read(folder.path().join("h.pdf")).unwrap() == expected);

    let run = run_in(folder.path(), "coins sheet -o bad.pdf --size 7 --seed 1", "");
    assert!(run.status == 2 && run.err.contains("--at-most-one"), "{run:?}");
    assert!(!folder.path().join("bad.pdf").exists());
}
