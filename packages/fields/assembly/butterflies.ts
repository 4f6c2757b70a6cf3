// In-place decimation-in-frequency passes over a panel: four independent lines, one to a lane,
// with 32 bytes to an element (four real parts, then four imaginary parts).
import { V } from "./simd";

class Butterfly {
  /** Stores output `k`, times its twiddle factor if `rotate`. */
  @inline static put(p: usize, re: v128, im: v128, twiddles: usize, k: usize, rotate: bool): void {
    if (rotate) {
      const cos = v128.load(twiddles + 32 * (k - 1));
      const sin = v128.load(twiddles + 32 * (k - 1) + 16);
      v128.store(p, V.mulSub(im, sin, V.mul(re, cos)));
      v128.store(p, V.mulAdd(re, sin, V.mul(im, cos)), 16);
    } else {
      v128.store(p, re);
      v128.store(p, im, 16);
    }
  }

  /** Stores u - iv as output `k` at `p`, and u + iv as output `mirror` at `q`. */
  @inline static putPair(
    p: usize,
    q: usize,
    ur: v128,
    ui: v128,
    vr: v128,
    vi: v128,
    twiddles: usize,
    k: usize,
    mirror: usize,
    rotate: bool,
  ): void {
    Butterfly.put(p, V.add(ur, vi), V.sub(ui, vr), twiddles, k, rotate);
    Butterfly.put(q, V.sub(ur, vi), V.add(ui, vr), twiddles, mirror, rotate);
  }

  @inline static radix2(p0: usize, step: usize, twiddles: usize, rotate: bool): void {
    const p1 = p0 + step;
    const ar = v128.load(p0),
      ai = v128.load(p0, 16),
      br = v128.load(p1),
      bi = v128.load(p1, 16);
    Butterfly.put(p0, V.add(ar, br), V.add(ai, bi), twiddles, 0, false);
    Butterfly.put(p1, V.sub(ar, br), V.sub(ai, bi), twiddles, 1, rotate);
  }

  @inline static radix3(p0: usize, step: usize, twiddles: usize, rotate: bool): void {
    const p1 = p0 + step,
      p2 = p1 + step;
    const half = f32x4.splat(0.5),
      sin = f32x4.splat(0.8660254037844386);
    const ar = v128.load(p0),
      ai = v128.load(p0, 16);
    const br = v128.load(p1),
      bi = v128.load(p1, 16),
      cr = v128.load(p2),
      ci = v128.load(p2, 16);
    const sr = V.add(br, cr),
      si = V.add(bi, ci);
    const vr = V.mul(sin, V.sub(br, cr)),
      vi = V.mul(sin, V.sub(bi, ci));
    Butterfly.put(p0, V.add(ar, sr), V.add(ai, si), twiddles, 0, false);
    Butterfly.putPair(
      p1,
      p2,
      V.mulSub(half, sr, ar),
      V.mulSub(half, si, ai),
      vr,
      vi,
      twiddles,
      1,
      2,
      rotate,
    );
  }

  @inline static radix4(p0: usize, step: usize, twiddles: usize, rotate: bool): void {
    const p1 = p0 + step,
      p2 = p1 + step,
      p3 = p2 + step;
    const ar = v128.load(p0),
      ai = v128.load(p0, 16),
      cr = v128.load(p2),
      ci = v128.load(p2, 16);
    const sr = V.add(ar, cr),
      si = V.add(ai, ci),
      ur = V.sub(ar, cr),
      ui = V.sub(ai, ci);
    const br = v128.load(p1),
      bi = v128.load(p1, 16),
      dr = v128.load(p3),
      di = v128.load(p3, 16);
    const tr = V.add(br, dr),
      ti = V.add(bi, di),
      vr = V.sub(br, dr),
      vi = V.sub(bi, di);
    Butterfly.put(p0, V.add(sr, tr), V.add(si, ti), twiddles, 0, false);
    Butterfly.put(p2, V.sub(sr, tr), V.sub(si, ti), twiddles, 2, rotate);
    Butterfly.putPair(p1, p3, ur, ui, vr, vi, twiddles, 1, 3, rotate);
  }

  @inline static radix5(p0: usize, step: usize, twiddles: usize, rotate: bool): void {
    const p1 = p0 + step,
      p2 = p1 + step,
      p3 = p2 + step,
      p4 = p3 + step;
    // Cosines and sines of one and two fifths of a turn.
    const cos1 = f32x4.splat(0.30901699437494745),
      cos2 = f32x4.splat(-0.8090169943749475);
    const sin1 = f32x4.splat(0.9510565162951535),
      sin2 = f32x4.splat(0.5877852522924731);
    const ar = v128.load(p0),
      ai = v128.load(p0, 16);
    const br = v128.load(p1),
      bi = v128.load(p1, 16),
      er = v128.load(p4),
      ei = v128.load(p4, 16);
    const s1r = V.add(br, er),
      s1i = V.add(bi, ei),
      d1r = V.sub(br, er),
      d1i = V.sub(bi, ei);
    const cr = v128.load(p2),
      ci = v128.load(p2, 16),
      dr = v128.load(p3),
      di = v128.load(p3, 16);
    const s2r = V.add(cr, dr),
      s2i = V.add(ci, di),
      d2r = V.sub(cr, dr),
      d2i = V.sub(ci, di);
    Butterfly.put(p0, V.add(ar, V.add(s1r, s2r)), V.add(ai, V.add(s1i, s2i)), twiddles, 0, false);
    Butterfly.putPair(
      p1,
      p4,
      V.mulAdd(cos2, s2r, V.mulAdd(cos1, s1r, ar)),
      V.mulAdd(cos2, s2i, V.mulAdd(cos1, s1i, ai)),
      V.mulAdd(sin2, d2r, V.mul(sin1, d1r)),
      V.mulAdd(sin2, d2i, V.mul(sin1, d1i)),
      twiddles,
      1,
      4,
      rotate,
    );
    Butterfly.putPair(
      p2,
      p3,
      V.mulAdd(cos1, s2r, V.mulAdd(cos2, s1r, ar)),
      V.mulAdd(cos1, s2i, V.mulAdd(cos2, s1i, ai)),
      V.mulSub(sin1, d2r, V.mul(sin2, d1r)),
      V.mulSub(sin1, d2i, V.mul(sin2, d1i)),
      twiddles,
      2,
      3,
      rotate,
    );
  }

  @inline static any(radix: usize, p: usize, step: usize, twiddles: usize, rotate: bool): void {
    if (radix == 4) Butterfly.radix4(p, step, twiddles, rotate);
    else if (radix == 2) Butterfly.radix2(p, step, twiddles, rotate);
    else if (radix == 3) Butterfly.radix3(p, step, twiddles, rotate);
    else Butterfly.radix5(p, step, twiddles, rotate);
  }

  /** Splits every block of `radix * step` bytes. The first butterfly of each needs no twiddles. */
  @inline static pass(radix: usize, panel: usize, end: usize, step: usize, twiddles: usize): void {
    for (let p = panel; p < end; p += radix * step) Butterfly.any(radix, p, step, 0, false);
    if (step == 32) return;
    for (let block = panel; block < end; block += radix * step) {
      for (let p = block + 32, t = twiddles; p < block + step; p += 32, t += 32 * (radix - 1)) {
        Butterfly.any(radix, p, step, t, true);
      }
    }
  }
}

function pass2(panel: usize, end: usize, step: usize, twiddles: usize): void {
  Butterfly.pass(2, panel, end, step, twiddles);
}
function pass3(panel: usize, end: usize, step: usize, twiddles: usize): void {
  Butterfly.pass(3, panel, end, step, twiddles);
}
function pass4(panel: usize, end: usize, step: usize, twiddles: usize): void {
  Butterfly.pass(4, panel, end, step, twiddles);
}
function pass5(panel: usize, end: usize, step: usize, twiddles: usize): void {
  Butterfly.pass(5, panel, end, step, twiddles);
}

/** Transforms the `n` elements of a panel, leaving them in digit-reversed order. */
export function transformPanel(panel: usize, n: usize, radices: usize, twiddles: usize): void {
  const end = panel + 32 * n;
  for (let step: usize = 32 * n; step > 32; radices += 4) {
    const radix = load<usize>(radices);
    step /= radix;
    if (radix == 4) pass4(panel, end, step, twiddles);
    else if (radix == 2) pass2(panel, end, step, twiddles);
    else if (radix == 3) pass3(panel, end, step, twiddles);
    else pass5(panel, end, step, twiddles);
    twiddles += (step - 32) * (radix - 1);
  }
}
