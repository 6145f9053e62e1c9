import { asData, deepClone, type Data } from "../../common/objects.ts";
import { SchemaField, type DataField } from "./fields.ts";

/** Members of every model, which a field of the same name would overwrite. */
const RESERVED = ["parent", "schema", "_source", "invalid", "validate", "clone", "reset", "updateSource", "toObject"];

const schemas = new WeakMap<object, SchemaField>();

/** Stored data in `_source`, and a working copy of it as the model's own properties. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, { parent = null }: { parent?: DataModel | null } = {}) {
    const source = new.target.validated(data);
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source, writable: true } });
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const known = schemas.get(this);
    if (known) return known;
    const schema = new SchemaField(this.defineSchema());
    const clash = Object.keys(schema.fields).find((key) => RESERVED.includes(key));
    if (clash) throw new Error(`${this.name} may not have a field named "${clash}".`);
    schemas.set(this, schema);
    return schema;
  }

  /** Is given whole data before it is cleaned, and also the changes of an update. */
  static migrateData(source: Data): Data {
    return source;
  }

  /** A cleaned copy of the data. Throws if it is invalid. */
  static validated(data: Data): Data {
    const source = asData(this.schema.clean(this.migrateData(data)));
    const problems = this.schema.problems(source).map((problem) => this.name + problem);
    if (problems.length) throw new Error(`Validation errors: ${problems.join("; ")}`);
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _initialize(uncopied?: string[]): void {
    Object.assign(this, this.schema.initialize(this._source, uncopied));
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The `system` of a document, which hears of that document's life. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
