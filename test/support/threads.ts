/** The thread that an answer links to, once its lobby is there. */
export async function threadIn(night, { text }) {
  const [, id] = /<#(\d+)>/.exec(text);
  const thread = night.sandbox.channel(id);
  await night.sandbox.until(() => night.board(thread)?.buttons.some(({ label }) => label === 'Start'));
  return thread;
}
