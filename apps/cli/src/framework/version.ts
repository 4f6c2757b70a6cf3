/** The release and a digest of the libraries' sources, filled in by the build. */
export const programVersion = process.env.CMB_BUILD_VERSION ?? "unbuilt";
