/** A function of one real variable. */
export type Curve = (x: number) => number;

type Samples = ArrayLike<number>;

// Every interpolant here takes strictly rising `x`, passes through its points, and continues as a
// straight line beyond them.

export function linearInterpolation(x: Samples, y: Samples): Curve {
  if (x.length === 1) return () => y[0];
  const locate = intervalFinder(x);
  return (at) => {
    const i = locate(at);
    return y[i] + ((y[i + 1] - y[i]) * (at - x[i])) / (x[i + 1] - x[i]);
  };
}

/** The cubic spline, with continuous curvature. Exact for cubics. */
export const cubicSpline = (x: Samples, y: Samples): Curve => hermite(x, y, splineSlopes(x, y));

/**
 * A cubic spline that does not ring at steps and corners: Hyman's filter (1983) on its slopes,
 * relaxed where neighbouring points bend alike so that smooth peaks keep their height.
 */
export function shapePreservingSpline(x: Samples, y: Samples): Curve {
  const slopes = splineSlopes(x, y);
  const secants = secantSlopes(x, y);
  const secant = (i: number) => secants[Math.max(0, Math.min(i, secants.length - 1))];
  const bend = (i: number) => secant(i) - secant(i - 1);
  for (let i = 0; i < x.length && x.length > 2; i++) {
    // Near an end, the three bends are the nearest three that there are.
    const middle = Math.max(2, Math.min(i, x.length - 3));
    const [before, here, after] = [bend(middle - 1), bend(middle), bend(middle + 1)];
    // A smooth curve bends the same way at a neighbour; a step or a straight run does not.
    const echo = before * after === 0 ? 0 : Math.max(0, before / here, after / here);
    const slack = here === 0 ? 0 : Math.abs(here) * Math.min(1, echo);
    const [left, right] = [secant(i - 1), secant(i)];
    const steepest = 3 * Math.min(Math.abs(left), Math.abs(right));
    const lowest = (left > 0 && right > 0 ? 0 : -steepest) - slack;
    const highest = (left < 0 && right < 0 ? 0 : steepest) + slack;
    slopes[i] = Math.max(lowest, Math.min(slopes[i], highest));
  }
  return hermite(x, y, slopes);
}

/** Finds the interval that holds a point, or the nearest: evenly spaced buckets, then bisection. */
function intervalFinder(x: Samples): (at: number) => number {
  const last = x.length - 2;
  const buckets = 2 * x.length;
  const start = x[0];
  const scale = buckets / (x[last + 1] - start);
  const firstIn = new Int32Array(buckets + 1);
  for (let bucket = 0, i = 0; bucket <= buckets; bucket++) {
    while (i < last && (x[i + 1] - start) * scale < bucket) i++;
    firstIn[bucket] = i;
  }
  return (at) => {
    const bucket = Math.max(0, Math.min((at - start) * scale, buckets - 1)) | 0;
    let low = firstIn[bucket];
    let high = firstIn[bucket + 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (x[middle] <= at) low = middle;
      else high = middle - 1;
    }
    return low;
  };
}

function hermite(knots: Samples, values: Samples, slopes: Float64Array): Curve {
  if (knots.length === 1) return () => values[0];
  const x = new Float64Array(knots);
  const y = new Float64Array(values);
  const locate = intervalFinder(x);
  return (at) => {
    const i = locate(at);
    const width = x[i + 1] - x[i];
    const t = (at - x[i]) / width;
    if (t <= 0) return y[i] + slopes[i] * (at - x[i]);
    if (t >= 1) return y[i + 1] + slopes[i + 1] * (at - x[i + 1]);
    const rise = y[i + 1] - y[i];
    const bulge = (1 - t) * (slopes[i] * width - rise) - t * (slopes[i + 1] * width - rise);
    return y[i] + t * (rise + (1 - t) * bulge);
  };
}

function secantSlopes(x: Samples, y: Samples): Float64Array {
  const secants = new Float64Array(x.length - 1);
  for (let i = 0; i < secants.length; i++) secants[i] = (y[i + 1] - y[i]) / (x[i + 1] - x[i]);
  return secants;
}

/** The slope at `end` of the polynomial through up to four points, going inward by `step`. */
function endSlope(x: Samples, y: Samples, end: number, step: 1 | -1): number {
  const count = Math.min(4, x.length);
  const knot = (i: number) => x[end + step * i];
  const differences = Array.from({ length: count }, (_, i) => y[end + step * i]);
  let slope = 0;
  for (let order = 1, factor = 1; order < count; factor *= knot(0) - knot(order++)) {
    for (let i = 0; i + order < count; i++) {
      differences[i] = (differences[i + 1] - differences[i]) / (knot(i + order) - knot(i));
    }
    slope += factor * differences[0];
  }
  return slope;
}

/** Solves the tridiagonal conditions for continuous curvature by the Thomas algorithm. */
function splineSlopes(x: Samples, y: Samples): Float64Array {
  const last = x.length - 1;
  const secants = secantSlopes(x, y);
  const slopes = new Float64Array(x.length);
  const upper = new Float64Array(x.length);
  slopes[0] = endSlope(x, y, 0, 1);
  slopes[last] = endSlope(x, y, last, -1);
  for (let i = 1; i < last; i++) {
    const before = x[i] - x[i - 1];
    const after = x[i + 1] - x[i];
    const pivot = 2 * (before + after) - after * upper[i - 1];
    upper[i] = before / pivot;
    slopes[i] =
      (3 * (after * secants[i - 1] + before * secants[i]) - after * slopes[i - 1]) / pivot;
  }
  for (let i = last - 1; i > 0; i--) slopes[i] -= upper[i] * slopes[i + 1];
  return slopes;
}
