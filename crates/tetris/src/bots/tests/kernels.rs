use parlor_base::{Limits, Rng};
use parlor_simd::prelude::*;

use super::{bot, random_position};
use crate::bots::describe::Described;
use crate::bots::lanes::plain::Plain;
use crate::bots::lanes::{LANES, Lanes};
use crate::bots::network::{BLOCK, Dense, Network};
use crate::bots::planner::{self, Appraiser, Goal, Outlook, State};
use crate::bots::stack::Stack;
use crate::bots::survival;
use crate::{PieceSet, Placement, Position, Rules, WIDTH};

/// The nine published features, counted cell by cell.
fn plain_features(position: &Position, placement: Placement) -> [f64; 9] {
    let (mut board, rows) = (position.board, position.rules.height() as i8);
    let full = board.place(placement);
    let eroded = full.count_ones() as usize
        * placement.cells().iter().filter(|cell| full >> cell.1 & 1 == 1).count();
    let filled = |x, y| board.is_filled(x, y);
    let is_hole = |x, y| !filled(x, y) && (y..rows).any(|above| filled(x, above));
    let count = |width, height, holds: &dyn Fn(i8, i8) -> bool| {
        (0..width).map(|x| (0..height).filter(|&y| holds(x, y)).count()).sum::<usize>()
    };
    let is_well = |x, y| !filled(x, y) && filled(x - 1, y) && filled(x + 1, y);
    let in_well =
        |x, y| (y..rows).take_while(|&above| !filled(x, above)).any(|above| is_well(x, above));
    let well_depth = |x, y| (0..=y).rev().take_while(|&below| in_well(x, below)).count();
    let step = |x| board.column_height(x) as i8 - board.column_height(x - 1) as i8;
    let counts = [
        eroded,
        count(11, rows, &|x, y| filled(x, y) != filled(x - 1, y)),
        count(10, rows + 1, &|x, y| filled(x, y) != filled(x, y - 1)),
        count(10, rows, &is_hole),
        (0..10).flat_map(|x| (0..rows).map(move |y| (x, y))).map(|(x, y)| well_depth(x, y)).sum(),
        count(10, rows, &|x, y| filled(x, y) && (0..y).any(|below| !filled(x, below))),
        (0..rows).filter(|&y| (0..10).any(|x| is_hole(x, y))).count(),
        (-2..=2).filter(|&size| (1..WIDTH).any(|x| step(x) == size)).count(),
    ];
    let landing = f64::from(placement.bottom()) + f64::from(placement.height() - 1) / 2.0;
    std::array::from_fn(|index| index.checked_sub(1).map_or(landing, |at| counts[at] as f64))
}

#[test]
fn the_published_controllers_score_as_plain_counting_does() {
    let published = [
        ("dellacherie", [-1.0, 1.0, -1.0, -1.0, -4.0, -1.0, 0.0, 0.0, 0.0]),
        ("bcts", [-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04, 0.0]),
        ("dt10", [-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27]),
        ("dt20", [-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89]),
    ];
    let (mut rng, all) = (Rng::new(1), Limits { lines: usize::MAX, ..Limits::default() });
    for (name, weights) in published.into_iter().cycle().take(300) {
        let rules = Rules::Research { height: *rng.pick(&[4, 10, 15, 16, 20, 28]).unwrap() };
        let position = random_position(rules, rules.height(), &mut rng);
        let lines = bot(name).analyze(&position, &all).unwrap().lines;
        assert_eq!(lines.len(), position.drops().count(), "{position:?}");
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
        for line in lines {
            let terms = plain_features(&position, line.first).into_iter().zip(weights);
            let expected: f64 = terms.map(|(feature, weight)| feature * weight).sum();
            assert!((line.score - expected).abs() < 1e-6, "{name} {line:?} {position:?}");
        }
    }
}

/// Every operation of [`Lanes`] on numbers of fifteen bits, cut to sixteen.
fn operations<L: Lanes>(
    simd: L::Token,
    numbers: &[[u16; LANES]; 2],
) -> (Vec<[u32; LANES]>, [bool; 2]) {
    let (a, b) = (L::load(simd, &numbers[0]), L::load(simd, &numbers[1]));
    let by = b & L::all(simd, 15);
    let arithmetic = [a + b, a - b, a * b, a & b, a | b, a ^ b, a << 3, a >> 5, a.without(b)];
    let others = [a.count(), by.power(), a.shifted_down(by), a.lowest(), (a - b).bucket(-99, 99)];
    let all = arithmetic.into_iter().chain(others).chain([a.greater(b), a.lesser(b)]);
    (
        all.map(|lanes| (lanes & L::all(simd, 0xffff)).store()).collect(),
        [a.any(), a.without(a).any()],
    )
}

#[test]
fn vectors_of_both_widths_match_the_plain_twin_at_every_level() {
    let mut rng = Rng::new(2);
    for level in parlor_simd::levels().repeat(500) {
        let numbers = [[(); LANES]; 2].map(|all| all.map(|()| rng.below(1 << 15) as u16));
        let plain = operations::<Plain>((), &numbers);
        assert_eq!(dispatch!(level, simd => operations::<u16x16<_>>(simd, &numbers)), plain);
        assert_eq!(dispatch!(level, simd => operations::<u32x16<_>>(simd, &numbers)), plain);
    }
}

#[test]
fn inputs_are_the_same_at_every_level_and_stay_within_their_networks() {
    let mut rng = Rng::new(3);
    for level in parlor_simd::levels().repeat(300) {
        let position = random_position(Rules::Modern, 28, &mut rng);
        let state = State { columns: Stack::of(&position).columns, ..State::new(position.piece) };
        let outlook = Outlook::new(Goal::Dig, &[], PieceSet::FULL);
        let inputs = dispatch!(level, simd => Appraiser::new().inputs(simd, &state, &outlook));
        assert!(inputs.iter().all(|&input| usize::from(input) < planner::network_rows()));

        let boards = state.columns.map(|column| [column as u16 & 0x7fff; LANES]);
        let tops = planner::Tops { boards, unseen: [0; LANES] };
        let [mut fast, mut plain] = [Described::new(), Described::new()];
        dispatch!(level, simd => planner::describe(simd, &tops, &mut fast));
        planner::describe_in::<Plain>((), &tops, &mut plain);
        assert!(fast.of_lane(0).eq(plain.of_lane(0)), "{position:?}");

        let boards = boards.map(|column| column.map(|cells| cells & 0x3ff));
        let [mut fast, mut plain] = [Described::new(), Described::new()];
        let rows = dispatch!(level, simd => survival::describe(simd, &boards, &mut fast));
        survival::describe_in::<Plain>((), &boards, &mut plain);
        assert!(fast.of_lane(0).eq(plain.of_lane(0)) && fast.of_lane(0).all(|input| input < rows));
    }
}

#[test]
fn a_weights_file_is_read_back_whole_or_refused() {
    let (mut rng, mut dense) = (Rng::new(4), Dense::zero(1));
    dense.weights().for_each(|weight| *weight = rng.normal() as f32);
    let network = Network::new(&[[0.25; BLOCK], [-1.5; BLOCK]], dense);
    let bytes = network.to_bytes();
    assert_eq!(Network::from_bytes(&bytes, 2), Ok(network));
    assert!(Network::from_bytes(&bytes, 3).is_err());
    for _ in 0..100 {
        let mut damaged = bytes.clone();
        damaged.remove(rng.below(bytes.len()));
        assert!(Network::from_bytes(&damaged, 2).is_err());
    }
}
