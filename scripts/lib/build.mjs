import { createHash } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installPackages } from "./packages.mjs";
import { output, root, run, runPackage } from "./process.mjs";
import { compilerEnvironment } from "./toolchain.mjs";

/**
 * @param {string} target a target of CMakeLists.txt
 * @param {"Release" | "Sanitize"} [type]
 * @returns {string} the build folder
 */
export function compile(target, type = "Release") {
  const env = compilerEnvironment();
  // CMake cannot change compilers in place, so each toolchain gets its own folder.
  const toolchain = `${output("em-config", ["EMSCRIPTEN_ROOT"], env)}${env.SPAMLAB_LIBRARIES}`;
  const digest = createHash("sha256").update(toolchain).digest("hex").slice(0, 8);
  const folder = join(root, "build", `${type.toLowerCase()}-${digest}`);
  const options = ["-G", "Ninja", `-DCMAKE_BUILD_TYPE=${type}`, "--log-level=WARNING"];
  run("emcmake", ["cmake", "-B", folder, ...options], env);
  run("cmake", ["--build", folder, "--target", target], env);
  return folder;
}

/** Builds everything that ships, into dist/. */
export function build() {
  compilerEnvironment();
  installPackages();
  const compiled = join(compile("core"), "core");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  cpSync(compiled, join(root, "dist", "core"), { recursive: true });
  run(process.execPath, ["scripts/package.mjs"]);
  run(process.execPath, ["scripts/example.mjs"]);
  runPackage("vite", ["build", "web/app", "--logLevel", "warn"]);
  run(process.execPath, ["scripts/licenses.mjs"], compilerEnvironment());
}
