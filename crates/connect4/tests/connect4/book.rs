use std::collections::HashSet;

use boardlens_connect4::{
    Colour, Game, Limit, Position, Solver,
    workshop::{self, Book, Openings},
};

use crate::{random_position, solver};

const FILES: [&[u8]; 2] =
    [include_bytes!("../../data/book.bin"), include_bytes!("../../data/openings.bin")];

fn successors(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(move |column| position.play(column).unwrap())
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let mut solver = Solver::settings().build().unwrap();
    let scores = solver.column_scores(Position::new(), &Limit::none().nodes(0));
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2].map(Some));
}

#[test]
fn the_book_agrees_with_fresh_search() {
    let (book, mut solver) = (Book::embedded(), solver());
    let mut entries: Vec<_> =
        book.entries().filter(|(position, _)| position.plies() >= 11).collect();
    fastrand::Rng::with_seed(7).shuffle(&mut entries);
    for &(position, entry) in &entries[..60] {
        assert_eq!(solver.score(position), entry.score);
        let after = -solver.score(position.play(entry.column).unwrap());
        assert!(after == entry.score || entry.score < 0);
        assert_eq!(book.get(position.mirrored()).unwrap().score, entry.score);
    }
}

#[test]
fn a_book_is_small_and_reads_back_but_not_when_damaged() {
    let bytes = Book::encode(Book::embedded().entries());
    assert_eq!(bytes, FILES[0]);
    assert!(FILES.concat().len() <= 1_000_000);
    assert_eq!(Openings::from_bytes(FILES[1]).unwrap().to_bytes(), FILES[1]);
    assert!(Openings::from_bytes(&FILES[1][..FILES[1].len() - 1]).is_none());
    assert!(Book::from_bytes(&bytes[..bytes.len() - 8]).is_none());
    assert!(Book::from_bytes(&[&bytes[..8], &[2], &bytes[9..]].concat()).is_none());
}

/// The eight-disc and the nine-disc scores were searched apart, so each layer checks the other.
#[test]
fn every_opening_and_each_of_its_columns_is_known_without_a_search() {
    let mut solver = Solver::settings().table_megabytes(0).build().unwrap();
    let mut layer = HashSet::from([Position::new()]);
    // OEIS A212693.
    for count in [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        assert_eq!(layer.len(), count);
        for &position in layer.iter().filter(|position| !position.is_over()) {
            let columns = solver.column_scores(position, &Limit::none());
            assert_eq!(columns.iter().flatten().count(), position.legal_moves().count());
            assert_eq!(columns.into_iter().max().flatten(), Openings::embedded().get(position));
            assert_eq!(solver.nodes(), 0, "{position:?}");
        }
        layer = layer.into_iter().flat_map(successors).collect();
    }
}

#[test]
fn the_two_files_agree_with_each_other_and_the_openings_with_fresh_search() {
    let (openings, mut rng, mut solver) =
        (Openings::embedded(), fastrand::Rng::with_seed(3), solver());
    for (position, entry) in Book::embedded().entries().filter(|(one, _)| one.plies() <= 8) {
        assert_eq!(openings.get(position), Some(entry.score));
    }
    for _ in 0..12 {
        let position = random_position(&mut rng, 9);
        assert_eq!(openings.get(position), Some(solver.score(position)));
    }
}

#[test]
fn a_board_on_which_a_turn_was_missed_is_not_taken_for_an_opening() {
    let grid = Game::new("445".parse().unwrap(), Colour::Red).grid();
    let red_again = workshop::game(&grid.into(), Colour::Red, Colour::Yellow);
    assert_eq!(Openings::embedded().get(red_again.position().standard().unwrap()), None);
}
