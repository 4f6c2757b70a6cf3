export { type CommandEntry, type Context, defineCommand, type Report } from "./command.ts";
export type { InputFiles } from "./files.ts";
export { formatTable } from "./format.ts";
export { group, type Option, option, type SettingsOf } from "./options.ts";
export { note, startProgress } from "./progress.ts";
export { suggest } from "./suggest.ts";
