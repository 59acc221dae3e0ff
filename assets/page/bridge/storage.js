// localStorage, the mere mention of which can throw in a frame. Both answer false for a refusal.
const PREFIX = "klondike:";

export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return false;
  }
}

export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
