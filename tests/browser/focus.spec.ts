import { scratchFile, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { choose, data, expect, press, report, SPAM, test, trainOn, type } from "./fixtures.ts";

/** Presses a button that then goes away. */
async function expectFocusKept(page, name, scope = page) {
  const button = scope.getByRole("button", { name });
  await button.press("Enter");
  await expect(button).toBeHidden();
  await expectFocus(page, name);
}

const expectFocus = (page, after) =>
  expect
    .poll(() => page.evaluate(() => document.activeElement.localName), `focus after ${after}`)
    .not.toBe("body");

test("Undo, Dismiss, Cancel and Delete hand the focus on", async ({ page }) => {
  await trainOn(page);
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expectFocusKept(page, "Undo this correction");
  await press(page, "This is not spam");
  await expectFocusKept(page, /^Undo/, page.getByRole("list", { name: "Corrections" }));

  await choose(page, scratchFile("empty.csv", ""));
  await expectFocusKept(page, "Dismiss");

  await choose(page, scratchFile("large.csv", toCsv(generate(200_000))));
  await expectFocusKept(page, "Cancel");

  await press(page, /^Delete$/);
  await expectFocus(page, "Delete");
  await expectFocusKept(page, "Delete it");
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
  await expectFocus(page, "the last filter went");
});

test("an answered question hands the focus on", async ({ page }) => {
  const labels = data.labels.map((label) => (label === "spam" ? "Odd!" : "Fine"));
  await choose(page, scratchFile("coded.csv", toCsv({ ...data, labels })));
  for (const [value, name] of [
    ["Odd!", "Spam"],
    ["Fine", "Ham"],
  ]) {
    const meaning = page.getByRole("group", { name: `Meaning of ${value}` });
    await meaning.getByRole("button", { name, exact: true }).press("Enter");
  }
  await expect(report(page)).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expectFocus(page, "the last answer");
});
