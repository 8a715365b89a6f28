use parlor_base::Limits;
use parlor_chess::engine::Request;
use parlor_chess::engine::layout::{EMBEDDED, HEAD_ONE, ROW_ONE, Tail, twins};
use parlor_chess::engine::sparring::{Leaf, Sparring};
use shakmaty::Position;

use super::*;
use crate::sample::tests::material_samples;
use crate::seed::random_network;
use crate::strip::PRODUCTS;

/// A model whose zones have grown apart.
fn trained(samples: &[Sample]) -> Model {
    let king_zones = std::array::from_fn(|at| (at as u8 / 2).min(1));
    let rng = &mut Rng::new(1);
    let mut model = Model::read(&random_network(Shape { width: 256, king_zones }, rng)).unwrap();
    for _ in 0..2 {
        model.step(samples, 0.01, Learning::Everything, rng);
    }
    model
}

#[test]
fn the_outputs_are_the_scores_of_the_engine() {
    let (mut sparring, mut leaves) = (Sparring::default(), Vec::new());
    for _ in 0..30 {
        let (moves, request) = (sparring.position().legal_moves(), Request::new(Limits::nodes(30)));
        let (played, _) = sparring.choose(&moves, &request, &mut leaves).unwrap();
        sparring.play(played);
    }
    let sample = |leaf: &Leaf| Sample::new(&leaf.placed().0, leaf.placed().1, leaf.score);
    let samples: Vec<_> = leaves.iter().map(sample).collect();
    let mut model = Model::read(EMBEDDED).unwrap();
    model.think(&samples);
    assert!(samples.len() > 500);
    for (thought, sample) in model.thoughts.iter().zip(samples) {
        assert_eq!((thought.output * OUTPUT_SCORE as f32) as i16, sample.score);
    }
}

#[test]
fn saving_changes_no_weight() {
    let samples = material_samples(100);
    let mut model = trained(&samples);
    let mut reread = Model::read(&model.file()).unwrap();
    assert!(reread.file() == model.file());
    assert_eq!(reread.loss(&samples), model.loss(&samples));
}

#[test]
fn the_gradient_predicts_the_change_in_loss_at_every_level() {
    let samples = material_samples(64);
    let file = trained(&samples).file();
    for level in parlor_simd::levels() {
        let mut model = Model::read(&file).unwrap();
        let slopes = model.slopes(&samples).1;
        let blames = model.blames(&samples, &slopes);
        let learner = &mut model.learners[0];
        learner.gradient.unit = 1e-5;
        dispatch!(level, simd => learner.blame(simd, &model.batch, &blames));
        for nudge in [nudge_rows, nudge_heads, nudge_tails] {
            let [(uphill, rise), (downhill, _)] = [1, -1].map(|direction| {
                let mut nudged = Model::read(&file).unwrap();
                let rise = nudge(&model, &mut nudged, direction);
                (nudged.loss(&samples) as f32, rise)
            });
            // The loss is twice what the gradient is taken of, and the points are two steps apart.
            let ratio = (uphill - downhill) * samples.len() as f32 / (4.0 * rise);
            assert!((0.85..1.15).contains(&ratio), "{ratio}");
        }
    }
}

// Each of these moves some weights along the gradient of `model`, and gives the rise that it
// predicts. Integers move by whole steps, which keeps rounding out of the comparison.

fn nudge_rows(model: &Model, nudged: &mut Model, direction: i8) -> f32 {
    let gradient = &model.learners[0].gradient;
    let mut rise = 0.0;
    for (row, slopes) in nudged.learners[0].strip.rows.iter_mut().zip(&gradient.rows).step_by(3) {
        for (at, both) in row.0.iter_mut().enumerate() {
            let ([one, other], slopes) = (parted(*both), [slopes.0[at], slopes.0[PRODUCTS + at]]);
            let steps = slopes.map(|slope| direction * slope.signum() as i8);
            *both = twins(one + steps[0], other + steps[1]);
            rise += slopes.map(|slope| f32::from(slope).abs()).iter().sum::<f32>();
        }
    }
    rise * gradient.unit / f32::from(ROW_ONE)
}

fn nudge_heads(model: &Model, nudged: &mut Model, direction: i8) -> f32 {
    let mut rise = 0.0;
    for (half, gradient) in
        nudged.learners[0].strip.heads.iter_mut().zip(&model.learners[0].gradient.heads)
    {
        for (hidden, product) in (0..HIDDEN * PRODUCTS).map(|at| (at / PRODUCTS, at % PRODUCTS)) {
            let slope = gradient[hidden][product];
            half[product / 2].0[2 * hidden + product % 2] +=
                i16::from(direction) * slope.signum() as i16;
            rise += slope.abs() / f32::from(HEAD_ONE);
        }
    }
    rise
}

fn nudge_tails(model: &Model, nudged: &mut Model, direction: i8) -> f32 {
    const STEP: f32 = 1e-4;
    for (tail, gradient) in nudged.tails.weights.iter_mut().zip(&model.tails.gradient) {
        let moved =
            |(weight, slope): (f32, f32)| weight + f32::from(direction) * STEP.copysign(slope);
        *tail = tail.numbers().zip(gradient.numbers()).map(moved).collect();
    }
    model.tails.gradient.iter().flat_map(Tail::numbers).map(|slope| slope.abs() * STEP).sum()
}

#[test]
fn thinning_keeps_the_mean_of_small_errors() {
    let mut slopes = [vec![0.1; 20_000], vec![-1.0; 20_000]].concat();
    thin(&mut slopes, &mut Rng::new(1));
    let mean = |half: &[f32]| half.iter().sum::<f32>() / 2e4;
    let (small, large) = slopes.split_at(20_000);
    assert!(small.iter().filter(|&&slope| slope == 0.0).count() > 15_000);
    assert!((mean(small) - 0.1).abs() < 0.005 && (mean(large) + 1.0).abs() < 0.005);
}

#[test]
fn a_step_on_the_heads_leaves_the_rows_alone() {
    let samples = material_samples(64);
    let mut model = trained(&samples);
    let before = model.file();
    model.step(&samples, 0.1, Learning::Heads, &mut Rng::new(1));
    let after = model.file();
    let [before, after] = [&before, &after].map(|file| Parts::of(file).unwrap());
    assert!(before.rows == after.rows);
    assert!(before.heads != after.heads && before.tails != after.tails);
}
