import { signal } from "@preact/signals";

export const hasNewRelease = signal(false);

/** Starts at once, since the browser finishes the copy even if the visitor has left. */
export function keepForOffline(): void {
  try {
    const { serviceWorker } = navigator;
    const script = new URL("sw.js", location.href).href;
    // On a first visit, the controller may be that of another copy of the site, a folder above.
    const isReturning = serviceWorker.controller?.scriptURL === script;
    serviceWorker.addEventListener("controllerchange", () => {
      hasNewRelease.value = isReturning;
    });
    serviceWorker
      .register(script)
      .then((registration) => (isReturning ? registration.update() : undefined))
      .catch(() => {});
  } catch {
    // Plain HTTP and blocked storage have no service workers. The page then needs the network.
  }
}
