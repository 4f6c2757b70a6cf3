// Element-by-element kernels. Sizes are in bytes: multiples of 16, or of 32 for complex data.
import { V } from "./simd";

/** out = a x + b y */
export function combine(out: usize, a: f32, x: usize, b: f32, y: usize, bytes: usize): void {
  const va = f32x4.splat(a),
    vb = f32x4.splat(b);
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(out + i, V.mulAdd(va, v128.load(x + i), V.mul(vb, v128.load(y + i))));
  }
}

/** out = factors x, or out += factors x. `x` is real parts then imaginary parts, `half` bytes each. */
export function multiplyAdd(out: usize, factors: usize, x: usize, half: usize, add: bool): void {
  for (let i: usize = 0; i < half; i += 16) {
    const factor = v128.load(factors + i);
    let re = V.mul(factor, v128.load(x + i)),
      im = V.mul(factor, v128.load(x + half + i));
    if (add) {
      re = V.add(re, v128.load(out + i));
      im = V.add(im, v128.load(out + half + i));
    }
    v128.store(out + i, re);
    v128.store(out + half + i, im);
  }
}

/** out[i] = table[shells[i]] */
export function expandShells(out: usize, table: usize, shells: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 4)
    store<f32>(out + i, load<f32>(table + 4 * load<usize>(shells + i)));
}

/** out = x y, or x conj(y). */
export function complexMultiply(
  out: usize,
  x: usize,
  y: usize,
  conjugate: bool,
  bytes: usize,
): void {
  const signs = conjugate ? f32x4(1, -1, 1, -1) : f32x4(-1, 1, -1, 1);
  for (let i: usize = 0; i < bytes; i += 16) {
    const a = v128.load(x + i),
      b = v128.load(y + i);
    const crossed = V.mul(f32x4.shuffle(a, a, 1, 0, 3, 2), f32x4.shuffle(b, b, 1, 1, 3, 3));
    v128.store(out + i, V.mulAdd(crossed, signs, V.mul(a, f32x4.shuffle(b, b, 0, 0, 2, 2))));
  }
}

/** out = Re(conj(x) c y), or out += the same. */
export function realProduct(
  out: usize,
  x: usize,
  y: usize,
  cRe: f32,
  cIm: f32,
  add: bool,
  bytes: usize,
): void {
  const zero = f32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 32) {
    const xr = V.real(x + i),
      xi = V.imaginary(x + i),
      yr = V.real(y + i),
      yi = V.imaginary(y + i);
    const re = V.mulAdd(xi, yi, V.mul(xr, yr)),
      im = V.mulSub(xi, yr, V.mul(xr, yi));
    const product = V.mulSub(f32x4.splat(cIm), im, V.mul(f32x4.splat(cRe), re));
    V.storeComplex(out + i, add ? V.add(product, V.real(out + i)) : product, zero);
  }
}

/** out = exp(c x) to the power 2^squarings, for real x. The series holds to 1e-8 for |c x| <= 1/8. */
export function complexExponential(
  out: usize,
  x: usize,
  cRe: f32,
  cIm: f32,
  squarings: i32,
  bytes: usize,
): void {
  const one = f32x4.splat(1),
    two = f32x4.splat(2);
  for (let i: usize = 0; i < bytes; i += 32) {
    const value = V.real(x + i);
    const tr = V.mul(value, f32x4.splat(cRe)),
      ti = V.mul(value, f32x4.splat(cIm));
    // Work on exp - 1, which keeps its relative precision through the squarings.
    let re = f32x4.splat(0),
      im = re;
    for (let order: f32 = 5; order > 0; order -= 1) {
      const inverse = f32x4.splat(1 / order);
      const sr = V.mul(V.add(one, re), inverse),
        si = V.mul(im, inverse);
      re = V.mulSub(ti, si, V.mul(tr, sr));
      im = V.mulAdd(ti, sr, V.mul(tr, si));
    }
    for (let k = 0; k < squarings; k++) {
      const nextRe = V.mulSub(im, im, V.mul(re, V.add(two, re)));
      im = V.mul(V.add(im, im), V.add(one, re));
      re = nextRe;
    }
    V.storeComplex(out + i, V.add(one, re), im);
  }
}
