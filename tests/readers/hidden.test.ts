import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { train } from "spamlab";
import { describe, expect, test } from "vitest";
import { textOfHtml } from "../../dist/readers/mail/html/text.js";
import { messageFrom } from "../../dist/readers/pasted.js";
import { read } from "../../dist/readers/read.js";
import { scratchPath } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";
import { HIDINGS, html, mailOf, multipart, PAIRINGS, plain } from "./disguises.ts";
import { inspected } from "./support.ts";

const OFFER = "Order cheap watches today and win a holiday";
const FILLER = "The minutes of the meeting are in the usual folder";
const messageOf = (part) => messageFrom(mailOf(part));

describe("HTML", () => {
  test.each(HIDINGS)("text hidden by %s is only an alternative", async (_, hide) => {
    const { text, alternatives } = await messageOf(html(`<p>${OFFER}</p>${hide(FILLER)}<p>Bye`));
    expect(text).toBe(`Hi\n${OFFER}\nBye`);
    expect(alternatives).toContain(`Hi\n${FILLER}`);
  });

  test.each([
    '<td style="font-size:0"><div style="font-size:14px">seen',
    '<div style="font-size:0"><font size=1>seen',
    '<div style="font-size:1px"><p style="font-size:1rem">seen',
    '<div style="visibility:hidden"><p style="visibility:visible">seen',
    '<p style="font:300 12px/0 serif">seen',
    '<p style="max-height:0">seen',
    '<p style="left:-9999px">seen',
    '<p style="position:absolute;left:50%;margin-left:-300px">seen',
    '<p style="color:#ccc">seen',
    '<p style="color:red;background:green">seen',
    '<p hidden style="display:block">seen',
    "<body bgcolor=black text=white>seen",
    "<table background=a.gif><tr><td><font color=white>seen",
    '<p style="color:#fff;background:#fff url(data:image/png;base64,AA)">seen',
    "<style>body{background:#123}</style><font color=white>seen",
    "<font color=white><a href>seen",
    "<style>p{display:none} .a{display:block}</style><p class=a>seen",
    "<style>div p, p:hover, p::after{display:none}</style><p>seen",
    "<style>@media (max-width:480px){p{display:none}}</style><p>seen",
    "<style media=print>p{display:none}</style><p>seen",
    "<!--[if mso]><style>p{display:none}</style><![endif]--><!-- a note --><p>seen",
    "<!--[if !mso]><!--><p>seen<!--<![endif]-->",
    "<head>seen",
    "<![if !supportLists]>seen<![endif]>",
    '<div style="font-size:0"><img alt=seen>',
  ])("%s is seen", (source) => {
    expect(textOfHtml(source)).toEqual({ shown: "seen", hidden: "", whole: "seen" });
  });

  test("hidden letters split a word only if they take room", () => {
    const { shown } = textOfHtml("wat<div hidden>x</div>ches<font color=white>x</font>now");
    expect(shown).toBe("watches now");
  });

  test("words that are half hidden are also read whole", async () => {
    const halves = OFFER.replace(/(\w)(\w)/g, '$1<b style="mso-hide:all">$2</b>');
    expect((await messageOf(html(halves))).alternatives).toContain(`Hi\n${OFFER}`);
  });

  test("every word is either shown or hidden, whatever the markup", () => {
    const markup = fc.constantFrom(
      ...["<p>", "</p>", "<b hidden>", "</b>", "<div class=a>", "</div>", "<font color=white>"],
      ...["<style>.a b{font-size:0}</style>", "<td bgcolor=red>", "<b>".repeat(200), " word "],
    );
    const count = (text) => text.split("word").length - 1;
    fc.assert(
      fc.property(fc.array(markup, { maxLength: 40, size: "max" }), (parts) => {
        const { shown, hidden, whole } = textOfHtml(parts.join(""));
        const words = count(parts.join(""));
        expect([count(shown) + count(hidden), count(whole)]).toEqual([words, words]);
      }),
      { seed: 1 },
    );
  });

  const many = (text) => text.repeat(30_000);
  test.each([
    ["rules for every element", `<style>${many("*{color:red}")}</style>${many("<p></p>")}`],
    ["a selector that backtracks", `<style>i ${"b ".repeat(25)}{top:0}</style>${many("<b>")}`],
    ["a long class", `<style>${many("[class*=ab]{top:0}")}</style><p class="${many("a a ")}">`],
    ["nested blocks", `<style>${many("@media all{a{")}</style>`],
    ["a nested selector", `<style>${many(":not(")}{top:0}</style>`],
    ["a long media query", `<style>@media ${many("min-width ")}{}</style>`],
    ["open comments and strings", `<p style="${many("url( '\\")}${many("/* ")}">`],
    ["a long value", `<p style="transform:${many("scale( 1")}">`],
    ["nested comments", `${many("<!--[if a]><xml></xml>")}-->`],
  ])("%s is read", { timeout: 30_000 }, (_, source) => {
    expect(textOfHtml(`${source}end`).shown).toBe("end");
  });
});

describe("alternatives", () => {
  const either = (...parts) => messageOf(multipart("alternative", ...parts));

  test.each(PAIRINGS)("%s is read by itself", async (_, pair) => {
    const { text, alternatives } = await messageOf(pair(OFFER, FILLER));
    expect([text, ...alternatives]).toContain(`Hi\n${OFFER}`);
  });

  test("a part that says the same is left out, unless it adds a message", async () => {
    const long = generate(50).texts.join(" ");
    const page = html(`<title>News</title><p>${long}`);
    expect(await either(plain(`*${long}*\nView online`), page)).not.toHaveProperty("alternatives");
    expect((await either(plain(`${long} ${OFFER}`), page)).alternatives).toHaveLength(1);
  });

  test("a plain part does not vouch for HTML with no words", async () => {
    expect(await either(plain(FILLER), html("<img src=a.gif>"))).toMatchObject({
      text: `Hi\n${FILLER}`,
      alternatives: ["Hi"],
    });
  });

  test("a sender cannot multiply them, and no part is lost", async () => {
    const parts = Array.from({ length: 100 }, (_, at) => plain(`${OFFER}\f${at}.`));
    const { alternatives } = await either(...parts, html(FILLER));
    expect(alternatives.join("\f").split("\f")).toHaveLength(8);
    expect(alternatives.join().split(OFFER)).toHaveLength(101);
  });

  test("a file gives what pasting gives", async () => {
    const raw = mailOf(multipart("alternative", plain(`${OFFER} café`), html(FILLER)));
    const messages = read(await inspected({ "spam.eml": raw })).messages.map((mail) => mail);
    expect(messages[0].alternatives).toEqual([`Hi\n${OFFER} café`]);
    expect(messages).toEqual([await messageFrom(raw)]);
  });
});

const { texts, labels } = generate(2000, { words: 40 });
const model = await train(texts, labels);

describe("a trained model", () => {
  const held = generate(600, { seed: 1, words: 40 });
  const clear = (label, isClear) =>
    held.texts.filter(
      (text, row) => held.labels[row] === label && isClear(model.classify(text).probability),
    );
  const spam = clear("spam", (probability) => probability > 0.99).slice(0, 20);
  const ham = clear("ham", (probability) => probability < 0.01);
  const fillerFor = (at) => ham.slice(20 + 5 * at, 25 + 5 * at).join(" ");
  const spamShare = async (some, disguise) => {
    const mails = some.map((text, at) => messageOf(disguise(text, fillerFor(at))));
    const verdicts = model.predict(await Promise.all(mails));
    return verdicts.filter((verdict) => verdict === "spam").length / some.length;
  };
  const hidings = HIDINGS.map(([name, hide]) => [
    `text beside ${name}`,
    (text, filler) => html(`<p>${text}</p>${hide(filler)}`),
  ]);

  test.each([...hidings, ...PAIRINGS])("tells spam from ham in %s", async (_, disguise) => {
    expect(await spamShare(spam, disguise)).toBeGreaterThanOrEqual(0.9);
    expect(await spamShare(ham.slice(0, 20), disguise)).toBeLessThanOrEqual(0.1);
  });

  test.each(hidings)("gives no lower score to %s", async (_, disguise) => {
    const scoreOf = async (part) => model.explain(await messageOf(part)).logOdds;
    expect(await scoreOf(disguise(spam[0], fillerFor(0)))).toBeGreaterThanOrEqual(
      await scoreOf(html(spam[0])),
    );
  });

  test("the command judges a file's plain part", async () => {
    const [file, saved] = [scratchPath("paired.eml"), scratchPath("paired.spamlab")];
    writeFileSync(saved, model.save());
    const verdictOn = (text) => {
      writeFileSync(file, mailOf(multipart("alternative", plain(text), html(fillerFor(0)))));
      return spamlab("classify", "--load", saved, "--file", file).stdout;
    };
    expect(verdictOn(spam[0])).toMatch(/,spam,/);
    expect(verdictOn(ham[0])).toMatch(/,ham,/);
  });
});
