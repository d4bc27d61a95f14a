// The history of inputs and solutions. Each History stands for a tab, over one shared storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { History, MAX_EARLIER_CHARACTERS, MAX_EARLIER_TEXTS } from "../../web/src/base/history.js";

function storageOf(values = {}, quota = Number.POSITIVE_INFINITY) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (Object.values({ ...storage, [key]: value }).join("").length > quota) throw Error("full");
      storage[key] = value;
    },
  });
  return Object.assign(storage, values);
}

const provide = (name, value) =>
  Object.defineProperty(globalThis, name, { value, configurable: true });

function useStorage(values, quota) {
  provide("localStorage", storageOf(values, quota));
  provide("sessionStorage", undefined);
}

function newTab(stamp) {
  const tab = new History("draft", "text", { text: "", rules: "", caseIndex: 0 });
  tab.open(stamp);
  return tab;
}
const textsOf = (tab) => tab.list().map(({ text }) => text);
const storedTexts = () => textsOf(newTab());

test("typing keeps one version, and removing most of it at a stroke keeps both", () => {
  useStorage();
  const tab = newTab();
  for (const text of ["6", "", "6 0", "6 0 1", "6 0 1 3 D", "6 0 1 3"]) tab.edit({ text });
  assert.deepEqual(storedTexts(), ["6 0 1 3"]);
  tab.edit({ text: "#v=1" });
  assert.deepEqual(storedTexts(), ["#v=1", "6 0 1 3"]);
});

test("two tabs that type by turns keep one version each, under a stamp each", () => {
  useStorage();
  newTab().edit({ text: "a" });
  const [first, second] = [newTab(), newTab()];
  for (let length = 1; length <= 30; length++) {
    first.edit({ text: `a${"b".repeat(length)}` });
    second.edit({ text: `a${"c".repeat(length)}` });
  }
  assert.deepEqual(storedTexts(), [`a${"c".repeat(30)}`, `a${"b".repeat(30)}`]);
  assert.match(textsOf(newTab(first.stamp))[0], /^ab/);
  assert.match(textsOf(newTab(second.stamp))[0], /^ac/);
});

test("the list holds the newest texts, once each", () => {
  useStorage();
  const tab = newTab();
  const texts = Array.from({ length: 30 }, (_, index) => `text ${index}`);
  for (const text of [...texts, ...texts.slice(-3)]) tab.replace({ text });
  assert.deepEqual(storedTexts(), texts.reverse().slice(0, 1 + MAX_EARLIER_TEXTS));
});

for (const [limit, length, quota] of [
  ["the list's own limit", MAX_EARLIER_CHARACTERS + 1, undefined],
  ["the browser's quota", 900, 1000],
]) {
  test(`a text past ${limit} is reported, stays for the visit and displaces nothing`, () => {
    useStorage({}, quota);
    const [tab, long] = [newTab(), "x".repeat(length)];
    assert.equal(tab.replace({ text: "typed" }), true);
    tab.replace({ text: long });
    assert.equal(tab.replace({ text: "next" }), false);
    assert.deepEqual(storedTexts(), ["next", "typed"]);
    assert.ok(textsOf(tab).includes(long));
  });
}

test("what release 1.0 stored opens whole, and outlasts replacements", () => {
  const stored = JSON.parse(readFileSync(new URL("../support/storage-1.0.json", import.meta.url)));
  const old = (key) => ({ ...JSON.parse(stored[`snakescope.v1.${key}`]), savedAt: 0 });
  useStorage(stored);
  assert.deepEqual(newTab().list(), [old("draft"), old("earlier-draft")]);
  for (const text of ["one", "two"]) newTab().replace({ text });
  assert.deepEqual(newTab().list().slice(2), [old("draft"), old("earlier-draft")]);

  const solutions = new History("code", "source", { source: "", language: "", rules: "3190" });
  assert.deepEqual(solutions.open(), { ...old("code"), rules: "3190", stamp: "" });
  solutions.replace({ source: "print(4)", language: "", rules: "3190" });
  assert.deepEqual(solutions.list().map(solutions.textOf), ["print(4)", old("code").source]);
});

test("deleting the list also deletes a draft that lies under a link", () => {
  useStorage();
  const tab = newTab();
  for (const text of ["one", "two"]) tab.replace({ text });
  tab.forgetAllBut("two");
  assert.deepEqual(storedTexts(), ["two"]);
  tab.forgetAllBut("a link's text");
  assert.deepEqual([storedTexts(), textsOf(tab)], [[], []]);
});

test("damaged values are passed over", () => {
  useStorage({
    "snakescope.v1.draft": "{",
    "snakescope.v1.recent-draft": '{"entries":[null,7,{"text":5},{"text":"kept","rules":[]}]}',
  });
  assert.deepEqual(newTab().list(), [
    { text: "kept", rules: "", caseIndex: 0, stamp: "", savedAt: 0 },
  ]);
});

test("in a random walk of two tabs, only an edit or Delete removes a text, and no reload changes one", () => {
  for (let seed = 1; seed <= 100; seed++) {
    let random = seed;
    const pick = (items) => {
      random = (random * 48271) % 2147483647;
      return items[(random >> 8) % items.length];
    };
    useStorage();
    const tabs = [0, 1].map(() => ({ history: newTab(), text: "", session: storageOf() }));
    const owed = new Set();
    const steps = [];
    const save = (tab, how, text) => {
      if (how === "edit") owed.delete(tab.text);
      assert.equal(tab.history[how]({ text }), true);
      tab.text = text;
      if (text) owed.add(text);
    };
    const load = (tab, stamp) => {
      tab.history = new History("draft", "text", { text: "" });
      tab.text = tab.history.open(stamp)?.text ?? "";
    };
    const actions = {
      type: (tab) => save(tab, "edit", `${tab.text}<${steps.length}>`),
      chooseCase: (tab) => save(tab, "edit", tab.text),
      paste: (tab) => save(tab, "replace", `pasted ${steps.length}`),
      clear: (tab) => save(tab, "replace", ""),
      chooseRecent: (tab) => save(tab, "replace", pick([...textsOf(tab.history), ""])),
      reload(tab) {
        const { text } = tab;
        load(tab, pick([tab.history.stamp || undefined, undefined]));
        if (text) assert.equal(tab.text, text, `seed ${seed}: ${steps.join(", ")}`);
        if (text) owed.add(text);
      },
      reopen(tab) {
        tab.session = storageOf();
        provide("sessionStorage", tab.session);
        load(tab);
      },
      forget(tab) {
        tab.history.forgetAllBut(tab.text);
        owed.clear();
      },
    };
    while (steps.length < 60 && storedTexts().length < MAX_EARLIER_TEXTS - 1) {
      const [index, action] = [pick([0, 1]), pick(["type", "type", ...Object.keys(actions)])];
      steps.push(`${action} in ${index}`);
      provide("sessionStorage", tabs[index].session);
      actions[action](tabs[index]);
      provide("sessionStorage", undefined);
      const kept = storedTexts();
      const lost = [...owed].filter((text) => !kept.includes(text));
      assert.deepEqual(lost, [], `seed ${seed}: ${steps.join(", ")}`);
    }
  }
});
