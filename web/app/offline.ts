import { signal } from "@preact/signals";

/** Fetching the whole site for later must not slow the first report. */
const QUIET_MS = 3000;

export const hasNewRelease = signal(false);

export function keepForOffline(): void {
  try {
    const { serviceWorker } = navigator;
    const isReturning = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      hasNewRelease.value = isReturning;
    });
    const register = (): Promise<unknown> =>
      serviceWorker
        .register("sw.js")
        .then((registration) => (isReturning ? registration.update() : undefined));
    setTimeout(() => register().catch(() => {}), isReturning ? 0 : QUIET_MS);
  } catch {
    // Plain HTTP and blocked storage have no service workers. The page then needs the network.
  }
}
