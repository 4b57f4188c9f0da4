// Keeps documents in the browser, with their histories, so that a reload loses nothing.
//
// A tab holds a lock on each document that it changes. Another tab that opens the same one works on
// a copy, so neither can overwrite the other.

import { complain } from "./alert.js";
import { newId } from "./history.js";
import { keep, noteForTab, noteOfTab, recall, recallAll } from "./storage.js";

const VERSION = 2;
/** A tab that is being reloaded may take a moment to let go of its locks. */
const LOCK_MILLISECONDS = 300;
const UNKEPT = "this browser cannot keep your work, so it goes when the tab closes; download what you need";

/**
 * @typedef {{key: string}} Asset a large part of a state, which is stored once however many steps share it
 * @typedef {{sent: string[], safe: string[]}} Ledger the keys of the assets that may be stored, and that surely are
 * @typedef {{version: number, id: string, changed: number, steps: any[], at: number, extra: any}} Entry
 */

/** @type {Set<string>} */
const locked = new Set();

/**
 * Whether this tab may change a document, for as long as it lives.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
async function lock(id) {
  if (locked.has(id)) return true;
  if (!navigator.locks) return false;
  const isOurs = await new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(true));
    const signal = AbortSignal.timeout(LOCK_MILLISECONDS);
    navigator.locks.request(`boardlens ${id}`, { signal }, hold).catch(() => resolve(false));
  });
  if (isOurs) locked.add(id);
  return isOurs;
}

/** @template {{id: string}} T */
export class Archive {
  #kind;
  #history;
  #fields;
  /** What is known of each document's assets. @type {Map<string, Ledger>} */
  #ledgers = new Map();
  /** The document that was saved last. @type {{id: string, extra: unknown} | null} */
  #last = null;
  /** A state that is just as it was opened, and need not be stored. @type {T | null} */
  #untouched = null;
  #hasComplained = false;

  /**
   * @param {string} kind
   * @param {import("./history.js").History<T>} history
   * @param {(keyof T & string)[]} fields those that hold assets
   */
  constructor(kind, history, fields) {
    this.#kind = kind;
    this.#history = history;
    this.#fields = fields;
  }

  /** @returns {Promise<Entry[]>} the newest first */
  async list() {
    const entries = await recallAll(`${this.#kind}/`);
    return entries.filter(({ version }) => version === VERSION).sort((a, b) => b.changed - a.changed);
  }

  /** The document that this tab had before a reload, or else the newest. */
  async latest() {
    const entries = await this.list();
    return entries.find(({ id }) => id === noteOfTab(this.#kind)) ?? entries.at(0);
  }

  /**
   * A document's steps, for the history to be reset to.
   * @param {string} id
   */
  async read(id) {
    // Without locks, as over plain HTTP, a tab is sure only of the document that it had itself.
    const isOurs = (await lock(id)) || (!navigator.locks && id === noteOfTab(this.#kind));
    /** @type {Entry | undefined} */
    const entry = await recall(`${this.#kind}/${id}`);
    if (!entry) throw new Error("that was deleted in another tab");
    /** @type {Map<string, Asset>} */
    const assets = new Map((await recallAll(this.#assetKey(id, ""))).map((asset) => [asset.key, asset]));
    const own = isOurs ? id : newId();
    const isWhole = (/** @type {{state: any}} */ { state }) =>
      this.#fields.every((field) => !state[field] || assets.has(state[field]));
    if (!entry.steps.every(isWhole)) throw new Error("part of your last work could not be read; reload to try again");
    if (isOurs) this.#ledgers.set(id, { sent: [...assets.keys()], safe: [...assets.keys()] });
    const steps = entry.steps.map(({ label, state }) => {
      const held = this.#fields.map((field) => [field, assets.get(state[field]) ?? null]);
      return { label, state: /** @type {T} */ ({ ...state, ...Object.fromEntries(held), id: own }) };
    });
    this.#untouched = steps[entry.at].state;
    if (isOurs) noteForTab(this.#kind, id);
    return { ...entry, steps };
  }

  /**
   * Stores the present document, unless it is just as it was opened. Returns whether it is safe.
   * @param {unknown} extra what belongs to it, but not to its history
   */
  async save(extra = null) {
    const { steps, at, present } = this.#history;
    if (present === this.#untouched) return true;
    this.#untouched = null;
    lock(present.id);
    noteForTab(this.#kind, present.id);
    // A document that was left by undoing all of it should later open with all of its work.
    const left = this.#last?.id !== present.id && this.#last;
    const leftStep = left && steps.findLast(({ state }, index) => index > at && state.id === left.id);
    this.#last = { id: present.id, extra };
    // The present one must count as the newer, since a new tab opens the newest.
    const now = Date.now();
    try {
      const leaving = left && leftStep && this.#write(leftStep, left.extra, now - 1);
      await Promise.all([leaving, this.#write(steps[at], extra, now)]);
      return true;
    } catch {
      if (!this.#hasComplained) complain(UNKEPT);
      this.#hasComplained = true;
      return false;
    }
  }

  /**
   * @param {import("./history.js").Step<T>} step the one that its document should open at
   * @param {unknown} extra
   * @param {number} changed
   */
  async #write(step, extra, changed) {
    const { id } = step.state;
    const own = this.#history.steps.filter(({ state }) => state.id === id);
    /** @type {Map<string, Asset>} */
    const assets = new Map();
    const steps = own.map(({ label, state }) => {
      const keys = this.#fields.map((field) => {
        const asset = /** @type {Asset | null} */ (state[field]);
        if (asset) assets.set(asset.key, asset);
        return [field, asset?.key];
      });
      return { label, state: { ...state, ...Object.fromEntries(keys) } };
    });
    // An asset is sent again until a write of it has ended, since any write may fail.
    const { sent, safe } = this.#ledgers.get(id) ?? { sent: [], safe: [] };
    const ledger = { sent: [...new Set([...sent, ...assets.keys()])], safe: safe.filter((key) => assets.has(key)) };
    this.#ledgers.set(id, ledger);
    const unsettled = ledger.sent.filter((key) => !ledger.safe.includes(key));
    await keep([
      [`${this.#kind}/${id}`, { version: VERSION, id, changed, steps, at: own.indexOf(step), extra }],
      ...unsettled.map((key) => /** @type {[string, unknown]} */ ([this.#assetKey(id, key), assets.get(key)])),
    ]);
    if (this.#ledgers.get(id) === ledger) this.#ledgers.set(id, { sent: [...assets.keys()], safe: [...assets.keys()] });
  }

  /**
   * Deletes a document. Returns what brings it back, or null if another tab has it open.
   * @param {string} id
   */
  async remove(id) {
    if (navigator.locks && !(await lock(id))) return null;
    const [entry, assets] = await Promise.all([recall(`${this.#kind}/${id}`), recallAll(this.#assetKey(id, ""))]);
    /** @type {[string, unknown][]} */
    const parts = assets.map((asset) => [this.#assetKey(id, asset.key), asset]);
    if (entry) parts.push([`${this.#kind}/${id}`, entry]);
    this.#ledgers.delete(id);
    await keep(parts.map(([key]) => [key, undefined]));
    return () => keep(parts);
  }

  /**
   * @param {string} id
   * @param {string} key
   */
  #assetKey(id, key) {
    return `${this.#kind} asset/${id}/${key}`;
  }
}
