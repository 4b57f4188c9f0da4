//! Candidates for a picture, one at a time.

use std::ops::ControlFlow;

use boardlens_mosaic::{Clock, Solver};
use boardlens_picture::Decoder;

use super::{
    job::{File, JobEvent, MosaicRequest},
    limits::{check_cells, check_size},
    sketch::Sketch,
};
use crate::{candidates::Shortlist, error::Result, options::DesignOptions};

/// A request for candidates whose options have been checked, and whose work has yet to be done.
#[derive(Clone, Debug)]
pub struct CandidateJob {
    request: MosaicRequest,
    decoder: Decoder,
}

impl CandidateJob {
    /// The request's options are those of [`DesignOptions`], and its pictures are in the formats of
    /// this decoder.
    pub fn new(decoder: Decoder, request: MosaicRequest) -> Result<Self> {
        request.options.resolve::<DesignOptions>()?;
        Ok(Self { request, decoder })
    }

    /// Does the work on this thread, and returns the last event. `listen` is called many times a
    /// second, with each candidate when it is ready, and may end the work.
    pub fn run(
        self,
        clock: Clock,
        listen: impl FnMut(Option<JobEvent>) -> ControlFlow<()>,
    ) -> JobEvent {
        let done = self.search(&Solver::new().threads(1).clock(clock), listen);
        done.map_or_else(|error| JobEvent::Error(error.message().into()), |()| JobEvent::Finished)
    }

    fn search(
        self,
        solver: &Solver,
        mut listen: impl FnMut(Option<JobEvent>) -> ControlFlow<()>,
    ) -> Result<()> {
        let MosaicRequest { picture, mask, options } = self.request;
        let decode = |text, what| File::Base64(text).decode(self.decoder, what);
        let mask = mask.map(|mask| decode(mask, "the mask")).transpose()?;
        let picture = decode(picture, "the picture")?;
        let design = options.resolve::<DesignOptions>()?.design(&picture, None)?;
        let [cols, rows] = design.board_size(&picture)?;
        check_cells(cols * rows)?;

        let mut shortlist = Shortlist::new(&options, &picture, mask.as_ref())?;
        while let Some(proposal) = shortlist.propose() {
            let found = shortlist.found();
            let solved = check_size(proposal.problem())
                .and_then(|()| Ok(solver.solve_steering(proposal.problem(), |_| listen(None))?));
            // A search that was cut short is no candidate.
            if listen(None).is_break() {
                return Ok(());
            }
            shortlist.consider(proposal, solved);
            let sketch = shortlist.kept(found).map(|(one, mosaic)| Sketch::new(one, mosaic));
            if listen(sketch.map(JobEvent::Candidate)).is_break() {
                return Ok(());
            }
        }
        // Those that the counts spoil are offered only once it is clear that there are no others.
        if shortlist.found() == 0 {
            for (candidate, mosaic) in shortlist.finish()? {
                let _ = listen(Some(JobEvent::Candidate(Sketch::new(&candidate, &mosaic))));
            }
        }
        Ok(())
    }
}
