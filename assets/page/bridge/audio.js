// Plays the samples that Python makes. SDL's own output crackles when a frame runs long.
const sounds = new Map();

let context;
let hasHadGesture = false;

// Safari lets a context start, or go on after an interruption, only within a gesture.
export function unlockAudio() {
  hasHadGesture ||= navigator.userActivation?.hasBeenActive ?? true;
  if (context && context.state !== "running") context.resume().catch(console.warn);
}

export function canPlay() {
  return hasHadGesture && "AudioContext" in window;
}

export function loadSound(name, rate, base64) {
  context ??= new AudioContext();
  const samples = new Int16Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer);
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
  sounds.set(name, buffer);
}

export function playSound(name) {
  const source = context.createBufferSource();
  source.buffer = sounds.get(name);
  source.connect(context.destination);
  source.start();
}
