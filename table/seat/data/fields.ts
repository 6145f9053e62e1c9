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

const placed = new WeakSet<DataField>();

/** A field knows its parent, so one cannot stand in two places. */
function place(...fields: DataField[]): void {
  for (const field of fields) {
    if (placed.has(field)) throw new Error("A field already belongs to another parent, and may not be reused.");
    placed.add(field);
  }
}

/** Cleaning makes a value fit where it can, and validation refuses what still does not. */
export abstract class DataField {
  readonly options: FieldOptions;
  /** The objects that it has cleaned and found valid. Like core, it does not look again at what an update leaves alone. */
  readonly #valid = new WeakSet<object>();

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    this.options = { ...defaults, ...options };
    Object.assign(this, this.options);
  }

  clean(value: unknown): unknown {
    if (this.#valid.has(value as object)) return value;
    if (value === null && this.options.nullable) return null;
    if (value !== null && value !== undefined) return this.cast(value);
    const { initial, required, nullable } = this.options;
    const start: unknown = typeof initial === "function" ? initial() : deepClone(initial);
    if (start !== undefined) return start === null ? null : this.cast(start);
    if (!required) return undefined;
    return nullable ? null : this.empty();
  }

  /** What is wrong with a cleaned value, each problem with its path. */
  problems(value: unknown, path: string): string[] {
    const { required, nullable, validate } = this.options;
    if (value === undefined) return required ? [`${path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path}: may not be null`];
    if (this.#valid.has(value)) return [];
    const problem = this.problem(value) || (validate?.(value) === false && "is not a valid value");
    if (problem) return [`${path}: ${problem}`];
    const problems = this.children(value).flatMap(([key, field, inner]) => field.problems(inner, `${path}.${key}`));
    if (!problems.length && this instanceof SchemaField) this.#valid.add(value);
    return problems;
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

  protected children(_value: unknown): [key: string, field: DataField, value: unknown][] {
    return [];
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
  constructor(
    readonly fields: Record<string, DataField>,
    options?: FieldOptions,
  ) {
    super(options);
    place(...Object.values(fields));
  }

  getField(path: string): DataField | undefined {
    const step = (at: DataField | undefined, key: string): DataField | undefined =>
      at instanceof SchemaField ? at.fields[key] : undefined;
    return path.split(".").reduce(step, this);
  }

  /** Keys that the schema does not know are dropped. */
  protected override cast(value: unknown): unknown {
    return mapValues(this.fields, (field, key) => field.clean(asData(value)[key]));
  }

  override initialize(value: unknown): unknown {
    return isData(value) ? mapValues(this.fields, (field, key) => field.initialize(value[key])) : value;
  }

  protected override children(value: unknown): [string, DataField, unknown][] {
    return Object.entries(this.fields).map(([key, field]) => [key, field, asData(value)[key]]);
  }
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    place(element);
  }

  protected override cast(value: unknown): unknown {
    return mapValues(asData(value), (entry) => this.element.clean(entry));
  }

  protected override children(value: unknown): [string, DataField, unknown][] {
    return Object.entries(asData(value)).map(([key, entry]) => [key, this.element, entry]);
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options, { required: true });
    place(element);
  }

  /** A form gives a list as an object with numbers for keys. */
  protected cast(value: unknown): unknown {
    const list: unknown[] =
      value instanceof Set ? [...value] : isData(value) ? Object.assign([], value) : [value].flat();
    return Array.from(list, (entry) => this.element.clean(entry));
  }

  protected override empty(): unknown {
    return [];
  }

  protected override children(value: unknown): [string, DataField, unknown][] {
    return (value as unknown[]).map((entry, at) => [String(at), this.element, entry]);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(value as unknown[]);
  }
}
