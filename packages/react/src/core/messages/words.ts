export const GO_BACK_WORDS = { cs: { 'saves.goBack': 'Vrátit hru' }, en: { 'saves.goBack': 'Restore game' } };
