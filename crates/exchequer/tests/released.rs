//! Programs written against each release still compile. There is nothing to run: a break is a
//! compile error in the record, which is never edited to suit a change.

#![allow(dead_code, deprecated, non_snake_case, unreachable_patterns, unused_parens, clippy::all)]
// A wrapper that called itself would check nothing.
#![deny(unconditional_recursion)]

#[rustfmt::skip]
#[path = "../../../released/0.1.0/api.rs"]
mod v0_1_0;

#[rustfmt::skip]
#[path = "../../../released/0.2.0/api.rs"]
mod v0_2_0;

#[rustfmt::skip]
#[path = "../../../released/0.2.0/verify-api.rs"]
mod verify_v0_2_0;
