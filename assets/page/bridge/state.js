// The game's record and result, as Python last published them.
let published = "[null, false]";
let publishedAt = 0;

export function keepState(json) {
  published = json;
  publishedAt = performance.now();
}

export function currentState() {
  const [state, isRunning] = JSON.parse(published);
  // Python sleeps between the clock's ticks.
  if (isRunning) state.seconds = Math.round(state.seconds * 1000 + performance.now() - publishedAt) / 1000;
  return state;
}
