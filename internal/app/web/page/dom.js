// Building elements. Text only ever goes in as text nodes, so nothing that a user wrote can become markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] a string is the class
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} node @param {string | Attributes} attributes @param {(Node | string)[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/** @param {Attributes} attributes @param {() => void} onClick @param {(Node | string)[]} children */
export function button(attributes, onClick, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.onclick = onClick;
  return node;
}

/** @template {HTMLElement} E @param {string} id @param {new () => E} kind */
function find(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return node;
}

export const byId = (/** @type {string} */ id) => find(id, HTMLElement);
export const buttonById = (/** @type {string} */ id) => find(id, HTMLButtonElement);
export const dialogById = (/** @type {string} */ id) => find(id, HTMLDialogElement);
export const inputById = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const progressById = (/** @type {string} */ id) => find(id, HTMLProgressElement);
export const selectById = (/** @type {string} */ id) => find(id, HTMLSelectElement);
export const textareaById = (/** @type {string} */ id) => find(id, HTMLTextAreaElement);

/** @param {HTMLSelectElement} select @param {[value: string, label: string][]} choices @param {string} chosen */
export function offer(select, choices, chosen) {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  select.value = chosen;
}

/** Sets the custom properties by which the style sheets place and size things.
 * @template {HTMLElement} E @param {E} node @param {Record<string, number>} values */
export function measure(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, String(value));
  return node;
}

/** Leaves alone a field that already means this number, so as not to disturb the typing in it.
 * @param {HTMLInputElement} input @param {number} value */
export function showNumber(input, value) {
  if (Number(input.value) !== value || input !== document.activeElement) input.value = String(value);
}

/** Hands over the files that a player chooses, even the same ones twice.
 * @param {HTMLInputElement} input @param {(files: File[]) => void} take */
export function onFiles(input, take) {
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  };
}
