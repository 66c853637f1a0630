/** Raise this when the cards' art changes, so that the bot uploads them anew. */
export const EMOJI_EDITION = 1;
