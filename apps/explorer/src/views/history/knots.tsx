import type { Interval } from "@cmb/plots";
import { knotRange, moveKnot, withEndsPinned, withNewKnot } from "../../state/knots.ts";
import { type Bound, KNOT_LIMITS } from "../../state/settings.ts";
import { NumberTable } from "../../ui/number-table.tsx";

const KEY_STEPS = new Map([
  ["ArrowLeft", [-0.1, 0]],
  ["ArrowRight", [0.1, 0]],
  ["ArrowDown", [0, -0.01]],
  ["ArrowUp", [0, 0.01]],
]);

/** Handles to drag, or to move with the arrow keys, over a plot whose axes span `z` and `xe`. */
export function KnotHandles({ settings, change, z, xe }: Bound & { z: Interval; xe: Interval }) {
  const { knots } = settings;
  const percent = (value: number, [start, end]: Interval) =>
    `${(100 * (value - start)) / (end - start)}%`;
  const valueAt = (share: number, [start, end]: Interval) => start + share * (end - start);
  const handles = knots.map((knot, index) => {
    const move = (place: number[]) => change({ knots: moveKnot(knots, index, place) });
    return (
      <button
        class="knot"
        style={{ left: percent(knot[0], z), bottom: percent(knot[1], xe) }}
        aria-label={`Knot ${index + 1}, at z = ${knot[0]} and x_e = ${knot[1]}; move it with the arrow keys`}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          const area = currentTarget.parentElement?.getBoundingClientRect();
          if (!area || !currentTarget.hasPointerCapture(pointerId)) return;
          const [across, up] = [clientX - area.left, area.bottom - clientY];
          move([valueAt(across / area.width, z), valueAt(up / area.height, xe)]);
        }}
        onKeyDown={(event) => {
          const step = KEY_STEPS.get(event.key);
          if (!step) return;
          event.preventDefault();
          move(knot.map((value, column) => value + step[column] * (event.shiftKey ? 10 : 1)));
        }}
      />
    );
  });
  return <>{handles}</>;
}

const COLUMNS = [
  { name: "Redshift", heading: "z" },
  {
    name: "x_e",
    heading: (
      <>
        x<sub>e</sub>
      </>
    ),
  },
];

export const KnotControls = ({ settings: { knots }, change }: Bound) => (
  <>
    <small>Drag the knots on the plot, or type them here.</small>
    <NumberTable
      noun="knot"
      columns={COLUMNS}
      rows={knots}
      limits={KNOT_LIMITS}
      bounds={(index, column) => knotRange(knots, index, column)}
      withNewRow={withNewKnot}
      onChange={(edited) => change({ knots: withEndsPinned(edited) })}
    />
  </>
);
