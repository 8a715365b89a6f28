//! `train-chess fit`: a whole run, which labels positions and fits the network to them by turns.

use std::path::PathBuf;
use std::time::Instant;

use parlor_base::Rng;
use parlor_chess::engine::layout::{Shape, WIDTH_STEP};
use parlor_train::{Progress, write_whole};
use rayon::prelude::*;

use crate::Run;
use crate::games::Games;
use crate::model::{Learning, Model};
use crate::network::Network;
use crate::sample::{Pool, Sample};
use crate::teacher::Teacher;

/// Finest where kings mostly stand. Each zone adds 0.8 MB to a network that is 1,024 wide.
#[rustfmt::skip]
const KING_ZONES: [u8; 32] = [
    0, 0, 1, 2,
    3, 3, 4, 4,
    5, 5, 6, 6,
    7, 7, 8, 8,
    7, 7, 8, 8,
    9, 9, 9, 9,
    9, 9, 9, 9,
    9, 9, 9, 9,
];
const BATCH: usize = 32_768;
/// The positions that the teacher scores at a time.
const BULK: usize = 131_072;
const WARM_UP_STEPS: f32 = 100.0;
/// The positions that are labelled before the first step, unless that takes a third of the run.
/// From then on labelling keeps pace with the samples, so a busy machine cannot upset the balance.
const HEAD_START: usize = 10_000_000;
const REPORTS: u32 = 20;

#[derive(clap::Args)]
pub struct Fit {
    /// Stockfish 17.1's large network, nn-1c0000000000.nnue
    #[arg(long)]
    teacher: PathBuf,
    #[command(flatten)]
    run: Run,
    /// Start from random weights
    #[arg(long, conflicts_with = "from")]
    afresh: bool,
    /// Grow to this many neurons for each side, a multiple of 256 [default: as many as before]
    #[arg(long, value_parser = clap::value_parser!(u16).range(256..=4096))]
    width: Option<u16>,
    /// The samples that are drawn for each new position
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    reuse: u16,
    /// The learning rate, which falls in a straight line to zero
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// Megabytes for the latest positions, at 28 bytes each
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

impl Fit {
    pub fn run(&self) -> anyhow::Result<()> {
        anyhow::ensure!(self.rate > 0.0 && self.rate < 1.0, "--rate must lie between 0 and 1");
        let (length, mut rng) = self.run.begin()?;
        let started = Instant::now();
        let mut model = Model::new(&self.first_network(&mut rng)?);
        let teacher = Teacher::load(&self.teacher)?;
        let mut pool = Pool::new(self.memory as usize)?;
        write_whole(&self.run.out, &model.network().file())?;

        let new_games = |_| Games::new(Rng::new(rng.next_u64()));
        let mut games: Vec<_> = (0..rayon::current_num_threads()).map(new_games).collect();
        let held_out: Vec<_> =
            (0..4).flat_map(|_| label(&mut games[0], &teacher)).step_by(8).collect();
        let progress = Progress::new(0, length.as_secs());
        progress.report(0, &format!("held-out loss {:.6}", model.loss(&held_out)));
        let (mut owed, mut first_step) = (1, None);
        for report in 1..=REPORTS {
            let mut losses = Vec::new();
            while let now = started.elapsed()
                && now < length * report / REPORTS
            {
                if pool.added < HEAD_START && now < length / 3 || owed > 0 {
                    let labelled = games.par_iter_mut().map(|games| label(games, &teacher));
                    let labelled = labelled.collect::<Vec<_>>().concat();
                    owed = first_step.map_or(0, |_| owed - labelled.len() as isize);
                    pool.add(labelled);
                } else {
                    let left =
                        (length - now).div_duration_f32(length - *first_step.get_or_insert(now));
                    let rate =
                        self.rate * left * ((model.steps + 1) as f32 / WARM_UP_STEPS).min(1.0);
                    let samples = pool.draw(BATCH, &mut rng);
                    losses.push(model.step(&samples, rate, Learning::Everything, &mut rng));
                    owed += BATCH.div_ceil(self.reuse.into()) as isize;
                }
                progress.reach(now.as_secs());
            }
            write_whole(&self.run.out, &model.network().file())?;
            let figures = figures(&mut model, pool.added, &losses, &held_out);
            progress.report((length * report / REPORTS).as_secs(), &figures);
        }
        Ok(())
    }

    fn first_network(&self, rng: &mut Rng) -> anyhow::Result<Network> {
        let inherited = self.run.network()?;
        let width = self.width.map_or(inherited.shape.width, usize::from);
        anyhow::ensure!(
            width.is_multiple_of(WIDTH_STEP),
            "--width must be a multiple of {WIDTH_STEP}"
        );
        let network = if self.afresh { Network::random(width, rng) } else { inherited };
        network.grown(Shape { width, king_zones: KING_ZONES }, rng)
    }
}

fn label(games: &mut Games, teacher: &Teacher) -> Vec<Sample> {
    let positions = games.positions(BULK);
    let scored = positions.iter().zip(teacher.scores(&positions));
    scored.map(|((board, turn), score)| Sample::new(board, *turn, score)).collect()
}

fn figures(model: &mut Model, positions: usize, losses: &[f64], held_out: &[Sample]) -> String {
    let [positions, samples] =
        [positions, model.steps as usize * BATCH].map(|all| all as f64 / 1e6);
    let mut figures = format!("{positions:.1}M positions, {samples:.1}M samples");
    if !losses.is_empty() {
        let loss = losses.iter().sum::<f64>() / losses.len() as f64;
        figures += &format!(", loss {loss:.6}, held-out loss {:.6}", model.loss(held_out));
    }
    figures
}
