import { addNewcomers } from "../../actions/effects/newcomers.ts";
import { findActor } from "../../foundry/documents.ts";
import { templatePath } from "../../foundry/system.ts";
import { Refusal } from "../../foundry/text.ts";
import { redrawRings } from "../../map/overlay.ts";
import { cardsUnderWay, dismiss, reviewSoon, showCard } from "../../ui/cards/attention.ts";
import { kindOf } from "../../ui/cards/kinds.ts";
import type { Click, LiveView, ViewState } from "../../ui/live-element.ts";
import { stepIn } from "../../world/acting-for.ts";
import { characterOf } from "../../world/characters/model.ts";
import { warOf } from "../../world/game.ts";
import { fightersAndTokensOf } from "../../world/wars.ts";
import { beginWithSurprise } from "../surprise.ts";
import { typesMovesIn } from "./counters-view.ts";
import { newcomersView } from "./newcomers-view.ts";
import { partyLine } from "./party-line.ts";
import { TURN_ACTIONS } from "./turn-actions.ts";
import { drawWaiting } from "./waiting-view.ts";
import { MEMBER, ownWar, warToBegin, warView } from "./war-view.ts";

/** A placeholder for the panel's document, as the panel shows no single document. */
export const PANEL = { id: "panel" };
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

const onTurn =
  (act: (typeof TURN_ACTIONS)[string]) =>
  ({ data }: Click<Panel>): unknown => {
    const character = characterOf(findActor(data.actor ?? ""));
    if (!character) throw new Refusal("gone");
    return act(character.parent, data);
  };

export const PANEL_VIEW: LiveView<Panel> = {
  async draw(_panel, view) {
    const combat = ownWar();
    const context = {
      war: combat && warView(combat, view),
      waiting: await drawWaiting(),
      pool: partyLine.poolText(),
      newcomers: newcomersView(),
      maySurprise: !combat && warToBegin() !== undefined,
    };
    return foundry.applications.handlebars.renderTemplate(templatePath("panel"), context);
  },
  actions: {
    ...Object.fromEntries(Object.entries(TURN_ACTIONS).map(([name, act]) => [name, onTurn(act)])),
    endTurn: () => ownWar()?.nextTurn(),
    actFor() {
      const war = warOf(ownWar());
      if (war) stepIn(war);
      redrawRings();
    },
    typeMoves({ view }) {
      const war = warOf(ownWar());
      if (war) view.set(typesMovesIn(war), true);
    },
    addNewcomers: ({ data }) => addNewcomers(data.row ?? "", data.key ?? ""),
    surprise() {
      const combat = warToBegin();
      return combat && beginWithSurprise(combat);
    },
    member({ data, view }) {
      forgetMember(view);
      view.set(MEMBER + data.key, true);
    },
    openParty: () => partyLine.open(),
    step: takeStep,
    show: (click) => showCard(messageOf(click)),
    dismiss: (click) => dismiss(messageOf(click)),
  },
  concerns(_panel, uuid) {
    const combat = ownWar();
    // The UUID of an unlinked token's Actor ends in that of its base Actor.
    if (!combat || fightersAndTokensOf(combat).some((key) => key.endsWith(uuid))) return true;
    return cardsUnderWay().some(({ message }) => kindOf(message)?.concerns(message, uuid));
  },
};
