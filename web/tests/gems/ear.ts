import type { Page } from "@playwright/test";

declare global {
  interface Window {
    heardInAll?: () => number;
  }
}

/**
 * Listens in on what the page sends to the loudspeaker. Call it before opening the page. What it
 * returns tells the amplitude times seconds since the last call, or null while no sound is open.
 */
export async function listen(page: Page): Promise<() => Promise<number | null>> {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      readonly #ear = new GainNode(this);

      constructor() {
        super();
        // The audio thread does the adding up, so nothing is missed while the page is busy.
        const magnitude = new WaveShaperNode(this, { curve: [1, 0, 1] });
        const feedforward = [1 / this.sampleRate];
        const sum = new IIRFilterNode(this, { feedforward, feedback: [1, -1] });
        const meter = new AnalyserNode(this, { fftSize: 32 });
        this.#ear.connect(magnitude).connect(sum).connect(meter).connect(super.destination);
        window.heardInAll = () => {
          const samples = new Float32Array(meter.fftSize);
          meter.getFloatTimeDomainData(samples);
          return Math.max(...samples);
        };
      }

      override get destination(): AudioDestinationNode {
        return this.#ear as AudioNode as AudioDestinationNode;
      }
    };
  });
  let before = 0;
  return async () => {
    const total = await page.evaluate(() => window.heardInAll?.());
    if (total === undefined) return null;
    const since = total - before;
    before = total;
    return since;
  };
}
