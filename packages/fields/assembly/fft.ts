// One axis of a 2-D FFT: copy lines into panels that fit the L1 cache, transform, copy back.
// `order` holds, for each output, its byte offset in the panel; it sets the transform's direction.
import { transformPanel } from "./butterflies";
import { V } from "./simd";

class Copy {
  /** A 4 x 4 transpose, from four addresses to four. */
  @inline static transpose(
    a: usize,
    b: usize,
    c: usize,
    d: usize,
    out0: usize,
    out1: usize,
    out2: usize,
    out3: usize,
  ): void {
    const va = v128.load(a),
      vb = v128.load(b),
      vc = v128.load(c),
      vd = v128.load(d);
    const lowAC = V.zipLow(va, vc),
      lowBD = V.zipLow(vb, vd);
    const highAC = V.zipHigh(va, vc),
      highBD = V.zipHigh(vb, vd);
    v128.store(out0, V.zipLow(lowAC, lowBD));
    v128.store(out1, V.zipHigh(lowAC, lowBD));
    v128.store(out2, V.zipLow(highAC, highBD));
    v128.store(out3, V.zipHigh(highAC, highBD));
  }

  @inline static splitColumns(source: usize, p: usize): void {
    const low = v128.load(source),
      high = v128.load(source, 16);
    v128.store(p, V.evens(low, high));
    v128.store(p, V.odds(low, high), 16);
  }

  @inline static joinColumns(p: usize, target: usize): void {
    V.storeComplex(target, v128.load(p), v128.load(p, 16));
  }
}

/** Transforms `count` rows in place, four at a time. An odd `n` carries one padding column along. */
export function transformRows(
  plane: usize,
  pitch: usize,
  count: usize,
  n: usize,
  radices: usize,
  twiddles: usize,
  order: usize,
  panel: usize,
): void {
  for (let row = plane; row < plane + count * pitch; row += 4 * pitch) {
    for (let s = row, p = panel; s < row + 8 * n; s += 16, p += 64) {
      Copy.transpose(s, s + pitch, s + 2 * pitch, s + 3 * pitch, p, p + 16, p + 32, p + 48);
    }
    transformPanel(panel, n, radices, twiddles);
    for (let s = row, o = order; s < row + 8 * n; s += 16, o += 8) {
      const p = panel + load<usize>(o),
        q = panel + load<usize>(o, 4);
      Copy.transpose(p, p + 16, q, q + 16, s, s + pitch, s + 2 * pitch, s + 3 * pitch);
    }
  }
}

/** Transforms `count` columns, 16 at a time so that whole cache lines are used. */
export function transformColumns(
  target: usize,
  source: usize,
  pitch: usize,
  count: usize,
  n: usize,
  radices: usize,
  twiddles: usize,
  order: usize,
  panels: usize,
): void {
  const size: usize = 32 * n + 64;
  for (let x: usize = 0; x < 8 * count; x += 128) {
    for (let s = source + x, p = panels; p < panels + 32 * n; s += pitch, p += 32) {
      Copy.splitColumns(s, p);
      Copy.splitColumns(s + 32, p + size);
      Copy.splitColumns(s + 64, p + 2 * size);
      Copy.splitColumns(s + 96, p + 3 * size);
    }
    for (let p = panels; p < panels + 4 * size; p += size) transformPanel(p, n, radices, twiddles);
    for (let t = target + x, o = order; o < order + 4 * n; t += pitch, o += 4) {
      const p = panels + load<usize>(o);
      Copy.joinColumns(p, t);
      Copy.joinColumns(p + size, t + 32);
      Copy.joinColumns(p + 2 * size, t + 64);
      Copy.joinColumns(p + 3 * size, t + 96);
    }
  }
}
