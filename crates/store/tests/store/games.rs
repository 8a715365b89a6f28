use parlor_base::GameResult::{Draw, FirstWon, Unfinished};
use parlor_base::{GameName, Participant, Record, Review};
use parlor_store::{Card, Entrants, Filter, Imported, Order, Ranking, Store, StoreError};

use crate::{all_records, chess, scratch, sprint};

#[test]
fn lists_are_newest_first_filtered_and_paged() {
    let store = Store::in_memory();
    let old = store.insert(&chess("Éva", 10, "e2e4", FirstWon)).unwrap();
    let new = store.insert(&chess("", 30, "d2d4 d7d5", Unfinished)).unwrap();
    store.import(&[chess("éva", 20, "c2c4", Draw)]).unwrap();
    let brought = new + 1;

    let all = Filter::default;
    for (filter, expected) in [
        (all(), vec![new, brought, old]),
        (Filter { game: Some(GameName::new("tetris")), ..all() }, vec![]),
        (Filter { person: Some("ÉVA".into()), ..all() }, vec![brought, old]),
        (Filter { person: Some(String::new()), ..all() }, vec![new]),
        (Filter { person: Some("level3".into()), ..all() }, vec![]),
        (Filter { result: Some(Draw), ..all() }, vec![brought]),
        (Filter { finished: Some(false), ..all() }, vec![new]),
        (Filter { finished: Some(true), ..all() }, vec![brought, old]),
        (Filter { imported: Some(false), ..all() }, vec![new, old]),
    ] {
        let listed: Vec<_> = store.list(&filter, 0, 9).unwrap().iter().map(|s| s.id).collect();
        assert_eq!(listed, expected, "{filter:?}");
        assert_eq!(store.count(&filter).unwrap(), expected.len());
    }
    assert_eq!(store.list(&all(), 1, 1).unwrap(), [store.summary(brought).unwrap()]);
    assert_eq!(store.people().unwrap(), ["Éva"]);
}

#[test]
fn importing_twice_or_importing_an_export_adds_nothing() {
    let store = Store::in_memory();
    let played = Record { seed: u64::MAX, ..chess("", 5, "e2e4", FirstWon) };
    let id = store.insert(&played).unwrap();
    let round = |n: usize| Record {
        tags: vec![("Round".into(), n.to_string())],
        ..chess("A", 0, "e2e4", Draw)
    };
    let file: Vec<_> = (0..50).map(round).collect();
    assert!(store.import(&file).unwrap().iter().all(|game| matches!(game, Imported::Added(_))));

    let again = store.import(&all_records(&store)).unwrap();
    assert_eq!(again.len(), file.len() + 1);
    assert!(again.iter().all(|game| matches!(game, Imported::Duplicate(_))));

    let through_pgn = chess("Player", 5, "e2e4", FirstWon);
    assert_eq!(store.import(&[through_pgn]).unwrap(), [Imported::Duplicate(id)]);
}

#[test]
fn resuming_a_game_that_is_open_elsewhere_forks_it() {
    let (_folder, home) = scratch();
    let (here, there) = (Store::open(&home).unwrap(), Store::open(&home).unwrap());
    let record = chess("", 1, "e2e4", Unfinished);
    let claim = here.begin(&record).unwrap();
    let id = claim.id();

    let (fork, copy) = there.resume(id).unwrap();
    assert_ne!(fork.id(), id);
    assert_eq!(copy, record);

    drop(claim);
    assert_eq!(there.resume(id).unwrap().0.id(), id);
    assert!(matches!(there.resume(99), Err(StoreError::NoSuchGame(99))));
}

#[test]
fn a_game_is_stored_once_where_no_claim_can_be_made() {
    let (folder, home) = scratch();
    std::fs::write(folder.path().join("claims"), "").unwrap();
    let store = Store::open(&home).unwrap();
    let claim = store.begin(&chess("", 1, "e2e4", Unfinished)).unwrap();
    let later = chess("", 1, "e2e4 e7e5", Unfinished);
    store.update(claim.id(), &later).unwrap();
    assert_eq!(crate::all_records(&store), [later]);
}

#[test]
fn the_fork_of_an_imported_game_counts_as_imported() {
    let (_folder, home) = scratch();
    let store = Store::open(&home).unwrap();
    store.import(&[chess("A", 1, "e2e4", Unfinished)]).unwrap();
    let (_open, (fork, _)) = (store.resume(1).unwrap(), store.resume(1).unwrap());
    assert_eq!((fork.id(), store.summary(2).unwrap().imported), (2, true));
}

#[test]
fn a_game_deleted_in_play_comes_back_and_its_number_is_not_reused() {
    let store = Store::in_memory();
    let record = chess("", 1, "e2e4", Unfinished);
    let id = store.insert(&record).unwrap();
    assert_eq!(store.delete(&[id, 99]).unwrap(), 1);
    assert_ne!(store.insert(&chess("B", 2, "", Draw)).unwrap(), id);
    store.update(id, &record).unwrap();
    assert_eq!(store.load(id).unwrap(), record);
}

#[test]
fn cards_come_due_and_go_with_the_moves_they_were_made_from() {
    let store = Store::in_memory();
    let record = chess("A", 1, "f2f3", Unfinished);
    let game_id = store.insert(&record).unwrap();
    let card = Card { person: "A".into(), game_id, ply: 1, due: 100, streak: 0 };
    store.save_review(game_id, &Review::default()).unwrap();
    assert_eq!(store.add_cards(&[card.clone(), card.clone()]).unwrap(), 1);
    assert_eq!(store.due_cards("A", None, 99, 9).unwrap(), []);
    assert_eq!(store.count_cards("a", Some(GameName::new("chess")), 100).unwrap(), 1);
    assert_eq!(store.count_cards("a", Some(GameName::new("gomoku")), 100).unwrap(), 0);

    let solved = Card { due: 500, streak: 1, ..card };
    store.update_card(&solved).unwrap();
    store.update(game_id, &Record { assisted: true, ..record }).unwrap();
    assert_eq!(store.due_cards("A", None, 500, 9).unwrap(), [solved]);

    store.update(game_id, &chess("A", 1, "e2e4", Unfinished)).unwrap();
    assert_eq!(store.count_cards("A", None, i64::MAX).unwrap(), 0);
    assert_eq!(store.review(game_id).unwrap(), None);
    assert!(!store.summary(game_id).unwrap().reviewed);
}

#[test]
fn cards_that_came_without_a_review_also_go_with_their_moves() {
    let store = Store::in_memory();
    let game_id = store.insert(&chess("A", 1, "f2f3", Unfinished)).unwrap();
    store.add_cards(&[Card { person: "A".into(), game_id, ply: 1, due: 0, streak: 0 }]).unwrap();
    store.update(game_id, &chess("A", 1, "", Unfinished)).unwrap();
    assert_eq!(store.count_cards("A", None, i64::MAX).unwrap(), 0);
}

#[test]
fn clean_aided_and_bots_results_are_ranked_apart() {
    let store = Store::in_memory();
    let person = |name: &str, ms| sprint(Participant::Person(name.into()), ms);
    for record in [
        person("A", 90),
        person("A", 100),
        person("B", 80),
        Record { paused: true, ..person("A", 50) },
        Record { assisted: true, ..person("A", 40) },
        Record { result: Unfinished, ..person("A", 1) },
        Record { figures: [("lines".into(), 3)].into(), ..person("A", 2) },
        sprint(Participant::Bot("dt20".into()), 10),
    ] {
        store.insert(&record).unwrap();
    }
    let [table] = &store.score_tables().unwrap()[..] else { panic!("one table") };
    let best = |entrants, order| -> Vec<i64> {
        let games = store.best(&Ranking { table, figure: "ms", order, entrants }, 9).unwrap();
        games.iter().map(|game| game.figures["ms"]).collect()
    };
    assert_eq!(best(Entrants::Clean(Some("a")), Order::Lowest), [90, 100]);
    assert_eq!(best(Entrants::Clean(None), Order::Highest), [100, 90, 80]);
    assert_eq!(best(Entrants::Aided(Some("A")), Order::Lowest), [40, 50]);
    assert_eq!(best(Entrants::Bots, Order::Lowest), [10]);
}
