import { Parser } from "htmlparser2";

export interface Element {
  tag: string;
  attributes: Record<string, string>;
  parent?: Element;
  previous?: Element;
}

interface Visitor {
  open?(element: Element): void;
  text(words: string, parent?: Element): void;
  close?(element: Element): void;
  comment?(words: string): void;
}

/** The parser's work for each tag grows with the tags left open, so past this it starts afresh. */
const MOST_OPEN_TAGS = 256;

/** Each element that is opened is also closed. */
export function walk(html: string, visitor: Visitor): void {
  let piece = "";
  let rest = html;
  let depth = 0;
  let parent: Element | undefined;
  let previous: Element | undefined;
  const close = (): void => {
    if (!parent) return;
    visitor.close?.(parent);
    [previous, parent] = [parent, parent.parent];
    // Or a long list would hold every element before it.
    previous.previous = undefined;
    depth--;
  };
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      if (depth === MOST_OPEN_TAGS) {
        parser.pause();
        rest = piece.slice(parser.startIndex);
        return;
      }
      depth++;
      [parent, previous] = [{ tag, attributes, parent, previous }, undefined];
      visitor.open?.(parent);
    },
    ontext: (words) => visitor.text(words, parent),
    onclosetag() {
      if (!rest) close();
    },
    oncomment: (words) => visitor.comment?.(words),
  });
  while (rest) {
    [piece, rest] = [rest, ""];
    parser.parseComplete(piece);
    while (parent) close();
  }
}
