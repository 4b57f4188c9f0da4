//! Whose work runs next, and whose gives way when there is no room.
//!
//! This is fair queueing: round robin, with longest-queue drop. It shares first among addresses,
//! and then among an address's games. A request for no game is a queue of its own, as its
//! connection can carry only one at a time.

use std::net::IpAddr;

use tokio::sync::oneshot;

#[derive(Clone, Copy)]
pub struct Room {
    /// How many may run at once.
    pub running: usize,
    /// How many more may, for addresses that have nothing running.
    pub spare: usize,
    /// How many may run or wait.
    pub places: usize,
}

/// Whom some work is for.
#[derive(Clone)]
pub struct Owner {
    pub address: IpAddr,
    pub game: Option<String>,
}

impl Owner {
    fn shares_game(&self, other: &Self) -> bool {
        self.game.is_some() && self.game == other.game
    }
}

pub struct Queue {
    room: Room,
    places: Vec<Place>,
    next_number: u64,
}

struct Place {
    number: u64,
    owner: Owner,
    /// Tells the work to start; `None` once it has.
    start: Option<oneshot::Sender<()>>,
}

impl Place {
    fn is_running(&self) -> bool {
        self.start.is_none()
    }
}

/// How many places an owner's address has, and how many its game has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Share {
    address: usize,
    game: usize,
}

impl Queue {
    pub fn new(room: Room) -> Self {
        Self { room, places: Vec::new(), next_number: 0 }
    }

    /// A place's number, and word of its turn, which fails if the place goes to someone with fewer.
    /// `None` if the queue is full, and nobody has more of it than this owner.
    pub fn join(&mut self, owner: Owner) -> Option<(u64, oneshot::Receiver<()>)> {
        let number = self.next_number;
        self.next_number += 1;
        let (start, turn) = oneshot::channel();
        self.places.push(Place { number, owner, start: Some(start) });
        if self.places.len() > self.room.places {
            let waiting = self.places.iter().filter(|place| !place.is_running());
            let last_of_longest = waiting
                .max_by_key(|place| (self.share(&place.owner, |_| true), place.number))?
                .number;
            self.places.retain(|place| place.number != last_of_longest);
            if last_of_longest == number {
                return None;
            }
        }
        self.advance();
        Some((number, turn))
    }

    pub fn leave(&mut self, number: u64) {
        self.places.retain(|place| place.number != number);
        self.advance();
    }

    fn advance(&mut self) {
        while let Some(next) = self.next() {
            let place = &mut self.places[next];
            if let Some(start) = place.start.take() {
                // Work whose client has just gone is about to leave anyway.
                let _ = start.send(());
            }
            // The rest of this owner's work goes to the back, in its order.
            let served = place.owner.clone();
            self.places.sort_by_key(|place| {
                (place.owner.address == served.address, place.owner.shares_game(&served))
            });
        }
    }

    fn next(&self) -> Option<usize> {
        let Room { running: most, spare, .. } = self.room;
        let running = self.places.iter().filter(|place| place.is_running()).count();
        let may_start = |share: Share| {
            let most_now = if share.address == 0 { most + spare } else { most };
            running < most_now && share.game < most.div_ceil(2)
        };
        let waiting = self.places.iter().enumerate().filter(|(_, place)| !place.is_running());
        waiting
            .map(|(index, place)| (self.share(&place.owner, Place::is_running), index))
            .filter(|&(share, _)| may_start(share))
            .min()
            .map(|(_, index)| index)
    }

    fn share(&self, owner: &Owner, counts: fn(&Place) -> bool) -> Share {
        let owners = || self.places.iter().filter(|place| counts(place)).map(|place| &place.owner);
        Share {
            address: owners().filter(|other| other.address == owner.address).count(),
            game: owners().filter(|other| other.shares_game(owner)).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot::error::TryRecvError::{Closed, Empty};

    use super::*;

    fn owner(host: u8, game: Option<&str>) -> Owner {
        Owner { address: [127, 0, 0, host].into(), game: game.map(str::to_owned) }
    }

    fn fill(queue: &mut Queue, owner: &Owner) -> Vec<(u64, oneshot::Receiver<()>)> {
        std::iter::from_fn(|| queue.join(owner.clone())).collect()
    }

    #[test]
    fn a_game_that_fills_the_queue_gives_way_to_another_at_once() {
        let mut queue = Queue::new(Room { running: 4, spare: 0, places: 8 });
        let mut greedy = fill(&mut queue, &owner(1, Some("a")));
        let (_, mut turn) = queue.join(owner(1, Some("b"))).unwrap();
        assert_eq!(turn.try_recv(), Ok(()));
        let turns: Vec<_> = greedy.iter_mut().map(|(_, turn)| turn.try_recv()).collect();
        assert_eq!(turns[..3], [Ok(()), Ok(()), Err(Empty)]);
        assert_eq!(turns[6..], [Err(Empty), Err(Closed)]);
    }

    #[test]
    fn addresses_take_turns() {
        let mut queue = Queue::new(Room { running: 1, spare: 0, places: 6 });
        let greedy = fill(&mut queue, &owner(1, None));
        let (_, mut turn) = queue.join(owner(2, None)).unwrap();
        queue.leave(greedy[0].0);
        assert_eq!(turn.try_recv(), Err(Empty));
        queue.leave(greedy[1].0);
        assert_eq!(turn.try_recv(), Ok(()));
    }

    #[test]
    fn the_spare_is_only_for_an_address_with_nothing_running() {
        let mut queue = Queue::new(Room { running: 2, spare: 1, places: 6 });
        let mut greedy = fill(&mut queue, &owner(1, None));
        assert_eq!(greedy[2].1.try_recv(), Err(Empty));
        assert_eq!(queue.join(owner(2, None)).unwrap().1.try_recv(), Ok(()));
        assert_eq!(queue.join(owner(3, None)).unwrap().1.try_recv(), Err(Empty));
    }
}
