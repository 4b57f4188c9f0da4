//! A mosaic's figures in words, and its files.

use std::io::{self, Write};

use anyhow::Result;
use boardlens_export::{Figure, Style};
use boardlens_mosaic::{Model, Mosaic, Problem};

use crate::{
    exit::tell,
    files::{Format, Output},
};

/// Writes every output that can be written, so that one failure does not cost the others.
pub fn write_mosaic(mosaic: &Mosaic, outputs: &[Output], style: Style) -> Result<()> {
    let write = |output: &Output| match output.format {
        Format::Png | Format::Svg => output.write_figure(&Figure::mosaic(mosaic, style)),
        Format::Json => output.write((mosaic.to_json() + "\n").as_bytes()),
        Format::Lp | Format::Mps => write_model(mosaic.problem(), output),
    };
    let mut failures: Vec<_> = outputs.iter().filter_map(|output| write(output).err()).collect();
    let last = failures.pop();
    failures.iter().for_each(|error| tell(format_args!("error: {error:#}")));
    last.map_or(Ok(()), Err)
}

pub fn write_model(problem: &Problem, output: &Output) -> Result<()> {
    let model = Model::new(problem)?;
    output.write_with(|out| {
        Ok(if output.format == Format::Lp { model.write_lp(out) } else { model.write_mps(out) }?)
    })
}

pub fn list(counts: &[usize]) -> String {
    counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

pub fn print_summary(mosaic: &Mosaic) -> io::Result<()> {
    let (board, problem, mut out) = (mosaic.board(), mosaic.problem(), io::stdout().lock());
    let (rules, stones) = (problem.rules(), mosaic.stones());
    let balance = match rules.handicap() {
        Some(0) => "equal counts".to_owned(),
        Some(handicap) => format!("handicap {handicap}"),
        None => format!("no handicap rule, h_max {}", mosaic.spread()),
    };
    let empty = board.shades().len() - stones.iter().sum::<usize>();
    writeln!(
        out,
        "board   {}×{} {}, {} players, {balance}",
        board.cols(),
        board.rows(),
        rules.game(),
        rules.players()
    )?;
    writeln!(out, "pieces  {} from dark to light; {empty} cells empty", list(&stones))?;
    writeln!(
        out,
        "error   {:.4} in total, {:.4} on average ({})",
        mosaic.error(),
        mosaic.average_error(),
        problem.objective()
    )?;
    match mosaic.bound().zip(mosaic.gap()) {
        Some((bound, gap)) => {
            writeln!(out, "status  {}: bound {bound:.4}, gap {gap:.3}%", mosaic.status())?
        }
        None => writeln!(out, "status  {}: no bound", mosaic.status())?,
    }
    match mosaic.effort() {
        Some(effort) => {
            writeln!(out, "search  {:.2} s, nodes: {}", effort.time.as_secs_f64(), effort.nodes)
        }
        None => Ok(()),
    }
}
