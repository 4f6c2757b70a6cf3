import { Band, createGrid, fromNdarray, norm, subtract, toHarmonics } from "@cmb/fields";
import { parseNpy } from "@cmb/io";
import { lensing } from "@cmb/operators";
import { expect, test } from "vitest";
import { referenceBytes } from "./reference.ts";

const grid = createGrid({ ny: 256, nx: 256, pixelArcmin: 2.5 });

function read(name: string) {
  const { data, shape } = parseNpy(referenceBytes(`cmblensing-jl/P/${name}.npy`));
  return fromNdarray(grid, { data, shape });
}

test("lensing matches CMBLensing.jl's LenseFlow to 0.6% below l = 3000", () => {
  const [ours, theirs] = [lensing(read("phi")).apply(read("unlensed_qu")), read("lensed_qu")].map(
    (field) => toHarmonics(field, new Band(grid, 3000)),
  );
  const difference = norm(subtract(ours, theirs)) / norm(theirs);
  console.log(`lensing differs by ${(100 * difference).toFixed(2)}%`);
  // LenseFlow itself is 0.4% from exact lensing.
  expect(difference).toBeLessThan(0.006);
});
