import { testCorpusIn } from "../support/corpus.mjs";

testCorpusIn("c", "cpp");
