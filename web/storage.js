// The browser's database. A browser may refuse it, as in a private window, or close it at any time.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open("boardlens", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  return outcome(opening);
}

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const attempt = async () => {
    database ??= connect();
    return work((await database).transaction("work", mode).objectStore("work"));
  };
  // iOS closes the database of a page that is in the background, and says so only now.
  return attempt().catch(() => {
    database = null;
    return attempt();
  });
}

/**
 * Stores all of these values or none. The value `undefined` removes its key.
 * @param {[string, unknown][]} entries
 * @returns {Promise<unknown>}
 */
export function keep(entries) {
  return transact("readwrite", (store) => {
    for (const [key, value] of entries) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    // Otherwise it would wait for this task to end, and a reload could come first.
    store.transaction.commit();
    return new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
  });
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
export function recall(key) {
  return transact("readonly", (store) => outcome(store.get(key))).catch(() => undefined);
}

/**
 * The values whose keys begin so.
 * @param {string} prefix
 * @returns {Promise<any[]>}
 */
export function recallAll(prefix) {
  return transact("readonly", (store) => outcome(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)))).catch(
    () => [],
  );
}

/**
 * Keeps a text for this tab alone, through reloads.
 * @param {string} key
 * @param {string} text
 */
export function noteForTab(key, text) {
  try {
    sessionStorage.setItem(`boardlens ${key}`, text);
  } catch {}
}

/** @param {string} key */
export function noteOfTab(key) {
  try {
    return sessionStorage.getItem(`boardlens ${key}`);
  } catch {
    return null;
  }
}
