export const WORDS = {
  cs: {
    'saves.blocked':
      'Prohlížeč nedovolil uložit data. Hrát můžete dál, ale hra ani výsledky se nemusí zachovat.',
    'saves.outgrown': 'Tato hra je už na uložení příliš dlouhá. Hrát můžete dál.',
  },
  en: {
    'saves.blocked':
      'The browser refused to save. You can play on, but your game and results may not be kept.',
    'saves.outgrown': 'This game has grown too long to save. You can play on.',
  },
};
