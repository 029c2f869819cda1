//! Reading back an answer that was stored as JSON.

use serde_json::Value;

use super::route::read_route;
use crate::board::answer::NoRoute;
use crate::board::problem::View;
use crate::error::errors;
use crate::{
    Answer, Count, Counts, Game, Limits, Obstruction, Result, Route, Solvable, all_routes,
};

errors! {
    enum StoredError {
        NotAnAnswer => Invalid("this is not an answer to the puzzle"),
        Uncounted { cause: String } => TooLarge("{cause}"),
    }
}

/// Reads what [`Report::json`](crate::format::Report::json) wrote with squares by name: the answer,
/// and any counts. The route is replayed, but the bound, the counts and a reason are taken on trust.
/// A forced exercise is proven again, for its keys and variations.
///
/// ```
/// use exchequer::format::{Report, read_answer, read_json};
/// let problem = read_json(r#"{"treasures": ["e6", "b3"]}"#)?.build()?;
/// let answer = exchequer::solve(&problem, &Default::default())?;
/// assert_eq!(read_answer(&Report::new(&answer).json(), &problem)?, (answer, None));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// If it is no such object, or its route does not solve the problem.
pub fn read_answer(
    json: &str,
    problem: &impl Solvable,
) -> Result<(Answer, Option<Result<Counts>>)> {
    let object: Value = serde_json::from_str(json).map_err(|_| StoredError::NotAnAnswer)?;
    let text = |key: &str| object[key].as_str();
    let answer = match (text("status"), object["lower_bound"].as_u64(), text("reason")) {
        (Some("optimal" | "feasible"), Some(lower_bound), _) => {
            let route = replayed(json, problem.view())?;
            Answer::bounded(route, lower_bound).map_err(|_| StoredError::NotAnAnswer)?
        }
        (Some("unreachable"), _, Some(reason)) => {
            let reason = NoRoute::Stored { reason: reason.into() };
            Answer::Unreachable(Obstruction::because(Vec::new(), reason))
        }
        (Some("unknown"), Some(lower_bound), _) => Answer::Undecided { lower_bound },
        (Some("unknown"), ..) => Answer::Unknown,
        _ => return Err(StoredError::NotAnAnswer.into()),
    };
    let count = |key| {
        text(key)
            .map(|digits| digits.parse().map(Count).map_err(|_| StoredError::NotAnAnswer))
            .transpose()
    };
    let counts = match count("routes")? {
        Some(routes) => Some(Ok(Counts { routes, orders: count("orders")? })),
        None => text("count_error")
            .map(|cause| Err(StoredError::Uncounted { cause: cause.into() }.into())),
    };
    Ok((answer, counts))
}

fn replayed(json: &str, problem: View) -> Result<Route> {
    let mut game = Game::new(&problem);
    if game.play_all(&read_route(json, &problem)?).is_err() || !game.is_won() {
        return Err(StoredError::NotAnAnswer.into());
    }
    let landings = game.played().iter().map(|made| made.to());
    let mut takes = (1..).map(|number| game.collected(number));
    Ok(match problem {
        View::Puzzle(puzzle) => {
            Route::new(puzzle, game.start().into_iter().chain(landings).collect())
        }
        View::Exercise(exercise) if exercise.is_forced() => {
            let has_key = |route: &Route| route.steps().next().as_ref() == game.played().first();
            let mut routes = all_routes(exercise, &Limits::default())?.flatten();
            routes.find(has_key).ok_or(StoredError::NotAnAnswer)?
        }
        View::Exercise(_) => Route::of_line(game.played().into(), |_| takes.next() == Some(true)),
    })
}
