import {
  bySuit,
  type Card,
  cast,
  describe,
  handAtFirstLead,
  isCard,
  listed,
  type Phrase,
  type Play,
  type State,
  seatsOf,
  sorted,
  taskText,
  winnerOf,
} from '../../../rules/index.ts';
import type { Debrief, Draft, TurningPoint } from '../../../solver/index.ts';
import type { TableView } from '../../../tables/views.ts';
import type { DebriefPage } from '../../custom-id.ts';
import { primary, tableButton, titleOf } from '../common.ts';
import { ACCENTS, container, lines, type Payload, rows } from '../parts.ts';
import { type Pen, small, tokenMark } from '../text.ts';

export interface DebriefScene {
  readonly place: Pick<TableView, 'id' | 'board'>;
  readonly state: State;
  readonly pen: Pen;
  /** `null` where the solver was too busy, or was not asked. */
  readonly debrief: Debrief | null;
}

const CAVEAT = small(
  'This looks at every hand at once, which no player could. The best card in hindsight may have been a wild guess at the table.',
);

const playsOf = ({ tricks, trick }: State): Play[] => [...tricks, trick].flat();
const otherDraftOf = (debrief: Debrief | null): Draft | null =>
  (debrief && 'otherDraft' in debrief && debrief.otherDraft) || null;

/** A way to win that the crew did not find. */
const winningLineOf = (debrief: Debrief | null): readonly Play[] | undefined =>
  debrief?.verdict === 'winnable' ? debrief.line : otherDraftOf(debrief)?.line;

function handLines({ state, pen }: DebriefScene, gone: readonly Play[]): string[] {
  return seatsOf(state).flatMap((seat) => {
    const dealt = gone.length === 0 ? handAtFirstLead(state, seat) : (state.hands[seat] ?? []);
    const hand = sorted(dealt).filter((card) => !gone.some((play) => play.card === card));
    // On a phone, a hand then wraps between its suits.
    const unbroken = bySuit(hand).map((cards) => cards.map(pen.card).join('\u00a0'));
    return hand.length > 0 ? [`**${pen.shortName(seat)}** ${unbroken.join(' · ')}`] : [];
  });
}

function draftLines(
  { state, pen }: DebriefScene,
  { tasks, roles }: Pick<Draft, 'tasks' | 'roles'>,
): string[] {
  const owned = seatsOf(state).flatMap((seat) => {
    const entries = tasks
      .filter(({ owner }) => owner === seat)
      .map(({ id, token, prediction, level }) => {
        const what = isCard(id) ? pen.card(id) : pen.say(taskText(id, state.order.length));
        return [
          what,
          token && tokenMark(token),
          level && `(level ${level})`,
          prediction !== undefined && `(${prediction})`,
        ]
          .filter(Boolean)
          .join(' ');
      });
    return entries.length > 0 ? [`🎯 **${pen.shortName(seat)}**: ${entries.join('; ')}`] : [];
  });
  const isCast = tasks !== state.tasks || state.objectives.length > 0;
  return [
    ...owned,
    ...state.plan.goals.map((goal) => `🎯 ${pen.say(describe(isCast ? cast(goal, roles) : goal))}`),
  ];
}

function turningPhrase({ at, played, keeping, unsure }: TurningPoint, seats: number): Phrase {
  const trick = `trick ${Math.floor(at / seats) + 1}`;
  const named = (cards: readonly Card[]) =>
    listed(
      cards.map((card) => `{${card}}`),
      'or',
    );
  if (!played) return `It could still be won when the crew gave up, in ${trick}.`;
  const doubt = unsure.length > 0 ? ` I could not tell about ${named(unsure)}.` : '';
  return `It could still be won until {${played}} was played in ${trick}. In its place, ${named(keeping)} would have kept it alive.${doubt}`;
}

function verdictPhrase({ debrief, state }: DebriefScene): Phrase {
  if (state.ending?.outcome === 'won' || debrief?.verdict === 'won')
    return '**It could be won, and you won it.**';
  if (!debrief)
    return '**I could not tell** whether it could be won: the solver is busy. Ask again in a moment.';
  if (debrief.verdict === 'no-task') return 'The attempt ended before there was anything to win.';
  if (debrief.verdict === 'winnable') {
    const { turningPoint } = debrief;
    return `**Yes, it could be won as drafted.** ${turningPoint ? turningPhrase(turningPoint, state.order.length) : 'I could not tell in time where it turned.'}`;
  }
  const drafted = {
    unwinnable: '**No: as drafted, it could not be won**, however the cards were played.',
    unknown: '**I could not tell** in time whether it could be won as drafted.',
    undrafted: 'The crew gave up before the tasks were shared out.',
  }[debrief.verdict];
  if (state.plan.game === 'academy') return drafted;
  if (debrief.otherDraft)
    return `${drafted} Other choices before the first lead could have won: see the winning line.`;
  return `${drafted} ${debrief.otherDraft === null ? 'I could not tell whether other choices could have won.' : 'No other draft could have won these hands.'}`;
}

const pageButton = ({ place }: DebriefScene, label: string, page: DebriefPage, trick: number, more = {}) =>
  tableButton(place, label, { type: 'debrief', page, trick }, more);

export function verdictPage(scene: DebriefScene): Payload {
  const { state, pen, debrief } = scene;
  const turn = debrief?.verdict === 'winnable' ? (debrief.turningPoint?.at ?? 0) : 0;
  return container(
    ACCENTS.rest,
    lines(
      `### Debrief: ${pen.say(titleOf(state.plan))}`,
      state.ending && `**${pen.say(state.ending.reason)}**`,
      ...draftLines(scene, state),
    ),
    lines(...handLines(scene, [])),
    lines(pen.say(verdictPhrase(scene)), CAVEAT),
    ...rows([
      !debrief && state.ending?.outcome === 'lost' && pageButton(scene, 'Ask again', 'verdict', 1, primary),
      winningLineOf(debrief) &&
        pageButton(scene, 'Winning line', 'line', Math.floor(turn / state.order.length) + 1, primary),
      playsOf(state).length > 0 && pageButton(scene, 'Replay', 'replay', 1),
      state.objectives.length > 0 && pageButton(scene, 'Record', 'record', 0),
    ]),
  );
}

/** One trick of the real game or of the winning line, with the hands as they were before it. */
export function replayPage(scene: DebriefScene, page: 'replay' | 'line', wanted: number): Payload {
  const { state, pen, debrief } = scene;
  const plays = page === 'line' ? winningLineOf(debrief) : playsOf(state);
  if (!plays?.length) return verdictPage(scene);
  const seats = state.order.length;
  const length = Math.ceil(plays.length / seats);
  const number = Math.min(Math.max(wanted, 1), length);
  const trick = plays.slice((number - 1) * seats, number * seats);
  const isWon = ({ seat }: Play) => trick.length === seats && seat === winnerOf(trick);
  return container(
    ACCENTS.rest,
    lines(
      `### ${page === 'line' ? 'A winning line' : 'Replay'}: trick ${number} of ${length}`,
      ...draftLines(scene, (page === 'line' && otherDraftOf(debrief)) || state),
    ),
    lines(...handLines(scene, plays.slice(0, (number - 1) * seats))),
    lines(
      ...trick.map(
        (play) =>
          `${pen.card(play.card)} ${pen.shortName(play.seat)}${isWon(play) ? ' ★ wins the trick' : ''}`,
      ),
      page === 'line' && CAVEAT,
    ),
    ...rows([
      pageButton(scene, 'Previous', page, number - 1, { disabled: number === 1 }),
      pageButton(scene, 'Next', page, number + 1, { disabled: number === length, ...primary }),
      pageButton(scene, 'Back to the debrief', 'verdict', 1),
    ]),
  );
}
