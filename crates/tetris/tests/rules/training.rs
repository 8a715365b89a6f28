use parlor_base::Rng;
use parlor_tetris::live::{Handling, Input, Key, Pad, fewest_keys};
use parlor_tetris::training::{Attempt, Exercise, Finesse, Lesson, Miss, Opener, Puzzle, Tally};
use parlor_tetris::{Paint, Piece, Placement, Position};

struct Try {
    pad: Pad,
    attempt: Attempt,
}

impl Try {
    fn at(exercise: &Exercise) -> Self {
        let pad = Pad::new(&exercise.position, &exercise.paint, Handling::USUAL);
        Self { pad, attempt: Attempt::new(exercise) }
    }

    fn input(&mut self, input: Input) {
        if let Some(turn) = self.pad.input(input) {
            self.attempt.follow(&turn, self.pad.position().as_ref());
        }
    }

    fn keys(mut self, keys: &[Key]) -> Option<Result<(), Miss>> {
        keys.iter().for_each(|&key| self.input(Input::Tap(key)));
        self.attempt.result
    }

    /// Follows the guide to the end, with the referee checking every placement.
    fn guided(mut self) -> Vec<Placement> {
        let mut played = Vec::new();
        while self.attempt.result.is_none() {
            let position = self.pad.position().unwrap();
            let next = self.attempt.plan(&position).unwrap()[0];
            assert!(position.allows(next));
            self.input(Input::Place(next));
            played.push(next);
        }
        assert_eq!(self.attempt.result, Some(Ok(())));
        played
    }
}

fn every_bag() -> Vec<Vec<Piece>> {
    (0..7).fold(vec![vec![]], |starts, _| {
        let longer = |start: &Vec<Piece>| {
            let new = Piece::ALL.into_iter().filter(|piece| !start.contains(piece));
            new.map(|piece| [&start[..], &[piece]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn each_opener_is_built_from_every_first_bag_that_it_claims() {
    let (bags, mut rng) = (every_bag(), Rng::new(1));
    let mut counts = Vec::new();
    for opener in Opener::shipped() {
        assert!(opener.name.has_words() && opener.about.has_words());
        let mut built = 0;
        for bag in bags.iter().filter(|bag| opener.starts_with(bag)) {
            let later = |_| {
                let [second, third] = [(); 2].map(|()| rng.pick(&bags).unwrap());
                opener.with([bag, second, third].into_iter().flatten().copied())
            };
            Try::at(&(0..200).find_map(later).expect("some bags finish it")).guided();
            built += 1;
        }
        counts.push((opener.key.as_str(), built));
    }
    assert_eq!(counts, [("pco", 4788), ("tki", 3152), ("mko", 2184), ("dt-cannon", 4872)]);
}

#[test]
fn an_opener_is_taken_mirrored_and_a_stray_piece_ends_the_try() {
    let tki = Opener::shipped().iter().find(|opener| opener.key == "tki").unwrap();
    let exercise = tki.with("ILJOSZT".chars().map(|it| Piece::from_letter(it).unwrap())).unwrap();
    let mut mirrored = Try::at(&exercise);
    for name in ["I-flat-3", "hold J-left-8"] {
        let placement = mirrored.pad.position().unwrap().parse_placement(name).unwrap();
        mirrored.input(Input::Place(placement));
    }
    assert_eq!(mirrored.guided().len(), 5);
    let strayed = Try::at(&exercise).keys(&[Key::Left, Key::HardDrop]);
    assert_eq!(strayed, Some(Err(Miss::OffTheGuide)));
}

#[test]
fn a_plan_has_no_further_piece_after_a_turn_is_taken_back() {
    let start: Position = r#"{"board": [], "piece": "O", "queue": "OO"}"#.parse().unwrap();
    let mut pad = Pad::new(&start, &Paint::EMPTY, Handling::USUAL);
    let turn = pad.input(Input::Tap(Key::HardDrop)).unwrap();
    pad.set(&turn.position, &turn.paint);
    let plan = std::iter::successors(pad.position(), |now| now.planned_after(now.placements()[0]));
    assert_eq!(plan.count(), 3);
}

#[test]
fn a_bad_file_names_its_line() {
    let opener = |rest: &str| {
        Opener::read("x", &format!("name = 'x'\n{rest}")).and_then(|it| it.deal(&mut Rng::new(1)))
    };
    let cases = [
        ("[[build]]\npicture = 'OOO.......'", "line 3", "marked O"),
        ("[[build]]\npicture = 'IIII'", "line 3", "4 cells"),
        ("then = 'win'\n[[build]]\npicture = 'IIII......'", "line 2", "is no aim"),
        ("pieces = 99\n[[build]]\npicture = 'IIII......'", "line 2", "1 to 31"),
        ("[[build]]\npictur = ''", "line 3", "pictur"),
        ("[[build]]\npicture = 'IIIIX.....'", "", "empty board"),
        ("[[build]]\npicture = 'IIII...... ..........'", "", "random deals"),
    ];
    for (text, line, cause) in cases {
        let error = opener(text).unwrap_err().to_string();
        assert!(error.contains(line) && error.contains(cause), "{text}: {error}");
    }
    let unsolved =
        "title = 'x'\n[[step]]\nsay = ''\npieces = 'O'\npicture = 'XXXXXXXXX.'\naim = 'lines 1'";
    assert!(Lesson::read("x", unsolved).unwrap_err().to_string().contains("line 2"));
}

#[test]
fn every_lesson_can_be_played_through() {
    for lesson in Lesson::shipped() {
        assert!(lesson.name.has_words() && lesson.about.has_words());
        for (said, exercise) in &lesson.steps {
            assert!(said.has_words(), "{said:?}");
            assert!(!Try::at(exercise).guided().is_empty(), "{}", lesson.key);
        }
    }
}

#[test]
fn the_keys_that_the_t_spin_lesson_names_make_its_spins() {
    use Key::*;
    let steps = &Lesson::shipped().iter().find(|lesson| lesson.key == "t-spins").unwrap().steps;
    let double = Try::at(&steps[0].1).keys(&[Clockwise, Floor, Clockwise, HardDrop]);
    let triple = Try::at(&steps[4].1).keys(&[Floor, LeftWall, Clockwise, HardDrop]);
    assert_eq!([double, triple], [Some(Ok(())), Some(Ok(()))]);
}

#[test]
fn puzzles_of_every_grade_are_solved_by_their_solutions_and_not_by_dropping() {
    for kind in Puzzle::ALL {
        for (grade, seed) in
            (1..=kind.grades()).flat_map(|grade| (0..3).map(move |seed| (grade, seed)))
        {
            let puzzle = kind.deal(grade, &mut Rng::new(seed));
            assert_eq!(Try::at(&puzzle).guided().len(), puzzle.position.pieces().count());
            let dropped = Try::at(&puzzle).keys(&[Key::HardDrop; 7]);
            assert!(matches!(dropped, Some(Err(_))), "{kind:?} {grade} {seed}");
        }
    }
}

#[test]
fn finesse_counts_keys_and_brings_a_missed_placement_back() {
    let (mut finesse, mut rng) = (Finesse::default(), Rng::new(4));
    let exercise = finesse.deal(&mut rng);
    let (target, keys) = (exercise.solution[0], fewest_keys(exercise.solution[0]));
    assert_eq!(Try::at(&exercise).keys(&[keys, &[Key::HardDrop]].concat()), Some(Ok(())));
    let wasteful = [&[Key::Left, Key::Right], keys, &[Key::HardDrop]].concat();
    assert_eq!(Try::at(&exercise).keys(&wasteful), Some(Err(Miss::ExtraKeys { keys: 2 })));

    let mut dealt = |finesse: &Finesse| {
        (0..200).filter(|_| finesse.deal(&mut rng).solution == [target]).count()
    };
    finesse.mark(target, false);
    assert!(dealt(&finesse) >= 10);
    (0..3).for_each(|_| finesse.mark(target, true));
    assert!(dealt(&finesse) <= 2);
    assert_eq!(finesse.mastered(), (1, 162));
}

#[test]
fn a_grade_rises_with_successes_and_falls_with_misses() {
    let mut tally = Tally::default();
    let results = [true, true, true, true, true, true, true, false, false];
    let grades = results.map(|solved| {
        tally.mark(solved, 2);
        tally.grade(2)
    });
    assert_eq!(grades, [1, 1, 2, 2, 2, 2, 2, 2, 1]);
    assert_eq!((tally.solved, tally.tries, tally.best_streak), (7, 9, 7));
}
