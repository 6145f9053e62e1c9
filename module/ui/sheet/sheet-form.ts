import { LIMITS } from "../../../src/limits.ts";
import { readSum } from "../../../src/parse/typed-number.ts";
import type { Model, WithSystem } from "../../foundry/model.ts";
import { t } from "../../foundry/text.ts";
import { updatePaths, type Updatable } from "../../foundry/writes.ts";
import { shiftField } from "../../world/characters/writing.ts";
import { isSigned, readField, type Field, type Value } from "../form/field.ts";
import { Form, type FieldView, type FormSetting } from "../form/form.ts";
import { fromSchema, schemaAt, type FieldWords, type Path, type ValueAt } from "../form/from-schema.ts";

/** Declares a field by its path in a model's data. */
export type StoredField<Data> = <At extends Path<Data>>(path: At, words: FieldWords<ValueAt<Data, At>>) => FieldView;

/** What a field refused or could not save, and what it held at the time. */
export interface Refused {
  typed: string;
  stored: string;
  hasFailed?: boolean;
}

interface Saved {
  field: Field;
  /** `by` is given if the value came from a signed number. */
  save(value: Value, by?: number): unknown;
  change?(by: number): unknown;
}

/** What was typed is either refused in words, or can be saved. */
type Entered = { problem: string } | { save(): unknown };

/**
 * A plain number corrects a value, and a signed one changes it, unless the value has a sign of its own. A blank changes
 * nothing unless the field is optional.
 */
function enter(saved: Saved, typed: string): Entered {
  const { field } = saved;
  const sum = field.limit && readSum(typed, game.i18n.lang);
  if (sum && !typed.trim() && field.blank === undefined) return { save: () => {} };
  if (saved.change && sum && "isSigned" in sum && sum.isSigned) {
    const read = readField({ ...field, limit: LIMITS.change }, typed);
    return "problem" in read ? read : { save: () => saved.change?.(sum.value) };
  }
  const typedOver = [field.value, field.placeholder].find((shown) => typeof shown === "number");
  const read = readField(field, typed, {}, isSigned(field) ? 0 : typedOver);
  const isChange = sum && "isSigned" in sum && sum.isSigned && !isSigned(field) && typeof field.value === "number";
  return "problem" in read ? read : { save: () => saved.save(read.value, isChange ? sum.value : undefined) };
}

/** A sheet's form, in which each field is saved by itself. */
export class SheetForm extends Form {
  readonly #saved = new Map<string, Saved>();
  readonly #refused: ReadonlyMap<string, Refused>;

  constructor(setting: FormSetting, refused: ReadonlyMap<string, Refused>) {
    super(setting);
    this.#refused = refused;
  }

  /**
   * A field that is not simply stored, such as a Current value. `save` gets the kind of value that it shows. If there
   * is a `change`, it gets a signed number instead.
   */
  custom<Shown extends Value>(
    field: Field & { value: Shown },
    save: (value: Shown, by?: number) => unknown,
    change?: (by: number) => unknown,
  ): FieldView {
    const saved = { field, save, change };
    this.#saved.set(field.name, saved);
    const view = this.add(field);
    view.takesChanges = view.isNumber && (change !== undefined || !isSigned(field));
    const refusal = this.#refused.get(field.name);
    if (refusal?.stored !== view.stored) return view;
    // Worded afresh, because a field's label can change while it holds a refused value.
    const entered = enter(saved, refusal.typed);
    if ("problem" in entered) view.problem = entered.problem;
    else if (refusal.hasFailed) view.problem = t("Input.notSaved", { field: field.label });
    return view;
  }

  /** Fields show stored values, so other modules' effects are never written back. */
  storedIn<Data>({
    schema,
    _source,
    parent,
  }: Pick<Model<Data, Updatable & WithSystem>, "schema" | "_source" | "parent">): StoredField<Data> {
    return (path, words) => {
      const name = `system.${path}`;
      const value = foundry.utils.getProperty(Object(_source), path) as Value;
      const field = { ...fromSchema(schemaAt(schema, path), words), name, value };
      const { limit } = field;
      const shift = (by?: number): Promise<boolean> | undefined =>
        by && typeof limit === "object" ? shiftField(parent, { path, by, limit }) : undefined;
      return this.custom(field, (typed, by) => shift(by) ?? updatePaths(parent, { [name]: typed }));
    };
  }

  /** Reads what was typed in a field. Undefined for a name that is not one of this form's fields. */
  enter(name: string, typed: string): Entered | undefined {
    const saved = this.#saved.get(name);
    return saved && enter(saved, typed);
  }
}
