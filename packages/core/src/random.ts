import { chacha8 } from "@noble/ciphers/chacha";
import { sha256 } from "@noble/hashes/sha2";

/** Names a stream, such as `[seed, simulation, "noise"]`. Different keys are independent. */
export type RandomKey = readonly (string | number)[];

export interface RandomStream {
  /** Uniform on the open interval (0, 1). */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
}

const BLOCK_WORDS = 4096;
const NONCE_WORDS = 3;

/** A reproducible stream: ChaCha8 keyed by the SHA-256 of `key`, the same in Node and browsers. */
export function randomStream(key: RandomKey): RandomStream {
  const secret = sha256(JSON.stringify(key));
  const words = new Uint32Array(BLOCK_WORDS);
  const bytes = new Uint8Array(words.buffer);
  const blockNumber = new Uint32Array(NONCE_WORDS);
  let next = BLOCK_WORDS;
  let spareNormal = NaN;

  function uniform(): number {
    if (next === BLOCK_WORDS) {
      chacha8(secret, new Uint8Array(blockNumber.buffer), bytes.fill(0), bytes);
      blockNumber[0]++;
      next = 0;
    }
    return (words[next++] + 0.5) / 2 ** 32;
  }

  // Marsaglia's polar method gives two normals a draw.
  function normal(): number {
    if (!Number.isNaN(spareNormal)) {
      const value = spareNormal;
      spareNormal = NaN;
      return value;
    }
    for (;;) {
      const x = 2 * uniform() - 1;
      const y = 2 * uniform() - 1;
      const radius2 = x * x + y * y;
      if (radius2 >= 1) continue;
      const scale = Math.sqrt((-2 * Math.log(radius2)) / radius2);
      spareNormal = y * scale;
      return x * scale;
    }
  }

  return { uniform, normal };
}
