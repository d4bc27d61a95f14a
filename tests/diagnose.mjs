// ./run diagnose: what the page would say about each file, with no browser.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { describeResults } from "./support/diagnosis-text.mjs";
import { candidates, checkAsPage, optionsOfFile, wordsIn } from "./support/page-check.mjs";

const USAGE = `Usage: ./run diagnose [OPTION...] FILE...

Files are UTF-8, and run on this computer without a sandbox. The extension tells the language.

  --rules 3190|codetree  by default codetree for a name like a.codetree.py, and else 3190
  --game LINK            run this one game, as "Run" does, in place of the hunt
  --lang en|ko
  --no-fix               end with the finding
  --trace                also print the trace of the run that is shown
  --candidates           also print the single edits, in the order in which they are tried`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: "string" },
    game: { type: "string" },
    lang: { type: "string", default: "en" },
    "no-fix": { type: "boolean" },
    candidates: { type: "boolean" },
    trace: { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (values.help || positionals.length === 0) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const tell = wordsIn(values.lang);

async function diagnose(path) {
  const options = { ...optionsOfFile(path), onlyGame: values.game, fixes: !values["no-fix"] };
  if (!options.language) throw new Error("The extension must be c, cpp, java, js or py.");
  options.rules = values.rules ?? options.rules;
  options.source = readFileSync(path, "utf8");
  const traces = new Map();
  let shown;
  const results = await checkAsPage(options, {
    onRun(purpose, input, { trace }) {
      if (purpose === "trace") traces.set(input, trace);
      if (purpose === "judge") shown = input;
    },
  });
  for (const line of describeResults(results, tell)) console.log(line);
  if (values.trace) console.log(traces.get(results.report.failure?.input ?? shown) ?? "no trace");
  for (const { rank, cost, byte, reason, texts } of values.candidates ? candidates() : []) {
    const line = Buffer.from(options.source).toString("latin1", 0, byte).split("\n").length;
    console.log(`rank ${rank} cost ${cost} line ${line}: ${tell(reason)} ${JSON.stringify(texts)}`);
  }
}

for (const path of positionals) {
  console.log(`== ${path}`);
  await diagnose(path).catch((error) => {
    console.error(`${path}: ${error.message}`);
    process.exitCode = 1;
  });
}
