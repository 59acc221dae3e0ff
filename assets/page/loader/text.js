import { read } from "../bridge/storage.js";
import { launch } from "./address.js";
import { config } from "./config.js";

function playersChoice() {
  try {
    return String(JSON.parse(read("settings")).choices.language);
  } catch {
    return null;
  }
}

// In the game's own order, so that the language does not change when the cards appear.
const wishes = [
  new URLSearchParams(launch.query).get("lang"),
  playersChoice(),
  config.defaults.lang,
  ...(navigator.languages ?? []),
];
const known = Object.keys(config.texts);

export const language =
  wishes.map((tag) => tag?.toLowerCase().split("-")[0]).find((code) => known.includes(code)) ?? "en";

export function text(key, values = {}) {
  const pattern = config.texts[language][key];
  return pattern.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}
