/** The Host asks the selected tokens for a check. */
import { CHECK_KIND_NAMES } from "../../src/checks/kinds/index.ts";
import { selectedTokens } from "../foundry/documents.ts";
import { fixedId } from "../foundry/ids.ts";
import { attempt, Refusal, t } from "../foundry/text.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import type { Field, Values } from "../ui/form/field.ts";
import { isSecondClick } from "../ui/keys.ts";
import { namesOf, type Subject } from "../world/parties.ts";
import { askCheck } from "./ask.ts";
import { wordingOf } from "./kinds/index.ts";
import { resistRequest } from "./kinds/resist-request.ts";
import type { CheckDialog } from "./kinds/wording.ts";
import { charactersAmong } from "./targets.ts";

function asked(): Subject[] {
  if (!selectedTokens().length) throw new Refusal("noSelection");
  return charactersAmong(selectedTokens());
}

/** The kinds share one form, and those that ask the same thing share a field, which keeps what is typed in it. */
const sharedName = ({ name, label }: Field): string => `${name}-${fixedId("", label)}`;

const answersTo = ({ fields }: CheckDialog, values: Values): Values =>
  Object.fromEntries(
    fields.filter((field) => sharedName(field) in values).map((field) => [field.name, values[sharedName(field)]]),
  );

function sharedFields(dialogs: CheckDialog[], chosen: (values: Values) => CheckDialog): Field[] {
  const all = dialogs.flatMap(({ fields }) => fields);
  // A shared field takes its last place, which is after each kind's own.
  const distinct = all.filter((field) => field === all.findLast((other) => sharedName(other) === sharedName(field)));
  const isAsked = (name: string, values: Values): boolean => {
    const dialog = chosen(values);
    return dialog.fields.some(
      (field) => sharedName(field) === name && (field.when?.(answersTo(dialog, values)) ?? true),
    );
  };
  return distinct.map((field) => {
    const name = sharedName(field);
    return { ...field, name, when: (values) => isAsked(name, values) };
  });
}

/** A target may be left over from before, so each kind that would use it says so. */
const labelOf = ({ title, target }: CheckDialog): string =>
  target ? t("Log.against", { title, name: target.name }) : title;

export async function requestCheck(): PostedCard {
  const rollers = asked();
  const kinds = CHECK_KIND_NAMES.flatMap((kind) => {
    const dialog = wordingOf({ kind }).request(rollers);
    return dialog ? { kind, dialog } : [];
  });
  const chosen = (values: Values): CheckDialog =>
    kinds.find(({ kind }) => kind === values.kind)?.dialog ?? resistRequest(rollers);
  const options = kinds.map(({ kind, dialog }) => ({ value: kind, label: labelOf(dialog) }));
  return askCheck<Values>({
    rollers,
    isRequest: true,
    canBeSecret: true,
    title: t("Request.anyTitle"),
    intro: t("Request.intro", { names: namesOf(rollers) }),
    submit: t("Dialog.post"),
    fields: [
      { name: "kind", label: t("Request.kind"), value: "resist", options },
      ...sharedFields(
        kinds.map(({ dialog }) => dialog),
        chosen,
      ),
    ],
    check(values) {
      const dialog = chosen(values);
      return values.mode === "secret" && !dialog.canBeSecret
        ? t("Request.notSecret")
        : dialog.check?.({ ...answersTo(dialog, values), mode: values.mode });
    },
    prepare: async (values) => chosen(values).prepare?.(answersTo(chosen(values), values)),
    setup: (values) => chosen(values).setup(answersTo(chosen(values), values)),
  });
}

export const requestResist = async (): PostedCard =>
  askCheck({ ...resistRequest(asked()), title: t("Request.title"), isRequest: true });

/** A button among the token tools. */
export function addRequestTool(controls: Record<string, { tools: Record<string, object> }>): void {
  const tools = controls.tokens?.tools;
  if (!tools || !game.user.isGM) return;
  tools.requestResist = {
    name: "requestResist",
    title: "AOM.Request.anyTitle",
    icon: "fa-solid fa-dice-d12",
    order: Object.keys(tools).length + 1,
    button: true,
    onChange(event: Event): void {
      if (!isSecondClick(event)) void attempt(requestCheck);
    },
  };
}
