// The other tests expect to find nothing, so show that the harness can find.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { axeFindings, open, root, scrollsSideways } from "./harness.mjs";

test("the harness reports every fault of a faulty page", async (t) => {
    const { page, faults } = await open(t, path.join(root, "tests/tools/browser/faulty.html"));
    assert.match((await axeFindings(page)).join("\n"), /image-alt/);
    assert.ok(await scrollsSideways(page));
    const reported = faults.splice(0).join("\n");
    assert.match(reported, /console: .*missing\.svg/);
    assert.match(reported, /exception: on purpose/);
});

test("the harness reports a request to a server, and stops it", async (t) => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const address = `http://127.0.0.1:${server.address().port}/`;
    const { page, faults } = await open(t, path.join(root, "tests/tools/browser/faulty.html"));
    await page.evaluate((url) => fetch(url).catch(() => {}), address);
    await page.close();
    assert.ok(faults.splice(0).includes(`outside request: ${address}`));
    assert.equal(requests, 0);
});
