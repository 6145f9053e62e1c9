/** The War panel's line about the party, which module/party/ fills in. */
export const partyLine: { poolText(): string; open(): unknown } = { poolText: () => "", open: () => undefined };
