import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from '@fluent/bundle';
import type { Argument, Message } from '../message.ts';
import { type Card, type Game, isCard, rankOf, type Seat, suitOf } from '../rules/index.ts';

/** What only the reader's side knows of a message. */
export interface FormatContext {
  readonly game: Game;
  /** By seat, the dummy's included. */
  readonly names: readonly string[];
  readonly reader?: Seat;
  readonly dummy?: Seat | null;
  /** Keeps a person's own words from acting as markup. */
  escape(text: string): string;
  /** Stands in for a card's name. */
  card?(card: Card): string;
}

export interface CatalogOptions {
  /** Hears of a missing message or argument. Without it, they throw. */
  onError?(error: Error): void;
  /** Rewrites every piece of the language's own text. */
  transform?(text: string): string;
}

class List extends FluentType<readonly FluentVariable[]> {
  toString = (): string => this.value.join();
}

/** In the English that format 1 stored: a seat, a card, or one of the game's words. */
const BLANK = /\{(\d|[PBGY][1-9]|R[1-4]|[Cc]ommander|[Tt]rump|[Rr]adio)\}/g;

const NO_TABLE: FormatContext = { game: 'planet-nine', names: [], escape: (text) => text };

/** One language's messages. A later source overrides an earlier one. */
export class Catalog {
  /** The conventions for plurals, lists and numbers. */
  readonly locale: string;
  readonly #bundle: FluentBundle;
  readonly #onError: CatalogOptions['onError'];
  readonly #lists: Readonly<Record<string, Intl.ListFormat>>;
  /** Fluent gives a function nothing but its arguments, so this is set for as long as one message takes. */
  #context = NO_TABLE;

  constructor(locale: string, sources: readonly string[], { onError, transform }: CatalogOptions = {}) {
    const list = (type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type });
    this.locale = locale;
    this.#onError = onError;
    this.#lists = { and: list('conjunction'), or: list('disjunction'), commas: list('unit') };
    this.#bundle = new FluentBundle(locale, { useIsolating: false, functions: this.#functions(), transform });
    for (const source of sources)
      this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  format(message: Message, context: FormatContext = NO_TABLE): string {
    const outer = this.#context;
    this.#context = context;
    try {
      return this.#format(message);
    } finally {
      this.#context = outer;
    }
  }

  #format({ id, args = {} }: Message): string {
    const [name = '', attribute] = id.split('.');
    const entry = this.#bundle.getMessage(name);
    const pattern = attribute ? entry?.attributes[attribute] : entry?.value;
    const errors = pattern ? [] : [new Error('There is no such message.')];
    const variables: Record<string, FluentVariable> = { game: this.#context.game };
    for (const [key, value] of Object.entries(args)) variables[key] = this.#variable(value);
    const text = pattern ? this.#bundle.formatPattern(pattern, variables, errors) : id;
    for (const { message } of errors) {
      const error = new Error(`${id}: ${message}`);
      if (!this.#onError) throw error;
      this.#onError(error);
    }
    return text;
  }

  #variable(value: Argument): FluentVariable {
    if (typeof value !== 'object') return typeof value === 'boolean' ? `${value}` : value;
    if ('markup' in value) return value.markup;
    return 'id' in value ? this.#format(value) : new List(value.map((item) => this.#variable(item)));
  }

  /** scripts/messages.js has the type that each of these takes, and docs/text.md what it is for. */
  #functions(): Record<string, FluentFunction> {
    const text = (value: unknown) => this.#context.escape(`${value}`);
    const name = (seat: unknown) => text(this.#context.names[Number(seat)] ?? '?');
    const card = (value: unknown) => {
      const one = value as Card;
      return (
        this.#context.card?.(one) ??
        this.#format({ id: 'card', args: { suit: suitOf(one), rank: rankOf(one) } })
      );
    };
    const blank = (key: string) => {
      if (isCard(key)) return card(key);
      if (/\d/.test(key)) return name(key);
      const word = this.#format({ id: key.toLowerCase() as Message['id'] });
      return key === key.toLowerCase() ? word : capital(word);
    };
    const capital = (value: unknown) =>
      `${value}`.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(this.locale));
    const kind = (form: unknown) => (value: unknown) => {
      if (isCard(value)) return card(value);
      const name = typeof value === 'number' ? 'kind-rank' : 'kind-suit';
      const id = (form ? `${name}.${form}` : name) as Message['id'];
      return this.#format({ id, args: { rank: Number(value), suit: `${value}` } });
    };
    const who = (seat: unknown) =>
      seat === this.#context.reader ? 'you' : seat === this.#context.dummy ? 'dummy' : 'other';
    const one =
      (show: (value: unknown) => string): FluentFunction =>
      ([value]) =>
        show(value?.valueOf());
    const itemsOf = (list: unknown) => (list instanceof List ? list.value : []);
    const many =
      (show: (value: unknown) => string): FluentFunction =>
      ([list], { type = 'and' }) =>
        this.#lists[`${type}`]?.format(itemsOf(list).map(show)) ?? '';
    return {
      NAME: one(name),
      NAMES: many(name),
      WHO: one(who),
      CARD: one(card),
      CARDS: many(card),
      SUIT: one((suit) => this.#format({ id: 'suit', args: { suit: `${suit}` } })),
      KINDS: (list, options) => many(kind(options.form))(list, options),
      WORD: one((number) => this.#format({ id: 'number-word', args: { number: Number(number) } })),
      TEXT: one(text),
      TEXTS: many(text),
      LIST: many(String),
      COUNT: ([list]) => new FluentNumber(itemsOf(list).length),
      CAPITAL: one(capital),
      SAY: one((prose) => `${prose}`.replace(BLANK, (_, key) => blank(key))),
    };
  }
}
