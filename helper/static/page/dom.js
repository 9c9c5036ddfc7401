// Finds the parts of a page, and listens to them.

/**
 * A selector cannot say which kind of element it finds, so this type has the members of each kind that we use.
 * @typedef {HTMLInputElement & Pick<HTMLDialogElement, "open" | "showModal" | "close"> & Pick<HTMLAnchorElement, "href">
 *   & Pick<HTMLSelectElement, "options" | "selectedOptions"> & Pick<HTMLImageElement, "complete">
 *   & Pick<HTMLFormElement, "submit"> & { elements: any }} Part
 */

/** @type {(selector: string, root?: ParentNode) => Part[]} */
export const all = (selector, root = document) => /** @type {Part[]} */ ([...root.querySelectorAll(selector)]);
/** @type {(selector: string, root?: ParentNode) => Part} */
export const one = (selector, root = document) => root.querySelector(selector);
export const byId = (id) => /** @type {Part} */ (document.getElementById(id));
export const formData = (form) => new FormData(form);
export const fieldsOf = (form) => new URLSearchParams(/** @type {any} */ (formData(form)));

/** @type {(type: string, selector: string, handle: (element: Part, event: any) => unknown) => void} */
export function on(type, selector, handle) {
  document.addEventListener(type, (/** @type {any} */ event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}
