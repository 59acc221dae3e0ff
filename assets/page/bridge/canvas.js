// Copies the rectangles that have changed from the interpreter's memory to the canvas.
const OPAQUE = 0xff000000 | 0;

let context;
let spare = new Int32Array(0);

export function present(heap, address, width, height, rects) {
  context ??= document.getElementById("canvas").getContext("2d", { alpha: false });
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const source = new Int32Array(heap.buffer, address, width * height);
  for (const [left, top, across, down] of rects) {
    if (spare.length < across * down) spare = new Int32Array(across * down);
    copyOpaque(source, top * width + left, width, across, down, spare);
    const bytes = new Uint8ClampedArray(spare.buffer, 0, across * down * 4);
    context.putImageData(new ImageData(bytes, across, down), left, top);
  }
}

// SDL leaves the fourth byte of a pixel undefined, and a canvas reads it as alpha.
function copyOpaque(source, start, pitch, across, down, target) {
  for (let row = 0, to = 0; row < down; row++) {
    for (let from = start + row * pitch, end = from + across; from < end; ) {
      target[to++] = source[from++] | OPAQUE;
    }
  }
}
