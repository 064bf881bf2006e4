/** Runs in the page before the app: counts frames, draw calls, GL objects and open jobs. */
export function instrument() {
  const counts = (window.counts = { frames: 0, mostDraws: 0, objects: 0, jobs: 0 });
  window.frameTimes = [];
  let draws = 0;
  const wrap = (owner, name, before) => {
    const original = owner[name];
    owner[name] = function (...args) {
      before.call(this, ...args);
      return original.apply(this, args);
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl)) {
    if (/^draw(Arrays|Elements)/.test(name))
      wrap(gl, name, () => (counts.mostDraws = Math.max(counts.mostDraws, ++draws)));
    if (name.startsWith("create")) wrap(gl, name, () => counts.objects++);
    if (name.startsWith("delete")) wrap(gl, name, () => counts.objects--);
  }
  wrap(gl, "clear", () => (draws = 0));

  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const start = performance.now();
      draws = 0;
      callback(time);
      if (draws) window.frameTimes.push(performance.now() - start);
      counts.frames++;
    });

  // A reply's first byte says which kind it is.
  const DONE = 1;
  wrap(Worker.prototype, "postMessage", function (message) {
    if (message instanceof Uint8Array) counts.jobs++;
    else this.addEventListener("message", ({ data }) => (counts.jobs -= data[0] === DONE));
  });
  wrap(Worker.prototype, "terminate", () => (counts.jobs = 0));

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    // The parts that load later share the first module's memory.
    window.memory ??= made.instance.exports.memory;
    return made;
  };
}
