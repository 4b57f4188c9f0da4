// Every case, by the name of the file that holds its recording.

import { readFileSync } from "node:fs";
import connectFour from "./cases/connect-four.js";
import flags from "./cases/flags.js";
import httpGames from "./cases/http-games.js";
import httpMosaics from "./cases/http-mosaics.js";
import mosaics from "./cases/mosaics.js";
import saved from "./cases/saved.js";
import server from "./cases/server.js";

/** @type {Record<string, import("./case.js").Case[]>} */
export const TOPICS = {
  flags,
  mosaics,
  saved,
  "connect-four": connectFour,
  server,
  "http-mosaics": httpMosaics,
  "http-games": httpGames,
};

/** @param {string} topic */
export const recordingFile = (topic) => new URL(`recorded/${topic}.json`, import.meta.url);

/**
 * @param {string} topic
 * @returns {Record<string, unknown>} The release's result for each case's name.
 */
export const recording = (topic) => JSON.parse(readFileSync(recordingFile(topic), "utf8"));
