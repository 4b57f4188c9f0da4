// Fetches and compiles each WebAssembly module when it is first needed, and shows how far that is.

import { make } from "../dom.js";
import { ApiError } from "../failure.js";
import { notice } from "./notices.js";

/** @typedef {keyof typeof PURPOSES} Name */

const PURPOSES = {
  about: "Loading Boardlens",
  studio: "Loading the studio",
  formats: "Loading the reader of this kind of picture",
  downloads: "Loading the file formats",
  builder: "Loading the reader of Go boards",
  play: "Loading Connect Four",
};
export const UNREACHABLE =
  "part of Boardlens could not be fetched; check the connection, or reload for the newest version";
const UNUSABLE = "this browser cannot run part of Boardlens; reload, and if that does not help, update the browser";

/**
 * The length of each module, which a host that compresses does not tell.
 * @type {Record<Name, number>}
 */
const LENGTHS = JSON.parse(document.documentElement.dataset.site ?? "{}");
/** @type {Map<Name, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {Name} name */
async function download(name) {
  const bar = make("progress", { max: LENGTHS[name], value: 0 });
  const shown = notice(make("label", { className: "loading" }, `${PURPOSES[name]}…`, bar));
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const reply = await fetch(new URL(`modules/${name}_bg.wasm`, import.meta.url));
    if (!reply.ok || !reply.body) throw new Error(reply.statusText);
    // Not every host knows this media type.
    const headers = { "content-type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(reply.body.pipeThrough(counter), { headers }));
  } catch (error) {
    modules.delete(name);
    throw new ApiError(error instanceof WebAssembly.CompileError ? UNUSABLE : UNREACHABLE, 503);
  } finally {
    shown.remove();
  }
}

/** @param {Name} name */
export function compiled(name) {
  const module = modules.get(name) ?? download(name);
  modules.set(name, module);
  return module;
}

/** Settles when the modules that are on their way have come. */
export function arrivals() {
  return Promise.allSettled(modules.values());
}
