export const WORDS = {
  cs: { 'hint.label': 'Nápověda', 'hint.hold': 'Odložte dílek', 'hint.assisted': 'S nápovědou, mimo pořadí' },
  en: { 'hint.label': 'Hint', 'hint.hold': 'Hold first', 'hint.assisted': 'Assisted, not ranked' },
};
