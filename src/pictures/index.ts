/** View in, image out. Every picture comes with alt text that carries its facts. */
export { academyPicture } from './academy.ts';
export { boardPicture } from './board/picture.ts';
export { campaignPicture } from './campaign.ts';
export { EMOJI_EDITION } from './edition.ts';
export { cardEmoji } from './emoji.ts';
export type { AcademyInput, BoardInput, CampaignInput, Picture } from './picture.ts';
export { tablePicture } from './table/picture.ts';
