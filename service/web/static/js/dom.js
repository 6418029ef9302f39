// Small DOM helpers. Strings always become text nodes, so names and marks cannot turn into markup.

export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svgElement(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value);
  node.append(...children);
  return node;
}

/** Sets an attribute, or removes it when the value is null or undefined. */
export function setAttribute(node, name, value) {
  if (value == null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

/** Leaves equal text alone, or a live region would read it out again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Appends a copy of a template to `parent`, and returns its `data-part` elements by name. */
export function mount(name, parent) {
  const copy = document.getElementById(`${name}-template`).content.cloneNode(true);
  const parts = Object.fromEntries([...copy.querySelectorAll("[data-part]")].map((node) => [node.dataset.part, node]));
  parent.append(copy);
  return parts;
}

const drawnFrom = new WeakMap();

/** Rebuilds a node's children only when `source` has changed, which spares focus, selections and animations. */
export function redraw(node, source, build) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren(...build());
}

/** Uses `aria-disabled`, because a button that becomes `disabled` drops the keyboard's focus. */
export function setEnabled(button, enabled) {
  setAttribute(button, "aria-disabled", enabled ? null : "true");
}

export function isEnabled(button) {
  return !button.hasAttribute("aria-disabled");
}

export function onPress(button, action) {
  button.addEventListener("click", () => isEnabled(button) && action());
}

/** Leaves an equal value alone, since assigning it would cut short the composing of an emoji or an accent. */
export function setValue(field, value) {
  if (field.value !== String(value)) field.value = value;
}

export function onSubmit(form, button, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isEnabled(button)) action();
  });
}
