// Which of a mail's style rules apply to an element, and which of them wins.

import { type AttributeSelector, isTraversal, parse, type Selector } from "css-what";
import { blocksIn, declarationsIn, fitsScreen } from "./css.ts";
import { type Style, type Styles, stylesOf } from "./style.ts";
import { type Element, walk } from "./walk.ts";

interface Rule {
  selector: Selector[];
  styles: Styles;
  specificity: number;
  order: number;
}

/** Rules times elements is quadratic, so matching stops after this much work for each character. */
const STEPS_PER_CHARACTER = 5;
const LONGEST_SELECTOR = 64;

function selectorsIn(list: string): Selector[][] {
  try {
    return parse(list).filter(({ length }) => length <= LONGEST_SELECTOR);
  } catch {
    // A browser drops such a rule too.
    return [];
  }
}

function weightOf(part: Selector): number {
  if (part.type === "attribute") return part.name === "id" ? 10_000 : 100;
  return part.type === "pseudo" ? 100 : Number(part.type === "tag");
}

/** A class, id or tag that the element must have, so that most rules are never tried on it. */
function keyOf(selector: Selector[]): string {
  let key = "*";
  for (const part of selector) {
    if (isTraversal(part)) key = "*";
    else if (part.type === "tag") key = part.name;
    else if (part.type !== "attribute") continue;
    else if (part.name === "class" && part.action === "element") key = `.${part.value}`;
    else if (part.name === "id" && part.action === "equals") key = `#${part.value}`;
  }
  return key.toLowerCase();
}

function hasAttribute(actual: string, { action, value }: AttributeSelector): boolean {
  const [has, wanted] = [actual.toLowerCase(), value.toLowerCase()];
  if (action === "element") return has.split(/\s+/).includes(wanted);
  if (action === "start") return has.startsWith(wanted);
  if (action === "end") return has.endsWith(wanted);
  if (action === "any") return has.includes(wanted);
  return action === "exists" || has === wanted;
}

export class Sheet {
  readonly #rules = new Map<string, Rule[]>();
  /** Mail repeats its inline styles many times over. */
  readonly #inline = new Map<string, Styles>();
  #count = 0;
  #steps: number;

  constructor(html: string) {
    this.#steps = STEPS_PER_CHARACTER * html.length;
    // A rule also applies to what stands before it.
    if (!/<style/i.test(html)) return;
    let css = "";
    walk(html, {
      text(words, parent) {
        if (parent?.tag === "style") css += words;
      },
      close: ({ attributes }) => {
        if (css && fitsScreen(attributes.media ?? "")) this.#add(css);
        css = "";
      },
    });
  }

  /** `defaults` is what the element's tag and attributes say. */
  styleOf(element: Element, defaults: Style): Style {
    const layers = this.#rulesFor(element).map(({ styles }) => styles);
    const { style } = element.attributes;
    if (style) {
      const styles = this.#inline.get(style) ?? stylesOf(declarationsIn(style));
      this.#inline.set(style, styles);
      layers.push(styles);
    }
    for (const [normal] of layers) Object.assign(defaults, normal);
    for (const [, important] of layers) Object.assign(defaults, important);
    return defaults;
  }

  #add(css: string): void {
    for (const { selectors, declarations } of blocksIn(css)) {
      const styles = stylesOf(declarations);
      if (styles.every((style) => Object.keys(style).length === 0)) continue;
      for (const selector of selectorsIn(selectors)) {
        const key = keyOf(selector);
        const rules = this.#rules.get(key) ?? [];
        const specificity = selector.reduce((sum, part) => sum + weightOf(part), 0);
        rules.push({ selector, styles, specificity, order: this.#count++ });
        this.#rules.set(key, rules);
      }
    }
  }

  #rulesFor(element: Element): Rule[] {
    if (this.#count === 0 || this.#steps <= 0) return [];
    const { id = "", class: classes = "" } = element.attributes;
    const keys = ["*", element.tag, `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)];
    return [...new Set(keys.map((key) => key.toLowerCase()))]
      .flatMap((key) => this.#rules.get(key) ?? [])
      .filter(({ selector }) => this.#matches(element, selector, selector.length - 1))
      .sort((one, other) => one.specificity - other.specificity || one.order - other.order);
  }

  /** Whether the selector's parts up to `at` lead to the element. */
  #matches(element: Element | undefined, selector: Selector[], at: number): boolean {
    if (!element || --this.#steps < 0) return false;
    const part = selector[at];
    if (!part) return true;
    const goesOn = (next?: Element): boolean => this.#matches(next, selector, at - 1);
    switch (part.type) {
      case "universal":
        return goesOn(element);
      case "tag":
        return part.name.toLowerCase() === element.tag && goesOn(element);
      case "attribute": {
        const actual = element.attributes[part.name.toLowerCase()];
        if (typeof actual !== "string") return false;
        this.#steps -= (actual.length + part.value.length) / 8;
        return hasAttribute(actual, part) && goesOn(element);
      }
      case "pseudo":
        return (
          ((part.name === "link" && "href" in element.attributes) ||
            (part.name === "root" && element.tag === "html") ||
            (part.name === "first-child" && !element.previous)) &&
          goesOn(element)
        );
      case "child":
        return goesOn(element.parent);
      case "adjacent":
      case "sibling":
        return goesOn(element.previous);
      case "descendant":
        for (let above = element.parent; above && this.#steps > 0; above = above.parent)
          if (goesOn(above)) return true;
        return false;
      default:
        return false;
    }
  }
}
