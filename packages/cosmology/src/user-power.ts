import { InputError, linspace } from "@cmb/core";
import { planck2018 } from "./background.ts";
import { findSymbol, headerError, type NamedColumns, risingOrder } from "./columns.ts";
import { fiducialLinearPower, linearPower, type MatterPowerTable } from "./matter-power.ts";

const HEADERS = '"# k/h P" (h/Mpc, as in CAMB) or "# k[1/Mpc] P"';
const REDSHIFT = /\b(?:z|redshift)\s*=\s*(\d*\.?\d+(?:e[-+]?\d+)?)/i;
/** In 1/Mpc: the least that a table must span, from before the turnover to past the wiggles. */
const SPAN = { first: 0.005, last: 0.5 };
/** At k = 0.5/Mpc and z = 0 halos raise P about threefold; a change of tilt does far less. */
const NONLINEAR_RISE = 2;
/** How far P may lie from Planck's. Less if z = 0 is only assumed, since growth alone moves it. */
const PLAUSIBLE_FACTOR = { statedRedshift: 3, assumedRedshift: 1.5 };

const redshiftIn = (text: string) => Number(REDSHIFT.exec(text)?.[1]);

/** The columns of P by rising redshift: those named as "z=1", or else the one named P. */
function powerColumns(table: NamedColumns) {
  const named = (table.names ?? []).map((name, index) => ({ index, z: redshiftIn(name) }));
  const columns = named.filter(({ z }) => z >= 0).sort((a, b) => a.z - b.z);
  const twin = columns.find(({ z }, j) => z === columns[j + 1]?.z);
  if (twin) throw new InputError(`Two columns are for z = ${twin.z}; keep one.`);
  if (columns.length > 0) return columns;
  const index = findSymbol(table, /^(pk?(lin|linear)?|power)$/);
  if (index === undefined) throw headerError(table, HEADERS);
  return [{ index, z: table.comments?.map(redshiftIn).find((z) => z >= 0) ?? NaN }];
}

/** P over Planck's at the table's lowest redshift, at even steps in ln k across `SPAN`. */
function ratiosToPlanck(table: MatterPowerTable): number[] {
  const [ours, theirs] = [fiducialLinearPower(), linearPower(table)].map((power) =>
    power.atRedshift(table.redshifts[0]),
  );
  return linspace(Math.log(SPAN.first), Math.log(SPAN.last), 15)
    .map(Math.exp)
    .map((k) => theirs(k) / ours(k));
}

function checkPlausible(table: MatterPowerTable, factor: number): void {
  const [first, last] = [table.kPerMpc[0], table.kPerMpc[table.kPerMpc.length - 1]];
  if (first > SPAN.first || last < SPAN.last) {
    throw new InputError(
      `P(k) runs from k = ${first.toPrecision(2)} to ${last.toPrecision(2)} per Mpc; extend it to at least ${SPAN.first} to ${SPAN.last}.`,
    );
  }
  const ratios = ratiosToPlanck(table);
  const [linear, smallScale] = [ratios[7], ratios[14]];
  if (smallScale > NONLINEAR_RISE * linear) {
    throw new InputError(
      `P(k) has ${(smallScale / linear).toPrecision(2)} times the linear power at k = ${SPAN.last} per Mpc, as a non-linear spectrum does; give the linear one.`,
    );
  }
  if (!(Math.max(linear, 1 / linear) <= factor)) {
    throw new InputError(
      `P(k) is ${linear.toPrecision(2)} times Planck's at z = ${table.redshifts[0]}; check its units, and state its redshift in a line such as "# z = 1".`,
    );
  }
}

export interface UserPower {
  readonly table: MatterPowerTable;
  /** The units and redshifts in words, to tell the user. */
  readonly description: string;
}

/**
 * Converts a linear P(k) in named columns to 1/Mpc and Mpc³. The name of the k column says whether
 * it is in h/Mpc; for a bare "k", the units are those under which P has the shape of Planck's.
 */
export function readMatterPower(table: NamedColumns, h = planck2018.H0 / 100): UserPower {
  const kIndex = findSymbol(table, /^k(h|overh|hmpc|mpc|1mpc)?$/);
  if (kIndex === undefined) throw headerError(table, HEADERS);
  const columns = powerColumns(table);
  const rows = risingOrder(table.columns[kIndex]);
  const sorted = (index: number) => rows.map((row) => table.columns[index][row]);
  const ks = sorted(kIndex);
  const powers = columns.map(({ index }) => sorted(index));
  const bad = ks.findIndex((k, i) => !(k > (ks[i - 1] ?? 0)) || powers.some((row) => row[i] <= 0));
  if (bad >= 0)
    throw new InputError(
      `The row with k = ${ks[bad]} is repeated or not positive; correct or remove it.`,
    );

  const inUnits = (scale: number): MatterPowerTable => ({
    kPerMpc: ks.map((k) => k * scale),
    redshifts: columns.map(({ z }) => z || 0),
    powerMpc3: powers.map((row) => row.map((power) => power / scale ** 3)),
  });
  // The wrong units tilt P about its turnover, and non-linear growth spares those scales.
  const tilt = (scale: number) => {
    const ratios = ratiosToPlanck(inUnits(scale));
    return Math.abs(Math.log(ratios[9] / ratios[0]));
  };
  const kName = table.names?.[kIndex] ?? "";
  const hasH = /h/i.test(kName) || (!/mpc/i.test(kName) && tilt(h) < tilt(1));
  const power = inUnits(hasH ? h : 1);
  const isStated = columns[0].z >= 0;
  checkPlausible(
    power,
    isStated ? PLAUSIBLE_FACTOR.statedRedshift : PLAUSIBLE_FACTOR.assumedRedshift,
  );
  const units = hasH
    ? `h/Mpc and (Mpc/h)^3, with h = ${Number(h.toPrecision(6))}`
    : "1/Mpc and Mpc^3";
  const redshifts =
    columns.length > 1 ? `${columns.length} redshifts` : `z = ${power.redshifts[0]}`;
  return { table: power, description: `linear P(k) in ${units}, at ${redshifts}` };
}
