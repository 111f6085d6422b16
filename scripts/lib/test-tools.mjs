import { join } from "node:path";
import { findProgram, isExecutable, output, run, runPackage, StepError } from "./process.mjs";
import { install } from "./toolchain.mjs";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const macPaths = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** @returns {Promise<string>} the path of a Chromium or Chrome, installed if there was none */
async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.SPAMLAB_CHROMIUM ??
    findProgram(names) ??
    [...macPaths, chromium.executablePath()].find(isExecutable);
  if (!find()) installChromium();
  const found = find();
  if (!found) throw new StepError("Install Chromium or Chrome, then run this command again.");
  return found;
}

function installChromium() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const isRoot = process.getuid?.() === 0;
  // A Debian container lacks the system libraries that a downloaded browser would need.
  if (isRoot && /^ID=debian$/m.test(output("cat", ["/etc/os-release"]))) {
    run("apt-get", ["update"], env);
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], env);
  } else {
    runPackage("playwright", ["install", ...(isRoot ? ["--with-deps"] : []), "chromium"]);
  }
}

/** @returns {Promise<NodeJS.ProcessEnv>} an environment in which tests find scikit-learn and Chromium */
export async function testEnvironment() {
  return {
    ...process.env,
    SPAMLAB_PYTHON: join(install("reference"), "bin", "python"),
    SPAMLAB_CHROMIUM: await findChromium(),
  };
}

/** @returns {NodeJS.ProcessEnv} an environment in which tests find Firefox, installed if need be */
export function firefoxEnvironment() {
  const found = process.env.SPAMLAB_FIREFOX ?? findFirefox();
  if (found) return { ...process.env, SPAMLAB_FIREFOX: found };
  const prefix = install("firefox");
  return {
    ...process.env,
    SPAMLAB_FIREFOX: join(prefix, "bin", "firefox"),
    // conda-forge's Firefox looks for GTK on the system, where a container has none.
    SPAMLAB_FIREFOX_LIBRARIES: join(prefix, "lib"),
  };
}

function findFirefox() {
  const found =
    findProgram(["firefox", "firefox-esr"]) ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(isExecutable);
  // Ubuntu's snap has a temporary folder of its own, so it cannot see the tests' profile.
  return isExecutable("/snap/bin/firefox") ? undefined : found;
}
