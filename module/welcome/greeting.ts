import { SYSTEM_ID, templatePath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { openPartySheet } from "../party/window.ts";
import { openSelfTest } from "../self-test/launch.ts";
import { DraftWindow } from "../ui/sheet/draft-window.ts";
import { action } from "../ui/sheet/sheet.ts";
import { openSheetOf, openWindow } from "../ui/windows/windows.ts";
import { addSampleMission } from "./sample-mission.ts";
import { addSampleWar } from "./sample-war.ts";

const OFFERS = ["mission", "sample", "guide", "selfTest"] as const;

/** The id of A First Evening, whose name a translation may change. */
const FIRST_GUIDE = "13522ea0f3912b34";

async function openGuide(): Promise<void> {
  const guide: unknown = await game.packs.get(`${SYSTEM_ID}.guide`)?.getDocument(FIRST_GUIDE);
  if (guide instanceof foundry.documents.JournalEntry) await openSheetOf(guide);
}

async function playMission(greeting: Greeting): Promise<void> {
  if (!(await addSampleMission())) return;
  await greeting.close();
  await openPartySheet();
}

class Greeting extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "aom-greeting",
    position: { width: 560 },
    actions: {
      mission: action((greeting: Greeting) => greeting.enqueue(() => playMission(greeting))),
      sample: action((greeting: Greeting) => greeting.enqueue(() => addSampleWar().then(() => greeting.close()))),
      guide: action(openGuide),
      selfTest: action(openSelfTest),
    },
  };

  static override PARTS = { page: { template: templatePath("greeting") } };

  override get title(): string {
    return t("Welcome.name");
  }

  protected contents(): object {
    return {
      offers: OFFERS.map((name) => ({ name, text: t(`Welcome.Offer.${name}`), label: t(`Welcome.Button.${name}`) })),
    };
  }
}

let greeting: Greeting | undefined;

export const openGreeting = (): Promise<unknown> => openWindow((greeting ??= new Greeting({})));
