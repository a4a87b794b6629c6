export const WORDS = {
  cs: { 'undo.undo': 'Zpět', 'undo.redo': 'Vpřed' },
  en: { 'undo.undo': 'Undo', 'undo.redo': 'Redo' },
};
