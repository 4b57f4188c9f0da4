// One game in the back end. If that has forgotten it, it is made again from its discs.

import { call, post } from "../api.js";
import { ApiError } from "../failure.js";

/**
 * @typedef {import("../replies.js").State} State
 * @typedef {State & Partial<import("../replies.js").Sighted & import("../replies.js").Advised>} Reply
 * @typedef {Pick<State, "discs" | "guessed"> & {turned?: boolean}} History
 */

const MOST_RETRIES = 30;

/**
 * Rides out a busy server or a gap in the Wi-Fi, by trying again each second.
 * @param {() => Promise<Response>} send
 * @param {number} retries
 * @returns {Promise<Response>}
 */
function patiently(send, retries) {
  return send().catch(async (error) => {
    if (!(error instanceof ApiError && [0, 429].includes(error.status)) || retries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return patiently(send, retries - 1);
  });
}

export class Game {
  /**
   * @param {import("../api.js").Options} options
   * @param {import("../replies.js").Created} state
   */
  constructor(options, state) {
    this.options = options;
    this.name = state.game;
    /** @type {State} */
    this.state = state;
  }

  /**
   * @param {import("../api.js").Options} options
   * @param {History | null} history null to take the board as the camera first sees it
   */
  static async start(options, history) {
    return new Game(options, await (await post("games", { options, ...history })).json());
  }

  /** Enough to make this game again; null until its board has been seen. */
  get history() {
    const { grid, discs, guessed } = this.state;
    return grid ? { discs, guessed } : null;
  }

  /** Differs after each change of the board. */
  get position() {
    return `${this.name} ${this.state.version}`;
  }

  /**
   * @param {string} route
   * @param {Blob | object} [body]
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async ask(route, body, signal) {
    const send = () => {
      // With the version that it is for, a change that is sent again cannot be made twice.
      const query = `${route.includes("?") ? "&" : "?"}version=${this.state.version}`;
      return patiently(() => post(`games/${this.name}/${route}${query}`, body, signal), MOST_RETRIES);
    };
    let asked = this.name;
    const reply = await send().catch(async (error) => {
      if (!(error instanceof ApiError && error.status === 404) || this.isEnded) throw error;
      if (asked === this.name) await this.remake();
      asked = this.name;
      return send();
    });
    const answer = await reply.json();
    // Frames and thoughts overtake each other.
    if ("discs" in answer && asked === this.name && answer.version >= this.state.version) {
      const suggestion = answer.version === this.state.version ? this.state.suggestion : null;
      this.state = { ...answer, suggestion: answer.suggestion ?? suggestion };
    }
    return answer;
  }

  /** @type {Promise<void> | null} */
  remaking = null;

  /** Requests that find the game gone at the same time share one new one. */
  remake() {
    this.remaking ??= Game.start(this.options, this.history)
      .then(({ name, state }) => {
        [this.name, this.state] = [name, state];
      })
      .finally(() => {
        this.remaking = null;
      });
    return this.remaking;
  }

  isEnded = false;

  end() {
    this.isEnded = true;
    // Requests that are under way may still need it.
    setTimeout(() => call(`games/${this.name}`, { method: "DELETE" }).catch(() => {}), 5000);
  }
}
