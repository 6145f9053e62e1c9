/** The shipped Items and characters as the rules take them. A file under packs/ leaves out each field that is at its default. */
import { timingOf } from "../../../src/character/abilities/effect.ts";
import { featureAt } from "../../../src/character/abilities/feature.ts";
import { nameKey } from "../../../src/character/sources.ts";
import { tierOfRank } from "../../../src/character/tier.ts";
import { toFeatureClause, toStrikeClause } from "../../../src/effects/clause.ts";
import { entryOf } from "../../../src/library/entry.ts";
import { recordOf } from "../../../src/values.ts";
import { featureFiguresIn, weaponFiguresIn } from "../../../tools/packs-grants.ts";
import { documentsOf, manifest } from "../../../tools/packs-sources.ts";
import { elohim, song } from "./builders.ts";

const documents = (type) => manifest.packs.filter((pack) => pack.type === type).flatMap(documentsOf);
const [ITEMS, ACTORS] = [documents("Item"), documents("Actor")];

function named(sources, name) {
  const source = sources.find((it) => it.name === name);
  if (!source) throw new Error(`Nothing that is shipped is called ${name}.`);
  return source;
}

export const shippedItems = (type) => ITEMS.filter((item) => item.type === type);

export function featureFigures(name) {
  const { system } = named(ITEMS, name);
  return { order: "", orderCount: "any", ...system, ...featureFiguresIn(system) };
}

/** Here, as for every Item below, the name is the id. */
export function shippedFeature(name, tier = 1, changes = {}) {
  const figures = { ...featureFigures(name), ...changes };
  return featureAt({ id: name, name }, { ...figures, clauses: figures.clauses.map(toFeatureClause) }, tier);
}

export function shippedWeapon(name) {
  const { clauses, ...figures } = weaponFiguresIn(named(ITEMS, name).system);
  return { id: name, name, ...figures, clauses: clauses.map(toStrikeClause) };
}

/** `timing` is the Host's answer, for an Item that does not say. */
export function shippedEffect(name, timing) {
  const { type, system } = named(ITEMS, name);
  const { clauses, classes, allotment, description: _description, ...figures } = system;
  return song(name, clauses, {
    ...figures,
    kind: type,
    classes: timing && !timingOf(classes) ? [...classes, timing] : classes,
    allotment: type === "song" ? null : { kind: "fixed", base: null, each: 0, max: null, ...allotment },
  });
}

function abilityOf({ name, type }) {
  if (type === "weapon") return { weapon: shippedWeapon(name) };
  if (type !== "feature") return { effect: shippedEffect(name) };
  const figures = featureFigures(name);
  return { feature: { ...figures, clauses: figures.clauses.map(toFeatureClause) } };
}

/** Every shipped ability as the picker has it, by name. */
export const shippedEntries = (settlements = []) =>
  ITEMS.filter(({ type }) => type !== "mission")
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((item) => {
      const { name, type, system } = item;
      const { incomplete = "", order, orders = order && [order], orderCount, style } = system;
      const ability = { name, img: "", keys: [nameKey(type, name)], ...abilityOf(item) };
      return entryOf(ability, { uuid: name, incomplete, orders, orderCount, style }, settlements);
    });

/** `taught` are further Songs and Spiritual Effects. */
export function shippedCharacter(name, { id = name, taught = [] } = {}) {
  const { type, system, items = [] } = named(ACTORS, name);
  const { attributes, side, rank = 0, archon = false, groupSize = 1 } = system;
  const tier = tierOfRank(rank);
  const known = (...types) => items.filter((item) => types.includes(item.type)).map((item) => item.name);
  return elohim(
    {},
    {
      id,
      type,
      side,
      rank,
      tier,
      archon,
      groupSize,
      attributes: recordOf(Object.keys(attributes), (key) => ({ increase: 0, wear: 0, ...attributes[key] })),
      features: known("feature").map((feature) => shippedFeature(feature, tier)),
      weapons: known("weapon").map(shippedWeapon),
      effects: [...known("song", "spiritualEffect").map((effect) => shippedEffect(effect)), ...taught],
    },
  );
}
