import { useLayoutEffect } from "preact/hooks";

const CONTROLS = "button, a[href], summary, input, select";

interface Place {
  element: HTMLElement;
  /** Its ancestors within its card, innermost first, each with the index of the child it was in. */
  path: [Element, number][];
}

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 &&
  !element.matches(":disabled, details:not([open]) > :not(summary) *");

function placeOf(element: HTMLElement): Place {
  const path: Place["path"] = [];
  for (let child: Element = element; child.parentElement?.closest(".card"); ) {
    path.push([child.parentElement, [...child.parentElement.children].indexOf(child)]);
    child = child.parentElement;
  }
  return { element, path };
}

function controlIn(element: Element): HTMLElement | undefined {
  const all = [element as HTMLElement, ...element.querySelectorAll<HTMLElement>(CONTROLS)];
  return all.find((each) => each.matches(CONTROLS) && isUsable(each));
}

/** The control that took its place, or else the closest one. */
function nearest({ path }: Place): HTMLElement | undefined {
  for (const [parent, at] of path) {
    const children = [...parent.children];
    for (const child of [...children.slice(at), ...children.slice(0, at).reverse()]) {
      const control = controlIn(child);
      if (control) return control;
    }
  }
  return undefined;
}

/** When the focused control vanishes or is disabled, moves focus close by, or back where it was. */
export function useFocusRescue(): void {
  useLayoutEffect(() => {
    let place: Place | undefined;
    let before: HTMLElement | undefined;

    const onFocus = ({ target }: FocusEvent): void => {
      before = place?.element;
      place = placeOf(target as HTMLElement);
    };
    // A click on the background drops focus on purpose. A removal is rescued before this runs.
    const onBlur = (): unknown =>
      setTimeout(() => {
        if (document.activeElement === document.body) place = undefined;
      });
    const observer = new MutationObserver(() => {
      const active = document.activeElement;
      if (!place || (active !== document.body && !active?.matches(":disabled"))) return;
      const start = controlIn(document.querySelector("main") ?? document.body);
      const next = [place.element, nearest(place), before, start].find(
        (each) => each && isUsable(each),
      );
      next?.focus({ preventScroll: true });
      if (next?.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
    });

    document.addEventListener("focusin", onFocus);
    document.addEventListener("focusout", onBlur);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    return () => {
      document.removeEventListener("focusin", onFocus);
      document.removeEventListener("focusout", onBlur);
      observer.disconnect();
    };
  }, []);
}
