// Marked lines: those that a result points at, and the one that the stepper stands on.
import {
  Decoration,
  EditorView,
  StateEffect,
  StateField,
} from "../../../vendor/codemirror/core.js";

/** A set of line decorations that moves with edits, and the effect that replaces it. */
function lineLayer() {
  const replace = StateEffect.define();
  const extension = StateField.define({
    create: () => Decoration.none,
    update(lines, { effects, changes }) {
      return effects.findLast((effect) => effect.is(replace))?.value ?? lines.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  /** Each line is { from, attributes }, where `from` is the position of its start. */
  function show(lines) {
    const ranges = lines.map(({ from, attributes }) => Decoration.line({ attributes }).range(from));
    return replace.of(Decoration.set(ranges, true));
  }
  return { extension, show };
}

export const markedLines = lineLayer();
export const currentLine = lineLayer();
