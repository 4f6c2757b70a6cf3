packages:
  - packages/*
  - apps/*
  - examples/*
verifyDepsBeforeRun: install
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
overrides:
  # Later releases of this dependency of ESLint (for its --cache) need Node 22.
  file-entry-cache: ^8.0.0
  # The same holds for this one.
  knip>strip-json-comments: ~5.0.3
