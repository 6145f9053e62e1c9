import type { Clause } from "../../../src/index.ts";

const brief = ({ kind, attribute, status, base, step, perLevel, floor, when, audience }: Clause) =>
  [
    audience === "allies" && audience,
    when !== "always" && when,
    status ?? kind,
    attribute,
    base !== undefined && `${base}(${step})`,
    perLevel && `per ${perLevel}`,
    floor && `floor ${floor}`,
  ]
    .filter(Boolean)
    .join(" ");
export const briefly = ({ clauses }: { clauses: Clause[] }) => clauses.map(brief).join("; ");
