import { integrate, linspace } from "@cmb/core";
import { expect, it } from "vitest";
import {
  fiducialLinearPower,
  flatBackground,
  opticalDepthPerRedshift,
  planck2018,
  SPEED_OF_LIGHT_KM_S,
} from "../src/index.ts";

it("has the distances of a universe of matter alone", () => {
  const background = flatBackground({ ...planck2018, H0: 100, ombh2: 0.05, omch2: 0.95, mnu: 0 });
  for (const z of [0.001, 1, 8]) {
    const exact = (SPEED_OF_LIGHT_KM_S / 50) * (1 - 1 / Math.sqrt(1 + z));
    // Radiation is up to 4e-4 of the density.
    expect(background.comovingDistanceMpc(z) / exact).toBeCloseTo(1, 3);
  }
});

it("has the closed-form optical depth of sudden reionization", () => {
  const background = flatBackground();
  const { omegaMatter, thomsonPerMpc } = background;
  const expansion = Math.sqrt(omegaMatter * 9 ** 3 + 1 - omegaMatter);
  const exact =
    ((2 * thomsonPerMpc * SPEED_OF_LIGHT_KM_S) / (3 * omegaMatter * 67.36)) * (expansion - 1);
  const tau = integrate((z) => opticalDepthPerRedshift(background, z), [0, 1, 3, 8]);
  // Radiation, which the closed form leaves out, lowers it by 7e-4.
  expect(tau / exact).toBeCloseTo(1, 2);
  expect(tau).toBeCloseTo(0.056, 2);
});

it("has Planck's σ8, 0.8111, and grows with the scale factor at early times", () => {
  const power = fiducialLinearPower();
  const today = power.atRedshift(0);
  const variance = integrate(
    (logK) => {
      const k = Math.exp(logK);
      const x = (8 * k) / 0.6736;
      return (
        (k ** 3 * today(k) * ((3 * (Math.sin(x) - x * Math.cos(x))) / x ** 3) ** 2) /
        (2 * Math.PI ** 2)
      );
    },
    linspace(-9, 3, 200),
  );
  expect(Math.sqrt(variance)).toBeCloseTo(0.8111, 3);
  // Radiation and neutrinos slow the growth by about 1%.
  expect(power.atRedshift(5)(0.01) / power.atRedshift(11)(0.01) / 4).toBeCloseTo(1, 1);
});

it("refuses impossible parameters", () => {
  expect(() => flatBackground({ ...planck2018, H0: -70 })).toThrow(/H0 is -70/);
});
