// npm runs this when it installs cmb from a git URL, which needs the command built. pnpm runs it
// after each install in a clone, which needs nothing.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The options of the user's own install would otherwise apply to npx and pnpm as well.
  const inherited = /^npm_config_(global|prefix|global_prefix|install_links)$/;
  const kept = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  // With CI set, pnpm replaces npm's node_modules without asking.
  const options = { env: { ...Object.fromEntries(kept), CI: "true" }, stdio: "inherit" };
  execSync(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts`, options);
  execSync(`npx -y ${packageManager} build --filter=@cmb/cli`, options);
}
