//! Any text is refused, or is an attempt at a tour that gets a verdict which agrees with itself.
#![no_main]

use exchequer::format::{Draft, read_tour};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut draft = Draft::default();
    let Ok(attempt) = read_tour(text, &mut draft) else { return };
    let Ok(setup) = draft.setup() else { return };
    let Ok(open) = setup.tour(false).check(&attempt) else { return };
    let closed = setup.tour(true).check(&attempt).unwrap();
    assert_eq!(closed.error.is_none(), open.error.is_none() && open.closed);
    assert!(open.ends.is_some() || open.error.is_some());
});
