// The back end of the static site: it answers the server's routes from workers on this device.

import { ApiError } from "../failure.js";
import * as games from "./games.js";
import * as mosaics from "./mosaics.js";
import { workingCopy } from "./pictures.js";
import { borrow } from "./workers.js";

/**
 * @param {string} route
 * @param {import("../api.js").Call} request
 * @returns {Promise<Response>}
 */
export async function send(route, { method, body = "", signal }) {
  const [path, query] = route.split("?");
  const [subject, name, action] = path.split("/");
  const bytes = body instanceof Blob ? body : new Blob([body]);
  switch (subject) {
    case "about":
      return new Response(await borrow("about", "about", []));
    case "picture":
      return new Response(await workingCopy(bytes));
    case "check":
    case "kit":
      return new Response(await borrow("downloads", subject, [bytes], { signal }));
    case "downloads":
      return new Response(await borrow("downloads", "offer", [bytes], { signal }));
    case "plan":
    case "glance":
      return new Response(await borrow("builder", subject, [bytes], { signal }));
    case "candidates":
      return new Response(mosaics.candidates(bytes, signal));
    case "export":
      return download(bytes, signal);
    case "mosaic":
      return new Response(name ? mosaics.stop(name) : mosaics.start(bytes, signal));
    case "games":
      if (method === "DELETE") return new Response(await games.end(name));
      if (!name) return new Response(await games.start(bytes));
      return new Response(await games.ask(name, action, new URLSearchParams(query), bytes, signal));
    default:
      throw new ApiError(`there is no route named ${subject}`, 404);
  }
}

/**
 * @param {Blob} request
 * @param {AbortSignal} [signal]
 */
async function download(request, signal) {
  const { bytes, type, warning } = await borrow("downloads", "download", [request], { signal });
  const headers = new Headers({ "content-type": type });
  if (warning) headers.set("boardlens-warning", warning);
  return new Response(bytes, { headers });
}
