export const WORDS = { cs: { 'dialog.close': 'Zavřít' }, en: { 'dialog.close': 'Close' } };
