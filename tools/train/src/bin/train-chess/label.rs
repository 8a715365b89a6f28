//! `train-chess label`: makes positions, has the teacher score them, and saves them for the fit.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use parlor_base::Rng;
use parlor_train::{Progress, write_whole};
use rayon::prelude::*;

use crate::Run;
use crate::games::Games;
use crate::sample::{self, Sample};
use crate::teacher::Teacher;

/// The positions that the teacher scores at a time.
const BULK: usize = 131_072;
const BULKS_IN_A_FILE: usize = 8;

#[derive(clap::Args)]
pub struct Label {
    /// Where the positions go, beside any that are there
    folder: PathBuf,
    /// Stockfish 17.1's large network, nn-1c0000000000.nnue
    #[arg(long)]
    teacher: PathBuf,
    /// How long to run, by the clock
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    #[command(flatten)]
    run: Run,
}

impl Label {
    pub fn run(&self) -> anyhow::Result<()> {
        let (mut rng, length) = (self.run.begin()?, Duration::from_mins(self.minutes.into()));
        let (teacher, count) = (Teacher::load(&self.teacher)?, AtomicUsize::new(0));
        std::fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make {}", self.folder.display()))?;
        let (started, progress) = (Instant::now(), Progress::new(0, length.as_secs()));
        let work = |mut rng: Rng| {
            let mut games = Games::new(Rng::new(rng.next_u64()));
            while started.elapsed() < length {
                let bulks = (0..BULKS_IN_A_FILE).flat_map(|_| label(&mut games, &teacher));
                let samples: Vec<_> = bulks.collect();
                let name = format!("{:016x}.{}", rng.next_u64(), sample::EXTENSION);
                write_whole(&self.folder.join(name), &sample::file(&samples))?;
                count.fetch_add(samples.len(), Ordering::Relaxed);
                progress.reach(started.elapsed().as_secs());
            }
            anyhow::Ok(())
        };
        self.run.rngs(&mut rng).into_par_iter().try_for_each(work)?;
        progress.report(length.as_secs(), &format!("{} positions", count.into_inner()));
        Ok(())
    }
}

fn label(games: &mut Games, teacher: &Teacher) -> Vec<Sample> {
    let positions = games.positions(BULK);
    let scored = positions.iter().zip(teacher.scores(&positions));
    scored.map(|((board, turn), score)| Sample::new(board, *turn, score)).collect()
}
