// A Run as numbered moments. Equal calls share one plan, and numbers are BigInts, so 64 disks cost no
// more than a few hundred objects and every one of their steps is exact.

/** Python sends plans as a table, smallest first. A part is a plan's row number, a move, or a bad ending. */
export function linked(rows) {
  const plans = [];
  for (const row of rows) {
    const parts = row.parts.map((part) => (typeof part === "number" ? plans[part] : part));
    const journeys = new Map(); // for each disk that it touches: [where it was, where it ends]
    for (const part of parts) {
      const made =
        part.journeys ?? (part.disk && !part.refused ? [[part.disk, [part.source, part.target]]] : []);
      for (const [disk, [from, to]] of made) journeys.set(disk, [journeys.get(disk)?.[0] ?? from, to]);
    }
    const length = parts.reduce((sum, part) => sum + lengthOf(part), 0n);
    plans.push({ ...row, parts, journeys, length, pile: row.partial ? null : pileOf(journeys) });
  }
  return plans;
}

export function isCall(part) {
  return "parts" in part;
}

export function lengthOf(part) {
  return isCall(part) ? part.length : BigInt(!part.ending);
}

/** The level of a call's parts. A wrapper, which only hands the work on, does not use one up. */
export function levelInside(plan, level) {
  return plan.wraps ? level : level + 1;
}

/** What a call carries from one peg to another, if that is all that it changes. */
function pileOf(journeys) {
  const moved = [...journeys].filter(([, [from, to]]) => from !== to);
  if (new Set(moved.map(([, journey]) => journey.join())).size !== 1) return null;
  const [source, target] = moved[0][1];
  return { disks: moved.map(([disk]) => disk).sort((one, other) => one - other), source, target };
}

export class Timeline {
  /** `depth` folds the calls that many levels down into one moment. `byCall` adds calls and returns. */
  constructor(root, start, depth, byCall) {
    Object.assign(this, { root, start, depth, byCall });
    this.counts = new Map();
    this.last = this.count(root, 0);
  }

  folds(plan, level) {
    return level >= this.depth && !plan.unfinished && (plan.pile !== null || plan.length === 0n);
  }

  count(part, level) {
    if (!isCall(part)) return 1n;
    if (this.folds(part, level)) return part.length ? 1n : 0n;
    if (!this.counts.has(part)) this.counts.set(part, new Map());
    const known = this.counts.get(part);
    const key = this.depth === Infinity ? 0 : level;
    if (!known.has(key)) {
      const own = this.byCall ? (part.unfinished ? 1n : 2n) : 0n;
      known.set(
        key,
        part.parts.reduce((sum, inner) => sum + this.count(inner, levelInside(part, level)), own),
      );
    }
    return known.get(key);
  }

  /** The moment with this number: its kind, the moves made so far, the stack, and the position. */
  at(index) {
    const moment = {
      index,
      kind: "start",
      step: 0n,
      stack: [],
      pegs: [...this.start],
      leaf: null,
      pile: null,
    };
    const pass = (part) => {
      for (const [disk, [, to]] of part.journeys ?? []) moment.pegs[disk - 1] = to;
      if (part.disk && !part.refused) moment.pegs[part.disk - 1] = part.target;
      moment.step += lengthOf(part);
    };
    if (index === 0n)
      return { ...moment, stack: this.byCall ? [] : [{ plan: this.root, start: 0n, place: -1 }] };
    let [part, left, level] = [this.root, index, 0];
    while (isCall(part) && !this.folds(part, level)) {
      const frame = { plan: part, start: moment.step, place: -1 };
      moment.stack.push(frame);
      level = levelInside(part, level);
      if (this.byCall && --left === 0n) return { ...moment, kind: "begins" };
      for (frame.place = 0; frame.place < frame.plan.parts.length; frame.place++) {
        part = frame.plan.parts[frame.place];
        const count = this.count(part, level);
        if (left <= count) break;
        left -= count;
        pass(part);
      }
      if (frame.place === frame.plan.parts.length)
        return { ...moment, kind: frame.plan.remembered ? "remembered" : "returns" };
    }
    pass(part);
    if (isCall(part)) return { ...moment, kind: "pile", pile: part };
    return part.ending ? { ...moment, kind: part.ending } : { ...moment, kind: "move", leaf: part };
  }

  /** The moment at which this many moves have just been made, or the last one before it. */
  indexOfStep(step) {
    let [part, index, left, level] = [this.root, 0n, step, 0];
    while (left > 0n) {
      if (!isCall(part) || this.folds(part, level)) return index + (left >= lengthOf(part) ? 1n : 0n);
      if (this.byCall) index++;
      level = levelInside(part, level);
      for (part of part.parts) {
        if (left <= lengthOf(part)) break;
        left -= lengthOf(part);
        index += this.count(part, level);
      }
    }
    return index;
  }

  /** The first moment of a call, which is named by the place that it has in each of its callers. */
  indexOfCall(places) {
    let [plan, index, level] = [this.root, 0n, 0];
    for (const place of places) {
      if (this.folds(plan, level)) break;
      if (this.byCall) index++;
      level = levelInside(plan, level);
      for (const part of plan.parts.slice(0, place)) index += this.count(part, level);
      plan = plan.parts[place];
    }
    return index + 1n;
  }
}

/** The leaf that makes move number `step`, counting from 1. */
export function leafAt(root, step) {
  let part = root;
  while (isCall(part)) {
    for (part of part.parts) {
      if (step <= lengthOf(part)) break;
      step -= lengthOf(part);
    }
  }
  return part;
}
