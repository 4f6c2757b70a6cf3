import { randomStream, range } from "@cmb/core";
import type { RandomKey } from "@cmb/core";
import type { Band } from "./band.ts";
import { componentCount, harmonicField } from "./field.ts";
import type { HarmonicField, Spin } from "./field.ts";
import { Block, scope } from "./memory.ts";

/** A Gaussian field with C_l = 1 in every component. The same key gives the same field. */
export function whiteNoise(band: Band, spins: readonly Spin[], key: RandomKey): HarmonicField {
  const draw = (component: number) => {
    const stream = randomStream([...key, component]);
    const block = Block.zeros(band.bytes);
    const values = block.floats;
    for (const { firstSlot, count } of band.runs) {
      for (let slot = firstSlot; slot < firstSlot + count; slot++) {
        values[slot] = stream.normal();
        values[band.slots + slot] = stream.normal();
      }
    }
    values[band.slots] = 0; // The mean is real.
    return block;
  };
  return scope(() => harmonicField(band, spins, range(componentCount(spins)).map(draw)));
}

/**
 * Turns each mode by a random number of quarter turns, the same in all components. Every mode keeps
 * its power and cross-power, and loses its correlation with the others.
 */
export function scramblePhases(field: HarmonicField, key: RandomKey): HarmonicField {
  const { slots, bytes } = field.band;
  const stream = randomStream(key);
  const turns = new Uint8Array(slots);
  for (let slot = 1; slot < slots; slot++) turns[slot] = 4 * stream.uniform();
  const [cosines, sines] = [
    [1, 0, -1, 0],
    [0, 1, 0, -1],
  ];
  const turn = (block: Block) => {
    const out = Block.allocate(bytes);
    const [source, target] = [block.floats, out.floats];
    for (let re = 0, im = slots; re < slots; re++, im++) {
      const cos = cosines[turns[re]];
      const sin = sines[turns[re]];
      target[re] = cos * source[re] - sin * source[im];
      target[im] = sin * source[re] + cos * source[im];
    }
    return out;
  };
  return scope(() => ({ ...field, blocks: field.blocks.map(turn) }));
}
