export const BASIC_ATTRIBUTES = ["might", "swiftness", "control", "endurance", "resolve", "passion"] as const;
export type BasicAttribute = (typeof BASIC_ATTRIBUTES)[number];

/** The three that take Wear, and whose loss is Defeat. */
export const WEARABLE_ATTRIBUTES = ["endurance", "resolve", "passion"] as const;
export type WearableAttribute = (typeof WEARABLE_ATTRIBUTES)[number];

export const WAR_ATTRIBUTES = ["force", "guard", "precision", "speed", "stamina", "spp", "fortitude"] as const;
export type WarAttribute = (typeof WAR_ATTRIBUTES)[number];

const [BASIC_NAMES, WAR_NAMES] = [new Set<string>(BASIC_ATTRIBUTES), new Set<string>(WAR_ATTRIBUTES)];
export const isBasicAttribute = (name: string): name is BasicAttribute => BASIC_NAMES.has(name);
export const isWarAttribute = (name: string): name is WarAttribute => WAR_NAMES.has(name);

export const ATTRIBUTES = [...BASIC_ATTRIBUTES, ...WAR_ATTRIBUTES] as const;
export type Attribute = BasicAttribute | WarAttribute;

/** A Minion's two values: `body` is its Might, Swiftness and Control, and `spirit` the other three. */
export const MINION_SCORES = ["body", "spirit"] as const;
export type ScoreKey = BasicAttribute | (typeof MINION_SCORES)[number];

export const ALLEGIANCES = ["holy", "unholy"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

export const otherAllegiance = (side: Allegiance): Allegiance => (side === "holy" ? "unholy" : "holy");

export const ORDERS = ["warrior", "messenger", "ministeringSpirit", "minstrel"] as const;
export type Order = (typeof ORDERS)[number];

/** `soothe` is Soothe or Subdue, and `affirm` is Affirm or Aim. */
export const MOTIVES = ["excite", "soothe", "affirm"] as const;
export type Motive = (typeof MOTIVES)[number];

export const PERCEPTION_SCORES = ["notice", "escapeNotice"] as const;

export const SOCIAL_SCORES = [
  "exciteSkill",
  "exciteComposure",
  "sootheSkill",
  "sootheComposure",
  "affirmSkill",
  "affirmComposure",
] as const;

/** The typed scores of Social and Perception rolls, which the game calls Interactions. */
export const INTERACTION_SCORES = [...SOCIAL_SCORES, ...PERCEPTION_SCORES] as const;
export type InteractionScore = (typeof INTERACTION_SCORES)[number];

/** Every value that can be modified. */
export const VALUES = [...ATTRIBUTES, ...INTERACTION_SCORES] as const;
export type ValueName = Attribute | InteractionScore;
