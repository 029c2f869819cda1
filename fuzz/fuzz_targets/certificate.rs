//! Any text gets a verdict or a fault, and no accepted route is shorter than its own bound.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(verdict) = exchequer_verify::verify(text) else { return };
    if let Some(moves) = verdict.moves {
        assert!(verdict.lower_bound.is_some_and(|bound| bound <= moves));
    }
});
