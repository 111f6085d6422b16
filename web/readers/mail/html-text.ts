import { Parser } from "htmlparser2";

const UNSEEN = new Set(["script", "style"]);
/** Spammers split words with these, so they must not split them here. */
const INLINE = /^(a|b|i|u|s|em|strong|font|span|small|big|sub|sup|mark|wbr)$/;
/** The parser's work for each tag grows with the tags left open, so past this it starts afresh. */
const MOST_OPEN_TAGS = 256;

/** The words and link targets of an HTML body. It is only parsed: nothing is rendered or loaded. */
export function textOfHtml(html: string): string {
  let text = "";
  let isUnseen = false;
  let target = "";
  const edge = (tag: string): void => {
    if (!INLINE.test(tag)) text += "\n";
  };
  let piece = "";
  let rest = html;
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(tag, { href, alt }) {
      if (++depth > MOST_OPEN_TAGS) {
        parser.pause();
        rest = piece.slice(parser.startIndex);
        return;
      }
      edge(tag);
      isUnseen = UNSEEN.has(tag);
      if (alt) text += `${alt} `;
      if (href && (tag === "a" || tag === "area")) target += ` ${href} `;
    },
    ontext(words) {
      if (!isUnseen) text += words;
    },
    onclosetag(tag) {
      depth--;
      isUnseen = false;
      if (tag === "a" || tag === "area") {
        text += target;
        target = "";
      }
      edge(tag);
    },
  });
  while (rest) {
    [piece, rest, depth] = [rest, "", 0];
    parser.parseComplete(piece);
  }
  return text.replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();
}
