// Keeps checked files for later visits, and installs the worker that serves the page offline.
// The page does the keeping, since no worker sees the downloads of a first visit.
import { dropAllBut, folder, openShelf } from "../worker/shelf.js";
import { config } from "./config.js";
import { fetchChecked } from "./fetch-checked.js";
import { readKept } from "./kept.js";

const opening = openIfUseful().catch(() => null);
const writes = [];

// Plain HTTP has neither name, and in a sandboxed frame the mention of either throws.
async function openIfUseful() {
  return navigator.serviceWorker ? openShelf() : null;
}

export async function fetchKept(file, request, onBytes) {
  const shelf = await opening;
  try {
    const kept = await shelf?.match(file.name);
    if (kept) {
      const bytes = await readKept(kept, file.name.split(".")[1]);
      onBytes(bytes.length);
      return bytes;
    }
  } catch {
    await shelf.delete(file.name).catch(console.warn);
  }
  const bytes = await fetchChecked(file, request, onBytes);
  // A full disk costs only the offline start.
  writes.push(shelf?.put(file.name, new Response(bytes)).catch(console.warn));
  return bytes;
}

export async function installWorker() {
  if (!(await opening)) return;
  await Promise.all(writes);
  const script = new URL(config.worker, folder).href;
  const found = await navigator.serviceWorker.getRegistration();
  const active = found?.scope === folder.href ? found.active : null;
  if (active?.scriptURL === script) {
    await found.update().catch(console.debug); // it fails offline
    return;
  }
  // With no worker of ours yet, no older version needs its files.
  await dropAllBut(Object.values(config.files).map(({ name }) => name));
  // A folder has one worker, and the site's owner may have their own.
  if (!active) await navigator.serviceWorker.register(script);
}
