// Runs in a worker. Its first message brings a module, and each later one a task for that module.

/**
 * @typedef {object} Answer
 * @property {string} [lock] the name of a lock that this worker holds for as long as it lives
 * @property {boolean} [isUnreachable] whether the module's script could not be fetched
 * @property {number} [id] the task that the rest belongs to
 * @property {string} [event]
 * @property {unknown} [result]
 * @property {{error: string, status: number, settings?: string[]}} [refusal]
 * @property {number} [bytes] the module's memory
 */

/** @type {any} */
let bindings;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Map<string, any>} */
const tables = new Map();

const answer = (/** @type {Answer} */ message) => postMessage(message);

/** @param {number} id the task whose events it passes on */
const listener = (id) => ({ hear: (/** @type {string} */ event) => answer({ id, event }) });

class NoSuchGame extends Error {}

/**
 * The tasks that are more than a call of the module's function with that name.
 * @type {Record<string, (id: number, ...inputs: any[]) => unknown>}
 */
const TASKS = {
  mosaic: (id, request) => bindings.mosaic(request, listener(id)),
  candidates: (id, request) => bindings.candidates(request, listener(id)),
  download(_, request) {
    const file = bindings.download(request);
    const result = { bytes: file.bytes, type: file.media_type, warning: file.warning };
    file.free();
    return result;
  },
  start(_, game, request) {
    tables.set(game, new bindings.Table(request));
    return tables.get(game).created(game);
  },
  table(_, game, method, ...inputs) {
    if (!tables.has(game)) throw new NoSuchGame("there is no such game; start a new one");
    return tables.get(game)[method](...inputs);
  },
  end(_, game) {
    tables.get(game)?.free();
    tables.delete(game);
    return "{}";
  },
};

/** @param {{name: string, module: WebAssembly.Module}} message */
async function load({ name, module }) {
  const lock = `boardlens ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => answer({ lock })));
  bindings = await import(`./modules/${name}.js`).catch(() => answer({ isUnreachable: true }));
  ({ memory } = await bindings.default({ module_or_path: module }));
}

/** @param {unknown} input */
async function unpacked(input) {
  return input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input;
}

/**
 * Any other error than these is a trap, after which the module's memory cannot be trusted.
 * @param {unknown} error
 */
function refusalOf(error) {
  if (typeof error === "string") return { ...JSON.parse(error), status: 400 };
  if (error instanceof NoSuchGame) return { error: error.message, status: 404 };
  if (error instanceof DOMException) return { error: "that file cannot be read; choose it again", status: 400 };
  throw error;
}

/** @param {{id: number, task: string, inputs: unknown[]}} message */
async function perform({ id, task, inputs }) {
  try {
    const values = await Promise.all(inputs.map(unpacked));
    const result = task in TASKS ? TASKS[task](id, ...values) : bindings[task](...values);
    answer({ id, result, bytes: memory.buffer.byteLength });
  } catch (error) {
    answer({ id, refusal: refusalOf(error), bytes: memory.buffer.byteLength });
  }
}

// Tasks are done in the order that they came, as a game's moves must be.
let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(() => (data.module ? load(data) : perform(data))).catch(reportError);
});

export {};
