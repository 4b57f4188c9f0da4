// Starts the page, or says why it cannot. Old browsers must be able to read this, so it is no module.

(() => {
  /** A module whose one function uses a vector instruction. */
  const VECTORS = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

  /** Only a browser that has module workers asks for a worker's type. */
  function hasModuleWorkers() {
    let wasAsked = false;
    const options = {
      /** @returns {WorkerType} */
      get type() {
        wasAsked = true;
        throw new Error("no worker is wanted");
      },
    };
    try {
      new Worker("data:,", options).terminate();
    } catch (_) {}
    return wasAsked;
  }

  function isRecent() {
    const bytes = Uint8Array.from(atob(VECTORS), (letter) => letter.charCodeAt(0));
    const needed = ["WebAssembly", "TextDecoderStream", "structuredClone"];
    const hasParts = needed.every((name) => name in window) && "toSorted" in [] && CSS.supports("selector(:has(*))");
    return hasParts && WebAssembly.validate(bytes) && hasModuleWorkers();
  }

  /** @param {string} text */
  function giveUp(text) {
    const message = /** @type {HTMLElement} */ (document.getElementById("starting"));
    message.setAttribute("role", "alert");
    message.textContent = text;
  }

  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  if (location.protocol === "file:") {
    giveUp("Browsers run this page only from a web server. Put its folder on one, or run the program: boardlens serve");
  } else if (!isRecent()) {
    giveUp(
      "This browser is too old for Boardlens, or has WebAssembly turned off. " +
        "Use Chrome 110, Firefox 121, Safari 16.4 or a later one. Any work that you have here is kept.",
    );
  } else {
    const script = document.createElement("script");
    const fail = () => giveUp("Boardlens could not be loaded. Check the connection, and reload. Your work is kept.");
    script.type = "module";
    script.src = new URL("launch.js", here).href;
    script.onerror = fail;
    addEventListener("launch-failed", fail);
    document.body.appendChild(script);
  }
})();
