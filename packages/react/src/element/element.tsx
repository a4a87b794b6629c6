import { options, render } from 'preact';
import { createTetrisStore } from '../core.ts';
import { undoHeightQuirks } from '../core/dom/quirks.ts';
import { attributeOf, PROPERTY_NAMES, readAttribute, type PropertyName } from './attributes.ts';
import { Game } from './Game.tsx';
import gameStyles from './host.css?inline';
import type { Properties } from './types.ts';

// Preact would run effects after the next frame, and until then a part would not be subscribed to its store.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

/** A server has no `HTMLElement`, and never makes one. */
const Base = globalThis.HTMLElement ?? Object;

export class KostkyGame extends Base {
  static observedAttributes = PROPERTY_NAMES.map(attributeOf);

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: KostkyGame) {
          return this.#properties[name];
        },
        set(this: KostkyGame, value: unknown) {
          // A framework sets a property wherever there is one, also for what its template wrote as an attribute.
          if (typeof value === 'string') return this.setAttribute(attributeOf(name), value);
          this.removeAttribute(attributeOf(name));
          this.#set(name, value ?? undefined);
        },
      });
    }
  }

  readonly #shadow = this.attachShadow({ mode: 'open' });
  /** It outlives the components, so the game survives a move. */
  readonly #store = createTetrisStore();
  readonly #slotWatcher = new MutationObserver(() => this.#renderSoon());
  readonly #adopted = new Set<string>();
  #properties: Properties = {};
  #stopMeasuring: (() => void) | undefined;
  #isStale = false;

  constructor() {
    super();
    const { subscribe, ...controls } = this.#store;
    for (const [name, control] of Object.entries(controls)) {
      const value = (...args: [never]): unknown => {
        this.#renderIfStale();
        return control(...args);
      };
      // Assigning `focus` would call any setter that a page's tools have given to all elements.
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    }
  }

  connectedCallback(): void {
    // A property that was set before the script loaded hides the class's own.
    for (const name of PROPERTY_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#adopt(gameStyles);
    this.#stopMeasuring = undoHeightQuirks(this);
    this.#slotWatcher.observe(this, { childList: true });
    this.#renderSoon();
  }

  disconnectedCallback(): void {
    this.#store.pause();
    this.#slotWatcher.disconnect();
    this.#stopMeasuring?.();
    render(null, this.#shadow);
  }

  /** Another document drops the sheets of the last. */
  adoptedCallback(): void {
    this.#adopted.clear();
  }

  attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    const name = PROPERTY_NAMES.find((name) => attributeOf(name) === attribute)!;
    if (text !== before) this.#set(name, text === null ? undefined : readAttribute(name, text));
  }

  #set(name: PropertyName, value: unknown): void {
    this.#properties = { ...this.#properties, [name]: value };
    this.#renderSoon();
  }

  /** A constructed sheet passes a Content Security Policy that forbids `<style>`. */
  readonly #adopt = (css: string): void => {
    const view = this.ownerDocument.defaultView;
    if (!view || this.#adopted.has(css)) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    this.#shadow.adoptedStyleSheets = [...this.#shadow.adoptedStyleSheets, sheet];
    this.#adopted.add(css);
  };

  /** Changes that come together make one render, so that no game is made of half of them. */
  #renderSoon(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#renderIfStale());
  }

  #renderIfStale(): void {
    if (!this.#isStale || !this.isConnected) return;
    this.#isStale = false;
    render(
      <Game host={this} store={this.#store} properties={this.#properties} adopt={this.#adopt} />,
      this.#shadow,
    );
  }
}
