import type HandlebarsModule from "handlebars";

/**
 * Runs in every frame before its scripts. Each seat would compile the same templates again, so what Handlebars makes of a
 * text is kept for as long as the browser's tab. The benchmark goes without this, as Foundry does.
 */
export function shareCompiledTemplates() {
  function share(Handlebars: typeof HandlebarsModule) {
    Handlebars.compile = (text, options) => {
      const build = () => {
        const key = JSON.stringify([text, options]);
        if (!sessionStorage.getItem(key)) sessionStorage.setItem(key, Handlebars.precompile(text, options) as string);
        // oxlint-disable-next-line no-implied-eval -- Handlebars gives a compiled template as source text
        return Handlebars.template(new Function(`return ${sessionStorage.getItem(key)}`)());
      };
      let template: HandlebarsModule.TemplateDelegate | undefined;
      return (...given) => (template ??= build())(...given);
    };
    Object.defineProperty(window, "Handlebars", { value: Handlebars, writable: true, enumerable: true });
  }
  Object.defineProperty(window, "Handlebars", { set: share, configurable: true });
}
