import { strike } from "../../actions/strike.ts";
import { setTargets } from "../../actions/targets.ts";
import { findActor } from "../../foundry/documents.ts";
import { templatePath } from "../../foundry/system.ts";
import { notify, Refusal } from "../../foundry/text.ts";
import { redrawRings } from "../../map/overlay.ts";
import { cardsUnderWay, dismiss, reviewSoon, showCard } from "../../ui/cards/attention.ts";
import { kindOf } from "../../ui/cards/kinds.ts";
import type { Click, LiveView, ViewState } from "../../ui/live-element.ts";
import { stepIn } from "../../world/acting-for.ts";
import { characterOf, type CharacterSystem } from "../../world/characters/model.ts";
import { warOf } from "../../world/game.ts";
import { fightersAndTokensOf } from "../../world/wars.ts";
import { beginWithSurprise } from "../surprise.ts";
import { aimAndAct } from "./aimed-actions.ts";
import { choiceUnderWay, finishChoosing, stopChoosing, toggleTick } from "./choosing.ts";
import { typesMovesIn } from "./counters-view.ts";
import { addEveryNewcomer, dismissNewcomers, newcomersView } from "./newcomers-view.ts";
import { partyLine } from "./party-line.ts";
import { PANEL } from "./subject.ts";
import { tokenOfHandle } from "./token-handles.ts";
import { TURN_ACTIONS } from "./turn-actions.ts";
import { drawWaiting } from "./waiting-view.ts";
import { MEMBER, ownWar, UNFOLDED, warToBegin, warView } from "./war-view.ts";

type Panel = typeof PANEL;

function messageOf({ data }: Click<Panel>): ChatMessage.Implementation {
  const message = game.messages.get(data.row ?? "");
  if (!message) throw new Refusal("gone");
  return message;
}

/** Does what the same button does on the card itself. */
async function takeStep(click: Click<Panel>): Promise<void> {
  const message = messageOf(click);
  const { key: action = "", cardRow: row, revision, side } = click.data;
  await kindOf(message)?.actions[action]?.({ message, data: { action, row, revision, side }, view: new Map() });
  reviewSoon(message);
}

export function forgetMember(view: ViewState): void {
  for (const key of view.keys()) if (key.startsWith(MEMBER)) view.delete(key);
}

function characterActing({ data }: Click<Panel>): CharacterSystem {
  const character = characterOf(findActor(data.actor ?? ""));
  if (!character) throw new Refusal("gone");
  return character;
}

const onTurn =
  (action: string, act: (typeof TURN_ACTIONS)[string]) =>
  (click: Click<Panel>): unknown => {
    const { key = "", refused } = click.data;
    const choice = choiceUnderWay();
    stopChoosing();
    if (choice?.action === action && choice.key === key) return undefined;
    // An action that cannot be taken says why at once, and asks for no target.
    if (refused) return notify("warn", refused);
    const character = characterActing(click);
    return aimAndAct(character, action, key, () => act(character.parent, click.data));
  };

export const PANEL_VIEW: LiveView<Panel> = {
  async draw(_panel, view) {
    const combat = ownWar();
    const context = {
      war: combat && warView(combat, view),
      waiting: await drawWaiting(),
      pool: partyLine.poolText(),
      newcomers: newcomersView(view),
      maySurprise: !combat && warToBegin() !== undefined,
    };
    return foundry.applications.handlebars.renderTemplate(templatePath("panel"), context);
  },
  actions: {
    ...Object.fromEntries(Object.entries(TURN_ACTIONS).map(([name, act]) => [name, onTurn(name, act)])),
    strikeAt(click) {
      const { parent } = characterActing(click);
      setTargets([tokenOfHandle(click.data.key)]);
      return strike(parent);
    },
    pickTarget: ({ data }) => finishChoosing(tokenOfHandle(data.key)),
    tickTarget: ({ data }) => toggleTick(tokenOfHandle(data.key)),
    confirmTargets: () => finishChoosing(),
    unfold: ({ view }) => view.set(UNFOLDED, !view.get(UNFOLDED)),
    endTurn() {
      stopChoosing();
      return ownWar()?.nextTurn();
    },
    actFor() {
      const war = warOf(ownWar());
      if (war) stepIn(war);
      redrawRings();
    },
    typeMoves({ view }) {
      const war = warOf(ownWar());
      if (war) view.set(typesMovesIn(war), true);
    },
    addNewcomers: ({ view }) => addEveryNewcomer(view),
    dismissNewcomers: ({ view }) => dismissNewcomers(view),
    surprise() {
      const combat = warToBegin();
      return combat && beginWithSurprise(combat);
    },
    member({ data, view }) {
      stopChoosing();
      forgetMember(view);
      view.set(MEMBER + data.key, true);
    },
    openParty: () => partyLine.open(),
    step: takeStep,
    show: (click) => showCard(messageOf(click)),
    dismiss: (click) => dismiss(messageOf(click)),
  },
  tokenOf: (_panel, row) => tokenOfHandle(/^(?:strikeAt|pickTarget) (\d+)/.exec(row)?.[1]),
  concerns(_panel, uuid) {
    const combat = ownWar();
    // The UUID of an unlinked token's Actor ends in that of its base Actor.
    if (!combat || fightersAndTokensOf(combat).some((key) => key.endsWith(uuid))) return true;
    return cardsUnderWay().some(({ message }) => kindOf(message)?.concerns(message, uuid));
  },
};
