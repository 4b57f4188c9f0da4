// Decides when a camera's frames mean that a point has changed, so that hands raise no false alarms.

/** A point changes once it has looked the same in so many frames running. */
const STEADY_FRAMES = 3;
/** A piece that is wrong or gone takes more, since it may be on its way, or in a shadow. */
const FRAMES_FOR_BAD_NEWS = 5;
/** With this many points hidden, a hand is over the board. */
const HAND = 2;
/** After this many frames, it is more likely a thing that was left there. */
const LONGEST_REACH = 60;

export class Follower {
  /** @type {string[]} */
  #letters = [];
  /** @type {number[]} */
  #frames = [];
  #view = "";
  #coveredFrames = 0;

  get isLongCovered() {
    return this.#coveredFrames > LONGEST_REACH;
  }

  /**
   * The letter that each point surely holds, or null where that is not yet known.
   * @param {import("../replies.js").SeenBoard | null} seen
   * @param {string} planned the letter that each point should have
   */
  see(seen, planned) {
    const view = seen ? `${seen.board} ${seen.turns}` : "";
    if (view !== this.#view) [this.#view, this.#letters, this.#frames] = [view, [], []];
    const letters = [...(seen?.points ?? "")];
    const hasHand = letters.filter((letter) => letter === "#").length >= HAND;
    this.#coveredFrames = hasHand ? this.#coveredFrames + 1 : 0;
    return letters.map((letter, at) => {
      const isGood = letter === planned[at];
      // A finger or a sleeve can pass for a stone, and a held stone for one that is laid.
      const counts = ".KW".includes(letter) && (isGood || !hasHand);
      this.#frames[at] = counts ? (letter === this.#letters[at] ? this.#frames[at] : 0) + 1 : 0;
      this.#letters[at] = letter;
      return this.#frames[at] >= (isGood ? STEADY_FRAMES : FRAMES_FOR_BAD_NEWS) ? letter : null;
    });
  }
}
