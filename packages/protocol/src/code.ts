/** No vowels, so that a code spells no word, and nothing that looks like another character. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const IN_LINK = new RegExp(`[?&;]ROOM=(.{${CODE_LENGTH}})`);
const FILLING = /[\s\p{Pd}\p{Cf}\p{Quotation_Mark}−>.,]/gu;

/** A room's code from what a person typed or pasted, which may be a whole invitation. */
export function readCode(text: string): string | null {
  const plain = text.normalize('NFKC').replace(FILLING, '').toUpperCase();
  const code = IN_LINK.exec(plain)?.[1] ?? plain;
  return CODE.test(code) ? code : null;
}
