// What the properties that can hide text mean. As in a browser, an invalid value changes nothing.

import { type Colour, cssColour } from "./colours.ts";
import { type Declaration, SCREEN_WIDTH } from "./css.ts";

/** Pixels, and a share of what the property is relative to. */
type Length = [pixels: number, share: number];

export interface Style {
  isUndisplayed?: boolean;
  isInvisible?: boolean;
  isHiddenInOutlook?: boolean;
  isContentHidden?: boolean;
  opacity?: number;
  filterOpacity?: number;
  fontSize?: Length;
  colour?: Colour | "inherit";
  fill?: Colour;
  background?: Colour | "currentcolor";
  hasImage?: boolean;
  isIndentedAway?: boolean;
  isPositioned?: boolean;
  isTransformedAway?: boolean;
  isClipped?: boolean;
  hidesOverflow?: boolean;
  /** A side of the box is too short for a letter. */
  [size: `short ${string}`]: boolean | undefined;
  /** These move it off the screen; an offset only if it is positioned. */
  [move: `margin${string}` | `offset ${string}`]: boolean | undefined;
}

export const USUAL_FONT_SIZE = 16;
export const SMALLEST_LEGIBLE = 5;
/** Layouts pull a box back by up to half its width to centre it. */
const FAR_BACK = -500;
const FAR_ON = 3000;
const PIXELS = new Map(
  Object.entries({
    "": 1,
    px: 1,
    pt: 4 / 3,
    pc: 16,
    in: 96,
    cm: 38,
    mm: 3.8,
    rem: 16,
    vw: 8,
    vh: 8,
  }),
);
const SHARES = new Map(Object.entries({ em: 1, ex: 0.5, ch: 0.5, "%": 0.01 }));
const DISPLAYS =
  /^(none|block|contents|list-item|flow-root|initial|unset|inherit|(inline-)?(flex|grid|table)|inline(-block)?|table-(cell|row|caption|(row|header|footer)-group))$/;
const CLEAR: Colour = { r: 0, g: 0, b: 0, a: 0 };

function lengthOf(value: string): Length | undefined {
  const [, number, unit = ""] =
    /^(?:calc\()?([+-]?(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?)([a-z%]*)\)?$/.exec(value) ?? [];
  if (!number || !(PIXELS.has(unit) || SHARES.has(unit))) return undefined;
  return [Number(number) * (PIXELS.get(unit) ?? 0), Number(number) * (SHARES.get(unit) ?? 0)];
}

function pixelsOf(value = ""): number {
  const [pixels, share] = lengthOf(value) ?? [Number.NaN, 0];
  return pixels + share * (value.endsWith("%") ? SCREEN_WIDTH : USUAL_FONT_SIZE);
}

export const isShort = (value?: string): boolean => pixelsOf(value) < SMALLEST_LEGIBLE;
const isFar = (value?: string): boolean => pixelsOf(value) <= FAR_BACK || pixelsOf(value) >= FAR_ON;
const shareOf = (value = ""): number => Number.parseFloat(value) / (value.endsWith("%") ? 100 : 1);
const wordsOf = (value: string): string[] => value.match(/[^ (]+(\([^)]*\)?)?/g) ?? [];
/** What `name(…)` holds. */
const argumentsOf = (name: RegExp, value: string): string[] =>
  wordsOf(value)
    .filter((word) => name.test(word))
    .flatMap((word) => word.match(/(?<=[(, ])[^(), ]+/g) ?? []);

function fontSize(value: string): Style | undefined {
  if (/^((x+-)?(small|large)|medium|initial)$/.test(value))
    return { fontSize: [USUAL_FONT_SIZE, 0] };
  const size = lengthOf(value);
  return size && !value.startsWith("-") ? { fontSize: size } : undefined;
}

/** Old mail leaves out the `#`, which browsers forgive. */
const colourOf = (value: string): Colour | undefined =>
  cssColour(/^[\da-f]{6}$/.test(value) ? `#${value}` : value);
const backgroundOf = (value: string): Style["background"] =>
  value === "currentcolor" ? value : colourOf(value);
const hasImage = (value: string): boolean => /url\((?!["' ]*\))|gradient\(/.test(value);

function isClipped(value: string): boolean {
  const [top, right, bottom, left] = argumentsOf(/^rect/, value).map(pixelsOf);
  const sides = [Number(bottom) - Number(top), Number(right) - Number(left)];
  const [inset = ""] = argumentsOf(/^inset/, value);
  const corners = argumentsOf(/^polygon/, value);
  return (
    sides.some((side) => side < SMALLEST_LEGIBLE) ||
    (inset.endsWith("%") && shareOf(inset) >= 0.5) ||
    isShort(argumentsOf(/^(circle|ellipse)/, value)[0]) ||
    (corners.length > 0 && corners.every(isShort))
  );
}

const isTransformedAway = (value: string): boolean =>
  argumentsOf(/^translate/, value).some(isFar) ||
  argumentsOf(/^scale/, value).some(
    (scale) => Math.abs(shareOf(scale)) * USUAL_FONT_SIZE < SMALLEST_LEGIBLE,
  );

function meaningOf({ property, value }: Declaration): Style | false | undefined {
  switch (property) {
    case "display":
      return DISPLAYS.test(value) && { isUndisplayed: value === "none" };
    case "visibility":
      return /^(visible|hidden|collapse)$/.test(value) && { isInvisible: value !== "visible" };
    case "mso-hide":
      return { isHiddenInOutlook: value === "all" };
    case "content-visibility":
      return { isContentHidden: value === "hidden" };
    case "opacity":
      return lengthOf(value) && { opacity: shareOf(value) };
    case "filter": {
      const [, share, percent] = /opacity(?:\(([\d.%]+)| ?= ?(\d+))/.exec(value) ?? [];
      return Boolean(share ?? percent) && { filterOpacity: shareOf(share ?? `${percent}%`) };
    }
    case "font-size":
      return fontSize(value);
    case "font":
      // A bare hundred is a weight.
      return value
        .split(/[ /]/)
        .map((word) => !/^[1-9]00$/.test(word) && fontSize(word))
        .find(Boolean);
    case "color": {
      const colour = /^(inherit|unset|currentcolor)$/.test(value) ? "inherit" : colourOf(value);
      return colour && { colour };
    }
    case "-webkit-text-fill-color":
      return { fill: colourOf(value) };
    case "background-color":
      return backgroundOf(value) && { background: backgroundOf(value) };
    case "background-image":
      return { hasImage: hasImage(value) };
    case "background":
      return {
        background: wordsOf(value).map(backgroundOf).find(Boolean) ?? CLEAR,
        hasImage: hasImage(value),
      };
    case "text-indent":
      return lengthOf(value) && { isIndentedAway: isFar(value) };
    case "position":
      return { isPositioned: value !== "static" };
    case "left":
    case "right":
    case "top":
    case "bottom":
      return { [`offset ${property}`]: isFar(value) };
    case "margin-left":
    case "margin-top":
      return { [property]: isFar(value) };
    case "margin": {
      const [top, right = top, , left = right] = wordsOf(value);
      return { "margin-top": isFar(top), "margin-left": isFar(left) };
    }
    case "transform":
      return { isTransformedAway: isTransformedAway(value) };
    case "clip":
    case "clip-path":
      return { isClipped: isClipped(value) };
    case "overflow":
    case "overflow-x":
    case "overflow-y":
      return { hidesOverflow: value !== "visible" };
    case "width":
    case "height":
    case "max-width":
    case "max-height":
      return { [`short ${property}`]: isShort(value) };
    default:
      return undefined;
  }
}

/** What a list of declarations says, and what it says with `!important`. */
export type Styles = [normal: Style, important: Style];

export function stylesOf(declarations: Declaration[]): Styles {
  const styles: Styles = [{}, {}];
  for (const each of declarations) Object.assign(styles[each.isImportant ? 1 : 0], meaningOf(each));
  return styles;
}
