// The library is CommonJS, and a bundled `import("yaml")` would have no named exports.
export { parseDocument, stringify } from "yaml";
