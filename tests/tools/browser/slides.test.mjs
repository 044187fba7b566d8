// The slides that the Present button makes of each chapter.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chapters, isInView, readSource } from "./contents.mjs";
import { axeFindings, open, urlOf } from "./harness.mjs";
import { faultsIn, faultsOf, projector, walk } from "./presenting.mjs";

const chapter = "07-hopcroft-karp.html";
const letters = (text) => text.replace(/\s/g, "");
const numberShown = async (page) => Number(await page.locator(".slide:visible").getAttribute("data-number"));
const stepShown = async (page) => Number((await page.locator(".current #progress").textContent()).match(/\d+/)[0]);

/** Opens a chapter at its first slide that holds this. */
async function openAt(t, selector, name = chapter, options = projector) {
    const { page } = await open(t, `${name}#slide=1`, options);
    const number = Number(await page.locator(`.slide:has(${selector})`).first().getAttribute("data-number"));
    await page.goto(urlOf(`${name}#slide=${number}`));
    await page.locator(`.current[data-number="${number}"]`).waitFor();
    return { page, number };
}

/** What the page holds that its slides must, without spaces. */
const wantedOf = (page) => page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(`.prose > ${selector}`)];
    const start = (block) => block.textContent.replace(/\s/g, "").slice(0, 50);
    return {
        results: all("blockquote").map(start).filter((text) => /^(Theorem|Lemma|Corollary)/.test(text)),
        proofs: all("p").map(start).filter((text) => text.startsWith("Proof.")),
        answers: all("details[data-question] > summary + p").map(start),
        steps: all(".steps").map(({ dataset }) => JSON.parse(dataset.show).scenes.length),
        figures: all("figure:not([data-slide=skip]) img").map((image) => image.getAttribute("src")),
        beside: all("p[data-with]").map((block) => [start(block), block.dataset.with]),
    };
});

test("every slide and step fits 1280x720, and no answer comes early", async (all) => {
    const { page } = await open(all, "index.html", projector);
    for (const name of chapters) await all.test(name, async (t) => {
        await page.goto(urlOf(name));
        const wanted = await wantedOf(page);
        await page.dispatchEvent("#present", "click");
        const screens = await walk(page);
        assert.deepEqual(faultsOf(screens), []);
        assert.equal(screens.at(-1).number, await page.locator(".slide").count());
        assert.equal(screens.filter(({ step }) => step).length, wanted.steps.reduce((sum, each) => sum + each, 0));

        const firstWith = (text) => screens.findIndex((screen) => letters(screen.text).includes(text));
        const filesOn = ({ images }) => images.map(({ file }) => file.split("#")[0]);
        assert.ok(wanted.results.length > 0 && wanted.answers.length > 0);
        assert.deepEqual(wanted.results.filter((text) => firstWith(text) < 0), []);
        for (const [cue, texts] of [["Proof", wanted.proofs], ["Answer", wanted.answers]])
            for (const text of texts) assert.equal(screens[firstWith(text) - 1]?.cue, cue, text);
        assert.deepEqual(wanted.figures.filter((file) => !screens.flatMap(filesOn).includes(file)), []);
        assert.deepEqual(wanted.beside.filter(([text, file]) => !filesOn(screens[firstWith(text)]).includes(file)), []);
        t.diagnostic(`${screens.at(-1).number} slides, ${screens.length} screens`);
    });
});

test("the measure finds a slide that is too wide, too high or too small to read", async (t) => {
    const { page } = await open(t, "02-naive-dfs.html", projector);
    await page.evaluate(() => {
        document.querySelector(".prose .line").append(" wide".repeat(30));
        [...document.querySelectorAll(".prose blockquote p")].find((each) => each.textContent.includes("2.1")).append(" high".repeat(600));
        document.querySelector(".prose figure img").dataset.label = "1";
    });
    await page.addStyleTag({ content: "#deck td { font-size: 19px; }" });
    await page.click("#present");
    const faults = faultsOf(await walk(page)).join("\n");
    for (const fault of [/overflows: <div> \/\/\/ What all/, /off the screen: <blockquote> Theorem 2.1/, /19.0 px: <td>/, /px: corner.svg/])
        assert.match(faults, fault);
});

test("a long listing and a long table are cut, and lose no line", async (t) => {
    const { page } = await open(t, "02-naive-dfs.html", projector);
    const written = await page.evaluate(() => {
        const [listing, body] = [".prose .fragment", ".prose tbody"].map((each) => document.querySelector(each));
        listing.append(...listing.cloneNode(true).children);
        for (let twice = 0; twice < 3; ++twice) body.append(...body.cloneNode(true).children);
        return [...listing.children, ...body.children].map(({ textContent }) => textContent.trim()).filter(Boolean);
    });
    await page.click("#present");
    assert.deepEqual(faultsOf(await walk(page)), []);
    const shown = await page.locator(".slide :is(.line, tbody tr):not(.context *)").allTextContents();
    assert.deepEqual(shown.map((text) => text.trim()).filter(Boolean), written);
    assert.ok(await page.locator(".slide thead").count() > 2);
    for (const first of await page.locator(".slide .line:first-child").allTextContents())
        assert.match(first, /^ *\/\/\//);
});

test("marks leave out, add and hold back", async (t) => {
    const { page } = await open(t, "03-pruned-dfs.html#slide=1", projector);
    const screens = await walk(page);
    const at = (text) => screens.findIndex((screen) => letters(screen.text).includes(letters(text)));
    assert.equal(at("All four speak of segments"), -1);
    assert.ok(at("A bound may be too high") > 0);
    const question = at("Why not just count the segments");
    assert.deepEqual([screens[question].images, screens[question].cue], [[], "Answer"]);
    assert.equal(screens[question + 1].images[0].file, "fewer-segments.svg");
});

test("keys and a clicker go through a stepper with its line lit, and the address keeps the step", async (t) => {
    const { page, number } = await openAt(t, ".run:not(.preview)");
    for (const key of ["ArrowRight", "PageDown", " ", "ArrowDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
    assert.equal(await stepShown(page), 5);
    await page.waitForURL(new RegExp(`#slide=${number}&step=5$`));
    await page.reload();
    assert.deepEqual([await numberShown(page), await stepShown(page)], [number, 5]);
    const lit = await page.locator(".current [aria-current]").allTextContents();
    await page.keyboard.press("s");
    assert.equal(await numberShown(page), number + 1);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await stepShown(page), 5);
    await page.keyboard.press("Shift+ArrowLeft");
    assert.equal(await stepShown(page), 1);
    await page.keyboard.press("End");
    const count = await page.locator(".slide").count();
    assert.equal(await page.locator("#slide-count").textContent(), `${count} / ${count}`);
    await page.keyboard.press("Home");
    assert.equal(await numberShown(page), 1);

    // A released address closes the slides, and its stepper lights the same line.
    await page.goto(urlOf(`${chapter}#phases-step=5`));
    await page.locator("#deck").waitFor({ state: "detached" });
    assert.ok(lit.length > 0);
    assert.deepEqual(await page.locator("#listing [aria-current]").allTextContents(), lit);
});

test("an address with no such slide opens the nearest", async (t) => {
    const { page } = await open(t, `${chapter}#slide=999&step=x`, projector);
    assert.equal(await numberShown(page), await page.locator(".slide").count());
    await page.goto(urlOf("02-naive-dfs.html#slide=-3"));
    assert.equal(await numberShown(page), 1);
});

test("Escape goes to the slide's place in an unchanged chapter, and Present goes on from there", async (t) => {
    const { page } = await open(t, chapter, projector);
    const text = () => page.locator("article").innerHTML();
    const before = await text();
    await page.click("#present");
    while (!(await page.locator(".current").textContent()).includes("Lemma 7.2")) await page.keyboard.press("s");
    const number = await numberShown(page);
    await page.keyboard.press("Escape");
    assert.ok(await isInView(page.locator("blockquote", { hasText: "Lemma 7.2" })));
    assert.ok(page.url().endsWith("#dead-ends"));
    assert.equal(await text(), before);
    await page.keyboard.press("Enter");
    assert.equal(await numberShown(page), number);
});

test("the slides fill any screen, and have buttons for a finger", async (t) => {
    const { page, number } = await openAt(t, "blockquote", chapter, { hasTouch: true, colorScheme: "dark" });
    for (const [width, height] of [[1920, 1080], [1024, 768], [844, 390], [390, 844]]) {
        await page.setViewportSize({ width, height });
        const scale = Math.min(width / 1280, height / 720);
        await page.waitForFunction((wanted) =>
            Math.abs(document.querySelector(".current").getBoundingClientRect().width - wanted) < 1, 1280 * scale);
        for (const button of await page.locator("#deck button:visible").all()) {
            const box = await button.boundingBox();
            assert.ok(Math.min(box.width, box.height) >= 30 && box.x >= 0 && box.y >= 0 &&
                box.x + box.width <= width && box.y + box.height <= height, `${width}: ${JSON.stringify(box)}`);
        }
    }
    for (const [button, after] of [["cue", 1], ["back", 0], ["skip", 2], ["next", 3]]) {
        await page.tap(`#slide-${button}`);
        assert.equal(await numberShown(page), number + after);
    }
    assert.deepEqual(await axeFindings(page), []);
    await page.tap("#slide-theme");
    assert.equal(await page.$eval(".current", (slide) => getComputedStyle(slide).backgroundColor), "rgb(255, 255, 255)");
    await page.tap("#slide-screen");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.tap("#slide-leave");
    await page.waitForFunction(() => !document.fullscreenElement && !document.querySelector("#deck"));
});

test("every task fits its slide from start to end, and a clicker still turns the slides", async (t) => {
    const { page, number } = await openAt(t, "iframe");
    const frame = await (await page.locator(".current iframe").elementHandle()).contentFrame();
    await frame.locator("#canvas svg").first().waitFor();
    const tasks = chapters.flatMap((name) => readSource(`chapters/${name.replace(".html", ".md")}`).match(/#turn=[\w-]+/g) ?? []);
    assert.ok(tasks.length > 0);
    for (const task of tasks)
        assert.deepEqual(await frame.evaluate(`(${async (faultsIn, hash) => {
            location.hash = hash;
            await new Promise((done) => addEventListener("hashchange", done, { once: true }));
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            const faults = new Set();
            for (let press = 0; press < 200 && !document.querySelector("#activity.done"); ++press) {
                document.querySelector("#hint").click();
                for (const fault of faultsIn(document.querySelector("#sheet"), 1.5)) faults.add(fault);
            }
            if (!document.querySelector("#activity.done")) faults.add("the hints do not end");
            return [...faults];
        }})(${faultsIn}, "${task}&seed=1")`), [], task);
    await frame.focus("#hint");
    await page.keyboard.press("PageDown");
    await page.locator(`.current[data-number="${number + 1}"]`).waitFor();
    await page.keyboard.press("ArrowRight");
    assert.equal(await numberShown(page), number + 2);
});

test("printed slides come one to a landscape page, and afterwards the chapter prints as before", async (t) => {
    const { page } = await open(t, chapter, projector);
    const print = async () => {
        const input = await page.pdf({ preferCSSPageSize: true });
        const run = (name, ...words) => execFileSync(name, words, { input, encoding: "utf8" });
        return {
            size: run("pdfinfo", "-").match(/Page size: +([\d.]+ x [\d.]+)/)[1],
            pages: run("pdftotext", "-", "-").split("\f").slice(0, -1),
        };
    };
    const before = await print();
    await page.click("#present");
    const { size, pages } = await print();
    const headings = await page.locator(".slide h2").allTextContents();
    assert.equal(size, "960 x 540");
    assert.equal(pages.length, headings.length);
    pages.forEach((text, at) => assert.ok(letters(text).includes(letters(headings[at])), `page ${at + 1}`));
    assert.match(pages.join(""), /Put the row segments into levels/);
    await page.keyboard.press("Escape");
    assert.deepEqual(await print(), before);
});
