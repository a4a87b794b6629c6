// The one wrapper: it makes a custom element of any tag.
import { options, render } from 'preact';
import type { ReactElement } from 'react';
import { undoHeightQuirks } from '../core/dom/quirks.ts';
import { attributeOf, readAttribute, type PropertyName } from './attributes.ts';
import gameStyles from './host.css?inline';
import type { Properties } from './screen-types.ts';

export interface ViewProps {
  host: HTMLElement;
  properties: Properties;
  isConnected: boolean;
  /** Adds a stylesheet to the shadow root. */
  adopt: (css: string) => void;
  fire: (type: `kostky-${string}`, detail: unknown) => void;
}

/** What stands behind one element. It outlives the components. */
export interface Content {
  methods: object;
  view: (props: ViewProps) => ReactElement | null;
  /** Called when the element is moved or taken out. */
  pause: () => void;
}

export interface Tag {
  properties: PropertyName[];
  createContent: (host: HTMLElement, renderSoon: () => void) => Content;
}

// Preact would run effects after the next frame, and until then a part would not be subscribed to its store.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

const sheetsByWindow = new WeakMap<Window, Map<string, CSSStyleSheet>>();

/** A constructed sheet passes a Content Security Policy that forbids `<style>`, and all elements of a page share it. */
function sheetOf(view: Window & typeof globalThis, css: string): CSSStyleSheet {
  const sheets = sheetsByWindow.get(view) ?? new Map<string, CSSStyleSheet>();
  sheetsByWindow.set(view, sheets);
  if (!sheets.has(css)) sheets.set(css, new view.CSSStyleSheet()).get(css)!.replaceSync(css);
  return sheets.get(css)!;
}

export const elementClass = ({ properties: names, createContent }: Tag): CustomElementConstructor =>
  class KostkyElement extends HTMLElement {
    static observedAttributes = names.map(attributeOf);

    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          get(this: KostkyElement) {
            return this.#properties[name];
          },
          set(this: KostkyElement, value: unknown) {
            // A framework sets a property wherever there is one, also for what its template wrote as an attribute.
            if (typeof value === 'string') return this.setAttribute(attributeOf(name), value);
            this.removeAttribute(attributeOf(name));
            this.#set(name, value ?? undefined);
          },
        });
      }
    }

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #content = createContent(this, () => this.#renderSoon());
    readonly #slotWatcher = new MutationObserver(() => this.#renderSoon());
    readonly #styles = new Set([gameStyles]);
    #properties: Properties = {};
    #stopMeasuring: (() => void) | undefined;
    #isStale = false;

    constructor() {
      super();
      for (const [name, method] of Object.entries(this.#content.methods)) {
        const value = (...args: unknown[]): unknown => {
          this.#renderIfStale();
          return method(...args);
        };
        // Assigning `focus` would call any setter that a page's tools have given to all elements.
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
      }
    }

    connectedCallback(): void {
      // A property that was set before the script loaded hides the class's own.
      for (const name of names.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      // Another document drops the sheets of the last.
      for (const css of this.#styles) this.#adopt(css);
      this.#stopMeasuring = undoHeightQuirks(this);
      this.#slotWatcher.observe(this, { childList: true });
      this.#renderSoon();
    }

    disconnectedCallback(): void {
      this.#content.pause();
      this.#slotWatcher.disconnect();
      this.#stopMeasuring?.();
      this.#render(false);
    }

    attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
      const name = names.find((name) => attributeOf(name) === attribute)!;
      if (text !== before) this.#set(name, text === null ? undefined : readAttribute(this, name, text));
    }

    #set(name: PropertyName, value: unknown): void {
      this.#properties = { ...this.#properties, [name]: value };
      this.#renderSoon();
    }

    readonly #adopt = (css: string): void => {
      this.#styles.add(css);
      const view = this.ownerDocument.defaultView;
      const sheet = view && sheetOf(view, css);
      const adopted = this.#shadow.adoptedStyleSheets;
      if (sheet && !adopted.includes(sheet)) this.#shadow.adoptedStyleSheets = [...adopted, sheet];
    };

    readonly #fire = (type: string, detail: unknown): void =>
      void this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

    /** Changes that come together make one render, so that no game is made of half of them. */
    #renderSoon(): void {
      this.#isStale = true;
      queueMicrotask(() => this.#renderIfStale());
    }

    #renderIfStale(): void {
      if (!this.#isStale || !this.isConnected) return;
      this.#isStale = false;
      this.#render(true);
    }

    #render(isConnected: boolean): void {
      const props = { host: this, properties: this.#properties, adopt: this.#adopt, fire: this.#fire };
      render(this.#content.view({ ...props, isConnected }), this.#shadow);
    }
  };
