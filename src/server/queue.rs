//! Whose work runs next, and whose gives way when there is no room.
//!
//! This is fair queueing: round robin, with longest-queue drop. It shares first among addresses,
//! and then among an address's games. Requests for no game each take their own turn,
//! but give way as one queue, so that they cannot crowd a game out.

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
    /// How many bytes their requests may hold in all.
    pub bytes: usize,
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
    bytes: usize,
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
    pub fn join(&mut self, owner: Owner, bytes: usize) -> Option<(u64, oneshot::Receiver<()>)> {
        let number = self.next_number;
        self.next_number += 1;
        let (start, turn) = oneshot::channel();
        self.places.push(Place { number, owner, bytes, start: Some(start) });
        while self.is_overfull() {
            let waiting = self.places.iter().filter(|place| !place.is_running());
            let last_of_longest =
                waiting.max_by_key(|place| (self.length(&place.owner), place.number))?.number;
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
            .map(|(index, place)| (self.running(&place.owner), index))
            .filter(|&(share, _)| may_start(share))
            .min()
            .map(|(_, index)| index)
    }

    fn is_overfull(&self) -> bool {
        let bytes: usize = self.places.iter().map(|place| place.bytes).sum();
        self.places.len() > self.room.places || bytes > self.room.bytes
    }

    /// The places that are running for this owner.
    fn running(&self, owner: &Owner) -> Share {
        let running = self.places.iter().filter(|place| place.is_running());
        let owners = running.map(|place| &place.owner);
        Share {
            address: owners.clone().filter(|other| other.address == owner.address).count(),
            game: owners.filter(|other| other.shares_game(owner)).count(),
        }
    }

    /// The length of this owner's queue, running or not.
    fn length(&self, owner: &Owner) -> Share {
        let owners = self.places.iter().map(|place| &place.owner);
        let of_address = owners.filter(|other| other.address == owner.address);
        Share {
            address: of_address.clone().count(),
            game: of_address.filter(|other| other.game == owner.game).count(),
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
        std::iter::from_fn(|| queue.join(owner.clone(), 1)).collect()
    }

    #[test]
    fn a_game_that_fills_the_queue_gives_way_to_another_at_once() {
        let mut queue = Queue::new(Room { running: 4, spare: 0, places: 8, bytes: 100 });
        let mut greedy = fill(&mut queue, &owner(1, Some("a")));
        let (_, mut turn) = queue.join(owner(1, Some("b")), 1).unwrap();
        assert_eq!(turn.try_recv(), Ok(()));
        let turns: Vec<_> = greedy.iter_mut().map(|(_, turn)| turn.try_recv()).collect();
        assert_eq!(turns[..3], [Ok(()), Ok(()), Err(Empty)]);
        assert_eq!(turns[6..], [Err(Empty), Err(Closed)]);
    }

    #[test]
    fn addresses_take_turns() {
        let mut queue = Queue::new(Room { running: 1, spare: 0, places: 6, bytes: 100 });
        let greedy = fill(&mut queue, &owner(1, None));
        let (_, mut turn) = queue.join(owner(2, None), 1).unwrap();
        queue.leave(greedy[0].0);
        assert_eq!(turn.try_recv(), Err(Empty));
        queue.leave(greedy[1].0);
        assert_eq!(turn.try_recv(), Ok(()));
    }

    #[test]
    fn the_spare_is_only_for_an_address_with_nothing_running() {
        let mut queue = Queue::new(Room { running: 2, spare: 1, places: 6, bytes: 100 });
        let mut greedy = fill(&mut queue, &owner(1, None));
        assert_eq!(greedy[2].1.try_recv(), Err(Empty));
        assert_eq!(queue.join(owner(2, None), 1).unwrap().1.try_recv(), Ok(()));
        assert_eq!(queue.join(owner(3, None), 1).unwrap().1.try_recv(), Err(Empty));
    }

    #[test]
    fn requests_for_no_game_give_way_to_a_game() {
        let mut queue = Queue::new(Room { running: 1, spare: 0, places: 6, bytes: 100 });
        let _greedy = fill(&mut queue, &owner(1, None));
        let (_, mut turn) = queue.join(owner(1, Some("a")), 1).unwrap();
        assert!(queue.join(owner(1, None), 1).is_none());
        assert_eq!(turn.try_recv(), Err(Empty));
    }

    #[test]
    fn large_requests_fill_it_sooner_and_give_way_too() {
        let mut queue = Queue::new(Room { running: 1, spare: 0, places: 6, bytes: 100 });
        let mut large = [50, 50].map(|bytes| queue.join(owner(1, None), bytes).unwrap());
        assert!(queue.join(owner(1, None), 1).is_none());
        assert!(queue.join(owner(2, None), 1).is_some());
        assert_eq!(large[1].1.try_recv(), Err(Closed));
    }
}
