import {
  asData,
  asList,
  difference,
  expandObject,
  getProperty,
  isData,
  merged,
  randomID,
  type Data,
} from "../../common/objects.ts";
import { levelOf, OWNERSHIP } from "../../common/ownership.ts";
import { EMBEDDED } from "../../common/protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { askNameAndType } from "../applications/create-dialog.ts";
import { sheetFor } from "../applications/sheet-config.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { manifest, subtypesOf } from "../core/manifest.ts";
import { currentUser, packs, users } from "../core/world.ts";
import { ArrayField, ObjectField, type DataField } from "../data/fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.ts";
import { id } from "./schema.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

export type Operation = Data & { parent?: Document | null };

const embeddedIn = (documentName: string): [type: string, field: string][] =>
  Object.entries(EMBEDDED[documentName] ?? {});

export class Document extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare _id: string;
  declare name: string;
  declare type?: string;
  declare system?: unknown;
  declare flags: Data;
  declare private collections?: Record<string, Collection<Document>>;
  declare readonly pack: string | null;
  /** The windows that are redrawn when it changes. */
  declare readonly apps: Record<string, ApplicationV2>;

  constructor(data: Data = {}, context: { parent?: Document | null; pack?: string } = {}) {
    super(data, context);
    Object.defineProperties(this, { pack: { value: context.pack ?? null }, apps: { value: {} } });
    // An embedded document is prepared by its parent.
    if (!this.parent) this.prepareData();
  }

  static override defineSchema(): Record<string, DataField> {
    const lists = embeddedIn(this.documentName).map(([, field]) => [field, new ArrayField(new ObjectField())]);
    return { _id: id(), flags: new ObjectField(), ...Object.fromEntries(lists) };
  }

  static override validated(data: Data): Data {
    const source = super.validated(data);
    if (typeof source.type === "string") {
      if (![this.schema.fields.type?.options.initial, ...subtypesOf(this.documentName)].includes(source.type)) {
        throw new Error(`"${source.type}" is not a valid type for the ${this.documentName} Document class`);
      }
      source.system =
        configOf(this.documentName).dataModels[source.type]?.validated(asData(source.system)) ?? source.system;
    }
    for (const [type, field] of embeddedIn(this.documentName)) {
      source[field] = asList(source[field]).map((child) =>
        configOf(type).documentClass.validated({ ...child, _id: child._id ?? randomID() }),
      );
    }
    return source;
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static async create(data: object, operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async createDialog(
    _data?: Data,
    _operation?: Operation,
    { types = subtypesOf(this.documentName) } = {},
  ): Promise<void> {
    const chosen = await askNameAndType(this.documentName, types);
    if (chosen) await (await this.createDocuments([chosen]))[0]?.sheet?.render(true);
  }

  static createDocuments(data: object[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static async fromDropData({ uuid }: { uuid?: string }): Promise<Document> {
    const found = await fromUuid(uuid);
    if (found?.documentName !== this.documentName)
      throw new Error("Failed to resolve Document from provided DragData.");
    return found;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const place = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${place ? `${place}.` : ""}${this.documentName}.${this.id}`;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get limited(): boolean {
    return this.getUserLevel(currentUser()) === OWNERSHIP.LIMITED;
  }

  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    return sheetFor(this);
  }

  getUserLevel(user: User): number {
    if (this.pack && !user.isGM) return packs.get(this.pack)?.isRestricted ? OWNERSHIP.NONE : OWNERSHIP.OBSERVER;
    return this.parent?.getUserLevel(user) ?? levelOf(user._source, this._source.ownership);
  }

  testUserPermission(user: User, level: number | keyof typeof OWNERSHIP): boolean {
    return (
      (user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user)) >= (typeof level === "string" ? OWNERSHIP[level] : level)
    );
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
    return getProperty(this.flags[scope], key);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** The `system` is built anew each time, while embedded documents keep their identity. */
  protected override _initialize(): void {
    const Model = configOf(this.documentName).dataModels[(this._source.type as string | undefined) ?? ""];
    const lists = Object.values(EMBEDDED[this.documentName] ?? {});
    super._initialize(Model ? [...lists, "system"] : lists);
    if (Model) this.system = new Model(asData(this._source.system), { parent: this });
    if (!this.collections) Object.defineProperty(this, "collections", { value: {} });
    for (const [type, field] of embeddedIn(this.documentName)) {
      const collection = this.getEmbeddedCollection(type);
      const children = asList(this._source[field]).map(
        (source) =>
          collection.get(source._id)?.adopt(source) ?? new (configOf(type).documentClass)(source, { parent: this }),
      );
      collection.clear();
      for (const child of children) collection.set(child.id, child);
      Reflect.set(this, field, collection);
    }
  }

  /** Not Foundry's: takes on the data that the server holds. */
  adopt(source: Data): this {
    this._source = (this.constructor as typeof Document).validated(source);
    this._initialize();
    if (!this.parent) this.prepareData();
    return this;
  }

  getEmbeddedCollection(type: string): Collection<Document> {
    if (!this.collections || !EMBEDDED[this.documentName]?.[type])
      throw new Error(`${this.documentName} embeds no ${type}.`);
    return (this.collections[type] ??= new Collection());
  }

  prepareData(): void {
    this.model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections ?? {})) for (const child of collection) child.prepareData();
  }

  prepareDerivedData(): void {}

  /** Changes this client's copy only. Returns what changed, and throws if the result is invalid. */
  updateSource(changes: Data, { dryRun = false, diff = true } = {}): Data {
    const expanded = expandObject(changes);
    if (isData(expanded.system)) configOf(this.documentName).dataModels[this.type ?? ""]?.migrateData(expanded.system);
    const after = (this.constructor as typeof Document).validated(merged(this._source, expanded));
    const changed = difference(this._source, after, diff ? {} : expanded);
    if (!dryRun) this.adopt(after);
    return changed;
  }

  async update(changes: Data, operation: Operation = {}): Promise<Document | undefined> {
    const { documentName, parent, pack } = this;
    return (await updateDocuments(documentName, [{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  createEmbeddedDocuments(type: string, data: object[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(type, data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(type: string, changes: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(type, changes, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(type: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(type, ids, { ...operation, parent: this });
  }

  render(): void {
    for (const app of Object.values(this.apps))
      void (this.testUserPermission(currentUser(), "LIMITED") ? app.render() : app.close());
  }

  private get model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this.model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.model?._onDelete(options, userId);
  }
}
