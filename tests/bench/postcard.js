// As much of the worker's wire format (https://postcard.jamesmunns.com) as the benchmark needs.

/**
 * @param {number} value
 * @returns {number[]}
 */
export const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);

/** @param {number[]} values */
export const bytes = (values) => [...number(values.length), ...values];

/** @param {string} value */
export const text = (value) => bytes([...Buffer.from(value)]);

/** Reads fields in the order of their Rust declarations. */
export class Reader {
  /** @param {number[]} values */
  constructor(values) {
    this.values = [...values];
  }

  /** @returns {number} An unsigned number, a length, a flag or an enum's variant. */
  number() {
    const byte = this.values.shift();
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  signed() {
    const zigzag = this.number();
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  }
}
