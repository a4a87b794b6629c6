export const WORDS = {
  cs: {
    'clears.title': 'V řadě {streak} · rekord {best}',
    'clears.lesson':
      'Každá pozice má řešení a všechny dílky k němu vidíte. Jakmile už čistý stůl nemůže vyjít, dozvíte se to. Do řady se počítá, co zvládnete napoprvé a bez pomoci.',
    'clears.next': 'Další pozice',
    'clears.skip': 'Jiná',
    'clears.pieces': 'Počet dílků',
  },
  en: {
    'clears.title': 'Streak {streak} · best {best}',
    'clears.lesson':
      'Every position has a solution, and you can see all the pieces for it. You are told as soon as the clear is out of reach. The streak counts what you solve at the first try, without help.',
    'clears.next': 'Next position',
    'clears.skip': 'Skip',
    'clears.pieces': 'Pieces to place',
  },
};
