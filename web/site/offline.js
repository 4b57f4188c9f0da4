// Keeps the site on the device, and offers each new version.

import { on } from "../alert.js";
import { make, part } from "../dom.js";
import { arrivals } from "./modules.js";
import { notice } from "./notices.js";

/** What the user asks for first should not share the line with files that are only being kept. */
const HEAD_START_MILLISECONDS = 3000;

/**
 * Fetches the parts that the user has not yet needed. That is for someone who has made a mosaic,
 * begun a game or installed the site, and not for everyone who looks in.
 */
export let keepEverything = () => {};
const isWanted = new Promise((resolve) => {
  keepEverything = () => resolve(true);
});

/** @param {ServiceWorker} next */
function offer(next) {
  const button = make("button", { type: "button", className: "primary" }, "Update");
  document.getElementById("update")?.remove();
  notice(make("div", { id: "update" }, "A new version is ready. Your work is kept.", button));
  on(button, "click", () => {
    // Another tab may have taken the offer already.
    if (next.state === "activated") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    next.postMessage("take over");
  });
}

async function register() {
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) {
    await Promise.race([isWanted, new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS))]);
    await arrivals();
  }
  const registration = await serviceWorker.register("service-worker.js");
  const offerAny = () => registration.active && registration.waiting && offer(registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", offerAny);
  registration.addEventListener("updatefound", watch);
  watch();
  offerAny();
}

async function complete() {
  const { serviceWorker } = navigator;
  const { active } = await serviceWorker.ready;
  serviceWorker.onmessage = () => {
    part("offline").textContent = "It now works offline too.";
  };
  active?.postMessage("report");
  await isWanted;
  const ask = () => active?.postMessage("keep everything");
  addEventListener("online", ask);
  ask();
}

addEventListener("appinstalled", keepEverything);
if (matchMedia("(display-mode: standalone)").matches) keepEverything();
// A browser may refuse, as in a private window or over plain HTTP. The site then needs its host.
Promise.all([register(), complete()]).catch(() => {});
