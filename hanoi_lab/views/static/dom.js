// Making elements. Text always goes in as text, so a learner's labels can never become markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child !== null));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, sign = null) {
  const names = sign === null ? {} : { "aria-label": label, title: label };
  return html("button", { type: "button", onclick, ...names }, sign ?? label);
}

export function panel(name, title, ...children) {
  const heading = html("div", { class: "hanoi-title" }, title);
  return html("section", { class: `hanoi-panel hanoi-${name}`, "aria-label": title }, heading, ...children);
}

export function grouped(number) {
  return number.toLocaleString("en");
}

/** Fill the {named} fields of one of Python's sentences. */
export function say(sentence, fields = {}) {
  return sentence.replace(/\{(\w+)(:,)?\}/g, (_, name, commas) =>
    commas ? grouped(fields[name]) : fields[name],
  );
}

/** Text in which `backticks` mark code. */
export function withCode(text) {
  return text.split("`").map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
}

/** The attributes that make a shape or a row into a button. Its keys are in keys.js. */
export function pressable(onclick) {
  return { role: "button", tabindex: 0, onclick };
}

export function menu(name, label, choices, chosen, onChoice) {
  const options = choices.map(([value, text]) =>
    html("option", { value, selected: value === chosen && "" }, text),
  );
  const onchange = (event) => onChoice(choices[event.target.selectedIndex][0]);
  return html("select", { class: `hanoi-${name}`, "aria-label": label, onchange }, ...options);
}
