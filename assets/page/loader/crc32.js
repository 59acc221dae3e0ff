// CRC-32 rather than SHA-256: crypto.subtle is absent on plain HTTP. It catches accidents only.

// Eight tables of 256. Each gives the effect of a byte that one more byte follows.
const TABLES = new Int32Array(8 * 256);
for (let at = 0; at < TABLES.length; at++) {
  let value = at < 256 ? at : TABLES[at - 256];
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  TABLES[at] = value;
}

function ofWord(word, table) {
  return (
    TABLES[table + 768 + (word & 255)] ^
    TABLES[table + 512 + ((word >>> 8) & 255)] ^
    TABLES[table + 256 + ((word >>> 16) & 255)] ^
    TABLES[table + (word >>> 24)]
  );
}

// Carries on from `previous`, so that a file is summed piece by piece as it arrives.
export function crc32(bytes, previous) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let value = ~previous;
  let at = 0;
  // Eight bytes at a step, which is several times faster.
  for (; at + 8 <= bytes.length; at += 8) {
    value = ofWord(value ^ words.getInt32(at, true), 1024) ^ ofWord(words.getInt32(at + 4, true), 0);
  }
  for (; at < bytes.length; at++) value = TABLES[(value ^ bytes[at]) & 255] ^ (value >>> 8);
  return ~value >>> 0;
}
