// Linked only once the game is ready: a browser fetches the icons as soon as it sees them.
import { config } from "./config.js";

export function offerInstallation() {
  if (window.parent !== window) return;
  for (const [rel, href] of Object.entries(config.links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}
