// Loads the page for start.js, which cannot use `import` itself.

import("../main.js").then(
  () => document.getElementById("starting")?.remove(),
  () => dispatchEvent(new Event("launch-failed")),
);
