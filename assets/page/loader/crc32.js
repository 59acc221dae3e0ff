// CRC-32 rather than SHA-256: crypto.subtle is absent on plain HTTP. It catches accidents only.
const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

// Carries on from `previous`, so that a file is summed piece by piece as it arrives.
export function crc32(bytes, previous) {
  let value = ~previous;
  for (let at = 0; at < bytes.length; at++) value = TABLE[(value ^ bytes[at]) & 255] ^ (value >>> 8);
  return ~value >>> 0;
}
