import { colord, extend, type RgbaColor } from "colord";
import names from "colord/plugins/names";

extend([names]);

export type Colour = RgbaColor;

export const BLACK: Colour = { r: 0, g: 0, b: 0, a: 1 };
export const WHITE: Colour = { r: 255, g: 255, b: 255, a: 1 };
export const LINK_BLUE: Colour = { r: 0, g: 0, b: 238, a: 1 };

export function cssColour(value: string): Colour | undefined {
  const colour = colord(value);
  return colour.isValid() ? colour.toRgb() : undefined;
}

/** In an attribute, browsers make a colour of anything: `fffffg` is `#fffff0`. */
export function attributeColour(attribute = ""): Colour | undefined {
  const value = attribute.trim().slice(0, 128).toLowerCase();
  if (!value || value === "transparent") return undefined;
  const plain = /^([a-z]+|#\w{3})$/.test(value) && cssColour(value);
  if (plain) return plain;
  const digits = value.replace(/^#/, "").replace(/[^\da-f]/g, "0");
  const size = Math.ceil(digits.length / 3) || 1;
  let thirds = [0, 1, 2].map((at) => digits.slice(at * size, (at + 1) * size).padEnd(size, "0"));
  thirds = thirds.map((third) => third.slice(-8));
  while (thirds.every((third) => /^0../.test(third))) thirds = thirds.map((each) => each.slice(1));
  const [r = 0, g = 0, b = 0] = thirds.map((third) => Number.parseInt(third.slice(0, 2), 16));
  return { r, g, b, a: 1 };
}

export function paintedOver(top: Colour, under: Colour): Colour {
  const mix = (channel: keyof Colour): number =>
    top.a * top[channel] + (1 - top.a) * under[channel];
  return { r: mix("r"), g: mix("g"), b: mix("b"), a: 1 };
}

/** From 0 to 1. Not by brightness alone, since red can be read on a green that is as bright. */
export function difference(one: Colour, other: Colour): number {
  return (
    Math.max(Math.abs(one.r - other.r), Math.abs(one.g - other.g), Math.abs(one.b - other.b)) / 255
  );
}
