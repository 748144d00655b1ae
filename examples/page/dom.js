/** @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Text goes in as text, never as markup: the address may come from anyone.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * A sentence of the catalog's, with what it has between backticks as code.
 * @param {string} text
 */
export const withCode = (text) =>
  text.split("`").map((piece, k) => (k % 2 ? element("code", {}, piece) : piece));

/**
 * Somebody's text in quotation marks, cut short enough for a message.
 * @param {string} text
 */
export const cited = (text) => `“${text.replace(/^(.{40}).+/su, "$1…")}”`;
