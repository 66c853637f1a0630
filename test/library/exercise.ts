// Calls every export of the package on real inputs. It imports nothing of ours, so it can be run on any release.
import { createHash } from 'node:crypto';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const inKeyOrder = (_, value) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Their values are a player's judgement, or rest on the clock, so the exercise notes only what is promised of them. */
const UNRECORDED = [
  'decide',
  'eagerness',
  'quickMove',
  'winnableDeal',
  'solve',
  'debrief',
  'readEntries',
  'RecordError',
];
/** The rules for these have been corrected since the release, as docs/library.md lists. */
const CORRECTED_TASKS = [12, 13, 14, 58, 59, 60, 61];

function recorder(modules) {
  const hashes = new Map();
  const note = (name, value) => {
    if (!hashes.has(name)) hashes.set(name, createHash('sha1'));
    hashes.get(name).update(`${JSON.stringify(value, inKeyOrder)}\n`);
    return value;
  };
  const entries = modules.flatMap(Object.entries).map(([name, value]) => {
    if (typeof value !== 'function') return [name, note(name, value)];
    return [name, UNRECORDED.includes(name) ? value : (...args) => note(name, value(...args))];
  });
  const digests = () =>
    Object.fromEntries([...hashes].map(([name, hash]) => [name, hash.digest('hex').slice(0, 12)]).sort());
  return { api: Object.fromEntries(entries), note, digests };
}

function words(api, hear) {
  for (const game of api.GAMES) {
    api.wordsOf(game);
    for (const card of api.DECK)
      api.capitalised(api.suitName(api.suitOf(card), game) + api.cardName(card, game));
  }
  for (const count of [0, 1, 2, 3])
    api.listed(
      upTo(count).map((n) => api.counted(n - 1, 'trick')),
      count > 2 ? 'or' : undefined,
    );
  api.TOKENS.map((token) => api.tokenSign(token));
  for (const until of [undefined, 1])
    for (const shared of [undefined, 0, 1])
      api.radioLines({ marks: !until, from: 2, until, shared }).map(hear);
}

function cards(api) {
  const random = api.seeded(1);
  const hand = api.sorted(api.shuffled(api.DECK, random).slice(0, 13));
  api.bySuit(hand);
  for (const card of [...api.DECK]) {
    const asks = [
      api.rankOf,
      api.isTrump,
      api.isCard,
      (one) => api.markOf(hand, one),
      (one) => api.beats(one, api.pick(hand, random)),
      (one) => api.includes({ ranks: [1] }, one),
    ];
    for (const ask of asks) ask(card);
  }
}

function tasks(api, hear) {
  for (const seats of [3, 4, 5]) {
    const random = api.seeded(seats);
    const deck = api.shuffled(api.DECK, random);
    const hands = [deck.filter((card) => card[0] === 'R' && card !== 'R1'), ['R1']];
    for (const id of api.TASK_NUMBERS) {
      for (const ask of [api.difficultyOf, api.fitsAcademy, api.predictionOf, api.barsCommander])
        ask(id, seats);
      api.needsRedeal(id, hands);
      hear(api.taskText(id, seats));
      hear(api.describe(api.taskGoal(id, seats)));
      for (const level of [undefined, 2]) {
        const goal = api.cast(api.taskGoal(id, seats, { level, prediction: 1 }), { owner: 1, commander: 0 });
        api.describe(goal);
        api.partsOf(goal);
        judgeOverGame(api, goal, seats, random, hear);
      }
    }
  }
}

/** Any cards will do for a judge, which asks nobody to follow suit. */
function judgeOverGame(api, goal, seats, random, hear) {
  const deck = api.DECK.map((card) => [random(1e6), card])
    .sort(([a], [b]) => a - b)
    .map(([, card]) => card);
  const tricks = [];
  for (let verdict = { status: 'open' }; verdict.status === 'open'; ) {
    const leader = tricks.length > 0 ? api.winnerOf(tricks.at(-1)) : 0;
    tricks.push(deck.splice(0, seats).map((card, place) => ({ seat: (leader + place) % seats, card })));
    const facts = { seats, deck: api.DECK, tricks };
    verdict = api.judge(goal, facts);
    hear(verdict.reason);
    hear(api.progress(goal, facts));
  }
}

function look(api, note, state, hear) {
  const asks =
    'awaiting forced factsOf trickNumber turnOf stepOf seatsOf playersOf unowned stacksOf poolOf isRadioOpen distressAsked';
  for (const name of asks.split(' ')) api[name](state);
  const seat = state.order[(state.trick.length + state.turn) % state.plan.players];
  for (const name of 'actions handOf handAtFirstLead hasRadio controllerOf tasksOf tricksWon seatInRecord'.split(
    ' ',
  ))
    api[name](state, seat);
  for (const name of ['leftOf', 'rightOf', 'startingAt']) api[name](state.order, seat);
  for (const name of ['rowsOf', 'without', 'hasRow']) api[name](state.calls, seat);
  api.handBefore(state, seat, 'distress');
  api.hasExchanged(state, 'draw');
  api.isPlayed(state, 'P1');
  api.remainingOf(state.held);
  api.isSameTrick(api.momentOf(state, 'play'), api.momentOf({ ...state, calls: [] }, 'ahead'));
  api.following(api.handOf(state, seat), state.trick);
  if (state.trick.length > 0) api.winningPlay(state.trick);
  for (const { progress } of api.publicView(state).objectives) hear(progress);
  const view = api.view(state, seat);
  const move = api.quickMove(view);
  note(
    'quickMove',
    move === null ||
      view.moves.some((other) => JSON.stringify(other, inKeyOrder) === JSON.stringify(move, inKeyOrder)),
  );
}

function tryWrongMoves(api, state, random, hear) {
  const seat = random(state.order.length);
  const card = api.pick([...(state.hands[seat] ?? []), 'R4'], random);
  const fields = {
    play: { card },
    radio: { card },
    send: { card },
    ahead: { card },
    take: { task: state.tasks[0]?.id },
    ready: { distress: 'no' },
    pause: {},
    resume: {},
    disarm: {},
    'take-back': {},
  };
  const type = api.pick(Object.keys(fields), random);
  if (type !== 'send') hear(api.apply(state, { type, seat, ...fields[type] }).refusal);
  else hear(api.apply(state, { type, seat, card: 'R4' }).refusal);
}

/** Deep Sea's tasks are chosen here, so that what the draw skips is no part of the snapshot. */
function luckFor(api, state, random) {
  if (state.plan.game !== 'deep-sea' || !('difficulty' in state.plan.draw)) return api.chance(state, random);
  const usable = api.TASK_NUMBERS.filter((id) => id > 6 && !CORRECTED_TASKS.includes(id));
  return api.chance(
    { ...state, plan: { ...state.plan, tasks: api.shuffled(usable, random).slice(0, 3) } },
    random,
  );
}

function playOut(api, note, start, random, hear) {
  let state = start;
  for (let step = 0; !state.ending; step++) {
    if (step % 7 === 1) look(api, note, state, hear);
    tryWrongMoves(api, state, random, hear);
    const moves = api.awaiting(state).flatMap((seat) => api.actions(state, seat));
    const mayShow = api.isRadioOpen(state) && random(4) === 0;
    const usable = moves.filter((move) => !api.isAside(move) || (mayShow && move.type === 'radio'));
    // A state that has been through JSON is one that a caller kept.
    state = api.apply(
      JSON.parse(JSON.stringify(state)),
      luckFor(api, state, random) ?? api.pick(usable, random),
    ).state;
  }
  look(api, note, state, hear);
  for (const phrase of [...state.news, state.ending.reason])
    api.say(hear(phrase), { game: state.plan.game, seat: (seat) => `Seat ${seat}` });
  return state;
}

function asRecord(api, state) {
  const record = api.parseRecord(JSON.parse(JSON.stringify(api.toRecord(state, 'r'))));
  const wrongCard = { ...record, plays: [record.plays[1]] };
  const wrongCalls = ['R4', ...record.hands[0].slice(0, 2)].map((card) => ({
    ...record,
    calls: [{ seat: 0, card, beforeTrick: 1, mark: 'only' }],
  }));
  for (const one of [
    record,
    wrongCard,
    ...wrongCalls,
    { ...record, plays: record.plays.slice(0, 1) },
    { ...record, plays: [], gaveUp: true },
  ])
    api.referee(one);
  api.inWords(api.replay(wrongCard).refusal, record);
  for (const ask of [api.idOf, api.planOf, api.stateOf, api.stateAtDraft, api.replay]) ask(record);
  return record;
}

function missions(api, note, hear) {
  for (const game of ['planet-nine', 'deep-sea']) {
    for (const mission of upTo(api.CAMPAIGN_LENGTH[game] + (game === 'deep-sea' ? 1 : 0))) {
      const plan = api.planFor({ game, mission, players: 2 + (mission % 4), challenge: mission % 8 === 1 });
      hear(api.briefing(plan));
      for (const ask of [api.briefingLines, api.deckOf, api.sharingOf]) ask(plan);
      api.describeAll(plan.goals);
      api.seatsFor(plan.players);
      if (plan.goals.some(({ type }) => type === 'never-lead')) continue;
      const state = playOut(api, note, api.newAttempt(plan), api.seeded(mission), hear);
      api.objectivesOf(state);
      api.lengthOf(api.factsOf(state));
      asRecord(api, state);
    }
  }
}

function academy(api, note, hear) {
  for (const players of [2, 3, 4, 5]) {
    const random = api.seeded(players);
    const plan = api.planFor({ game: 'academy', players });
    hear(api.briefing(plan));
    let training = api.newTraining(players, random);
    for (const _ of upTo(3)) {
      const held = training.held.filter(({ id }) => !CORRECTED_TASKS.includes(id));
      const round = playOut(api, note, api.newAttempt(plan, held), random, hear);
      asRecord(api, round);
      training = api.afterRound(training, round);
      for (const ask of [api.isComplete, api.failedRounds, api.trainingView]) ask(training);
    }
  }
}

async function oneDeal(api, note, hear) {
  const random = api.seeded(7);
  const plan = api.planFor({ game: 'planet-nine', mission: 2, players: 3 });
  const deal = api.chance(api.newAttempt(plan), random);
  const position = { hands: deal.hands, tasks: deal.tasks.map((id, owner) => ({ id, owner })) };
  const lead = api.withNews(api.atFirstLead(plan, position), '{0} said {B3}, {unknown} and *this*.');
  api.atDraft(plan, position);
  api.withTask(lead, deal.tasks[0], { owner: 2 });
  api.exchange(
    lead,
    deal.hands.map(([card]) => card),
    'left',
    'distress',
  );
  const facts = api.factsOf(lead);
  api.verdictOn(lead.objectives[0].goal, {
    ...facts,
    winners: [],
    taken: [],
    out: facts.deck,
    left: 0,
    quotas: new Map(),
  });

  const budget = { limitMs: 60_000 };
  const { winnable, line } = api.solve(lead, budget);
  const won = line.reduce(
    (state, card) => api.apply(state, { type: 'play', seat: api.turnOf(state), card }).state,
    lead,
  );
  note('solve', [winnable, hear(won.ending.reason)]);
  const gaveUp = api.apply(lead, { type: 'give-up' }).state;
  const { line: _, ...verdict } = api.debrief(gaveUp, budget);
  note('debrief', [
    verdict,
    hear(gaveUp.ending.reason),
    hear(api.apply(gaveUp, { type: 'give-up' }).refusal),
  ]);
  const { hands, tasks } = api.winnableDeal(api.newAttempt(plan), api.seeded(1), budget);
  note('winnableDeal', [hands.flat().sort(), tasks.length]);

  const view = api.view(lead, api.turnOf(lead));
  const move = api.decide(view, 1, { effort: 1000 });
  note(
    'decide',
    view.moves.filter((other) => JSON.stringify(other, inKeyOrder) === JSON.stringify(move, inKeyOrder))
      .length,
  );
  note('eagerness', api.eagerness(view, 1));
  api.sameMove(view.moves[0], view.moves[1]);
  note('RecordError', new api.RecordError('a cause') instanceof Error);
  for await (const entry of api.readEntries([Buffer.from('{"id":1}\n\n{"id":2}\n')]))
    note('readEntries', entry);
}

/** The names that each entry point exports, a digest of all that each gave, and one phrase of each shape. */
export async function exercise(entryPoints) {
  const { api, note, digests } = recorder(Object.values(entryPoints));
  const phrases = new Map();
  const hear = (phrase) => {
    const shape = phrase?.replace(/\{\w?\d\}|\d+/g, '_');
    if (shape && !phrases.has(shape)) phrases.set(shape, phrase);
    return phrase;
  };
  words(api, hear);
  cards(api);
  tasks(api, hear);
  missions(api, note, hear);
  academy(api, note, hear);
  await oneDeal(api, note, hear);
  const names = Object.entries(entryPoints).map(([path, module]) => [
    path,
    Object.keys(module).sort().join(' '),
  ]);
  return { names: Object.fromEntries(names), digests: digests(), phrases: [...phrases.values()].sort() };
}
