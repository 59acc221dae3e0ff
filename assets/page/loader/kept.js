// Checks what comes out of a cache. Where there are caches there is crypto.subtle, which is faster
// than our CRC and works off the main thread.
const DIGEST_BYTES = 6;

// As in the name of each of the site's files.
export async function digestOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, DIGEST_BYTES);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function readKept(response, digest) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if ((await digestOf(bytes)) !== digest) throw new Error("A kept file is damaged.");
  return bytes;
}
