import { V } from "./simd";

const BLOCK_BYTES: usize = 1024;

/** Sums short blocks in float32 and the blocks in float64. `bytes` is a multiple of 32. */
export function dot(x: usize, y: usize, bytes: usize): f64 {
  let total = f64x2.splat(0);
  for (let start: usize = 0; start < bytes; start += BLOCK_BYTES) {
    let low = f32x4.splat(0),
      high = low;
    for (let i = start, end = min(start + BLOCK_BYTES, bytes); i < end; i += 32) {
      low = V.mulAdd(v128.load(x + i), v128.load(y + i), low);
      high = V.mulAdd(v128.load(x + i, 16), v128.load(y + i, 16), high);
    }
    const block = V.add(low, high);
    total = f64x2.add(total, f64x2.promote_low_f32x4(block));
    total = f64x2.add(total, f64x2.promote_low_f32x4(f32x4.shuffle(block, block, 2, 3, 2, 3)));
  }
  return f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
}

/** The largest |x|, or NaN if there is one: as integers, NaNs sort above every magnitude. */
export function maxMagnitude(x: usize, bytes: usize): f32 {
  let largest = i32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 16)
    largest = i32x4.max_s(largest, f32x4.abs(v128.load(x + i)));
  largest = i32x4.max_s(largest, i32x4.shuffle(largest, largest, 2, 3, 0, 1));
  return reinterpret<f32>(max(i32x4.extract_lane(largest, 0), i32x4.extract_lane(largest, 1)));
}

/** totals[shells[i]] += Re(conj(x[i]) y[i]), in float64. */
export function sumShells(totals: usize, shells: usize, x: usize, y: usize, half: usize): void {
  for (let i: usize = 0; i < half; i += 4) {
    const total = totals + 8 * load<usize>(shells + i);
    const re = <f64>load<f32>(x + i) * load<f32>(y + i);
    const im = <f64>load<f32>(x + half + i) * load<f32>(y + half + i);
    store<f64>(total, load<f64>(total) + re + im);
  }
}
