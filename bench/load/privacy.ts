import { encode } from '../../src/discord/custom-id.ts';

/** Presses a button of `/privacy`. Forget me skips its question, which would make the next press a double tap. */
export async function pressPrivacy(person, step) {
  const { message } = await person.slash('privacy');
  return person.pressRaw(message, encode({ to: 'privacy', step }));
}
