export const WORDS = {
  cs: { 'sound.label': 'Zvuk', 'sound.mute': 'Vypnout zvuk', 'sound.unmute': 'Zapnout zvuk' },
  en: { 'sound.label': 'Sound', 'sound.mute': 'Turn sound off', 'sound.unmute': 'Turn sound on' },
};
