// Requests to the server, and what to do when it says no.
import { say, toast } from "./page.js";

export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {boolean} passing Whether the same request may work in a moment.
   * @param {string} [match] The id of a match that stands in the way. Its path ends the detail.
   */
  constructor(detail, passing, match) {
    super(detail);
    this.passing = passing;
    this.match = match;
  }
}

/**
 * @param {string} method
 * @param {string} path Under /api/v1, unless it starts with a slash.
 * @param {unknown} [body] A file as it is, anything else as JSON.
 * @returns {Promise<Response>}
 */
export async function send(method, path, body) {
  const response = await fetch(path.startsWith("/") ? path : `/api/v1/${path}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  }).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  const passing = !response || response.status > 500 || response.status === 429;
  throw new Refusal(problem?.detail ?? say("unreachable"), passing, problem?.match);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export const ask = async (method, path, body) => (await send(method, path, body)).json();

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Repeats a request that is safe to repeat for as long as the server is away.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function insist(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refusal && error.passing)) throw error;
      toast(error.message);
      await pause(1000);
    }
  }
}

/**
 * Shows a refusal in place of throwing it.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it went through.
 */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    return false;
  }
}
