//! How a falling piece moves, one step at a time.

use crate::srs::{KICKS, T_CORNERS, kick};
use crate::{Board, Piece, Placement, Pose, ROWS, Rotation, Rules, Spin, WIDTH, classic};

/// The least that a key or gravity can do to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Left,
    Right,
    Down,
    Clockwise,
    Anticlockwise,
    HalfTurn,
}

impl Step {
    /// The steps that bots may take. Classic rules ignore the last.
    pub const FOR_BOTS: [Self; 5] =
        [Self::Left, Self::Right, Self::Down, Self::Clockwise, Self::Anticlockwise];
}

/// A piece in play, and the spin it would have if it locked without moving again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Falling {
    pub pose: Pose,
    pub spin: Spin,
}

impl Falling {
    /// Kicks lift a piece only a few rows above the highest block.
    const HIGHEST: usize = ROWS + 8;
    /// The bound of [`Falling::index`].
    pub const STATES: usize = Self::HIGHEST * WIDTH * 4 * 3;

    pub fn new(pose: Pose) -> Self {
        Self { pose, spin: Spin::None }
    }

    /// A number that tells apart the states of one piece, where it fits.
    pub fn index(self) -> usize {
        let cell = self.pose.y as usize * WIDTH + self.pose.x as usize;
        (cell * 4 + self.pose.rotation.index()) * 3 + self.spin as usize
    }

    pub fn placement(self) -> Placement {
        Placement::new(self.pose, self.spin)
    }

    /// The piece after falling up to `rows` rows. A spin survives only if it cannot fall at all.
    pub fn fallen(self, board: &Board, rows: u64) -> Self {
        match rows.min((self.pose.y - board.dropped(self.pose).y) as u64) {
            0 => self,
            rows => Self::new(self.pose.moved(0, -(rows as i8))),
        }
    }

    pub fn dropped(self, board: &Board) -> Self {
        self.fallen(board, u64::MAX)
    }

    /// The piece after `step`, unless that is blocked.
    pub fn stepped(self, step: Step, rules: Rules, board: &Board) -> Option<Self> {
        let plain = |pose| board.fits(pose).then(|| Self::new(pose));
        match (step, rules) {
            (Step::Left, _) => plain(self.pose.moved(-1, 0)),
            (Step::Right, _) => plain(self.pose.moved(1, 0)),
            (Step::Down, _) => plain(self.pose.moved(0, -1)),
            (Step::Clockwise, Rules::Modern) => self.quarter_turned(1, board),
            (Step::Anticlockwise, Rules::Modern) => self.quarter_turned(3, board),
            (Step::HalfTurn, Rules::Modern) => self.half_turned(board),
            (Step::Clockwise, _) => plain(classic::turned(self.pose)),
            (Step::Anticlockwise | Step::HalfTurn, _) => None,
        }
    }

    fn quarter_turned(self, quarters: usize, board: &Board) -> Option<Self> {
        let to = self.pose.rotation.turned(quarters);
        (0..KICKS).find_map(|attempt| turned_into(self.kicked(to, attempt), attempt, board))
    }

    fn half_turned(self, board: &Board) -> Option<Self> {
        let in_place = self.kicked(self.pose.rotation.turned(2), 0);
        turned_into(in_place, 0, board).or_else(|| turned_into(in_place.moved(0, 1), 1, board))
    }

    /// The pose that a turn tries on the given attempt, whether or not it fits.
    pub fn kicked(self, to: Rotation, attempt: usize) -> Pose {
        let (right, up) = kick(self.pose.piece, self.pose.rotation, to, attempt);
        Pose { rotation: to, ..self.pose.moved(right, up) }
    }
}

/// The piece that has turned into `pose` on the given try, if it fits there.
fn turned_into(pose: Pose, attempt: usize, board: &Board) -> Option<Falling> {
    if !board.fits(pose) {
        return None;
    }
    let corners = T_CORNERS.map(|(x, y)| board.is_filled(pose.x + x, pose.y + y));
    let front_filled = corners[pose.rotation.index()] && corners[pose.rotation.turned(1).index()];
    let spin = if pose.piece != Piece::T || corners.iter().filter(|&&filled| filled).count() < 3 {
        Spin::None
    } else if front_filled || attempt == KICKS - 1 {
        Spin::Full
    } else {
        Spin::Mini
    };
    Some(Falling { pose, spin })
}

/// Every placement that key presses can reach from `start`, once for each spin it can have.
///
/// This is a plain breadth-first search: slow, and the standard that the fast generator is held to.
pub(crate) fn explore(start: Pose, rules: Rules, board: &Board) -> Vec<Placement> {
    let mut seen = [false; Falling::STATES];
    let mut found = vec![Falling::new(start)];
    let mut placements = Vec::new();
    let mut next = 0;
    while let Some(&falling) = found.get(next) {
        next += 1;
        if !board.fits(falling.pose.moved(0, -1)) {
            placements.push(falling.placement());
        }
        let steps =
            Step::FOR_BOTS.into_iter().filter_map(|step| falling.stepped(step, rules, board));
        found.extend(steps.filter(|after| !std::mem::replace(&mut seen[after.index()], true)));
    }
    placements.sort_unstable();
    placements.dedup();
    placements
}
