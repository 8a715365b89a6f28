use std::fs;

use parlor_base::conformance::damaged;
use parlor_store::SettingsFile;
use serde::{Deserialize, Serialize};

use crate::scratch;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    name: Option<String>,
    theme: Theme,
    handling: Handling,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Handling {
    delay: u32,
    keys: Vec<String>,
}

const EDITED: &str = "# Mine\nname = \"Réti\"\n\n[handling]\n# Snappy\ndelay = 90 # ms\n";

#[test]
fn a_change_writes_only_what_changed_and_keeps_comments() {
    let (_folder, home) = scratch();
    let file = SettingsFile::new(&home);
    assert_eq!(file.load::<Settings>().unwrap(), Settings::default());
    file.change(|settings: &mut Settings| settings.handling.keys = vec!["\"".into()]).unwrap();
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), "[handling]\nkeys = ['\"']\n");

    fs::write(home.settings(), EDITED).unwrap();
    file.change(|settings: &mut Settings| settings.handling.delay = 70).unwrap();
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), EDITED.replace("90", "70"));
    file.change(|settings: &mut Settings| settings.name = None).unwrap();
    assert_eq!(file.load::<Settings>().unwrap().name, None);
}

#[test]
fn any_encoding_reads_alike() {
    let (_folder, home) = scratch();
    let marked = format!("\u{feff}{}", EDITED.replace('\n', " \r\n"));
    let files: [Vec<u8>; 4] = [
        EDITED.replace(' ', "\u{a0}").into_bytes(),
        EDITED.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ];
    for bytes in files {
        fs::write(home.settings(), bytes).unwrap();
        let settings: Settings = SettingsFile::new(&home).load().unwrap();
        assert_eq!((settings.name.unwrap().as_str(), settings.handling.delay), ("Réti", 90));
    }
}

#[test]
fn a_fault_names_its_line_and_the_file_is_not_rewritten() {
    let (_folder, home) = scratch();
    let file = SettingsFile::new(&home);
    for (text, message) in [
        ("\n[handling]\ndealy = 1", "line 3: unknown setting `dealy`; did you mean `delay`?"),
        ("theme = 'ligth'", "line 1: unknown value `ligth`; did you mean `light`?"),
        ("\nhandling.delay = -1", "line 2: invalid value"),
        ("\n\n\nname = ", "line 4: "),
    ] {
        fs::write(home.settings(), text).unwrap();
        let error = file.change(|settings: &mut Settings| settings.theme = Theme::Light);
        assert!(error.as_ref().unwrap_err().to_string().contains(message), "{error:?}");
        assert_eq!(fs::read_to_string(home.settings()).unwrap(), text);
    }
}

#[test]
fn damaged_text_is_either_read_and_changed_or_left_alone() {
    let (_folder, home) = scratch();
    let file = SettingsFile::new(&home);
    for seed in 0..100 {
        let bytes = damaged(EDITED, seed);
        fs::write(home.settings(), &bytes).unwrap();
        match file.change(|settings: &mut Settings| settings.theme = Theme::Light) {
            Ok(changed) => assert_eq!(file.load::<Settings>().unwrap(), changed),
            Err(_) => assert_eq!(fs::read(home.settings()).unwrap(), bytes),
        }
    }
}
