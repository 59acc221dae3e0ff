// The service worker: it answers for the page when the server does not.
// The builder supplies VERSION: the page's text, its checksum and the files that it loads. A
// worker installs only once all of those are kept, so the page that it serves is always whole.
import { crc32 } from "../loader/crc32.js";
import { dropAllBut, folder, openShelf } from "./shelf.js";

const PATIENCE_MS = 3000;
const PAGE_PATHS = [folder.pathname, `${folder.pathname}index.html`];

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropAllBut(VERSION.files)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && PAGE_PATHS.includes(new URL(request.url).pathname);
  if (isPage && request.method === "GET") event.respondWith(newestPage(request));
});

// It downloads nothing: the page has the files, and asks again once it has kept them.
async function install() {
  if (crc32(new TextEncoder().encode(VERSION.page), 0) !== VERSION.crc) throw new Error("The page is damaged.");
  const shelf = await openShelf();
  for (const name of VERSION.files) {
    if (!(await shelf.match(name))) throw new Error(`${name} is not kept yet.`);
  }
  // A game under way has all its files in memory, and never notices.
  await skipWaiting();
}

async function newestPage(request) {
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const served = await Promise.race([fromServer(request).catch(() => null), tooLate]);
  return served ?? new Response(VERSION.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fromServer(request) {
  // Offline, the HTTP cache could offer a newer page whose files never arrived.
  const response = await fetch(request, { cache: "no-cache" });
  await response.clone().arrayBuffer(); // throws if it is cut short
  return response.status < 500 ? response : null;
}
