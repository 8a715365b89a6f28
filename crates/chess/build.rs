//! Picks the network to embed: the shipped one, or the file that `PARLOR_CHESS_NETWORK` names.

fn main() {
    println!("cargo::rerun-if-env-changed=PARLOR_CHESS_NETWORK");
    let named = std::env::var("PARLOR_CHESS_NETWORK").ok().filter(|path| !path.is_empty());
    let file = named.as_deref().unwrap_or("../network/weights.bin");
    println!("cargo::rustc-env=NETWORK_FILE={file}");
}
