const TEXTS_PER_BLOCK = 32;
const BITS_PER_BLOCK = 1 << 14;

function forEachTrigram(text: string, visit: (bit: number) => void): void {
  for (let end = 2; end < text.length; end++) {
    const trigram = (text.charCodeAt(end - 2) << 16) ^ (text.charCodeAt(end - 1) << 8) ^ text.charCodeAt(end);
    visit((Math.imul(trigram, 0x9e3779b1) >>> 16) % BITS_PER_BLOCK);
  }
}

/**
 * Exact substring search over numbered texts. Each block of texts has a bitmap of its trigrams, and a search
 * reads only the blocks that have all of the query's. A word index could not find part of a word.
 */
export class TextIndex {
  private readonly texts: (string | undefined)[] = [];
  private readonly bitmaps: Uint8Array[] = [];

  /** Sets or removes a text. The bits of an earlier one stay, which costs only time. */
  set(slot: number, text: string | undefined): void {
    this.texts[slot] = text;
    const block = Math.floor(slot / TEXTS_PER_BLOCK);
    const bitmap = this.bitmaps[block] ?? new Uint8Array(BITS_PER_BLOCK / 8);
    this.bitmaps[block] = bitmap;
    forEachTrigram(text ?? '', (bit) => {
      bitmap[bit >> 3] = (bitmap[bit >> 3] ?? 0) | (1 << (bit & 7));
    });
  }

  /** Visits each text that holds every one of `words`, the latest first, and stops soon after `most`. */
  search(words: readonly string[], visit: (slot: number, text: string) => void, most = Infinity): void {
    const needed = new Set<number>();
    for (const word of words) forEachTrigram(word, (bit) => needed.add(bit));
    const bits = [...needed];
    let left = most;
    for (let block = this.bitmaps.length - 1; block >= 0 && left > 0; block--) {
      const bitmap = this.bitmaps[block];
      if (!bitmap || !bits.every((bit) => (bitmap[bit >> 3] ?? 0) & (1 << (bit & 7)))) continue;
      for (let slot = (block + 1) * TEXTS_PER_BLOCK - 1; slot >= block * TEXTS_PER_BLOCK; slot--) {
        const text = this.texts[slot];
        if (text === undefined || !words.every((word) => text.includes(word))) continue;
        visit(slot, text);
        left--;
      }
    }
  }
}
