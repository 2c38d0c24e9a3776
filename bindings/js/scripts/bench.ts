// npm run bench
// Times the package, as it was last built, against the native command on the same work.

import { playtests } from "./bench/playtest.js";
import { race } from "./bench/race.js";
import { solves } from "./bench/solve.js";

for (const contest of [...playtests(), ...(await solves())]) await race(contest);
