// What a moment means: its caption, each peg's role, and which disks to outline and to move.

import { say } from "./dom.js";
import { toldOf, waitingState } from "./frames.js";
import { Timeline } from "./timeline.js";

const [BOTTOM, BOTTOMS] = [1, 3]; // as in scenes.py

export function moveInWords(leaf, words) {
  return say(leaf.disk ? words.move : words.emptyMove, leaf);
}

function captionOf({ kind, leaf, pile, stack, number: step }, { steps: length, depth }, words) {
  if (kind === "start") return say(words.start, { length });
  const { disks = [], source, target } = pile?.pile ?? {};
  const carried = { count: disks.length, disk: disks[0], source, target };
  const move = leaf ? moveInWords(leaf, words) : say(disks.length > 1 ? words.pileMove : words.move, carried);
  if (leaf?.refused) return say(words.refused, { step, move });
  const { plan, place } = stack.at(-1) ?? {};
  const which = plan?.names?.[place];
  const name = depth !== Infinity && words.stepNames[which === BOTTOM && disks.length > 1 ? BOTTOMS : which];
  return say(name ? words.namedStep : words.step, { step, length, name, move });
}

/** Only a traced call has pauses. Our own solvers go straight from each part to the next. */
function frameAt({ plan, place }, fatal, words) {
  const pause = plan.pauses?.[Math.min(place, plan.pauses.length - 1)];
  const inside = place < plan.parts.length;
  const line = place < 0 ? undefined : inside ? plan.lines?.[place] : (plan.last ?? Infinity);
  const next = pause ? pause.next : plan.lines?.[place + 1];
  const fate = plan.fate ?? (plan.unfinished && !pause ? "unfinished" : "returns");
  const state = waitingState({ line, next, fate }, fatal, words);
  return { ...plan, line, variables: pause?.variables, state };
}

/** A timeline whose moments come with their caption, their frames and their step's number. A pile is one step. */
export class ToldTimeline extends Timeline {
  constructor(root, start, depth, byCall, words) {
    super(root, start, depth, byCall);
    Object.assign(this, { words, code: root.code });
    this.byStep = depth === Infinity ? null : new Timeline(root, start, depth, false);
    this.steps = this.numberAfter(root.length);
  }

  numberAfter(moves) {
    return this.byStep?.indexOfStep(moves) ?? moves;
  }

  indexOfNumber(number) {
    return this.indexOfStep(this.byStep?.at(number).step ?? number);
  }

  at(index) {
    const [moment, { words }] = [super.at(index), this];
    moment.number = this.numberAfter(moment.step);
    const failing = ["raises", "stopped"].includes(moment.kind);
    const frames = moment.stack.map((frame) => frameAt(frame, failing && index === this.last, words));
    const top = frames.at(-1) ?? {};
    const fields = { ...top, call: top.label, errorName: top.error?.split(":")[0] };
    if (moment.kind in words.moments) {
      const { caption, state } = toldOf(moment.kind, fields, words);
      Object.assign(top, { state, failing });
      return { ...moment, frames, caption, failing };
    }
    if (moment.kind === "start") top.state = toldOf("begins", fields, words).state;
    else top.state = say(top.line ? words.runsLine : words.running, top);
    return { ...moment, frames, caption: captionOf(moment, this, words), failing: moment.leaf?.refused };
  }
}

export function rolesOf(plan, words) {
  const roles = {};
  for (const role of ["source", "spare", "target"]) {
    for (const peg of plan?.[role] ?? "") roles[peg] = [...(roles[peg] ?? []), words[role]];
  }
  return Object.fromEntries(
    Object.entries(roles).map(([peg, names]) => [
      peg,
      names.reduce((items, item) => say(words.nextItem, { items, item })),
    ]),
  );
}

/** The pile that has just moved, or the one that lies on the current call's bottom disk. */
export function outlineOf(moment) {
  if (moment.pile) return moment.pile.pile.disks;
  const plan = moment.stack.at(-1)?.plan;
  const size = (plan?.n ?? 0) - (moment.kind === "move" || moment.kind === "start" ? 1 : 0);
  const disks = Array.from(
    { length: Math.max(0, Math.min(size, moment.pegs.length)) },
    (_, index) => index + (plan.smallest ?? 1),
  );
  return new Set(disks.map((disk) => moment.pegs[disk - 1] ?? disk)).size === 1 &&
    disks.at(-1) <= moment.pegs.length
    ? disks
    : [];
}
