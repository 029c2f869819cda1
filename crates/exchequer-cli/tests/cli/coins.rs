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
        assert!(text.lines().last().unwrap().contains(&format!("= {}", (1 << bits) - 1)), "{text}");
        let regions = svg_texts(&folder.path().join("c.svg"))
            .iter()
            .filter(|text| text.starts_with("bit "))
            .count();
        assert_eq!(regions, bits);
    }
}

#[test]
fn bad_coins_are_exit_2_with_what_was_found_and_where() {
    assert_refused("coins read 011010", "", &["found 6 coins", "power of two", "4 and 8"]);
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
    assert_refused("coins read --random --size 100", "", &["power of two"]);
    assert_refused("coins explain --random --size 512", "", &["up to 256 coins"]);
}
