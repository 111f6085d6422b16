// Ways to put text into a mail so that a person does not see it.

import { mail } from "../support/mail.mjs";

const styled = (style) => (text) => `<div style="${style}">${text}</div>`;
const ruled = (css) => (text) =>
  `<div class="a Pad" id="pad"><u>${text}</u></div><style>${css}</style>`;
const inside = (tag) => (text) => `<${tag}>${text}</${tag.split(" ")[0]}>`;
const each = (disguise, ways) => ways.map((way) => [way, disguise(way)]);

export const HIDINGS = [
  ...each(styled, [
    "display:none",
    "DISPLAY : None ! important; display:block",
    "display:none; display:nonsense",
    "d\\69splay:/* ; */n\\one",
    "visibility:hidden",
    "mso-hide:all",
    "opacity:0",
    "opacity:4%",
    "filter:alpha(opacity=0)",
    "font-size:0",
    "font-size:1px",
    "font-size:2pt",
    "font-size:.1em",
    "font:bold 0/0 a",
    "max-height:0;overflow:hidden",
    "width:1px;height:1px;overflow:hidden",
    "position:absolute;left:-9999px",
    "position:fixed;top:-100em",
    "margin:0 0 0 -5000px",
    "text-indent:-9999px",
    "position:absolute;clip:rect(1px, 1px, 1px, 1px)",
    "clip-path:inset(50%)",
    "transform:scale(0)",
    "transform:translateX(-2000px)",
    "color:white",
    "color:#fefefd",
    "color:transparent",
    "color:rgba(0, 0, 0, 0.02)",
    "color:hsl(0 0% 99%)",
    "background:#000",
    "color:navy;background:rgb(0, 0, 130) none",
    "color:red;background-color:currentColor",
  ]),
  ...each(ruled, [
    ".pad{display:none}",
    "#pad{font-size:0}",
    "u{color:#fff}",
    "h1, body div.a > u{opacity:0}",
    "[id^=pa]{display:none}",
    "p + div{display:none}",
    "#pad{display:none} .pad{display:block}",
    "<!-- @import 'a{'; .pad{display:none} -->",
    "@media screen and (min-width:1px){.pad{display:none}}",
    ".pad{display:none} @media print{.pad{display:block}}",
  ]),
  ...each(inside, [
    "div hidden",
    "font color=white",
    "font color=FFFFFg",
    "title",
    "template",
    "noscript",
  ]),
  ["bgcolor", (text) => `<table bgcolor=336699><tr><td><font color="#336698">${text}</table>`],
  ["sizes that multiply", (text) => styled("font-size:40%")(styled("font-size:40%")(text))],
  ["a child of display:none", (text) => styled("display:none")(styled("display:block")(text))],
  ["a tracking image's label", (text) => `<img width=1 height=1 alt="${text}">`],
  ["an empty link", (text) => `<a href="${text}"></a>`],
  ["a comment for Outlook", (text) => `<!--[if mso]><p>${text}</p><![endif]-->`],
];

export const plain = (text) => `Content-Type: text/plain; charset=utf-8\n\n${text}`;
export const html = (text) => `Content-Type: text/html; charset=utf-8\n\n${text}`;

export function multipart(type, ...parts) {
  const cut = `cut${parts.join("").length}x`;
  const body = parts.map((part) => `--${cut}\n${part}\n`).join("");
  return `Content-Type: multipart/${type}; boundary=${cut}\n\n${body}--${cut}--`;
}

export function mailOf(part, subject = "Hi") {
  const blank = part.indexOf("\n\n");
  return mail(subject, part.slice(blank + 2), part.slice(0, blank));
}

const either = (...parts) => multipart("alternative", ...parts);

/** Bodies in which `filler` might vouch for `text`. */
export const PAIRINGS = Object.entries({
  "a plain part beside innocent HTML": (text, filler) => either(plain(text), html(filler)),
  "HTML beside an innocent plain part": (text, filler) => either(plain(filler), html(text)),
  "one of two HTML parts": (text, filler) => either(html(filler), html(text)),
  "one of two plain parts": (text, filler) => either(plain(text), plain(filler), html(filler)),
  "a part of nested multiparts": (text, filler) =>
    multipart("mixed", either(plain(text), multipart("related", html(filler))), plain("Bye")),
  "a part beside nested alternatives": (text, filler) =>
    either(plain(text), either(plain(filler), html(filler))),
  "a part of an attached mail": (text, filler) =>
    multipart(
      "mixed",
      `Content-Type: message/rfc822\n\n${mailOf(either(plain(text), html(filler)))}`,
    ),
  "text that only a phone shows": (text, filler) =>
    html(
      `<style>.a{display:none}@media(max-width:600px){.a{display:block}}</style><p>${filler}<p class=a>${text}`,
    ),
});
