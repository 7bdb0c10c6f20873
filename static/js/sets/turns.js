// Turns at a worksheet. A turn is one person's answers, name and program, under an id of its own,
// so that Try again starts afresh and erases nothing. Its progress is `turn.<sheet>.<id>`.
import { addProgress, progressNames, readProgress } from "../library/progress.js";
import { spell } from "../core/codes.js";

const ID_LENGTH = 6;

const newTurnId = () => spell(Math.floor(Math.random() * 62 ** ID_LENGTH), ID_LENGTH);

/** Returns this browser's turns at a worksheet, the latest first. */
export function turnsAt(sheet) {
  const turns = progressNames(`turn.${sheet}.`).map((name) => new Turn(sheet, name.split(".")[2]));
  return turns.sort((a, b) => b.progress.started - a.progress.started);
}

export class Turn {
  #name;

  constructor(sheet, id) {
    Object.assign(this, { sheet, id });
    this.#name = `turn.${sheet}.${id}`;
  }

  /** Begins a new turn. It becomes the latest, unless it is `aside`, as for a friend's result. */
  static begin(sheet, { aside = false } = {}) {
    const [latest] = turnsAt(sheet);
    const started = aside ? 1 : Math.max(Date.now(), (latest?.progress.started ?? 0) + 1);
    const turn = new Turn(sheet, newTurnId());
    turn.add({ started: latest ? started : Date.now(), isLater: Boolean(latest) });
    return turn;
  }

  static latest(sheet) {
    return turnsAt(sheet)[0] ?? Turn.begin(sheet);
  }

  /** The `{ started, name, answers, check }` so far, and what was last `signed`. */
  get progress() {
    return readProgress(this.#name);
  }

  add(fields) {
    addProgress(this.#name, fields);
  }

  /** The id that stands for this person in a result. Trying again under one name keeps it. */
  get member() {
    if (!this.progress.member) this.add({ member: newTurnId() });
    const { name, member } = this.progress;
    const isSamePerson = ({ progress }) => name && progress.name === name && progress.member;
    return turnsAt(this.sheet).findLast(isSamePerson)?.progress.member ?? member;
  }
}
