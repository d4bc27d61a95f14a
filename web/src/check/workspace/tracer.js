// Drives the core's tracer: teaches it a program's variables, and follows them through a game.

import { message } from "../../base/words.js";
import { Game } from "../../core/core.js";
import { TRACED } from "./program.js";

/** @import { RunResult } from "../../../runner/host/contract.js" */
/** @import { Traced } from "../../base/check-state.js" */
/** @import { RoleChoice } from "../../core/trace-types.js" */
/** @import { GameId } from "../../core/types.js" */
/** @import { Program, Task } from "./program.js" */
/** @import { CheckWorker } from "./worker.js" */

/** @param {GameId} id */
export function inputOf(id) {
  const game = /** @type {Game} */ (Game.open(id));
  const input = game.cleanText();
  game.close();
  return input;
}

export class Tracer {
  #worker;
  #program;
  /** @type {Map<GameId, RunResult>} */
  #traces = new Map();

  /**
   * @param {CheckWorker} worker It holds one tracer, so this ends the one before.
   * @param {Program} program Compiled as TRACED.
   * @param {string} rules
   * @param {Task} task
   */
  static async start(worker, program, rules, task) {
    const probes = await worker.call("startTracer", [rules, program.source], task.signal);
    for (const [index, input] of probes.entries()) {
      await worker.call("learn", [index, await program.run(input, TRACED, task)], task.signal);
    }
    return new Tracer(worker, program, rules);
  }

  /**
   * @param {CheckWorker} worker
   * @param {Program} program
   * @param {string} rules
   */
  constructor(worker, program, rules) {
    this.#worker = worker;
    this.#program = program;
    this.rules = rules;
  }

  /** @type {(game: GameId, task: Task) => Promise<RunResult>} */
  async #traceOf(game, task) {
    const traced = this.#traces.get(game) ?? (await this.#program.run(inputOf(game), TRACED, task));
    this.#traces.set(game, traced);
    return traced;
  }

  /**
   * The game on which the fault is easiest to see; of equals, the first.
   * @param {GameId[]} games
   * @param {Task} task
   */
  async clearestOf(games, task) {
    if (games.length === 1) return games[0];
    const clarities = [];
    for (const game of games) {
      const traced = await this.#traceOf(game, task);
      clarities.push(await this.#worker.call("clarityOf", [game, traced], task.signal));
    }
    return games[clarities.indexOf(Math.max(...clarities))];
  }

  /** @type {(role: RoleChoice["role"], name: string, task: Task) => Promise<void>} */
  choose = (role, name, { signal }) => this.#worker.call("chooseVariable", [role, name], signal);

  /**
   * @param {GameId} game
   * @param {RunResult} plain
   * @param {Task} task
   * @returns {Promise<Traced>}
   */
  async follow(game, plain, task) {
    const traced = await this.#traceOf(game, task);
    // A trace may be megabytes long, and only the game on show is followed again.
    this.#traces = new Map([[game, traced]]);
    const followed = await this.#worker.call("follow", [game, plain, traced], task.signal);
    const { finding, roles, frames, answer, lastSecond, departure, stepSeconds } = followed;
    const comparison = {
      title: message("finding.my-program"),
      answer,
      lastSecond,
      departure,
      stepSeconds,
      frameAt: (/** @type {number} */ second) => frames[Math.min(second, frames.length - 1)],
      close: () => {},
    };
    return {
      finding,
      roles,
      isZeroBased: followed.isZeroBased,
      comparison: frames.length > 0 ? comparison : null,
    };
  }
}
