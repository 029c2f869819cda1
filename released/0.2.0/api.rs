// Every public item of the release, as a caller may use it. Made by rust_api.py.

use exchequer::*;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = { const fn check<'a, T: $($bounds)+>() {} check::<$type>() };
    };
}

fn field_Answer_Optimal_0(x: Answer) -> Route { match x { Answer::Optimal { 0: field, .. } => field, _ => panic!() } }
const _: fn(Route) -> Answer = Answer::Optimal;
fn field_Answer_Feasible_route(x: Answer) -> Route { match x { Answer::Feasible { route: field, .. } => field, _ => panic!() } }
fn field_Answer_Feasible_lower_bound(x: Answer) -> u64 { match x { Answer::Feasible { lower_bound: field, .. } => field, _ => panic!() } }
fn is_Answer_Feasible(x: Answer) -> bool { matches!(x, Answer::Feasible { .. }) }
fn field_Answer_Unreachable_0(x: Answer) -> Obstruction { match x { Answer::Unreachable { 0: field, .. } => field, _ => panic!() } }
const _: fn(Obstruction) -> Answer = Answer::Unreachable;
const _: Answer = Answer::Unknown;
fn field_Answer_Undecided_lower_bound(x: Answer) -> u64 { match x { Answer::Undecided { lower_bound: field, .. } => field, _ => panic!() } }
fn is_Answer_Undecided(x: Answer) -> bool { matches!(x, Answer::Undecided { .. }) }
fn call_Answer_status(x0: &Answer) -> &'static str { Answer::status(x0) }
fn call_Answer_route<'s>(x0: &'s Answer) -> Option<&'s Route> { Answer::route(x0) }
fn call_Answer_moves(x0: &Answer) -> Option<u64> { Answer::moves(x0) }
fn call_Answer_lower_bound(x0: &Answer) -> Option<u64> { Answer::lower_bound(x0) }
implements!(Answer: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

implements!(Attempt: Clone + Default + Eq + FromIterator<Move> + FromIterator<Square> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Board = Board::STANDARD;
fn call_Board_new(x0: u32, x1: u32) -> Result<Board> { Board::new(x0, x1) }
fn call_Board_with_blocked(x0: Board, x1: impl IntoIterator<Item = Square>) -> Result<Board> { Board::with_blocked(x0, x1) }
const fn call_Board_files(x0: &Board) -> u32 { Board::files(x0) }
const fn call_Board_ranks(x0: &Board) -> u32 { Board::ranks(x0) }
fn call_Board_blocked<'s>(x0: &'s Board) -> &'s [Square] { Board::blocked(x0) }
fn call_Board_is_free(x0: &Board, x1: Square) -> bool { Board::is_free(x0, x1) }
implements!(Board: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn bound_Catalogue<T: Catalogue>() {}
fn call_Catalogue_language<T: Catalogue>(x0: &T) -> Language { Catalogue::language(x0) }
fn call_Catalogue_format<T: Catalogue>(x0: &T, x1: &str, x2: &[(String, Variable)]) -> Option<String> { Catalogue::format(x0, x1, x2) }
fn call_Catalogue_letters<T: Catalogue>(x0: &T) -> Letters { Catalogue::letters(x0) }

fn call_Certificate_moves(x0: &Certificate) -> Option<u64> { Certificate::moves(x0) }
fn call_Certificate_lower_bound(x0: &Certificate) -> Option<u64> { Certificate::lower_bound(x0) }
implements!(Certificate: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Coords = Coords::Xy0;
const _: Coords = Coords::Xy1;
const _: Coords = Coords::Rc0;
const _: Coords = Coords::Rc1;
const _: () = assert!(Coords::Xy0 as u8 == 0 && Coords::Xy1 as u8 == 1 && Coords::Rc0 as u8 == 2 && Coords::Rc1 as u8 == 3);
implements!(Coords: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn call_Count_to_u128(x0: &Count) -> Option<u128> { Count::to_u128(x0) }
fn call_Count_to_le_bytes(x0: &Count) -> Vec<u8> { Count::to_le_bytes(x0) }
implements!(Count: Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Counts_routes(x: Counts) -> Count { match x { Counts { routes: field, .. } => field, _ => panic!() } }
fn field_Counts_orders(x: Counts) -> Option<Count> { match x { Counts { orders: field, .. } => field, _ => panic!() } }
implements!(Counts: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: End = End::Any;
const _: End = End::Start;
fn field_End_At_0(x: End) -> Square { match x { End::At { 0: field, .. } => field, _ => panic!() } }
const _: fn(Square) -> End = End::At;
implements!(End: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

const _: English = English;
implements!(English: Catalogue + Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Error_stopped() -> Error { Error::stopped() }
fn call_Error_long_line(x0: usize) -> Error { Error::long_line(x0) }
fn call_Error_spelled(x0: Error, x1: impl Fn(Setting<'_>) -> Option<String>) -> Error { Error::spelled(x0, x1) }
fn call_Error_spelled_in(x0: Error, x1: &(dyn Catalogue), x2: impl Fn(Setting<'_>) -> Option<String>) -> Error { Error::spelled_in(x0, x1, x2) }
fn call_Error_kind(x0: &Error) -> ErrorKind { Error::kind(x0) }
fn call_Error_cause<'s>(x0: &'s Error) -> &'s Message { Error::cause(x0) }
fn call_Error_message<'s>(x0: &'s Error) -> &'s str { Error::message(x0) }
fn call_Error_help<'s>(x0: &'s Error) -> Option<&'s str> { Error::help(x0) }
fn call_Error_line(x0: &Error) -> Option<usize> { Error::line(x0) }
fn call_Error_column(x0: &Error) -> Option<usize> { Error::column(x0) }
implements!(Error: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(Verification: From<Error>);

const _: ErrorKind = ErrorKind::Invalid;
const _: ErrorKind = ErrorKind::TooLarge;
const _: ErrorKind = ErrorKind::Stopped;
const _: ErrorKind = ErrorKind::Internal;
const _: ErrorKind = ErrorKind::Skipped;
const _: () = assert!(ErrorKind::Invalid as u8 == 0 && ErrorKind::TooLarge as u8 == 1 && ErrorKind::Stopped as u8 == 2 && ErrorKind::Internal as u8 == 3 && ErrorKind::Skipped as u8 == 4);
implements!(ErrorKind: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Exercise_new(x0: Position) -> Result<Exercise> { Exercise::new(x0) }
fn call_Exercise_with_treasures(x0: Position, x1: impl IntoIterator<Item = Square>) -> Result<Exercise> { Exercise::with_treasures(x0, x1) }
fn call_Exercise_orthodox(x0: Position, x1: Rights, x2: impl IntoIterator<Item = Square>) -> Result<Exercise> { Exercise::orthodox(x0, x1, x2) }
fn call_Exercise_with_goal(x0: Exercise, x1: Goal) -> Exercise { Exercise::with_goal(x0, x1) }
fn call_Exercise_with_safety(x0: Exercise, x1: Safety) -> Exercise { Exercise::with_safety(x0, x1) }
fn call_Exercise_with_forced(x0: Exercise, x1: bool) -> Exercise { Exercise::with_forced(x0, x1) }
fn call_Exercise_with_within(x0: Exercise, x1: u64) -> Exercise { Exercise::with_within(x0, x1) }
fn call_Exercise_position(x0: &Exercise) -> Position { Exercise::position(x0) }
fn call_Exercise_rights(x0: &Exercise) -> Option<Rights> { Exercise::rights(x0) }
fn call_Exercise_treasures(x0: &Exercise) -> Vec<Square> { Exercise::treasures(x0) }
fn call_Exercise_is_forced(x0: &Exercise) -> bool { Exercise::is_forced(x0) }
fn call_Exercise_within(x0: &Exercise) -> u64 { Exercise::within(x0) }
fn call_Exercise_goal(x0: &Exercise) -> Goal { Exercise::goal(x0) }
fn call_Exercise_safety(x0: &Exercise) -> Safety { Exercise::safety(x0) }
implements!(Exercise: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Explanation_lines<'s>(x0: &'s Explanation) -> &'s [Message] { Explanation::lines(x0) }
fn call_Explanation_lower_bound(x0: &Explanation) -> Option<u64> { Explanation::lower_bound(x0) }
fn call_Explanation_is_complete(x0: &Explanation) -> bool { Explanation::is_complete(x0) }
fn call_Explanation_certificate<'s>(x0: &'s Explanation) -> &'s Certificate { Explanation::certificate(x0) }
implements!(Explanation: Clone + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Fault_Illegal_number(x: Fault) -> u64 { match x { Fault::Illegal { number: field, .. } => field, _ => panic!() } }
fn field_Fault_Illegal_tried(x: Fault) -> String { match x { Fault::Illegal { tried: field, .. } => field, _ => panic!() } }
fn field_Fault_Illegal_reason(x: Fault) -> String { match x { Fault::Illegal { reason: field, .. } => field, _ => panic!() } }
fn field_Fault_Illegal_rule(x: Fault) -> Message { match x { Fault::Illegal { rule: field, .. } => field, _ => panic!() } }
fn is_Fault_Illegal(x: Fault) -> bool { matches!(x, Fault::Illegal { .. }) }
fn field_Fault_Missed_0(x: Fault) -> Vec<Square> { match x { Fault::Missed { 0: field, .. } => field, _ => panic!() } }
const _: fn(Vec<Square>) -> Fault = Fault::Missed;
fn field_Fault_WrongEnd_ends(x: Fault) -> Square { match x { Fault::WrongEnd { ends: field, .. } => field, _ => panic!() } }
fn field_Fault_WrongEnd_wanted(x: Fault) -> Square { match x { Fault::WrongEnd { wanted: field, .. } => field, _ => panic!() } }
fn is_Fault_WrongEnd(x: Fault) -> bool { matches!(x, Fault::WrongEnd { .. }) }
fn field_Fault_ShortOf_0(x: Fault) -> Goal { match x { Fault::ShortOf { 0: field, .. } => field, _ => panic!() } }
const _: fn(Goal) -> Fault = Fault::ShortOf;
fn field_Fault_Refuted_number(x: Fault) -> u64 { match x { Fault::Refuted { number: field, .. } => field, _ => panic!() } }
fn field_Fault_Refuted_played(x: Fault) -> Move { match x { Fault::Refuted { played: field, .. } => field, _ => panic!() } }
fn field_Fault_Refuted_defence(x: Fault) -> Option<Move> { match x { Fault::Refuted { defence: field, .. } => field, _ => panic!() } }
fn is_Fault_Refuted(x: Fault) -> bool { matches!(x, Fault::Refuted { .. }) }
const _: Fault = Fault::NoStart;
fn call_Fault_message(x0: &Fault) -> Message { Fault::message(x0) }
implements!(Fault: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Game_new(x0: &impl Solvable) -> Game { Game::new(x0) }
fn call_Game_start(x0: &Game) -> Option<Square> { Game::start(x0) }
fn call_Game_place(x0: &mut Game, x1: Square) -> std::result::Result<(), Fault> { Game::place(x0, x1) }
fn call_Game_options(x0: &Game) -> impl Iterator<Item = Move> { Game::options(x0) }
fn call_Game_play(x0: &mut Game, x1: Square, x2: Square, x3: Option<Piece>) -> std::result::Result<(), Fault> { Game::play(x0, x1, x2, x3) }
fn call_Game_step(x0: &mut Game, x1: Square, x2: Square, x3: Option<Piece>) -> std::result::Result<(), Fault> { Game::step(x0, x1, x2, x3) }
fn call_Game_play_all(x0: &mut Game, x1: &Attempt) -> std::result::Result<(), Fault> { Game::play_all(x0, x1) }
fn call_Game_played<'s>(x0: &'s Game) -> &'s [Move] { Game::played(x0) }
fn call_Game_collected(x0: &Game, x1: usize) -> bool { Game::collected(x0, x1) }
fn call_Game_is_won(x0: &Game) -> bool { Game::is_won(x0) }
fn call_Game_rest(x0: &Game) -> Problem { Game::rest(x0) }
implements!(Game: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Goal = Goal::Collect;
const _: Goal = Goal::Check;
const _: Goal = Goal::Mate;
const _: Goal = Goal::Stalemate;
const _: Goal = Goal::Capture;
const _: Goal = Goal::Escape;
const _: () = assert!(Goal::Collect as u8 == 0 && Goal::Check as u8 == 1 && Goal::Mate as u8 == 2 && Goal::Stalemate as u8 == 3 && Goal::Capture as u8 == 4 && Goal::Escape as u8 == 5);
implements!(Goal: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

const _: Language = Language::English;
const _: Language = Language::Spanish;
const _: Language = Language::German;
const _: Language = Language::French;
const _: Language = Language::Russian;
const _: () = assert!(Language::English as u8 == 0 && Language::Spanish as u8 == 1 && Language::German as u8 == 2 && Language::French as u8 == 3 && Language::Russian as u8 == 4);
const _: [Language; 5] = Language::ALL;
const fn call_Language_code(x0: Language) -> &'static str { Language::code(x0) }
implements!(Language: Catalogue + Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn field_Letters_Of_0(x: Letters) -> Language { match x { Letters::Of { 0: field, .. } => field, _ => panic!() } }
const _: fn(Language) -> Letters = Letters::Of;
const _: Letters = Letters::Figurines;
fn call_Letters_written(x0: Letters, x1: &str) -> String { Letters::written(x0, x1) }
implements!(Letters: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: usize = Limits::DEFAULT_MEMORY;
fn call_Limits_time<'a>(x0: Limits<'a>, x1: std::time::Duration) -> Limits<'a> { Limits::time(x0, x1) }
fn call_Limits_stop_when<'a>(x0: Limits<'a>, x1: &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> { Limits::stop_when(x0, x1) }
fn call_Limits_on_progress<'a>(x0: Limits<'a>, x1: &'a (dyn Fn(Progress) + Sync)) -> Limits<'a> { Limits::on_progress(x0, x1) }
fn call_Limits_on_sweep<'a>(x0: Limits<'a>, x1: &'a (dyn Fn(u64, u64) + Sync)) -> Limits<'a> { Limits::on_sweep(x0, x1) }
fn call_Limits_on_census<'a>(x0: Limits<'a>, x1: &'a (dyn Fn(u64, u64) + Sync)) -> Limits<'a> { Limits::on_census(x0, x1) }
fn call_Limits_threads<'a>(x0: Limits<'a>, x1: usize) -> Limits<'a> { Limits::threads(x0, x1) }
fn call_Limits_memory<'a>(x0: Limits<'a>, x1: usize) -> Limits<'a> { Limits::memory(x0, x1) }
implements!(Limits<'_>: Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug);

fn call_Message_translated(x0: &Message, x1: &(dyn Catalogue)) -> String { Message::translated(x0, x1) }
fn call_Message_spelled_in(x0: &Message, x1: &(dyn Catalogue), x2: impl Fn(Setting<'_>) -> Option<String>) -> Option<String> { Message::spelled_in(x0, x1, x2) }
fn call_Message_id(x0: &Message) -> &'static str { Message::id(x0) }
fn call_Message_argument(x0: &Message, x1: &str) -> Option<String> { Message::argument(x0, x1) }
fn call_Message_spelled(x0: &Message, x1: impl Fn(Setting<'_>) -> Option<String>) -> Option<String> { Message::spelled(x0, x1) }
implements!(Message: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Move_from(x0: &Move) -> Square { Move::from(x0) }
fn call_Move_to(x0: &Move) -> Square { Move::to(x0) }
fn call_Move_promotion(x0: &Move) -> Option<Piece> { Move::promotion(x0) }
fn call_Move_san(x0: &Move) -> Option<String> { Move::san(x0) }
fn call_Move_written(x0: &Move, x1: Letters) -> String { Move::written(x0, x1) }
fn call_Move_words(x0: &Move) -> Message { Move::words(x0) }
fn call_Move_uci(x0: &Move) -> String { Move::uci(x0) }
implements!(Move: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(Attempt: FromIterator<Move>);

fn call_Naming_new(x0: Option<Coords>, x1: &Board) -> Naming { Naming::new(x0, x1) }
fn call_Naming_coords(x0: Naming) -> Option<Coords> { Naming::coords(x0) }
fn call_Naming_square(x0: Naming, x1: [u64; 2]) -> Result<Square> { Naming::square(x0, x1) }
fn call_Naming_pair(x0: Naming, x1: Square) -> Option<[u64; 2]> { Naming::pair(x0, x1) }
fn call_Naming_renamed(x0: Naming, x1: &str) -> String { Naming::renamed(x0, x1) }
fn call_Naming_read_squares(x0: Naming, x1: &str) -> Result<Vec<Square>> { Naming::read_squares(x0, x1) }
fn call_Naming_read_square(x0: Naming, x1: &str) -> Result<Square> { Naming::read_square(x0, x1) }
fn call_Naming_read_route(x0: Naming, x1: &str, x2: &impl Solvable) -> Result<Attempt> { Naming::read_route(x0, x1, x2) }
fn call_Naming_read_route_in(x0: Naming, x1: &str, x2: &impl Solvable, x3: Language) -> Result<Attempt> { Naming::read_route_in(x0, x1, x2, x3) }
fn call_Naming_census_text(x0: Naming, x1: &census::Histogram, x2: format::Style) -> String { Naming::census_text(x0, x1, x2) }
fn call_Naming_census_json(x0: Naming, x1: &census::Histogram) -> String { Naming::census_json(x0, x1) }
fn call_Naming_table_text(x0: Naming, x1: &graph::DistanceTable, x2: format::Style) -> String { Naming::table_text(x0, x1, x2) }
fn call_Naming_table_csv(x0: Naming, x1: &graph::DistanceTable) -> String { Naming::table_csv(x0, x1) }
fn call_Naming_trip_text(x0: Naming, x1: &graph::Trip, x2: format::Style) -> String { Naming::trip_text(x0, x1, x2) }
fn call_Naming_trip_json(x0: Naming, x1: &graph::Trip) -> String { Naming::trip_json(x0, x1) }
fn call_Naming_export(x0: Naming, x1: &graph::MoveGraph, x2: format::GraphFormat) -> Result<String> { Naming::export(x0, x1, x2) }
fn call_Naming_verdict_json(x0: Naming, x1: &Verdict, x2: Option<&format::Id>) -> String { Naming::verdict_json(x0, x1, x2) }
fn call_Naming_tour_text(x0: Naming, x1: &tour::Tour, x2: &tour::Outcome, x3: format::Style) -> String { Naming::tour_text(x0, x1, x2, x3) }
fn call_Naming_tour_json(x0: Naming, x1: &tour::Outcome) -> String { Naming::tour_json(x0, x1) }
fn call_Naming_tour_verdict_text(x0: Naming, x1: &tour::Tour, x2: &tour::Verdict, x3: format::Style) -> String { Naming::tour_verdict_text(x0, x1, x2, x3) }
fn call_Naming_tour_verdict_json(x0: Naming, x1: &tour::Verdict) -> String { Naming::tour_verdict_json(x0, x1) }
implements!(Naming: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Obstruction_reason<'s>(x0: &'s Obstruction) -> &'s Message { Obstruction::reason(x0) }
fn call_Obstruction_squares<'s>(x0: &'s Obstruction) -> &'s [Square] { Obstruction::squares(x0) }
implements!(Obstruction: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Piece = Piece::KNIGHT;
const _: Piece = Piece::KING;
const _: Piece = Piece::ROOK;
const _: Piece = Piece::BISHOP;
const _: Piece = Piece::QUEEN;
fn call_Piece_leaper(x0: u32, x1: u32) -> Result<Piece> { Piece::leaper(x0, x1) }
implements!(Piece: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn call_Position_with_men(x0: impl IntoIterator<Item = (Square, char)>) -> Result<Position> { Position::with_men(x0) }
fn call_Position_men(x0: &Position) -> impl Iterator<Item = (Square, char)> + use<> { Position::men(x0) }
implements!(Position: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn field_Problem_Puzzle_0(x: Problem) -> Puzzle { match x { Problem::Puzzle { 0: field, .. } => field, _ => panic!() } }
const _: fn(Puzzle) -> Problem = Problem::Puzzle;
fn field_Problem_Exercise_0(x: Problem) -> Exercise { match x { Problem::Exercise { 0: field, .. } => field, _ => panic!() } }
const _: fn(Exercise) -> Problem = Problem::Exercise;
fn call_Problem_board<'s>(x0: &'s Problem) -> &'s Board { Problem::board(x0) }
fn call_Problem_puzzle<'s>(x0: &'s Problem) -> Option<&'s Puzzle> { Problem::puzzle(x0) }
fn call_Problem_exercise<'s>(x0: &'s Problem) -> Option<&'s Exercise> { Problem::exercise(x0) }
fn call_Problem_is_forced(x0: &Problem) -> bool { Problem::is_forced(x0) }
implements!(Problem: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(format::Draft: From<&'a Problem>);

fn field_Progress_moves(x: Progress) -> u64 { match x { Progress { moves: field, .. } => field, _ => panic!() } }
fn field_Progress_lower_bound(x: Progress) -> u64 { match x { Progress { lower_bound: field, .. } => field, _ => panic!() } }
implements!(Progress: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Puzzle_builder(x0: Board) -> PuzzleBuilder { Puzzle::builder(x0) }
fn call_Puzzle_board<'s>(x0: &'s Puzzle) -> &'s Board { Puzzle::board(x0) }
fn call_Puzzle_piece(x0: &Puzzle) -> Piece { Puzzle::piece(x0) }
fn call_Puzzle_start(x0: &Puzzle) -> Square { Puzzle::start(x0) }
fn call_Puzzle_fixed_start(x0: &Puzzle) -> Option<Square> { Puzzle::fixed_start(x0) }
fn call_Puzzle_has_free_start(x0: &Puzzle) -> bool { Puzzle::has_free_start(x0) }
fn call_Puzzle_treasures<'s>(x0: &'s Puzzle) -> &'s [Square] { Puzzle::treasures(x0) }
fn call_Puzzle_end(x0: &Puzzle) -> End { Puzzle::end(x0) }
fn call_Puzzle_is_ordered(x0: &Puzzle) -> bool { Puzzle::is_ordered(x0) }
fn call_Puzzle_is_solid(x0: &Puzzle) -> bool { Puzzle::is_solid(x0) }
implements!(Puzzle: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_PuzzleBuilder_piece(x0: PuzzleBuilder, x1: Piece) -> PuzzleBuilder { PuzzleBuilder::piece(x0, x1) }
fn call_PuzzleBuilder_start(x0: PuzzleBuilder, x1: Square) -> PuzzleBuilder { PuzzleBuilder::start(x0, x1) }
fn call_PuzzleBuilder_free_start(x0: PuzzleBuilder) -> PuzzleBuilder { PuzzleBuilder::free_start(x0) }
fn call_PuzzleBuilder_treasures(x0: PuzzleBuilder, x1: impl IntoIterator<Item = Square>) -> PuzzleBuilder { PuzzleBuilder::treasures(x0, x1) }
fn call_PuzzleBuilder_end(x0: PuzzleBuilder, x1: End) -> PuzzleBuilder { PuzzleBuilder::end(x0, x1) }
fn call_PuzzleBuilder_ordered(x0: PuzzleBuilder, x1: bool) -> PuzzleBuilder { PuzzleBuilder::ordered(x0, x1) }
fn call_PuzzleBuilder_solid(x0: PuzzleBuilder, x1: bool) -> PuzzleBuilder { PuzzleBuilder::solid(x0, x1) }
fn call_PuzzleBuilder_build(x0: PuzzleBuilder) -> Result<Puzzle> { PuzzleBuilder::build(x0) }
implements!(PuzzleBuilder: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn alias_Result<T, E>(x: Result<T, E>) -> std::result::Result<T, E> { x }

fn call_Rights_black_moves(x0: &Rights) -> bool { Rights::black_moves(x0) }
fn call_Rights_en_passant(x0: &Rights) -> Option<Square> { Rights::en_passant(x0) }
implements!(Rights: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn call_Route_keys<'s>(x0: &'s Route) -> &'s [Move] { Route::keys(x0) }
fn call_Route_variations<'s>(x0: &'s Route) -> &'s [Variation] { Route::variations(x0) }
fn call_Route_moves(x0: &Route) -> u64 { Route::moves(x0) }
fn call_Route_steps(x0: &Route) -> impl Iterator<Item = Move> { Route::steps(x0) }
fn call_Route_squares<'s>(x0: &'s Route) -> &'s [Square] { Route::squares(x0) }
fn call_Route_order(x0: &Route) -> impl ExactSizeIterator<Item = Square> { Route::order(x0) }
fn call_Route_collects(x0: &Route, x1: usize) -> bool { Route::collects(x0, x1) }
implements!(Route: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

implements!(Routes<'_>: Iterator<Item = std::result::Result<Route, Error>> + Send + Unpin + std::fmt::Debug);

const _: Safety = Safety::None;
const _: Safety = Safety::Strict;
const _: Safety = Safety::Protected;
const _: () = assert!(Safety::None as u8 == 0 && Safety::Strict as u8 == 1 && Safety::Protected as u8 == 2);
implements!(Safety: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn field_Setting_key(x: Setting<'static>) -> &'static str { match x { Setting { key: field, .. } => field, _ => panic!() } }
fn field_Setting_value(x: Setting<'static>) -> Option<&'static str> { match x { Setting { value: field, .. } => field, _ => panic!() } }
implements!(Setting<'_>: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Slip_number(x: Slip) -> u64 { match x { Slip { number: field, .. } => field, _ => panic!() } }
fn field_Slip_played(x: Slip) -> Move { match x { Slip { played: field, .. } => field, _ => panic!() } }
fn field_Slip_better(x: Slip) -> Option<Move> { match x { Slip { better: field, .. } => field, _ => panic!() } }
implements!(Slip: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn bound_Solvable<T: Solvable>() {}

fn call_Solved_new(x0: Problem, x1: &Limits<'_>) -> Result<Solved> { Solved::new(x0, x1) }
fn call_Solved_at_random(x0: Problem, x1: u64, x2: &Limits<'_>) -> Result<Solved> { Solved::at_random(x0, x1, x2) }
fn call_Solved_problem<'s>(x0: &'s Solved) -> &'s Problem { Solved::problem(x0) }
fn call_Solved_answer<'s>(x0: &'s Solved) -> &'s Answer { Solved::answer(x0) }
fn call_Solved_into_answer(x0: Solved) -> Answer { Solved::into_answer(x0) }
implements!(Solved: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const fn call_Square_new(x0: u32, x1: u32) -> Square { Square::new(x0, x1) }
const fn call_Square_file(x0: Square) -> u32 { Square::file(x0) }
const fn call_Square_rank(x0: Square) -> u32 { Square::rank(x0) }
implements!(Square: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);
implements!(Attempt: FromIterator<Square>);
implements!(tour::Attempt: FromIterator<Square>);

fn field_Unique_puzzle(x: Unique) -> Puzzle { match x { Unique { puzzle: field, .. } => field, _ => panic!() } }
fn field_Unique_added(x: Unique) -> Vec<Square> { match x { Unique { added: field, .. } => field, _ => panic!() } }
fn field_Unique_lower_bound(x: Unique) -> usize { match x { Unique { lower_bound: field, .. } => field, _ => panic!() } }
fn field_Unique_route(x: Unique) -> Route { match x { Unique { route: field, .. } => field, _ => panic!() } }
fn call_Unique_draft(x0: &Unique, x1: &format::Draft) -> format::Draft { Unique::draft(x0, x1) }
fn call_Unique_json(x0: &Unique, x1: &format::Draft) -> String { Unique::json(x0, x1) }
fn call_Unique_is_fewest(x0: &Unique) -> bool { Unique::is_fewest(x0) }
implements!(Unique: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Uniqueness_Found_0(x: Uniqueness) -> Unique { match x { Uniqueness::Found { 0: field, .. } => field, _ => panic!() } }
const _: fn(Unique) -> Uniqueness = Uniqueness::Found;
fn field_Uniqueness_Impossible_0(x: Uniqueness) -> Message { match x { Uniqueness::Impossible { 0: field, .. } => field, _ => panic!() } }
const _: fn(Message) -> Uniqueness = Uniqueness::Impossible;
fn call_Uniqueness_json(x0: &Uniqueness, x1: &format::Draft) -> String { Uniqueness::json(x0, x1) }
fn call_Uniqueness_status(x0: &Uniqueness) -> &'static str { Uniqueness::status(x0) }
fn call_Uniqueness_summary(x0: &Uniqueness) -> Message { Uniqueness::summary(x0) }
implements!(Uniqueness: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Variable_Text_0(x: Variable) -> String { match x { Variable::Text { 0: field, .. } => field, _ => panic!() } }
const _: fn(String) -> Variable = Variable::Text;
fn field_Variable_Number_0(x: Variable) -> u64 { match x { Variable::Number { 0: field, .. } => field, _ => panic!() } }
const _: fn(u64) -> Variable = Variable::Number;
fn match_Variable(x: Variable) { match x { Variable::Text { .. } | Variable::Number { .. } => {} } }
implements!(Variable: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Variation_defence(x: Variation) -> Move { match x { Variation { defence: field, .. } => field, _ => panic!() } }
fn field_Variation_answer(x: Variation) -> Move { match x { Variation { answer: field, .. } => field, _ => panic!() } }
fn field_Variation_moves(x: Variation) -> u64 { match x { Variation { moves: field, .. } => field, _ => panic!() } }
implements!(Variation: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_Verdict_moves(x: Verdict) -> u64 { match x { Verdict { moves: field, .. } => field, _ => panic!() } }
fn field_Verdict_fault(x: Verdict) -> Option<Fault> { match x { Verdict { fault: field, .. } => field, _ => panic!() } }
fn field_Verdict_best(x: Verdict) -> Answer { match x { Verdict { best: field, .. } => field, _ => panic!() } }
fn field_Verdict_slip(x: Verdict) -> Option<Slip> { match x { Verdict { slip: field, .. } => field, _ => panic!() } }
implements!(Verdict: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_Verification_json(x0: &Verification, x1: Option<usize>) -> String { Verification::json(x0, x1) }
fn call_Verification_is_valid(x0: &Verification) -> bool { Verification::is_valid(x0) }
fn call_Verification_is_false(x0: &Verification) -> bool { Verification::is_false(x0) }
fn call_Verification_moves(x0: &Verification) -> Option<u64> { Verification::moves(x0) }
fn call_Verification_lower_bound(x0: &Verification) -> Option<u64> { Verification::lower_bound(x0) }
fn call_Verification_error<'s>(x0: &'s Verification) -> Option<&'s str> { Verification::error(x0) }
implements!(Verification: Clone + Eq + From<Error> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_all_routes<'a>(x0: &impl Solvable, x1: &Limits<'a>) -> Result<Routes<'a>> { all_routes(x0, x1) }

fn call_census_Census_new(x0: &Puzzle) -> census::Census { census::Census::new(x0) }
fn call_census_Census_treasures(x0: census::Census, x1: usize) -> census::Census { census::Census::treasures(x0, x1) }
fn call_census_Census_sample(x0: census::Census, x1: u64, x2: u64) -> census::Census { census::Census::sample(x0, x1, x2) }
fn call_census_Census_examples(x0: census::Census, x1: usize) -> census::Census { census::Census::examples(x0, x1) }
fn call_census_Census_includes_puzzle(x0: &census::Census) -> bool { census::Census::includes_puzzle(x0) }
fn call_census_Census_take(x0: &census::Census, x1: &Limits<'_>) -> Result<census::Histogram> { census::Census::take(x0, x1) }
implements!(census::Census: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_census_Histogram_treasures(x0: &census::Histogram) -> usize { census::Histogram::treasures(x0) }
fn call_census_Histogram_sets(x0: &census::Histogram) -> u64 { census::Histogram::sets(x0) }
fn call_census_Histogram_sample(x0: &census::Histogram) -> Option<u64> { census::Histogram::sample(x0) }
fn call_census_Histogram_seed(x0: &census::Histogram) -> Option<u64> { census::Histogram::seed(x0) }
fn call_census_Histogram_counts<'s>(x0: &'s census::Histogram) -> &'s std::collections::BTreeMap<u64, u64> { census::Histogram::counts(x0) }
fn call_census_Histogram_impossible(x0: &census::Histogram) -> u64 { census::Histogram::impossible(x0) }
fn call_census_Histogram_hardest(x0: &census::Histogram) -> Option<u64> { census::Histogram::hardest(x0) }
fn call_census_Histogram_examples<'s>(x0: &'s census::Histogram) -> &'s [Vec<Square>] { census::Histogram::examples(x0) }
fn call_census_Histogram_puzzles(x0: &census::Histogram) -> impl Iterator<Item = Puzzle> { census::Histogram::puzzles(x0) }
fn call_census_Histogram_par(x0: &census::Histogram) -> Option<u64> { census::Histogram::par(x0) }
implements!(census::Histogram: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_certify(x0: &impl Solvable, x1: &Answer, x2: &Limits<'_>) -> Result<Certificate> { certify(x0, x1, x2) }

fn call_check(x0: &impl Solvable, x1: &Attempt, x2: &Limits<'_>) -> Result<Verdict> { check(x0, x1, x2) }

fn call_coins_Coins_with_heads(x0: coins::Size, x1: impl IntoIterator<Item = u32>) -> Result<coins::Coins> { coins::Coins::with_heads(x0, x1) }
fn call_coins_Coins_random(x0: coins::Size, x1: u64) -> coins::Coins { coins::Coins::random(x0, x1) }
fn call_coins_Coins_from_raw(x0: Vec<u8>) -> Result<coins::Coins> { coins::Coins::from_raw(x0) }
fn call_coins_Coins_size(x0: &coins::Coins) -> coins::Size { coins::Coins::size(x0) }
fn call_coins_Coins_is_heads(x0: &coins::Coins, x1: u32) -> bool { coins::Coins::is_heads(x0, x1) }
fn call_coins_Coins_read(x0: &coins::Coins) -> u32 { coins::Coins::read(x0) }
fn call_coins_Coins_choose(x0: &coins::Coins, x1: u32) -> Result<u32> { coins::Coins::choose(x0, x1) }
fn call_coins_Coins_flip(x0: &mut coins::Coins, x1: u32) -> Result<()> { coins::Coins::flip(x0, x1) }
fn call_coins_Coins_to_coins64(x0: &coins::Coins) -> Option<coins::Coins64> { coins::Coins::to_coins64(x0) }
implements!(coins::Coins: Clone + Eq + From<coins::Coins64> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(coins::Reading: From<&'a coins::Coins>);

const fn call_coins_Coins64_from_bits(x0: u64) -> coins::Coins64 { coins::Coins64::from_bits(x0) }
const fn call_coins_Coins64_bits(x0: coins::Coins64) -> u64 { coins::Coins64::bits(x0) }
implements!(coins::Coins64: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);
implements!(coins::Coins: From<coins::Coins64>);

fn call_coins_Cube_new(x0: u64, x1: coins::Rule) -> Result<coins::Cube> { coins::Cube::new(x0, x1) }
fn call_coins_Cube_coins(x0: coins::Cube) -> u32 { coins::Cube::coins(x0) }
fn call_coins_Cube_rule(x0: coins::Cube) -> coins::Rule { coins::Cube::rule(x0) }
fn call_coins_Cube_corners(x0: coins::Cube) -> usize { coins::Cube::corners(x0) }
fn call_coins_Cube_colours(x0: coins::Cube) -> u32 { coins::Cube::colours(x0) }
fn call_coins_Cube_has_strategy(x0: coins::Cube) -> bool { coins::Cube::has_strategy(x0) }
fn call_coins_Cube_board(x0: coins::Cube, x1: usize) -> String { coins::Cube::board(x0, x1) }
fn call_coins_Cube_edges(x0: coins::Cube) -> impl Iterator<Item = coins::Edge> { coins::Cube::edges(x0) }
fn call_coins_Cube_seen_from(x0: coins::Cube, x1: usize) -> impl Iterator<Item = usize> { coins::Cube::seen_from(x0, x1) }
fn call_coins_Cube_colouring(x0: coins::Cube) -> Vec<u32> { coins::Cube::colouring(x0) }
fn call_coins_Cube_judge(x0: coins::Cube, x1: &[Option<u32>]) -> Result<Vec<coins::Gap>> { coins::Cube::judge(x0, x1) }
fn call_coins_Cube_text(x0: coins::Cube) -> String { coins::Cube::text(x0) }
fn call_coins_Cube_json(x0: coins::Cube) -> String { coins::Cube::json(x0) }
implements!(coins::Cube: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_coins_Edge_from(x: coins::Edge) -> usize { match x { coins::Edge { from: field, .. } => field, _ => panic!() } }
fn field_coins_Edge_to(x: coins::Edge) -> usize { match x { coins::Edge { to: field, .. } => field, _ => panic!() } }
fn field_coins_Edge_coin(x: coins::Edge) -> u32 { match x { coins::Edge { coin: field, .. } => field, _ => panic!() } }
implements!(coins::Edge: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_coins_Explanation_new(x0: coins::Coins, x1: Option<u32>) -> Result<coins::Explanation> { coins::Explanation::new(x0, x1) }
fn call_coins_Explanation_board<'s>(x0: &'s coins::Explanation) -> &'s coins::Coins { coins::Explanation::board(x0) }
fn call_coins_Explanation_key(x0: &coins::Explanation) -> Option<u32> { coins::Explanation::key(x0) }
fn call_coins_Explanation_flip(x0: &coins::Explanation) -> Option<u32> { coins::Explanation::flip(x0) }
fn call_coins_Explanation_heads<'s>(x0: &'s coins::Explanation) -> &'s [u32] { coins::Explanation::heads(x0) }
implements!(coins::Explanation: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(format::CoinReport<'_>: From<&'a coins::Explanation>);

fn field_coins_Gap_corner(x: coins::Gap) -> usize { match x { coins::Gap { corner: field, .. } => field, _ => panic!() } }
fn field_coins_Gap_colour(x: coins::Gap) -> u32 { match x { coins::Gap { colour: field, .. } => field, _ => panic!() } }
fn field_coins_Gap_is_certain(x: coins::Gap) -> bool { match x { coins::Gap { is_certain: field, .. } => field, _ => panic!() } }
implements!(coins::Gap: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const fn call_coins_Position_new(x0: u8) -> Option<coins::Position> { coins::Position::new(x0) }
const fn call_coins_Position_number(x0: coins::Position) -> u8 { coins::Position::number(x0) }
implements!(coins::Position: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + TryFrom<u64, Error = Error> + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_coins_Reader_new(x0: coins::Rule) -> coins::Reader { coins::Reader::new(x0) }
fn call_coins_Reader_feed(x0: &mut coins::Reader, x1: &[u8]) -> Result<()> { coins::Reader::feed(x0, x1) }
fn call_coins_Reader_feed_and_flip(x0: &mut coins::Reader, x1: &mut [u8], x2: u32) -> Result<()> { coins::Reader::feed_and_flip(x0, x1, x2) }
fn call_coins_Reader_finish(x0: coins::Reader) -> Result<coins::Reading> { coins::Reader::finish(x0) }
implements!(coins::Reader: Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_coins_Reading_size(x: coins::Reading) -> coins::Size { match x { coins::Reading { size: field, .. } => field, _ => panic!() } }
fn field_coins_Reading_number(x: coins::Reading) -> u32 { match x { coins::Reading { number: field, .. } => field, _ => panic!() } }
fn call_coins_Reading_choose(x0: coins::Reading, x1: u32) -> Result<u32> { coins::Reading::choose(x0, x1) }
implements!(coins::Reading: Clone + Copy + Eq + From<&'a coins::Coins> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: coins::Rule = coins::Rule::ExactlyOne;
const _: coins::Rule = coins::Rule::AtMostOne;
const _: () = assert!(coins::Rule::ExactlyOne as u8 == 0 && coins::Rule::AtMostOne as u8 == 1);
fn call_coins_Rule_raw_coins(x0: coins::Rule, x1: Vec<u8>) -> Result<coins::Coins> { coins::Rule::raw_coins(x0, x1) }
const fn call_coins_Rule_new(x0: bool) -> coins::Rule { coins::Rule::new(x0) }
fn call_coins_Rule_size(x0: coins::Rule, x1: u64) -> Result<coins::Size> { coins::Rule::size(x0, x1) }
fn call_coins_Rule_size_of_raw(x0: coins::Rule, x1: u64) -> Result<coins::Size> { coins::Rule::size_of_raw(x0, x1) }
fn call_coins_Rule_verify(x0: coins::Rule, x1: u64, x2: u64) -> coins::Verification { coins::Rule::verify(x0, x1, x2) }
fn call_coins_Rule_read_coins(x0: coins::Rule, x1: &str) -> Result<coins::Coins> { coins::Rule::read_coins(x0, x1) }
fn call_coins_Rule_read_query(x0: coins::Rule, x1: &str) -> Result<format::CoinQuery> { coins::Rule::read_query(x0, x1) }
implements!(coins::Rule: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: coins::Size = coins::Size::STANDARD;
fn call_coins_Size_new(x0: u64) -> Result<coins::Size> { coins::Size::new(x0) }
fn call_coins_Size_of_raw(x0: u64) -> Result<coins::Size> { coins::Size::of_raw(x0) }
const fn call_coins_Size_coins(x0: coins::Size) -> u64 { coins::Size::coins(x0) }
const fn call_coins_Size_rule(x0: coins::Size) -> coins::Rule { coins::Size::rule(x0) }
const fn call_coins_Size_bits(x0: coins::Size) -> u32 { coins::Size::bits(x0) }
const fn call_coins_Size_keys(x0: coins::Size) -> u64 { coins::Size::keys(x0) }
fn call_coins_Size_numbers(x0: coins::Size) -> std::ops::RangeInclusive<u32> { coins::Size::numbers(x0) }
fn call_coins_Size_region(x0: coins::Size, x1: u32) -> impl Iterator<Item = u32> { coins::Size::region(x0, x1) }
fn call_coins_Size_square(x0: coins::Size, x1: u32) -> Option<Square> { coins::Size::square(x0, x1) }
fn call_coins_Size_coin(x0: coins::Size, x1: u64) -> Result<u32> { coins::Size::coin(x0, x1) }
fn call_coins_Size_columns(x0: coins::Size) -> u32 { coins::Size::columns(x0) }
fn call_coins_Size_rows(x0: coins::Size) -> u32 { coins::Size::rows(x0) }
fn call_coins_Size_read_key(x0: coins::Size, x1: &str) -> Result<u32> { coins::Size::read_key(x0, x1) }
fn call_coins_Size_read_flip(x0: coins::Size, x1: &str) -> Result<u32> { coins::Size::read_flip(x0, x1) }
implements!(coins::Size: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_coins_Verification_passed(x: coins::Verification) -> Vec<String> { match x { coins::Verification { passed: field, .. } => field, _ => panic!() } }
fn field_coins_Verification_failure(x: coins::Verification) -> Option<String> { match x { coins::Verification { failure: field, .. } => field, _ => panic!() } }
fn call_coins_Verification_json(x0: &coins::Verification) -> String { coins::Verification::json(x0) }
implements!(coins::Verification: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const fn call_coins_check_board(x0: coins::Coins64) -> [bool; 6] { coins::check_board(x0) }

const fn call_coins_flip(x0: coins::Coins64, x1: coins::Position) -> coins::Coins64 { coins::flip(x0, x1) }

const fn call_coins_prisoner1(x0: coins::Coins64, x1: coins::Position) -> coins::Position { coins::prisoner1(x0, x1) }

const fn call_coins_prisoner2(x0: coins::Coins64) -> coins::Position { coins::prisoner2(x0) }

fn call_coins_read_many(x0: &[u64], x1: &mut [u8]) -> Result<()> { coins::read_many(x0, x1) }

fn call_coins_verify(x0: u64, x1: u64) -> coins::Verification { coins::verify(x0, x1) }

fn call_count(x0: &impl Solvable, x1: &Limits<'_>) -> Result<Counts> { count(x0, x1) }

fn field_draw_Course_lessons(x: draw::Course) -> Vec<generate::Lesson> { match x { draw::Course { lessons: field, .. } => field, _ => panic!() } }
fn field_draw_Course_levels(x: draw::Course) -> Vec<u64> { match x { draw::Course { levels: field, .. } => field, _ => panic!() } }
fn field_draw_Course_puzzles(x: draw::Course) -> usize { match x { draw::Course { puzzles: field, .. } => field, _ => panic!() } }
fn field_draw_Course_seed(x: draw::Course) -> u64 { match x { draw::Course { seed: field, .. } => field, _ => panic!() } }
fn field_draw_Course_title(x: draw::Course) -> Option<String> { match x { draw::Course { title: field, .. } => field, _ => panic!() } }
fn field_draw_Course_paper(x: draw::Course) -> draw::Paper { match x { draw::Course { paper: field, .. } => field, _ => panic!() } }
fn field_draw_Course_figurines(x: draw::Course) -> bool { match x { draw::Course { figurines: field, .. } => field, _ => panic!() } }
fn call_draw_Course_read_lessons(x0: &str) -> Result<Vec<generate::Lesson>> { draw::Course::read_lessons(x0) }
fn call_draw_Course_read_levels(x0: &str) -> Result<Vec<u64>> { draw::Course::read_levels(x0) }
fn call_draw_Course_workbook(x0: &draw::Course, x1: &Limits<'_>) -> Result<draw::Workbook> { draw::Course::workbook(x0, x1) }
implements!(draw::Course: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_draw_Handout_sizes(x: draw::Handout) -> Vec<u64> { match x { draw::Handout { sizes: field, .. } => field, _ => panic!() } }
fn field_draw_Handout_exercises(x: draw::Handout) -> usize { match x { draw::Handout { exercises: field, .. } => field, _ => panic!() } }
fn field_draw_Handout_at_most_one(x: draw::Handout) -> bool { match x { draw::Handout { at_most_one: field, .. } => field, _ => panic!() } }
fn field_draw_Handout_seed(x: draw::Handout) -> u64 { match x { draw::Handout { seed: field, .. } => field, _ => panic!() } }
fn field_draw_Handout_title(x: draw::Handout) -> Option<String> { match x { draw::Handout { title: field, .. } => field, _ => panic!() } }
fn field_draw_Handout_paper(x: draw::Handout) -> draw::Paper { match x { draw::Handout { paper: field, .. } => field, _ => panic!() } }
fn call_draw_Handout_pages(x0: &draw::Handout) -> Result<Vec<String>> { draw::Handout::pages(x0) }
fn call_draw_Handout_pages_in(x0: &draw::Handout, x1: &(dyn Catalogue)) -> Result<Vec<String>> { draw::Handout::pages_in(x0, x1) }
#[cfg(feature = "render")] fn call_draw_Handout_pdf(x0: &draw::Handout) -> Result<Vec<u8>> { draw::Handout::pdf(x0) }
#[cfg(feature = "render")] fn call_draw_Handout_pdf_in(x0: &draw::Handout, x1: &(dyn Catalogue)) -> Result<Vec<u8>> { draw::Handout::pdf_in(x0, x1) }
implements!(draw::Handout: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: draw::Paper = draw::Paper::A4;
const _: draw::Paper = draw::Paper::Letter;
const _: () = assert!(draw::Paper::A4 as u8 == 0 && draw::Paper::Letter as u8 == 1);
implements!(draw::Paper: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

#[cfg(feature = "render")] fn call_draw_Sheet_pdf(x0: &draw::Sheet) -> Result<Vec<u8>> { draw::Sheet::pdf(x0) }
#[cfg(feature = "render")] fn call_draw_Sheet_pdf_in(x0: &draw::Sheet, x1: &(dyn Catalogue)) -> Result<Vec<u8>> { draw::Sheet::pdf_in(x0, x1) }
#[cfg(feature = "render")] fn call_draw_Sheet_pdf_warnings(x0: &draw::Sheet) -> impl Iterator<Item = Message> { draw::Sheet::pdf_warnings(x0) }
fn call_draw_Sheet_new(x0: &str, x1: draw::Paper, x2: usize) -> Result<draw::Sheet> { draw::Sheet::new(x0, x1, x2) }
fn call_draw_Sheet_untitled(x0: draw::Paper, x1: usize) -> Result<draw::Sheet> { draw::Sheet::untitled(x0, x1) }
fn call_draw_Sheet_set_figurines(x0: &mut draw::Sheet, x1: bool) -> () { draw::Sheet::set_figurines(x0, x1) }
fn call_draw_Sheet_set_link(x0: &mut draw::Sheet, x1: &str) -> Result<()> { draw::Sheet::set_link(x0, x1) }
fn call_draw_Sheet_add(x0: &mut draw::Sheet, x1: Problem, x2: &Limits<'_>) -> Result<u64> { draw::Sheet::add(x0, x1, x2) }
fn call_draw_Sheet_add_draft(x0: &mut draw::Sheet, x1: &format::Draft, x2: &Limits<'_>) -> Result<u64> { draw::Sheet::add_draft(x0, x1, x2) }
fn call_draw_Sheet_is_empty(x0: &draw::Sheet) -> bool { draw::Sheet::is_empty(x0) }
fn call_draw_Sheet_pages(x0: &draw::Sheet) -> Vec<String> { draw::Sheet::pages(x0) }
fn call_draw_Sheet_pages_in(x0: &draw::Sheet, x1: &(dyn Catalogue)) -> Vec<String> { draw::Sheet::pages_in(x0, x1) }
implements!(draw::Sheet: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

#[cfg(feature = "render")] fn call_draw_Workbook_pdf_in(x0: &draw::Workbook, x1: &(dyn Catalogue)) -> Result<Vec<u8>> { draw::Workbook::pdf_in(x0, x1) }
fn call_draw_Workbook_pages_in(x0: &draw::Workbook, x1: &(dyn Catalogue)) -> Vec<String> { draw::Workbook::pages_in(x0, x1) }
implements!(draw::Workbook: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_draw_argument_svg(x0: &Explanation) -> String { draw::argument_svg(x0) }

fn call_draw_argument_svg_in(x0: &Explanation, x1: &(dyn Catalogue)) -> String { draw::argument_svg_in(x0, x1) }

fn call_draw_cube_svg(x0: coins::Cube) -> String { draw::cube_svg(x0) }

fn call_draw_explanation_svg(x0: &coins::Explanation) -> String { draw::explanation_svg(x0) }

fn call_draw_figure_svg(x0: &str) -> Result<String> { draw::figure_svg(x0) }

fn call_draw_histogram_svg(x0: &census::Histogram) -> String { draw::histogram_svg(x0) }

#[cfg(feature = "render")] fn call_draw_pdf(x0: &str) -> Result<Vec<u8>> { draw::pdf(x0) }

#[cfg(feature = "render")] fn call_draw_png(x0: &str) -> Result<Vec<u8>> { draw::png(x0) }

fn call_draw_problem_svg(x0: &impl Solvable) -> String { draw::problem_svg(x0) }

fn call_draw_route_svg(x0: &impl Solvable, x1: &Answer) -> String { draw::route_svg(x0, x1) }

fn call_draw_table_svg(x0: &graph::DistanceTable) -> String { draw::table_svg(x0) }

fn call_draw_tour_svg(x0: &tour::Tour, x1: &tour::Outcome) -> String { draw::tour_svg(x0, x1) }

fn call_draw_trip_svg(x0: &graph::Trip) -> Option<String> { draw::trip_svg(x0) }

fn call_explain(x0: &impl Solvable, x1: &Answer, x2: &Limits<'_>) -> Result<Explanation> { explain(x0, x1, x2) }

fn field_format_CoinQuery_id(x: format::CoinQuery) -> Option<format::Id> { match x { format::CoinQuery { id: field, .. } => field, _ => panic!() } }
fn field_format_CoinQuery_coins(x: format::CoinQuery) -> coins::Coins { match x { format::CoinQuery { coins: field, .. } => field, _ => panic!() } }
fn field_format_CoinQuery_key(x: format::CoinQuery) -> Option<u32> { match x { format::CoinQuery { key: field, .. } => field, _ => panic!() } }
fn call_format_CoinQuery_warnings(x0: &format::CoinQuery) -> impl Iterator<Item = String> { format::CoinQuery::warnings(x0) }
fn call_format_CoinQuery_push_answer(x0: &format::CoinQuery, x1: &mut Vec<u8>) -> Result<()> { format::CoinQuery::push_answer(x0, x1) }
implements!(format::CoinQuery: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_CoinReport_reads(x: format::CoinReport<'static>) -> Option<u32> { match x { format::CoinReport { reads: field, .. } => field, _ => panic!() } }
fn field_format_CoinReport_flip(x: format::CoinReport<'static>) -> Option<u32> { match x { format::CoinReport { flip: field, .. } => field, _ => panic!() } }
fn field_format_CoinReport_coins(x: format::CoinReport<'static>) -> Option<&'static coins::Coins> { match x { format::CoinReport { coins: field, .. } => field, _ => panic!() } }
fn field_format_CoinReport_heads(x: format::CoinReport<'static>) -> Option<&'static [u32]> { match x { format::CoinReport { heads: field, .. } => field, _ => panic!() } }
implements!(format::CoinReport<'_>: Clone + Copy + Default + From<&'a coins::Explanation> + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_Draft_id(x: format::Draft) -> Option<format::Id> { match x { format::Draft { id: field, .. } => field, _ => panic!() } }
fn field_format_Draft_title(x: format::Draft) -> Option<String> { match x { format::Draft { title: field, .. } => field, _ => panic!() } }
fn field_format_Draft_board(x: format::Draft) -> Option<Board> { match x { format::Draft { board: field, .. } => field, _ => panic!() } }
fn field_format_Draft_piece(x: format::Draft) -> Option<Piece> { match x { format::Draft { piece: field, .. } => field, _ => panic!() } }
fn field_format_Draft_start(x: format::Draft) -> Option<Square> { match x { format::Draft { start: field, .. } => field, _ => panic!() } }
fn field_format_Draft_free_start(x: format::Draft) -> bool { match x { format::Draft { free_start: field, .. } => field, _ => panic!() } }
fn field_format_Draft_treasures(x: format::Draft) -> Option<Vec<Square>> { match x { format::Draft { treasures: field, .. } => field, _ => panic!() } }
fn field_format_Draft_blocked(x: format::Draft) -> Vec<Square> { match x { format::Draft { blocked: field, .. } => field, _ => panic!() } }
fn field_format_Draft_end(x: format::Draft) -> End { match x { format::Draft { end: field, .. } => field, _ => panic!() } }
fn field_format_Draft_ordered(x: format::Draft) -> bool { match x { format::Draft { ordered: field, .. } => field, _ => panic!() } }
fn field_format_Draft_solid(x: format::Draft) -> bool { match x { format::Draft { solid: field, .. } => field, _ => panic!() } }
fn field_format_Draft_position(x: format::Draft) -> Option<Position> { match x { format::Draft { position: field, .. } => field, _ => panic!() } }
fn field_format_Draft_rights(x: format::Draft) -> Rights { match x { format::Draft { rights: field, .. } => field, _ => panic!() } }
fn field_format_Draft_goal(x: format::Draft) -> Goal { match x { format::Draft { goal: field, .. } => field, _ => panic!() } }
fn field_format_Draft_safety(x: format::Draft) -> Safety { match x { format::Draft { safety: field, .. } => field, _ => panic!() } }
fn field_format_Draft_orthodox(x: format::Draft) -> bool { match x { format::Draft { orthodox: field, .. } => field, _ => panic!() } }
fn field_format_Draft_forced(x: format::Draft) -> bool { match x { format::Draft { forced: field, .. } => field, _ => panic!() } }
fn field_format_Draft_within(x: format::Draft) -> Option<u64> { match x { format::Draft { within: field, .. } => field, _ => panic!() } }
fn field_format_Draft_coords(x: format::Draft) -> Option<Coords> { match x { format::Draft { coords: field, .. } => field, _ => panic!() } }
fn field_format_Draft_par(x: format::Draft) -> Option<u64> { match x { format::Draft { par: field, .. } => field, _ => panic!() } }
fn field_format_Draft_grade(x: format::Draft) -> Option<generate::Grade> { match x { format::Draft { grade: field, .. } => field, _ => panic!() } }
fn field_format_Draft_lesson(x: format::Draft) -> Option<generate::Lesson> { match x { format::Draft { lesson: field, .. } => field, _ => panic!() } }
fn field_format_Draft_level(x: format::Draft) -> Option<u64> { match x { format::Draft { level: field, .. } => field, _ => panic!() } }
fn call_format_Draft_warnings(x0: &format::Draft) -> impl Iterator<Item = String> { format::Draft::warnings(x0) }
fn call_format_Draft_warnings_spelled(x0: &format::Draft, x1: impl Fn(Setting<'_>) -> Option<String>) -> impl Iterator<Item = String> { format::Draft::warnings_spelled(x0, x1) }
fn call_format_Draft_warnings_spelled_in(x0: &format::Draft, x1: &(dyn Catalogue), x2: impl Fn(Setting<'_>) -> Option<String>) -> impl Iterator<Item = String> { format::Draft::warnings_spelled_in(x0, x1, x2) }
fn call_format_Draft_build(x0: format::Draft) -> Result<Problem> { format::Draft::build(x0) }
fn call_format_Draft_naming(x0: &format::Draft) -> Naming { format::Draft::naming(x0) }
fn call_format_Draft_place(x0: &mut format::Draft) -> Result<()> { format::Draft::place(x0) }
fn call_format_Draft_ground(x0: &format::Draft) -> Result<(Board, Piece)> { format::Draft::ground(x0) }
fn call_format_Draft_give(x0: &mut format::Draft, x1: &keys::Key<format::Draft>, x2: Result<keys::Value<'_>>) -> Result<()> { format::Draft::give(x0, x1, x2) }
fn call_format_Draft_setup(x0: &mut format::Draft) -> Result<format::Setup> { format::Draft::setup(x0) }
fn call_format_Draft_export(x0: &format::Draft, x1: format::ExportFormat, x2: &Limits<'_>) -> Result<String> { format::Draft::export(x0, x1, x2) }
fn call_format_Draft_json(x0: &format::Draft) -> String { format::Draft::json(x0) }
fn call_format_Draft_link(x0: &format::Draft) -> String { format::Draft::link(x0) }
implements!(format::Draft: Clone + Default + Eq + From<&'a Problem> + From<&'a generate::Generated> + PartialEq + Send + Sync + Unpin + keys::Keyed + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: format::ExportFormat = format::ExportFormat::Pgn;
const _: format::ExportFormat = format::ExportFormat::Fen;
const _: format::ExportFormat = format::ExportFormat::Json;
const _: format::ExportFormat = format::ExportFormat::Link;
const _: () = assert!(format::ExportFormat::Pgn as u8 == 0 && format::ExportFormat::Fen as u8 == 1 && format::ExportFormat::Json as u8 == 2 && format::ExportFormat::Link as u8 == 3);
implements!(format::ExportFormat: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

const _: format::GraphFormat = format::GraphFormat::Dot;
const _: format::GraphFormat = format::GraphFormat::GraphMl;
const _: format::GraphFormat = format::GraphFormat::Graph6;
const _: format::GraphFormat = format::GraphFormat::Wolfram;
const _: format::GraphFormat = format::GraphFormat::Maxima;
const _: format::GraphFormat = format::GraphFormat::Pari;
const _: () = assert!(format::GraphFormat::Dot as u8 == 0 && format::GraphFormat::GraphMl as u8 == 1 && format::GraphFormat::Graph6 as u8 == 2 && format::GraphFormat::Wolfram as u8 == 3 && format::GraphFormat::Maxima as u8 == 4 && format::GraphFormat::Pari as u8 == 5);
implements!(format::GraphFormat: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

implements!(format::Id: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

implements!(format::Legend: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn call_format_Report_new<'a>(x0: &'a Answer) -> format::Report<'a> { format::Report::new(x0) }
fn call_format_Report_id<'a>(x0: format::Report<'a>, x1: Option<&'a format::Id>) -> format::Report<'a> { format::Report::id(x0, x1) }
fn call_format_Report_title<'a>(x0: format::Report<'a>, x1: Option<&'a str>) -> format::Report<'a> { format::Report::title(x0, x1) }
fn call_format_Report_naming<'a>(x0: format::Report<'a>, x1: Naming) -> format::Report<'a> { format::Report::naming(x0, x1) }
fn call_format_Report_counts<'a>(x0: format::Report<'a>, x1: Option<&'a Result<Counts>>) -> format::Report<'a> { format::Report::counts(x0, x1) }
fn call_format_Report_explanation<'a>(x0: format::Report<'a>, x1: Option<&'a Result<Explanation>>) -> format::Report<'a> { format::Report::explanation(x0, x1) }
fn call_format_Report_certificate<'a>(x0: format::Report<'a>, x1: Option<&'a Result<Certificate>>) -> format::Report<'a> { format::Report::certificate(x0, x1) }
fn call_format_Report_time<'a>(x0: format::Report<'a>, x1: std::time::Duration) -> format::Report<'a> { format::Report::time(x0, x1) }
fn call_format_Report_json<'a>(x0: &format::Report<'a>) -> String { format::Report::json(x0) }
fn call_format_Report_push_json<'a>(x0: &format::Report<'a>, x1: &mut Vec<u8>) -> () { format::Report::push_json(x0, x1) }
fn call_format_Report_text(x0: &format::Report<'_>, x1: &impl Solvable, x2: format::Style) -> String { format::Report::text(x0, x1, x2) }
implements!(format::Report<'_>: Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_Setup_board(x: format::Setup) -> Board { match x { format::Setup { board: field, .. } => field, _ => panic!() } }
fn field_format_Setup_piece(x: format::Setup) -> Piece { match x { format::Setup { piece: field, .. } => field, _ => panic!() } }
fn field_format_Setup_start(x: format::Setup) -> Option<Square> { match x { format::Setup { start: field, .. } => field, _ => panic!() } }
fn field_format_Setup_end(x: format::Setup) -> End { match x { format::Setup { end: field, .. } => field, _ => panic!() } }
fn call_format_Setup_tour(x0: &format::Setup, x1: bool) -> tour::Tour { format::Setup::tour(x0, x1) }
implements!(format::Setup: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_format_Splitter_push(x0: &mut format::Splitter, x1: usize, x2: &str, x3: impl FnMut(usize, &str)) -> () { format::Splitter::push(x0, x1, x2, x3) }
fn call_format_Splitter_finish(x0: &mut format::Splitter, x1: impl FnMut(usize, &str)) -> () { format::Splitter::finish(x0, x1) }
fn call_format_Splitter_held(x0: &format::Splitter) -> usize { format::Splitter::held(x0) }
implements!(format::Splitter: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: format::Style = format::Style::Plain;
const _: format::Style = format::Style::Colour;
const _: () = assert!(format::Style::Plain as u8 == 0 && format::Style::Colour as u8 == 1);
implements!(format::Style: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_format_coin_label(x0: u32, x1: coins::Size) -> String { format::coin_label(x0, x1) }

fn call_format_explanation_text(x0: &coins::Explanation, x1: format::Style) -> String { format::explanation_text(x0, x1) }

fn field_format_homework_BrokenLink_line(x: format::homework::BrokenLink) -> usize { match x { format::homework::BrokenLink { line: field, .. } => field, _ => panic!() } }
fn field_format_homework_BrokenLink_name(x: format::homework::BrokenLink) -> Option<String> { match x { format::homework::BrokenLink { name: field, .. } => field, _ => panic!() } }
fn field_format_homework_BrokenLink_error(x: format::homework::BrokenLink) -> Error { match x { format::homework::BrokenLink { error: field, .. } => field, _ => panic!() } }
implements!(format::homework::BrokenLink: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Class_homework(x: format::homework::Class) -> format::homework::Homework { match x { format::homework::Class { homework: field, .. } => field, _ => panic!() } }
fn field_format_homework_Class_is_assigned(x: format::homework::Class) -> bool { match x { format::homework::Class { is_assigned: field, .. } => field, _ => panic!() } }
fn call_format_homework_Class_mark(x0: &format::homework::Class, x1: &Limits<'_>) -> format::homework::Table { format::homework::Class::mark(x0, x1) }
implements!(format::homework::Class: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Effort_tries(x: format::homework::Effort) -> Vec<String> { match x { format::homework::Effort { tries: field, .. } => field, _ => panic!() } }
fn field_format_homework_Effort_is_hinted(x: format::homework::Effort) -> bool { match x { format::homework::Effort { is_hinted: field, .. } => field, _ => panic!() } }
fn call_format_homework_Effort_new(x0: Vec<String>, x1: bool) -> format::homework::Effort { format::homework::Effort::new(x0, x1) }
implements!(format::homework::Effort: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_format_homework_Homework_read(x0: &str) -> Result<format::homework::Homework> { format::homework::Homework::read(x0) }
fn call_format_homework_Homework_title<'s>(x0: &'s format::homework::Homework) -> &'s str { format::homework::Homework::title(x0) }
fn call_format_homework_Homework_puzzles<'s>(x0: &'s format::homework::Homework) -> &'s [format::Draft] { format::homework::Homework::puzzles(x0) }
fn call_format_homework_Homework_result_link(x0: &format::homework::Homework, x1: &str, x2: &str, x3: &[format::homework::Effort]) -> Result<String> { format::homework::Homework::result_link(x0, x1, x2, x3) }
implements!(format::homework::Homework: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Inbox_classes(x: format::homework::Inbox) -> Vec<format::homework::Class> { match x { format::homework::Inbox { classes: field, .. } => field, _ => panic!() } }
fn field_format_homework_Inbox_broken(x: format::homework::Inbox) -> Vec<format::homework::BrokenLink> { match x { format::homework::Inbox { broken: field, .. } => field, _ => panic!() } }
fn call_format_homework_Inbox_read(x0: &str) -> format::homework::Inbox { format::homework::Inbox::read(x0) }
implements!(format::homework::Inbox: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Mark_outcome(x: format::homework::Mark) -> format::homework::Outcome { match x { format::homework::Mark { outcome: field, .. } => field, _ => panic!() } }
fn field_format_homework_Mark_moves(x: format::homework::Mark) -> u64 { match x { format::homework::Mark { moves: field, .. } => field, _ => panic!() } }
fn field_format_homework_Mark_tries(x: format::homework::Mark) -> usize { match x { format::homework::Mark { tries: field, .. } => field, _ => panic!() } }
fn field_format_homework_Mark_is_hinted(x: format::homework::Mark) -> bool { match x { format::homework::Mark { is_hinted: field, .. } => field, _ => panic!() } }
fn field_format_homework_Mark_slip(x: format::homework::Mark) -> Option<Slip> { match x { format::homework::Mark { slip: field, .. } => field, _ => panic!() } }
implements!(format::homework::Mark: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: format::homework::Outcome = format::homework::Outcome::Skipped;
const _: format::homework::Outcome = format::homework::Outcome::Unsolved;
const _: format::homework::Outcome = format::homework::Outcome::OverPar;
const _: format::homework::Outcome = format::homework::Outcome::Par;
const _: format::homework::Outcome = format::homework::Outcome::Unmarked;
const _: format::homework::Outcome = format::homework::Outcome::Illegal;
const _: () = assert!(format::homework::Outcome::Skipped as u8 == 0 && format::homework::Outcome::Unsolved as u8 == 1 && format::homework::Outcome::OverPar as u8 == 2 && format::homework::Outcome::Par as u8 == 3 && format::homework::Outcome::Unmarked as u8 == 4 && format::homework::Outcome::Illegal as u8 == 5);
implements!(format::homework::Outcome: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Row_name(x: format::homework::Row) -> String { match x { format::homework::Row { name: field, .. } => field, _ => panic!() } }
fn field_format_homework_Row_marks(x: format::homework::Row) -> Vec<format::homework::Mark> { match x { format::homework::Row { marks: field, .. } => field, _ => panic!() } }
implements!(format::homework::Row: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_format_homework_Table_title(x: format::homework::Table) -> String { match x { format::homework::Table { title: field, .. } => field, _ => panic!() } }
fn field_format_homework_Table_pars(x: format::homework::Table) -> Vec<Option<u64>> { match x { format::homework::Table { pars: field, .. } => field, _ => panic!() } }
fn field_format_homework_Table_rows(x: format::homework::Table) -> Vec<format::homework::Row> { match x { format::homework::Table { rows: field, .. } => field, _ => panic!() } }
fn call_format_homework_Table_csv(x0: &format::homework::Table) -> String { format::homework::Table::csv(x0) }
implements!(format::homework::Table: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_format_homework_homework_link(x0: &str, x1: &str, x2: &[format::Draft]) -> Result<String> { format::homework::homework_link(x0, x1, x2) }

fn call_format_homework_link(x0: &str, x1: &str, x2: &[format::Draft]) -> Result<String> { format::homework_link(x0, x1, x2) }

fn call_format_is_blank(x0: &str) -> bool { format::is_blank(x0) }

fn call_format_link(x0: &impl Solvable, x1: &str) -> String { format::link(x0, x1) }

fn call_format_problem_json(x0: &impl Solvable) -> String { format::problem_json(x0) }

fn call_format_read_answer(x0: &str, x1: &impl Solvable) -> Result<(Answer, Option<Result<Counts>>)> { format::read_answer(x0, x1) }

fn call_format_read_coin(x0: &str, x1: coins::Size) -> Result<u32> { format::read_coin(x0, x1) }

fn call_format_read_coin_query(x0: &str) -> Result<format::CoinQuery> { format::read_coin_query(x0) }

fn call_format_read_coins(x0: &str) -> Result<coins::Coins> { format::read_coins(x0) }

fn call_format_read_entry(x0: &str, x1: &format::Draft) -> Result<format::Draft> { format::read_entry(x0, x1) }

fn call_format_read_json(x0: &str) -> Result<format::Draft> { format::read_json(x0) }

fn call_format_read_link(x0: &str) -> Result<format::Draft> { format::read_link(x0) }

fn call_format_read_offset(x0: &str) -> Result<(i64, i64)> { format::read_offset(x0) }

fn call_format_read_position(x0: &str) -> Result<Position> { format::read_position(x0) }

fn call_format_read_puzzle(x0: &str, x1: &format::Legend) -> Result<format::Draft> { format::read_puzzle(x0, x1) }

fn call_format_read_puzzles(x0: &str) -> Vec<(usize, Result<format::Draft>)> { format::read_puzzles(x0) }

fn call_format_read_route(x0: &str, x1: &impl Solvable) -> Result<Attempt> { format::read_route(x0, x1) }

fn call_format_read_squares(x0: &str) -> Result<Vec<Square>> { format::read_squares(x0) }

fn call_format_read_tour(x0: &str, x1: &mut format::Draft) -> Result<tour::Attempt> { format::read_tour(x0, x1) }

fn call_format_refusal_json(x0: &str, x1: usize, x2: &Error) -> String { format::refusal_json(x0, x1, x2) }

fn call_format_route_line(x0: &Route) -> String { format::route_line(x0) }

fn call_format_rules_text(x0: &impl Solvable) -> String { format::rules_text(x0) }

fn call_format_rules_text_in(x0: &impl Solvable, x1: Option<u64>, x2: &(dyn Catalogue)) -> String { format::rules_text_in(x0, x1, x2) }

fn call_format_tsplib(x0: &Puzzle, x1: &Limits<'_>) -> Result<Result<String, Obstruction>> { format::tsplib(x0, x1) }

fn call_format_tsplib_with_warnings(x0: &Puzzle, x1: &Limits<'_>) -> Result<Result<(String, Vec<Message>), Obstruction>> { format::tsplib_with_warnings(x0, x1) }

fn call_format_verdict_json(x0: &Verdict, x1: Option<&format::Id>) -> String { format::verdict_json(x0, x1) }

fn call_format_verdict_text(x0: &Verdict) -> String { format::verdict_text(x0) }

fn call_format_verdict_text_in(x0: &Verdict, x1: &(dyn Catalogue)) -> String { format::verdict_text_in(x0, x1) }

fn field_generate_Generated_problem(x: generate::Generated) -> Problem { match x { generate::Generated { problem: field, .. } => field, _ => panic!() } }
fn field_generate_Generated_par(x: generate::Generated) -> u64 { match x { generate::Generated { par: field, .. } => field, _ => panic!() } }
fn field_generate_Generated_grade(x: generate::Generated) -> generate::Grade { match x { generate::Generated { grade: field, .. } => field, _ => panic!() } }
fn field_generate_Generated_lesson(x: generate::Generated) -> Option<generate::Lesson> { match x { generate::Generated { lesson: field, .. } => field, _ => panic!() } }
fn field_generate_Generated_level(x: generate::Generated) -> Option<u64> { match x { generate::Generated { level: field, .. } => field, _ => panic!() } }
fn field_generate_Generated_coords(x: generate::Generated) -> Option<Coords> { match x { generate::Generated { coords: field, .. } => field, _ => panic!() } }
fn call_generate_Generated_json(x0: &generate::Generated) -> String { generate::Generated::json(x0) }
implements!(generate::Generated: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
implements!(format::Draft: From<&'a generate::Generated>);

fn call_generate_Generator_new(x0: &generate::Wish, x1: u64) -> Result<generate::Generator> { generate::Generator::new(x0, x1) }
fn call_generate_Generator_next(x0: &mut generate::Generator, x1: &Limits<'_>) -> Result<generate::Generated> { generate::Generator::next(x0, x1) }
implements!(generate::Generator: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: generate::Grade = generate::Grade::Easy;
const _: generate::Grade = generate::Grade::Medium;
const _: generate::Grade = generate::Grade::Hard;
const _: () = assert!(generate::Grade::Easy as u8 == 0 && generate::Grade::Medium as u8 == 1 && generate::Grade::Hard as u8 == 2);
implements!(generate::Grade: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

const _: generate::Lesson = generate::Lesson::Rook;
const _: generate::Lesson = generate::Lesson::Bishop;
const _: generate::Lesson = generate::Lesson::Queen;
const _: generate::Lesson = generate::Lesson::King;
const _: generate::Lesson = generate::Lesson::Knight;
const _: generate::Lesson = generate::Lesson::Pawn;
const _: generate::Lesson = generate::Lesson::Capture;
const _: generate::Lesson = generate::Lesson::SafeCapture;
const _: generate::Lesson = generate::Lesson::Protect;
const _: generate::Lesson = generate::Lesson::Check;
const _: generate::Lesson = generate::Lesson::Escape;
const _: generate::Lesson = generate::Lesson::MateIn1;
const _: generate::Lesson = generate::Lesson::Fork;
const _: generate::Lesson = generate::Lesson::MateIn2;
const _: generate::Lesson = generate::Lesson::Planning;
const _: () = assert!(generate::Lesson::Rook as u8 == 0 && generate::Lesson::Bishop as u8 == 1 && generate::Lesson::Queen as u8 == 2 && generate::Lesson::King as u8 == 3 && generate::Lesson::Knight as u8 == 4 && generate::Lesson::Pawn as u8 == 5 && generate::Lesson::Capture as u8 == 6 && generate::Lesson::SafeCapture as u8 == 7 && generate::Lesson::Protect as u8 == 8 && generate::Lesson::Check as u8 == 9 && generate::Lesson::Escape as u8 == 10 && generate::Lesson::MateIn1 as u8 == 11 && generate::Lesson::Fork as u8 == 12 && generate::Lesson::MateIn2 as u8 == 13 && generate::Lesson::Planning as u8 == 14);
const _: [generate::Lesson; 15] = generate::Lesson::ALL;
const _: u64 = generate::Lesson::LEVELS;
fn call_generate_Lesson_title(x0: generate::Lesson) -> Message { generate::Lesson::title(x0) }
fn call_generate_Lesson_rule(x0: generate::Lesson, x1: u64) -> Message { generate::Lesson::rule(x0, x1) }
fn call_generate_Lesson_wish(x0: generate::Lesson, x1: u64) -> generate::Wish { generate::Lesson::wish(x0, x1) }
implements!(generate::Lesson: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

const _: generate::Turn = generate::Turn::White;
const _: generate::Turn = generate::Turn::Black;
const _: generate::Turn = generate::Turn::Either;
const _: () = assert!(generate::Turn::White as u8 == 0 && generate::Turn::Black as u8 == 1 && generate::Turn::Either as u8 == 2);
implements!(generate::Turn: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = Error>);

fn field_generate_Wish_board(x: generate::Wish) -> Option<Board> { match x { generate::Wish { board: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_piece(x: generate::Wish) -> Option<Piece> { match x { generate::Wish { piece: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_start(x: generate::Wish) -> Option<Square> { match x { generate::Wish { start: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_free_start(x: generate::Wish) -> bool { match x { generate::Wish { free_start: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_end(x: generate::Wish) -> End { match x { generate::Wish { end: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_ordered(x: generate::Wish) -> bool { match x { generate::Wish { ordered: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_coords(x: generate::Wish) -> Option<Coords> { match x { generate::Wish { coords: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_treasures(x: generate::Wish) -> Option<usize> { match x { generate::Wish { treasures: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_holes(x: generate::Wish) -> usize { match x { generate::Wish { holes: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_solid(x: generate::Wish) -> bool { match x { generate::Wish { solid: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_moves(x: generate::Wish) -> Option<u64> { match x { generate::Wish { moves: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_most_moves(x: generate::Wish) -> Option<u64> { match x { generate::Wish { most_moves: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_unique(x: generate::Wish) -> bool { match x { generate::Wish { unique: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_chain(x: generate::Wish) -> bool { match x { generate::Wish { chain: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_tricky(x: generate::Wish) -> bool { match x { generate::Wish { tricky: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_difficulty(x: generate::Wish) -> Option<generate::Grade> { match x { generate::Wish { difficulty: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_goal(x: generate::Wish) -> Option<Goal> { match x { generate::Wish { goal: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_white(x: generate::Wish) -> Option<String> { match x { generate::Wish { white: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_guards(x: generate::Wish) -> Option<usize> { match x { generate::Wish { guards: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_safety(x: generate::Wish) -> Option<Safety> { match x { generate::Wish { safety: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_forced(x: generate::Wish) -> bool { match x { generate::Wish { forced: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_turn(x: generate::Wish) -> Option<generate::Turn> { match x { generate::Wish { turn: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_lesson(x: generate::Wish) -> Option<generate::Lesson> { match x { generate::Wish { lesson: field, .. } => field, _ => panic!() } }
fn field_generate_Wish_level(x: generate::Wish) -> Option<u64> { match x { generate::Wish { level: field, .. } => field, _ => panic!() } }
implements!(generate::Wish: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + keys::Keyed + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_generate_grade(x0: &impl Solvable, x1: &Limits<'_>) -> Result<Option<generate::Grade>> { generate::grade(x0, x1) }

fn call_graph_DistanceTable_text(x0: &graph::DistanceTable, x1: format::Style) -> String { graph::DistanceTable::text(x0, x1) }
fn call_graph_DistanceTable_json(x0: &graph::DistanceTable) -> String { graph::DistanceTable::json(x0) }
fn call_graph_DistanceTable_csv(x0: &graph::DistanceTable) -> String { graph::DistanceTable::csv(x0) }
fn call_graph_DistanceTable_new(x0: &Board, x1: Piece, x2: Square, x3: &Limits<'_>) -> Result<graph::DistanceTable> { graph::DistanceTable::new(x0, x1, x2, x3) }
fn call_graph_DistanceTable_infinite(x0: &Board, x1: Piece, x2: Square, x3: &Limits<'_>) -> Result<graph::DistanceTable> { graph::DistanceTable::infinite(x0, x1, x2, x3) }
fn call_graph_DistanceTable_infinite_around(x0: Piece, x1: Option<Square>, x2: &Limits<'_>) -> Result<graph::DistanceTable> { graph::DistanceTable::infinite_around(x0, x1, x2) }
fn call_graph_DistanceTable_within(x0: graph::DistanceTable, x1: u32) -> graph::DistanceTable { graph::DistanceTable::within(x0, x1) }
fn call_graph_DistanceTable_board<'s>(x0: &'s graph::DistanceTable) -> &'s Board { graph::DistanceTable::board(x0) }
fn call_graph_DistanceTable_get(x0: &graph::DistanceTable, x1: Square) -> Option<u32> { graph::DistanceTable::get(x0, x1) }
fn call_graph_DistanceTable_iter(x0: &graph::DistanceTable) -> impl Iterator<Item = (Square, u32)> { graph::DistanceTable::iter(x0) }
implements!(graph::DistanceTable: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_graph_MoveGraph_export(x0: &graph::MoveGraph, x1: format::GraphFormat) -> Result<String> { graph::MoveGraph::export(x0, x1) }
fn call_graph_MoveGraph_summary_text(x0: &graph::MoveGraph, x1: &graph::Summary) -> String { graph::MoveGraph::summary_text(x0, x1) }
fn call_graph_MoveGraph_new(x0: &Board, x1: Piece) -> Result<graph::MoveGraph> { graph::MoveGraph::new(x0, x1) }
fn call_graph_MoveGraph_with_limits(x0: &Board, x1: Piece, x2: &Limits<'_>) -> Result<graph::MoveGraph> { graph::MoveGraph::with_limits(x0, x1, x2) }
fn call_graph_MoveGraph_squares<'s>(x0: &'s graph::MoveGraph) -> &'s [Square] { graph::MoveGraph::squares(x0) }
fn call_graph_MoveGraph_edges(x0: &graph::MoveGraph) -> impl Iterator<Item = (usize, usize)> { graph::MoveGraph::edges(x0) }
fn call_graph_MoveGraph_summary(x0: &graph::MoveGraph, x1: &Limits<'_>) -> Result<graph::Summary> { graph::MoveGraph::summary(x0, x1) }
implements!(graph::MoveGraph: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_graph_Summary_vertices(x: graph::Summary) -> usize { match x { graph::Summary { vertices: field, .. } => field, _ => panic!() } }
fn field_graph_Summary_edges(x: graph::Summary) -> usize { match x { graph::Summary { edges: field, .. } => field, _ => panic!() } }
fn field_graph_Summary_components(x: graph::Summary) -> usize { match x { graph::Summary { components: field, .. } => field, _ => panic!() } }
fn field_graph_Summary_diameter(x: graph::Summary) -> Option<u32> { match x { graph::Summary { diameter: field, .. } => field, _ => panic!() } }
fn field_graph_Summary_bipartite(x: graph::Summary) -> bool { match x { graph::Summary { bipartite: field, .. } => field, _ => panic!() } }
fn call_graph_Summary_json(x0: &graph::Summary) -> String { graph::Summary::json(x0) }
implements!(graph::Summary: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_graph_Trip_text(x0: &graph::Trip, x1: format::Style) -> String { graph::Trip::text(x0, x1) }
fn call_graph_Trip_json(x0: &graph::Trip) -> String { graph::Trip::json(x0) }
fn call_graph_Trip_new(x0: &Board, x1: Piece, x2: Square, x3: Square, x4: &Limits<'_>) -> Result<graph::Trip> { graph::Trip::new(x0, x1, x2, x3, x4) }
fn call_graph_Trip_infinite(x0: Piece, x1: (i64, i64), x2: &Limits<'_>) -> Result<graph::Trip> { graph::Trip::infinite(x0, x1, x2) }
fn call_graph_Trip_within(x0: graph::Trip, x1: u32) -> graph::Trip { graph::Trip::within(x0, x1) }
fn call_graph_Trip_moves(x0: &graph::Trip) -> Option<u64> { graph::Trip::moves(x0) }
fn call_graph_Trip_routes<'s>(x0: &'s graph::Trip) -> Option<&'s Count> { graph::Trip::routes(x0) }
implements!(graph::Trip: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_keys_Key_name(x0: &keys::Key<format::Draft>) -> &'static str { keys::Key::name(x0) }
fn call_keys_Key_summary(x0: &keys::Key<format::Draft>) -> &'static str { keys::Key::summary(x0) }
fn call_keys_Key_kind(x0: &keys::Key<format::Draft>) -> keys::Kind { keys::Key::kind(x0) }
fn call_keys_Key_default(x0: &keys::Key<format::Draft>) -> Option<&'static str> { keys::Key::default(x0) }
fn call_keys_Key_is_note(x0: &keys::Key<format::Draft>) -> bool { keys::Key::is_note(x0) }
fn call_keys_Key_get(x0: &keys::Key<format::Draft>, x1: &format::Draft) -> Option<keys::Value<'static>> { keys::Key::get(x0, x1) }
fn call_keys_Key_written(x0: &keys::Key<format::Draft>, x1: &format::Draft) -> Option<keys::Value<'static>> { keys::Key::written(x0, x1) }
fn call_keys_Key_set(x0: &keys::Key<format::Draft>, x1: &mut format::Draft, x2: keys::Value<'_>) -> Result<()> { keys::Key::set(x0, x1, x2) }
fn call_keys_Key_merge(x0: &keys::Key<format::Draft>, x1: &mut format::Draft, x2: keys::Value<'_>) -> Result<()> { keys::Key::merge(x0, x1, x2) }
implements!(keys::Key<format::Draft>: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn bound_keys_Keyed<T: keys::Keyed>() {}
fn get_keys_Keyed_KEYS<T: keys::Keyed>() -> &'static [keys::Key<T>] { T::KEYS }
fn call_keys_Keyed_key<T: keys::Keyed>(x0: &str) -> Option<&'static keys::Key<T>> { keys::Keyed::key(x0) }

const _: keys::Kind = keys::Kind::Flag;
const _: keys::Kind = keys::Kind::Number;
const _: keys::Kind = keys::Kind::Range;
const _: keys::Kind = keys::Kind::Text;
fn field_keys_Kind_Choice_0(x: keys::Kind) -> &'static [&'static str] { match x { keys::Kind::Choice { 0: field, .. } => field, _ => panic!() } }
const _: fn(&'static [&'static str]) -> keys::Kind = keys::Kind::Choice;
const _: keys::Kind = keys::Kind::Size;
const _: keys::Kind = keys::Kind::Position;
const _: keys::Kind = keys::Kind::Square;
const _: keys::Kind = keys::Kind::Squares;
const _: keys::Kind = keys::Kind::Any;
implements!(keys::Kind: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_keys_Value_Flag_0(x: keys::Value<'static>) -> bool { match x { keys::Value::Flag { 0: field, .. } => field, _ => panic!() } }
const _: fn(bool) -> keys::Value<'static> = keys::Value::Flag;
fn field_keys_Value_Number_0(x: keys::Value<'static>) -> u64 { match x { keys::Value::Number { 0: field, .. } => field, _ => panic!() } }
const _: fn(u64) -> keys::Value<'static> = keys::Value::Number;
fn field_keys_Value_Text_0(x: keys::Value<'static>) -> std::borrow::Cow<'static, str> { match x { keys::Value::Text { 0: field, .. } => field, _ => panic!() } }
const _: fn(std::borrow::Cow<'static, str>) -> keys::Value<'static> = keys::Value::Text;
fn field_keys_Value_Square_0(x: keys::Value<'static>) -> Square { match x { keys::Value::Square { 0: field, .. } => field, _ => panic!() } }
const _: fn(Square) -> keys::Value<'static> = keys::Value::Square;
fn field_keys_Value_Squares_0(x: keys::Value<'static>) -> Vec<Square> { match x { keys::Value::Squares { 0: field, .. } => field, _ => panic!() } }
const _: fn(Vec<Square>) -> keys::Value<'static> = keys::Value::Squares;
fn field_keys_Value_Json_0(x: keys::Value<'static>) -> std::borrow::Cow<'static, str> { match x { keys::Value::Json { 0: field, .. } => field, _ => panic!() } }
const _: fn(std::borrow::Cow<'static, str>) -> keys::Value<'static> = keys::Value::Json;
implements!(keys::Value<'_>: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_make_unique(x0: &Puzzle, x1: &Limits<'_>) -> Result<Uniqueness> { make_unique(x0, x1) }

fn call_random_route(x0: &impl Solvable, x1: u64, x2: &Limits<'_>) -> Result<Option<Route>> { random_route(x0, x1, x2) }

fn call_solve(x0: &impl Solvable, x1: &Limits<'_>) -> Result<Answer> { solve(x0, x1) }

implements!(tour::Attempt: Clone + Eq + FromIterator<Square> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_tour_Outcome_Found_0(x: tour::Outcome) -> Vec<Square> { match x { tour::Outcome::Found { 0: field, .. } => field, _ => panic!() } }
const _: fn(Vec<Square>) -> tour::Outcome = tour::Outcome::Found;
fn field_tour_Outcome_Impossible_0(x: tour::Outcome) -> String { match x { tour::Outcome::Impossible { 0: field, .. } => field, _ => panic!() } }
const _: fn(String) -> tour::Outcome = tour::Outcome::Impossible;
const _: tour::Outcome = tour::Outcome::Unknown;
fn call_tour_Outcome_json(x0: &tour::Outcome) -> String { tour::Outcome::json(x0) }
fn call_tour_Outcome_status(x0: &tour::Outcome) -> &'static str { tour::Outcome::status(x0) }
implements!(tour::Outcome: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_tour_Tour_text(x0: &tour::Tour, x1: &tour::Outcome, x2: format::Style) -> String { tour::Tour::text(x0, x1, x2) }
fn call_tour_Tour_json(x0: &tour::Tour, x1: &tour::Outcome, x2: Option<Coords>) -> String { tour::Tour::json(x0, x1, x2) }
fn call_tour_Tour_csv(x0: &tour::Tour, x1: &[Square]) -> String { tour::Tour::csv(x0, x1) }
fn call_tour_Tour_count_text(x0: &tour::Tour, x1: &Count) -> String { tour::Tour::count_text(x0, x1) }
fn call_tour_Tour_count_json(x0: &tour::Tour, x1: &Count) -> String { tour::Tour::count_json(x0, x1) }
fn call_tour_Tour_check(x0: &tour::Tour, x1: &tour::Attempt) -> Result<tour::Verdict> { tour::Tour::check(x0, x1) }
fn call_tour_Tour_new(x0: Board) -> tour::Tour { tour::Tour::new(x0) }
fn call_tour_Tour_piece(x0: tour::Tour, x1: Piece) -> tour::Tour { tour::Tour::piece(x0, x1) }
fn call_tour_Tour_start(x0: tour::Tour, x1: Square) -> tour::Tour { tour::Tour::start(x0, x1) }
fn call_tour_Tour_end(x0: tour::Tour, x1: Square) -> tour::Tour { tour::Tour::end(x0, x1) }
fn call_tour_Tour_symmetric(x0: tour::Tour, x1: bool) -> tour::Tour { tour::Tour::symmetric(x0, x1) }
fn call_tour_Tour_seed(x0: tour::Tour, x1: u64) -> tour::Tour { tour::Tour::seed(x0, x1) }
fn call_tour_Tour_closed(x0: tour::Tour, x1: bool) -> tour::Tour { tour::Tour::closed(x0, x1) }
fn call_tour_Tour_find(x0: &tour::Tour, x1: &Limits<'_>) -> Result<tour::Outcome> { tour::Tour::find(x0, x1) }
fn call_tour_Tour_find_in(x0: &tour::Tour, x1: &(dyn Catalogue), x2: &Limits<'_>) -> Result<tour::Outcome> { tour::Tour::find_in(x0, x1, x2) }
fn call_tour_Tour_find_anywhere(x0: &tour::Tour, x1: &Limits<'_>) -> Result<tour::Outcome> { tour::Tour::find_anywhere(x0, x1) }
fn call_tour_Tour_find_anywhere_in(x0: &tour::Tour, x1: &(dyn Catalogue), x2: &Limits<'_>) -> Result<tour::Outcome> { tour::Tour::find_anywhere_in(x0, x1, x2) }
fn call_tour_Tour_count(x0: &tour::Tour, x1: &Limits<'_>) -> Result<Count> { tour::Tour::count(x0, x1) }
implements!(tour::Tour: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn field_tour_Verdict_error(x: tour::Verdict) -> Option<Message> { match x { tour::Verdict { error: field, .. } => field, _ => panic!() } }
fn field_tour_Verdict_closed(x: tour::Verdict) -> bool { match x { tour::Verdict { closed: field, .. } => field, _ => panic!() } }
fn field_tour_Verdict_symmetric(x: tour::Verdict) -> bool { match x { tour::Verdict { symmetric: field, .. } => field, _ => panic!() } }
fn field_tour_Verdict_ends(x: tour::Verdict) -> Option<(Square, Square)> { match x { tour::Verdict { ends: field, .. } => field, _ => panic!() } }
implements!(tour::Verdict: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn call_verify(x0: &str) -> Verification { verify(x0) }
