// Between a band's packed half-plane of modes (src/band.ts) and a full Fourier plane:
//   plane(l) = w(l) (E(l) + i B(l)),  with E(-l) = conj E(l), and the same for B.
// w is 1 for spin 0, i(lx + i ly) for spin 1 (a gradient), and exp(2i atan2(lx, ly)) for spin 2,
// times the separable weights. Only spin 2 has a B. Column nx stands in for the mirror of column 0.
import { V } from "./simd";

class Modes {
  @inline static reversed(v: v128): v128 {
    return f32x4.shuffle(v, v, 3, 2, 1, 0);
  }

  @inline static addComplex(address: usize, re: v128, im: v128): void {
    V.accumulate(address, V.zipLow(re, im));
    V.accumulate(address + 16, V.zipHigh(re, im));
  }

  /** A run is three int32: ky, its first kx, and its count of modes. */
  @inline static copy(
    spin: i32,
    pack: bool,
    plane: usize,
    ny: i32,
    nx: i32,
    pitch: usize,
    e: usize,
    b: usize,
    half: usize,
    runs: usize,
    stepY: f32,
    stepX: f32,
    weightsY: usize,
    weightsX: usize,
  ): void {
    const zero = f32x4.splat(0),
      one = f32x4.splat(1),
      lanes = i32x4(0, 1, 2, 3);
    for (const end = e + half; e < end; runs += 12) {
      const ky = load<i32>(runs),
        first = load<i32>(runs, 4),
        stop = first + load<i32>(runs, 8);
      const ly = f32x4.splat(<f32>ky * stepY);
      const weightY = v128.load_splat<f32>(weightsY + 4 * ky);
      let direct = plane + pitch * ky + 8 * (first < 0 ? nx + first : first);
      let mirror = plane + pitch * ((ny - ky) % ny) + 8 * ((first < 0 ? -first : nx - first) - 3);
      for (let k = first; k < stop; k += 4, direct += 32, mirror -= 32, e += 16, b += 16) {
        const kx = i32x4.add(i32x4.splat(k), lanes);
        const lx = V.mul(f32x4.convert_i32x4_s(kx), f32x4.splat(stepX));
        const l2 = V.mulAdd(lx, lx, V.mul(ly, ly));
        const isMean = f32x4.eq(l2, zero);
        let weight = V.mul(weightY, v128.load(weightsX + 4 * k));
        weight = v128.and(weight, i32x4.lt_s(kx, i32x4.splat(stop)));
        // The mean is its own mirror, so it is visited twice.
        if (ky == 0)
          weight = V.mul(weight, v128.bitselect(f32x4.splat(Mathf.SQRT1_2), one, isMean));

        let wr = weight,
          wi = zero;
        if (spin == 1) {
          wr = f32x4.neg(V.mul(weight, ly));
          wi = V.mul(weight, lx);
        } else if (spin == 2) {
          const guard = v128.and(one, isMean);
          const scale = f32x4.div(weight, V.add(l2, guard));
          wr = V.mul(scale, V.mulSub(lx, lx, V.mulAdd(ly, ly, guard)));
          wi = V.mul(scale, V.mul(lx, V.add(ly, ly)));
        }
        const mirrorWr = spin == 1 ? f32x4.neg(wr) : wr;
        const mirrorWi = spin == 1 ? f32x4.neg(wi) : wi;
        if (pack) Modes.packFour(spin, direct, mirror, e, b, half, wr, wi, mirrorWr, mirrorWi);
        else Modes.unpackFour(spin, direct, mirror, e, b, half, wr, wi, mirrorWr, mirrorWi);
      }
    }
  }

  // It adds to the plane, since the empty slots that end a run may lie over other modes.
  @inline static unpackFour(
    spin: i32,
    direct: usize,
    mirror: usize,
    e: usize,
    b: usize,
    half: usize,
    wr: v128,
    wi: v128,
    mirrorWr: v128,
    mirrorWi: v128,
  ): void {
    const er = v128.load(e),
      ei = v128.load(e + half);
    const br = spin == 2 ? v128.load(b) : f32x4.splat(0);
    const bi = spin == 2 ? v128.load(b + half) : f32x4.splat(0);
    const dr = V.sub(er, bi),
      di = V.add(ei, br),
      mr = V.add(er, bi),
      mi = V.sub(br, ei);
    Modes.addComplex(direct, V.mulSub(wi, di, V.mul(wr, dr)), V.mulAdd(wi, dr, V.mul(wr, di)));
    Modes.addComplex(
      mirror,
      Modes.reversed(V.mulSub(mirrorWi, mi, V.mul(mirrorWr, mr))),
      Modes.reversed(V.mulAdd(mirrorWi, mr, V.mul(mirrorWr, mi))),
    );
  }

  @inline static packFour(
    spin: i32,
    direct: usize,
    mirror: usize,
    e: usize,
    b: usize,
    half: usize,
    wr: v128,
    wi: v128,
    mirrorWr: v128,
    mirrorWi: v128,
  ): void {
    const pr = V.real(direct),
      pi = V.imaginary(direct);
    const qr = Modes.reversed(V.real(mirror)),
      qi = Modes.reversed(V.imaginary(mirror));
    const dr = V.mulAdd(wi, pi, V.mul(wr, pr)),
      di = V.mulSub(wi, pr, V.mul(wr, pi));
    const mr = V.mulAdd(mirrorWi, qi, V.mul(mirrorWr, qr)),
      mi = V.mulSub(mirrorWi, qr, V.mul(mirrorWr, qi));
    v128.store(e, V.add(dr, mr));
    v128.store(e + half, V.sub(di, mi));
    if (spin != 2) return;
    v128.store(b, V.add(di, mi));
    v128.store(b + half, V.sub(mr, dr));
  }

  @inline static copyAnySpin(
    spin: i32,
    pack: bool,
    plane: usize,
    ny: i32,
    nx: i32,
    pitch: usize,
    e: usize,
    b: usize,
    half: usize,
    runs: usize,
    stepY: f32,
    stepX: f32,
    weightsY: usize,
    weightsX: usize,
  ): void {
    if (spin == 0)
      Modes.copy(0, pack, plane, ny, nx, pitch, e, b, half, runs, stepY, stepX, weightsY, weightsX);
    else if (spin == 1)
      Modes.copy(1, pack, plane, ny, nx, pitch, e, b, half, runs, stepY, stepX, weightsY, weightsX);
    else
      Modes.copy(2, pack, plane, ny, nx, pitch, e, b, half, runs, stepY, stepX, weightsY, weightsX);
  }
}

/** Adds the modes to a plane of zeros. */
export function unpackModes(
  spin: i32,
  plane: usize,
  ny: i32,
  nx: i32,
  pitch: usize,
  e: usize,
  b: usize,
  half: usize,
  runs: usize,
  stepY: f32,
  stepX: f32,
  weightsY: usize,
  weightsX: usize,
): void {
  Modes.copyAnySpin(
    spin,
    false,
    plane,
    ny,
    nx,
    pitch,
    e,
    b,
    half,
    runs,
    stepY,
    stepX,
    weightsY,
    weightsX,
  );
  for (let row = plane; row < plane + pitch * ny; row += pitch) {
    V.accumulate(row, v128.load64_zero(row + 8 * nx));
    store<u64>(row + 8 * nx, 0);
  }
}

/** The transpose of unpackModes. It writes to the plane's padding. */
export function packModes(
  spin: i32,
  plane: usize,
  ny: i32,
  nx: i32,
  pitch: usize,
  e: usize,
  b: usize,
  half: usize,
  runs: usize,
  stepY: f32,
  stepX: f32,
  weightsY: usize,
  weightsX: usize,
): void {
  for (let row = plane; row < plane + pitch * ny; row += pitch) {
    store<u64>(row + 8 * nx, load<u64>(row));
  }
  Modes.copyAnySpin(
    spin,
    true,
    plane,
    ny,
    nx,
    pitch,
    e,
    b,
    half,
    runs,
    stepY,
    stepX,
    weightsY,
    weightsX,
  );
}
