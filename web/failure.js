// A request that was not met.

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server did not answer
   * @param {Partial<import("./replies.js").Failure>} [failure] the back end's own account
   */
  constructor(message, status, { phrases, settings } = {}) {
    super(message);
    this.status = status;
    this.phrases = phrases ?? [{ text: message, setting: null, value: null }];
    this.settings = settings ?? [];
  }
}

/**
 * Whether the same request may well work in a moment: the server is away, slow or busy.
 * @param {unknown} error
 */
export function isPassing(error) {
  if (error instanceof DOMException) return error.name === "TimeoutError";
  return error instanceof ApiError && [0, 429].includes(error.status);
}
