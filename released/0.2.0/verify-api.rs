// Every public item of the release, as a caller may use it. Made by rust_api.py.

use exchequer_verify::*;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = { const fn check<'a, T: $($bounds)+>() {} check::<$type>() };
    };
}

fn call_Fault_is_false(x0: &Fault) -> bool { Fault::is_false(x0) }
fn call_Fault_rule(x0: &Fault) -> Option<&'static str> { Fault::rule(x0) }
implements!(Fault: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: usize = MAX_BYTES;

fn field_Verdict_moves(x: Verdict) -> Option<u64> { match x { Verdict { moves: field, .. } => field, _ => panic!() } }
fn field_Verdict_lower_bound(x: Verdict) -> Option<u64> { match x { Verdict { lower_bound: field, .. } => field, _ => panic!() } }
implements!(Verdict: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_verify(x0: &str) -> std::result::Result<Verdict, Fault> { verify(x0) }
