use parlor_base::{Game, Limits};

use crate::Position;

#[test]
fn the_textbook_bot_matches_every_case() {
    let mut bot = Position::bot(&"textbook".parse().unwrap(), 0).unwrap();
    let cases = include_str!("../../tests/data/textbook.jsonl").lines();
    assert_eq!(cases.clone().count(), 200);
    for case in cases {
        let expected: serde_json::Value = serde_json::from_str(case).unwrap();
        let position: Position = case.parse().unwrap();
        let line = bot.analyze(&position, &Limits::default()).unwrap().lines.into_iter().next();
        let code = line.as_ref().map_or("null".into(), |line| position.code(line.first));
        assert_eq!(code, expected["cells"].to_string(), "{case}");
        assert_eq!(line.map(|line| line.score), expected["score"].as_f64(), "{case}");
    }
}
