import type { Bounds } from "@cmb/core";
import type { ComponentChildren } from "preact";
import type { Rows } from "../state/fields.ts";
import { NumberBox } from "./inputs.tsx";

interface Props {
  /** What a row is, such as "band". */
  readonly noun: string;
  readonly columns: readonly { name: string; heading: ComponentChildren }[];
  readonly rows: Rows;
  readonly limits: { readonly least: number; readonly most: number };
  readonly bounds?: (row: number, column: number) => Bounds;
  readonly withNewRow: (rows: Rows) => Rows;
  readonly onChange: (rows: Rows) => void;
}

/** Rows of numbers to edit, add to and remove from. */
export function NumberTable({ noun, columns, rows, limits, bounds, withNewRow, onChange }: Props) {
  const body = rows.map((row, i) => (
    <tr>
      {row.map((value, j) => (
        <td>
          <NumberBox
            name={`${columns[j].name} of ${noun} ${i + 1}`}
            value={value}
            bounds={bounds?.(i, j)}
            onChange={(next) => onChange(rows.with(i, row.with(j, next)))}
          />
        </td>
      ))}
      <td>
        <button
          class="quiet"
          aria-label={`Remove ${noun} ${i + 1}`}
          disabled={rows.length <= limits.least}
          onClick={() => onChange(rows.toSpliced(i, 1))}
        >
          ×
        </button>
      </td>
    </tr>
  ));
  return (
    <div>
      <div class="scrolls">
        <table class="editable">
          <thead>
            <tr>
              {columns.map(({ heading }) => (
                <th>{heading}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>{body}</tbody>
        </table>
      </div>
      <button disabled={rows.length >= limits.most} onClick={() => onChange(withNewRow(rows))}>
        Add a {noun}
      </button>
    </div>
  );
}
