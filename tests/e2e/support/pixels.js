/** The share of an image's pixels for which `matches(red, green, blue, index)` holds. */
export function share({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += matches(data[at], data[at + 1], data[at + 2], at);
  return count / (data.length / 4);
}

export const darkShare = (image) => share(image, (...rgb) => Math.max(rgb[0], rgb[1], rgb[2]) < 100);

export const changedShare = (a, b) => share(a, (red, _, __, at) => Math.abs(red - b.data[at]) > 12);

/** Whether a peg's colour shows within 20 CSS pixels of a point. */
export function showsColour(image, { x, y }, density, colour) {
  const tests = {
    r: (r, g, b) => r > 1.6 * g && r > 1.6 * b,
    y: (r, g, b) => g > 1.6 * b && r > 1.6 * b,
    g: (r, g) => g > 1.6 * r,
    b: (r, _, b) => b > 1.6 * r,
  };
  const near = (at) =>
    Math.hypot(((at / 4) % image.width) / density - x, at / 4 / image.width / density - y) < 20;
  return share(image, (r, g, b, at) => r + g + b > 130 && tests[colour](r, g, b) && near(at)) > 0;
}
