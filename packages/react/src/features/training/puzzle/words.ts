import type { AddonWords } from '../../../core.ts';

const cs = {
  'puzzles.title': 'Hlavolamy',
  'puzzles.list': 'Přehled',
  'puzzles.count': 'Vyřešeno {solved} z {count}',
  'puzzles.numbered': '{set} {number}',
  'puzzles.done': 'vyřešeno',
  'puzzles.begin': 'Začít',
  'puzzles.next': 'Další hlavolam',
  'puzzles.tucks': 'Podsouvání',
  'puzzles.tucksLesson':
    'Dílek nemusí zůstat tam, kam spadne. Spusťte ho dolů, zasuňte stranou pod převis a teprve potom ho položte okamžitým pádem. Tak zaplníte i místa, která shora vypadají ztraceně.',
  'puzzles.digging': 'Kopání',
  'puzzles.diggingLesson':
    'Smazaný řádek odkryje díru pod sebou, jenže co z dílku zbude, může ji zase zakrýt. Než dílek položíte, podívejte se o řádek níž. Když se zrovna nehodí, odložte si ho na později.',
  'puzzles.spins': 'První T-spiny',
  'puzzles.spinsLesson':
    'T-spin uděláte, když téčko posledním pohybem otočíte do místa, kde má obsazené aspoň tři ze čtyř rohů. Spusťte ho nastojato vedle stříšky a dole ho otočte pod ni. Dva řádky tak vynesou víc než obyčejné čtyři.',
  'puzzles.twists': 'Zašroubování',
  'puzzles.twistsLesson':
    'Dílek, který nemá na otočení místo, zkusí uskočit o kousek vedle nebo níž. Díky tomu se S, Z, J i L dostanou tam, kam by nikdy nespadly. Spusťte dílek až na doraz a otočte ho; když to nejde, zkuste opačný směr.',
  'puzzles.slots': 'Stavba T-spinu',
  'puzzles.slotsLesson':
    'Místo pro T-spin je mezera na tři pole, díra pod jejím středem a stříška nad jedním krajem. Najděte nejdřív díru, potom doplňte oba řádky a přidejte stříšku. Téčko si zatím odložte.',
  'puzzles.clears': 'Čistý stůl',
  'puzzles.clearsLesson':
    'Na ploše nesmí zůstat jediné pole. Každý dílek zaplní čtyři, a proto volné místo nikdy nerozdělte na části, které nejsou násobkem čtyř. Řádek smazaný cestou umí dílek rozpůlit, a právě to bývá řešení.',
  'puzzles.triples': 'Trojité T-spiny',
  'puzzles.triplesLesson':
    'Tři řádky smaže téčko nastojato, do jehož místa shora nevede cesta. Potřebuje stříšku přímo nad šachtou a pod ní jeden volný řádek. Položte téčko naplocho, zasuňte ho pod stříšku a otočte: odrazí se o dva řádky dolů.',
  'puzzles.openers': 'Zahájení',
  'puzzles.openersLesson':
    'Mezi prvními sedmi dílky je každý právě jednou, takže začátek hry se dá nacvičit. PCO míří na čistý stůl, TKI na rychlý T-spin a DT cannon na dvojitý a hned po něm trojitý. Nejdřív stavte podle předlohy, potom zpaměti.',
};

export const WORDS: AddonWords<keyof typeof cs> = {
  cs,
  en: {
    'puzzles.title': 'Puzzles',
    'puzzles.list': 'List',
    'puzzles.count': '{solved} of {count} solved',
    'puzzles.numbered': '{set} {number}',
    'puzzles.done': 'solved',
    'puzzles.begin': 'Begin',
    'puzzles.next': 'Next puzzle',
    'puzzles.tucks': 'Tucks',
    'puzzles.tucksLesson':
      'A piece need not stay where it falls. Lower it with the soft drop, slide it under the overhang, and only then lock it with a hard drop. That fills places which look lost from above.',
    'puzzles.digging': 'Digging',
    'puzzles.diggingLesson':
      'A cleared row uncovers the hole beneath it, but what is left of your piece can cover it again. Look one row further down before you drop. If a piece does not suit yet, hold it for later.',
    'puzzles.spins': 'First T-spins',
    'puzzles.spinsLesson':
      'You make a T-spin when your last move turns the T into a place with at least three of its four corners filled. Lower it upright beside the roof, and turn it under at the bottom. Two rows cleared that way score more than a plain four.',
    'puzzles.twists': 'Twists',
    'puzzles.twistsLesson':
      'A piece with no room to turn tries a step aside or down. That takes S, Z, J and L to places where they could never fall. Lower the piece as far as it goes and turn it; if that fails, try the other way round.',
    'puzzles.slots': 'Building a T-spin',
    'puzzles.slotsLesson':
      'A T-slot is a gap three cells wide, a hole under its middle and a roof over one end. Find the hole first, then fill both rows and add the roof. Keep the T in the hold meanwhile.',
    'puzzles.clears': 'Perfect clears',
    'puzzles.clearsLesson':
      'Not one cell may stay on the board. Each piece fills four, so never cut the empty space into parts that are no multiple of four. A row cleared on the way can split a piece in two, and often that is the answer.',
    'puzzles.triples': 'T-spin triples',
    'puzzles.triplesLesson':
      'Three rows take an upright T, in a slot with no way in from above. It needs a roof right over the shaft, with one empty row beneath the roof. Lay the T flat, slide it under and turn it: it kicks two rows down.',
    'puzzles.openers': 'Openers',
    'puzzles.openersLesson':
      'The first seven pieces are one of each kind, so the start of a game can be rehearsed. PCO aims at a perfect clear, TKI at a quick T-spin, and the DT cannon at a double with a triple straight after. Build them from the pattern first, and then from memory.',
  },
};
