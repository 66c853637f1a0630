import { cardEmoji } from '../pictures/index.ts';
import type { Card, Game } from '../rules/index.ts';

export { logbookPicture, tablePicture } from '../pictures/index.ts';

export const emoji = ({ card, game }: { card: Card; game: Game }): Promise<Buffer> => cardEmoji(card, game);
