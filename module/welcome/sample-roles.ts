/** Who is in the sample War and the sample Mission, and where each starts. */
import { fixedId } from "../foundry/ids.ts";

type Square = [column: number, row: number];

export interface Role {
  /** The seed of the character's ids in the world. It is never shown. */
  key: string;
  actorId: string;
  /** One for each of its tokens. */
  squares: Square[];
}

export interface ShippedRole extends Role {
  /** Its id in the compendium. */
  source: string;
}

export const sampleId = (part: string): string => fixedId("", `sample War ${part}`);

const shipped = (key: string, source: string, ...squares: Square[]): ShippedRole => ({
  key,
  actorId: sampleId(key),
  source,
  squares,
});

const WAR_HEROES = [
  shipped("Sample Warrior", "ebefc58acbf6d575", [3, 3]),
  shipped("Sample Minstrel", "9aaac633f8dce202", [1, 4]),
];

/** The Mission brings the other two Orders. */
export const MISSION_HEROES = [
  shipped("Sample Messenger", "ff8d03c02b87b76f", [0, 2]),
  shipped("Sample Ministering Spirit", "0ea19ec2e5a1ea9b", [2, 0]),
];

export const HEROES = [...WAR_HEROES, ...MISSION_HEROES];

export const WAR_ROLES = [
  ...WAR_HEROES,
  shipped("Sample Archon", "0a17c5bbff307dd8", [8, 3]),
  shipped("Sample Group", "5157e9523db22df9", [5, 2]),
  shipped("Sample Minion", "9a0fb17d3e5da958", [5, 5], [7, 6]),
];

/** Her Actor comes from the Mission, which gives its id. She starts within Melee of every hero. */
export const HUMAN: Role = { key: "Sample Human", actorId: "SampleHumanTamar", squares: [[2, 2]] };
