import type * as bots from "../../wasm/match3-bots/index.js";
import * as rust from "../../wasm/match3/index.js";
import { unexpected } from "../shared/boundary.js";
import { ParlorError } from "../shared/error.js";
import { Held, Pool } from "../shared/held.js";
import { inSlices, type WorkOptions } from "./slices.js";

/** Who plays which games. */
export interface PlaytestOptions extends bots.Trial, WorkOptions {}

/** The win rate to tune a level for. */
export interface TuneOptions extends bots.Target, WorkOptions {}

/** The level to make. */
export interface GenerateOptions extends bots.Order, WorkOptions {}

/** A level whose limit and stars are set for a win rate. */
export interface Tuned {
  level: Level;
  /** The bot's, as measured. It is far from the target if no limit comes near. */
  winRate: bots.WinRate;
}

/** What a level may have but its designer seldom means. */
export interface LevelWarning {
  /** In English. */
  message: string;
}

const levels = new Pool(128);

/** A puzzle: a board, goals, and a move limit or a clock. It has been checked, and never changes. */
export class Level {
  /** How many levels this release ships. */
  static readonly shippedCount: number = rust.Level.shippedCount();

  /** Its number, if it is a shipped level. */
  readonly number: number | null;
  /** Its name, which may be empty. */
  readonly name: string;
  /** Its move limit, unless it has a clock. */
  readonly moves: number | null;
  /** The seconds on its clock, if it has one. */
  readonly seconds: number | null;
  readonly goals: readonly rust.Goal[];
  /** The scores that earn the second and the third star. */
  readonly starScores: readonly [number, number];
  readonly warnings: readonly LevelWarning[];

  readonly #held: Held<rust.Level>;

  private constructor(inner: rust.Level, number: number | null = null) {
    if (!(inner instanceof rust.Level)) {
      throw new ParlorError("invalidArgument", "a level comes from Level.parse or Level.shipped");
    }
    const facts = inner.facts();
    this.number = number;
    this.name = facts.name;
    this.moves = facts.moves;
    this.seconds = facts.seconds;
    this.goals = facts.goals;
    this.starScores = facts.starScores;
    this.warnings = facts.warnings.map((message) => ({ message }));
    this.#held = Held.changing(levels, inner, (file) => rust.Level.parse(file));
  }

  /** Reads a level file. Its error has every mistake that was found, in `mistakes`. */
  static parse(source: string | Uint8Array | ArrayBuffer): Level {
    return new Level(rust.Level.parse(source));
  }

  /** One of the levels that ship, from 1. A later release may tune them. */
  static shipped(number: number): Level {
    return new Level(rust.Level.shipped(number), number);
  }

  /** Makes a level that a bot wins so often. It takes seconds, in which other code can run. */
  static generate(options: GenerateOptions): Promise<Tuned> {
    return inSlices(options, ({ Search }, order) => Search.generate(order), Level.#found);
  }

  static readonly #found = (search: bots.Search): Tuned => {
    return { level: Level.parse(search.level()), winRate: search.winRate() };
  };

  /** @internal */
  static inner(name: string, level: unknown): rust.Level {
    if (typeof level === "object" && level !== null && #held in level) return level.#held.inner;
    throw unexpected(name, "a Level, from Level.parse or Level.shipped", level);
  }

  /** Lets a bot play it many times. The report is the one that Rust gives for the same seeds. */
  playtest(options: PlaytestOptions = {}): Promise<bots.Report> {
    return inSlices(
      options,
      ({ Playtest }, trial) => Playtest.start(this.toToml(), trial, false),
      (playtest) => playtest.report(),
    );
  }

  /** A playtest that also says why and where its games were lost. */
  diagnose(options: PlaytestOptions = {}): Promise<bots.Diagnosis> {
    return inSlices(
      options,
      ({ Playtest }, trial) => Playtest.start(this.toToml(), trial, true),
      (playtest) => playtest.diagnosis(),
    );
  }

  /** Finds the limit at which a bot wins so often. */
  tune(options: TuneOptions): Promise<Tuned> {
    return inSlices(
      options,
      ({ Search }, target) => Search.tune(this.toToml(), target),
      Level.#found,
    );
  }

  /** Its level file, without the comments of the one that it came from. */
  toToml(): string {
    return this.#held.inner.toToml();
  }
}
