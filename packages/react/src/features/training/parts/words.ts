export const WORDS = {
  cs: { 'copy.done': 'Zkopírováno', 'copy.yourself': 'Zkopírujte si:' },
  en: { 'copy.done': 'Copied', 'copy.yourself': 'Copy this:' },
};
