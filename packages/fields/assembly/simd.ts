/** Short names for four-lane float arithmetic. */
export class V {
  @inline static add(a: v128, b: v128): v128 {
    return f32x4.add(a, b);
  }
  @inline static sub(a: v128, b: v128): v128 {
    return f32x4.sub(a, b);
  }
  @inline static mul(a: v128, b: v128): v128 {
    return f32x4.mul(a, b);
  }
  /** c + a b, in two roundings: a fused one would give different digits on different CPUs. */
  @inline static mulAdd(a: v128, b: v128, c: v128): v128 {
    return f32x4.add(c, f32x4.mul(a, b));
  }
  /** c - a b */
  @inline static mulSub(a: v128, b: v128, c: v128): v128 {
    return f32x4.sub(c, f32x4.mul(a, b));
  }
  @inline static zipLow(a: v128, b: v128): v128 {
    return f32x4.shuffle(a, b, 0, 4, 1, 5);
  }
  @inline static zipHigh(a: v128, b: v128): v128 {
    return f32x4.shuffle(a, b, 2, 6, 3, 7);
  }
  @inline static evens(a: v128, b: v128): v128 {
    return f32x4.shuffle(a, b, 0, 2, 4, 6);
  }
  @inline static odds(a: v128, b: v128): v128 {
    return f32x4.shuffle(a, b, 1, 3, 5, 7);
  }

  /** The real parts of the four interleaved complex numbers at `address`. */
  @inline static real(address: usize): v128 {
    return V.evens(v128.load(address), v128.load(address, 16));
  }
  @inline static imaginary(address: usize): v128 {
    return V.odds(v128.load(address), v128.load(address, 16));
  }
  @inline static storeComplex(address: usize, re: v128, im: v128): void {
    v128.store(address, V.zipLow(re, im));
    v128.store(address, V.zipHigh(re, im), 16);
  }
  @inline static accumulate(address: usize, value: v128): void {
    v128.store(address, V.add(v128.load(address), value));
  }
}
