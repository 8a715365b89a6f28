//! Positions and moves as the Tetris Bot Protocol writes them.

use parlor_base::InputError;
use parlor_tetris::{
    Board, Piece, Placement, Pose, Position, ROWS, Rotation, Rules, Spin, Streak, WIDTH,
};
use serde::{Deserialize, Serialize};

/// What fills a cell whose piece is not known.
const GARBAGE: &str = "G";

/// A piece, written as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(pub Piece);

impl TryFrom<char> for Letter {
    type Error = InputError;

    fn try_from(letter: char) -> Result<Self, InputError> {
        Piece::from_letter(letter).map(Self)
    }
}

impl From<Letter> for char {
    fn from(Letter(piece): Letter) -> Self {
        piece.letter()
    }
}

/// The position that a bot is to begin from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    hold: Option<Letter>,
    /// The piece to place comes first.
    pub queue: Vec<Letter>,
    combo: u32,
    back_to_back: bool,
    /// Rows from the floor.
    board: Vec<Vec<Option<String>>>,
    pub randomizer: Option<Randomizer>,
}

/// Where the pieces after the queue come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[serde(other)]
    Unknown,
}

impl Start {
    pub fn of(position: &Position) -> Self {
        let cell = |x, y| position.board.is_filled(x as i8, y as i8).then(|| GARBAGE.to_owned());
        Self {
            hold: position.hold.map(Letter),
            queue: std::iter::once(&position.piece)
                .chain(&*position.queue)
                .copied()
                .map(Letter)
                .collect(),
            combo: position.streak.combo.into(),
            back_to_back: position.streak.back_to_back,
            board: (0..ROWS).map(|y| (0..WIDTH).map(|x| cell(x, y)).collect()).collect(),
            randomizer: Some(Randomizer::SevenBag {
                bag_state: position.bag.iter().map(Letter).collect(),
            }),
        }
    }

    /// The position under modern rules; none while the queue is empty. Missing rows are empty.
    pub fn position(&self) -> Option<Position> {
        let (&Letter(piece), queue) = self.queue.split_first()?;
        let mut columns = [0; WIDTH];
        for (y, row) in self.board.iter().take(ROWS).enumerate() {
            for (column, cell) in columns.iter_mut().zip(row) {
                *column |= u64::from(cell.is_some()) << y;
            }
        }
        let mut position = Position::new(Rules::Modern, Board::from_columns(columns), piece);
        position.hold = self.hold.map(|letter| letter.0);
        position.queue = queue.iter().map(|letter| letter.0).collect();
        let combo = self.combo.try_into().unwrap_or(u8::MAX);
        position.streak = Streak { back_to_back: self.back_to_back, combo };
        if let Some(Randomizer::SevenBag { bag_state }) = &self.randomizer {
            position.bag = bag_state.iter().map(|letter| letter.0).collect();
        }
        Some(position)
    }
}

/// Where a piece locks. Hold is implied by which piece it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    #[serde(default, with = "SpinName")]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Letter,
    #[serde(with = "RotationName")]
    orientation: Rotation,
    x: i8,
    y: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rotation", rename_all = "lowercase")]
enum RotationName {
    North,
    East,
    South,
    West,
}

impl Move {
    pub fn of(placement: Placement) -> Self {
        let Pose { piece, rotation, x, y } = placement.pose();
        let location = Location { piece: Letter(piece), orientation: rotation, x, y };
        Self { location, spin: placement.spin() }
    }

    /// The placement that it names, which may be no legal one.
    pub fn placement(self) -> Placement {
        let Location { piece: Letter(piece), orientation, x, y } = self.location;
        Placement::new(Pose { piece, rotation: orientation, x, y }, self.spin)
    }
}
