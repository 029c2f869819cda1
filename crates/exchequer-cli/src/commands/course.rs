//! `exchequer course`.

use exchequer::draw::Course;

use crate::args::CourseArgs;
use crate::failure::{Result, Status};
use crate::io::output::save;
use crate::io::render;

pub(crate) fn run(args: &CourseArgs) -> Result<Status> {
    let mut course = Course::default();
    if !args.lesson.is_empty() {
        course.lessons = Course::read_lessons(&args.lesson.join(","))?;
    }
    if !args.level.is_empty() {
        course.levels = Course::read_levels(&args.level.join(","))?;
    }
    course.puzzles = args.puzzles;
    course.seed = super::seed(args.seed);
    course.title = args.title.clone();
    course.paper = args.print.paper;
    course.figurines = args.print.figurines;
    let workbook = course.workbook(&args.effort.allowed(false).limits())?;
    save(&args.print.output, &render::workbook(&workbook, args.print.language)?)?;
    Ok(Status::Answered)
}
