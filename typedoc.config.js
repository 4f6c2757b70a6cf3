import { Converter, PageEvent } from "typedoc";

/** Rules, and the sections that only repeat the signature above them. */
const REDUNDANT = [
  /^\*{3}\n\n/gm,
  /^#{4,} (Returns|Inherited from|Overrides)\n\n.+\n(\n(?=#)|(?![^]))/gm,
  /^#{4,} (Type )?Parameters\n\n(?!.*Description)(\|.*\n)+\n/gm,
];

/** Names each module as it is imported, and keeps the pages short. */
function compact(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) module.name = `@cmb/${module.name.replace("/src", "")}`;
  });
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = REDUNDANT.reduce((text, pattern) => text.replace(pattern, ""), page.contents);
  });
}

export default {
  name: "API reference",
  entryPoints: [
    "packages/*/src/index.ts",
    "packages/core/src/matrix.ts",
    "packages/analysis/src/planck.ts",
  ],
  plugin: ["typedoc-plugin-markdown", compact],
  out: "docs/api",
  readme: "none",
  router: "module",
  flattenOutputFiles: true,
  excludeScopesInPaths: true,
  excludeInternal: true,
  excludeExternals: true,
  disableSources: true,
  skipErrorChecking: true,
  validation: { notExported: false },
  logLevel: "Warn",
  groupOrder: ["Functions", "Variables", "Classes", "*"],
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandParameters: true,
  expandObjects: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeAliasPropertiesFormat: "table",
  propertyMembersFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
};
