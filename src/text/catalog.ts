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

/** A message that is an argument of another, which may ask for one of its forms. */
class Clause extends FluentType<string> {
  readonly message: Message;

  constructor(text: string, message: Message) {
    super(text);
    this.message = message;
  }

  toString = (): string => this.value;
}

type Show = (value: unknown, form?: string) => string;

/** In the English that format 1 stored: a seat, a card, or one of the game's words. */
const BLANK = /\{(\d|[PBGY][1-9]|R[1-4]|[Cc]ommander|[Tt]rump|[Rr]adio)\}/g;

const NO_TABLE: FormatContext = { game: 'planet-nine', names: [], escape: (text) => text };

/** One language's messages. A later source overrides an earlier one, attribute by attribute. */
export class Catalog {
  /** The conventions for plurals, lists and numbers. */
  readonly locale: string;
  readonly #bundle: FluentBundle;
  readonly #onError: CatalogOptions['onError'];
  readonly #lists: Readonly<Record<string, Intl.ListFormat>>;
  /** Fluent gives a function nothing but its arguments, so this is set for as long as one message takes. */
  #context = NO_TABLE;

  constructor(
    locale: string,
    sources: readonly (string | FluentResource)[],
    { onError, transform }: CatalogOptions = {},
  ) {
    const list = (type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type });
    this.locale = locale;
    this.#onError = onError;
    this.#lists = { and: list('conjunction'), or: list('disjunction') };
    this.#bundle = new FluentBundle(locale, { useIsolating: false, functions: this.#functions(), transform });
    for (const source of sources) this.#add(typeof source === 'string' ? new FluentResource(source) : source);
  }

  #add({ body }: FluentResource): void {
    const merged = body.map((entry) => {
      const earlier = this.#bundle.getMessage(entry.id);
      if (!earlier) return entry;
      const attributes = { ...earlier.attributes, ...entry.attributes };
      return { id: entry.id, value: entry.value ?? earlier.value, attributes };
    });
    this.#bundle.addResource({ body: merged } as FluentResource, { allowOverrides: true });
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

  /** The attribute of that name, if the language has given the message one. */
  #inForm(message: Message, form?: string): string {
    const hasForm = form && this.#bundle.getMessage(message.id)?.attributes[form];
    return this.#format(hasForm ? { ...message, id: `${message.id}.${form}` as Message['id'] } : message);
  }

  #variable(value: Argument): FluentVariable {
    if (typeof value !== 'object') return typeof value === 'boolean' ? `${value}` : value;
    if ('markup' in value) return value.markup;
    if ('id' in value) return new Clause(this.#format(value), value);
    return new List(value.map((item) => this.#variable(item)));
  }

  /** scripts/messages.js has the type that each of these takes, and docs/text.md what it is for. */
  #functions(): Record<string, FluentFunction> {
    const text = (value: unknown) => this.#context.escape(`${value}`);
    const name: Show = (value, form) => {
      const seat = Number(value);
      const markup = text(this.#context.names[seat] ?? '?');
      return form ? this.#inForm({ id: 'seat-name', args: { seat, name: { markup } } }, form) : markup;
    };
    const card: Show = (value, form) => {
      const one = value as Card;
      const args = { suit: suitOf(one), rank: rankOf(one) };
      return this.#context.card?.(one) ?? this.#inForm({ id: 'card', args }, form);
    };
    const blank = (key: string) => {
      if (isCard(key)) return card(key);
      if (/\d/.test(key)) return name(key);
      const word = this.#format({ id: key.toLowerCase() as Message['id'] });
      return key === key.toLowerCase() ? word : capital(word);
    };
    const capital = (value: unknown) =>
      `${value}`.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(this.locale));
    const kind: Show = (value, form) => {
      if (isCard(value)) return card(value, form);
      const id = typeof value === 'number' ? 'kind-rank' : 'kind-suit';
      return this.#inForm({ id, args: { rank: Number(value), suit: `${value}` } }, form);
    };
    const clause: Show = (value, form) =>
      form && value instanceof Clause ? this.#inForm(value.message, form) : `${value}`;
    const who = (seat: unknown) =>
      seat === this.#context.reader ? 'you' : seat === this.#context.dummy ? 'dummy' : 'other';
    const one =
      (show: Show): FluentFunction =>
      ([value], { form }) =>
        show(value instanceof Clause ? value : value?.valueOf(), form?.valueOf() as string | undefined);
    const itemsOf = (list: unknown) => (list instanceof List ? list.value : []);
    const many =
      (show: Show): FluentFunction =>
      ([list], { type = 'and', form, join }) => {
        const items = itemsOf(list).map((item) => show(item, form as string | undefined));
        if (type === 'first') return items[0] ?? '';
        if (join !== undefined) return items.join(`${join}`);
        return this.#lists[`${type}`]?.format(items) ?? items.join(this.#format({ id: 'list-separator' }));
      };
    return {
      NAME: one(name),
      NAMES: many(name),
      WHO: one(who),
      CARD: one(card),
      CARDS: many(card),
      SUIT: one((suit, form) => this.#inForm({ id: 'suit', args: { suit: `${suit}` } }, form)),
      KINDS: many(kind),
      WORD: one((number, form) =>
        this.#inForm({ id: 'number-word', args: { number: Number(number) } }, form),
      ),
      FORM: one(clause),
      TEXT: one(text),
      TEXTS: many(text),
      LIST: many(clause),
      COUNT: ([list]) => new FluentNumber(itemsOf(list).length),
      CAPITAL: one(capital),
      SAY: one((prose) => `${prose}`.replace(BLANK, (_, key) => blank(key))),
    };
  }
}
