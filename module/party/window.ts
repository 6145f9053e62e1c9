/** The party sheet, which everyone may open. */
import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import { oncePerBurst } from "../foundry/bursts.ts";
import { findActor } from "../foundry/documents.ts";
import { templatePath } from "../foundry/system.ts";
import { attempt, t } from "../foundry/text.ts";
import { missionElement } from "../missions/in-play.ts";
import { isMemberShown } from "../ui/secrecy.ts";
import { DraftWindow } from "../ui/sheet/draft-window.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action } from "../ui/sheet/sheet.ts";
import { openSheetOf, openWindow } from "../ui/windows/windows.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { characterOf } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { partyMembers } from "../world/party.ts";
import { ANY_CHANGE } from "../world/watching/changes.ts";
import { ACTORS, MESSAGES } from "../world/watching/collections.ts";
import { memberView } from "./member-view.ts";
import { addMember, askForMember, droppedActor, removeMember } from "./members.ts";
import { poolsView } from "./pools-view.ts";
import { askPartyForCheck, awardParty, latestRecovery, recoverParty, undoPartyRecovery } from "./whole-party.ts";

class PartySheet extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "aom-party",
    classes: ["aom-party"],
    // The Mission is drawn after the window is placed, so a centred window would grow off the screen.
    position: { width: 880, top: 16 },
    actions: {
      openMember: action((_sheet: PartySheet, { actor = "" }) => openSheetOf(findActor(actor))),
      removeMember: action((_sheet: PartySheet, { actor = "" }) => removeMember(actor)),
      addMember: action(askForMember),
      askCheck: action(askPartyForCheck),
      award: action(awardParty),
      recover: action(recoverParty),
      undoRecovery: action((_sheet: PartySheet, { key = "" }) => undoPartyRecovery(key)),
    },
  };

  static override PARTS = { page: { template: templatePath("party"), templates: [templatePath("control")] } };

  /** The UUIDs of the members, as they were last drawn. */
  #members: string[] = [];
  readonly #planDraw = oncePerBurst(() => {
    if (this.rendered) this.render().catch(console.warn);
  });

  override get title(): string {
    return t("Party.title");
  }

  hear(changed: string[]): void {
    if (!this.rendered) return;
    // A change with no key of its own is one to the users or to a setting.
    const keys = changed.filter((key) => key !== ANY_CHANGE);
    if (!keys.length || keys.some((key) => this.#mayShow(key))) this.#planDraw();
  }

  /** Cards and enemies change most often, and neither shows here. */
  #mayShow(key: string): boolean {
    if (!ACTORS.includes(key)) return !MESSAGES.includes(key);
    if (this.#members.includes(key)) return true;
    const actor = key.startsWith("Actor.") ? findActor(key) : undefined;
    return actor !== undefined && (actor.hasPlayerOwner || characterOf(actor)?.side === "holy");
  }

  protected override contents(form: SheetForm): object {
    const members = partyMembers();
    this.#members = members.map(({ parent }) => parent.uuid);
    const { isGM } = game.user;
    return {
      isHost: isGM,
      pools: poolsView(form),
      columns: WEARABLE_ATTRIBUTES.map(attributeLabel),
      hasScene: liveGame.missionScene !== undefined,
      members: members.filter(isMemberShown).map((member) => memberView(member, form)),
      recovery: isGM && latestRecovery(members),
    };
  }

  protected override focusFirst(): void {
    this.element.querySelector<HTMLElement>(".aom-party-table")?.focus({ preventScroll: true });
  }

  protected override listen(): void {
    const { element } = this;
    // The Mission's place is beside the page, so that no redraw touches it.
    element.querySelector(".aom-page")?.before(missionElement());
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const uuid = droppedActor(event);
      if (!uuid || event.defaultPrevented) return;
      // A field would otherwise take the drop as text.
      event.preventDefault();
      void attempt(() => addMember(uuid));
    });
  }
}

let sheet: PartySheet | undefined;

export const openPartySheet = (): Promise<unknown> => openWindow((sheet ??= new PartySheet()));

export const followOnPartySheet = (changed: string[]): void => sheet?.hear(changed);
