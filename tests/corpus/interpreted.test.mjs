import { testCorpusIn } from "../support/corpus.mjs";

testCorpusIn("python", "javascript", "java");
