import AxeBuilder from "@axe-core/playwright";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { scratchFile } from "../support/files.mjs";
import {
  choose,
  data,
  downloadBy,
  drop,
  expect,
  HAM,
  press,
  SPAM,
  test,
  trainOn,
  type,
  verdict,
} from "./fixtures.ts";

const texts = data.texts.map((text, row) => `#${row} ${text}`);
const table = (name, fields, rows) => scratchFile(name, Papa.unparse({ fields, data: rows }));
const rows = [...texts.map((text, row) => [`-${row + 1}`, text]), ["-401", ""]];
const unlabelled = table("form.csv", ["id", "message"], rows);

const box = (page) => page.getByRole("region", { name: "Message to label" });
const key = (page, name) => page.getByRole("button", { name, exact: true });
const parsed = (bytes) => Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true }).data;

/** The row on screen, once it has been drawn. */
async function asked(page) {
  await expect(box(page)).toHaveAttribute("aria-busy", "false");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return Number(/#(\d+)/.exec(await box(page).innerText())?.[1]);
}

async function start(page, file = unlabelled) {
  await choose(page, file);
  await press(page, "Label them here");
  await asked(page);
}

async function label(page, count) {
  const done = [];
  while (done.length < count) {
    done.push(await asked(page));
    await page.keyboard.press(data.labels[done.at(-1)] === "spam" ? "s" : "n");
  }
  await asked(page);
  return done;
}

const storedKeys = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open(`spamlab ${location.pathname}`));
    return result(database.transaction("filters").objectStore("filters").getAllKeys());
  });

test("an unlabelled table becomes a filter and a labelled table, across a reload", async ({
  page,
}) => {
  await start(page);
  await expect(key(page, "Make the filter")).toBeDisabled();
  const skipped = await asked(page);
  await page.keyboard.press("k");
  const done = await label(page, 15);
  await page.reload();
  await expect(page.getByText("15 of 400 labelled")).toBeVisible();
  await asked(page);
  await page.keyboard.press("u");
  expect(await asked(page)).toBe(done.pop());
  done.push(...(await label(page, 11)));
  expect(new Set([skipped, ...done]).size).toBe(26);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const out = parsed(await downloadBy(page, "Download the table"));
  expect(out.map(({ id, message }) => [id, message])).toEqual(rows);
  expect(out.pop()).toMatchObject({ label: "", "labelled by": "" });
  expect(out.map((row) => row["labelled by"])).toEqual(
    texts.map((_, row) => (done.includes(row) ? "user" : "filter")),
  );
  expect(done.map((row) => out[row].label)).toEqual(done.map((row) => data.labels[row]));
  expect(out.filter(({ label }, row) => label === data.labels[row]).length).toBeGreaterThan(340);

  await press(page, "Make the filter");
  await expect(page.getByText(/Made from your labels.*25 messages.*model-labelled/)).toBeVisible();
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Spam/);
  await press(page, "Go on labelling form.csv");
  await label(page, 1);
  await press(page, "Make the filter");
  await expect(page.getByText(/Made from your labels.*26 messages/)).toBeVisible();
  await expect(page.getByRole("button", { name: /^form labelled/ })).toHaveCount(1);
});

test("only a fresh, plain key labels, and only a message that was drawn", async ({ page }) => {
  await start(page);
  const first = await asked(page);
  for (const held of ["Control", "Alt", "Meta", "Shift"]) await page.keyboard.press(`${held}+k`);
  await page.evaluate(() => {
    const field = document.body.appendChild(document.createElement("input"));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "s", bubbles: true }));
    document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key: "s", repeat: true, bubbles: true }),
    );
  });
  expect(await asked(page)).toBe(first);
  await expect(page.getByText("0 of 400 labelled: 0 spam and 0 not.")).toBeVisible();

  // One key comes while the worker thinks, and one between the new text and its frame.
  await box(page).evaluate((element) => {
    const send = (key) =>
      element.dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyS", bubbles: true }));
    const observer = new MutationObserver(() => {
      observer.disconnect();
      send("n");
    });
    observer.observe(element, { subtree: true, characterData: true });
    send("ы");
    send("n");
  });
  expect(await asked(page)).not.toBe(first);
  await expect(page.getByText("1 of 400 labelled: 1 spam and 0 not.")).toBeVisible();
});

test("on a phone the buttons stay still, to the end of a list of lines", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  const lines = ["=1+1 <b>hello</b>", HAM, `${SPAM} `.repeat(400), "w".repeat(900), "@you ok?"];
  await start(page, scratchFile("lines.txt", lines.join("\n")));
  const place = await key(page, "Skip").boundingBox();
  expect(place.y + place.height).toBeLessThan(600);
  for (const name of ["Spam", "Skip", "Undo", "Not spam", "Spam", "Spam", "Spam"]) {
    await key(page, name).click();
    await asked(page);
    expect(await key(page, "Skip").boundingBox()).toEqual(place);
  }
  await expect(box(page)).toHaveText("There is nothing left to ask.");
  const out = parsed(await downloadBy(page, "Download the table"));
  expect(out.map(({ text }) => text)).toEqual(lines.map((line) => line.replace(/^[=@]/, "'$&")));
});

test("a mailbox is offered the queue, and a doubtful column is asked about first", async ({
  page,
}) => {
  const mails = texts
    .slice(0, 5)
    .map(
      (text) =>
        `From a@example.com Mon Jan  1 00:00:00 2024\nFrom: a@example.com\nSubject: Hello\n\n${text}\n`,
    );
  await start(page, scratchFile("export.mbox", mails.join("\n")));
  await expect(box(page)).toContainText("From a@example.com");

  const regions = texts.map(
    (text, row) => `${row % 3 ? "north" : "south"},${JSON.stringify(text)}`,
  );
  await drop(box(page), "regions.csv", ["category,message", ...regions].join("\n"));
  await expect(page.getByRole("alert")).toContainText("which values");
  await expect(key(page, "Label them here")).toBeHidden();
  await expect(key(page, "Go on labelling export.mbox")).toBeVisible();
  await press(page, "It has no labels");
  await press(page, "Label them here");
  await expect(page.getByText("0 of 400 labelled")).toBeVisible();
});

test("tabs share the answers, the same file finds them, and discarding reaches all", async ({
  page,
  context,
  site,
}) => {
  await start(page);
  const done = await label(page, 3);
  const other = await context.newPage();
  await other.goto(site.url);
  await start(other);
  done.push(...(await label(other, 2)));
  await expect(page.getByText("5 of 400 labelled")).toBeVisible();
  done.push(...(await label(page, 1)));
  expect(new Set(done).size).toBe(6);
  await other.reload();
  await expect(other.getByText("6 of 400 labelled")).toBeVisible();

  await press(other, "Discard");
  await press(other, "Discard its messages and answers");
  await expect(box(page)).toBeHidden();
  expect(await storedKeys(page)).toEqual([]);

  await start(page);
  await label(page, 1);
  await press(other, "Forget everything");
  await expect(box(page)).toBeHidden();
  expect(await storedKeys(page)).toEqual([]);
});

test("without storage the queue works, and says that it will not last", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "indexedDB", {
      get() {
        throw new DOMException("Denied.", "SecurityError");
      },
    }),
  );
  await page.reload();
  await start(page);
  await label(page, 2);
  await expect(page.getByText("2 of 400 labelled")).toBeVisible();
  await expect(page.getByText("gone after a reload")).toBeVisible();
});

test("a review mends flipped labels in the file's spelling, by row number", async ({ page }) => {
  const flipped = [10, 150, 398];
  const spelt = (row, isFlipped = false) =>
    (data.labels[row] === "spam") !== isFlipped ? "Spam" : "HAM";
  const given = texts.map((text, row) => [text, spelt(row, flipped.includes(row))]);
  // Rows that are not trained on must not shift the others.
  await trainOn(
    page,
    table("sorted.csv", ["text", "label"], [["", "HAM"], [texts[10], ""], ...given]),
  );
  await press(page, "Review suspect labels");
  await asked(page);
  await expect(page.getByText(/^The file says/)).toBeVisible();
  const done = [];
  while (!flipped.every((row) => done.includes(row))) done.push(...(await label(page, 1)));
  expect(done.length).toBeLessThan(10);
  await page.reload();
  await expect(page.getByText("3 changed")).toBeVisible();

  const bytes = await downloadBy(page, "Download the table");
  const [blank, bare, ...out] = parsed(bytes);
  expect([blank["labelled by"], bare.label, bare["row number"]]).toEqual(["", "", "3"]);
  expect(out).toEqual(
    given.map(([text, original], row) => ({
      text,
      label: spelt(row),
      "row number": String(row + 4),
      "original label": original,
      "labelled by": done.includes(row) ? "user" : "file",
    })),
  );
  await press(page, "Make the filter");
  await expect(page.getByText(/as you mended them \(400 messages/)).toBeVisible();
  await trainOn(page, scratchFile("mended.csv", bytes));
});

test("it says when to stop, and measures itself on few of the answers", async ({ page }) => {
  await start(page);
  const advice = page.getByText("You can stop now");
  let count = 0;
  for (; count < 120 && !(await advice.isVisible()); count++) await label(page, 1);
  expect(count).toBeGreaterThan(20);
  expect(count).toBeLessThan(120);
  const [, checked] = /of (\d+) randomly drawn/.exec(
    await page.getByText(/^It guessed/).innerText(),
  );
  expect(Number(checked)).toBeLessThan(count / 3);
});

test("a folder of files can be labelled, and one sorted by name can be reviewed", async ({
  page,
}) => {
  const zip = (name, folderOf) =>
    scratchFile(
      name,
      zipSync(
        Object.fromEntries(
          texts.map((text, row) => [`${folderOf(row)}/${row}.txt`, Buffer.from(text)]),
        ),
      ),
    );
  await start(
    page,
    zip("notes.zip", () => "notes"),
  );
  await expect(page.getByText("0 of 400 labelled")).toBeVisible();
  await press(page, "Close");

  const wrong = data.labels.indexOf("spam");
  await trainOn(
    page,
    zip("sorted.zip", (row) => (row === wrong ? "ham" : data.labels[row])),
  );
  await press(page, "Review suspect labels");
  const done = [];
  while (done.length < 10 && !done.includes(wrong)) done.push(...(await label(page, 1)));
  const out = parsed(await downloadBy(page, "Download the table"));
  expect(out).toHaveLength(400);
  expect(out.filter((row) => row.label !== row["original label"])).toMatchObject([
    { file: expect.stringContaining(`ham/${wrong}.txt`), label: "spam", "labelled by": "user" },
  ]);
});
