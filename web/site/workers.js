// Starts workers, hands them tasks, and ends them.

import { ApiError } from "../failure.js";
import { compiled, UNREACHABLE } from "./modules.js";

/**
 * @typedef {import("./modules.js").Name} Name
 * @typedef {{resolve: (result: any) => void, reject: (error: unknown) => void, hear?: (event: string) => void}} Caller
 */

/** WebAssembly never gives memory back, so a worker that has grown past this is not used again. */
const MOST_IDLE_BYTES = 96 << 20;

/** What the tasks of a worker that has died fail with. */
export class Death extends ApiError {
  constructor() {
    super("part of Boardlens stopped, perhaps for lack of memory; your work is kept, so try again", 500);
  }
}

/** A worker with one of the modules. */
export class Engine {
  /** @type {Map<number, Caller>} */
  #callers = new Map();
  #tasks = 0;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #ready;
  isAlive = true;
  bytes = 0;

  /** @param {Name} name */
  constructor(name) {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A script that cannot be fetched gives a bare event.
      if (event instanceof ErrorEvent) this.#die();
      else this.end(new ApiError(UNREACHABLE, 503));
    };
    this.#ready = compiled(name).then((module) => this.#worker.postMessage({ name, module }));
    this.#ready.catch((error) => this.end(error));
  }

  /**
   * @param {string} task
   * @param {unknown[]} inputs a Blob arrives as its bytes
   * @param {Caller["hear"]} [hear] gets the events of a search
   * @returns {Promise<any>}
   */
  run(task, inputs, hear) {
    const id = ++this.#tasks;
    this.#ready.then(
      () => this.#worker.postMessage({ id, task, inputs }),
      () => {},
    );
    return new Promise((resolve, reject) => this.#callers.set(id, { resolve, reject, hear }));
  }

  /** @param {unknown} [reason] what its unfinished tasks fail with */
  end(reason) {
    this.isAlive = false;
    this.#worker.terminate();
    for (const { reject } of this.#callers.values()) reject(reason);
    this.#callers.clear();
  }

  #die() {
    this.end(new Death());
  }

  /** @param {import("./worker.js").Answer} answer */
  #receive({ lock, isUnreachable, id = 0, event, result, refusal, bytes = 0 }) {
    // A worker that is killed says nothing, but it lets go of its lock.
    if (lock) return navigator.locks.request(lock, () => this.#die());
    if (isUnreachable) return this.end(new ApiError(UNREACHABLE, 503));
    const caller = this.#callers.get(id);
    if (event) return caller?.hear?.(event);
    this.#callers.delete(id);
    this.bytes = bytes;
    if (refusal) caller?.reject(new ApiError(refusal.error, refusal.status, refusal));
    else caller?.resolve(result);
  }
}

/** @type {Map<Name, Engine>} */
const idle = new Map();

/**
 * Runs a task on a worker that does nothing else meanwhile.
 * @param {Name} name
 * @param {string} task
 * @param {unknown[]} inputs
 * @param {{signal?: AbortSignal, hear?: Caller["hear"]}} options
 */
export async function borrow(name, task, inputs, { signal, hear } = {}) {
  signal?.throwIfAborted();
  const spare = idle.get(name);
  idle.delete(name);
  const engine = spare?.isAlive ? spare : new Engine(name);
  const cancel = () => engine.end(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    return await engine.run(task, inputs, hear);
  } finally {
    signal?.removeEventListener("abort", cancel);
    if (engine.isAlive && engine.bytes <= MOST_IDLE_BYTES && !idle.has(name)) idle.set(name, engine);
    else engine.end();
  }
}
