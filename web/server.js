// The back end under `boardlens serve`.

/**
 * @param {string} route
 * @param {import("./api.js").Call} request
 */
export function send(route, request) {
  return fetch(`api/${route}`, request);
}
