//! What a bot plays for under modern rules.

use std::str::FromStr;

use parlor_base::InputError;

/// The `goal` option of `best` and the levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Send garbage and survive an opponent's.
    #[default]
    Attack,
    /// Spins, Tetrises and perfect clears, with no garbage to fear.
    Score,
    /// Clear lines with the fewest pieces and no soft drops.
    Sprint,
    /// Clear the garbage under the stack with the fewest pieces.
    Dig,
}

impl FromStr for Goal {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        match name {
            "attack" => Ok(Self::Attack),
            "score" => Ok(Self::Score),
            "sprint" => Ok(Self::Sprint),
            "dig" => Ok(Self::Dig),
            _ => Err(InputError::unknown("goal", name, &["attack", "score", "sprint", "dig"])),
        }
    }
}
