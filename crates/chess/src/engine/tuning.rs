//! The numbers of the search that are found by playing games, not by reasoning.
//!
//! Their values are in `tuning.txt`, which `train-chess tune` writes. Scores have
//! [`PAWN`](super::layout::PAWN) to the pawn.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use parlor_base::{InputError, message, text};

macro_rules! knobs {
    ($($(#[$meaning:meta])+ $name:ident: $range:expr,)+) => {
        /// A value for each of the [`KNOBS`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$meaning])+ pub(super) $name: i32,)+
        }

        /// The name of each number, and the values that it may take.
        pub const KNOBS: &[(&str, RangeInclusive<i32>)] = &[$((stringify!($name), $range)),+];

        impl Tuning {
            const BLANK: Self = Self { $($name: 0),+ };

            /// The values, in the order of the [`KNOBS`].
            pub fn values(&mut self) -> [&mut i32; KNOBS.len()] {
                [$(&mut self.$name),+]
            }
        }
    };
}

knobs! {
    // Cutting a node short.

    /// What a position may lose in a ply, if it is far above beta.
    reverse_futility_margin: 30..=150,
    /// What improving takes off that.
    improving_margin: 0..=150,
    /// What is taken off if the last move lost the opponent something.
    gained_margin: 0..=50,
    /// What 10,000 of that move's history add.
    record_margin: 0..=50,
    /// The least that the position may lose.
    least_margin: 0..=50,
    /// The hundredths of the static score's correction that it may lose besides.
    doubt_margin: 0..=150,
    /// How far above beta a stored score must be to count from a shallower search.
    shallow_proof_margin: 150..=600,
    /// What a position may gain without capturing, if it is far below alpha.
    razor_margin: 0..=600,
    /// What it may gain besides, for each ply squared.
    razor_growth: 40..=300,
    /// How far above beta the static score must be for a pass.
    pass_margin: 0..=400,
    /// What each ply takes off that.
    pass_relief: 0..=50,
    /// The 1,024ths of a ply that the search after a pass loses, beside a third of its depth.
    pass_reduction: 3500..=6500,
    /// What it loses for each pawn that the score is above beta.
    pass_lead_reduction: 400..=2400,
    /// How far above beta a capture must score in a shallow search.
    probcut_margin: 60..=300,
    /// What improving takes off that.
    probcut_relief: 0..=110,

    // Skipping a move.

    /// A static score this far above beta counts as improving.
    comfortable_lead: 0..=200,
    /// The hundredths of a quiet move that are tried, for each ply squared.
    patience: 25..=90,
    /// Those where the static score is improving.
    improving_patience: 60..=160,
    /// What a capture may gain beyond its victim, at once and in each further ply.
    capture_futility: 50..=300,
    /// What a quiet move may gain at once.
    futility_margin: 0..=300,
    /// What it may gain in each further ply.
    futility_growth: 40..=200,
    /// For each ply, how far below zero a quiet move's history may be.
    hopeless_record: 1000..=8000,
    /// The centipawns that a capture may give away, for each ply.
    capture_sacrifice: 40..=180,
    /// The centipawns that a quiet move may give away, for each ply squared.
    quiet_sacrifice: 5..=50,
    /// What a capture at the end of a line may gain beyond the material.
    quiescent_futility: 50..=400,
    /// The centipawns that such a capture may give away.
    quiescent_sacrifice: 0..=120,

    // Extending.

    /// For 16 plies, how far the other moves must fall short of a singular one.
    singular_margin: 6..=40,
    /// How much further, for a second ply.
    double_margin: 0..=60,
    /// How much further, for a third.
    triple_margin: 30..=200,
    /// What both ask besides on the principal variation.
    principal_margin: 50..=500,
    /// Near the leaves, the table's move counts as singular if the static score is this far short.
    lone_hope_margin: 0..=300,
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    surprise: 10..=120,

    // Reducing, in 1,024ths of a ply.

    /// What any quiet move loses.
    quiet_reduction: 0..=1800,
    /// The 360ths of the product of the logarithms of depth and place that it loses besides.
    quiet_lateness: 90..=240,
    /// What any capture is spared.
    noisy_relief: 0..=1200,
    /// The 360ths of that product that a capture loses.
    noisy_lateness: 60..=220,
    /// What 10,000 of history spare.
    record_relief: 300..=2000,
    /// Off the principal variation.
    side_line_reduction: 0..=2000,
    /// Where a cutoff is expected.
    cutoff_reduction: 500..=2800,
    /// Besides, if the table has no move.
    unguided_reduction: 0..=1800,
    /// Once a move has raised alpha.
    satisfied_reduction: 0..=1800,
    /// For a quiet move where the table's move captures.
    capture_expected_reduction: 0..=1800,
    /// Where the moves before it were often refuted.
    refuted_reduction: 0..=1800,
    /// In a position that has been on a principal variation.
    was_principal_relief: 0..=2000,
    /// Besides, if it has been searched as deeply before.
    well_known_relief: 0..=1600,
    /// Besides, if it scored above alpha then.
    was_good_relief: 0..=1600,
    /// For a correction of 100 to the static score.
    doubt_relief: 0..=1600,
    /// Where the static score has risen.
    improving_relief: 0..=1600,
    /// For a check.
    check_relief: 0..=2000,
    /// For the killer.
    killer_relief: 0..=1800,
    /// A first move that is not the table's loses one ply where the rest comes to this much.
    doubtful_first: 1500..=6000,
    /// A reduced move that has lost this much of the static score loses another ply.
    clear_gain: 30..=300,

    // Learning.

    /// The history that a best move earns for each ply.
    bonus_growth: 120..=450,
    /// What is taken off that.
    bonus_offset: 0..=120,
    /// The most that it earns.
    largest_bonus: 1000..=4000,
    /// What the moves before it lose for each ply.
    malus_growth: 120..=700,
    /// The most that they lose.
    largest_malus: 800..=4000,
    /// The hundredths of that which an early move loses when it is refuted.
    refuted_share: 0..=150,
    /// The hundredths of a best move's history that it earns again when the table cuts off with it.
    remembered_share: 0..=150,
    /// The hundredths that a move earns when no answer to it is found.
    unanswered_share: 0..=80,
    /// What each sign adds that this was not foreseen.
    unforeseen_share: 0..=80,
    /// The hundredths that a reduced move earns when a full search bears it out.
    surprise_share: 0..=150,
    /// What having the move is worth, which every quiet move hands over.
    tempo: 0..=100,
    /// The history that a quiet move earns for each point that it adds to the static score.
    gain_bonus: 0..=20,
    /// The weight of the corrections filed under the pawns.
    pawn_correction: 30..=220,
    /// The weight of those under each side's pieces.
    piece_correction: 30..=220,
    /// The weight of those under the last two moves.
    reply_correction: 30..=220,
    /// The weight of those under the last move and the mover's last but one.
    plan_correction: 0..=200,

    // The root.

    /// Half the width of the first aspiration window.
    first_margin: 4..=30,
}

impl Default for Tuning {
    /// The values that Parlor ships with.
    fn default() -> Self {
        static SHIPPED: LazyLock<Tuning> = LazyLock::new(|| {
            Tuning::BLANK.with(include_str!("tuning.txt")).expect("the shipped values are sound")
        });
        *SHIPPED
    }
}

impl Tuning {
    /// These values, but for `changes`: each is `name:value`, with slashes or white space between.
    pub fn with(mut self, changes: &str) -> Result<Self, InputError> {
        for change in changes.split('/').flat_map(str::split_whitespace) {
            let (key, value) = change.split_once(':').unwrap_or((change, ""));
            let Some(index) = KNOBS.iter().position(|(name, _)| *name == key) else {
                let names: Vec<_> = KNOBS.iter().map(|(name, _)| *name).collect();
                return Err(InputError::unknown(message!("kind-chess-knob"), key, &names));
            };
            let range = &KNOBS[index].1;
            let number = value.parse().ok().filter(|number| range.contains(number));
            *self.values()[index] = number.ok_or_else(|| {
                let (low, high, value) = (range.start(), range.end(), text::excerpt(value));
                InputError::new(message!("spec-number-out-of-range", key, low, high, value))
            })?;
        }
        Ok(self)
    }

    /// Each value as [`Tuning::with`] reads it.
    pub fn settings(mut self) -> Vec<String> {
        KNOBS
            .iter()
            .zip(self.values())
            .map(|((name, _), value)| format!("{name}:{value}"))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_sets_every_knob_once() {
        let lines: Vec<_> = include_str!("tuning.txt").lines().collect();
        assert_eq!(Tuning::default().settings(), lines);
    }

    #[test]
    fn only_known_knobs_are_changed_and_only_within_their_ranges() {
        let shipped = Tuning::default();
        let changed = Tuning { tempo: 7, surprise: 11, razor_margin: 600, ..shipped };
        assert_eq!(shipped.with("tempo:7/surprise:11\r\nrazor_margin:600\n").unwrap(), changed);
        for bad in ["tempi:7", "tempo", "tempo:-1", "tempo:101", "tempo:1.5"] {
            assert!(shipped.with(bad).is_err(), "{bad}");
        }
    }
}
