//! The state of a run on the disk, so that the same command carries on after an interruption.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::adam::Tuned;

/// A heading, the number of steps, and then the weights and Adam's means of each part in turn.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    heading: String,
}

impl Checkpoint {
    /// The checkpoint of the run that makes `out`. One with another `heading` is another run's.
    pub fn beside(out: &Path, heading: &str) -> Self {
        Self { path: out.with_added_extension("checkpoint"), heading: format!("{heading}\n") }
    }

    /// Puts what was saved into `parts`, and gives the steps taken: none, if nothing was saved.
    pub fn resume(&self, parts: &mut [&mut Tuned]) -> anyhow::Result<u64> {
        let path = self.path.display();
        let file = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
            file => file.with_context(|| format!("cannot read {path}"))?,
        };
        self.restore(&file, parts).with_context(|| {
            format!("{path} is damaged or from another command; remove it to start afresh")
        })
    }

    /// Puts a checkpoint's `file` into `parts` and gives its steps, unless it is of another shape.
    fn restore(&self, file: &[u8], parts: &mut [&mut Tuned]) -> Option<u64> {
        let (&steps, body) = file.strip_prefix(self.heading.as_bytes())?.split_first_chunk()?;
        let weights: usize = parts.iter().map(|part| part.weights.len()).sum();
        if body.len() != weights * size_of::<[f32; 3]>() {
            return None;
        }
        let places = (parts.iter_mut())
            .flat_map(|Tuned { weights, means, squares }| [weights, means, squares])
            .flatten();
        places.zip(body.as_chunks().0).for_each(|(at, &bytes)| *at = f32::from_le_bytes(bytes));
        Some(u64::from_le_bytes(steps))
    }

    /// Keeps `parts` as they are after `steps`.
    pub fn save(&self, steps: u64, parts: &[&mut Tuned]) -> anyhow::Result<()> {
        let numbers = parts.iter().flat_map(|part| [&part.weights, &part.means, &part.squares]);
        let mut bytes = [self.heading.as_bytes(), &steps.to_le_bytes()].concat();
        bytes.extend(numbers.flatten().flat_map(|number| number.to_le_bytes()));
        crate::write_whole(&self.path, &bytes)
    }

    /// Removes what was saved, once the run is over.
    pub fn remove(self) -> anyhow::Result<()> {
        fs::remove_file(&self.path)
            .with_context(|| format!("cannot remove {}", self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Adam;

    #[test]
    fn a_run_resumes_from_its_own_whole_checkpoint_only() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("network");
        let checkpoint = Checkpoint::beside(&out, "seed 1");
        let fresh = || [2, 3].map(|length| Tuned::new(vec![0.5; length]));
        let (mut saved, mut resumed) = (fresh(), fresh());
        assert_eq!(checkpoint.resume(&mut resumed.each_mut()).unwrap(), 0);

        let step = Adam { square_momentum: 0.99, damping: 0.1, decay: 0.1 }.step(1, 0.1);
        saved.iter_mut().for_each(|part| part.descend(0, &mut [1.0, -2.0], step));
        checkpoint.save(7, &saved.each_mut()).unwrap();
        assert!(Checkpoint::beside(&out, "seed 2").resume(&mut resumed.each_mut()).is_err());
        assert!(checkpoint.resume(&mut [&mut resumed[0]]).is_err());
        assert_eq!(resumed, fresh());
        assert_eq!(checkpoint.resume(&mut resumed.each_mut()).unwrap(), 7);
        assert_eq!(resumed, saved);

        let file = fs::read(&checkpoint.path).unwrap();
        for length in 0..file.len() {
            assert_eq!(checkpoint.restore(&file[..length], &mut resumed.each_mut()), None);
        }
    }
}
