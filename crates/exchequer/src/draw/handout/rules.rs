//! The head of a handout: the puzzle, and the method for each task beside one worked example.

use super::exercise::{Exercise, Task};
use super::figure::Figure;
use super::table::Table;
use super::words::CoinWords;
use crate::coins::Rule;
use crate::draw::coins::unbroken_sum;
use crate::draw::page::{Area, Page, Style};
use crate::draw::sheet::Voice;

const TEXT: Style = Style::new(9.5);
/// The width of the example, and the height of its board.
const EXAMPLE: (f64, f64) = (154.0, 74.0);

/// Writes it under what the page has. The example's task is to flip.
pub(super) fn draw(page: &mut Page, example: &Exercise, has_unused: bool, voice: Voice) {
    let said = |words: Vec<CoinWords>| Vec::from_iter(words.into_iter().map(|one| voice.say(one)));
    let (story, if_same) = match example.size().rule() {
        Rule::ExactlyOne => (CoinWords::Story, CoinWords::CoinZero),
        Rule::AtMostOne => (CoinWords::StoryAtMostOne, CoinWords::NoFlip),
    };
    let mut story = vec![story, CoinWords::Plan, CoinWords::Heads];
    story.extend(has_unused.then_some(CoinWords::Unused));
    page.paragraph(&said(story).join(" "), Style::new(10.0));
    page.skip(6.0);

    let mut area = page.free;
    let beside = area.take_right(EXAMPLE.0);
    area.take_right(14.0);
    let reading = example.working.board().read();
    let key = unbroken_sum(example.working.key().unwrap_or_default());
    let flip = unbroken_sum(example.answer());
    for (task, rule, outcome) in [
        (
            Task::Read,
            vec![CoinWords::ReadRule],
            CoinWords::ReadExample { sum: unbroken_sum(reading) },
        ),
        (Task::Flip, vec![CoinWords::FlipRule, if_same], CoinWords::FlipExample { key, flip }),
        (Task::Error, vec![CoinWords::ErrorRule], CoinWords::ErrorExample { coin: reading }),
    ] {
        page.write(&TEXT.bold().wrap(&voice.say(task.name()), area.width), &mut area);
        page.write(&TEXT.wrap(&said(rule).join(" "), area.width), &mut area);
        page.write(&TEXT.wrap(&format!("\u{2022} {}", voice.say(outcome)), area.width), &mut area);
        area.take_top(4.0);
    }
    let bottom = draw_example(page, example, beside, voice).max(area.y);
    page.skip(bottom - page.free.y);
}

/// Returns how far down the page it reaches.
fn draw_example(page: &mut Page, example: &Exercise, mut area: Area, voice: Voice) -> f64 {
    let working = &example.working;
    page.write(&TEXT.bold().wrap(&voice.say(CoinWords::Example), area.width), &mut area);
    let figure = Figure::within(example.size(), EXAMPLE);
    let strip = area.take_top(EXAMPLE.1 + 4.0);
    figure.draw(page, (strip.right() - figure.extent().0, strip.y), working, true);
    let table = Table { working, row: 14.0, is_solved: true };
    table.draw(page, area.take_top(table.height()), voice);
    area.take_top(3.0);
    page.write(&Style::new(8.0).grey().wrap(&voice.say(CoinWords::Legend), area.width), &mut area);
    area.y
}
