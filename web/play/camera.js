// The camera: its picture on the page, and its frames one at a time.

import { on } from "../alert.js";
import { about } from "../api.js";
import { blobOf, pen } from "../canvas.js";
import { find, make } from "../dom.js";

const FRAME_SIDE = 800;
const FRAME_MILLISECONDS = 1000 / about.frames_per_second;
/** @type {Record<string, string>} */
const TROUBLE = {
  NotAllowedError: "the browser was not allowed to use the camera; allow it in the site's settings",
  NotFoundError: "no camera was found; plug one in",
  NotReadableError: "the camera is busy; close other programs that use it",
};
const INSECURE = "browsers give the camera only to an https address; use one, such as `boardlens serve --lan` gives";

export const video = find("video", HTMLVideoElement);
export const menu = find("cameras", HTMLSelectElement);
/** @type {MediaStream | null} */
let stream = null;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;
let attempts = 0;

export const isOn = () => Boolean(stream?.active);

async function stayAwake() {
  // A browser may refuse, as when the battery is low, and the game works without.
  if (isOn() && !document.hidden) wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}
on(document, "visibilitychange", stayAwake);

export function stop() {
  attempts += 1;
  for (const track of stream?.getTracks() ?? []) track.stop();
  stream = null;
  video.hidden = menu.hidden = true;
  wakeLock?.release();
}

/** @param {string} [deviceId] by default, the rear camera */
export async function start(deviceId) {
  stop();
  if (!navigator.mediaDevices) throw new Error(INSECURE);
  const attempt = attempts;
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  const opened = await navigator.mediaDevices
    .getUserMedia({ video: { ...which, width: { ideal: 1280 } } })
    .catch((error) => {
      throw new Error(TROUBLE[error.name] ?? `the camera cannot be started: ${error.message}`);
    });
  if (attempt !== attempts) return opened.getVideoTracks()[0].stop();
  video.srcObject = stream = opened;
  video.hidden = false;
  await Promise.all([video.play(), stayAwake()]);

  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  menu.replaceChildren(...cameras.map(({ deviceId, label }) => make("option", { value: deviceId }, label)));
  menu.value = opened.getVideoTracks()[0].getSettings().deviceId ?? "";
  menu.hidden = cameras.length < 2;
}

/** The newest frame and its time in seconds, each time that the last has been dealt with. */
export async function* frames() {
  const [own, canvas] = [stream, make("canvas")];
  while (own === stream && isOn()) {
    const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
    if (video.videoWidth > 0) {
      const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
      [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
      pen(canvas).drawImage(video, 0, 0, canvas.width, canvas.height);
      yield { time: performance.now() / 1000, jpeg: await blobOf(canvas, "image/jpeg") };
    }
    await pause;
  }
  if (own && own === stream) {
    stop();
    throw new Error("the camera has stopped; plug it in, and start it again");
  }
}
