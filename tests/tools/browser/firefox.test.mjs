// A short walk through the pages in Firefox. Playwright drives only its own
// build of that, and Puppeteer drives the system's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { urlOf } from "./harness.mjs";
import { faultsOf, projector, walk } from "./presenting.mjs";

test("Firefox edits a network, steps the playground and a chapter, comes back to both, and presents", async (t) => {
    const executablePath =
        execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    /** Waits until the page's viewer, or the chapter's, has this line lit. */
    const lights = (text) => page.waitForFunction((wanted) => {
        const root = document.querySelector(".stepper > div")?.shadowRoot ?? document;
        return root.querySelector("#listing [aria-current]")?.textContent.trim() === wanted;
    }, {}, text);

    await page.goto(urlOf("playground.html#problem=flow"));
    const answerIs = (text) =>
        page.waitForFunction((wanted) => document.querySelector("#answer")?.textContent === wanted, {}, text);
    await answerIs("7");
    await page.click("[role=button][data-id=v-0]");
    await page.$eval("[role=button][data-id=v-5]", (sink) => sink.focus());
    await page.keyboard.press("Enter");
    await page.keyboard.type("20\n");
    await answerIs("27");
    await page.click("#watch");
    await page.locator("#next").click();
    await page.waitForSelector("#listing [aria-current]");
    await page.keyboard.press("End");
    assert.match(await page.$eval("#caption", (each) => each.textContent), /no flow is larger/);

    await page.goto(urlOf("playground.html#board=../.X&method=kuhn&step=2"));
    await lights("find_partner(start);");
    await page.focus("#method");
    await page.keyboard.press("ArrowRight");
    await lights("visited.add(right);");
    assert.equal(await page.$eval("#method", ({ value }) => value), "kuhn");

    await page.goto(urlOf("05-augmenting-paths.html#kuhn-step=3"));
    await lights("visited.add(right);");
    await page.click(".stepper > div >>> #next");
    await lights("matching.pair(left, right);");
    await page.goto(urlOf("index.html"));
    await page.evaluate(() => history.back());
    await lights("matching.pair(left, right);");
    await page.evaluate(() => history.back());
    await lights("visited.add(right);");

    await page.setViewport(projector.viewport);
    await page.goto(urlOf("13-flow.html#slide=1"));
    const screens = await walk(page);
    assert.ok(screens.length > 1);
    assert.deepEqual(faultsOf(screens), []);
    assert.deepEqual(faults, []);
});
