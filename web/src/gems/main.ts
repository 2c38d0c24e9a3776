import "../site/page.ts";
import init, { sampleRate, start } from "../../built/gems/gems.js";
import file from "../../built/gems/gems_bg.wasm?sized";
import { byId } from "../site/dom.ts";
import { forgetLink, receiveLinks } from "../site/links.ts";
import { mirror } from "../site/mirror.ts";
import { notify } from "../site/notices.ts";
import { runProgram } from "../site/program.ts";
import { ROOT } from "../site/root.ts";
import { compose } from "./music.ts";
import { WebAudio } from "./sound.ts";
import { onChangeElsewhere, storage } from "./storage.ts";

/** `?seed=N` deals every new game from that seed, as the desktop's `--seed` does. */
function chosenSeed(): bigint | undefined {
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed === null) return undefined;
  if (/^\d{1,20}$/.test(seed) && BigInt(seed) < 2n ** 64n) return BigInt(seed);
  notify("This link's seed is not a whole number below 2⁶⁴, so games are dealt at random.", {
    kind: "problem",
  });
  return undefined;
}

await runProgram("Gems", file, async (response) => {
  const program = await WebAssembly.compileStreaming(response);
  await init({ module_or_path: program });

  const canvas = byId("gems", HTMLCanvasElement);
  const describe = mirror(canvas);
  const page = {
    storage,
    sound: new WebAudio(sampleRate(), () => compose(program)),
    isTouch: matchMedia("(pointer: coarse)").matches,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    language: navigator.language,
    describe(controls: string, language: string) {
      canvas.parentElement?.setAttribute("lang", language);
      describe(controls);
    },
    forgetLevel: forgetLink,
    leave: () => location.assign(ROOT),
  };
  const game = await start(canvas, page, chosenSeed());
  onChangeElsewhere(() => game.catchUp());
  await receiveLinks("level", (level) => game.open(level), { keep: true });
});
