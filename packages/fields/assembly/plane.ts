// A plane is rows of interleaved complex float32, `pitch` bytes apart; see src/plane.ts.
import { V } from "./simd";

/** Columns and rows by which a plane repeats its start past its end, to spare kernels the wrap. */
const HALO: usize = 6;

export function clearPadding(plane: usize, ny: usize, nx: usize, pitch: usize, bytes: usize): void {
  for (let row = plane; row < plane + ny * pitch; row += pitch) {
    for (let p = row + 8 * nx; p < row + pitch; p += 8) store<u64>(p, 0);
  }
  memory.fill(plane + ny * pitch, 0, bytes - ny * pitch);
}

export function fillHalo(plane: usize, ny: usize, nx: usize, pitch: usize): void {
  for (let row = plane; row < plane + ny * pitch; row += pitch) {
    for (let p = row; p < row + 8 * HALO; p += 16) v128.store(p + 8 * nx, v128.load(p));
  }
  memory.copy(plane + ny * pitch, plane, HALO * pitch);
}

/** The transpose of fillHalo. */
export function foldHalo(plane: usize, ny: usize, nx: usize, pitch: usize): void {
  for (let p = plane; p < plane + HALO * pitch; p += 16) V.accumulate(p, v128.load(p + ny * pitch));
  for (let row = plane; row < plane + ny * pitch; row += pitch) {
    for (let p = row; p < row + 8 * HALO; p += 16) V.accumulate(p, v128.load(p + 8 * nx));
  }
}
