/** The Forecast window, which is the Host's alone. */
import { SEEDS } from "../../src/forecast/dice.ts";
import { WARS } from "../../src/forecast/forecast.ts";
import { LEFT_OUT_REASONS } from "../../src/forecast/left-out.ts";
import { numberOf, stepped } from "../../src/forecast/rows.ts";
import { MOST_CYCLES } from "../../src/forecast/trial.ts";
import { sumOf } from "../../src/values.ts";
import { cycleReached } from "../../src/war/war.ts";
import { oncePerBurst } from "../foundry/bursts.ts";
import { findActor, selectedTokens } from "../foundry/documents.ts";
import { templatePath } from "../foundry/system.ts";
import { attempt, counted, listed, notify, Refusal, t } from "../foundry/text.ts";
import { crowdingOn } from "../growth/enemy/placing.ts";
import { grouped } from "../growth/words.ts";
import { DraftWindow } from "../ui/sheet/draft-window.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action } from "../ui/sheet/sheet.ts";
import { openSheetOf, openWindow } from "../ui/windows/windows.ts";
import { rowsOf, type Row } from "./lineup.ts";
import { LiveForecast, LULL_SECONDS, type Scope } from "./live-forecast.ts";
import { extrasIn, Reinforcements } from "./reinforcements.ts";
import { chanceText, plotView, resultView } from "./result-view.ts";
import { cautionsAbout, sidesView } from "./sides-view.ts";

function progressView({ figures, played, isCancelled, isOutOfDate, isWaitingForLull }: LiveForecast): object {
  const isDone = played === WARS.usual;
  const counts = { played: grouped(played), wars: grouped(WARS.usual) };
  const text = t(isDone ? "Forecast.playedAll" : "Forecast.played", counts);
  const isAtRest = figures && !isOutOfDate && (isDone || isCancelled);
  return {
    text: isWaitingForLull ? t("Forecast.lull", { seconds: LULL_SECONDS }) : text,
    full: Math.round((100 * played) / WARS.usual),
    button: !isDone && (isCancelled ? t("Forecast.goOn") : t("Forecast.cancel")),
    // A screen reader hears the result once, when it has stopped changing.
    spoken: isAtRest && t("Forecast.spoken", { ...counts, chance: chanceText(figures.holyWins, played) }),
  };
}

function leftOutView({ current }: LiveForecast): { summary: string; lines: object[] } {
  const reasons = LEFT_OUT_REASONS.map((reason) => ({ reason, names: current?.forecast.leftOut[reason] ?? [] }));
  const count = new Set(reasons.flatMap(({ names }) => names)).size;
  return {
    summary: count ? counted("Forecast.detailsWith", count) : t("Forecast.details"),
    lines: reasons
      .filter(({ names }) => names.length)
      .map(({ reason, names }) => ({ why: t(`Forecast.LeftOut.${reason}`), names: names.join(", ") })),
  };
}

class ForecastWindow extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "aom-forecast",
    classes: ["aom-forecast-window"],
    // The window grows as its details are opened, so a centred one would grow off the screen.
    position: { width: 620, top: 16 },
    actions: {
      // Two quick clicks are two more.
      step(this: ForecastWindow, _event: Event, { dataset }: HTMLElement): void {
        void attempt(() => this.#step(dataset.id ?? "", Number(dataset.by)));
      },
      openSheet: action((sheet: ForecastWindow, { id = "" }) => sheet.#openSheet(id)),
      reset: action((sheet: ForecastWindow) => sheet.#resetNumbers()),
      addExtras: action((sheet: ForecastWindow) => sheet.enqueue(() => sheet.#addExtras())),
      addSelected: action((sheet: ForecastWindow) => sheet.#addSelected()),
      stopOrGo: action((sheet: ForecastWindow) => sheet.#stopOrGo()),
      details: action((sheet: ForecastWindow) => sheet.#toggleDetails()),
    },
  };

  static override PARTS = { page: { template: templatePath("forecast"), templates: [templatePath("control")] } };

  #live = this.#liveFor({ subjects: [] }, 1);
  #reinforcements = new Reinforcements();
  #showsDetails = false;
  readonly #planReading = oncePerBurst(() => {
    if (this.rendered) this.#live.followWorld();
  });

  override get title(): string {
    return t("Forecast.title");
  }

  async show(scope: Scope): Promise<void> {
    if (!this.#live.isOf(scope)) {
      this.#live.stop();
      this.#live = this.#liveFor(scope, this.#live.seed);
      this.#reinforcements = new Reinforcements();
    }
    await openWindow(this);
    if (this.rendered) this.#live.open();
  }

  hearOfChange(): void {
    if (this.rendered) this.#planReading();
  }

  protected override contents(form: SheetForm): object {
    const live = this.#live;
    const { lineup, figures, current, numbers } = live;
    const cycle = cycleReached(lineup.war);
    const extras = sumOf(extrasIn(lineup, numbers).map(({ count }) => count));
    const seed = { name: "seed", label: t("Forecast.seed"), value: live.seed, limit: SEEDS };
    return {
      problem: lineup.listed.length ? live.problem : t("Forecast.nobody"),
      outOfDate: live.isOutOfDate && t(live.isWaitingForLull ? "Forecast.waiting" : "Forecast.outOfDate"),
      from: cycle ? t("Forecast.fromCycle", { cycle }) : t("Forecast.fromStart"),
      plotTitle: t(cycle > 1 ? "Forecast.lengthFromNow" : "Forecast.length"),
      hasNoMap: current?.encounter.map === null,
      result: figures && resultView(figures),
      plot: figures && plotView(figures),
      sides: lineup.listed.length > 0 && sidesView(live),
      isTrying: lineup.listed.some(({ id }) => numberOf(numbers, id) !== 1),
      addExtras: extras > 0 && counted("Forecast.addExtras", extras),
      cautions: cautionsAbout(live),
      progress: current && progressView(live),
      showsDetails: this.#showsDetails,
      limit: t("Forecast.limit", { cycles: MOST_CYCLES }),
      leftOut: leftOutView(live),
      seed: form.custom(seed, (typed) => this.#reseed(typed)),
    };
  }

  protected override focusFirst(): void {
    this.element.querySelector<HTMLElement>(".aom-outlook")?.focus({ preventScroll: true });
  }

  protected override listen(): void {
    this.addEventListener("close", () => this.#live.stop(), { once: true });
  }

  #liveFor(scope: Scope, seed: number): LiveForecast {
    return new LiveForecast(scope, seed, () => void this.render().catch(console.warn));
  }

  #rowOf(id: string): Row | undefined {
    return rowsOf(this.#live.lineup).find(({ ids }) => ids.includes(id));
  }

  #step(id: string, by: number): void {
    this.#live.tryNumbers(stepped(this.#live.numbers, this.#rowOf(id)?.ids ?? [], by));
  }

  /** A row of several unlinked tokens opens their base Actor, which they all follow unless they were edited. */
  #openSheet(id: string): Promise<void> {
    const row = this.#rowOf(id);
    return openSheetOf(row && row.ids.length > 1 ? game.actors.get(row.actorId) : findActor(id));
  }

  #resetNumbers(): void {
    this.#live.numbers = new Map();
    this.#live.update();
  }

  /** Each enemy's number is put back as soon as its copies are real, so that a later failure cannot double them. */
  async #addExtras(): Promise<void> {
    const [live, reinforcements] = [this.#live, this.#reinforcements];
    const names: string[] = [];
    let isCrowded = false;
    for (const extra of extrasIn(live.lineup, live.numbers)) {
      const tokens = await reinforcements.add(extra, live.lineup);
      names.push(...tokens.map(({ name }) => name));
      // Extras stand by their original, however near to the holy that is, so only an overlap is news.
      isCrowded ||= crowdingOn(extra.scene, tokens) === "overlapping";
      live.numbers = new Map(live.numbers).set(extra.character.parent.uuid, 1);
      // A copy of someone in the tracker is forecast for as long as it is in the tracker too.
      live.include(live.scope.subjects.includes(extra.original.uuid) ? tokens : []);
    }
    if (!names.length) return;
    const added = t("Forecast.added", { names: listed(names) });
    if (isCrowded) notify("warn", `${added} ${t("Enemy.Crowded.overlapping")}`);
    else notify("info", added);
    if (this.rendered) this.#resetNumbers();
  }

  #reseed(seed: number): void {
    this.#live.seed = seed;
    this.#live.update();
  }

  #addSelected(): void {
    const live = this.#live;
    const listedTokens = (): string => live.lineup.listed.map(({ token }) => token).join();
    const before = listedTokens();
    live.include(selectedTokens());
    live.update();
    if (listedTokens() === before) throw new Refusal("nobodyNewToForecast");
  }

  #toggleDetails(): Promise<void> {
    return this.edit(() => (this.#showsDetails = !this.#showsDetails));
  }

  #stopOrGo(): void {
    if (this.#live.isCancelled) this.#live.goOn();
    else this.#live.cancel();
  }
}

let sheet: ForecastWindow | undefined;

export async function openForecast(scope: Scope): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  await (sheet ??= new ForecastWindow()).show(scope);
}

export const followInForecast = (): void => sheet?.hearOfChange();
