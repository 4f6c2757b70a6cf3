import { execute, setting } from "./measure.ts";

/** In seconds. `fft512` is the unit U. */
export type PeerTimes = Record<"fft512" | "fft1024" | "lens" | "adjoint", number>;

let measured: PeerTimes | undefined;

export function peerTimes(): PeerTimes {
  const python = setting("CMB_PYTHON", "a Python with numpy, pyfftw and ducc0");
  return (measured ??= JSON.parse(execute(python, ["bench/peers.py"]).stdout) as PeerTimes);
}
