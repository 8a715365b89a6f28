//! Builds the folder of static files that is Parlor in a browser. See `docs/browser.md`.

mod font;
mod site;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

use crate::site::Site;

const TARGET: &str = "wasm32-unknown-unknown";
/// The searches recurse deeply with large frames.
const RUSTFLAGS: &str = "-C target-feature=+simd128 -C link-arg=-zstack-size=8388608";
/// The parts of SQLite that Parlor has no use for.
const CFLAGS: &str = "-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION \
    -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_MATH_FUNCTIONS -USQLITE_ENABLE_API_ARMOR \
    -USQLITE_ENABLE_PREUPDATE_HOOK -USQLITE_ENABLE_UNLOCK_NOTIFY -USQLITE_ENABLE_COLUMN_METADATA \
    -DSQLITE_OMIT_WAL -DSQLITE_OMIT_UTF16 -DSQLITE_OMIT_AUTOVACUUM -DSQLITE_OMIT_AUTHORIZATION \
    -DSQLITE_OMIT_TRACE -DSQLITE_OMIT_INCRBLOB -DSQLITE_UNTESTABLE";

/// Builds the folder of static files that is Parlor in a browser.
#[derive(Parser)]
struct Arguments {
    /// The folder to write; an earlier site in it is replaced
    #[arg(default_value = "target/www")]
    out: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let (out, root) = (Arguments::parse().out, Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let (built, mut site) = (compile(&root)?, Site::default());
    let bound = built.join("bound");
    bind(&built.join("parlor_web.wasm"), "parlor", &bound)?;
    bind(&built.join("parlor_unpack.wasm"), "unpack", &bound)?;
    site.add_early("program", &fs::read(bound.join("parlor_bg.wasm"))?)?;
    site.add_early("font", &font::subset()?)?;
    for folder in files_in(&root.join("crates"))? {
        let package = format!("parlor-{}", folder.file_name().unwrap_or_default().display());
        add_shipped(&mut site, &folder, &package)?;
    }
    let made = ["parlor.js", "unpack.js", "unpack_bg.wasm"].map(|name| bound.join(name));
    for source in files_in(&root.join("web/site"))?.into_iter().chain(made) {
        let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
        site.add_source(name, fs::read(&source)?);
    }
    let first_bytes =
        site.write(&out).with_context(|| format!("cannot write {}", out.display()))?;
    println!(
        "{} is the site. Its menu shows after {:.2} MB.",
        out.display(),
        first_bytes as f64 / 1e6
    );
    Ok(())
}

fn compile(root: &Path) -> anyhow::Result<PathBuf> {
    let target = root.join("target/wasm");
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--locked", "-p", "parlor-web", "-p", "parlor-unpack"])
        .args(["--profile", "site", "--target", TARGET])
        .arg("--target-dir")
        .arg(&target)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", RUSTFLAGS)
        .env("CFLAGS_wasm32_unknown_unknown", CFLAGS)
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the build failed; it needs clang, and `rustup target add {TARGET}`");
    Ok(target.join(TARGET).join("site"))
}

/// Writes a module and the script that calls it to `folder`.
fn bind(module: &Path, name: &str, folder: &Path) -> anyhow::Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}

fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    Ok(fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?)
}

/// Adds each file of weights or puzzles at or under `path`, by the name that `parlor_base::shipped!` gives it.
fn add_shipped(site: &mut Site, path: &Path, name: &str) -> anyhow::Result<()> {
    if path.is_dir() {
        for inner in files_in(path)? {
            let name = format!("{name}/{}", inner.file_name().unwrap_or_default().display());
            add_shipped(site, &inner, &name)?;
        }
    } else if name.ends_with(".bin") || name.ends_with("/puzzles.csv") {
        site.add_shipped(name, &fs::read(path)?)?;
    }
    Ok(())
}
