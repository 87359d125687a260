// Where each panel goes on a projector. The grid has 60 columns, which divide evenly in many ways.

const COLUMNS = 60;
const SHORT_CODE = 6; // lines
const SHARES = { board: 5, code: 7, tree: 8, stack: 6, moves: 3.5, counter: 1 };

/** The board stands beside the lists. A tree, or else the code, has the whole width beneath them. */
function rowsFor(names) {
  const only = (...wanted) => wanted.filter((name) => names.includes(name));
  const wide = only("tree", "code").slice(0, 1);
  const lists = only("code", "stack", "moves").filter((name) => name !== wide[0]);
  if (!names.includes("board")) return [wide, lists, only("counter")];
  const beside = lists.splice(0, wide.length ? 1 : lists.length);
  const upper = beside.length ? beside.map((name) => ["board", name]) : [["board"]];
  return [...upper, [...wide, ...lists], only("counter")];
}

/** The grid's rows, and each panel's area, as CSS. */
export function arrangement(names, codes = []) {
  const shortCode = codes.every(({ lines }) => lines.length <= SHORT_CODE);
  const rows = rowsFor(names).filter((row) => row.length);
  const besideBoard = rows.filter(([first]) => first === "board").flatMap((row) => row.slice(1));
  const shareOf = (name) =>
    besideBoard.includes(name) ? Math.max(...besideBoard.map((each) => SHARES[each])) : SHARES[name];
  const [areas, tops] = [{}, {}];
  rows.forEach((row, level) => {
    const whole = row.reduce((sum, name) => sum + shareOf(name), 0);
    const column = (share) => 1 + Math.round((COLUMNS * share) / whole);
    let used = 0;
    for (const name of row) {
      const [left, right] = [column(used), column((used += shareOf(name)))];
      areas[name] = `${(tops[name] ??= level + 1)} / ${left} / ${level + 2} / ${right}`;
    }
  });
  const share = (row) => (row[0] !== "code" ? 4 : shortCode ? 3 : 4.5);
  const height = (row) => (row[0] === "counter" ? "auto" : `minmax(5.5em, ${share(row)}fr)`);
  return { rows: rows.map(height).join(" "), areas };
}
