// The reionization view's settings as @cmb/relike takes them, and as the command line does.
import { transpose } from "@cmb/core";
import { formatTable } from "@cmb/io";
import { type History, tableHistory, tanhHistory, twoStepHistory } from "@cmb/relike";
import type { Rows } from "./fields.ts";
import type { Settings } from "./settings.ts";

const HISTORY_FILE = "history.txt";

export interface ChosenHistory {
  readonly history: History;
  /** For `cmb relike eval`. */
  readonly flags: string;
  /** The files that those name. */
  readonly inputs?: Record<string, () => string>;
}

function tabulated(rows: Rows, given: Settings["fraction"]): ChosenHistory {
  const [z, xe] = transpose(rows);
  const fraction = given === "auto" ? undefined : given;
  const columns = [
    { name: "z", values: z },
    { name: "x_e", values: xe },
  ];
  return {
    history: tableHistory(z, xe, { fraction }),
    flags: fraction ? `${HISTORY_FILE} --fraction ${fraction}` : HISTORY_FILE,
    inputs: { [HISTORY_FILE]: () => formatTable(columns) },
  };
}

/** Undefined while a file is awaited. */
export function chosenHistory(settings: Settings): ChosenHistory | undefined {
  const { model, zRe, xeMin, knots, table, fraction } = settings;
  switch (model) {
    case "tanh":
      return { history: tanhHistory({ zRe }), flags: `--model tanh --z-re ${zRe}` };
    case "two-step":
      return {
        history: twoStepHistory({ zRe, xeMin }),
        flags: `--model two-step --z-re ${zRe} --xe-min ${xeMin}`,
      };
    case "knots":
      return tabulated(knots, "auto");
    case "file":
      return table.length > 0 ? tabulated(table, fraction) : undefined;
  }
}
