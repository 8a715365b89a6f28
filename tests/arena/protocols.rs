//! Each protocol's two ends against each other, and the quirks of other engines.

use crate::{Folder, GOMOCUP, TBP, UCI, results};

/// What was sent to the program, a line each, in a match against `random` that nobody forfeits.
fn sent(folder: &Folder, game: &str, command: &str, options: &str) -> Vec<String> {
    folder.clean_match(&format!(
        "{game} match --bot 'exec:{command}' --bot random --seed 1 --log log {options}"
    ));
    folder
        .read("log")
        .lines()
        .filter_map(|line| Some(line.split_once("] < ")?.1.to_owned()))
        .collect()
}

fn count(lines: &[String], text: &str) -> usize {
    lines.iter().filter(|line| line.contains(text)).count()
}

#[test]
fn a_uci_engine_gets_its_options_once_and_a_new_game_each_time() {
    let folder = Folder::new();
    let lines = sent(
        &folder,
        "chess",
        UCI,
        "--games 2 --nodes 100 --max-moves 2 --rules chess960 --option hash=2",
    );
    let texts = ["Hash value 2", "UCI_Chess960 value true", "ucinewgame", "go nodes 100", "quit"];
    assert_eq!(texts.map(|text| count(&lines, text)), [1, 1, 2, 4, 1]);
    let misspelt = format!("chess match --bot exec:{UCI} --bot random --option Hsah=2");
    folder.run(&misspelt).assert_ended(1, "did you mean `Hash`");
}

#[test]
fn a_value_that_an_engine_would_ignore_is_refused_before_any_game() {
    let folder = Folder::new();
    let third = format!("--bot random --bot random --bot exec:{UCI} --for 3:option.MultiPV=999");
    folder.run(&format!("chess match {third} --out g")).assert_ended(1, "from 1 to 256, not `999`");
    assert_eq!(folder.read("g"), "");
    let options = "--games 1 --nodes 1 --max-moves 1 --option UCI_LimitStrength=True";
    assert_eq!(count(&sent(&folder, "chess", UCI, options), "UCI_LimitStrength value true"), 1);
}

#[test]
fn a_rating_is_sent_with_the_switch_that_it_needs() {
    let options = "--games 1 --nodes 1 --max-moves 1 --option uci_elo=1500";
    let lines = sent(&Folder::new(), "chess", UCI, options);
    assert_eq!(count(&lines, "UCI_LimitStrength value true"), 1);
}

#[test]
fn a_uci_engine_may_end_lines_with_cr_and_be_unregistered() {
    let folder = Folder::new();
    folder.write("bot", r"while read l; do case $l in uci) printf 'id author M\374ller\ruciok\rregistration error\r';;
        isready) printf 'readyok\r';; go*) printf 'bestmove e2e4\r';; esac; done");
    let lines = sent(&folder, "chess", "sh bot", "--games 1 --max-moves 1 --no-openings");
    assert_eq!(count(&lines, "register later"), 1);
}

#[test]
fn a_gomocup_engine_may_end_lines_with_cr_and_suggest() {
    let folder = Folder::new();
    folder.write(
        "bot",
        r"while read l; do case $l in START*) printf 'ok\r';;
        BEGIN) printf 'SUGGEST 3,4\r';; PLAY*) printf '3,4\r';; esac; done",
    );
    let lines = sent(&folder, "gomoku", "sh bot", "--games 1 --max-moves 1 --no-openings");
    assert_eq!(count(&lines, "PLAY 3,4"), 1);
}

#[test]
fn a_gomocup_engine_that_refuses_the_board_or_the_rule_loses_no_game() {
    let folder = Folder::new();
    for answers in
        ["START*) echo ERROR: only 20;;", "START*) echo OK;; DONE) echo ERROR only 20; exit;;"]
    {
        folder.write("bot", &format!("while read l; do case $l in {answers} esac; done"));
        let ran = folder.run("gomoku match --bot 'exec:sh bot' --bot random");
        ran.assert_ended(1, "only 20");
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_uci_engine_that_ignores_its_limit_is_stopped() {
    let folder = Folder::new();
    folder.write("bot", "echo Banner; while read l; do case $l in uci) printf 'uciok\\r\\n';; isready) echo readyok;;
        go*) echo info nodes 999;; stop) echo bestmove e2e4 ponder;; esac; done");
    for limit in ["--time 1", "--nodes 400"] {
        sent(&folder, "chess", "sh bot", &format!("--games 1 --max-moves 1 --no-openings {limit}"));
    }
    assert_eq!(folder.read("log").matches("< stop").count(), 2);
}

#[test]
fn a_few_nodes_are_not_turned_into_a_few_milliseconds() {
    let lines = sent(&Folder::new(), "gomoku", GOMOCUP, "--games 1 --nodes 5 --max-moves 1");
    assert_eq!(["max_node 5", "timeout_turn 1000"].map(|text| count(&lines, text)), [1, 1]);
}

#[test]
fn a_gomocup_engine_is_given_the_opening_and_then_each_move() {
    let folder = Folder::new();
    let lines = sent(
        &folder,
        "gomoku",
        GOMOCUP,
        "--games 2 --time 5 --max-moves 4 --size 12x9 --rules exact",
    );
    let texts = ["RECTSTART 12,9", "RESTART", "INFO rule 1", "BOARD", "TURN", "END"];
    assert_eq!(texts.map(|text| count(&lines, text)), [1, 1, 2, 2, 6, 1]);
    folder
        .run(&format!("tictactoe match --bot exec:{GOMOCUP} --bot random"))
        .assert_ended(1, "five in a row");
}

#[test]
fn a_gomocup_engine_may_chatter_lack_restart_and_ignore_the_end() {
    let folder = Folder::new();
    folder.write("bot", r"while read l; do case $l in START*) printf 'MESSAGE hi\r\nOK\r\n';; RESTART) echo UNKNOWN;;
        BEGIN|DONE) printf 'DEBUG 1,1\r\n0, 0\r\n';; esac; done; sleep 600");
    let lines = sent(&folder, "gomoku", "sh bot", "--games 2 --max-moves 1 --no-openings");
    assert_eq!(["START 15", "END"].map(|text| count(&lines, text)), [2, 2]);
}

#[test]
fn a_tbp_bot_keeps_its_tree_while_no_garbage_enters() {
    let lines = sent(&Folder::new(), "tetris", TBP, "--games 2 --time 2 --max-pieces 8");
    let texts = ["seven_bag\"}", "bag_state", "\"stop\"", "\"play\"", "\"quit\""];
    assert_eq!(texts.map(|text| count(&lines, text)), [1, 2, 1, 14, 1]);
}

#[test]
fn a_tbp_bot_with_no_move_yet_is_asked_again() {
    let folder = Folder::new();
    folder.write("bot", &format!(r#"exec 3>&1; while read -r l; do
        case $l$asked in *suggest*}}) asked=1; echo '{{"type":"suggestion","moves":[]}}' >&3;; *) echo "$l";; esac
        done | {TBP}"#));
    assert_eq!(
        count(&sent(&folder, "tetris", "sh bot", "--games 1 --time 2 --max-pieces 1"), "suggest"),
        2
    );
}

#[test]
fn a_move_that_a_tbp_bot_suggests_twice_is_listed_once() {
    let folder = Folder::new();
    let played = r#"{"location":{"type":"T","orientation":"north","x":4,"y":0},"spin":"none"}"#;
    folder.write("bot", &format!(r#"echo '{{"type":"info"}}'; echo '{{"type":"ready"}}'; while read l; do
        case $l in *suggest*) echo '{{"type":"suggestion","moves":[{played},{played}]}}';; esac; done"#));
    let position = r#"{"board": [], "piece": "T"}"#;
    let analysis =
        folder.json(&format!("tetris analyze --bot 'exec:sh bot' --time 1 '{position}'"));
    assert_eq!(analysis["lines"].as_array().unwrap().len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_tbp_bot_is_suspended_while_its_opponent_thinks() {
    let folder = Folder::new();
    folder.write("bot", &format!("echo $$ > pid; exec {TBP}"));
    folder.write(
        "spy",
        "until grep -q stopped /proc/$(cat pid)/status; do sleep 0.01; done; echo saw it >&2",
    );
    let ran = folder
        .run("tetris match --bot 'exec:sh bot' --bot 'pipe:sh spy' --games 1 --time 2 --json");
    ran.assert_ended(0, "| saw it");
    assert_eq!(results(&ran.json()), [1, 0, 0]);
}
