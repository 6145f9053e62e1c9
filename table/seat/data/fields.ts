import { asData, deepClone, isData, mapValues, type Data } from "../../common/objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data;
  blank?: boolean;
  min?: number;
  max?: number;
  integer?: boolean;
  validate?: (value: unknown) => boolean | undefined;
  label?: string;
  hint?: string;
}

/** Each begins with its path within the value, which is empty for the value itself. */
type Problems = readonly string[];

const NONE: Problems = [];

const withProblemsAt = (key: string | number, found: Problems, earlier: Problems): Problems =>
  found.length ? [...earlier, ...found.map((problem) => `.${key}${problem}`)] : earlier;

/** Cleaning makes a value fit where it can, and validation refuses what still does not. */
export abstract class DataField {
  readonly options: FieldOptions;
  #hasParent = false;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    this.options = { ...defaults, ...options };
    Object.assign(this, this.options);
  }

  /** A field knows its parent, so one cannot stand in two places. */
  protected place(field: DataField): void {
    if (field.#hasParent) throw new Error("A field already belongs to another parent, and may not be reused.");
    field.#hasParent = true;
  }

  clean(value: unknown): unknown {
    if (value === null && this.options.nullable) return null;
    if (value !== null && value !== undefined) return this.cast(value);
    const { initial, required, nullable } = this.options;
    const start: unknown = typeof initial === "function" ? initial() : deepClone(initial);
    if (start !== undefined) return start === null ? null : this.cast(start);
    if (!required) return undefined;
    return nullable ? null : this.empty();
  }

  /** What is wrong with a cleaned value. */
  problems(value: unknown): Problems {
    const { required, nullable, validate } = this.options;
    if (value === undefined) return required ? [": may not be undefined"] : NONE;
    if (value === null) return nullable ? NONE : [": may not be null"];
    const problem = this.problem(value) || (validate?.(value) === false && "is not a valid value");
    return problem ? [`: ${problem}`] : this.problemsWithin(value);
  }

  /** The working value that a model holds for this stored one. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected abstract cast(value: unknown): unknown;

  protected empty(): unknown {
    return undefined;
  }

  protected problem(value: unknown): string | false {
    const { choices } = this.options;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return false;
    return `${String(value)} is not a valid choice`;
  }

  protected problemsWithin(_value: unknown): Problems {
    return NONE;
  }
}

export class NumberField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { nullable: !options?.choices });
  }

  protected cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override problem(value: unknown): string | false {
    return Number.isFinite(value) ? super.problem(value) : "must be a finite number";
  }
}

export class StringField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { blank: !options?.choices });
  }

  protected cast(value: unknown): unknown {
    return String(value).trim();
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected override problem(value: unknown): string | false {
    return value === "" ? !this.options.blank && "may not be a blank string" : super.problem(value);
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }

  protected cast(value: unknown): unknown {
    return { ...asData(value) };
  }

  protected override empty(): unknown {
    return this.cast({});
  }
}

export class SchemaField extends ObjectField {
  /** The objects that it has cleaned and found valid. Like core, it does not look again at what an update leaves alone. */
  readonly #valid = new WeakSet<object>();
  readonly #entries: [key: string, field: DataField][];

  constructor(
    readonly fields: Record<string, DataField>,
    options?: FieldOptions,
  ) {
    super(options);
    this.#entries = Object.entries(fields);
    for (const [, field] of this.#entries) this.place(field);
  }

  getField(path: string): DataField | undefined {
    const step = (at: DataField | undefined, key: string): DataField | undefined =>
      at instanceof SchemaField ? at.fields[key] : undefined;
    return path.split(".").reduce(step, this);
  }

  override clean(value: unknown): unknown {
    return this.#valid.has(value as object) ? value : super.clean(value);
  }

  override problems(value: unknown): Problems {
    if (this.#valid.has(value as object)) return NONE;
    const problems = super.problems(value);
    if (value && !problems.length) this.#valid.add(value);
    return problems;
  }

  /** Keys that the schema does not know are dropped. */
  protected override cast(value: unknown): unknown {
    const data = asData(value);
    return mapValues(this.fields, (field, key) => field.clean(data[key]));
  }

  /** What is under the `uncopied` keys is handed on as it is, for a model that puts something else there. */
  override initialize(value: unknown, uncopied?: string[]): unknown {
    if (!isData(value)) return value;
    return mapValues(this.fields, (field, key) =>
      uncopied?.includes(key) ? value[key] : field.initialize(value[key]),
    );
  }

  protected override problemsWithin(value: unknown): Problems {
    const data = asData(value);
    let problems = NONE;
    for (const [key, field] of this.#entries) problems = withProblemsAt(key, field.problems(data[key]), problems);
    return problems;
  }
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    this.place(element);
  }

  protected override cast(value: unknown): unknown {
    return mapValues(asData(value), (entry) => this.element.clean(entry));
  }

  protected override problemsWithin(value: unknown): Problems {
    return Object.entries(asData(value)).reduce(
      (all, [key, entry]) => withProblemsAt(key, this.element.problems(entry), all),
      NONE,
    );
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options, { required: true });
    this.place(element);
  }

  /** A form gives a list as an object with numbers for keys. */
  protected cast(value: unknown): unknown {
    // Filtering closes the holes of an array.
    const list: unknown[] = Array.isArray(value)
      ? value.filter(() => true)
      : value instanceof Set
        ? [...value]
        : isData(value)
          ? [...Object.assign([], value)]
          : [value];
    return list.map((entry) => this.element.clean(entry));
  }

  protected override empty(): unknown {
    return [];
  }

  protected override problemsWithin(value: unknown): Problems {
    return (value as unknown[]).reduce<Problems>(
      (all, entry, at) => withProblemsAt(at, this.element.problems(entry), all),
      NONE,
    );
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(value as unknown[]);
  }
}
