//! The help, the completions and the man page.

use std::process::Stdio;

use crate::programs::load;
use crate::{run, shell};

/// Each command, with the help that it gives.
fn commands(prefix: &str) -> Vec<(String, String)> {
    let help = run(&format!("{prefix}--help"), "").out;
    let list = help.split("Commands:\n").nth(1).unwrap_or("").split("\n\n").next().unwrap();
    let names = list.lines().filter_map(|line| line.split_whitespace().next());
    let below =
        names.filter(|&name| name != "help").flat_map(|name| commands(&format!("{prefix}{name} ")));
    below.chain([(prefix.trim().into(), help.clone())]).collect()
}

#[test]
fn every_help_has_examples_that_work() {
    let (folder, commands) = (tempfile::tempdir().unwrap(), commands(""));
    std::fs::write(folder.path().join("board.txt"), "N..\n..x").unwrap();
    assert!(commands.len() > 15);
    for (command, help) in commands {
        let examples =
            help.split("\nExample").nth(1).unwrap_or_else(|| panic!("none for {command}"));
        let examples: Vec<_> =
            examples.lines().skip(1).take_while(|line| !line.is_empty()).collect();
        assert!(examples.iter().any(|line| line.contains(&format!("exchequer {command}"))));
        for example in examples {
            // What follows is another program, or a place of the user's.
            let ours = example.split(" | dot").next().unwrap().split(" > ").next().unwrap();
            let output = shell(folder.path(), ours).stdout(Stdio::null()).output().unwrap();
            assert!(output.status.success(), "{example}: {output:?}");
        }
    }
}

#[test]
fn the_shells_take_their_completions() {
    let tries = [
        (
            "bash",
            r#"bash -c '. ./s; COMP_WORDS=(exchequer generate --tr); COMP_CWORD=2; _exchequer exchequer --tr generate; echo ${COMPREPLY[@]}'"#,
        ),
        ("fish", r#"HOME=$PWD fish -N -c 'source s; complete -C "exchequer generate --tr"'"#),
        ("zsh", "zsh -n s && grep -e --tricky s"),
    ];
    for (name, command) in tries {
        let script = run(&format!("completions {name}"), "").out;
        let offered = load(name, &format!("command -v {name}"), &[("s", &script)], command);
        assert!(offered.is_none_or(|offered| offered.contains("--tricky")), "{name}");
    }
}

#[test]
fn the_man_page_has_every_command_and_flag() {
    let (page, command) =
        (run("man", "").out, "groff -man -Tutf8 -P-cbou -rLL=300n -rHY=0 -ww page");
    let Some(text) = load("groff", "command -v groff", &[("page", &page)], command) else { return };
    for (command, help) in commands("").into_iter().filter(|command| !command.0.is_empty()) {
        let (_, section) =
            text.split_once(&format!("\nEXCHEQUER {}\n", command.to_uppercase())).unwrap();
        let section = section.split("\nEXCHEQUER ").next().unwrap();
        let mut flags = help.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| section.contains(flag)), "{command}: {section}");
    }
}
