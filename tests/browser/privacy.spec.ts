import { serveSite } from "../support/site.mjs";
import {
  data,
  expect,
  press,
  report,
  SPAM,
  storedText,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

test("models, words and corrections survive a reload, until they are forgotten", async ({
  page,
}) => {
  await trainOn(page);
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expect(verdict(page)).toContainText("corrected");
  await page.reload();

  await expect(report(page)).toBeVisible();
  expect(await storedText(page)).toContain(SPAM);
  await type(page, SPAM);
  await expect(verdict(page)).toHaveText(/^Ham because you corrected it/);
  await press(page, "Undo this correction");
  await expect(verdict(page)).toHaveText(/^Spam/);
  await unfold(page, "See what it learned");
  await expect(page.getByRole("list", { name: "Strongest spam words of tuned" })).toContainText(
    "prize",
  );
  const stored = await storedText(page);
  expect(stored).toContain("prize");
  for (const text of [SPAM, data.texts[0]]) expect(stored).not.toContain(text);

  await press(page, "Forget everything");
  await expect(page.getByText("Drop spam.csv here")).toBeVisible();
  await expect.poll(() => storedText(page)).toBe("[]");
});

test("blocked storage does not stop the page", async ({ page, context, site }) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site.url).origin,
    quotaSize: 1,
  });
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [globalThis, "indexedDB"],
      [navigator, "serviceWorker"],
    ]) {
      Object.defineProperty(owner, name, {
        get() {
          throw new DOMException("Denied.", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await trainOn(page);
  await expect(page.getByText("does not allow storage")).toBeVisible();
  await type(page, SPAM);
  await press(page, "This is not spam");
  await expect(verdict(page)).toHaveText(/^Ham because/);
  await press(page, "Forget everything");
  await expect(report(page)).toBeHidden();
});

test("neither the page nor its worker can reach another origin", async ({ page }) => {
  const other = await serveSite();
  await trainOn(page);
  const attempt = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "blocked",
    );
  expect(await page.evaluate(attempt, other.url)).toBe("blocked");
  // The ready-made filter's worker is listed for a moment after it has stopped.
  await expect(async () => {
    expect(await page.workers()[0].evaluate(attempt, other.url)).toBe("blocked");
  }).toPass({ timeout: 20_000 });
  expect(other.requests).toEqual([]);
  other.close();
});
