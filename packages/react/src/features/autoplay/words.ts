export const WORDS = {
  cs: { 'autoplay.watch': 'Ukázka', 'autoplay.stop': 'Zastavit', 'autoplay.stopLabel': 'Zastavit ukázku' },
  en: { 'autoplay.watch': 'Demo', 'autoplay.stop': 'Stop', 'autoplay.stopLabel': 'Stop the demo' },
};
