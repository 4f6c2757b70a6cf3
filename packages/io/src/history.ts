import { InputError } from "@cmb/core";
import { columnIndex, type Table } from "./table.ts";

const REDSHIFT_NAMES = ["z", "redshift"];
const ELECTRON_NAMES = ["x_e", "electron fraction", "ionization fraction", "ionized fraction"];
const HYDROGEN_NAMES = ["x_HII", "Q_HII", "Q"];
const NEUTRAL_NAMES = ["x_HI", "Q_HI", "neutral fraction"];

type Fraction = "electrons" | "hydrogen";

/** The columns z and x_e, found by name or, of two, by place; and what x_e counts, if that is known. */
export function historyColumns(
  table: Table,
  given?: Fraction,
): { z: number[]; xe: number[]; fraction?: Fraction } {
  const { columns, names } = table;
  const electrons = columnIndex(table, ELECTRON_NAMES);
  const neutral = columnIndex(table, NEUTRAL_NAMES);
  const hydrogen = columnIndex(table, HYDROGEN_NAMES) ?? neutral;
  const isHydrogen = hydrogen !== undefined && (electrons === undefined || given === "hydrogen");
  let [z, xe] = [columnIndex(table, REDSHIFT_NAMES), isHydrogen ? hydrogen : electrons];
  if (columns.length === 2 && columnIndex(table, ["a", "1+z", "z+1"]) === undefined) {
    z ??= xe === 0 ? 1 : 0;
    xe ??= 1 - z;
  }
  if (z === undefined || xe === undefined) {
    const found = names ? `the columns ${names.join(", ")}` : `${columns.length} unnamed column(s)`;
    throw new InputError(`The table has ${found}; give two, z and x_e, or name those in a header.`);
  }
  const fraction = given ?? (isHydrogen ? "hydrogen" : undefined);
  if (xe !== neutral) return { z: columns[z], xe: columns[xe], fraction };
  const excess = columns[xe].find((value) => value > 1.01);
  if (excess !== undefined)
    throw new InputError(`The neutral fraction is ${excess}; give it from 0 to 1, not in percent.`);
  return { z: columns[z], xe: columns[xe].map((value) => 1 - value), fraction: "hydrogen" };
}
