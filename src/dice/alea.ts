const TWO_32 = 2 ** 32;
const PER_32 = 2 ** -32;

/** One character's turn of the hash that seeds the generator. */
function mash(held: number, code: number): number {
  const scaled = 0.02519603282416938 * (held + code);
  const whole = scaled >>> 0;
  const product = (scaled - whole) * whole;
  const carried = product >>> 0;
  return carried + (product - carried) * TWO_32;
}

function mashed(held: number, key: string): number {
  let hash = held;
  for (let i = 0; i < key.length; i++) hash = mash(hash, key.charCodeAt(i));
  return hash;
}

const FIRST = mashed(0xefc8249d, ' ');
const SECOND = mashed(FIRST, ' ');
const THIRD = mashed(SECOND, ' ');

function lagFrom(blank: number, hash: number): number {
  const lag = (blank >>> 0) * PER_32 - (hash >>> 0) * PER_32;
  return lag < 0 ? lag + 1 : lag;
}

/**
 * Johannes Baagøe's generator, chosen because others correlate across neighbouring seeds. A run opens dozens
 * of streams, and the closures of the `seedrandom` package made that a twentieth of its time. A test holds the two equal.
 */
export class Alea {
  private oldest: number;
  private middle: number;
  private newest: number;
  private carry = 1;

  constructor(key: string) {
    const first = mashed(THIRD, key);
    const second = mashed(first, key);
    this.oldest = lagFrom(FIRST, first);
    this.middle = lagFrom(SECOND, second);
    this.newest = lagFrom(THIRD, mashed(second, key));
  }

  /** From 0 up to 1. */
  next(): number {
    const sum = 2091639 * this.oldest + this.carry * PER_32;
    this.carry = sum | 0;
    this.oldest = this.middle;
    this.middle = this.newest;
    this.newest = sum - this.carry;
    return this.newest;
  }

  int32(): number {
    return (this.next() * TWO_32) | 0;
  }

  roll(sides: number): number {
    return 1 + Math.floor(this.next() * sides);
  }
}
