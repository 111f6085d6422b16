import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import writeWorkbook from "write-excel-file/node";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";
import {
  choose,
  data,
  dataFile,
  downloadBy,
  drop,
  expect,
  HAM,
  ownFilters,
  press,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const dataCard = (page) => page.getByRole("region", { name: "Data" });
const spams = data.labels.filter((label) => label === "spam").length;
const textsOf = (label) => data.texts.filter((_, row) => data.labels[row] === label);

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const choice = (scope, value, name) =>
  group(scope, `Meaning of ${value}`).getByRole("button", { name, exact: true });
const openEntry = (page, name) => page.getByRole("button", { name, expanded: false }).click();
const add = (page, files) => page.getByLabel("Add files").setInputFiles(files);
const coded = (spam, ham) =>
  toCsv({ texts: data.texts, labels: data.labels.map((label) => (label === "spam" ? spam : ham)) });

test("a question takes the focus, survives a wrong answer, and reads the file once", async ({
  page,
}) => {
  // Other messages, or the answered file would find this filter again.
  await trainOn(
    page,
    scratchFile("earlier.csv", toCsv({ texts: data.texts.slice(1), labels: data.labels.slice(1) })),
  );
  await choose(page, scratchFile("coded.csv", `${coded("2", "1")}\r\n,no label`));
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(page.getByRole("alert")).toBeInViewport();
  // The browser refuses to read a file that has changed since it was chosen.
  scratchFile("coded.csv", "changed");
  await choice(page, "1", "Ham").click();
  await expect(choice(page, "1", "Ham")).toHaveAttribute("aria-pressed", "true");
  await expect(choice(page, "1", "Ham")).toBeFocused();
  await choice(page, "2", "Ham").click();
  await expect(page.getByRole("alert")).toContainText("both classes");
  await expect(page.getByRole("alert")).toBeFocused();
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Spam/);

  await unfold(page, "What was read");
  await unfold(page, "What was read");
  await choice(page, "2", "Spam").click();
  await expect(page.getByRole("heading", { name: "coded.csv" })).toBeVisible();
  await expect(dataCard(page)).toContainText(`${spams} spam and ${400 - spams} ham; 1 skipped`);
  await expect(dataCard(page)).toContainText("no label: row 402");
});

test("answering a second table leaves the first alone", async ({ page }) => {
  await choose(page, [dataFile, scratchFile("second.csv", coded("Odd!", "Fine"))]);
  await choice(group(page, "second.csv"), "Odd!", "Spam").click();
  await choice(group(page, "second.csv"), "Fine", "Leave out").click();
  await expect(report(page)).toBeVisible();
  await expect(dataCard(page)).toContainText(`${2 * spams} spam and ${400 - spams} ham`);
  await expect(page.getByRole("button", { name: "messages.csv", expanded: false })).toContainText(
    `${spams} spam, ${400 - spams} ham`,
  );
});

test("the columns and the encoding can be changed, in a wide table too", async ({ page }) => {
  const rest = (name) => Array.from({ length: 60 }, (_, at) => `${name}${at}`).join(";");
  const rows = data.texts.map((text, row) => `${data.labels[row]};café ${text};${rest("x")}`);
  await trainOn(page, scratchFile("two.csv", `label;text;${rest("note ")}\n${rows.join("\n")}`));
  await unfold(page, "What was read");
  await openEntry(page, "two.csv");
  await page.getByLabel("Joined with").selectOption("note 59");
  await expect(dataCard(page)).toContainText('text from "text" and "note 59"');
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await expect(dataCard(page)).toContainText("cafÃ©");
});

test("an added file counts once, and another of its name counts too", async ({ page }) => {
  await trainOn(page);
  await unfold(page, "What was read");
  await add(page, dataFile);
  await add(page, scratchFile("other/messages.csv", toCsv(generate(100))));
  await expect(dataCard(page)).toContainText("500 messages");
  await openEntry(page, "messages (2).csv");
  await press(page, "Remove");
  await expect(dataCard(page)).toContainText("400 messages");
});

test("many questions are capped, and can be answered at once", async ({ page }) => {
  for (let row = 0; row < 120; row++)
    scratchFile(`many/${row < 20 ? "spam" : `box${row}`}/${row}.eml`, mail("Hi", data.texts[row]));
  await page.getByLabel("Choose a folder").setInputFiles(scratchPath("many"));
  await expect(page.getByRole("button", { name: "Show more (91 left)" })).toBeVisible();
  await group(page, "All unanswered").getByRole("button", { name: "Ham" }).click();
  await expect(report(page)).toBeVisible();
  await expect(dataCard(page)).toContainText("20 spam and 100 ham");
});

test("a gzip of two members and a Parquet file are read", async ({ page }) => {
  const bytes = readFileSync(dataFile);
  const members = [bytes.subarray(0, 5000), bytes.subarray(5000)].map((part) => gzipSync(part));
  const columnData = [
    { name: "text", data: data.texts },
    { name: "label", data: data.labels },
  ];
  for (const [name, contents] of [
    ["two.csv.gz", Buffer.concat(members)],
    ["set.parquet", Buffer.from(parquetWriteBuffer({ columnData }))],
  ]) {
    await choose(page, scratchFile(name, contents));
    await expect(page.getByRole("heading", { name: name.replace(".gz", "") })).toBeVisible();
    await expect(dataCard(page)).toContainText(`400 messages: ${spams} spam`);
    // The same messages would find this filter again.
    await press(page, "Forget everything");
    await expect(report(page)).toBeHidden();
  }
});

test("classifying asks which column to judge, and names it", async ({ page }) => {
  await trainOn(page);
  const rows = [1, 2, 3].map((row) => `${HAM} ${row},${SPAM} ${row}`);
  await page
    .getByLabel("Classify a file")
    .setInputFiles(scratchFile("pairs.csv", `message,text\n${rows.join("\n")}`));
  await expect(page.getByRole("alert")).toBeFocused();
  await page.getByLabel("Text column").selectOption("text");
  await expect(page.getByText('3 of 3 messages called spam, judged by "text"')).toBeVisible();
});

test("loose mail is labelled batch by batch, and a raw e-mail is classified", async ({
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const batch = (label) =>
    textsOf(label)
      .slice(0, 20)
      .map((text, at) => scratchFile(`${label}/${at}.eml`, mail("Hello", text)));
  await choose(page, batch("spam"));
  await choice(group(page, "Files/"), "All of it", "Spam").click();
  await expect(page.getByRole("alert")).toContainText("both classes");
  await add(page, batch("ham"));
  await choice(group(page, "Files 2/"), "All of it", "Ham").click();
  await expect(dataCard(page)).toContainText("20 spam and 20 ham");
  await drop(page.getByText("Add files"), "more.csv", readFileSync(dataFile, "utf8"));
  await expect(dataCard(page)).toContainText("440 messages");
  await expect(page.getByRole("heading", { name: "0.eml and" })).toBeVisible();
  await expect(ownFilters(page)).toHaveCount(1);
  await type(page, mail("Hello", `<img src="/pixel.png">${SPAM}`, "Content-Type: text/html"));
  await expect(verdict(page)).toHaveText(/^Spam/);
  await expect(page.getByText("Read as an e-mail")).toBeVisible();
  await drop(page.getByRole("textbox", { name: "Message" }), "one.eml", mail("Dropped", SPAM));
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue(`Dropped\n${SPAM}`);
  expect(requests.filter((url) => url.includes("pixel"))).toEqual([]);
});

test("a folder can be chosen", async ({ page }) => {
  for (let row = 0; row < 40; row++)
    scratchFile(`folder/${data.labels[row]}/${row}.eml`, mail("Hi", data.texts[row]));
  await page.getByLabel("Choose a folder").setInputFiles(scratchPath("folder"));
  await expect(dataCard(page)).toContainText("40 messages");
});

test("real mail in many encodings gives the same text and scores as in Node", async ({ page }) => {
  const isLegacy = (bytes) =>
    bytes.some((byte) => byte > 127) || /charset="?(gb|big5|euc|ks_|iso-2022|koi8)/i.test(bytes);
  const entries = spamAssassinFiles()
    .map(({ path, label }) => [`${label}/${basename(path)}`, readFileSync(path)])
    .filter(([, bytes]) => isLegacy(bytes));
  const zip = scratchFile("mail.zip", zipSync(Object.fromEntries(entries)));
  await trainOn(page, zip);
  spamlab("evaluate", zip, "--predictions", scratchPath("node.csv"));
  expect(String(await downloadBy(page, "Download predictions"))).toBe(
    readFileSync(scratchPath("node.csv"), "utf8"),
  );
});

test.describe("without the offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("the readers for spreadsheets, archives and mail load only when needed", async ({
    page,
    site,
  }) => {
    const loaded = () =>
      site.requests.flatMap(({ url }) => /\/(xlsx|zip|mailbox|parse)-/.exec(url)?.[1] ?? []);
    await trainOn(page);
    expect(loaded()).toEqual([]);
    const rows = data.texts
      .concat(generate(9000).texts)
      .map((text, row) => [data.labels[row % 400], text]);
    await choose(page, scratchFile("sheet.xlsx", await writeWorkbook(rows).toBuffer()));
    await expect(dataCard(page)).toContainText("9,400 messages");
    await expect(report(page)).toBeVisible();
    expect(loaded()).toEqual(["zip", "xlsx"]);
  });
});
