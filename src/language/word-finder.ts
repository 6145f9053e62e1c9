/** Finds the words of a glossary in a text, in any language. */

export interface Findable {
  /**
   * The forms in which the word is written, with commas between them. Capitals count. In a form, `*` stands for any
   * letters, such as an ending, and `#` for a number.
   */
  forms: string;
}

export interface Found<Entry> {
  entry: Entry;
  start: number;
  end: number;
}

/** In these scripts, no space shows where a word ends. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => String.raw`\p{Script_Extensions=${script}}`)
  .join("");
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}])`;
const SPACED_LETTER = new RegExp(LETTER, "u");
const ENDING = new RegExp(`${LETTER}*`, "uy");
const NUMBER = /\d+/y;

interface Form<Entry> {
  entry: Entry;
  /** Its letters, with each `*` and `#` as a piece of its own. */
  pieces: string[];
}

/** Where a form that begins at `start` ends, if the text has it there. */
function endOf(pieces: string[], text: string, start: number): number | undefined {
  let at = start;
  for (const piece of pieces) {
    const wildcard = { "*": ENDING, "#": NUMBER }[piece];
    if (wildcard) wildcard.lastIndex = at;
    if (wildcard ? !wildcard.test(text) : !text.startsWith(piece, at)) return undefined;
    at = wildcard ? wildcard.lastIndex : at + piece.length;
  }
  return at;
}

const isInsideWord = (text: string, at: number): boolean =>
  SPACED_LETTER.test(text.charAt(at - 1)) && SPACED_LETTER.test(text.charAt(at));

export class WordFinder<Entry extends Findable> {
  readonly #byInitial = new Map<string, Form<Entry>[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      for (const written of entry.forms.split(/[,，、،]/)) {
        const form = written.trim();
        const pieces = form.split(/([*#])/).filter(Boolean);
        for (const initial of form.startsWith("#") ? "0123456789" : form.charAt(0))
          this.#byInitial.set(initial, [...(this.#byInitial.get(initial) ?? []), { entry, pieces }]);
      }
    }
  }

  /** The words in order, the longest where two overlap. A word that is a part of one of `names` is left out. */
  find(text: string, names: string[] = []): Found<Entry>[] {
    const found: Found<Entry>[] = [];
    for (let at = 0; at < text.length; at++) {
      const word = this.#byInitial.has(text.charAt(at)) && this.#longestAt(text, at);
      if (!word) continue;
      if (!names.some((name) => isPartOf(word, name, text))) found.push(word);
      at = word.end - 1;
    }
    return found;
  }

  #longestAt(text: string, start: number): Found<Entry> | undefined {
    if (isInsideWord(text, start)) return undefined;
    let longest: Found<Entry> | undefined;
    for (const { entry, pieces } of this.#byInitial.get(text.charAt(start)) ?? []) {
      const end = endOf(pieces, text, start) ?? start;
      if (end > (longest?.end ?? start) && !isInsideWord(text, end)) longest = { entry, start, end };
    }
    return longest;
  }
}

/** A name that is just a game word cannot be told from that word, so it hides nothing. */
function isPartOf({ start, end }: Found<unknown>, name: string, text: string): boolean {
  const at = name.length > end - start ? text.lastIndexOf(name, start) : -1;
  return at >= 0 && at + name.length >= end;
}
