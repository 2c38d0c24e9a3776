import type { Sound } from "../../built/gems/gems.js";
import { notify, sentence } from "../site/notices.ts";

/** What a browser takes as leave to make sound. For a finger, that is lifting it. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];
/** The time constant of a change of volume, in seconds. At once, it would click. */
const FADE = 0.06;

interface Mixer {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
}

/** Plays what the game synthesizes: from the visitor's first gesture on, while the tab is in view. */
export class WebAudio implements Sound {
  readonly #sampleRate: number;
  readonly #compose: () => Promise<Float32Array>;
  readonly #effects: Float32Array[] = [];
  #gains = { music: 0, effects: 0 };
  #mixer: Mixer | undefined;
  #hasMusic = false;

  constructor(sampleRate: number, compose: () => Promise<Float32Array>) {
    this.#sampleRate = sampleRate;
    this.#compose = compose;
    // Capturing, since the game stops its events from bubbling. Without Web Audio it is silent.
    for (const gesture of "AudioContext" in window ? GESTURES : []) {
      addEventListener(gesture, () => this.#wake(), true);
    }
    document.addEventListener("visibilitychange", () => {
      const context = this.#mixer?.context;
      (document.hidden ? context?.suspend() : context?.resume())?.catch(stayAsItIs);
    });
  }

  add(samples: Float32Array): number {
    return this.#effects.push(samples) - 1;
  }

  play(effect: number): void {
    const samples = this.#effects[effect];
    // Sounds that were kept for a device's return would all come at once.
    if (!samples || this.#mixer?.context.state !== "running") return;
    const { context, effects } = this.#mixer;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(samples) });
    source.connect(effects);
    source.start();
  }

  setGains(music: number, effects: number): void {
    this.#gains = { music, effects };
    this.#applyGains();
  }

  #wake(): void {
    if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
    if (!this.#mixer) {
      this.#mixer = openMixer(this.#gains.effects);
      this.#applyGains();
    }
    if (this.#mixer.context.state !== "running") this.#mixer.context.resume().catch(stayAsItIs);
  }

  #applyGains(): void {
    if (!this.#mixer) return;
    const { context, music, effects } = this.#mixer;
    music.gain.setTargetAtTime(this.#gains.music, context.currentTime, FADE);
    effects.gain.setTargetAtTime(this.#gains.effects, context.currentTime, FADE);
    if (this.#hasMusic || this.#gains.music === 0) return;
    this.#hasMusic = true;
    this.#compose().then(
      (tune) => {
        const loop = new AudioBufferSourceNode(context, { buffer: this.#buffer(tune), loop: true });
        loop.connect(music);
        loop.start();
      },
      (error: unknown) => notify(sentence(error)),
    );
  }

  /** The samples are all of the left ear's, and then all of the right's. */
  #buffer(samples: Float32Array): AudioBuffer {
    const length = samples.length / 2;
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: this.#sampleRate });
    buffer.getChannelData(0).set(samples.subarray(0, length));
    buffer.getChannelData(1).set(samples.subarray(length));
    return buffer;
  }
}

function openMixer(effectsGain: number): Mixer {
  const context = new AudioContext();
  // Many effects at once bend towards the limit instead of hitting it.
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
  const music = new GainNode(context, { gain: 0 });
  const effects = new GainNode(context, { gain: effectsGain });
  music.connect(limiter);
  effects.connect(limiter);
  limiter.connect(context.destination);
  return { context, music, effects };
}

function stayAsItIs(): void {
  // Without a sound device a browser refuses, and the next gesture asks again.
}
