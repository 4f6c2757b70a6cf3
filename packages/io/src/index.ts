export * from "./getdist.ts";
export { formatNpy, type NpyArray, parseNpy } from "./npy.ts";
export {
  type Column,
  columnIndex,
  findColumn,
  formatTable,
  MAX_TABLE_CHARACTERS,
  parseTable,
  type Table,
} from "./table.ts";
