//! `exchequer coins`.

mod board;
mod raw;

use std::io::Write;
use std::path::Path;

use exchequer::coins::{Cube, Explanation, Reading, Rule, Size};
use exchequer::draw::{cube_svg, explanation_svg};
use exchequer::format::{CoinReport, coin_label, explanation_text};

use crate::args::{CoinArgs, CoinsCommand};
use crate::failure::{Failure, Result, Status};
use crate::io::input::Source;
use crate::io::output::{print, save, save_picture, style};
use crate::io::pipeline::Pipeline;
use crate::io::render;
use crate::watch::Interrupt;

/// A board dealt at random is part of the answer, if it has no more coins than this.
const MAX_SHOWN: u64 = 1 << 16;

pub(crate) fn run(command: &CoinsCommand) -> Result<Status> {
    match command {
        CoinsCommand::Read(args) => read(args, None)?,
        CoinsCommand::Choose(args) => read(args, Some(args.last_word("the key")?))?,
        CoinsCommand::Flip(args) => flip(args)?,
        CoinsCommand::Explain { image, board } => explain(board, image.as_deref())?,
        CoinsCommand::Cube { coins, image, rule, json } => {
            cube(Cube::new(*coins, rule.get())?, image.as_deref(), *json)?;
        }
        CoinsCommand::Sheet(args) => {
            let handout = args.handout(super::seed(args.seed));
            save(&args.output, &render::handout(&handout, args.language)?)?;
            super::note_seed(args.seed, handout.seed);
        }
        CoinsCommand::Verify { trials, seed, rule, json } => {
            return verify(rule.get(), *trials, *seed, *json);
        }
        CoinsCommand::Batch { file, rule, .. } => {
            return batch(Source::new(file.as_deref()), rule.get());
        }
    }
    Ok(Status::Answered)
}

fn read_key(word: &str, size: Size) -> Result<u32> {
    size.read_key(word).map_err(|error| Failure::from(error).within("the key"))
}

fn read_flip(word: &str, size: Size) -> Result<u32> {
    size.read_flip(word).map_err(|error| Failure::from(error).within("the coin"))
}

/// Both prisoners: prints the reading or, given a key, the flip.
fn read(args: &CoinArgs, key: Option<&str>) -> Result<()> {
    let mut dealt = None;
    let reading = match &args.raw {
        Some(path) => {
            args.words_before(key)?;
            raw::stream(path, args.rule.get(), None)?
        }
        None => {
            let board = args.load(key)?;
            let reading = Reading::from(&board);
            dealt = (args.random && board.size().coins() <= MAX_SHOWN).then_some(board);
            reading
        }
    };
    let key = key.map(|key| read_key(key, reading.size)).transpose()?;
    let flip = key.map(|key| reading.choose(key)).transpose()?;
    if args.json {
        let mut report = CoinReport::default();
        report.reads = Some(reading.number);
        report.flip = flip;
        report.coins = dealt.as_ref();
        return print(&report.to_string());
    }
    print(&coin_label(flip.unwrap_or(reading.number), reading.size))?;
    dealt.map_or(Ok(()), |board| print(&board.to_string()))
}

fn flip(args: &CoinArgs) -> Result<()> {
    let word = args.last_word("the coin")?;
    if let Some(path) = &args.raw {
        args.words_before(Some(word))?;
        return raw::flip(path, args.rule.get(), word, args.json);
    }
    let mut board = args.load(Some(word))?;
    board.flip(read_flip(word, board.size())?)?;
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let mut report = CoinReport::default();
    report.coins = Some(&board);
    if args.json { writeln!(out, "{report}") } else { writeln!(out, "{board}") }?;
    Ok(out.flush()?)
}

fn explain(args: &CoinArgs, image: Option<&Path>) -> Result<()> {
    let key = args.last_word("the key").ok();
    let board = match &args.raw {
        Some(path) => {
            args.words_before(key)?;
            raw::start(path, args.rule.get())?
        }
        None => args.load(key)?,
    };
    let key = key.map(|key| read_key(key, board.size())).transpose()?;
    let explanation = Explanation::new(board, key)?;
    let saved = save_picture(image, || explanation_svg(&explanation));
    if args.json {
        print(&CoinReport::from(&explanation).to_string())?;
    } else {
        print(&explanation_text(&explanation, style()))?;
    }
    saved
}

fn cube(cube: Cube, image: Option<&Path>, json: bool) -> Result<()> {
    let saved = save_picture(image, || cube_svg(cube));
    print(&if json { cube.json() } else { cube.text() })?;
    saved
}

fn verify(rule: Rule, trials: u64, seed: u64, json: bool) -> Result<Status> {
    let found = rule.verify(trials, seed);
    print(&if json { found.json() } else { found.to_string() })?;
    Ok(if found.failure.is_none() { Status::Answered } else { Status::No })
}

fn batch(source: Source, rule: Rule) -> Result<Status> {
    Pipeline::new(source, &Interrupt::catch())?.run(1, 512, |line, answers| {
        let query = rule.read_query(line)?;
        answers.warnings.extend(query.warnings());
        query.push_answer(&mut answers.text)
    })
}
