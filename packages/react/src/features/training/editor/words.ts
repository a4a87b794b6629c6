import type { AddonWords } from '../../../core.ts';

const cs = {
  'editor.board': 'Plocha ke kreslení',
  'editor.keys':
    'Šipky vybírají pole, mezerník kreslí, se Shiftem kreslíte tahem. Písmeno volí barvu, Delete maže.',
  'editor.cell': 'Sloupec {column}, řádek {row}: {fill}',
  'editor.empty': 'prázdné',
  'editor.brush': 'Barva',
  'editor.grey': 'Šedá',
  'editor.eraser': 'Guma',
  'editor.queue': 'Fronta dílků',
  'editor.noPiece': 'Nic',
  'editor.comment': 'Komentář',
  'editor.takeBack': 'Zpět',
  'editor.mirror': 'Zrcadlit',
  'editor.clear': 'Vymazat',
  'editor.addPage': 'Přidat stranu',
  'editor.removePage': 'Odebrat stranu',
  'editor.fumen': 'Fumen',
  'editor.paste': 'Vložte fumen nebo odkaz',
  'editor.copyFumen': 'Kopírovat fumen',
  'editor.copyLink': 'Kopírovat odkaz',
  'editor.tooLong': 'Do fumenu se tolik nevejde. Uberte strany nebo zkraťte komentáře.',
};

export const EDITOR_WORDS: AddonWords<keyof typeof cs> = {
  cs,
  en: {
    'editor.board': 'Board to paint on',
    'editor.keys':
      'The arrows choose a cell, Space paints it, and with Shift they paint a line. A letter picks a colour, and Delete erases.',
    'editor.cell': 'Column {column}, row {row}: {fill}',
    'editor.empty': 'empty',
    'editor.brush': 'Colour',
    'editor.grey': 'Grey',
    'editor.eraser': 'Eraser',
    'editor.queue': 'Queue',
    'editor.noPiece': 'None',
    'editor.comment': 'Comment',
    'editor.takeBack': 'Undo',
    'editor.mirror': 'Mirror',
    'editor.clear': 'Clear',
    'editor.addPage': 'Add a page',
    'editor.removePage': 'Remove the page',
    'editor.fumen': 'Fumen',
    'editor.paste': 'Paste a fumen or a link',
    'editor.copyFumen': 'Copy fumen',
    'editor.copyLink': 'Copy link',
    'editor.tooLong': 'This is too much for a fumen. Remove pages or shorten the comments.',
  },
};
