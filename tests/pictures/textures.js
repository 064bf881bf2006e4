// The wood and the cloth, worked out pixel by pixel.

/** A repeatable number from 0 to 1 for a point of the grid. */
function speck(x, y) {
  const wave = Math.sin(x * 127.1 + y * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

const mix = (from, to, part) => from + (to - from) * part;
const ease = (part) => part * part * (3 - 2 * part);

/** Smooth noise from -0.5 to 0.5, with features about 1 apart. */
function noise(x, y) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const row = (y) => mix(speck(left, y), speck(left + 1, y), ease(x - left));
  return mix(row(top), row(top + 1), ease(y - top)) - 0.5;
}

/**
 * A flat-sawn plank. The saw passes the heart of the tree at a slant, so the rings open into arches.
 * `early` and `late` are the colours of the spring's and the autumn's wood.
 */
function plank({ early, late, rings, seed }) {
  return (x, y) => {
    const across = y - 0.56 + 0.12 * noise(x * 1.3 + seed, y * 1.5) + 0.02 * noise(x * 6, y * 7 + seed);
    const depth = 0.13 + 0.075 * x + 0.05 * noise(x * 1.7 + seed, 3);
    const age = Math.hypot(across, depth) * rings + 0.22 * noise(x * 7, y * 70);
    const year = age + 0.9 * noise(age * 0.7, seed);
    const season = year - Math.floor(year);
    const ring = season < 0.88 ? (season / 0.88) ** 4 : (1 - season) / 0.12;
    const fibre = 0.2 * noise(x * 9, y * 190) + 0.16 * noise(x * 2, y * 45);
    const figure = 0.3 * noise(x * 1.1 + 9, y * 5) + 0.07 * noise(x * 34 + y * 5, y * 3);
    const dark = 0.24 + ring * (0.3 + 0.3 * speck(Math.floor(year), seed)) + fibre + figure;
    return [...early.map((light, channel) => mix(light, late[channel], dark)), 255];
  };
}

const THREADS = 48;

/** A plain weave, as light and shade to lay over any colour. It tiles. */
function weave(x, y) {
  const [column, row] = [Math.floor(x * THREADS), Math.floor(y * THREADS)];
  const thread = (column + row) % 2 ? speck(column, -1) + 0.25 : speck(-1, row) - 0.25;
  const light = thread * 0.6 + speck(column, row) * 0.4 > 0.5;
  return light ? [255, 255, 255, 7] : [0, 0, 0, 10];
}

/** Each has a size, a WebP quality, and the colour of a point, measured in heights from the corner. */
export const TEXTURES = {
  maple: [920, 400, 0.62, plank({ early: [247, 221, 172], late: [208, 158, 96], rings: 44, seed: 4 })],
  iroko: [920, 400, 0.62, plank({ early: [136, 84, 48], late: [58, 30, 16], rings: 46, seed: 11 })],
  weave: [THREADS, THREADS, 1, weave],
};

/** A texture's pixels, as red, green, blue and alpha. */
export function pixelsOf([width, height, , colourAt]) {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [(index % width) + 0.5, Math.floor(index / width) + 0.5];
    pixels.set(colourAt(x / height, y / height), index * 4);
  }
  return pixels;
}
