// Run in the page before its own scripts, to watch it from outside.
const probes = (window.probes = { frames: [], painted: [] });

// The time that each frame's work takes, for the frames that put pixels on the canvas.
const requestFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    const [start, painted] = [performance.now(), probes.painted.length];
    callback(time);
    if (probes.painted.length > painted) probes.frames.push(performance.now() - start);
  });

const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
  probes.painted.push([x, y, image.width, image.height]);
  put.call(this, image, x, y);
};
