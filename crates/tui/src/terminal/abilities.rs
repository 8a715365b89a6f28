//! What the environment says that the terminal can do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub colours: Colours,
    /// It has chess symbols, blocks and lines.
    pub unicode: bool,
    /// A guess, until the terminal itself tells.
    pub light: bool,
    /// Known in advance; other terminals show it by sending one.
    pub key_releases: bool,
    /// It answers or ignores escape sequences that it does not know.
    pub answers_queries: bool,
}

/// Parts of the names of terminals with 256 colours. Whatever says just `xterm` has them too.
const INDEXED: [&str; 6] = ["256", "kitty", "ghostty", "foot", "alacritty", "wezterm"];
const KITTY_PROTOCOL: [&str; 4] = ["xterm-kitty", "xterm-ghostty", "foot", "foot-extra"];

impl Abilities {
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = get("TERM");
        let ancient = term == "dumb" || term.starts_with("vt");
        let console = ancient || term == "linux";
        let colours = if ancient || !get("NO_COLOR").is_empty() {
            Colours::None
        } else if cfg!(windows)
            || ["truecolor", "24bit"].contains(&get("COLORTERM").as_str())
            || term.ends_with("-direct")
        {
            Colours::True
        } else if term == "xterm" || INDEXED.iter().any(|name| term.contains(name)) {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(get).into_iter().find(|set| !set.is_empty());
        // A locale that names no character set says nothing: containers have none.
        let other_charset = locale.is_some_and(|name| name.contains('.') && !name.contains("utf"));
        Self {
            colours,
            unicode: !console && !other_charset,
            light: matches!(get("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
            key_releases: cfg!(windows) || KITTY_PROTOCOL.contains(&term.as_str()),
            answers_queries: cfg!(unix) && !console,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Abilities {
        Abilities::detect(|name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
        })
    }

    #[test]
    #[cfg(unix)]
    fn colours_follow_the_environment() {
        for (environment, colours) in [
            ("TERM=screen", Colours::Sixteen),
            ("TERM=xterm", Colours::Indexed),
            ("TERM=tmux-256color NO_COLOR=", Colours::Indexed),
            ("TERM=xterm COLORTERM=truecolor", Colours::True),
            ("TERM=xterm COLORTERM=truecolor NO_COLOR=1", Colours::None),
            ("TERM=vt100", Colours::None),
        ] {
            assert_eq!(detect(environment).colours, colours, "{environment}");
        }
    }

    #[test]
    fn only_a_terminal_known_to_lack_unicode_goes_without() {
        assert!(detect("TERM=xterm LANG=C").unicode);
        assert!(detect("LC_ALL=ru_RU.UTF-8 LANG=ru_RU.KOI8-R").unicode);
        assert!(!detect("LANG=ru_RU.KOI8-R").unicode);
        assert!(!detect("TERM=linux LANG=C.UTF-8").unicode);
    }
}
