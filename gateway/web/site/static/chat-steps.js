// Runs the person's steps one at a time. A step throws what it cannot handle, and is safe to repeat.

import { byId } from "./chat-dom.js";
import { say } from "./chat-words.js";

/** Settles when the step that is running has ended. @type {Promise<void> | undefined} */
let running;
let started = 0;
/** @type {(error: unknown, step: () => unknown) => Promise<unknown>} */
let recover;

/** Names what deals with a failed step. @param {typeof recover} handler */
export function onFailure(handler) {
  recover = handler;
}

/** Runs a step, unless another is running. @param {() => unknown} step */
export function attempt(step) {
  running ??= run(step).finally(() => (running = undefined));
}

/** Runs a step that must not be ignored, after any that is running. @param {() => unknown} step */
export async function attemptNext(step) {
  while (running) await running;
  attempt(step);
}

/** Runs a step within another, so that a retry repeats only this one. @param {() => unknown} step */
export async function carryOn(step) {
  try {
    await step();
  } catch (error) {
    await recover(error, step);
  }
}

/** @param {() => unknown} step */
async function run(step) {
  started++;
  byId("chat").classList.add("busy");
  byId("notice").hidden = true;
  await carryOn(step);
  byId("chat").classList.remove("busy");
}

/** Gives a test of whether no step has been running since this call. */
export function watchSteps() {
  const before = running ? -1 : started;
  return () => started === before;
}

/** A button that runs a step. @param {string} word @param {() => unknown} step @returns {Step} */
export const next = (word, step) => [say(word), () => attempt(step)];
