//! Runs the `console` blocks of the README and the docs, in a scratch folder for each page.
//! In the expected output, `…` stands for any text.

use crate::{root, run, shell};

fn matches(expected: &str, actual: &str) -> bool {
    let Some((head, rest)) = expected.split_once('…') else { return expected == actual };
    let tails = |tail: &str| {
        tail.char_indices().map(|c| c.0).chain([tail.len()]).any(|at| matches(rest, &tail[at..]))
    };
    actual.strip_prefix(head).is_some_and(tails)
}

#[test]
fn every_example_prints_what_it_shows() {
    let pages = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|page| page.extension().is_some_and(|kind| kind == "md"))
        .chain([root().join("README.md")]);
    let mut examples = 0;
    for page in pages {
        let (text, folder) =
            (std::fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            // Showing a file is how a page makes it.
            if let Some(name) = command.strip_prefix("cat ") {
                std::fs::write(folder.path().join(name), expected).unwrap();
                continue;
            }
            let mut shell = shell(folder.path(), &format!("exec 2>&1; {command}"));
            let actual = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert!(
                matches(expected, actual.trim_end()),
                "{}: {command}\n{actual}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples > 15, "{examples}");
}

#[test]
fn every_recipe_in_the_guide_gives_a_dozen_puzzles() {
    let guide = std::fs::read_to_string(root().join("docs/coaches.md")).unwrap();
    let table = guide.split("| To practise").nth(1).unwrap().split("\n\n").next().unwrap();
    let wishes: Vec<_> = table.split('`').filter(|part| part.starts_with("--")).collect();
    assert!(wishes.len() > 5);
    for wish in wishes {
        let made = run(&format!("generate --number 12 --seed 1 {wish}"), "");
        assert_eq!((made.status, made.json().len()), (0, 12), "{wish}: {}", made.err);
    }
}
