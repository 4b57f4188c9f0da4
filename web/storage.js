// Keeps the user's work in the browser, so that a reload loses nothing. A browser may refuse, as in
// a private window; the page then works without it.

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

const database = (async () => {
  const opening = indexedDB.open("boardlens", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  return outcome(opening);
})().catch(() => null);

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function keep(key, value) {
  const transaction = (await database)?.transaction("work", "readwrite");
  transaction?.objectStore("work").put(value, key);
  // Otherwise it would wait for this task to end, and a reload could come first.
  transaction?.commit();
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
export async function recall(key) {
  const store = (await database)?.transaction("work").objectStore("work");
  return store && outcome(store.get(key)).catch(() => undefined);
}
