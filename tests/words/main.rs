//! The code and the Fluent files agree: nothing is said without words, and no words lie unused.

mod coach;

use std::path::Path;

use parlor_words::signatures;
// Linking a crate is what lists its messages.
use {parlor_arena as _, parlor_play as _};

#[test]
#[cfg(debug_assertions)]
fn every_message_in_the_code_has_words_and_gives_them_their_arguments() {
    let declared: Vec<_> = parlor_base::Declared::all().collect();
    assert!(declared.iter().any(|message| message.key == "list-and"));
    let wordless = declared.iter().filter(|one| !signatures::accepts(one.key, one.args));
    assert_eq!(wordless.map(|one| (one.key, one.args)).collect::<Vec<_>>(), []);
}

#[test]
fn no_words_lie_unused() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = root.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let code: String = crates
        .chain([root.into(), root.join("web")])
        .flat_map(|one| ["src", "lessons", "site"].map(|part| text_of(&one.join(part))))
        .collect();
    let fluent = text_of(&root.join("crates/words/en"));
    // An ending's key is made from its code.
    let hyphenated = code.replace(' ', "-");
    let is_used = |key: &&str| {
        let ending = key.strip_prefix("ending-").map(|code| format!("\"{code}\""));
        code.contains(&format!("\"{key}\""))
            || ending.is_some_and(|code| hyphenated.contains(&code))
            || fluent.contains(&format!("{{ {key} }}"))
    };
    let keys = signatures::ALL.iter().map(|(key, _)| *key);
    assert_eq!(keys.filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}

/// All the text in a file or beneath a folder.
fn text_of(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}
