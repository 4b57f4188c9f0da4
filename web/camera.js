// A camera: its picture on the page, and its frames one at a time.

import { on } from "./alert.js";
import { about } from "./api.js";
import { blobOf, pen } from "./canvas.js";
import { find, make } from "./dom.js";

const FRAME_MILLISECONDS = 1000 / about.frames_per_second;
/** @type {Record<string, string>} */
const TROUBLE = {
  NotAllowedError: "the browser was not allowed to use the camera; allow it in the site's settings",
  NotFoundError: "no camera was found; plug one in",
  NotReadableError: "the camera is busy; close other programs that use it",
};
const INSECURE = "browsers give the camera only to an https address; use one, such as `boardlens serve --lan` gives";

export class Camera {
  /** @type {MediaStream | null} */
  #stream = null;
  /** @type {WakeLockSentinel | undefined} */
  #wakeLock;
  #attempts = 0;
  #isWanted = false;
  #side;

  /**
   * @param {string} video the id of the element that shows it
   * @param {string} menu the id of the one that chooses among cameras
   * @param {number} side the longer side of a frame
   */
  constructor(video, menu, side) {
    this.video = find(video, HTMLVideoElement);
    this.menu = find(menu, HTMLSelectElement);
    this.#side = side;
    // iOS grants the lock only during a tap, so each tap is a chance to get it.
    for (const type of ["visibilitychange", "click"]) on(document, type, () => this.#stayAwake());
  }

  isOn() {
    return Boolean(this.#stream?.active);
  }

  async #stayAwake() {
    const isAwake = () => this.#wakeLock?.released === false;
    if (!this.#isWanted || document.hidden || isAwake()) return;
    // A browser may refuse, as when the battery is low, and all works without.
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (this.#isWanted && !isAwake()) this.#wakeLock = lock;
    else lock?.release();
  }

  stop() {
    this.#attempts += 1;
    this.#isWanted = false;
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    this.#stream = null;
    this.video.hidden = this.menu.hidden = true;
    this.#wakeLock?.release();
    this.#wakeLock = undefined;
  }

  /** @param {string} [deviceId] by default, the rear camera */
  async start(deviceId) {
    this.stop();
    if (!navigator.mediaDevices) throw new Error(INSECURE);
    const { video, menu } = this;
    const attempt = this.#attempts;
    // Asking for the camera can outlast the tap, so this comes first.
    this.#isWanted = true;
    this.#stayAwake();
    const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
    const opened = await navigator.mediaDevices
      .getUserMedia({ video: { ...which, width: { ideal: 1280 } } })
      .catch((error) => {
        throw new Error(TROUBLE[error.name] ?? `the camera cannot be started: ${error.message}`);
      });
    if (attempt !== this.#attempts) return opened.getVideoTracks()[0].stop();
    video.srcObject = this.#stream = opened;
    video.hidden = false;
    await video.play();

    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    menu.replaceChildren(...cameras.map(({ deviceId, label }) => make("option", { value: deviceId }, label)));
    menu.value = opened.getVideoTracks()[0].getSettings().deviceId ?? "";
    menu.hidden = cameras.length < 2;
  }

  /** The newest frame and its time in seconds, each time that the last has been dealt with. */
  async *frames() {
    const [own, canvas, { video }] = [this.#stream, make("canvas"), this];
    while (own === this.#stream && this.isOn()) {
      const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
      if (video.videoWidth > 0) {
        const scale = Math.min(1, this.#side / Math.max(video.videoWidth, video.videoHeight));
        [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
        pen(canvas).drawImage(video, 0, 0, canvas.width, canvas.height);
        yield { time: performance.now() / 1000, jpeg: await blobOf(canvas, "image/jpeg") };
      }
      await pause;
    }
    if (own && own === this.#stream) {
      this.stop();
      throw new Error("the camera has stopped; plug it in, and start it again");
    }
  }
}
