import { install, run } from "./steps.js";

install();
const [evenings = "200", firstSeed = "1"] = process.argv.slice(2);
Object.assign(process.env, { EVENINGS: evenings, FIRST_SEED: firstSeed });
run("vitest", "run", "tests/unit/bad-evening.test.ts");
