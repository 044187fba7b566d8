// Opens pages of the built book in headless Chromium, from file://.
//
//     const { page, faults } = await open(t, "01-rules.html#questions");
//     assert.deepEqual(await axeFindings(page), []);
//
// A test that opened a page fails if `faults` is not empty when it ends.
// FIRENET_BUILD names the build folder, and FIRENET_BROWSER the browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = path.resolve(root, process.env.FIRENET_BUILD ?? "build");
export const book = path.join(build, "book");

/** The path of a native program, such as "firenet". */
export const program = (name) => path.join(build, "bin", name);

/** Chromium without its user interface comes first: it opens a page far sooner. */
function findBrowser() {
    const others = readFileSync(path.join(root, "code/tools/book/browsers.txt"), "utf8");
    const found =
        process.env.FIRENET_BROWSER ??
        ["chromium-headless-shell", ...others.trim().split("\n")]
            .flatMap((name) =>
                process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, name)))
            .find(existsSync);
    assert.ok(found, "install Chromium, or give its path in FIRENET_BROWSER");
    return found;
}

let launched;
after(async () => (await launched)?.close());

/** The address of a page of the book, or of a file given by its absolute path. */
export function urlOf(name) {
    const [, file, rest] = name.match(/^([^?#]*)(.*)$/s);
    return pathToFileURL(path.resolve(book, file)).href + rest;
}

/**
 * Opens a page with empty storage, for as long as the test `t` lasts. Options
 * other than `width` are Playwright's: colorScheme, javaScriptEnabled, ...
 * `faults` collects console errors, exceptions, missing files and requests to
 * other sites, which are stopped before they leave.
 */
export async function open(t, name, { width = 1280, ...options } = {}) {
    launched ??= chromium.launch({
        executablePath: findBrowser(),
        args: ["--disable-gpu", "--disable-quic"],
    });
    const context = await (await launched).newContext({
        viewport: { width, height: 900 },
        ...options,
    });
    const faults = [];
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    await context.route(/^https?:/, (route) => {
        faults.push(`outside request: ${route.request().url()}`);
        return route.abort();
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(`exception: ${error.message}`));
    page.on("console", (message) => {
        if (message.type() === "error")
            faults.push(`console: ${message.text()} (${message.location().url})`);
    });
    await page.goto(urlOf(name));
    return { page, faults };
}

/** One line for each serious or critical finding of axe-core. */
export async function axeFindings(page) {
    await page.evaluate(axe.source);
    // Preloading would fetch the stylesheets, which file:// forbids.
    const violations = await page.evaluate(async () =>
        (await window.axe.run({ preload: false, resultTypes: ["violations"] })).violations);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}, ${nodes.length} of: ${nodes[0].html.slice(0, 200)}`);
}

/** Whether the page as a whole is wider than its window. */
export function scrollsSideways(page) {
    return page.evaluate(() =>
        document.documentElement.scrollWidth > document.documentElement.clientWidth);
}
