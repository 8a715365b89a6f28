//! The planner's lessons: modern rules, one piece at a time, for each of its goals.

use std::cell::RefCell;

use parlor_base::Rng;
use parlor_simd::prelude::*;
use parlor_tetris::bots::lab::Network;
use parlor_tetris::bots::lab::planner::{
    Appraiser, DISCOUNT, Goal, INPUTS, LOST, Outlook, State, Step, network_answer,
};
use parlor_tetris::{Piece, PieceSet, WIDTH};

use crate::course::{Lesson, Played, draw};

/// The piece in hand and five previews.
const SHOWN: usize = 6;
/// The chance that an opponent's garbage enters after a piece.
const ATTACK_CHANCE: f32 = 0.12;
/// The rows of its attacks, all equally likely, and the chance that another comes with one.
const ATTACKS: [u8; 12] = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 5, 7];
const SECOND_ATTACK_CHANCE: f64 = 0.2;
/// How many attacks are imagined to learn what one costs.
const IMAGINED: usize = 7;
/// How much worse a placement may be and still be tried now and then.
const TEMPERATURE: f32 = 0.12;
/// The chance of a much bolder try, and how bold it is.
const WHIM: (f64, f32) = (0.04, 1.2);
/// The chance of starting afresh, so that openings are met too.
const RESTART_CHANCE: f64 = 0.006;
const MOST_CHEESE: usize = 12;

/// A game for `sprint` or `dig` if `RACE`, or else for `attack` or `score`.
pub struct Modern<const RACE: bool> {
    goal: Goal,
    state: State,
    /// The pieces shown, each with the bag that it was drawn from.
    queue: [(Piece, PieceSet); SHOWN],
    bag: PieceSet,
}

/// Room to work in, which all the games share.
struct Desk {
    appraiser: Appraiser,
    steps: Vec<Step>,
    values: Vec<f32>,
}

thread_local! {
    static DESK: RefCell<Desk> =
        const { RefCell::new(Desk { appraiser: Appraiser::new(), steps: Vec::new(), values: Vec::new() }) };
}

impl<const RACE: bool> Lesson<INPUTS> for Modern<RACE> {
    const EVENTS: [&str; 2] = ["deaths", "reward"];

    fn new(index: usize, rng: &mut Rng) -> Self {
        let goals = if RACE { [Goal::Sprint, Goal::Dig] } else { [Goal::Score, Goal::Attack] };
        Self::start(goals[usize::from(!index.is_multiple_of(3))], rng)
    }

    fn play<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        priming: bool,
        rng: &mut Rng,
    ) -> Played<INPUTS> {
        DESK.with_borrow_mut(|desk| {
            // Deep in a search few pieces are known, so the network must do without them too.
            let known = rng.below(2 * SHOWN - 3).min(SHOWN - 1);
            let inputs = [false, true].map(|mirror| {
                let state = if mirror { mirrored(self.state) } else { self.state };
                desk.appraiser.inputs(simd, &state, &self.outlook(known, mirror))
            });
            let threat = self.threat(simd, desk, network, known, rng);
            let next = self.deal(rng);
            let best = self.weigh_steps(simd, desk, network, next, priming);
            let target = if priming { guess_value(&self.state) } else { best + threat };
            let events = self.advance(desk, best, rng);
            Played { inputs, target: network_answer(target.max(LOST)), events }
        })
    }
}

impl<const RACE: bool> Modern<RACE> {
    fn start(goal: Goal, rng: &mut Rng) -> Self {
        let queue = [(Piece::I, PieceSet::FULL); SHOWN];
        let mut game = Self { goal, state: State::new(Piece::I), queue, bag: PieceSet::FULL };
        // The blanks leave the queue, and then the first real piece.
        (0..=SHOWN).for_each(|_| game.state.spare = game.deal(rng));
        if goal == Goal::Dig {
            let mut hole = rng.below(WIDTH);
            for _ in 0..=rng.below(2 * MOST_CHEESE).min(MOST_CHEESE - 1) {
                hole = (hole + 1 + rng.below(WIDTH - 1)) % WIDTH;
                game.state.add_garbage(1, hole);
                game.state.cheese += 1;
            }
        }
        game
    }

    /// Takes the first piece of the queue, and shows another.
    fn deal(&mut self, rng: &mut Rng) -> Piece {
        let drawn = self.bag.iter().nth(rng.below(self.bag.count())).expect("a bag is never empty");
        let (first, _) = std::mem::replace(&mut self.queue[0], (drawn, self.bag));
        self.queue.rotate_left(1);
        self.bag = self.bag.after_drawing(drawn);
        first
    }

    /// What a player who saw only `known` of the pieces would know.
    fn outlook(&self, known: usize, mirror: bool) -> Outlook {
        let turn = |piece: Piece| if mirror { piece.mirrored() } else { piece };
        let pieces = self.queue.map(|(piece, _)| turn(piece));
        Outlook::new(self.goal, &pieces[..known], self.queue[known].1.iter().map(turn).collect())
    }

    /// What the chance of garbage adds to the value. Taking the mean of several imagined attacks
    /// is far less noisy than learning from the one that comes.
    fn threat<S: Simd>(
        &self,
        simd: S,
        desk: &mut Desk,
        network: &Network,
        known: usize,
        rng: &mut Rng,
    ) -> f32 {
        if self.goal != Goal::Attack {
            return 0.0;
        }
        let mut states = [self.state; IMAGINED + 1];
        states[1..].iter_mut().for_each(|state| suffer_attack(state, rng));
        let outlook = self.outlook(known, false);
        desk.appraiser.appraise(simd, network, &states, &outlook, &mut desk.values);
        let attacked = desk.values[1..].iter().sum::<f32>() / IMAGINED as f32;
        ATTACK_CHANCE * (attacked - desk.values[0])
    }

    /// Leaves every step and its worth on the desk, and gives the greatest worth.
    #[simd]
    fn weigh_steps<S: Simd>(
        &self,
        simd: S,
        desk: &mut Desk,
        network: &Network,
        next: Piece,
        priming: bool,
    ) -> f32 {
        let (Desk { appraiser, steps, values }, outlook) = (desk, self.outlook(SHOWN - 1, false));
        steps.clear();
        self.state.expand(simd, next, self.goal, steps);
        appraiser.appraise(simd, network, steps, &outlook, values);
        for (value, step) in values.iter_mut().zip(steps) {
            *value =
                step.reward + DISCOUNT * if priming { guess_value(&step.state) } else { *value };
        }
        values.iter().copied().fold(LOST, f32::max)
    }

    /// Plays one of the better steps. Gives whether the game was lost, and the reward.
    fn advance(&mut self, desk: &Desk, best: f32, rng: &mut Rng) -> [f32; 2] {
        const HOPELESS: f32 = -8.0;
        let temperature = if rng.chance(WHIM.0) { WHIM.1 } else { TEMPERATURE };
        let odds = desk.values.iter().map(|value| (value - best) / temperature);
        let step =
            desk.steps.get(draw(odds.map(|log| if log < HOPELESS { 0.0 } else { log.exp() }), rng));
        self.state = step.map_or(self.state, |step| step.state);
        if self.goal == Goal::Attack && rng.chance(ATTACK_CHANCE.into()) {
            suffer_attack(&mut self.state, rng);
        }
        let lost = step.is_none() || self.state.is_lost();
        if lost || self.goal == Goal::Dig && self.state.cheese == 0 || rng.chance(RESTART_CHANCE) {
            *self = Self::start(self.goal, rng);
        }
        [u8::from(lost).into(), step.map_or(0.0, |step| step.reward)]
    }
}

fn suffer_attack(state: &mut State, rng: &mut Rng) {
    const MOST_ROWS: u8 = 8;
    let [first, second] = [(); 2].map(|()| ATTACKS[rng.below(ATTACKS.len())]);
    state.add_garbage(first, rng.below(WIDTH));
    if rng.chance(SECOND_ATTACK_CHANCE) {
        state.add_garbage(second.min(MOST_ROWS - first), rng.below(WIDTH));
    }
}

fn mirrored(mut state: State) -> State {
    state.columns.reverse();
    State { spare: state.spare.mirrored(), ..state }
}

/// A first guess: low, flat and without holes is good.
fn guess_value(state: &State) -> f32 {
    let heights = state.columns.map(|column| u32::BITS - column.leading_zeros());
    let cells: u32 = state.columns.iter().map(|column| column.count_ones()).sum();
    let holes = heights.iter().sum::<u32>() - cells;
    let bumps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]).min(3)).sum();
    22.0 - 1.2 * holes as f32 - 0.2 * bumps as f32 - 0.04 * state.height().pow(2) as f32
}
