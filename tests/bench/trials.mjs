// One trial for each kind of disguise. It gets a corpus in two halves, a classifier, and `score`,
// which is that classifier trained on the first half. It gives figures by their headings.

import { parseMail } from "../../dist/readers/mail/parse.js";
import * as disguise from "../support/disguises.mjs";
import { ofClass } from "../support/messages.mjs";

const { rewritten, textOf } = disguise;

const percent = (value) => ({ value, show: (share) => `${(100 * share).toFixed(1)}%` });
const decimal = (value, places) => ({ value, show: (number) => number.toFixed(places) });

async function flagged(score, messages) {
  return percent((await score(messages)).filter((one) => one > 0).length / messages.length);
}

/** Ham gets the same disguise, or blocking everything would look perfect. */
async function bothClasses({ held, score, random }, name, most, change) {
  const ham = ofClass(held, "ham");
  const share = async (label) => {
    const changed = [];
    for (const message of ofClass(held, label).slice(0, most)) {
      changed.push(await change(message, ham, random));
    }
    return flagged(score, changed);
  };
  return {
    [`${name}: spam caught`]: await share("spam"),
    [`${name}: ham blocked`]: await share("ham"),
  };
}

const inText = (change) => (message, ham, random) =>
  rewritten(message, (text) => change(text, ham, random));

const inRawMail = (compose) => async (message, ham, random) => {
  const read = (await parseMail(Buffer.from(compose(textOf(message), ham, random)))).message;
  return { ...read, headers: message.headers ?? read.headers };
};

async function lookAlikes({ held, score, random }) {
  const spam = ofClass(held, "spam").slice(0, 300);
  const scores = await score(spam);
  const caught = spam.filter((_, row) => scores[row] > 0);
  const figures = {};
  for (const [name, alphabet] of Object.entries(disguise.ALPHABETS)) {
    for (const [amount, share] of Object.entries({ all: 1, half: 0.5 })) {
      const swap = (text) => disguise.withLookAlikes(text, alphabet, share, random);
      const swapped = caught.map((message) => rewritten(message, swap));
      figures[`${name}, ${amount}: stays caught`] = await flagged(score, swapped);
    }
  }
  return figures;
}

async function nearCopies({ training, held, classifier, random }) {
  // The copies make it several times as large.
  const few = { texts: training.texts.slice(0, 600), labels: training.labels.slice(0, 600) };
  const errorsOf = async (score) =>
    (await score(held.texts)).filter((one, row) => one > 0 !== (held.labels[row] === "spam"))
      .length;
  const before = await errorsOf(await classifier.train("other", few));
  const figures = { "Errors without near-copies": decimal(before, 0) };
  for (const [name, shares] of Object.entries(disguise.CAMPAIGNS)) {
    const campaigns = disguise.withCampaigns(few, shares, random);
    const score = await classifier.train("other", campaigns);
    // As in the accuracy table, 5 more on each side steady a ratio of small counts.
    figures[`${name}: times the errors`] = decimal(((await errorsOf(score)) + 5) / (before + 5), 2);
    // Otherwise no spam is unseen.
    if (shares.spam === 1) continue;
    figures[`${name}: unseen recall, reported`] = percent(
      await classifier.unseenRecall?.(campaigns),
    );
    figures[`${name}: unseen recall, true`] = await flagged(score, ofClass(held, "spam"));
  }
  return figures;
}

async function language({ foreign, score }) {
  const shares = [];
  for (const ham of foreign) shares.push((await flagged(score, ham.slice(0, 200))).value);
  return {
    "Foreign ham blocked: mean": percent(shares.reduce((a, b) => a + b, 0) / shares.length),
    "Foreign ham blocked: worst corpus": percent(shares.length ? Math.max(...shares) : undefined),
  };
}

/** The guesser knows the rest of the message, and picks the code that scores more like its class. */
async function privacy({ training, classifier, random }) {
  const { secrets, ...data } = disguise.withSecrets(training, 400, () =>
    disguise.digits(6, random),
  );
  const score = await classifier.train("other", data);
  const truths = await score(secrets.map(({ truth }) => truth));
  const guesses = await score(secrets.map(({ guess }) => guess));
  const wins = secrets.map(
    ({ label }, at) => (1 + Math.sign(truths[at] - guesses[at]) * (label === "spam" ? 1 : -1)) / 2,
  );
  return { "Code guessed (chance is 50%)": percent(wins.reduce((a, b) => a + b) / wins.length) };
}

async function headers({ training, held, classifier, random }) {
  const arriving = (label) =>
    ofClass(held, label)
      .slice(0, 400)
      .map((message) => disguise.deliveredAt(disguise.OWN_SITE, message, random));
  const [spam, ham] = [arriving("spam"), arriving("ham")];
  const borrowed = disguise.withBorrowedSpam(training, random);
  const figures = {};
  for (const [name, view] of Object.entries({
    "Two sources": (mail) => mail,
    "Text alone": textOf,
  })) {
    const score = await classifier.train("other", { ...borrowed, texts: borrowed.texts.map(view) });
    figures[`${name}: spam caught`] = await flagged(score, spam.map(view));
    figures[`${name}: ham blocked`] = await flagged(score, ham.map(view));
  }
  return figures;
}

export const TRIALS = {
  padding: async (given) => ({
    ...(await bothClasses(given, "Undisguised", 400, (message) => message)),
    ...(await bothClasses(given, "Padded", 400, inText(disguise.padded))),
  }),
  far: (given) => bothClasses(given, "After 25,000 characters", 100, inText(disguise.buried)),
  html: async (given) => ({
    ...(await bothClasses(given, "Hidden filler", 150, inRawMail(disguise.withHiddenFiller))),
    ...(await bothClasses(
      given,
      "Innocent HTML part",
      150,
      inRawMail(disguise.withInnocentAlternative),
    )),
  }),
  "look-alikes": lookAlikes,
  "near-copies": nearCopies,
  language,
  privacy,
  headers,
};
