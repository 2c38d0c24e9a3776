import type { Page } from "@playwright/test";

declare global {
  interface Window {
    /** The loudest sample that has gone to the loudspeaker since the last call, or null with no sound open. */
    loudest: () => number | null;
  }
}

/** Listens in on what the page sends to the loudspeaker. Call it before opening the page. */
export async function listen(page: Page): Promise<() => Promise<number | null>> {
  await page.addInitScript(() => {
    let loudest: number | null = null;
    window.loudest = () => {
      const heard = loudest;
      if (loudest !== null) loudest = 0;
      return heard;
    };
    window.AudioContext = class extends AudioContext {
      readonly #ear = new AnalyserNode(this, { fftSize: 32768 });

      constructor() {
        super();
        this.#ear.connect(super.destination);
        loudest = 0;
        const samples = new Float32Array(this.#ear.fftSize);
        setInterval(() => {
          this.#ear.getFloatTimeDomainData(samples);
          loudest = samples.reduce((most, sample) => Math.max(most, sample), loudest ?? 0);
        }, 100);
      }

      override get destination(): AudioDestinationNode {
        return this.#ear as AudioNode as AudioDestinationNode;
      }
    };
  });
  return () => page.evaluate(() => window.loudest());
}
