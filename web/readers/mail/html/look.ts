// How an element's text would look, as far as it decides whether a person can read it.

import {
  attributeColour,
  BLACK,
  type Colour,
  difference,
  LINK_BLUE,
  paintedOver,
  WHITE,
} from "./colours.ts";
import type { Sheet } from "./sheet.ts";
import { isShort, SMALLEST_LEGIBLE, type Style, USUAL_FONT_SIZE } from "./style.ts";
import type { Element } from "./walk.ts";

export interface Look {
  /** It takes no room among the text, and nothing inside it can be shown again. */
  isGone: boolean;
  isInvisible: boolean;
  isIndentedAway: boolean;
  opacity: number;
  fontSize: number;
  colour: Colour;
  linkColour: Colour;
  /** Unknown over an image. */
  background?: Colour;
}

export const PAGE: Look = {
  isGone: false,
  isInvisible: false,
  isIndentedAway: false,
  opacity: 1,
  fontSize: USUAL_FONT_SIZE,
  colour: BLACK,
  linkColour: LINK_BLUE,
  background: WHITE,
};

/** `#ddd` on white is below this, and the `#ccc` of small print is above it. */
const FAINTEST = 0.15;
/** `head` is not here: a browser moves any other text in it to the body. */
const NEVER_SHOWN =
  /^(title|template|noscript|noframes|noembed|iframe|datalist|audio|video|rp|desc|metadata|defs|xml)$/;
const TAKES_BACKGROUND = /^(body|table|thead|tbody|tfoot|tr|td|th|marquee)$/;

function defaultsOf({ tag, attributes }: Element, outer: Look): Style {
  const { color, size, text, bgcolor, background, width, height } = attributes;
  const style: Style = {
    isUndisplayed: "hidden" in attributes || (tag === "dialog" && !("open" in attributes)),
  };
  if (tag === "font") {
    style.colour = attributeColour(color);
    // Even size 1 can be read.
    if (size) style.fontSize = [USUAL_FONT_SIZE, 0];
  } else if (tag === "a" && "href" in attributes) style.colour = outer.linkColour;
  else if (tag === "body") style.colour = attributeColour(text);
  else if (tag === "img" || tag === "marquee") {
    style.hidesOverflow = true;
    style["short width"] = isShort(width);
    style["short height"] = isShort(height);
  }
  if (TAKES_BACKGROUND.test(tag)) {
    style.background = attributeColour(bgcolor);
    style.hasImage = Boolean(background);
  }
  return style;
}

function isGone(style: Style): boolean {
  const says = (prefix: string): boolean =>
    Object.entries(style).some(([name, value]) => value && name.startsWith(prefix));
  return Boolean(
    style.isUndisplayed ||
      style.isHiddenInOutlook ||
      style.isContentHidden ||
      style.isClipped ||
      style.isTransformedAway ||
      style["margin-left"] ||
      style["margin-top"] ||
      (style.hidesOverflow && says("short")) ||
      (style.isPositioned && says("offset")),
  );
}

function backgroundOf(style: Style, colour: Colour, under?: Colour): Colour | undefined {
  if (style.hasImage) return undefined;
  const own = style.background === "currentcolor" ? colour : style.background;
  if (!own) return under;
  return own.a === 1 ? own : under && paintedOver(own, under);
}

export function lookOf(element: Element, outer: Look, sheet: Sheet): Look {
  if (outer.isGone) return outer;
  const style = sheet.styleOf(element, defaultsOf(element, outer));
  const colour = style.fill ?? (typeof style.colour === "object" ? style.colour : outer.colour);
  const [pixels, share] = style.fontSize ?? [0, 1];
  const opacity = Math.min(1, style.opacity ?? 1, style.filterOpacity ?? 1);
  return {
    isGone: NEVER_SHOWN.test(element.tag) || isGone(style),
    isInvisible: style.isInvisible ?? outer.isInvisible,
    isIndentedAway: style.isIndentedAway ?? outer.isIndentedAway,
    opacity: outer.opacity * Math.max(0, opacity),
    fontSize: pixels + share * outer.fontSize,
    colour,
    linkColour:
      (element.tag === "body" && attributeColour(element.attributes.link)) || outer.linkColour,
    background: backgroundOf(style, colour, outer.background),
  };
}

export const showsImages = (look: Look): boolean =>
  !look.isGone && !look.isInvisible && look.opacity >= FAINTEST;

export const textTakesRoom = (look: Look): boolean =>
  !look.isGone && look.fontSize >= SMALLEST_LEGIBLE;

export function showsText(look: Look): boolean {
  const { colour, background, opacity } = look;
  const contrast = opacity * colour.a * (background ? difference(colour, background) : 1);
  return textTakesRoom(look) && !look.isInvisible && !look.isIndentedAway && contrast >= FAINTEST;
}
