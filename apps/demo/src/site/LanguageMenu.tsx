import { useId, type ReactElement } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../words/languages.ts';
import { leaveFocus } from './leave-focus.ts';
import { choose } from './look.ts';
import { useSite } from './site-context.ts';

/** Buttons and not a `select`, where the game's letter keys would choose a language. */
export function LanguageMenu(): ReactElement {
  const { look, words } = useSite();
  const id = useId();
  const code = look.locale.toUpperCase();

  return (
    <>
      <button
        type="button"
        translate="no"
        aria-label={`${words.language}: ${code}`}
        popoverTarget={id}
        onMouseDown={leaveFocus}
      >
        {code}
      </button>
      <div
        id={id}
        className="languages"
        popover="auto"
        role="group"
        aria-label={words.language}
        translate="no"
      >
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            lang={language}
            aria-pressed={language === look.locale}
            popoverTarget={id}
            popoverTargetAction="hide"
            onMouseDown={leaveFocus}
            onClick={() => choose('locale', language)}
          >
            {LANGUAGE_NAMES[language]}
          </button>
        ))}
      </div>
    </>
  );
}
