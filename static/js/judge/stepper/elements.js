// Making elements. A recording's texts come from the learner's program, so they stay text.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** A sentence of the page with each "{}" filled in, in order. */
export function filled(sentence, ...values) {
  return sentence.replace(/\{\}/g, () => values.shift());
}
