import {
  apply,
  type Card,
  type Exchange,
  handBefore,
  newAttempt,
  objectivesOf,
  type State,
  stepOf,
} from '../../rules/index.ts';
import { playsOf } from '../position.ts';

/** The state as if this exchange of cards had not happened. */
function undone(state: State, why: Exchange['why']): State {
  const hands = state.hands.map((_, seat) => handBefore(state, seat, why));
  return { ...state, hands, exchanges: state.exchanges.filter((exchange) => exchange.why !== why) };
}

/** The card that each seat lost in mission 12's draw, if it came to that. */
export const drawsOf = ({ exchanges }: State): Card[] =>
  exchanges.filter(({ why }) => why === 'draw').map(({ gave }) => gave);

/** Whether every task had its owner, every role its seat, and every prediction was made. */
export const wasDrafted = (finished: State): boolean =>
  ['ready', 'steer', 'distress', 'tricks', 'draw'].includes(stepOf({ ...finished, ending: null }).phase);

/** The attempt after this many plays, as if it had not ended. */
export function rewound(finished: State, plays: number): State {
  const seats = finished.order.length;
  const tricks = finished.tricks.slice(0, Math.floor(plays / seats));
  return {
    ...(tricks.length === 0 ? undone(finished, 'draw') : finished),
    step: finished.plan.steps.findIndex(({ phase }) => phase === 'tricks'),
    objectives: wasDrafted(finished) ? objectivesOf(finished) : [],
    tricks,
    trick: playsOf(finished).slice(tricks.length * seats, plays),
    ending: null,
  };
}

/** The attempt just after its deal, with the tasks that it ended up with. Null if those call for a re-deal. */
export function asDealt(finished: State): State | null {
  const { hands } = undone(undone(finished, 'draw'), 'distress');
  const result = apply(newAttempt(finished.plan), {
    type: 'deal',
    hands,
    tasks: finished.tasks.map(({ id }) => id),
  });
  return 'state' in result && stepOf(result.state).phase !== 'deal' ? result.state : null;
}
