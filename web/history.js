// A document with undo and redo. Its states are plain data, and are never changed in place.

const MOST_STEPS = 100;

/**
 * @template T
 * @typedef {{label: string, state: T}} Step a state, and a few words for what led to it
 */

/**
 * Fires `change` after each change. Its detail is true if the whole state was exchanged, as by an undo.
 * @template T
 */
export class History extends EventTarget {
  /** @type {Step<T>[]} */
  steps = [];
  at = -1;

  get isEmpty() {
    return this.at < 0;
  }

  get present() {
    return this.steps[this.at].state;
  }

  /** What an undo would take back, if anything. */
  get undoLabel() {
    return this.at > 0 ? this.steps[this.at].label : null;
  }

  get redoLabel() {
    return this.steps.at(this.at + 1)?.label ?? null;
  }

  /**
   * Takes a step that the user can undo.
   * @param {string} label
   * @param {T} state
   */
  commit(label, state) {
    this.steps = [...this.steps.slice(0, this.at + 1), { label, state }].slice(-MOST_STEPS);
    this.at = this.steps.length - 1;
    this.#announce(false);
  }

  /**
   * Adds what followed from the present step, such as its mosaic or the computer's answer.
   * @param {T} state
   */
  amend(state) {
    this.steps = this.steps.with(this.at, { ...this.steps[this.at], state });
    this.#announce(false);
  }

  undo() {
    if (this.undoLabel !== null) this.reset(this.steps, this.at - 1);
  }

  redo() {
    if (this.redoLabel !== null) this.reset(this.steps, this.at + 1);
  }

  /**
   * @param {Step<T>[]} steps
   * @param {number} at
   */
  reset(steps, at = steps.length - 1) {
    [this.steps, this.at] = [steps, at];
    this.#announce(true);
  }

  /** @param {boolean} detail */
  #announce(detail) {
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }
}

/** A name that no other document, or part of one, has. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
