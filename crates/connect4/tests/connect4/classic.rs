use boardlens_connect4::{
    Cell, Colour, Column, Engine, Game, Limit, Position, Solver,
    workshop::{Classic, points},
};

use crate::{lines, random_position};

fn points_by_scanning(position: Position) -> i32 {
    let game = Game::new(position, Colour::Red);
    let grid = game.grid();
    let of = |colour| {
        let nearly_full = |length: i32| {
            let count =
                |line: &[Cell], disc| line.iter().filter(|&&c| grid[c] == disc).count() as i32;
            let fits = |l: &&Vec<Cell>| count(l, Some(colour)) == length - 1 && count(l, None) == 1;
            lines(length).iter().filter(fits).count() as i32
        };
        let place = |cell: Cell| match (cell.column().number(), cell.row() + 1) {
            (1 | 7, 1 | 6) => 1,
            (4, 3 | 4) => 3,
            _ => 0,
        };
        let places: i32 = Cell::all().filter(|&cell| grid[cell] == Some(colour)).map(place).sum();
        10 * nearly_full(4) + 5 * nearly_full(3) + places
    };
    of(game.to_move()) - of(game.last_mover())
}

fn score_by_brute_force(position: Position) -> i32 {
    if position.is_won() {
        return position.plies().div_ceil(2) as i32 - 22;
    }
    let after = |column| -score_by_brute_force(position.play(column).unwrap());
    position.legal_moves().map(after).max().unwrap_or(0)
}

#[test]
fn points_match_the_papers_four_rules() {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..400 {
        let position = random_position(&mut rng, round % 38);
        assert_eq!(points(position), points_by_scanning(position));
    }
}

#[test]
fn alpha_beta_returns_the_value_and_move_of_minimax() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut pruned_nodes, mut all_nodes) = (0, 0);
    for round in 0..300 {
        let position = random_position(&mut rng, round % 29);
        let engine = Classic::new().depth(rng.usize(1..=6));
        let pruned = engine.choose(position.into()).unwrap();
        let plain = engine.pruning(false).choose(position.into()).unwrap();
        assert_eq!((pruned.value, pruned.column), (plain.value, plain.column));
        pruned_nodes += pruned.nodes;
        all_nodes += plain.nodes;
    }
    assert!(pruned_nodes * 4 < all_nodes);
}

#[test]
fn the_endgame_is_searched_to_the_end() {
    let mut rng = fastrand::Rng::with_seed(4);
    for round in 0..60 {
        let position = random_position(&mut rng, 29 + round % 10);
        let exact = score_by_brute_force(position);
        let engine = Classic::new().depth(1);
        for choice in
            [engine.choose(position.into()), engine.choose_until(position.into(), |_| false)]
        {
            let choice = choice.unwrap();
            assert_eq!(choice.score, Some(exact));
            assert_eq!(
                -score_by_brute_force(position.play(Column::ALL[choice.column - 1]).unwrap()),
                exact
            );
        }
    }
}

#[test]
fn a_score_is_given_only_when_proven() {
    let choose = |moves: &str| Classic::new().choose(moves.parse::<Position>().unwrap().into());
    assert_eq!(choose("").unwrap().score, None);
    assert_eq!(choose("121212").map(|c| (c.column, c.score)), Some((1, Some(18))));
    assert_eq!(choose("44553").unwrap().score, Some(-18));
    assert_eq!(choose("1212121"), None);
}

#[test]
fn a_stopped_search_still_answers() {
    let choice = Classic::new().depth(42).choose_until(Position::new().into(), |_| true).unwrap();
    assert!((1..10).contains(&choice.depth));
}

#[test]
fn a_node_limit_ends_a_search_that_is_too_deep() {
    let mut solver = Solver::settings().table_megabytes(1).build().unwrap();
    let limit = Limit::none().nodes(50_000);
    assert_eq!(
        Engine::classic(42).advise(Position::new(), &mut solver, &limit).unwrap().score,
        None
    );
}
