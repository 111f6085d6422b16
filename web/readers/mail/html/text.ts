import { type Look, lookOf, PAGE, showsImages, showsText, textTakesRoom } from "./look.ts";
import { Sheet } from "./sheet.ts";
import { type Element, walk } from "./walk.ts";

export interface HtmlText {
  /** What a person would see. */
  shown: string;
  /** The rest, which some mail program or screen may show after all. */
  hidden: string;
  /** Both, in their order. */
  whole: string;
}

const CODE = /^(script|style)$/;
/** Spammers split words with these, so they must not split them here. */
const INLINE = /^(a|b|i|u|s|em|strong|font|span|small|big|sub|sup|mark|wbr)$/;
const LINK = /^(a|area)$/;
const IMAGE = /^(img|area|input)$/;
const LONGEST_LABEL = 150;

/** An image's label or a link's target that goes on like this is there to be read by filters. */
const isProse = (attribute: string): boolean =>
  attribute.length > LONGEST_LABEL && !/^\s*[!-~]+\s*$/.test(attribute);

const tidy = (text: string): string =>
  text.replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();

/** Rules may name these elements, which a browser supplies. */
function withRoots(html: string): string {
  const missing = ["html", "body"].filter((tag) => !new RegExp(`<${tag}`, "i").test(html));
  return missing.map((tag) => `<${tag}>`).join("") + html;
}

/** The words and link targets of an HTML body. It is only parsed: nothing is rendered or loaded. */
export function textOfHtml(source: string, isInComment = false): HtmlText {
  const html = withRoots(source);
  const sheet = new Sheet(html);
  let [shown, hidden, whole] = ["", "", ""];
  let look: Look = PAGE;
  const outer: { look: Look; thingsSeen: number }[] = [];
  let thingsSeen = 0;
  let wasShown = true;

  const add = (words: string, isShown: boolean): void => {
    whole += words;
    if (isShown) shown += words;
    else hidden += wasShown ? ` ${words}` : words;
    wasShown = isShown;
  };
  const space = (blank: string): void => {
    whole += blank;
    if (!wasShown) hidden += blank;
    if (!look.isGone) shown += blank;
  };
  const edge = ({ tag }: Element): void => {
    if (!INLINE.test(tag)) space("\n");
  };

  walk(html, {
    open(element) {
      outer.push({ look, thingsSeen });
      look = lookOf(element, look, sheet);
      edge(element);
      const isImage = IMAGE.test(element.tag) && showsImages(look);
      if (isImage) thingsSeen++;
      const { alt } = element.attributes;
      if (alt) add(`${alt} `, isImage && !isProse(alt));
    },
    text(words, parent) {
      if (parent && CODE.test(parent.tag)) return;
      if (!words.trim()) return space(words);
      const isShown = showsText(look);
      add(words, isShown);
      if (isShown) thingsSeen++;
      else if (textTakesRoom(look)) shown += " ";
    },
    close(element) {
      const before = outer.pop() ?? { look, thingsSeen };
      const { href } = element.attributes;
      if (href && LINK.test(element.tag))
        add(` ${href} `, thingsSeen > before.thingsSeen && !isProse(href));
      edge(element);
      look = before.look;
    },
    comment(words) {
      // Outlook shows what these hold.
      if (isInComment || !/^\[if\b[^>]*>/i.test(words)) return;
      const inner = words.slice(words.indexOf(">") + 1).replace(/<xml>.*?(<\/xml>|$)/gis, "");
      const text = textOfHtml(inner, true).whole;
      if (text) add(`\n${text}\n`, false);
    },
  });
  return { shown: tidy(shown), hidden: tidy(hidden), whole: tidy(whole) };
}
