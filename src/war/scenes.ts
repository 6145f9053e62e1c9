/** Outside War a Mission's time passes in Scenes, in each of which a character usually does one thing. */
import type { Character } from "../character/character.ts";
import type { Receipt, TurnRecord } from "../character/receipt.ts";

/** The Scene that a Mission has come to. It has nothing to do with Foundry's scenes, which are maps. */
export interface MissionScene {
  /** The id of this playing of the Mission. */
  mission: string;
  number: number;
}

export const sceneKey = ({ mission, number }: MissionScene): string => `${mission} ${number}`;

/** Perception and a change of weapon are not a Scene's action. */
export const isSceneAction = ({ kind }: TurnRecord): boolean => kind !== "perception" && kind !== "weapon";

/** The receipts of what a character has done in a Scene. */
export const actionsInScene = ({ receipts }: Pick<Character, "receipts">, scene: MissionScene): Receipt[] =>
  receipts.filter(({ action }) => action?.scene === sceneKey(scene) && isSceneAction(action));
