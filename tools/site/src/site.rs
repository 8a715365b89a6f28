//! The site's files. All but those at its root are named for their contents, so that no cache can
//! mix two releases; and what is large is compressed here, since a plain host may not do that.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::ensure;
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// A shipped file comes in parts of this size, after each of which its progress is shown.
const PART_BYTES: usize = 400_000;
const SERVICE_WORKER: &str = "service-worker.js";
const AT_THE_ROOT: [&str; 5] =
    ["index.html", "manifest.json", "icon-192.png", "icon-512.png", SERVICE_WORKER];

#[derive(Default)]
pub struct Site {
    sources: BTreeMap<String, Vec<u8>>,
    data: BTreeMap<String, Vec<u8>>,
    early: BTreeMap<&'static str, Value>,
    shipped: BTreeMap<String, Value>,
}

fn digest<'a>(contents: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = contents.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A script less its indentation and its lines of comment, which are a third of it.
fn without_padding(script: &[u8]) -> Vec<u8> {
    let script = String::from_utf8_lossy(script);
    let is_comment = |line: &str| {
        ["// ", "* "].iter().any(|start| line.starts_with(start))
            || line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len())
            || ["*/", "*", "//"].contains(&line)
    };
    let code = script.lines().map(str::trim).filter(|line| !is_comment(line));
    code.flat_map(|line| [line, "\n"]).collect::<String>().into()
}

impl Site {
    pub fn add_source(&mut self, name: String, bytes: Vec<u8>) {
        let bytes = if name.ends_with(".js") { without_padding(&bytes) } else { bytes };
        self.sources.insert(name, bytes);
    }

    /// A file that the menu waits for, which is packed as tightly as can be.
    pub fn add_early(&mut self, name: &'static str, bytes: &[u8]) -> anyhow::Result<()> {
        let options = LzmaOptions { pb: 0, nice_len: 273, ..LzmaOptions::with_preset(7) };
        let mut packer =
            LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
        packer.write_all(bytes)?;
        let download = self.add_download(&packer.finish()?, usize::MAX);
        self.early.insert(name, download);
        Ok(())
    }

    /// A file that each new worker may need, which is packed so as to unpack quickly.
    pub fn add_shipped(&mut self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(bytes)?;
        let download = self.add_download(&packer.finish()?, PART_BYTES);
        self.shipped.insert(name.to_owned(), download);
        Ok(())
    }

    /// Gives its entry for `release.js`.
    fn add_download(&mut self, packed: &[u8], part_bytes: usize) -> Value {
        let mut parts = Vec::new();
        for part in packed.chunks(part_bytes) {
            let path = format!("data/{}.bin", digest([part]));
            self.data.insert(path.clone(), part.to_vec());
            parts.push(path);
        }
        json!({ "parts": parts, "bytes": packed.len() })
    }

    /// Gives the bytes that are fetched before the menu shows, from a host that compresses nothing.
    pub fn write(mut self, out: &Path) -> anyhow::Result<u64> {
        let (early, shipped) = (json!(self.early), json!(self.shipped));
        let release = format!("export const early = {early};\nexport const shipped = {shipped};\n");
        self.sources.insert("release.js".to_owned(), release.into());
        let release = format!("code-{}", digest(self.sources.values().map(Vec::as_slice)));
        let scripts = self.sources.iter().filter(|(name, _)| *name != "icon-512.png");
        let first_bytes = scripts.map(|(_, bytes)| bytes.len() as u64).sum::<u64>()
            + self.early.values().filter_map(|download| download["bytes"].as_u64()).sum::<u64>();

        let mut files = self.data;
        files.extend(self.sources.into_iter().map(|(name, bytes)| {
            (if AT_THE_ROOT.contains(&&*name) { name } else { format!("{release}/{name}") }, bytes)
        }));
        let kept = files.keys().filter(|path| *path != SERVICE_WORKER);
        let kept = json!(Vec::from_iter(kept.map(|path| path.replace("index.html", "./"))));
        let mut fill = |path: &str, blank: &str, value: &str| {
            let text = String::from_utf8_lossy(&files[path]).replace(blank, value);
            files.insert(path.to_owned(), text.into());
        };
        fill("index.html", "RELEASE", &release);
        fill(SERVICE_WORKER, "\"RELEASE\"", &json!(release).to_string());
        fill(SERVICE_WORKER, "[\"FILES\"]", &kept.to_string());
        replace(out, &files).map(|()| first_bytes)
    }
}

/// Removes only what an earlier site has left, since the folder may be a host's and hold more.
fn replace(out: &Path, files: &BTreeMap<String, Vec<u8>>) -> anyhow::Result<()> {
    fs::create_dir_all(out)?;
    let entries = fs::read_dir(out)?.collect::<Result<Vec<_>, _>>()?;
    let earlier = fs::read_to_string(out.join(SERVICE_WORKER)).unwrap_or_default();
    ensure!(entries.is_empty() || earlier.contains("parlor"), "it holds other files");
    for entry in entries.into_iter().filter(|entry| entry.path().is_dir()) {
        for file in fs::read_dir(entry.path())? {
            let path = format!("{}/{}", entry.file_name().display(), file?.file_name().display());
            if earlier.contains(&json!(path).to_string()) {
                fs::remove_file(out.join(path))?;
            }
        }
        if earlier.contains(&format!("\"{}/", entry.file_name().display())) {
            let _ = fs::remove_dir(entry.path());
        }
    }
    for (path, bytes) in files {
        let path = out.join(path);
        fs::create_dir_all(path.parent().unwrap_or(out))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
