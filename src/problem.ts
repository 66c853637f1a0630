/** Something that whoever runs the bot can mend. Its message is one plain sentence, shown without a stack. */
export class Problem extends Error {
  override readonly name = 'Problem';
}
