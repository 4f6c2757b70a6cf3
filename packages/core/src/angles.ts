export const RADIANS_PER_ARCMIN = Math.PI / 10800;

/** The amplitude that a Gaussian beam leaves at multipole l. */
export function gaussianBeamAt(fwhmArcmin: number, l: number): number {
  const variance = (fwhmArcmin * RADIANS_PER_ARCMIN) ** 2 / (8 * Math.LN2);
  return Math.exp(-0.5 * l * (l + 1) * variance);
}
