// What a moment means: its caption, each peg's role, and which disks to outline and to move.

import { say } from "./dom.js";
import { isCall } from "./timeline.js";

export function moveInWords(leaf, words) {
  return leaf.text ?? say(leaf.disk ? words.move : words.emptyMove, leaf);
}

/** The course's name for a step, where its call has the course's shape: a pile before and after. */
function stepName({ plan, place }, words) {
  const { parts } = plan;
  const piles = parts.every((part, index) => index % 2 || isCall(part));
  if (plan.n === undefined || plan.partial || ![3, 5].includes(parts.length) || !piles) return null;
  if (place % 2) return words.moveTheBottom;
  return place === parts.length - 1 ? words.rebuild : words.clearTheWay;
}

export function captionOf(moment, timeline, words) {
  const { kind, step, leaf, pile } = moment;
  const frame = moment.stack.at(-1);
  const fields = { step, length: timeline.root.length, call: frame?.plan.label, result: frame?.plan.result };
  if (kind === "start")
    return timeline.start.length || !timeline.byCall ? say(words.start, fields) : words.beforeCall;
  if (kind === "call") return say(words.calls, fields);
  if (kind === "return") return say(fields.result === undefined ? words.returns : words.returnsValue, fields);
  if (leaf?.text !== undefined) return say(words.prints, { ...fields, text: leaf.text });
  const { disks, source, target } = pile?.pile ?? {};
  const move = leaf
    ? moveInWords(leaf, words)
    : say(disks.length > 1 ? words.pileMove : words.move, {
        count: disks.length,
        disk: disks[0],
        source,
        target,
      });
  if (leaf?.refused) return say(words.refused, { step, move });
  const name = timeline.depth !== Infinity && frame ? stepName(frame, words) : null;
  if (pile?.length > 1n)
    return say(name ? words.namedSteps : words.steps, {
      ...fields,
      first: step - pile.length + 1n,
      name,
      move,
    });
  return say(name ? words.namedStep : words.step, { ...fields, name, move });
}

export function rolesOf(plan, words) {
  const roles = {};
  for (const role of ["source", "spare", "target"]) {
    for (const peg of plan?.[role] ?? "") roles[peg] = [...(roles[peg] ?? []), words[role]];
  }
  return Object.fromEntries(Object.entries(roles).map(([peg, names]) => [peg, names.join(", ")]));
}

/** The pile that has just moved, or the one that lies on the current call's bottom disk. */
export function outlineOf(moment) {
  if (moment.pile) return moment.pile.pile.disks;
  const plan = moment.stack.at(-1)?.plan;
  const size = (plan?.n ?? 0) - (moment.kind === "call" || moment.kind === "return" ? 0 : 1);
  const disks = Array.from(
    { length: Math.max(0, Math.min(size, moment.pegs.length)) },
    (_, index) => index + (plan.smallest ?? 1),
  );
  return new Set(disks.map((disk) => moment.pegs[disk - 1] ?? disk)).size === 1 &&
    disks.at(-1) <= moment.pegs.length
    ? disks
    : [];
}
