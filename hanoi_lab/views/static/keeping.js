// A learner's work on the site: saved in the browser as it changes, and handed over as one zip file.

import { html } from "./dom.js";
import { zipOf } from "./zip.js";

const [PROGRESS, HANDED_IN] = [".hanoi-progress", "hanoi-lessons"];
const SAVING_MILLISECONDS = 400;

const textOf = ({ format, content }) => (format === "json" ? JSON.stringify(content, null, 1) : content);
const bytesOf = (file) =>
  file.format === "base64"
    ? Uint8Array.from(atob(file.content), (letter) => letter.charCodeAt(0))
    : new TextEncoder().encode(textOf(file));

async function filesIn(contents, path) {
  const found = await contents.get(path, { content: true });
  if (found.type !== "directory") return [found];
  return (await Promise.all(found.content.map((each) => filesIn(contents, each.path)))).flat();
}

/** The other end is site/kernel/page.py. One thing is done at a time, so that files are stored in the order sent. */
export function keepProgress(contents, channel, onFailure) {
  let turn = contents.get(PROGRESS).catch(() => contents.save(PROGRESS, { type: "directory" }));
  async function hear({ wants, saved = {} }) {
    for (const [path, content] of Object.entries(saved))
      await contents.save(path, { type: "file", format: "text", content });
    if (!wants) return;
    const files = await filesIn(contents, PROGRESS);
    const stored = Object.fromEntries(files.map((file) => [file.path, textOf(file)]));
    channel.postMessage(JSON.stringify({ stored }));
  }
  channel.addEventListener("message", ({ data }) => {
    turn = turn.then(() => hear(JSON.parse(data))).catch(onFailure);
  });
}

/** JupyterLab's own saving waits for minutes. Saves take turns, or a Ctrl+S could be told that the file has changed. */
export function keepSaved(context, onSaving) {
  const write = context.save.bind(context);
  let [turn, unsaved, waiting] = [Promise.resolve(), false, false];
  const inTurn = (job) => (turn = turn.then(job, job));
  async function save() {
    unsaved = false;
    const [{ status, reason }] = await Promise.allSettled([write()]);
    if (!context.isDisposed) onSaving(status === "fulfilled");
    if (status === "rejected") throw reason;
  }
  async function soon() {
    unsaved = true;
    if (waiting) return;
    waiting = true;
    await new Promise((done) => setTimeout(done, SAVING_MILLISECONDS));
    waiting = false;
    // After a save by hand there is nothing to do, and the lesson may be about to close.
    await Promise.allSettled([inTurn(() => unsaved && !context.isDisposed && save())]);
  }
  context.save = () => inTurn(save);
  context.ready.then(() => context.model.contentChanged.connect(soon));
}

/** Two tabs would save over each other's work, so a file is closed here when it is opened in another. */
export function keepInOneTab(lesson, channel, onLeaving) {
  const since = Date.now();
  function hear({ data }) {
    const { opened, at } = JSON.parse(data);
    if (lesson.isDisposed || opened !== lesson.context.path || at < since) return;
    lesson.dispose();
    onLeaving(opened);
  }
  channel.addEventListener("message", hear);
  channel.postMessage(JSON.stringify({ opened: lesson.context.path, at: since }));
}

/** What is open goes in as it stands, whether or not it could be saved. */
export async function downloadWork(contents, documents) {
  const files = new Map((await filesIn(contents, "")).map((file) => [file.path, file]));
  const contexts = documents.map((each) => each.context);
  for (const { path, model } of contexts.filter((each) => each.isReady && each.model.dirty))
    files.set(path, { path, format: "text", content: model.toString(), last_modified: Date.now() });
  const zip = zipOf(
    [...files.values()].map((file) => ({
      path: `${HANDED_IN}/${file.path}`,
      bytes: bytesOf(file),
      date: new Date(file.last_modified),
    })),
  );
  html("a", { href: URL.createObjectURL(zip), download: `${HANDED_IN}.zip` }).click();
}
