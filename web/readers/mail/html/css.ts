// CSS's syntax, read in one pass that no input makes recurse or fail.

export interface Declaration {
  property: string;
  value: string;
  isImportant: boolean;
}

export interface Block {
  selectors: string;
  declarations: Declaration[];
}

/** Media queries are answered for a light screen of this many pixels. */
export const SCREEN_WIDTH = 800;
const TOKEN = /\/\*.*?(?:\*\/|$)|"[^"\n]*"?|'[^'\n]*'?|url\([^)"']*\)?|\\.|[{};]|<!--|-->/gis;
const ESCAPE = /\\(?:([\da-f]{1,6})\s?|(.))/gi;
/** Nothing that hides text needs more, and it bounds the work of each pattern. */
const LONGEST_VALUE = 200;

/** Each run of text, with the brace or semicolon that ends it. */
function* statementsIn(css: string): Generator<[text: string, end: string]> {
  let text = "";
  let at = 0;
  for (const { 0: token, index } of css.matchAll(TOKEN)) {
    text += css.slice(at, index);
    at = index + token.length;
    if ("{};".includes(token)) {
      yield [text.trim(), token];
      text = "";
    } else if (!/^(\/\*|<!--|-->)/.test(token)) text += token;
  }
  yield [(text + css.slice(at)).trim(), ";"];
}

const plain = (text: string): string =>
  text
    .replace(ESCAPE, (_, hex, sign) => sign ?? String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

function declarationOf(text: string): Declaration[] {
  const colon = text.indexOf(":");
  if (colon < 0) return [];
  const [value = "", important] = plain(text.slice(colon + 1)).split(/ ?! ?(important)$/);
  const property = plain(text.slice(0, colon));
  return [{ property, value: value.slice(0, LONGEST_VALUE), isImportant: Boolean(important) }];
}

export const declarationsIn = (style: string): Declaration[] =>
  [...statementsIn(style)].flatMap(([text]) => declarationOf(text));

export function fitsScreen(media: string): boolean {
  return plain(media)
    .split(",")
    .some((query) => {
      const widths = [...query.matchAll(/(min|max)-(?:device-)?width ?: ?([\d.]+)(r?em)?/g)];
      const fits =
        !/print|speech|dark|portrait/.test(query) &&
        widths.every(([, bound, size, em]) => {
          const width = Number(size) * (em ? 16 : 1);
          return bound === "min" ? width <= SCREEN_WIDTH : width >= SCREEN_WIDTH;
        });
      return fits !== /^ ?not /.test(query);
    });
}

const applies = (atRule: string): boolean =>
  /^@media/i.test(atRule) ? fitsScreen(atRule.slice(6)) : /^@(supports|layer)/i.test(atRule);

export function blocksIn(css: string): Block[] {
  const blocks: Block[] = [];
  const open: (Block | "applies" | "ignored")[] = [];
  for (const [text, end] of statementsIn(css)) {
    const inner = open.at(-1) ?? "applies";
    if (end !== "{") {
      if (typeof inner === "object") inner.declarations.push(...declarationOf(text));
      if (end === "}") open.pop();
    } else if (inner !== "applies") open.push("ignored");
    else if (text.startsWith("@")) open.push(applies(text) ? "applies" : "ignored");
    else {
      const block = { selectors: text, declarations: [] };
      blocks.push(block);
      open.push(block);
    }
  }
  return blocks;
}
